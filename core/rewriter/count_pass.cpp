#include "core/rewriter/count_pass.h"

#include "core/base/lookup.h"
#include "core/rewriter/count_costs.h"
#include "core/rewriter/count_prelude.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

/// Whether what follows the statement can run more or less often than what comes before it.
bool canJump(const Node& node, bool inLoop = false, bool inSwitch = false)
{
    const std::string_view word = node.kind == Node::Kind::Statement ? node.sign : "";
    if (node.kind == Node::Kind::Return || word == "goto" || (word == "continue" && !inLoop) ||
        (word == "break" && !inLoop && !inSwitch) || (word == ":" && !inSwitch))
        return true;
    return std::ranges::any_of(node.children, [&](const Node& child) {
        return canJump(child, inLoop || node.kind == Node::Kind::For || startsLoop(word), inSwitch || word == "switch");
    });
}

bool mayChange(const Node& node, std::uint32_t variable)
{
    const bool changes = node.kind == Node::Kind::Assign || node.isIncrement() || node.is(Node::Kind::Unary, "&");
    const Node* target = changes ? &node.children[0].bare() : nullptr;
    return node.kind == Node::Kind::Opaque ||
           (target != nullptr && target->kind == Node::Kind::Variable && target->variable == variable) ||
           std::ranges::any_of(node.children, [variable](const Node& child) { return mayChange(child, variable); });
}

/// Whether the loop counts from a constant to a constant. It cannot diverge, and is often unrolled.
bool hasFixedCount(const Node& loop)
{
    const std::vector<Node>& parts = loop.children;
    if (loop.kind != Node::Kind::For || parts[0].kind != Node::Kind::Declaration || parts[0].children.size() != 1 ||
        parts[1].kind != Node::Kind::Binary)
        return false;
    const Node& start = parts[0].children[0];
    const Node& counter = parts[1].children[0].bare();
    return start.children[0].isConstant && counter.kind == Node::Kind::Variable && counter.variable == start.variable &&
           parts[1].children[1].isConstant && !mayChange(parts[3], start.variable) &&
           (parts[2].isIncrement() || (parts[2].kind == Node::Kind::Assign && parts[2].children[1].isConstant));
}

} // namespace

Instrumented CountPass::instrument(std::string_view kernel)
{
    m_kernel = kernel;
    std::vector<SourceUnit> units = rewrite();
    if (m_legend.kernel.line == 0)
        return {};
    return {.units = std::move(units), .gaps = std::move(m_gaps), .legend = counting::encode(m_legend)};
}

std::string CountPass::prelude()
{
    return countPrelude(m_legend);
}

std::string CountPass::hiddenParameters(const Function& function)
{
    return isKernel(function.piece->function) ? "__global volatile uint* cldeck_out"
                                              : "__private cldeck_counters* cldeck";
}

std::uint32_t CountPass::newRegion(std::optional<std::uint32_t> within)
{
    m_legend.regions.push_back({within});
    return static_cast<std::uint32_t>(m_legend.regions.size() - 1);
}

std::uint32_t CountPass::firstRegionOf(const Piece& function)
{
    const auto [known, isNew] = m_firstRegions.try_emplace(&function);
    if (isNew)
        known->second = newRegion({});
    return known->second;
}

std::string CountPass::enter(std::uint32_t region)
{
    m_region = region;
    return fmt::format("++cldeck->n[{}]", region);
}

counting::Cost& CountPass::costAt(const Node& node)
{
    std::vector<counting::Cost>& costs = m_legend.regions[m_region].costs;
    const SourceLine line = lineAt(node.at);
    const auto known = std::ranges::find(costs, line, &counting::Cost::line);
    return known != costs.end() ? *known : costs.emplace_back(counting::Cost{line});
}

void CountPass::addGap(const Node& node, CheckGap::Kind kind, std::string_view name)
{
    constexpr std::size_t gapLimit = 8;
    CheckGap gap{kind, lineAt(node.range.begin), std::string(name)};
    if (m_gaps.size() < gapLimit && !holds(m_gaps, gap))
        m_gaps.push_back(std::move(gap));
}

std::string CountPass::body(const Function& function)
{
    m_isInKernel = isKernel(function.piece->function);
    if (function.piece->function == m_kernel)
        m_legend.kernel = lineAt(function.piece->name);
    std::string text = m_isInKernel
                           ? "cldeck_counters cldeck_own = {0};\n__private cldeck_counters* cldeck = &cldeck_own;\n"
                             "cldeck_start(cldeck, cldeck_out);\n"
                           : "";
    const std::uint32_t first = firstRegionOf(*function.piece);
    text.append(enter(first)).append(";\n");
    for (const Node& statement : function.body.children) {
        text += &statement == function.body.children.data() ? "" : outline().directivesBefore(statement.range.begin);
        text += inSequence(statement, function.body, first);
    }
    return m_isInKernel ? text + "CLDECK_END\n" : text;
}

