#include "core/watch/watch_expression.h"

#include "core/base/lookup.h"

#include <cmath>

namespace cldeck::sim {
namespace {

using Evaluated = Result<Operand>;

/// A pointer counts as its address.
TypedNumber numberIn(const Operand& value)
{
    const auto* pointer = std::get_if<Pointer>(&value);
    return pointer != nullptr ? TypedNumber{fromUnsigned(pointer->target.address), Scalar::ULong}
                              : std::get<TypedNumber>(value);
}

/// Both operands must have been loaded: each is a number or a pointer, not an Object.
Evaluated applyOperator(Operation operation, std::string_view sign, const Operand& left, const Operand& right)
{
    const auto* from = std::get_if<Pointer>(&left);
    const auto* to = std::get_if<Pointer>(&right);
    if (from == nullptr && to != nullptr && operation == Operation::Add)
        return applyOperator(operation, sign, right, left);
    if (from == nullptr || (operation != Operation::Add && operation != Operation::Subtract))
        return calculate(operation, sign, numberIn(left), numberIn(right));
    const std::uint64_t size = std::max<std::uint64_t>(from->target.type.size(), 1);
    if (to != nullptr && operation == Operation::Add)
        return unfitOperator(sign);
    if (to != nullptr)
        return TypedNumber{static_cast<std::int64_t>(from->target.address - to->target.address) /
                               static_cast<std::int64_t>(size),
                           Scalar::Long};
    Pointer moved = *from;
    const std::uint64_t distance = bitsOf(numberIn(right).value) * size;
    moved.target.address += operation == Operation::Add ? distance : 0 - distance;
    return moved;
}

Evaluated targetOf(const Operand& value, std::string_view sign)
{
    const auto* pointer = std::get_if<Pointer>(&value);
    return pointer != nullptr ? Evaluated(pointer->target) : unfitOperator(sign);
}

Evaluated memberOf(const Operand& value, std::string_view name)
{
    const auto* object = std::get_if<Object>(&value);
    if (object == nullptr)
        return unfitOperator(".");
    const std::vector<SourceType::Member> members = object->type.members();
    const SourceType::Member* member = findNamed(members, name);
    if (member == nullptr && object->type.kind() == SourceType::Kind::Vector) {
        const std::size_t lane = componentNamed(name);
        member = lane < members.size() ? &members[lane] : nullptr;
    }
    if (member == nullptr)
        return badInput(withSuggestion(Message::tr("The type %1 has no member \"%2\".").with(object->type.name(), name),
                                       name, namesOf(members)));
    return Object{member->type, object->space, object->address + member->offset};
}

class WatchEvaluator {
public:
    WatchEvaluator(const SyntaxTree& tree, const FrameView& frameView) : m_tree(tree), m_frameView(frameView) {}

    /// A value in memory stays an Object, and is not read yet.
    [[nodiscard]] Evaluated evaluate(std::size_t index) const
    {
        const SyntaxNode& node = m_tree[index];
        const std::string_view token = node.token;
        switch (node.operation) {
        case Operation::Literal:
            return typedLiteral(node);
        case Operation::Name:
            return token == "true" || token == "false" || token == "NULL" ? truth(token == "true")
                                                                          : m_frameView.variable(token);
        case Operation::Call:
            return call(node);
        case Operation::Subscript:
            return subscript(node);
        case Operation::Member:
            return evaluate(node.operands[0]).and_then([token](const Operand& value) {
                return memberOf(value, token);
            });
        case Operation::Choose:
            return isTrue(node.operands[0]).and_then([&](bool chosen) {
                return evaluate(node.operands[chosen ? 1 : 2]);
            });
        case Operation::AddressOf:
            return evaluate(node.operands[0]).and_then([token](const Operand& value) {
                const auto* object = std::get_if<Object>(&value);
                return object != nullptr ? Evaluated(Pointer{*object}) : unfitOperator(token);
            });
        default:
            return node.operands.size() == 1 ? unary(node) : binary(node);
        }
    }

