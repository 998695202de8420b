#include "core/data/expression_node.h"

#include "core/base/lookup.h"
#include "core/data/fill.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace cldeck {
namespace {

using Nodes = std::span<const ExpressionNode>;
using enum Operation;

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// The operations whose code is the same for integers and doubles.
template <typename T>
T applyCommon(Operation operation, T a, T b)
{
    // clang-format off
    switch (operation) {
    case Less: return a < b;
    case LessOrEqual: return a <= b;
    case Greater: return a > b;
    case GreaterOrEqual: return a >= b;
    case Equal: return a == b;
    case NotEqual: return a != b;
    case And: return a != 0 && b != 0;
    case Or: return a != 0 || b != 0;
    case Not: return a == 0;
    case Min: return std::min(a, b);
    default: return std::max(a, b);
    }
    // clang-format on
}

/// Returns nothing on overflow. The divisor of a division must not be 0.
std::optional<std::int64_t> applyInteger(Operation operation, std::int64_t a, std::int64_t b)
{
    std::int64_t result = 0;
    const auto unless = [&result](bool overflow) { return overflow ? std::nullopt : std::optional(result); };
    // clang-format off
    switch (operation) {
    case Add: return unless(__builtin_add_overflow(a, b, &result));
    case Subtract: return unless(__builtin_sub_overflow(a, b, &result));
    case Multiply: return unless(__builtin_mul_overflow(a, b, &result));
    case Negate: return applyInteger(Subtract, 0, a);
    case Abs: return a < 0 ? applyInteger(Negate, a, 0) : a;
    case Divide: return b == -1 ? applyInteger(Negate, a, 0) : a / b;
    case Remainder: return b == -1 ? 0 : a % b;
    case RoundUp: return b < 0 ? std::nullopt : applyInteger(Add, a, (a % b > 0 ? b : 0) - (a % b));
    case ShiftLeft: return b < 0 || b > 62 ? std::nullopt : applyInteger(Multiply, a, std::int64_t{1} << b);
    case ShiftRight: return b < 0 || b > 63 ? std::nullopt : std::optional(a >> b);
    case Complement: return ~a;
    case BitAnd: return a & b;
    case BitXor: return a ^ b;
    case BitOr: return a | b;
    default: return applyCommon(operation, a, b);
    }
    // clang-format on
}

Result<std::int64_t> integerOf(Nodes nodes, std::size_t index)
{
    const ExpressionNode& node = nodes[index];
    const Operation operation = node.operation;
    if (operation == Literal) {
        std::array<char, sizeof(std::int64_t)> bytes{};
        if (!storeScalar(Scalar::Long, node.value, bytes.data()))
            return badInput(Message::tr("%1 is not a 64-bit integer.").with(formatNumber(node.value)));
        return loadAs<std::int64_t>(bytes.data());
    }
    if (operation == Index || operation == Subscript || operation >= Pow)
        return badInput(Message::tr("%1() cannot be used where an integer is needed.").with(node.functionName));

    CLDECK_TRY(const auto a, integerOf(nodes, node.operands[0]));
    if (operation == Choose)
        return integerOf(nodes, node.operands[a != 0 ? 1 : 2]);
    std::int64_t b = 0;
    const bool unary = operation == Negate || operation == Not || operation == Complement || operation == Abs;
    if (!unary && operation != (a == 0 ? And : Or)) {
        CLDECK_TRY(b, integerOf(nodes, node.operands[1]));
    }
    if (b == 0 && (operation == Divide || operation == Remainder || operation == RoundUp))
        return badInput(Message::tr("The expression divides by zero."));
    if (const auto result = applyInteger(operation, a, b))
        return *result;
    return badInput(Message::tr("The expression overflows 64-bit integers."));
}

template <typename Real>
Real applyBitwise(Operation operation, Real a, Real b)
{
    if (!(std::abs(a) < 0x1p63) || !(std::abs(b) < 0x1p63))
        return notANumber;
    const auto result = applyInteger(operation, static_cast<std::int64_t>(a), static_cast<std::int64_t>(b));
    return result ? static_cast<Real>(*result) : notANumber;
}

/// Equivalent to std::fmod, which is many times slower on whole numbers such as indices.
template <typename Real>
Real remainderOf(Real a, Real b)
{
    if (a >= 0 && a < 0x1p53 && b >= 1 && b < 0x1p53) {
        const auto x = static_cast<std::int64_t>(a);
        const auto y = static_cast<std::int64_t>(b);
        if (static_cast<Real>(x) == a && static_cast<Real>(y) == b)
            return static_cast<Real>(x % y);
    }
    return std::fmod(a, b);
}

template <typename Real>
Real realOf(const Number& number)
{
    return std::visit([](auto value) { return static_cast<Real>(value); }, number);
}

template <typename Real>
void gather(const NamedBuffer& buffer, const Real* indices, std::span<Real> results)
{
    const Layout& layout = *buffer.layout;
    const auto count = static_cast<Real>(layout.componentCount(buffer.bytes.size()));
    const auto each = [&](auto read) {
        for (std::size_t k = 0; k < results.size(); ++k)
            results[k] =
                indices[k] >= 0 && indices[k] < count ? read(static_cast<std::size_t>(indices[k])) : notANumber;
    };
    const char* bytes = buffer.bytes.data();
    if (const auto scalar = layout.denseScalar()) {
        visitScalar(*scalar, [&]<typename T>(T) {
            using Exact = std::conditional_t<std::is_integral_v<T>, T, double>;
            each([=](std::size_t at) {
                return static_cast<Real>(static_cast<Exact>(loadAs<T>(bytes + (at * sizeof(T)))));
            });
        });
    } else {
        each(
            [&](std::size_t at) { return realOf<Real>(loadScalar(layout.scalarAt(at), bytes + layout.offsetAt(at))); });
    }
}

double uniformDraw(std::uint64_t seed, std::uint64_t index)
{
    return static_cast<double>(splitMix64(seed, index) >> 11U) * 0x1p-53;
}

/// Draws from the standard normal distribution by the Box-Muller transform.
double normalDraw(std::uint64_t seed, std::uint64_t index)
{
    return std::sqrt(-2 * std::log(1 - uniformDraw(seed, 2 * index))) *
           std::cos(2 * std::numbers::pi * uniformDraw(seed, (2 * index) + 1));
}

/// Evaluates one node for a range of indices at once, so that the operation is not dispatched for every element.
template <typename Real>
void applyReal(const ExpressionNode& node, std::uint64_t first, std::array<const Real*, 3> in, std::span<Real> out)
{
    const auto each = [&](auto compute) {
        for (std::size_t k = 0; k < out.size(); ++k)
            out[k] = compute(in[0][k], in[1][k]);
    };
    switch (node.operation) {
    case Literal:
        std::ranges::fill(out, realOf<Real>(node.value));
        break;
    case Index:
        std::ranges::generate(
            out, [next = static_cast<std::int64_t>(first)]() mutable { return static_cast<Real>(next++); });
        break;
    case Choose:
        for (std::size_t k = 0; k < out.size(); ++k)
            out[k] = in[0][k] != 0 ? in[1][k] : in[2][k];
        break;
        // clang-format off
    case Subscript: gather(*node.buffer, in[0], out); break;
    case Add: each(std::plus{}); break;
    case Subtract: each(std::minus{}); break;
    case Multiply: each(std::multiplies{}); break;
    case Divide: each(std::divides{}); break;
    case Remainder: each(remainderOf<Real>); break;
    case Negate: each([](Real a, Real) { return -a; }); break;
    case Abs: each([](Real a, Real) { return std::abs(a); }); break;
    case RoundUp: each([](Real a, Real b) { return std::ceil(a / b) * b; }); break;
    case Pow: each([](Real a, Real b) { return std::pow(a, b); }); break;
    case Uniform: each([&](Real low, Real high) { return low + ((high - low) * uniformDraw(node.seed, first++)); }); break;
    case Normal: each([&](Real mean, Real spread) { return mean + (spread * normalDraw(node.seed, first++)); }); break;
    case Function: each([&](Real a, Real) { return node.function(static_cast<double>(a)); }); break;
    case Complement: each([](Real a, Real) { return applyBitwise<Real>(Complement, a, 0); }); break;
    case ShiftLeft: case ShiftRight: case BitAnd: case BitXor: case BitOr:
        each([&](Real a, Real b) { return applyBitwise(node.operation, a, b); }); break;
    default: each([&](Real a, Real b) { return applyCommon(node.operation, a, b); });
        // clang-format on
    }
}

/// With `checksIntegers`, returns whether the arithmetic stays where `Real` holds every integer.
template <typename Real>
bool evaluateReals(Nodes nodes, std::uint64_t first, std::span<Real> results, bool checksIntegers)
{
    const Real limit = std::ldexp(Real{1}, std::numeric_limits<Real>::digits);
    const auto isTooLarge = [limit](Real value) { return std::abs(value) >= limit && std::isfinite(value); };
    bool isExact = true;
    const std::size_t run = std::min<std::size_t>(results.size(), 256);
    std::vector<Real> values(nodes.size() * run);
    const auto of = [&](std::size_t node) { return &values[node * run]; };
    for (std::size_t done = 0; done < results.size(); done += run) {
        const std::size_t count = std::min(run, results.size() - done);
        for (std::size_t index = 0; const ExpressionNode& node : nodes) {
            const auto& [a, b, c] = node.operands;
            const std::span<Real> out(of(index++), count);
            applyReal<Real>(node, first + done, {of(a), of(b), of(c)}, out);
            // A float that is only read or named is exact, however large it is.
            const bool isFloat = node.operation == Literal ? std::holds_alternative<double>(node.value)
                                 : node.operation == Subscript
                                     ? isReal(node.buffer->layout->scalarAt(0))
                                     : holds(std::array{Negate, Abs, Min, Max}, node.operation);
            isExact = isExact && (!checksIntegers || isFloat || std::ranges::none_of(out, isTooLarge));
        }
        std::copy_n(of(nodes.size() - 1), count, &results[done]);
    }
    return isExact;
}

} // namespace

Expression::Expression(std::vector<ExpressionNode> nodes) : m_nodes(std::move(nodes)) {}
Expression::Expression(Expression&&) noexcept = default;
Expression& Expression::operator=(Expression&&) noexcept = default;
Expression::~Expression() = default;

Result<std::int64_t> Expression::integer() const
{
    return integerOf(m_nodes, m_nodes.size() - 1);
}

bool Expression::reals(std::uint64_t first, std::span<double> results, bool checksIntegers) const
{
    return evaluateReals<double>(m_nodes, first, results, checksIntegers);
}

bool Expression::wideReals(std::uint64_t first, std::span<long double> results) const
{
    return evaluateReals<long double>(m_nodes, first, results, true);
}

Result<std::int64_t> evaluateInteger(std::string_view text, std::span<const Constant> constants)
{
    CLDECK_TRY(const auto expression, Expression::parse(text, {constants}));
    return expression.integer();
}

Result<double> evaluateReal(std::string_view text, std::span<const Constant> constants)
{
    CLDECK_TRY(const auto expression, Expression::parse(text, {constants}));
    double result = 0;
    (void)expression.reals(0, {&result, 1});
    return result;
}

} // namespace cldeck
