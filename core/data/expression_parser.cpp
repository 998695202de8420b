#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/data/expression_node.h"

#include <cmath>
#include <numbers>

namespace cldeck {
namespace {

constexpr int nestingLimit = 64;
constexpr std::size_t nodeLimit = 2000;

struct BinaryOperator {
    std::string_view token;
    int precedence;
    Operation operation;
};

// A token comes before those that it starts with.
constexpr auto binaryOperators = std::to_array<BinaryOperator>({
    {"||", 1, Operation::Or},
    {"&&", 2, Operation::And},
    {"==", 6, Operation::Equal},
    {"!=", 6, Operation::NotEqual},
    {"<=", 7, Operation::LessOrEqual},
    {">=", 7, Operation::GreaterOrEqual},
    {"<<", 8, Operation::ShiftLeft},
    {">>", 8, Operation::ShiftRight},
    {"|", 3, Operation::BitOr},
    {"^", 4, Operation::BitXor},
    {"&", 5, Operation::BitAnd},
    {"<", 7, Operation::Less},
    {">", 7, Operation::Greater},
    {"+", 9, Operation::Add},
    {"-", 9, Operation::Subtract},
    {"*", 10, Operation::Multiply},
    {"/", 10, Operation::Divide},
    {"%", 10, Operation::Remainder},
});

struct KnownFunction {
    std::string_view name;
    std::size_t arity;
    Operation operation;
    double (*real)(double) = nullptr;
};

constexpr auto functions = std::to_array<KnownFunction>({
    {"min", 2, Operation::Min},
    {"max", 2, Operation::Max},
    {"round_up", 2, Operation::RoundUp},
    {"abs", 1, Operation::Abs},
    {"fabs", 1, Operation::Abs},
    {"pow", 2, Operation::Pow},
    {"uniform", 2, Operation::Uniform},
    {"normal", 2, Operation::Normal},
    {"floor", 1, Operation::Function, [](double x) { return std::floor(x); }},
    {"ceil", 1, Operation::Function, [](double x) { return std::ceil(x); }},
    {"sqrt", 1, Operation::Function, [](double x) { return std::sqrt(x); }},
    {"exp", 1, Operation::Function, [](double x) { return std::exp(x); }},
    {"log", 1, Operation::Function, [](double x) { return std::log(x); }},
    {"sin", 1, Operation::Function, [](double x) { return std::sin(x); }},
    {"cos", 1, Operation::Function, [](double x) { return std::cos(x); }},
    {"tan", 1, Operation::Function, [](double x) { return std::tan(x); }},
    {"tanh", 1, Operation::Function, [](double x) { return std::tanh(x); }},
});

class Parser {
public:
    Parser(std::string_view text, const Scope& scope) : m_text(text), m_rest(trimmed(text)), m_scope(scope) {}

    Result<std::vector<ExpressionNode>> parse()
    {
        CLDECK_CHECK(conditional(0));
        if (!m_rest.empty())
            return unexpected();
        return std::move(m_nodes);
    }

private:
    using Node = Result<std::size_t>;

    Node conditional(int depth)
    {
        CLDECK_TRY(const auto condition, binary(1, depth));
        if (!accept("?"))
            return condition;
        CLDECK_TRY(const auto whenTrue, closedBy(":", depth));
        CLDECK_TRY(const auto whenFalse, conditional(depth + 1));
        return add({.operation = Operation::Choose, .operands = {condition, whenTrue, whenFalse}});
    }

    Node closedBy(std::string_view token, int depth)
    {
        CLDECK_TRY(const auto inner, conditional(depth + 1));
        if (!accept(token))
            return unexpected();
        return inner;
    }

    Node binary(int lowest, int depth)
    {
        CLDECK_TRY(auto left, unary(depth));
        for (;;) {
            const auto* next = std::ranges::find_if(
                binaryOperators, [this](const BinaryOperator& op) { return m_rest.starts_with(op.token); });
            if (next == binaryOperators.end() || next->precedence < lowest)
                return left;
            accept(next->token);
            CLDECK_TRY(const auto right, binary(next->precedence + 1, depth));
            CLDECK_TRY(left, add({.operation = next->operation, .operands = {left, right}}));
        }
    }

