#include "core/preprocessor/condition.h"

#include "core/base/strings.h"

#include <map>

namespace cldeck::pp {
namespace {

struct Integer {
    std::uint64_t bits = 0;
    bool isUnsigned = false;

    [[nodiscard]] std::int64_t asSigned() const { return static_cast<std::int64_t>(bits); }
};

Integer truth(bool value)
{
    return {value ? 1U : 0U};
}

std::optional<Integer> integerOf(const Token& token)
{
    if (token.isWord())
        return truth(token.text == "true");
    if (token.text.size() == 3 && token.text.front() == '\'')
        return Integer{static_cast<unsigned char>(token.text[1])};
    const std::string text = lowercase(token.text);
    const std::string_view digits = std::string_view(text).substr(0, text.find_last_not_of("ul") + 1);
    const auto bits = digits.starts_with("0x")   ? parseWhole<std::uint64_t>(digits.substr(2), 16)
                      : digits.starts_with("0b") ? parseWhole<std::uint64_t>(digits.substr(2), 2)
                                                 : parseWhole<std::uint64_t>(digits, digits.starts_with('0') ? 8 : 10);
    return bits ? std::optional(Integer{*bits, contains(text, "u") || *bits > INT64_MAX}) : std::nullopt;
}

/// A driver has accepted the source, so a division by zero can only be in a branch that does not count.
std::uint64_t divide(bool wantsQuotient, Integer a, Integer b)
{
    if (b.bits == 0)
        return 0;
    if (a.isUnsigned || b.isUnsigned)
        return wantsQuotient ? a.bits / b.bits : a.bits % b.bits;
    if (b.asSigned() == -1)
        return wantsQuotient ? 0 - a.bits : 0;
    return static_cast<std::uint64_t>(wantsQuotient ? a.asSigned() / b.asSigned() : a.asSigned() % b.asSigned());
}

Integer apply(std::string_view sign, Integer a, Integer b)
{
    const bool isUnsigned = a.isUnsigned || b.isUnsigned;
    if (sign == "||" || sign == "&&")
        return truth(sign == "||" ? a.bits != 0 || b.bits != 0 : a.bits != 0 && b.bits != 0);
    if (sign == "<<")
        return {a.bits << (b.bits % 64), a.isUnsigned};
    if (sign == ">>")
        return {a.isUnsigned ? a.bits >> (b.bits % 64) : static_cast<std::uint64_t>(a.asSigned() >> (b.bits % 64)),
                a.isUnsigned};
    const bool isLess = isUnsigned ? a.bits < b.bits : a.asSigned() < b.asSigned();
    switch (sign.front()) {
    case '|':
        return {a.bits | b.bits, isUnsigned};
    case '^':
        return {a.bits ^ b.bits, isUnsigned};
    case '&':
        return {a.bits & b.bits, isUnsigned};
    case '+':
        return {a.bits + b.bits, isUnsigned};
    case '-':
        return {a.bits - b.bits, isUnsigned};
    case '*':
        return {a.bits * b.bits, isUnsigned};
    case '/':
    case '%':
        return {divide(sign == "/", a, b), isUnsigned};
    case '!':
        return truth(a.bits != b.bits);
    default:
        return truth(contains(sign, a.bits == b.bits ? "=" : isLess ? "<" : ">"));
    }
}

class ConditionReader {
public:
    explicit ConditionReader(std::span<const Token> tokens) : m_rest(tokens) {}

    std::optional<bool> read()
    {
        const Integer value = binary(0);
        return m_valid && m_rest.empty() ? std::optional(value.bits != 0) : std::nullopt;
    }

private:
    bool accept(std::string_view text)
    {
        const bool found = !m_rest.empty() && m_rest.front().text == text;
        m_rest = m_rest.subspan(found ? 1 : 0);
        return found;
    }

    Integer binary(int weakest)
    {
        static const std::map<std::string_view, int> strengths = {
            {"?", 0},  {"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4}, {"&", 5}, {"==", 6}, {"!=", 6}, {"<", 7}, {">", 7},
            {"<=", 7}, {">=", 7}, {"<<", 8}, {">>", 8}, {"+", 9}, {"-", 9}, {"*", 10}, {"/", 10}, {"%", 10}};
        Integer left = unary();
        while (m_valid && !m_rest.empty()) {
            const auto sign = strengths.find(m_rest.front().text);
            if (sign == strengths.end() || sign->second < weakest)
                break;
            accept(sign->first);
            if (sign->first != "?") {
                left = apply(sign->first, left, binary(sign->second + 1));
                continue;
            }
            const Integer yes = binary(0);
            m_valid = accept(":") && m_valid;
            const Integer no = binary(0);
            left = {left.bits != 0 ? yes.bits : no.bits, yes.isUnsigned || no.isUnsigned};
        }
        return left;
    }

    Integer unary()
    {
        constexpr int operandLimit = 10'000; // It bounds the depth of the recursion.
        m_valid = ++m_operands < operandLimit && m_valid && !m_rest.empty();
        if (!m_valid)
            return {};
        const Token& token = m_rest.front();
        m_rest = m_rest.subspan(1);
        if (token.text == "(") {
            const Integer value = binary(0);
            m_valid = accept(")") && m_valid;
            return value;
        }
        if (token.text == "!")
            return truth(unary().bits == 0);
        if (token.text == "~")
            return apply("^", unary(), {~std::uint64_t{0}});
        if (token.text == "-" || token.text == "+")
            return apply(token.text, {}, unary());
        const auto value = integerOf(token);
        m_valid = value.has_value();
        return value.value_or(Integer());
    }

    std::span<const Token> m_rest;
    bool m_valid = true;
    int m_operands = 0;
};

} // namespace

std::optional<bool> holdsTrue(std::span<const Token> tokens)
{
    return ConditionReader(tokens).read();
}

} // namespace cldeck::pp
