#include "core/rewriter/check_pass.h"

#include "core/base/lookup.h"
#include "core/model/check_log.h"
#include "core/rewriter/loop_proof.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

CheckedObject::Kind parameterKindOf(const Type& type)
{
    using enum CheckedObject::Kind;
    if (type.isPointer())
        return type.space == Space::Local ? Local : Buffer;
    return type.kind == Type::Kind::Image ? Image : type.kind == Type::Kind::Sampler ? Sampler : Plain;
}

} // namespace

std::string CheckPass::Block::let(std::string_view value, std::string_view type)
{
    std::string name = "cldeck_" + std::to_string(m_names++);
    m_text +=
        value == "{}" ? fmt::format("{} {} = {{}}; ", type, name) : fmt::format("{} {} = ({}); ", type, name, value);
    return name;
}

std::string CheckPass::Block::yield(std::string_view result) const
{
    return m_text.empty() ? fmt::format("({}) ", result) : fmt::format("({{ {}{}; }}) ", m_text, result);
}

Instrumented CheckPass::instrument(const Unit& home, const Function& kernel)
{
    for (const std::uint32_t parameter : kernel.parameters)
        tagOf(home.variables[parameter]);
    m_result.parameters = kernel.parameters.size();
    m_result.units = rewrite();
    m_result.hidesWrites = m_result.hidesWrites || m_result.findsPointers || (m_hasOpaque && m_hasEscapes);
    return std::move(m_result);
}

std::uint32_t CheckPass::tagOf(const Variable& variable)
{
    const auto [known, isNew] = m_objects.try_emplace(
        &variable, std::min<std::uint32_t>(static_cast<std::uint32_t>(m_objects.size()), checklog::noObject));
    if (isNew) {
        const Type* element =
            variable.type->isPointer() && variable.isParameter ? variable.type->element : variable.type;
        while (element->isArray())
            element = element->element;
        m_result.objects.push_back({variable.name, element->size > 0 ? element->name : "char",
                                    std::max<std::uint64_t>(element->size, 1), parameterKindOf(*variable.type)});
    }
    return known->second;
}

std::string CheckPass::site(const Node& node, CheckSite::Kind kind, AccessUse use, std::string detail)
{
    const pp::Token& token = outline().token(node.at);
    m_result.sites.push_back({kind, use, lineOf(token.at), std::string(token.macro),
                              token.macro.empty() ? SourceLine() : lineOf(token.inMacro), std::string(node.sign),
                              std::move(detail)});
    return "cldeck, " + std::to_string(m_result.sites.size() - 1);
}

void CheckPass::addGap(const Node& node, CheckGap::Kind kind, std::string_view name)
{
    constexpr std::size_t gapLimit = 32;
    CheckGap gap{kind, lineOf(outline().token(node.range.begin).at), std::string(name)};
    if (m_result.gaps.size() < gapLimit && !holds(m_result.gaps, gap))
        m_result.gaps.push_back(std::move(gap));
}

std::string CheckPass::prelude()
{
    return m_prelude.text(m_looksUp ? std::optional(m_mostArguments) : std::nullopt);
}

std::string CheckPass::hiddenParameters(const Function& function)
{
    const bool ofKernel = isKernel(function.piece->function);
    std::string text =
        ofKernel ? "__global volatile uint* cldeck_given, __global const ulong* cldeck_shared" : "CLDECK_CONTEXT";
    for (const std::uint32_t parameter : function.parameters) {
        const auto kind = parameterKindOf(*unit().variables[parameter].type);
        if (kind != CheckedObject::Kind::Plain)
            text += ofKernel ? fmt::format(", ulong2 cldeck_d{}", parameter)
                             : fmt::format(", cldeck_bounds {}", companionOf(parameter));
        if (ofKernel && kind == CheckedObject::Kind::Buffer)
            text += fmt::format(", __global volatile uchar* cldeck_s{}", parameter);
    }
    return text;
}

std::string CheckPass::kernelPrologue(const Function& function)
{
    std::string text =
        "cldeck_context cldeck_own;\nCLDECK_CONTEXT = &cldeck_own;\ncldeck_begin(cldeck, cldeck_given, cldeck_shared);\n";
    for (const std::uint32_t parameter : function.parameters) {
        const auto& [name, type] = std::tie(unit().variables[parameter].name, *unit().variables[parameter].type);
        if (!type.hasBounds())
            continue;
        text += fmt::format("cldeck_bounds {} = cldeck_argument({}, cldeck_d{}, {}, {});\n", companionOf(parameter),
                            type.isPointer() ? addressOf(unit(), name, type.space) : "0", parameter,
                            parameterKindOf(type) == CheckedObject::Kind::Buffer ? fmt::format("cldeck_s{}", parameter)
                                                                                 : "cldeck_none",
                            type.isPointer() ? keyOfSpace(unit(), type.space) : 0);
        if (type.isPointer())
            text += fmt::format("cldeck_know(cldeck, {});\n", companionOf(parameter));
    }
    m_mostArguments = std::max(m_mostArguments, function.parameters.size());
    return "__global volatile uchar* cldeck_none = (__global volatile uchar*)cldeck_given;\n" + text;
}

