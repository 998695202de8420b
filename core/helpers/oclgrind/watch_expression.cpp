// It evaluates while it parses. A value that cannot be read travels on as an error, since && or ?: may discard it.
#include "core/helpers/oclgrind/watch_expression.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <cmath>

namespace cldeck::sim {
namespace {

using Evaluated = Result<Operand>;

constexpr std::array<std::pair<std::string_view, int>, 18> binaryOperators = {{{"||", 1},
                                                                               {"&&", 2},
                                                                               {"==", 6},
                                                                               {"!=", 6},
                                                                               {"<=", 7},
                                                                               {">=", 7},
                                                                               {"<<", 8},
                                                                               {">>", 8},
                                                                               {"|", 3},
                                                                               {"^", 4},
                                                                               {"&", 5},
                                                                               {"<", 7},
                                                                               {">", 7},
                                                                               {"+", 9},
                                                                               {"-", 9},
                                                                               {"*", 10},
                                                                               {"/", 10},
                                                                               {"%", 10}}};

Number truth(bool value)
{
    return std::int64_t{value ? 1 : 0};
}

std::int64_t wholeOf(const Number& number)
{
    return std::visit(
        Overloaded{[](double real) { return static_cast<std::int64_t>(std::fabs(real) < 9e18 ? real : 0); },
                   [](auto whole) { return static_cast<std::int64_t>(whole); }},
        number);
}

tl::unexpected<Error> unfit(std::string_view sign)
{
    return badInput(Message::tr("The operator %1 cannot be applied here.").with(sign));
}

Evaluated calculate(std::string_view sign, const Number& left, const Number& right)
{
    const bool real = std::holds_alternative<double>(left) || std::holds_alternative<double>(right);
    const auto wide = [](const Number& number) {
        return std::visit([](auto value) { return static_cast<long double>(value); }, number);
    };
    const auto order = wide(left) <=> wide(right);
    for (const auto& [name, holds] : {std::pair{"==", std::is_eq(order)},
                                      {"!=", std::is_neq(order)},
                                      {"<", std::is_lt(order)},
                                      {">", std::is_gt(order)},
                                      {"<=", std::is_lteq(order)},
                                      {">=", std::is_gteq(order)}}) {
        if (sign == name)
            return truth(holds);
    }
    if (real) {
        const double a = toDouble(left);
        const double b = toDouble(right);
        if (!contains("+-*/", sign))
            return unfit(sign);
        return sign == "+" ? a + b : sign == "-" ? a - b : sign == "*" ? a * b : a / b;
    }
    const auto a = static_cast<std::uint64_t>(wholeOf(left));
    const auto b = static_cast<std::uint64_t>(wholeOf(right));
    if (sign == "/" || sign == "%") {
        if (b == 0)
            return fail(Fault::Code, Message::tr("division by zero"));
        if (wholeOf(right) == -1)
            return static_cast<std::int64_t>(sign == "/" ? 0 - a : 0);
        return sign == "/" ? wholeOf(left) / wholeOf(right) : wholeOf(left) % wholeOf(right);
    }
    const std::map<std::string_view, std::uint64_t> results = {
        {"+", a + b},          {"-", a - b},
        {"*", a * b},          {"&", a & b},
        {"|", a | b},          {"^", a ^ b},
        {"<<", a << (b % 64)}, {">>", static_cast<std::uint64_t>(wholeOf(left) >> (b % 64))}};
    return static_cast<std::int64_t>(results.at(sign));
}

class WatchParser {
public:
    WatchParser(std::string_view text, const Viewpoint& viewpoint) : m_text(text), m_rest(text), m_viewpoint(viewpoint)
    {
    }

    Evaluated whole()
    {
        if (m_text.size() > 1000) // This bounds the recursion.
            return badInput(Message::tr("The expression is too long."));
        Evaluated value = conditional();
        if (!trimmed(m_rest).empty())
            complain();
        return m_complaint.empty() ? value : badInput(m_complaint);
    }

