// The part of LogPass that logs variables, assignments and what calls write.
#include "core/base/strings.h"
#include "core/rewriter/check_prelude.h"
#include "core/rewriter/count_costs.h"
#include "core/rewriter/log_pass.h"
#include "core/watch/source_type.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace cldeck::rewriter {
namespace {

constexpr std::uint64_t loggedBytesLimit = 16384; // Of one variable.

std::string_view keywordOf(Space space)
{
    return std::array<std::string_view, 5>{"__private", "__global", "__local", "__constant", ""}.at(
        static_cast<std::size_t>(space));
}

bool isRegister(const Variable& variable)
{
    return !variable.isLoose && variable.space == Space::Private &&
           (variable.type->isNumber() || variable.type->isPointer());
}

/// The vector, or the pointer to one, of which the node picks components. Null for any other node.
const Node* vectorOf(const Node& node)
{
    if (node.kind != Node::Kind::Member && node.kind != Node::Kind::Subscript)
        return nullptr;
    const Node& base = node.kind == Node::Kind::Member ? node.children[0] : node.base();
    return (node.sign == "->" ? base.type->element : base.type)->width > 1 ? &base : nullptr;
}

/// What an assignment's left side is part of: the nearest thing that has an address, or the pointer before a "->".
const Node& wholeOf(const Node& left)
{
    const Node& bare = left.withoutParens();
    const Node* vector = vectorOf(bare);
    return vector == nullptr ? bare : bare.sign == "->" ? *vector : wholeOf(*vector);
}

/// The components of the whole vector that a left side stands for. An index that varies may be any.
std::vector<std::size_t> componentsOf(const Node& left, const Outline& outline)
{
    const Node& bare = left.withoutParens();
    const Node* vector = vectorOf(bare);
    std::vector<std::size_t> all(vector != nullptr ? 16 : bare.type->width);
    std::iota(all.begin(), all.end(), 0);
    if (vector == nullptr)
        return all;
    all = bare.sign == "->" ? all : componentsOf(*vector, outline);
    if (bare.kind == Node::Kind::Subscript && !bare.index().value)
        return all;
    const std::string_view name = outline.at(bare.at + 1);
    std::vector<std::size_t> picked;
    for (std::size_t index = 0; index < bare.type->width; ++index) {
        const std::size_t place =
            bare.kind == Node::Kind::Subscript ? static_cast<std::size_t>(bare.index().value.value_or(0))
            : name == "lo"                     ? index
            : name == "hi"                     ? index + bare.type->width
            : name == "even" || name == "odd"  ? (2 * index) + (name == "odd" ? 1 : 0)
            : name[0] == 's' || name[0] == 'S' ? sim::componentNamed(std::string{'s', name[index + 1]})
                                               : sim::componentNamed(name.substr(index, 1));
        picked.push_back(place < all.size() ? all[place] : 16);
    }
    return picked;
}

/// The comma takes the address space off the type.
std::string letValue(const std::string& name, const Type& type, const std::string& value)
{
    return type.isNumber() ? fmt::format("{} {} = ({}); ", type.spelling(), name, value)
                           : fmt::format("__auto_type {} = ((void)0, ({})); ", name, value);
}

} // namespace

LogSpace LogPass::spaceOf(Space space) const
{
    return unit().hasGenericSpace && space != Space::Constant ? LogGeneric : static_cast<LogSpace>(space);
}

std::uint32_t LogPass::typeOf(const Type* type)
{
    using Kind = TypeEntry::Kind;
    const auto [known, isNew] = m_types.try_emplace(type, static_cast<std::uint32_t>(m_legend.types.size()));
    if (!isNew)
        return known->second;
    TypeEntry entry{Kind::Opaque, type->name, type->size,
                    type->kind == Type::Kind::Bool ? Scalar::UChar : type->scalar};
    m_legend.types.push_back(entry);
    const auto atomic = type->name.starts_with("atomic_") ? builtinLayout(type->name.substr(7)) : std::nullopt;
    if (type->isPointer() || type->isArray()) {
        entry.kind = type->isPointer() ? Kind::Pointer : Kind::Array;
        entry.element = typeOf(type->element);
        entry.count = type->count;
        entry.space = spaceOf(type->space);
        entry.name = m_legend.types[entry.element].name;
        if (type->isArray())
            entry.name.insert(std::min(entry.name.find('['), entry.name.size()), fmt::format("[{}]", type->count));
        else
            entry.name =
                std::array{"", "global ", "local ", "constant ", ""}.at(static_cast<std::size_t>(type->space)) +
                entry.name + "*";
    } else if (type->width > 1) {
        entry.kind = Kind::Vector;
        entry.count = type->width;
        entry.element = static_cast<std::uint32_t>(m_legend.types.size());
        m_legend.types.push_back(
            {Kind::Scalar, std::string(scalarName(type->scalar)), scalarSize(type->scalar), type->scalar});
    } else if (type->isNumber() || atomic) {
        entry.kind = Kind::Scalar;
        entry.scalar = atomic ? atomic->components.front().scalar : entry.scalar;
    } else if (type->kind == Type::Kind::Record) {
        entry.kind = Kind::Struct;
        for (const Type::Field& field : type->fields)
            entry.fields.push_back({field.name, typeOf(field.type), field.offset});
    }
    m_legend.types[known->second] = std::move(entry);
    return known->second;
}

