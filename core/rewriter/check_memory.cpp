// The part of CheckPass that checks loads and stores.
#include "core/model/check_log.h"
#include "core/rewriter/check_pass.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

/// The array or vector that a subscript picks from. Null if it has a pointer.
const Node* aggregateOf(const Node& subscript)
{
    const Node& bare = subscript.base().bare();
    return bare.type->isArray() || !subscript.base().type->isPointer() ? &bare : nullptr;
}

bool isPlainValue(const Type& type)
{
    return type.isNumber() || type.isPointer() || type.kind == Type::Kind::Record;
}

std::string guarded(const std::string& permission, const std::string& statement)
{
    return permission.empty() ? statement : fmt::format("if ({}) {}", permission, statement);
}

} // namespace

std::string CheckPass::lvalue(const Node& node)
{
    if (!node.isAccess() && node.kind != Node::Kind::Paren)
        return rewritten(node);
    const Node& base = node.kind == Node::Kind::Subscript ? node.base() : node.children[0];
    return node.kind != Node::Kind::Paren && base.type->isPointer() ? spliced(node)
                                                                    : splicedWith(node, base, lvalue(base));
}

bool CheckPass::needsCheck(const Node& node) const
{
    if (node.kind == Node::Kind::Paren || node.is(Node::Kind::Member, "."))
        return needsCheck(node.children[0]);
    if (node.kind != Node::Kind::Subscript)
        return node.isAccess();
    const Node* aggregate = aggregateOf(node);
    if (aggregate == nullptr)
        return !isProven(node);
    const std::optional<std::int64_t> index = node.index().value;
    const bool isInside = isProven(node) || (index && *index >= 0 && std::cmp_less(*index, aggregate->type->count));
    return !isInside || needsCheck(*aggregate);
}

CheckPass::Place CheckPass::placeBehind(const Node& base, const Node* index, const Node& node, Block& block)
{
    const Traced traced = pointer(base);
    std::string value = block.let(traced.text);
    // The index could move the pointer, and so its bounds.
    const std::string bounds =
        index != nullptr && index->hasEffects ? block.let(traced.bounds, "cldeck_bounds") : traced.bounds;
    if (index != nullptr)
        value = block.let(fmt::format("{} + ({})", value, expression(*index)));
    const std::string text = "(*" + value + ")";
    return {text, text, base.type->space, isProven(node) ? "" : bounds, true, bounds + ".tag"};
}

CheckPass::Place CheckPass::elementOf(const Node& node, Block& block, AccessUse use)
{
    const Node* aggregate = aggregateOf(node);
    if (aggregate == nullptr)
        return placeBehind(node.base(), &node.index(), node, block);
    Place result = place(*aggregate, block, use);
    const bool isArray = aggregate->type->isArray();
    const std::uint64_t count = isArray ? aggregate->type->count : aggregate->type->width;
    const auto known = node.index().value;
    const std::string index = known ? std::to_string(*known) : block.let(expression(node.index()), "long");
    // A last member with one element is the old way to write a flexible array.
    const bool isOpen = count == 0 || (count == 1 && result.isBehindPointer);
    if (!isOpen && !isProven(node) && !(known && *known >= 0 && std::cmp_less(*known, count))) {
        const bool isInner = aggregate->kind != Node::Kind::Variable;
        result.subscripts.push_back(fmt::format("cldeck_index({}, {}, {}UL, {})",
                                                site(node, CheckSite::Kind::Subscript, use), index, count, result.tag));
        m_result.sites.back().inner = isInner || !isArray || node.type->isArray();
        result.hasInnerSubscript = result.hasInnerSubscript || (isInner && isArray);
    }
    result.text += "[" + index + "]";
    result.whole = isArray ? result.text : result.whole;
    return result;
}

CheckPass::Place CheckPass::place(const Node& node, Block& block, AccessUse use)
{
    if (node.kind == Node::Kind::Paren)
        return place(node.children[0], block, use);
    if (node.kind == Node::Kind::Subscript)
        return elementOf(node, block, use);
    if (node.is(Node::Kind::Unary, "*"))
        return placeBehind(node.children[0], nullptr, node, block);
    if (node.kind == Node::Kind::Member) {
        const Node& base = node.children[0];
        Place result = node.sign == "." ? place(base, block, use) : placeBehind(base, nullptr, node, block);
        result.text.append(".").append(outline().at(node.at + 1));
        result.whole = (node.sign == "." ? base.type : base.type->element)->kind == Type::Kind::Record ? result.text
                                                                                                       : result.whole;
        return result;
    }
    const bool isVariable = node.kind == Node::Kind::Variable;
    const std::string name = isVariable || node.type->isArray() ? copied(node.range) : block.let(expression(node));
    const bool isNamed =
        isVariable && (node.type->isArray() || node.type->kind == Type::Kind::Record || node.type->width > 1);
    return {name, name,  isVariable ? variableOf(node).space : Space::Private,
            {},   false, std::to_string(isNamed ? tagOf(variableOf(node)) : checklog::noObject),
            name};
}