    [[nodiscard]] Result<bool> isTrue(const Evaluated& given) const
    {
        CLDECK_TRY(const Operand value, valueOf(given));
        const auto* pointer = std::get_if<Pointer>(&value);
        return pointer != nullptr ? pointer->target.address != 0 : toDouble(std::get<Number>(value)) != 0;
    }

private:
    [[nodiscard]] Evaluated valueOf(const Evaluated& given) const
    {
        return given ? m_viewpoint.valueOf(*given) : given;
    }

    void complain()
    {
        if (m_complaint.empty())
            m_complaint =
                trimmed(m_rest).empty()
                    ? Message::tr("The expression \"%1\" ends too early.").with(abbreviated(m_text))
                    : Message::tr("The expression cannot be read from \"%1\" on.").with(abbreviated(trimmed(m_rest)));
        m_rest = {};
    }

    bool take(std::string_view sign)
    {
        m_rest = trimmed(m_rest);
        const bool there = m_rest.starts_with(sign);
        m_rest.remove_prefix(there ? sign.size() : 0);
        return there;
    }

    Evaluated upTo(std::string_view closing)
    {
        Evaluated value = conditional();
        if (!take(closing))
            complain();
        return value;
    }

    /// A name or a number.
    std::string_view word()
    {
        m_rest = trimmed(m_rest);
        const bool number = !m_rest.empty() && (isDigit(m_rest.front()) || m_rest.front() == '.');
        std::size_t end = 0;
        while (end < m_rest.size() &&
               (isWordCharacter(m_rest[end]) ||
                (number && (m_rest[end] == '.' || (contains("+-", m_rest.substr(end, 1)) && m_rest[end - 1] == 'e' &&
                                                   !m_rest.starts_with("0x"))))))
            ++end;
        const std::string_view taken = m_rest.substr(0, end);
        m_rest.remove_prefix(end);
        if (taken.empty())
            complain();
        return taken;
    }

    Evaluated conditional()
    {
        Evaluated test = binary(1);
        if (!take("?"))
            return test;
        const Evaluated first = upTo(":");
        const Evaluated second = conditional();
        CLDECK_TRY(const bool chosen, isTrue(test));
        return chosen ? first : second;
    }

    Evaluated binary(int least)
    {
        for (Evaluated left = unary();;) {
            const auto* next = std::ranges::find_if(
                binaryOperators, [this](const auto& entry) { return trimmed(m_rest).starts_with(entry.first); });
            if (next == binaryOperators.end() || next->second < least)
                return left;
            take(next->first);
            left = apply(next->first, left, binary(next->second + 1));
        }
    }

    [[nodiscard]] Evaluated apply(std::string_view sign, const Evaluated& first, const Evaluated& second) const
    {
        if (sign == "&&" || sign == "||") {
            CLDECK_TRY(const bool left, isTrue(first));
            return left == (sign == "||") ? Evaluated(truth(left)) : Evaluated(isTrue(second).map(truth));
        }
        CLDECK_TRY(const Operand left, valueOf(first));
        CLDECK_TRY(const Operand right, valueOf(second));
        const auto* from = std::get_if<Pointer>(&left);
        const auto* to = std::get_if<Pointer>(&right);
        const Number one = from != nullptr ? fromUnsigned(from->target.address) : std::get<Number>(left);
        const Number other = to != nullptr ? fromUnsigned(to->target.address) : std::get<Number>(right);
        if (from == nullptr || !contains("+-", sign))
            return to != nullptr && sign == "+" ? apply(sign, right, left) : calculate(sign, one, other);
        const std::uint64_t size = std::max<std::uint64_t>(from->target.type.size(), 1);
        if (to != nullptr)
            return sign == "-" ? Evaluated(static_cast<std::int64_t>(from->target.address - to->target.address) /
                                           static_cast<std::int64_t>(size))
                               : unfit(sign);
        Pointer moved = *from;
        const std::uint64_t distance = static_cast<std::uint64_t>(wholeOf(other)) * size;
        moved.target.address += sign == "+" ? distance : 0 - distance;
        return moved;
    }

    [[nodiscard]] Evaluated follow(const Evaluated& given, std::string_view sign) const
    {
        CLDECK_TRY(const Operand value, valueOf(given));
        const auto* pointer = std::get_if<Pointer>(&value);
        return pointer != nullptr ? Evaluated(pointer->target) : unfit(sign);
    }