    Node unary(int depth)
    {
        if (depth > nestingLimit)
            return badInput(Message::tr("The nesting is deeper than the limit of %1 levels.").with(nestingLimit));
        if (accept("+"))
            return unary(depth + 1);
        for (const auto& [token, operation] :
             {std::pair{"-", Operation::Negate}, {"!", Operation::Not}, {"~", Operation::Complement}}) {
            if (accept(token)) {
                CLDECK_TRY(const auto operand, unary(depth + 1));
                return add({.operation = operation, .operands = {operand}});
            }
        }
        if (accept("("))
            return closedBy(")", depth);
        if (!m_rest.empty() && (isDigit(m_rest[0]) || m_rest[0] == '.'))
            return literal();
        return named(depth);
    }

    Node literal()
    {
        const bool hexadecimal = lowercase(m_rest.substr(0, 2)) == "0x";
        std::size_t length = 1;
        for (; length < m_rest.size(); ++length) {
            const char c = m_rest[length];
            const bool exponentSign = !hexadecimal && (c == '+' || c == '-') && (m_rest[length - 1] | ' ') == 'e';
            if (!isWordCharacter(c) && c != '.' && !exponentSign)
                break;
        }
        const std::string_view token = m_rest.substr(0, length);
        const auto number = parseNumber(token.substr(0, token.find_last_not_of("uUlL") + 1));
        if (!number)
            return unexpected();
        accept(token);
        return add({.value = *number});
    }

    Node named(int depth)
    {
        const std::string_view name(m_rest.begin(), std::ranges::find_if_not(m_rest, isWordCharacter));
        if (name.empty())
            return unexpected();
        accept(name);
        if (accept("("))
            return call(name, depth);
        if (accept("[")) {
            const NamedBuffer* buffer = findNamed(m_scope.buffers, name);
            if (buffer == nullptr)
                return unknown(name, namesOf(m_scope.buffers));
            CLDECK_TRY(const auto index, closedBy("]", depth));
            return add({.operation = Operation::Subscript, .operands = {index}, .buffer = buffer});
        }
        if (m_scope.hasIndex && name == "i")
            return add({.operation = Operation::Index});
        if (const Constant* constant = findNamed(m_scope.constants, name))
            return add({.value = constant->value});
        if (const auto number = name == "pi" ? Number(std::numbers::pi) : parseNumber(name))
            return add({.value = *number});
        return unknown(name, namesOf(m_scope.constants));
    }

    Node call(std::string_view name, int depth)
    {
        const KnownFunction* function = findNamed(functions, name);
        if (function == nullptr)
            return unknown(name, namesOf(functions));
        ExpressionNode node{
            .operation = function->operation, .function = function->real, .functionName = function->name};
        // Each call in one expression draws from a sequence of its own.
        if (node.operation == Operation::Uniform || node.operation == Operation::Normal)
            node.seed = m_scope.seed + (m_draws++ << 48U);
        for (std::size_t operand = 0; operand < function->arity; ++operand) {
            CLDECK_TRY(node.operands[operand], closedBy(operand + 1 < function->arity ? "," : ")", depth));
        }
        return add(node);
    }

    Node add(const ExpressionNode& node)
    {
        if (m_nodes.size() == nodeLimit)
            return badInput(Message::tr("The expression has more terms than the limit of %1.").with(nodeLimit));
        m_nodes.push_back(node);
        return m_nodes.size() - 1;
    }

    bool accept(std::string_view token)
    {
        if (!m_rest.starts_with(token))
            return false;
        m_rest = trimmed(m_rest.substr(token.size()));
        return true;
    }

    [[nodiscard]] tl::unexpected<Error> unexpected() const
    {
        if (trimmed(m_text).empty())
            return badInput(Message::tr("A value is needed here."));
        if (m_rest.empty())
            return badInput(Message::tr("The expression \"%1\" ends too early.").with(abbreviated(m_text)));
        return badInput(Message::tr("The expression \"%1\" cannot be read from \"%2\" on.")
                            .with(abbreviated(m_text), abbreviated(m_rest, 20)));
    }

    static tl::unexpected<Error> unknown(std::string_view name, const std::vector<std::string>& known)
    {
        return badInput(
            withSuggestion(Message::tr("The name \"%1\" is unknown.").with(abbreviated(name)), name, known));
    }

    std::string_view m_text;
    std::string_view m_rest;
    Scope m_scope;
    std::uint64_t m_draws = 0;
    std::vector<ExpressionNode> m_nodes;
};

} // namespace

Result<Expression> Expression::parse(std::string_view text, const Scope& scope)
{
    CLDECK_TRY(auto nodes, Parser(text, scope).parse());
    return Expression(std::move(nodes));
}

} // namespace cldeck