std::string CheckPass::permission(const Node& node, const Place& target, std::string_view use)
{
    const std::string start = addressOf(unit(), "&" + target.whole, target.space);
    std::string subscripts = fmt::to_string(fmt::join(target.subscripts, " & "));
    if (!target.bounds.empty()) {
        const std::string range = fmt::format(
            "cldeck_access({}, {}, sizeof {}, {}, {})",
            site(node.withoutParens(), CheckSite::Kind::Access, use == reading ? AccessUse::Read : AccessUse::Write),
            start, target.whole, target.bounds, use);
        return subscripts.empty() ? range : fmt::format("({}, {})", subscripts, range);
    }
    // Programs do run from one row into the next. That is reported, and still done if it stays in the variable.
    if (!target.hasInnerSubscript || target.isBehindPointer)
        return subscripts;
    return fmt::format("(({}) || {} - {} <= sizeof {} - sizeof {})", subscripts, start,
                       addressOf(unit(), "&" + target.variable, target.space), target.variable, target.whole);
}

std::string CheckPass::declareValue(const Type& type, const Place& target, Block& block, const std::string& value)
{
    const std::string zero = type.kind == Type::Kind::Record ? "{}" : "0";
    // The comma takes the address space off the type.
    return block.let(value.empty() ? zero : value,
                     type.isNumber() ? type.spelling() : "__typeof__(((void)0, " + target.text + "))");
}

std::string CheckPass::load(const Node& node)
{
    if (!isPlainValue(*node.type) || !needsCheck(node))
        return lvalue(node);
    Block block(*this);
    const Place source = place(node, block, AccessUse::Read);
    const std::string allowed = permission(node, source, reading);
    if (allowed.empty())
        return block.yield(source.text);
    const std::string value = declareValue(*node.type, source, block);
    if (node.type->kind == Type::Kind::Record) // It may have const members.
        return block.yield(fmt::format("{} ? {} : {}", allowed, source.text, value));
    block.add(guarded(allowed, value + " = " + source.text));
    if (node.type->isNumber())
        block.add(fmt::format("else {} = ({})CLDECK_FILLER", value, node.type->spelling()));
    return block.yield(value);
}

std::string CheckPass::store(const Node& node)
{
    const Node& left = node.children[0];
    const Node& right = node.children[1];
    if (const Node& bare = left.withoutParens(); hasCompanion(bare))
        return splicedWith(node, right, withBoundsIn(companionOf(bare.variable), right, variableOf(bare).name));
    const std::string given = escaping(right);
    if (!isPlainValue(*left.type) || !needsCheck(left))
        return spliced(node, [&](const Node& side) { return &side == &left ? lvalue(left) : given; });
    // Like clang, this evaluates a number before the place that it goes to.
    Block block(*this);
    std::string value = left.type->isNumber() ? block.let(given, left.type->spelling()) : "";
    const Place target = place(left, block, AccessUse::Write);
    value = value.empty() ? declareValue(*left.type, target, block, given) : value;
    block.add(guarded(permission(left, target, writing), target.text + " = " + value));
    return block.yield(value);
}

std::string CheckPass::update(const Node& node)
{
    const Node& left = node.children[0];
    const Type& type = *left.type;
    const auto leaf = [&node](const Type* of, std::string text) {
        return Node{.kind = Node::Kind::Leaf, .type = of, .at = node.at, .text = std::move(text)};
    };
    // "a += b" is worked on as "a = (type)((computed)a + b)".
    Node right =
        node.isIncrement() ? leaf(&type, type.isNumber() ? "(" + type.spelling() + ")1" : "1") : node.children[1];
    right.isConstant = right.isConstant || node.isIncrement();
    const std::string_view sign = node.sign.substr(0, node.isIncrement() ? 1 : node.sign.size() - 1);
    const Type* computed = !type.isNumber() || sign.size() > 1 || type.width > 1 ? &type : right.type;
    Node old{Node::Kind::Cast, {}, computed, {leaf(&type, "0")}, node.at};
    Node result{Node::Kind::Cast,
                {},
                &type,
                {{Node::Kind::Binary, {}, computed, {old, leaf(right.type, "0")}, node.at, sign}},
                node.at};
    Node& operation = result.children[0];
    operation.children[1].value = right.value;
    const bool isMovedInMemory = type.isPointer() && !hasCompanion(left.withoutParens());
    if (!(type.isNumber() || type.isPointer()) ||
        (!needsCheck(left) && !isChecked(result) && !isChecked(operation) && !isMovedInMemory))
        return splicedWith(node, left, lvalue(left));
    Block block(*this);
    operation.children[1] = right.type->isFloat() || right.hasEffects ? withOperandsIn(block, right) : std::move(right);
    const Place target = place(left, block, AccessUse::Write);
    std::string allowed = permission(left, target, updating);
    allowed = allowed.empty() ? "" : block.let(allowed, "int");
    const std::string before = declareValue(type, target, block);
    block.add(guarded(allowed, before + " = " + target.text));
    operation.children[0].children[0].text = before;
    const std::string after = declareValue(type, target, block, expression(result));
    if (isMovedInMemory) {
        const Traced traced = lookedUp(left, before);
        block.add(fmt::format("{}; cldeck_escape(cldeck, {}, {})", traced.text, addressOf(unit(), after, type.space),
                              traced.bounds));
    }
    block.add(guarded(allowed, target.text + " = " + after));
    return block.yield(node.isIncrement() && node.at > node.range.begin ? before : after);
}

} // namespace cldeck::rewriter