    Evaluated unary()
    {
        if (take("-"))
            return apply("-", truth(false), unary());
        if (take("+"))
            return valueOf(unary());
        if (take("~"))
            return apply("^", Number(std::int64_t{-1}), unary());
        if (take("!"))
            return apply("==", truth(false), unary());
        if (take("*"))
            return follow(unary(), "*");
        if (take("&")) {
            CLDECK_TRY(const Operand value, unary());
            return std::holds_alternative<Object>(value) ? Evaluated(Pointer{std::get<Object>(value)}) : unfit("&");
        }
        for (Evaluated value = primary();;) {
            if (take("["))
                value = follow(apply("+", asArray(value), upTo("]")), "[]");
            else if (take("->"))
                value = memberOf(follow(value, "->"), word());
            else if (take("."))
                value = memberOf(value, word());
            else
                return value;
        }
    }

    static Evaluated asArray(const Evaluated& given)
    {
        const Object* object = given ? std::get_if<Object>(&*given) : nullptr;
        if (object == nullptr || object->type.kind() != SourceType::Kind::Vector)
            return given;
        return Pointer{{object->type.element(), object->space, object->address}};
    }

    static Evaluated memberOf(const Evaluated& given, std::string_view name)
    {
        CLDECK_TRY(const Operand value, given);
        const auto* object = std::get_if<Object>(&value);
        if (object == nullptr)
            return unfit(".");
        const std::vector<SourceType::Member> members = object->type.members();
        const SourceType::Member* member = findNamed(members, name);
        if (member == nullptr && object->type.kind() == SourceType::Kind::Vector) {
            const std::size_t lane =
                name.size() == 1 ? std::min(std::string_view("xyzw").find(name), std::string_view("rgba").find(name))
                : name.size() == 2 && (name[0] == 's' || name[0] == 'S')
                    ? parseWhole<std::size_t>(name.substr(1), 16).value_or(16)
                    : 16;
            member = lane < members.size() ? &members[lane] : nullptr;
        }
        if (member == nullptr)
            return badInput(
                withSuggestion(Message::tr("The type %1 has no member \"%2\".").with(object->type.name(), name), name,
                               namesOf(members)));
        return Object{member->type, object->space, object->address + member->offset};
    }

    Evaluated primary()
    {
        if (take("("))
            return upTo(")");
        std::string_view name = word();
        if (!name.empty() && !isIdentifier(name)) {
            const bool single = name.ends_with('f') && !name.starts_with("0x");
            const auto number = parseNumber(name.substr(0, name.find_last_not_of("uUlL") + 1));
            if (!number)
                return badInput(Message::tr("The expression cannot be read from \"%1\" on.").with(name));
            return single ? Number(static_cast<double>(static_cast<float>(toDouble(*number)))) : *number;
        }
        if (!take("("))
            return name == "true" || name == "false" || name == "NULL" ? truth(name == "true")
                                                                       : m_viewpoint.variable(name);
        CLDECK_TRY(const Operand argument, apply("*", truth(true), upTo(")")));
        const double real = toDouble(std::get<Number>(argument));
        if (name == "isnan" || name == "isinf")
            return truth(name == "isnan" ? std::isnan(real) : std::isinf(real));
        if (name == "fabs" || name == "abs")
            return real < 0 ? apply("-", truth(false), argument) : argument;
        if (const auto answer =
                m_viewpoint.query(name, static_cast<std::uint64_t>(wholeOf(std::get<Number>(argument)))))
            return fromUnsigned(*answer);
        return badInput(Message::tr("A watch cannot call %1.").with(name));
    }

    std::string_view m_text;
    std::string_view m_rest;
    const Viewpoint& m_viewpoint;
    Message m_complaint;
};

} // namespace

Result<Operand> evaluateWatch(std::string_view text, const Viewpoint& viewpoint)
{
    return WatchParser(text, viewpoint).whole();
}

Result<bool> evaluateCondition(std::string_view text, const Viewpoint& viewpoint)
{
    WatchParser parser(text, viewpoint);
    return parser.isTrue(parser.whole());
}

} // namespace cldeck::sim
