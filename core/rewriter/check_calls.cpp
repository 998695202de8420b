// The part of CheckPass that passes bounds to functions, and checks the built-in ones.
#include "core/base/strings.h"
#include "core/model/check_log.h"
#include "core/rewriter/builtin_facts.h"
#include "core/rewriter/check_pass.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

bool hasPointer(const Node& call)
{
    return std::ranges::any_of(call.children, [](const Node& argument) { return argument.type->isPointer(); });
}

std::string callText(std::string_view name, const std::vector<std::string>& arguments)
{
    return fmt::format("{}({}) ", name, fmt::join(arguments, ", "));
}

std::string withArguments(std::string text, const std::vector<std::string>& arguments)
{
    for (std::size_t index = 0; index < arguments.size(); ++index)
        text = replaced(std::move(text), fmt::format("{{{}}}", index), fmt::format("({})", arguments[index]));
    return text;
}

/// Rounding to nearest makes an infinity from 65520 on.
bool mayOverflowHalf(const Node& call)
{
    return call.sign.starts_with("vstore") && contains(call.sign, "half") &&
           (!contains(call.sign, "_rt") || call.sign.ends_with("_rte"));
}

} // namespace

CheckPass::Traced CheckPass::call(const Node& node)
{
    if (calleeOf(node) != nullptr)
        return ownCall(node);
    if (node.isBuiltin && node.sign.starts_with("to_") && node.children.size() == 1 && hasPointer(node)) {
        const Traced traced = pointer(node.children[0]);
        return {splicedWith(node, node.children[0], traced.text), traced.bounds};
    }
    if (node.isBuiltin && (node.sign.ends_with("barrier") || node.sign == "wait_group_events"))
        return {fmt::format("({{ {}; CLDECK_AFTER_BARRIER; }}) ", spliced(node)), {}};
    const bool isImages =
        node.isBuiltin && (node.sign.starts_with("read_image") || node.sign.starts_with("write_image"));
    const int discards = node.sign == "select" || node.sign == "bitselect" ? 1 : 0;
    m_discarding += discards;
    std::string text = isImages ? imageCall(node) : builtinCall(node);
    m_discarding -= discards;
    return {std::move(text), {}};
}

CheckPass::Traced CheckPass::ownCall(const Node& node)
{
    const bool toKernel = isKernel(node.sign);
    Block block(*this);
    std::vector<std::string> arguments;
    std::vector<std::string> hidden = {toKernel ? "cldeck->log, cldeck->shared" : "cldeck"};
    for (const Node& argument : node.children) {
        const Type& type = *argument.type;
        Traced traced = type.isPointer()
                            ? pointer(argument)
                            : Traced{expression(argument), type.hasBounds() ? boundsOfOpaqueType(argument) : ""};
        const bool hasAddress = type.isPointer() && !isNull(argument);
        arguments.push_back(toKernel && hasAddress ? block.let(traced.text) : traced.text);
        if (type.hasBounds())
            hidden.push_back(toKernel ? fmt::format("cldeck_describe({}, {})",
                                                    hasAddress ? addressOf(unit(), arguments.back(), type.space) : "0",
                                                    traced.bounds)
                                      : traced.bounds);
        if (toKernel && type.isPointer() && type.space != Space::Local)
            hidden.push_back(traced.bounds + ".shadow");
    }
    // The bounds come last, where clang evaluates them after their pointers.
    arguments.insert(arguments.end(), hidden.begin(), hidden.end());
    const std::string text = callText(std::string(instrumentedPrefix).append(node.sign), arguments);
    if (!node.type->isPointer())
        return {block.yield(text), {}};
    const std::string value = block.let(text);
    const std::string bounds = newBounds();
    block.add(bounds + " = cldeck->returned");
    return {block.yield(value), bounds};
}

std::string CheckPass::checkPointers(const Node& node, Block& block, std::vector<std::string>& arguments,
                                     std::span<const std::string> bounds)
{
    std::vector<std::string> checks;
    for (const auto& [argument, use, first, count] : pointerUsesOf(node).value_or(std::vector<PointerUse>())) {
        if (bounds[argument].empty())
            continue;
        checks.push_back(
            fmt::format("cldeck_access({0}, {1} + ({2}) * sizeof *{3}, ({4}) * sizeof *{3}, {5}, {6})",
                        site(node, CheckSite::Kind::Access, use == reading ? AccessUse::Read : AccessUse::Write),
                        addressOf(unit(), arguments[argument], node.children[argument].type->space),
                        withArguments(first, arguments), arguments[argument], withArguments(count, arguments),
                        bounds[argument], use));
    }
    std::string allowed = checks.empty() ? "" : block.let(fmt::to_string(fmt::join(checks, " & ")), "int");
    if (allowed.empty() || !node.sign.starts_with("async_"))
        return allowed;
    // All work-items must make the call, and it gives an event.
    arguments[2] = fmt::format("{} ? (size_t)({}) : 0", allowed, arguments[2]);
    return {};
}

