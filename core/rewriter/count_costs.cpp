#include "core/rewriter/count_costs.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/protocol/line_counts.h"

namespace cldeck::rewriter {
namespace {

bool isDouble(const Node& node)
{
    return node.type->isFloat() && node.type->scalar == Scalar::Double;
}

bool isFloatSign(std::string_view sign)
{
    return !sign.empty() && contains("+-*/", sign.substr(0, 1));
}

/// The flops of a double expression that has only constants and narrower numbers in it. Nothing for any other.
std::optional<std::uint64_t> promotedFlopsIn(const Node& node)
{
    if (node.isConstant || !isDouble(node))
        return 0;
    const bool computes = node.kind == Node::Kind::Binary || node.kind == Node::Kind::Call;
    if (!(computes ? node.isBuiltin || isFloatSign(node.sign)
                   : node.kind == Node::Kind::Paren || node.isImplicit() || node.is(Node::Kind::Unary, "-")))
        return std::nullopt;
    std::uint64_t flops = computes ? node.type->width : 0;
    for (const Node& child : node.children) {
        const auto inner = child.type->isNumber() ? promotedFlopsIn(child) : std::nullopt;
        if (!inner)
            return std::nullopt;
        flops += *inner;
    }
    return flops;
}

/// Whether a constant in the expression is a double that no float equals.
bool needsDouble(const Node& node, const Outline& outline)
{
    if (node.kind == Node::Kind::Leaf && isDouble(node)) {
        const auto value = parseWhole<double>(outline.at(node.at));
        return !value || static_cast<double>(static_cast<float>(*value)) != *value;
    }
    return std::ranges::any_of(node.children, [&](const Node& child) {
        return child.type != nullptr && isDouble(child) && needsDouble(child, outline);
    });
}

/// For a double that is about to become a float. A compiler does a single operation in float if that gives the same.
std::uint64_t flopsBeforeNarrowing(const Node& value, std::uint64_t more, const Outline& outline)
{
    const auto flops = isDouble(value) ? promotedFlopsIn(value) : std::nullopt;
    return flops && (*flops + more > value.type->width || needsDouble(value, outline)) ? *flops + more : 0;
}

void addBuiltin(const Node& call, counting::Cost& cost)
{
    const bool computes = call.type->isFloat() && !call.children.empty() && !contains(call.sign, "sub_group_");
    const std::uint32_t flops =
        computes ? flopsOfBuiltin(call.sign, std::max(call.type->width, call.children[0].type->width)) : 0;
    cost.flops += flops;
    if (!call.sign.starts_with("get_") && !call.sign.starts_with("as_"))
        cost.operations += std::max(flops, call.type->width);
}

} // namespace

void addArithmetic(const Node& node, const Outline& outline, counting::Cost& cost)
{
    using enum Node::Kind;
    const Type& type = *node.type;
    if (node.kind == Call && node.isBuiltin) {
        addBuiltin(node, cost);
    } else if (node.kind == Cast) {
        const Type& from = *node.children[0].type;
        if (type.isNumber() && from.isNumber() && (type.isFloat() || from.isFloat()) && type.scalar != from.scalar)
            cost.operations += from.width;
        if (node.isImplicit() && type.isFloat() && !isDouble(node))
            cost.promotedFlops += flopsBeforeNarrowing(node.children[0], 0, outline);
    } else if (node.kind == Assign && node.sign != "=" && type.isNumber()) {
        cost.operations += type.width;
        cost.flops += type.isFloat() || node.children[1].type->isFloat() ? type.width : 0;
        if (type.isFloat() && !isDouble(node))
            cost.promotedFlops += flopsBeforeNarrowing(node.children[1], type.width, outline);
    } else if (node.kind == Binary && node.sign != "," && type.isNumber()) {
        cost.operations += type.width > 1 || (node.sign != "&&" && node.sign != "||") ? type.width : 0;
        cost.flops += type.isFloat() ? type.width : 0;
    } else if (node.kind == Unary && type.isNumber() && node.sign != "*" && node.sign != "+") {
        cost.operations += type.width;
        cost.flops += type.isFloat() && node.isIncrement() ? type.width : 0;
    }
}

Space spaceOfPlace(const Node& node, const Unit& unit)
{
    if (node.kind == Node::Kind::Variable)
        return unit.variables[node.variable].space;
    if (node.kind == Node::Kind::Paren || node.is(Node::Kind::Member, "."))
        return spaceOfPlace(node.children[0], unit);
    if (!node.isAccess())
        return Space::Private;
    const Node& base = node.kind == Node::Kind::Subscript ? node.base() : node.children[0];
    return base.type->isPointer() ? spaceBehind(base, unit) : spaceOfPlace(base, unit);
}

Space spaceBehind(const Node& argument, const Unit& unit)
{
    const Node& bare = argument.bare();
    if (bare.is(Node::Kind::Unary, "&"))
        return spaceOfPlace(bare.children[0], unit);
    return bare.type->isArray() ? spaceOfPlace(bare, unit) : bare.type->isPointer() ? bare.type->space : Space::Private;
}

bool picksComponents(const Node& node)
{
    if (node.kind == Node::Kind::Subscript)
        return node.base().type->isNumber();
    const Type* base = node.kind == Node::Kind::Member ? node.children[0].type : nullptr;
    return base != nullptr && (base->isPointer() ? base->element : base)->isNumber();
}

} // namespace cldeck::rewriter
