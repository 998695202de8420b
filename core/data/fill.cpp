#include "core/data/fill.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <algorithm>
#include <cmath>

namespace cldeck {
namespace {

template <typename T>
T randomValue(std::uint64_t bits)
{
    // As many bits as the type holds exactly, so that rounding cannot reach 1.
    if constexpr (std::is_integral_v<T>)
        return static_cast<T>(bits % 100);
    else if constexpr (std::is_same_v<T, double>)
        return static_cast<double>(bits >> 11U) * 0x1p-53;
    else if constexpr (std::is_same_v<T, float>)
        return static_cast<float>(static_cast<std::int32_t>(bits >> 40U)) * 0x1p-24F;
    else
        return Half(static_cast<double>(bits >> 53U) * 0x1p-11);
}

/// Stores `make(zero of its type, index)` in every component of the elements from `first` up to `last`.
template <typename Make>
void storeEach(const Layout& layout, Bytes& bytes, std::uint64_t first, std::uint64_t last, const Make& make)
{
    const std::size_t width = layout.components.size();
    const std::uint64_t size = layout.size;
    for (std::size_t lane = 0; lane < width; ++lane) {
        char* base = bytes.data() + layout.components[lane].offset;
        visitScalar(layout.components[lane].scalar, [&](auto zero) {
            for (std::uint64_t element = first; element < last; ++element)
                storeAs(base + (element * size), make(zero, (element * width) + lane));
        });
    }
}

template <typename Real>
Result<> storeValues(const Layout& layout, Bytes& bytes, std::uint64_t first, const std::vector<Real>& values)
{
    const std::size_t width = layout.components.size();
    std::optional<std::uint64_t> misfit;
    storeEach(layout, bytes, first, first + (values.size() / width), [&]<typename T>(T, std::uint64_t index) {
        const Real value = values[index - (first * width)];
        if constexpr (std::is_integral_v<T>) {
            using Limits = std::numeric_limits<T>;
            if (value > static_cast<Real>(Limits::min()) - 1 && value < static_cast<Real>(Limits::max()) + 1)
                return static_cast<T>(value);
            misfit = std::min(index, misfit.value_or(index));
            return T{};
        } else {
            return static_cast<T>(static_cast<double>(value));
        }
    });
    if (!misfit)
        return {};
    const Message cause = Message::tr("%1 does not fit the type %2.")
                              .with(formatNumber(static_cast<double>(values[*misfit - (first * width)])),
                                    scalarName(layout.scalarAt(*misfit)));
    return badInput(Message::tr("At index %1: %2").with(*misfit, cause));
}

Result<> storeExpression(const Layout& layout, Bytes& bytes, const Expression& expression, bool isExact)
{
    const std::size_t width = layout.components.size();
    const std::uint64_t count = bytes.size() / layout.size;
    const std::uint64_t run = std::max<std::uint64_t>(1, 8192 / width);
    const bool checksIntegers = isExact && std::ranges::none_of(layout.components, isReal, &Component::scalar);
    std::vector<double> values;
    for (std::uint64_t first = 0; first < count; first += run) {
        values.resize(std::min(run, count - first) * width);
        if (expression.reals(first * width, values, checksIntegers)) {
            CLDECK_CHECK(storeValues(layout, bytes, first, values));
            continue;
        }
        std::vector<long double> wide(values.size());
        if (!expression.wideReals(first * width, wide))
            return badInput(Message::tr(
                "The expression leaves 64 bits on its way, and would be rounded. Expect a file or another variable."));
        CLDECK_CHECK(storeValues(layout, bytes, first, wide));
    }
    return {};
}

Result<Expression> parseFill(std::string_view fill, Scope scope, std::uint64_t seed = 0)
{
    scope.seed = seed;
    scope.hasIndex = true;
    auto expression = Expression::parse(fill, scope);
    if (!expression && isIdentifier(fill))
        return badInput(withSuggestion(Message::tr("The name \"%1\" is unknown.").with(fill), fill, namedFills()));
    return expression;
}

} // namespace

const std::vector<std::string>& namedFills()
{
    static const std::vector<std::string> names = {"zero", "random", "index"};
    return names;
}

Result<> checkFill(std::string_view fill, const Scope& scope)
{
    if (!holds(namedFills(), fill))
        CLDECK_CHECK(parseFill(fill, scope));
    return {};
}

Result<Bytes> generate(const Layout& layout, std::uint64_t count, std::string_view fill, std::uint64_t seed,
                       const Scope& scope)
{
    Bytes bytes(count * layout.size, '\0');
    if (fill == "random") {
        storeEach(layout, bytes, 0, count,
                  [seed]<typename T>(T, std::uint64_t index) { return randomValue<T>(splitMix64(seed, index)); });
    } else if (fill == "index") {
        storeEach(layout, bytes, 0, count, []<typename T>(T, std::uint64_t index) {
            return static_cast<T>(static_cast<std::conditional_t<std::is_integral_v<T>, T, double>>(index));
        });
    } else if (const auto constant = parseNumber(fill)) {
        // A constant bypasses the evaluator, whose doubles would round a 64-bit integer.
        CLDECK_TRY(const Bytes element, packNumbers(layout, std::vector(layout.components.size(), *constant)));
        for (std::uint64_t index = 0; index < count; ++index)
            element.copy(&bytes[index * layout.size], layout.size);
    } else if (fill != "zero") {
        CLDECK_TRY(const auto expression, parseFill(fill, scope, seed));
        CLDECK_CHECK(storeExpression(layout, bytes, expression, scope.isExact));
    }
    return bytes;
}

} // namespace cldeck