void CheckPass::checkOperands(const Node& node, Block& block, std::vector<std::string>& arguments)
{
    if (const auto domain = domainOf(node))
        block.add(fmt::format("{}({}, {}, {})",
                              m_prelude.domain(node.sign, *node.children[domain->first].type,
                                               *node.children[domain->second].type, domain->isOutside),
                              site(node, CheckSite::Kind::Domain, {}, std::string(domain->rule)),
                              arguments[domain->first], arguments[domain->second]));
    if (const std::string_view rounding = roundingOf(node); !rounding.empty())
        arguments[0] = fmt::format(
            "{}({}, {})", m_prelude.conversion(*node.children[0].type, node.type->scalar, rounding),
            site(node, CheckSite::Kind::Conversion, {}, std::string(scalarName(node.type->scalar))), arguments[0]);
    if (mayOverflowHalf(node) && node.children[0].type->isFloat())
        block.add(fmt::format("{}({}, {})", m_prelude.overflowOfHalf(*node.children[0].type),
                              site(node, CheckSite::Kind::NonFinite, {}, "half"), arguments[0]));
}

std::string CheckPass::builtinCall(const Node& node)
{
    const auto uses = hasPointer(node) ? pointerUsesOf(node) : std::vector<PointerUse>();
    if (!uses || (!node.isBuiltin && isDefined(node.sign))) {
        addGap(node, uses ? CheckGap::Kind::Statement : CheckGap::Kind::Call, uses ? "" : node.sign);
        m_hasOpaque = true;
        m_result.hidesWrites = m_result.hidesWrites || std::ranges::any_of(node.children, [](const Node& argument) {
                                   return argument.type->isPointer() && mayBeGlobal(argument.type->space);
                               });
        return spliced(node, [this](const Node& argument) { return escaping(argument); });
    }
    const bool computes = m_discarding == 0 && computesFloats(node);
    if (uses->empty() && !computes && (m_discarding > 0 || (!domainOf(node) && roundingOf(node).empty())))
        return spliced(node);
    Block block(*this);
    std::vector<std::string> arguments(node.children.size());
    std::vector<std::string> bounds(node.children.size());
    std::string operands;
    for (std::size_t index = 0; const Node& argument : node.children) {
        const Traced traced =
            argument.type->isPointer() && !isNull(argument) ? pointer(argument) : Traced{expression(argument), {}};
        const bool isKept = argument.isConstant || (!argument.type->isNumber() && !argument.type->isPointer());
        arguments[index] = isKept ? traced.text : block.let(traced.text);
        if (computes && argument.type->isFloat())
            operands += fmt::format(" | {}({})", m_prelude.rank(*argument.type), arguments[index]);
        bounds[index++] = traced.bounds;
    }
    if (m_discarding == 0)
        checkOperands(node, block, arguments);
    const std::string allowed = uses->empty() ? "" : checkPointers(node, block, arguments, bounds);
    std::string text = callText(node.sign, arguments);
    if (!allowed.empty())
        text = fmt::format("{} ? {} : ({})0", allowed, text, node.type->isNumber() ? node.type->spelling() : "void");
    if (!node.type->isNumber())
        return block.yield(text);
    const std::string result = block.let(text, node.type->spelling());
    if (computes)
        checkMade(block, node, result, operands);
    return block.yield(result);
}

std::string CheckPass::imageCall(const Node& node)
{
    const bool reads = node.sign.starts_with("read_");
    const bool samples = node.children.size() > 1 && node.children[1].type->kind == Type::Kind::Sampler;
    // Further arguments pick a level of a mipmap, or a sample.
    if (node.children.size() != (reads && !samples ? 2U : 3U) || node.children[0].type->kind != Type::Kind::Image)
        return spliced(node);
    const Node& coordinates = node.children[samples ? 2 : 1];
    const std::string& shape = node.children[0].type->name;
    const std::string image = boundsOfOpaqueType(node.children[0]);
    const std::string sampler = samples ? boundsOfOpaqueType(node.children[1]) + ".tag" : "0";
    Block block(*this);
    std::vector<std::string> arguments;
    arguments.reserve(node.children.size());
    for (const Node& argument : node.children)
        arguments.push_back(argument.type->isNumber() ? block.let(expression(argument), argument.type->spelling())
                                                      : expression(argument));
    // A sampler clamps the index into an array of images.
    const int sides = (contains(shape, "3d")   ? 3
                       : contains(shape, "2d") ? 2
                                               : 1) +
                      (contains(shape, "array") && !samples ? 1 : 0);
    std::array<std::string, 3> pixel = {"0", "0", "0"};
    for (int side = 0; side < sides; ++side) {
        const std::string one =
            arguments[samples ? 2 : 1] + (coordinates.type->width > 1 ? fmt::format(".s{}", side) : "");
        pixel.at(static_cast<std::size_t>(side)) =
            coordinates.type->isFloat()
                ? fmt::format("cldeck_texel({}, CLDECK_SIDE{}({}), {})", one, side, image, sampler)
                : one;
    }
    const std::uint32_t format = node.sign.ends_with("ui")  ? checklog::holdsUnsigned
                                 : node.sign.ends_with('i') ? checklog::holdsSigned
                                                            : checklog::holdsFloats;
    return block.yield(fmt::format("cldeck_pixel({}, {}, {}, {}, {}) ? {} : ({})0",
                                   site(node, CheckSite::Kind::Image, reads ? AccessUse::Read : AccessUse::Write),
                                   image, format, sampler, fmt::join(pixel, ", "), callText(node.sign, arguments),
                                   reads ? node.type->spelling() : "void"));
}

} // namespace cldeck::rewriter
