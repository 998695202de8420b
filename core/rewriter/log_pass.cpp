#include "core/rewriter/log_pass.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace cldeck::rewriter {
namespace {

constexpr std::string_view logPrelude = R"(
#define cldeck_add CLDECK_NAME(cldeck_add)
// With these branches inlined, PoCL takes a loop before a barrier for one that all work-items run alike.
#ifdef POCL_DEVICE_ADDRESS_BITS
#define CLDECK_ADDING CLDECK_APART
#else
#define CLDECK_ADDING CLDECK_INLINE
#endif
#define cldeck_open CLDECK_NAME(cldeck_open)
typedef struct {{ __global uint* all; __global ulong* words; __global ulong* to; ulong used, room; int on, first; }} cldeck_log;
CLDECK_ADDING int cldeck_add(cldeck_log* _log, uint _site, ulong _bytes) {{
    if (!_log->on) return 0;
    const ulong _at = _log->used;
    _log->words[0] = _log->used = _at + 1 + (_bytes + 7) / 8;
    if (_log->used > _log->room) return 0;
    _log->words[_at] = _site | _bytes << 32;
    _log->to = _log->words + _at + 1;
    return 1;
}}
CLDECK_INLINE void cldeck_open(cldeck_log* _log, __global uint* _all) {{
    const ulong _group = get_group_id(0) + get_num_groups(0) * (get_group_id(1) + (ulong)get_num_groups(1) * get_group_id(2)) -
        (_all[{first}] | (ulong)_all[{first} + 1] << 32);
    const ulong _item = get_local_id(0) + _all[{local}] * (get_local_id(1) + _all[{local} + 1] * get_local_id(2));
    _log->on = _group < _all[{groups}];
    _log->first = _item == 0;
    _log->room = _all[{room}];
    _log->all = _all;
    _log->to = _log->words = (__global ulong*)(_all + {header}) +
        (_log->on ? _group * _all[{local}] * _all[{local} + 1] * _all[{local} + 2] + _item : 0) * _log->room;
    _log->used = _log->on && _log->words[0] != 0 ? _log->words[0] : 1;
}}
)";

bool hasNamedLabel(const Node& node, const Outline& outline)
{
    const std::string_view word = outline.at(node.range.begin);
    return (node.is(Node::Kind::Statement, ":") && word != "case" && word != "default") ||
           std::ranges::any_of(node.children, [&](const Node& child) { return hasNamedLabel(child, outline); });
}

/// Whether the statement has a case label of a switch outside it.
bool hasOpenCase(const Node& node)
{
    return node.is(Node::Kind::Statement, ":") ||
           (!node.is(Node::Kind::Statement, "switch") && std::ranges::any_of(node.children, hasOpenCase));
}

} // namespace

Instrumented LogPass::instrument(std::string_view kernel)
{
    m_kernel = kernel;
    if (!isKernel(kernel))
        return {};
    m_result.units = rewrite();
    if (m_probe && m_probed.empty())
        return {};
    m_result.legend = encodeLegend(m_legend);
    return std::move(m_result);
}

std::string LogPass::prelude()
{
    return fmt::format(fmt::runtime(logPrelude), fmt::arg("first", +LogFirstGroup), fmt::arg("groups", +LogGroups),
                       fmt::arg("room", +LogRoom), fmt::arg("local", +LogLocalSize),
                       fmt::arg("header", +LogHeaderWords)) +
           (m_probe ? probePrelude(m_probe->visit) : "");
}

std::string LogPass::hiddenParameters(const Function& function)
{
    return isKernel(function.piece->function) ? "__global uint* cldeck_given" : "cldeck_log* cldeck";
}

void LogPass::addGap(const Node& node, CheckGap::Kind kind, std::string_view name)
{
    CheckGap gap{kind, lineOf(outline().token(node.range.begin).at), std::string(name)};
    if (!holds(m_result.gaps, gap))
        m_result.gaps.push_back(std::move(gap));
}

std::string LogPass::step(TokenIndex at, TokenIndex order)
{
    LogSite site = siteAt(LogSite::Kind::Statement, at);
    site.order = order;
    site.variable = m_lastInScope;
    m_legend.sites.push_back(std::move(site));
    return m_probe ? "(void)0" : fmt::format("(void)cldeck_add(cldeck, {}, 0)", m_legend.sites.size() - 1);
}

