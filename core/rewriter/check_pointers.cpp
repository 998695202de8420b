// The part of CheckPass that carries a pointer's bounds from where it is made to where it is used.
#include "core/base/strings.h"
#include "core/model/check_log.h"
#include "core/rewriter/check_pass.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

bool pointsSomewhere(const Node& node)
{
    return node.type != nullptr && (node.type->isPointer() || node.type->isArray());
}

/// The pointer that an integer is made of by constants alone, as in aligning it. Null if there is none.
const Node* pointerBehind(const Node& integer)
{
    const Node& node = integer.uncast();
    if (node.kind != Node::Kind::Binary)
        return &node;
    if (node.sign.size() != 1 || !contains("+-&|", node.sign))
        return nullptr;
    return node.children[1].isConstant || node.children[0].type->isPointer() ? pointerBehind(node.children[0])
                                                                             : nullptr;
}

} // namespace

bool isNull(const Node& node)
{
    return node.isConstant && (node.uncast().value == 0 || node.uncast().sign == "NULL");
}

bool CheckPass::hasCompanion(const Node& node) const
{
    return node.kind == Node::Kind::Variable && variableOf(node).hasCompanion();
}

std::string CheckPass::newBounds()
{
    std::string name = "cldeck_t" + std::to_string(m_names++);
    m_declarations += "cldeck_bounds " + name + ";\n";
    return name;
}

std::string CheckPass::boundsOfOpaqueType(const Node& node)
{
    const Node& bare = node.bare();
    if (hasCompanion(bare))
        return companionOf(bare.variable);
    const auto bits =
        bare.kind == Node::Kind::Variable && variableOf(bare).sampler ? variableOf(bare).sampler : bare.value;
    if (node.type->kind == Type::Kind::Sampler)
        return fmt::format("cldeck_object(0, 0, {})", bits.value_or(checklog::samplerAddressing));
    return fmt::format("cldeck_object(1, ~0UL, {})",
                       checklog::holdsFloats | checklog::holdsSigned | checklog::holdsUnsigned);
}

CheckPass::Traced CheckPass::lookedUp(const Node& node, const std::string& text)
{
    const Space space = node.type->space;
    m_looksUp = true;
    m_result.findsPointers = m_result.findsPointers || mayBeGlobal(space);
    Block block(*this);
    const std::string value = block.let(text);
    const std::string bounds = newBounds();
    block.add(fmt::format("{} = cldeck_find({}, {}, {}, {})", bounds, site(node, CheckSite::Kind::Untraced),
                          addressOf(unit(), value, space), keyOfSpace(unit(), space), mayBeGlobal(space) ? 1 : 0));
    return {block.yield(value), bounds};
}

CheckPass::Traced CheckPass::address(const Node& node)
{
    if (node.kind == Node::Kind::Variable) {
        const Variable& variable = variableOf(node);
        if (variable.type->size == 0)
            return {copied(node.range), "CLDECK_ANYWHERE"};
        return {copied(node.range),
                fmt::format("cldeck_object({}, {}UL, {}U)", addressOf(unit(), "&" + variable.name, variable.space),
                            variable.type->size,
                            tagOf(variable) | keyOfSpace(unit(), variable.space) << checklog::spaceShift)};
    }
    if (!node.isAccess() && node.kind != Node::Kind::Paren)
        return {expression(node), "CLDECK_ANYWHERE"};
    const Node& base = node.kind == Node::Kind::Subscript ? node.base() : node.children[0];
    const Traced inner = node.kind != Node::Kind::Paren && base.type->isPointer() ? pointer(base) : address(base);
    return {splicedWith(node, base, inner.text), inner.bounds};
}

CheckPass::Traced CheckPass::pointerCast(const Node& node)
{
    const Node& operand = node.children[0];
    if (pointsSomewhere(operand)) {
        const Traced inner = pointer(operand);
        return {splicedWith(node, operand, inner.text), inner.bounds};
    }
    const Node* origin = pointerBehind(operand);
    if (origin != nullptr && hasCompanion(*origin) &&
        keyOfSpace(unit(), origin->type->space) == keyOfSpace(unit(), node.type->space))
        return {expression(node), companionOf(origin->variable)};
    return lookedUp(node, expression(node));
}

CheckPass::Traced CheckPass::pointerChoice(const Node& node)
{
    const std::string bounds = newBounds();
    const std::string choice = spliced(node, [&](const Node& part) {
        return &part == node.children.data() || isNull(part) ? expression(part) : withBoundsIn(bounds, part, {});
    });
    return {fmt::format("({} = CLDECK_NULL, {})", bounds, choice), bounds};
}

CheckPass::Traced CheckPass::pointer(const Node& node)
{
    using enum Node::Kind;
    if (isNull(node))
        return {copied(node.range), "CLDECK_NULL"};
    if (node.type->isArray())
        return address(node);
    if (node.kind == Cast || node.kind == Paren)
        return pointerCast(node);
    if (node.kind == Conditional)
        return pointerChoice(node);
    if (node.kind == Binary || node.is(Unary, "&")) {
        const Node& side = node.kind == Unary || (node.sign != "," && node.children[0].type->isPointer())
                               ? node.children[0]
                               : node.children[1];
        const Traced inner = node.kind == Unary ? address(side) : pointer(side);
        return {splicedWith(node, side, inner.text), inner.bounds};
    }
    if (node.kind == Call) {
        Traced result = call(node);
        return result.bounds.empty() ? lookedUp(node, result.text) : result;
    }
    const Node& holder = node.kind == Assign || node.isIncrement() ? node.children[0].withoutParens() : node;
    return hasCompanion(holder) ? Traced{expression(node), companionOf(holder.variable)}
                                : lookedUp(node, expression(node));
}

std::string CheckPass::withBoundsIn(const std::string& target, const Node& node, const std::string& like)
{
    // A null pointer has no type of its own, and would lose its meaning in a variable.
    if (isNull(node))
        return fmt::format("({} = CLDECK_NULL, 0 ? {} : 0)", target, like);
    const Traced traced = pointer(node);
    Block block(*this);
    const std::string value = block.let(traced.text);
    block.add(target + " = " + traced.bounds);
    return block.yield(value);
}

std::string CheckPass::escaping(const Node& node)
{
    const Node& origin = node.uncast();
    const bool isFromMemory = origin.type != nullptr && origin.type->isPointer() &&
                              (origin.isAccess() || (origin.kind == Node::Kind::Variable && !hasCompanion(origin)));
    if (!pointsSomewhere(node) || node.isConstant || isFromMemory || origin.kind == Node::Kind::List ||
        !pointsSomewhere(origin))
        return rewritten(node);
    m_hasEscapes = m_hasEscapes || mayBeGlobal(node.type->space);
    const Traced traced = pointer(node);
    Block block(*this);
    const std::string value = block.let(traced.text);
    block.add(fmt::format("cldeck_escape(cldeck, {}, {})", addressOf(unit(), value, node.type->space), traced.bounds));
    return block.yield(value);
}

} // namespace cldeck::rewriter