std::string CountPass::inSequence(const Node& statement, const Node& block, std::uint32_t first)
{
    std::string text = rewritten(statement);
    if (&statement == &block.children.back() || !canJump(statement))
        return text;
    return text.append(enter(newRegion(first))).append(";\n");
}

std::string CountPass::inRegion(std::uint32_t region, const Node& node)
{
    if (node.kind == Node::Kind::Empty)
        return {};
    const std::uint32_t outer = m_region;
    const std::string count = enter(region);
    const std::string text = rewritten(node);
    m_region = outer;
    return node.kind >= Node::Kind::Statement ? fmt::format("{{ {};\n{}}}\n", count, text)
                                              : fmt::format("({}, {}) ", count, text);
}

std::string CountPass::condition(const Node& node, counting::Branch branch)
{
    std::string text = branch.isLoop ? inRegion(branch.region, node) : rewritten(node);
    if (node.isConstant)
        return text;
    branch.line = lineAt(node.range.begin);
    m_legend.branches.push_back(std::move(branch));
    return fmt::format("cldeck_branch(cldeck, {}, ({}) != 0) ", m_legend.branches.size() - 1, text);
}

std::string CountPass::ifStatement(const Node& node)
{
    counting::Branch branch{{}, m_region, newRegion(m_region)};
    if (node.children.size() > 2)
        branch.whenFalse = newRegion(m_region);
    return spliced(node, [&](const Node& child) {
        if (&child == node.children.data())
            return condition(child, branch);
        return inRegion(&child == &node.children[1] ? branch.whenTrue : branch.whenFalse.value_or(0), child);
    });
}

std::string CountPass::loop(const Node& node, const Node& test, const Node& repeated)
{
    // The body, the test and the step are all within the loop's first region.
    const std::uint32_t inside = newRegion(m_region);
    return spliced(node, [&](const Node& child) {
        if (&child == &repeated)
            return inRegion(inside, child);
        if (&child == &test && hasFixedCount(node))
            return inRegion(newRegion(inside), child);
        if (&child == &test)
            return child.isConstant ? copied(child.range) : condition(child, {{}, newRegion(inside), inside, {}, true});
        if (&child == node.children.data())
            return rewritten(child);
        if (canJump(repeated))
            return inRegion(newRegion(inside), child);
        const std::uint32_t outer = std::exchange(m_region, inside);
        std::string step = rewritten(child);
        m_region = outer;
        return step;
    });
}

std::string CountPass::rewritten(const Node& node)
{
    const std::string_view word = node.kind == Node::Kind::Statement ? node.sign : "";
    const std::vector<Node>& parts = node.children;
    if (node.kind == Node::Kind::Opaque) {
        addGap(node, CheckGap::Kind::Statement);
        return copied(node.range);
    }
    if (node.kind == Node::Kind::Block) {
        const std::uint32_t first = m_region;
        std::string text = spliced(node, [&](const Node& child) { return inSequence(child, node, first); });
        m_region = first;
        return text;
    }
    if (node.kind == Node::Kind::For)
        return loop(node, parts[1], parts[3]);
    if (startsLoop(word) && parts.size() == 2)
        return word == "do" ? loop(node, parts[1], parts[0]) : loop(node, parts[0], parts[1]);
    if (word == "if")
        return ifStatement(node);
    if (word == "switch" && !parts[0].isConstant)
        m_legend.switches.push_back({lineAt(node.at), m_region});
    if (word == ":")
        return spliced(node, [this](const Node& child) { return inRegion(newRegion(m_region), child); });
    if (node.kind == Node::Kind::Return && m_isInKernel)
        return fmt::format("{{ {}; CLDECK_END return; }}\n", rewritten(parts[0]));
    return node.type != nullptr ? expression(node) : spliced(node);
}

std::string CountPass::expression(const Node& node)
{
    if (node.isConstant)
        return copied(node.range);
    addArithmetic(node, outline(), costAt(node));
    if (node.isAccess() || node.kind == Node::Kind::Variable)
        return accessed(node, true, false);
    if (node.kind == Node::Kind::Call)
        return call(node);
    const bool stores = node.kind == Node::Kind::Assign || node.isIncrement();
    const bool chooses = (node.kind == Node::Kind::Conditional || node.is(Node::Kind::Binary, "&&") ||
                          node.is(Node::Kind::Binary, "||")) &&
                         node.children[0].type->width == 1 &&
                         (node.kind == Node::Kind::Conditional || node.type->width == 1);
    return spliced(node, [&](const Node& child) {
        if (&child != node.children.data()) {
            const Node& bare = child.bare();
            const bool isFree =
                child.isConstant || (bare.kind == Node::Kind::Variable && spaceOfPlace(bare, unit()) == Space::Private);
            return chooses && !isFree ? inRegion(newRegion(m_region), child) : rewritten(child);
        }
        if (node.is(Node::Kind::Unary, "&"))
            return place(child);
        return stores ? accessed(child, node.sign != "=", true) : rewritten(child);
    });
}

} // namespace cldeck::rewriter