LogSite LogPass::siteAt(LogSite::Kind kind, TokenIndex at, Range named) const
{
    LogSite site{kind, lineOf(outline().token(at).at)};
    for (TokenIndex index = named.begin; index < named.end && site.name.size() < 60; ++index) {
        const bool needsSpace =
            index > named.begin && outline().token(index).isWord() && outline().token(index - 1).isWord();
        site.name.append(needsSpace ? " " : "").append(outline().at(index));
    }
    return site;
}

std::string LogPass::record(LogSite site, const std::string& bytes, const std::string& fill)
{
    m_legend.sites.push_back(std::move(site));
    return m_probe ? "{}"
                   : fmt::format("if (cldeck_add(cldeck, {}, {})) {{ {} }}\n", m_legend.sites.size() - 1, bytes, fill);
}

std::string LogPass::put(const Type& type, const std::string& value, unsigned word) const
{
    if (type.isPointer())
        return fmt::format("cldeck->to[{}] = {};", word, addressOf(unit(), value, type.space));
    const std::string to = fmt::format("(__global {}*)(cldeck->to + {})",
                                       type.kind == Type::Kind::Bool ? "uchar" : scalarName(type.scalar), word);
    return type.width > 1 ? fmt::format("vstore{}({}, 0, {});", type.width, value, to)
                          : fmt::format("*{} = {};", to, value);
}

std::string LogPass::storedBytes(LogSite site, Space space, const std::string& to, const std::string& from,
                                 Space fromSpace, const std::string& bytes)
{
    site.kind = LogSite::Kind::Store;
    site.space = spaceOf(space);
    return record(std::move(site), "8 + " + bytes,
                  fmt::format("cldeck->to[0] = {}; for (ulong _byte = 0; _byte < {}; ++_byte) "
                              "((__global uchar*)(cldeck->to + 1))[_byte] = (({} volatile uchar*)({}))[_byte];",
                              addressOf(unit(), to, space), bytes, keywordOf(fromSpace), from));
}

std::string LogPass::stored(LogSite site, const Type& type, Space space, const std::string& pointer,
                            const std::string& value)
{
    site.type = typeOf(&type);
    if (!type.isNumber() && !type.isPointer())
        return storedBytes(std::move(site), space, pointer, pointer, space,
                           std::to_string(type.size <= loggedBytesLimit ? type.size : 0));
    site.kind = LogSite::Kind::Store;
    site.space = spaceOf(space);
    return record(std::move(site), std::to_string(8 + type.size),
                  fmt::format("cldeck->to[0] = {}; {}", addressOf(unit(), pointer, space),
                              put(type, value.empty() ? "*" + pointer : value, 1)));
}

std::string LogPass::valueOf(const Variable& variable, LogSite site)
{
    const auto known = m_variables.find(&variable);
    if (known == m_variables.end() || m_legend.types[typeOf(variable.type)].kind == TypeEntry::Kind::Opaque)
        return {};
    if (!isRegister(variable))
        return stored(std::move(site), *variable.type, variable.space, "&" + variable.name);
    site.kind = LogSite::Kind::Value;
    site.variable = known->second;
    site.type = typeOf(variable.type);
    return record(std::move(site), std::to_string(variable.type->size), put(*variable.type, variable.name, 0));
}