    [[nodiscard]] Result<bool> isTrue(std::size_t index) const
    {
        return valueOf(index).map([](const Operand& value) { return toDouble(numberIn(value).value) != 0; });
    }

private:
    [[nodiscard]] Evaluated valueOf(std::size_t index) const
    {
        return evaluate(index).and_then([this](const Operand& operand) { return m_frameView.valueOf(operand); });
    }

    [[nodiscard]] Evaluated unary(const SyntaxNode& node) const
    {
        CLDECK_TRY(const Operand value, valueOf(node.operands[0]));
        const TypedNumber minusOne{std::int64_t{-1}};
        switch (node.operation) {
        case Operation::Negate:
            return applyOperator(Operation::Multiply, node.token, minusOne, value);
        case Operation::Complement:
            return applyOperator(Operation::BitXor, node.token, minusOne, value);
        case Operation::Not:
            return applyOperator(Operation::Equal, node.token, truth(false), value);
        case Operation::Dereference:
            return targetOf(value, node.token);
        default:
            return value;
        }
    }

    [[nodiscard]] Evaluated binary(const SyntaxNode& node) const
    {
        if (node.operation == Operation::And || node.operation == Operation::Or) {
            CLDECK_TRY(const bool first, isTrue(node.operands[0]));
            if (first == (node.operation == Operation::Or))
                return truth(first);
            return isTrue(node.operands[1]).map(truth);
        }
        CLDECK_TRY(const Operand left, valueOf(node.operands[0]));
        CLDECK_TRY(const Operand right, valueOf(node.operands[1]));
        return applyOperator(node.operation, node.token, left, right);
    }

    /// A vector takes a subscript too.
    [[nodiscard]] Evaluated subscript(const SyntaxNode& node) const
    {
        CLDECK_TRY(const Operand array, evaluate(node.operands[0]));
        const auto* object = std::get_if<Object>(&array);
        CLDECK_TRY(const Operand start,
                   object != nullptr && object->type.kind() == SourceType::Kind::Vector
                       ? Evaluated(Pointer{{object->type.element(), object->space, object->address}})
                       : m_frameView.valueOf(array));
        CLDECK_TRY(const Operand index, valueOf(node.operands[1]));
        CLDECK_TRY(const Operand element, applyOperator(Operation::Add, "[]", start, index));
        return targetOf(element, "[]");
    }

    [[nodiscard]] Evaluated call(const SyntaxNode& node) const
    {
        const std::string_view name = node.token;
        if (auto logged = m_frameView.variable(std::string(name) + "()"); logged && node.operands.empty())
            return logged;
        if (node.operands.size() == 1) {
            CLDECK_TRY(const TypedNumber argument, valueOf(node.operands[0]).map(numberIn));
            const double real = toDouble(argument.value);
            if (name == "isnan" || name == "isinf")
                return truth(name == "isnan" ? std::isnan(real) : std::isinf(real));
            if (name == "fabs" || name == "abs")
                return real < 0 ? calculate(Operation::Subtract, name, truth(false), argument) : argument;
            if (const auto answer = m_frameView.query(name, bitsOf(argument.value)))
                return TypedNumber{fromUnsigned(*answer), Scalar::ULong};
        }
        return badInput(Message::tr("A watch cannot call %1.").with(name));
    }

    const SyntaxTree& m_tree;
    const FrameView& m_frameView;
};

} // namespace

Result<Operand> evaluateWatch(std::string_view text, const FrameView& frameView)
{
    CLDECK_TRY(const SyntaxTree tree, parseSyntax(text));
    return WatchEvaluator(tree, frameView).evaluate(tree.size() - 1);
}

Result<bool> evaluateCondition(std::string_view text, const FrameView& frameView)
{
    CLDECK_TRY(const SyntaxTree tree, parseSyntax(text));
    return WatchEvaluator(tree, frameView).isTrue(tree.size() - 1);
}

Values evaluateAll(const Evaluate& request, const FrameView& frameView)
{
    Values values{request.locals ? frameView.showLocals() : std::vector<Shown>(), {}};
    for (const std::string& text : request.expressions)
        values.expressions.push_back(frameView.show(text, evaluateWatch(text, frameView)));
    return values;
}

} // namespace cldeck::sim