/// Logs what a watch may need besides the kernel's own variables.
std::string LogPass::kernelPrologue(const Function& kernel)
{
    std::set<std::string_view> words;
    for (const Function& function : unit().functions) {
        for (TokenIndex index = function.piece->range.begin; index < function.piece->range.end; ++index)
            words.insert(outline().at(index));
    }
    std::string text = "if (cldeck->first) {\n";
    for (const Variable& variable : unit().variables) {
        const auto isOwner = [&variable](const Function& one) { return one.piece->range.holds(variable.declared); };
        if (variable.declared < kernel.piece->body && words.contains(variable.name) &&
            variable.space != Space::Private && std::ranges::none_of(unit().functions, isOwner) &&
            std::ranges::none_of(
                kernel.parameters, [&](auto one) { return unit().variables[one].name == variable.name; }))
            text += declare(variable, LogVariable::Home::Program);
    }
    m_lastInScope = 0;
    text += "}\n";
    if (std::ranges::any_of(
            words, [](std::string_view word) { return contains(word, "sub_group_") && !contains(word, "reqd_"); })) {
        static const Type number{.kind = Type::Kind::Integer, .scalar = Scalar::UInt, .size = 4, .name = "uint"};
        for (const char* id : {"get_sub_group_id()", "get_sub_group_local_id()", "get_sub_group_size()"})
            text += declare(m_ids.emplace_back(Variable{id, &number, Space::Private, kernel.piece->body, false, true}),
                            LogVariable::Home::WorkItem);
    }
    return text;
}

std::string LogPass::body(const Function& function)
{
    m_function = &function;
    m_lastInScope = 0;
    const bool ofKernel = function.piece->function == m_kernel;
    const auto logging = [&] {
        std::string text = record(
            siteAt(LogSite::Kind::Enter, function.piece->name, {function.piece->name, function.piece->name + 1}));
        text += ofKernel ? kernelPrologue(function) : "";
        for (std::uint32_t number = 0; const std::uint32_t parameter : function.parameters) {
            const Variable& variable = unit().variables[parameter];
            text += declare(variable, LogVariable::Home::WorkItem);
            LogSite site = siteAt(LogSite::Kind::Argument, variable.declared);
            site.order = number++;
            site.variable = m_lastInScope;
            site.space = variable.type->space == Space::Local ? LogLocal : LogGlobal;
            if (ofKernel && variable.type->isPointer() && !variable.name.empty())
                text += "if (cldeck->first) " + record(site, "8", put(*variable.type, variable.name, 0));
        }
        for (const Node& child : function.body.children) {
            text += &child != function.body.children.data() ? outline().directivesBefore(child.range.begin) : "";
            text += statement(child);
        }
        const TokenIndex close = function.body.range.end - 1;
        return text + step(close, close) + ";\n";
    };
    if (!isKernel(function.piece->function))
        return logging();
    return "cldeck_log cldeck_own;\ncldeck_log* cldeck = &cldeck_own;\ncldeck_open(cldeck, cldeck_given);\n" +
           eitherWay(function.body, "", logging);
}

std::string LogPass::eitherWay(const Node& node, const std::string& attribute,
                               const std::function<std::string()>& logging)
{
    const auto own = std::span(unit().variables)
                         .subspan(m_function->variables.begin, m_function->variables.end - m_function->variables.begin);
    const bool sharesVariables = std::ranges::any_of(own, [&node](const Variable& variable) {
        return variable.space != Space::Private && node.range.holds(variable.declared);
    });
    if (m_hasCopy || m_probe || sharesVariables || hasOpenCase(node) || hasNamedLabel(node, outline()) ||
        synchronizes(node.range))
        return logging();
    m_hasCopy = true;
    const std::string text = logging();
    m_hasCopy = false;
    return fmt::format("if (cldeck->on) {{\n{}}} else {{\n{}{}}}\n", text, attribute, copied(node.range));
}