std::string LogPass::declare(const Variable& variable, LogVariable::Home home)
{
    if (variable.name.empty())
        return {};
    const std::uint32_t type = typeOf(variable.type);
    const bool hasAddress = !isRegister(variable) && m_legend.types[type].kind != TypeEntry::Kind::Opaque;
    m_legend.variables.push_back(
        {variable.name, type, hasAddress ? spaceOf(variable.space) : LogRegister, home, m_lastInScope});
    m_variables[&variable] = m_lastInScope = static_cast<std::uint32_t>(m_legend.variables.size() - 1);
    LogSite site = siteAt(LogSite::Kind::Declare, variable.declared);
    site.name = variable.name;
    site.variable = m_lastInScope;
    std::string text;
    if (hasAddress)
        text = record(site, "8", "cldeck->to[0] = " + addressOf(unit(), "&" + variable.name, variable.space) + ";");
    else if (!variable.isInitialized)
        text = record(site);
    return variable.isInitialized ? text + valueOf(variable, site) : text;
}

std::string LogPass::followed(const Node& node, const std::string& text,
                              const std::function<std::string(const std::string&)>& after)
{
    if (node.type->kind == Type::Kind::Void)
        return fmt::format("({{ {}; {} (void)0; }}) ", text, after({}));
    const std::string name = newName();
    return fmt::format("({{ {}{}{}; }}) ", letValue(name, *node.type, text), after(name), name);
}

std::string LogPass::observed(const Node& node, Range named)
{
    if (!node.type->isNumber())
        return rewritten(node);
    LogSite site = siteAt(LogSite::Kind::Result, named.begin, named);
    site.type = typeOf(node.type);
    return followed(node, rewritten(node), [&](const std::string& value) {
        return record(site, std::to_string(node.type->size), put(*node.type, value, 0));
    });
}

std::string LogPass::assignment(const Node& node)
{
    const Node& left = node.children[0];
    const Node& whole = wholeOf(left);
    const bool isPart = &whole != &left.withoutParens();
    const bool isArrow = isPart && whole.type->isPointer();
    const Type& type = isArrow ? *whole.type->element : *whole.type;
    if (m_legend.types[typeOf(&type)].kind == TypeEntry::Kind::Opaque)
        return spliced(node);
    LogSite site = siteAt(LogSite::Kind::Store, node.at, left.range);
    site.components = isPart ? 0 : ~0U;
    for (const std::size_t component : componentsOf(left, outline()))
        site.components |= 1U << component;
    if (whole.kind == Node::Kind::Variable && m_variables.contains(&unit().variables[whole.variable]) && !isArrow)
        return followed(node, spliced(node),
                        [&](const std::string&) { return valueOf(unit().variables[whole.variable], site); });

    // Like clang, this evaluates the right side of "=" first, where that could matter.
    const bool isRightFirst = node.sign == "=" && node.children[1].hasEffects;
    const std::string right = newName();
    const std::string pointer = newName();
    std::string text = isRightFirst ? letValue(right, *left.type, rewritten(node.children[1])) : "";
    text += fmt::format("__auto_type {} = {}({}); ", pointer, isArrow ? "" : "&", rewritten(whole));
    // A pointer to a packed struct's member promises too much alignment, so the original text stays where it can.
    const Rewrite part = [&](const Node& one) {
        if (&one == &whole)
            return !whole.hasEffects ? copied(one.range) : isArrow ? pointer : "(*" + pointer + ")";
        const bool isOnTheWay = one.range.holds(whole.range.begin);
        return isOnTheWay ? spliced(one, part) : isRightFirst && &one == &node.children[1] ? right : rewritten(one);
    };
    const bool givesOldValue = node.isIncrement() && node.at > node.range.begin;
    const std::string done = followed(node, spliced(node, part), [&](const std::string& value) {
        return stored(site, type, isArrow ? whole.type->space : spaceOfPlace(whole, unit()), pointer,
                      isPart || givesOldValue ? "" : value);
    });
    return fmt::format("({{ {}{}; }}) ", text, done);
}

