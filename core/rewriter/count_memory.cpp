// The part of CountPass that counts accesses and calls.
#include "core/base/strings.h"
#include "core/rewriter/builtin_facts.h"
#include "core/rewriter/check_prelude.h"
#include "core/rewriter/count_costs.h"
#include "core/rewriter/count_pass.h"

#include <fmt/format.h>

namespace cldeck::rewriter {

std::string CountPass::place(const Node& node)
{
    if (node.kind == Node::Kind::Variable)
        return copied(node.range);
    if (!node.isAccess() && node.kind != Node::Kind::Paren)
        return rewritten(node);
    const Node& base = node.kind == Node::Kind::Subscript ? node.base() : node.children[0];
    return node.kind != Node::Kind::Paren && base.type->isPointer() ? spliced(node)
                                                                    : splicedWith(node, base, place(base));
}

std::string CountPass::accessed(const Node& node, bool reads, bool writes)
{
    const Space space = spaceOfPlace(node, unit());
    const Type& type = *node.type;
    const bool isFolded = node.kind == Node::Kind::Variable && space == Space::Constant && type.isNumber();
    if (space == Space::Private || isFolded ||
        !(type.isNumber() || type.isPointer() || type.kind == Type::Kind::Record))
        return place(node);
    // Components count their own bytes, but the pattern of addresses is that of their whole vectors.
    std::vector<const Node*> path = {&node};
    while (path.back()->kind == Node::Kind::Paren || (picksComponents(*path.back()) && path.back()->sign != "->"))
        path.push_back(path.back()->children.data());
    const Node& whole = *path.back();
    const bool isBehindArrow = picksComponents(whole);
    const Type& loaded = isBehindArrow ? *whole.children[0].type->element : *whole.type;
    const bool isPart = std::ranges::any_of(path, [](const Node* one) { return picksComponents(*one); });
    const auto sizeOf = [](const Type& one) { return one.isNumber() && one.width == 3 ? one.size / 4 * 3 : one.size; };
    const std::uint64_t wholeSize = isPart ? sizeOf(loaded) : loaded.size;
    const auto [packed, isNew] = m_hasPacked.try_emplace(&unit());
    if (isNew)
        packed->second = std::ranges::any_of(outline().source().tokens, [](const pp::Token& token) {
            return token.text == "packed" || token.text == "__packed__";
        });
    // A pointer to a member of a packed struct would promise an alignment that it lacks.
    const bool mayBePacked = packed->second && !isBehindArrow && whole.kind != Node::Kind::Unary &&
                             (whole.kind != Node::Kind::Subscript || whole.base().bare().type->isArray());
    if (mayBePacked && space == Space::Generic) {
        m_legend.regions[m_region].hasUnplacedAccess = true;
        return place(node);
    }
    const Use use{std::min(sizeOf(type), sizeOf(loaded)), reads && writes ? 2U : 1U, false, !mayBePacked, wholeSize};
    const std::string pointer = newName();
    const std::string observing = observe(whole, pointer, space, use);
    if (observing.empty())
        return place(node);
    const auto through = [&](const std::string& address) {
        return fmt::format("({{ __auto_type {0} = {1}; {2}{0}; }})", pointer, address, observing);
    };
    std::string text = isBehindArrow
                           ? splicedWith(whole, whole.children[0], through("(" + rewritten(whole.children[0]) + ")"))
                           : "(*" + through("&(" + place(whole) + ")") + ") ";
    for (std::size_t outer = path.size() - 1; outer-- > 0;)
        text = splicedWith(*path[outer], *path[outer + 1], text);
    return text;
}

std::string CountPass::observe(const Node& node, const std::string& pointer, Space space, const Use& use)
{
    if (space == Space::Generic) {
        // Intel's CPU runtime has one address space, and converts any pointer to both.
        const std::uint32_t outer = m_region;
        std::string text =
            fmt::format("if (to_global((const void*)({0})) != 0 && to_local((const void*)({0})) != 0) {1}; ", pointer,
                        enter(newRegion(outer)));
        m_legend.regions[m_region].hasUnplacedAccess = true;
        for (const auto& [test, named] : {std::pair("to_global", Space::Global), {"to_local", Space::Local}}) {
            const std::string count = enter(newRegion(outer));
            const std::string cast = fmt::format("{}((const void*)({}))", test, pointer);
            text += fmt::format("else if ({} != 0) {{ {}; {}}} ", cast, count, observe(node, cast, named, use));
        }
        m_region = outer;
        return text;
    }
    const bool isLocal = space == Space::Local;
    counting::Cost& cost = costAt(node);
    (isLocal ? cost.localBytes : cost.globalBytes) += use.bytes * use.times;
    cost.operations += node.kind == Node::Kind::Call ? 0 : use.times;
    cost.atomics += use.isAtomic ? 1 : 0;
    if (space == Space::Constant || !use.isSampled || use.bytes == 0)
        return {};
    std::vector<counting::Access>& sites = use.isAtomic ? m_legend.atomics : m_legend.accesses;
    sites.push_back({cost.line, m_region, std::max(use.bytes, use.span), isLocal});
    const std::string arguments = fmt::format("cldeck, {}, {}, (size_t)({})", sites.size() - 1, m_region, pointer);
    return use.isAtomic ? fmt::format("cldeck_atomic({}, {:d}); ", arguments, isLocal)
                        : fmt::format("cldeck_touch({}); ", arguments);
}

std::string CountPass::call(const Node& node)
{
    if (const Piece* callee = calleeOf(node)) {
        const std::uint32_t first = firstRegionOf(*callee);
        m_legend.regions[m_region].calls.push_back(first);
        std::string text = fmt::format("{}{}(", instrumentedPrefix, node.sign);
        for (const Node& argument : node.children)
            text.append(rewritten(argument)).append(", ");
        return text + (isKernel(node.sign) ? "cldeck->out) " : "cldeck) ");
    }
    if (!node.isBuiltin) {
        addGap(node, CheckGap::Kind::Statement);
        return spliced(node);
    }
    if (node.sign.ends_with("barrier") || node.sign == "wait_group_events")
        return fmt::format("({{ {}; CLDECK_AFTER_BARRIER; }}) ", spliced(node));
    if ((node.sign.starts_with("read_image") || node.sign.starts_with("write_image")) && !node.children.empty())
        costAt(node).pixels.emplace_back(m_isInKernel ? node.children[0].bare().sign : "");
    const bool leavesPrivate = std::ranges::any_of(
        node.children, [this](const Node& argument) { return spaceBehind(argument, unit()) != Space::Private; });
    return leavesPrivate ? callWithPointers(node) : spliced(node);
}

std::string CountPass::callWithPointers(const Node& node)
{
    const auto uses = node.sign.starts_with("intel_") ? std::nullopt : pointerUsesOf(node);
    if (!uses)
        addGap(node, CheckGap::Kind::Call, node.sign);
    if (!uses || uses->empty())
        return spliced(node);
    std::string text;
    std::vector<std::string> arguments;
    arguments.reserve(node.children.size());
    for (const Node& argument : node.children) {
        const bool isKept = argument.isConstant || !(argument.type->isNumber() || argument.type->isPointer());
        arguments.push_back(isKept ? "(" + rewritten(argument) + ")" : newName());
        if (!isKept)
            text += fmt::format("__auto_type {} = ({}); ", arguments.back(), rewritten(argument));
    }
    if (node.sign.starts_with("async_"))
        text += countCopy(node, arguments[2]);
    for (const PointerUse& use : node.sign.starts_with("async_") ? std::vector<PointerUse>() : *uses) {
        const Node& pointer = node.children[use.argument];
        const Space space = spaceBehind(pointer, unit());
        if (space == Space::Private)
            continue;
        std::string first = use.first;
        for (std::size_t index = 0; index < arguments.size(); ++index)
            first = replaced(first, fmt::format("{{{}}}", index), arguments[index]);
        const std::uint64_t bytes = pointer.type->element->size * parseWhole<std::uint64_t>(use.count).value_or(1);
        text += observe(node, fmt::format("{} + {}", arguments[use.argument], first), space,
                        {bytes, use.use == updating ? 2U : 1U, node.sign.starts_with("atom") && use.argument == 0});
    }
    return fmt::format("({{ {}{}({}); }}) ", text, node.sign, join(arguments, ", "));
}

std::string CountPass::countCopy(const Node& node, const std::string& elements)
{
    const std::uint32_t region = newRegion(m_region);
    const std::uint64_t size = node.children[0].type->element->size;
    m_legend.regions[region].countsElements = true;
    m_legend.regions[region].costs.push_back({.line = lineAt(node.at), .globalBytes = size, .localBytes = size});
    return fmt::format("cldeck->n[{}] += (CLDECK_ITEM == 0) * (ulong){}; ", region, elements);
}

} // namespace cldeck::rewriter