std::string LogPass::loop(const Node& node, const std::string& attribute)
{
    // A test or a step that ends an iteration comes after all of the body.
    const auto stepped = [&](const Node& part, TokenIndex order, const char* otherwise) {
        const bool isEmpty = part.kind == Node::Kind::Empty;
        const std::string before = step(isEmpty ? node.range.begin : part.range.begin, order);
        return fmt::format("{}, ({})", before, isEmpty ? otherwise : rewritten(part));
    };
    return eitherWay(node, attribute, [&] {
        if (node.kind != Node::Kind::For) {
            const Node& test = node.children[node.sign == "do" ? 1 : 0];
            return attribute + splicedWith(node, test, stepped(test, node.range.end - 1, "1"));
        }
        const std::uint32_t outside = m_lastInScope;
        const Node& inner = node.children[3];
        const std::string start = simpleStatement({Node::Kind::Statement,
                                                   {node.range.begin + 2, node.children[0].range.end + 1},
                                                   nullptr,
                                                   {node.children[0]}});
        const std::string test = stepped(node.children[1], node.range.end - 1, "1");
        const std::string next = stepped(node.children[2], node.range.end - 1, "0");
        const std::string rest = rewritten(inner);
        m_lastInScope = outside;
        return fmt::format("{{ {}{}{}; {}; {})\n{}{}}}\n", start, attribute,
                           copied({node.range.begin, node.range.begin + 2}), test, next,
                           outline().directivesBefore(inner.range.begin), rest);
    });
}

/// An expression or a declaration, with its semicolon.
std::string LogPass::simpleStatement(const Node& node)
{
    const Node& inner = node.children[0];
    const bool runs = inner.kind == Node::Kind::Declaration ? !inner.children.empty() : inner.kind != Node::Kind::Empty;
    std::string text = runs ? step(node.range.begin, node.range.begin) + "; " : "";
    text += spliced(node);
    for (std::uint32_t index = m_function->variables.begin; index < m_function->variables.end; ++index) {
        const Variable& variable = unit().variables[index];
        if (inner.kind == Node::Kind::Declaration && inner.range.holds(variable.declared) &&
            !m_variables.contains(&variable))
            text += declare(variable, variable.space == Space::Private ? LogVariable::Home::WorkItem
                                      : variable.space == Space::Local ? LogVariable::Home::WorkGroup
                                                                       : LogVariable::Home::Function);
    }
    // What could not be read may have changed any variable that it names.
    for (std::uint32_t number = m_lastInScope; inner.kind == Node::Kind::Opaque && number != 0;
         number = m_legend.variables[number].before) {
        const auto known = std::ranges::find(m_variables, number, &decltype(m_variables)::value_type::second);
        for (TokenIndex index = inner.range.begin; known != m_variables.end() && index < inner.range.end; ++index) {
            if (outline().at(index) == known->first->name && known->first->space == Space::Private)
                text += valueOf(*known->first, siteAt(LogSite::Kind::Value, index, {index, index + 1}));
        }
    }
    return text;
}

std::string LogPass::statement(const Node& node)
{
    const std::string probe = probeBefore(node);
    return probe + loggedStatement(node);
}

std::string LogPass::loggedStatement(const Node& node)
{
    const auto eachStatement = [this](const Node& child) { return statement(child); };
    if (node.kind == Node::Kind::Block) {
        const std::uint32_t outside = m_lastInScope;
        std::string text = spliced(node, eachStatement);
        m_lastInScope = outside;
        return text;
    }
    if (node.sign == ":")
        return spliced(node, [this](const Node& child) { return "; " + statement(child); });
    if (node.kind == Node::Kind::For || startsLoop(node.sign))
        return loop(node, "");
    const Node* inner = node.children.empty() ? nullptr : node.children.data();
    if (node.sign == "__attribute__" && inner != nullptr && startsLoop(outline().at(inner->range.begin))) {
        const std::string probe = probeBefore(*inner);
        return probe + loop(*inner, copied({node.range.begin, inner->range.begin}));
    }
    if (node.kind == Node::Kind::Statement && inner != nullptr && node.children.size() == 1)
        return simpleStatement(node);
    const std::string before = step(node.range.begin, node.range.begin) + "; ";
    if (node.kind == Node::Kind::Return && inner != nullptr && inner->type != nullptr)
        return before + splicedWith(node, *inner, observed(*inner, {node.range.begin, node.range.begin + 1}));
    return before + spliced(node);
}

std::string LogPass::rewritten(const Node& node)
{
    if (node.kind >= Node::Kind::Statement)
        return node.kind == Node::Kind::Block ? statement(node) : "{ " + statement(node) + "}\n";
    if (node.kind == Node::Kind::Opaque)
        addGap(node, CheckGap::Kind::Statement);
    if (node.kind == Node::Kind::Initializer)
        return rewritten(node.children[0]);
    if (node.isConstant || node.kind == Node::Kind::Opaque)
        return copied(node.range);
    if (!m_probe && (node.kind == Node::Kind::Assign || node.isIncrement()))
        return assignment(node);
    return node.kind == Node::Kind::Call ? call(node) : spliced(node);
}

} // namespace cldeck::rewriter