std::string CheckPass::body(const Function& function)
{
    m_function = &function;
    m_declarations.clear();
    m_proven.clear();
    const bool ofKernel = isKernel(function.piece->function);
    std::string text = ofKernel ? kernelPrologue(function) : "";
    for (std::uint32_t index = function.variables.begin; index < function.variables.end; ++index) {
        const Variable& variable = unit().variables[index];
        if (variable.hasCompanion() && function.body.range.holds(variable.declared))
            text += fmt::format("cldeck_bounds {} = CLDECK_ANYWHERE;\n", companionOf(index));
        // A parameter whose address is taken is in memory from the start.
        if (!ofKernel && variable.type->isPointer() && variable.isLoose && holds(function.parameters, index))
            text += fmt::format("cldeck_escape(cldeck, {}, {});\n",
                                addressOf(unit(), variable.name, variable.type->space), companionOf(index));
    }
    const std::string statements = statementsOf(function);
    return text + m_declarations + statements + (ofKernel ? "cldeck_end(cldeck);\n" : "");
}

std::string CheckPass::rewritten(const Node& node)
{
    switch (node.kind) {
    case Node::Kind::Opaque:
        return opaque(node);
    case Node::Kind::For:
        return forLoop(node);
    case Node::Kind::Return:
        return returnStatement(node);
    case Node::Kind::Initializer:
        return initializer(node);
    default:
        return node.type != nullptr ? expression(node) : spliced(node);
    }
}

std::string CheckPass::expression(const Node& node)
{
    if (node.isConstant)
        return node.text.empty() ? copied(node.range) : node.text;
    if (node.isAccess())
        return load(node);
    if (node.kind == Node::Kind::Assign || node.isIncrement())
        return node.sign == "=" ? store(node) : update(node);
    if (node.kind == Node::Kind::Call)
        return call(node).text;
    if (node.is(Node::Kind::Unary, "&"))
        return splicedWith(node, node.children[0], lvalue(node.children[0]));
    if (node.kind == Node::Kind::List || (node.kind == Node::Kind::Cast && node.type->isInteger()))
        if (std::ranges::any_of(node.children, [](const Node& child) {
                return child.type != nullptr && (child.type->isPointer() || child.type->isArray());
            }))
            return spliced(node, [this](const Node& child) { return escaping(child); });
    // With a vector for its condition, ?: computes both sides.
    const int discards = node.kind == Node::Kind::Conditional && node.children[0].type->width > 1 ? 1 : 0;
    m_discarding += discards;
    std::string text = isChecked(node) ? arithmetic(node) : spliced(node);
    m_discarding -= discards;
    return text;
}

std::string CheckPass::opaque(const Node& node)
{
    m_hasOpaque = true;
    bool mayAccess = false;
    for (TokenIndex index = node.range.begin; index < node.range.end; ++index) {
        const std::string_view word = outline().at(index);
        mayAccess = mayAccess || word == "[" || word == "^" || word == "->" || isDefined(word);
        for (std::uint32_t number = m_function->variables.begin; number < m_function->variables.end; ++number) {
            const Variable& variable = unit().variables[number];
            const bool isNamed = variable.type->hasBounds() && variable.name == word;
            mayAccess = mayAccess || isNamed;
            m_result.hidesWrites =
                m_result.hidesWrites || (isNamed && variable.type->isPointer() && mayBeGlobal(variable.type->space));
        }
    }
    // Assembly that only has registers to work on hides nothing.
    if (mayAccess || !holds(std::array<std::string_view, 3>{"asm", "__asm", "__asm__"}, outline().at(node.range.begin)))
        addGap(node, CheckGap::Kind::Statement);
    return copied(node.range);
}

std::string CheckPass::forLoop(const Node& node)
{
    const LoopProof proof = proveLoop(unit(), node);
    const auto& [start, step] = std::tie(node.children[0], node.children[2]);
    if (proof.stepIsSafe)
        m_proven.insert(step.at);
    // An attribute must stay next to its loop.
    if (proof.test.empty() || outline().at(outline().partnerOf(node.range.begin - 1) - 1) == "__attribute__")
        return spliced(node);
    const std::string first = rewritten(start);
    const std::string checked = splicedWith(node, start, "");
    const std::set<TokenIndex> before = std::exchange(m_proven, proof.proven);
    const std::string quick = splicedWith(node, start, "");
    m_proven = before;
    return fmt::format("{{ {};\nif (!CLDECK_RARELY(!{})) {{\n{}}} else {{\n{}}} }}\n", first, proof.test, quick,
                       checked);
}

std::string CheckPass::returnStatement(const Node& node)
{
    const Node& value = node.children[0];
    if (isKernel(m_function->piece->function))
        return fmt::format("{{ {}; cldeck_end(cldeck); return; }}\n", rewritten(value));
    if (!m_function->result->isPointer())
        return spliced(node);
    if (value.type == nullptr || isNull(value))
        return fmt::format("{{ cldeck->returned = {}; {}}}\n",
                           value.type == nullptr ? "CLDECK_ANYWHERE" : "CLDECK_NULL", spliced(node));
    return splicedWith(node, value, withBoundsIn("cldeck->returned", value, {}));
}

std::string CheckPass::initializer(const Node& node)
{
    const Variable& variable = variableOf(node);
    if (!variable.type->isPointer())
        return rewritten(node.children[0]);
    return variable.hasCompanion() ? withBoundsIn(companionOf(node.variable), node.children[0], variable.name)
                                   : escaping(node.children[0]);
}

} // namespace cldeck::rewriter