std::string LogPass::writingCall(const Node& node, const PointerUse& use)
{
    std::string text;
    std::vector<std::string> names(std::max<std::size_t>(node.children.size(), 4));
    std::size_t next = 0;
    const std::string call = spliced(node, [&](const Node& argument) {
        std::string& name = names[next++] = argument.isConstant ? "(" + copied(argument.range) + ")" : newName();
        text += argument.isConstant ? "" : letValue(name, *argument.type, rewritten(argument));
        return name;
    });
    const auto filled = [&names](const std::string& form) {
        return fmt::format(fmt::runtime(form), names[0], names[1], names[2], names[3]);
    };
    const Type& pointer = *node.children[use.argument].type;
    const std::string& to = names[use.argument];
    LogSite site = siteAt(LogSite::Kind::Store, node.at, {node.at, node.at + 1});
    site.type = typeOf(pointer.element);
    const std::string size = std::to_string(pointer.element->size);
    std::string after;
    if (node.sign.starts_with("async_")) {
        // The copy arrives later, so one work-item logs its source.
        const std::string stride = contains(node.sign, "strided") ? names[3] : "1";
        const bool gathers = pointer.space == Space::Local;
        after = fmt::format("if (cldeck->on && cldeck->first) for (size_t _n = 0; _n < {}; ++_n) {}", names[2],
                            storedBytes(site, pointer.space, fmt::format("{} + _n * {}", to, gathers ? "1" : stride),
                                        fmt::format("{} + _n * {}", names[1], gathers ? stride : "1"),
                                        node.children[1].type->space, size));
    } else if (node.sign.starts_with("atom") && use.argument == 0) {
        for (std::size_t index = 1; index < std::min<std::size_t>(node.children.size(), 3); ++index) {
            const Type& type = *node.children[index].type;
            LogSite operand = siteAt(LogSite::Kind::Result, node.at, {node.at, node.at + 1});
            operand.type = typeOf(&type);
            // The others are a memory order and a scope.
            if (type.isNumber() && (index == 1 || contains(node.sign, "cmpxchg") || contains(node.sign, "compare")) &&
                !contains(node.sign, "load"))
                text += record(operand, std::to_string(type.size), put(type, names[index], 0));
        }
        site.kind = LogSite::Kind::Atomic;
        site.space = spaceOf(pointer.space);
        after = record(
            site, "16 + " + size,
            fmt::format("cldeck->to[0] = {}; mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); "
                        "cldeck->to[1] = atomic_inc(cldeck->all + {}); "
                        "mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); cldeck->to[2] = *({} volatile {}*){};",
                        addressOf(unit(), to, pointer.space), +LogAtomics, keywordOf(pointer.space),
                        pointer.element->size == 8 ? "ulong" : "uint", to));
    } else {
        const std::string first = fmt::format("{} + {}", to, filled(use.first));
        after = storedBytes(site, pointer.space, first, first, pointer.space,
                            fmt::format("({}) * {}", filled(use.count), size));
    }
    return fmt::format("({{ {}{}; }}) ", text, followed(node, call, [&after](const std::string&) { return after; }));
}

std::string LogPass::call(const Node& node)
{
    if (calleeOf(node) != nullptr) {
        std::string text = fmt::format("{}{}(", instrumentedPrefix, node.sign);
        for (const Node& argument : node.children)
            text.append(rewritten(argument)).append(", ");
        // A kernel cannot take a private pointer, so it goes on from the count in the log.
        const bool reopens = isKernel(node.sign);
        return followed(node, text + (reopens ? "cldeck->all)" : "cldeck)"), [&](const std::string&) {
            return (reopens ? "cldeck_open(cldeck, cldeck->all); " : "") +
                   record(siteAt(LogSite::Kind::Leave, node.at));
        });
    }
    if (node.isBuiltin && (node.sign.ends_with("barrier") || node.sign == "wait_group_events"))
        return fmt::format("({{ {}{}; CLDECK_AFTER_BARRIER; }}) ",
                           node.sign.starts_with("sub_") ? "" : record(siteAt(LogSite::Kind::Barrier, node.at)),
                           spliced(node));
    if (node.isBuiltin && node.sign.starts_with("write_image") && !node.children.empty())
        return splicedWith(node, node.children.back(), observed(node.children.back(), {node.at, node.at + 1}));
    const auto known = pointerUsesOf(node);
    if (!known && std::ranges::any_of(node.children, [](const Node& argument) { return argument.type->isPointer(); }))
        addGap(node, CheckGap::Kind::Call, node.sign);
    const std::vector<PointerUse> uses = known.value_or(std::vector<PointerUse>());
    if (uses.empty() || uses.front().use == reading || !node.children[uses.front().argument].type->isPointer())
        return spliced(node);
    std::string text = writingCall(node, uses.front());
    // A compare-exchange also writes its expected value.
    const Node* expected = uses.size() > 1 && uses.back().use == updating ? &node.children[1] : nullptr;
    if (expected == nullptr || expected->hasEffects || !expected->type->isPointer())
        return text;
    return followed(node, text, [&](const std::string&) {
        return stored(siteAt(LogSite::Kind::Store, node.at, expected->range), *expected->type->element,
                      expected->type->space, "(" + copied(expected->range) + ")");
    });
}

} // namespace cldeck::rewriter
