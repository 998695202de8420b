#include "core/data/expression_syntax.h"

#include "core/base/strings.h"

namespace cldeck {
namespace {

constexpr int nestingLimit = 64;
constexpr std::size_t nodeLimit = 2000;

struct BinaryOperator {
    std::string_view token;
    int precedence;
    Operation operation;
};

// A token comes before any token that is its prefix.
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

constexpr auto unaryOperators = std::to_array<std::pair<std::string_view, Operation>>({
    {"+", Operation::Plus},
    {"-", Operation::Negate},
    {"!", Operation::Not},
    {"~", Operation::Complement},
    {"*", Operation::Dereference},
    {"&", Operation::AddressOf},
});

class Parser {
public:
    explicit Parser(std::string_view text) : m_text(text), m_rest(trimmed(text)) {}

    Result<SyntaxTree> parse()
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
        const std::string_view sign = take("?");
        if (sign.empty())
            return condition;
        CLDECK_TRY(const auto whenTrue, closedBy(":", depth));
        CLDECK_TRY(const auto whenFalse, conditional(depth + 1));
        return add({Operation::Choose, sign, {condition, whenTrue, whenFalse}});
    }

    Node closedBy(std::string_view token, int depth)
    {
        CLDECK_TRY(const auto inner, conditional(depth + 1));
        if (take(token).empty())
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
            const std::string_view sign = take(next->token);
            CLDECK_TRY(const auto right, binary(next->precedence + 1, depth));
            CLDECK_TRY(left, add({next->operation, sign, {left, right}}));
        }
    }

    Node unary(int depth)
    {
        if (depth > nestingLimit)
            return badInput(Message::tr("The nesting is deeper than the limit of %1 levels.").with(nestingLimit));
        for (const auto& [token, operation] : unaryOperators) {
            if (const std::string_view sign = take(token); !sign.empty()) {
                CLDECK_TRY(const auto operand, unary(depth + 1));
                return add({operation, sign, {operand}});
            }
        }
        return postfix(depth);
    }

    Node postfix(int depth)
    {
        CLDECK_TRY(auto value, primary(depth));
        for (;;) {
            if (const std::string_view bracket = take("["); !bracket.empty()) {
                CLDECK_TRY(const auto index, closedBy("]", depth));
                CLDECK_TRY(value, add({Operation::Subscript, bracket, {value, index}}));
                continue;
            }
            if (const std::string_view arrow = take("->"); !arrow.empty()) {
                CLDECK_TRY(value, add({Operation::Dereference, arrow, {value}}));
            } else if (take(".").empty()) {
                return value;
            }
            CLDECK_TRY(const auto member, name());
            CLDECK_TRY(value, add({Operation::Member, member, {value}}));
        }
    }

    Node primary(int depth)
    {
        if (!take("(").empty())
            return closedBy(")", depth);
        if (!m_rest.empty() && (isDigit(m_rest[0]) || m_rest[0] == '.'))
            return literal();
        CLDECK_TRY(const auto word, name());
        if (take("(").empty())
            return add({Operation::Name, word});
        SyntaxNode call{Operation::Call, word};
        for (bool more = !m_rest.starts_with(')'); more; more = !take(",").empty()) {
            CLDECK_TRY(call.operands.emplace_back(), conditional(depth + 1));
        }
        return take(")").empty() ? unexpected() : add(std::move(call));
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
        return add({Operation::Literal, take(token), {}, *number});
    }

    Result<std::string_view> name()
    {
        const std::string_view word(m_rest.begin(), std::ranges::find_if_not(m_rest, isWordCharacter));
        if (word.empty())
            return unexpected();
        return take(word);
    }

    Node add(SyntaxNode node)
    {
        if (m_nodes.size() == nodeLimit)
            return badInput(Message::tr("The expression has more terms than the limit of %1.").with(nodeLimit));
        m_nodes.push_back(std::move(node));
        return m_nodes.size() - 1;
    }

    /// Consumes the token and returns it as a view of the text. Returns an empty view if the token is not next.
    std::string_view take(std::string_view token)
    {
        const std::string_view taken = m_rest.substr(0, m_rest.starts_with(token) ? token.size() : 0);
        m_rest = trimmed(m_rest.substr(taken.size()));
        return taken;
    }

    [[nodiscard]] tl::unexpected<Error> unexpected() const
    {
        return unreadableExpression(m_text, m_rest.empty() ? m_text.data() + m_text.size() : m_rest.data());
    }

    std::string_view m_text;
    std::string_view m_rest;
    SyntaxTree m_nodes;
};

} // namespace

Result<SyntaxTree> parseSyntax(std::string_view text)
{
    return Parser(text).parse();
}

tl::unexpected<Error> unreadableExpression(std::string_view text, const char* from)
{
    const std::string_view rest = trimmed(text.substr(static_cast<std::size_t>(from - text.data())));
    if (trimmed(text).empty())
        return badInput(Message::tr("A value is needed here."));
    if (rest.empty())
        return badInput(Message::tr("The expression \"%1\" ends too early.").with(abbreviated(text)));
    return badInput(Message::tr("The expression \"%1\" cannot be read from \"%2\" on.")
                        .with(abbreviated(text), abbreviated(rest, 20)));
}

} // namespace cldeck
