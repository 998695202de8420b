#include "core/rewriter/builtin_facts.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/rewriter/check_prelude.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

/// The 4 of "vstore_half4_rte", or else 1.
unsigned widthIn(std::string_view name)
{
    const std::string_view rest = name.substr(std::min(name.find_first_of("123468"), name.size()));
    return parseWhole<unsigned>(rest.substr(0, rest.find('_'))).value_or(1);
}

bool isNamed(const Node& call, std::string_view names)
{
    return holds(split(names, ' '), call.sign);
}

std::vector<PointerUse> atomicUsesOf(const Node& call)
{
    const std::string_view operation = call.sign.substr(call.sign.find('_') + 1);
    const bool onlyWrites =
        std::ranges::any_of(std::array{"store", "init", "xchg", "exchange", "flag_clear"},
                            [operation](const char* start) { return operation.starts_with(start); });
    std::vector<PointerUse> uses = {{0, operation.starts_with("load") ? reading : onlyWrites ? writing : updating}};
    if (operation.starts_with("compare_exchange") && call.children.size() > 1)
        uses.push_back({1, updating});
    return uses;
}

std::vector<PointerUse> copyUsesOf(const Node& call)
{
    std::vector<PointerUse> uses = {{0, writing, "0", "{2}"}, {1, reading, "0", "{2}"}};
    if (contains(call.sign, "strided"))
        uses[call.children[0].type->space == Space::Local ? 1 : 0].count = "{2} == 0 ? 0 : ({2} - 1) * {3} + 1";
    return uses;
}

} // namespace

std::optional<std::vector<PointerUse>> pointerUsesOf(const Node& call)
{
    const std::string_view name = call.sign;
    const std::size_t count = call.children.size();
    const unsigned width = widthIn(name);
    if (!call.isBuiltin)
        return std::nullopt;
    if (const bool loads = name.starts_with("vload");
        (loads && count == 2) || (name.starts_with("vstore") && count == 3))
        return {{{count - 1, loads ? reading : writing,
                  fmt::format("(size_t){{{}}} * {}", count - 2, width == 3 && contains(name, "a_half") ? 4 : width),
                  std::to_string(width)}}};
    if (name.starts_with("atomic_") || name.starts_with("atom_"))
        return atomicUsesOf(call);
    if (isNamed(call, "async_work_group_copy async_work_group_strided_copy") && count >= 4)
        return copyUsesOf(call);
    if (isNamed(call, "fract frexp lgamma_r modf remquo sincos"))
        return {{{count - 1, writing}}};
    if (name.starts_with("intel_sub_group_block_"))
        return {{{0, contains(name, "read") ? reading : writing, "0",
                  fmt::format("{} * get_max_sub_group_size() + get_sub_group_size()", width - 1)}}};
    if (isNamed(call, "printf prefetch wait_group_events get_fence to_global to_local to_private") ||
        name.starts_with("ndrange_"))
        return std::vector<PointerUse>();
    return std::nullopt;
}

std::optional<Domain> domainOf(const Node& call)
{
    const std::size_t count = call.children.size();
    if (count == 0 || !call.isBuiltin ||
        !std::ranges::all_of(call.children, [](const Node& one) { return one.type->isNumber(); }))
        return std::nullopt;
    if (isNamed(call, "mul24 mad24") && count >= 2)
        return call.type->isSigned()
                   ? Domain{0, 1, "(a < -0x800000) | (a > 0x7FFFFF) | (b < -0x800000) | (b > 0x7FFFFF)",
                            "-2^23 ≤ x, y < 2^23"}
                   : Domain{0, 1, "(a | b) > 0xFFFFFFU", "x, y < 2^24"};
    if (call.sign == "clamp" && count == 3)
        return Domain{1, 2, "a > b", "minval ≤ maxval"};
    if (call.sign == "smoothstep" && count == 3)
        return Domain{0, 1, "a >= b", "edge0 < edge1"};
    if (call.sign == "mix" && count == 3)
        return Domain{2, 2, "(a < ($T)0) | (a > ($T)1)", "0 ≤ a ≤ 1"};
    if (isNamed(call, "half_sin half_cos half_tan"))
        return Domain{0, 0, "fabs(a) > ($T)65536", "|x| ≤ 2^16"};
    if (isNamed(call, "half_powr native_powr"))
        return Domain{0, 0, "a < ($T)0", "x ≥ 0"};
    return std::nullopt;
}

std::string_view roundingOf(const Node& call)
{
    const std::string_view name = call.sign;
    if (!name.starts_with("convert_") || contains(name, "_sat") || call.children.size() != 1 ||
        !call.type->isInteger() || !call.children[0].type->isFloat())
        return {};
    return name.ends_with("_rte")   ? "rint"
           : name.ends_with("_rtp") ? "ceil"
           : name.ends_with("_rtn") ? "floor"
                                    : "trunc";
}

bool computesFloats(const Node& call)
{
    if (!call.isBuiltin || !call.type->isFloat() || call.children.empty())
        return false;
    if (call.sign.starts_with("convert_"))
        return call.type->scalar == Scalar::Half ||
               (call.children[0].type->isFloat() && call.children[0].type->scalar > call.type->scalar);
    return call.sign.starts_with("native_") || call.sign.starts_with("half_") || call.sign.starts_with("fast_") ||
           isNamed(
               call,
               "acos acosh acospi asin asinpi atanh cos cosh cospi cross degrees distance dot exp exp10 exp2 expm1 fdim fma "
               "fmod hypot ldexp length lgamma lgamma_r log log10 log1p log2 logb mad mix pow pown powr remainder remquo rootn "
               "rsqrt sin sincos sinh sinpi sqrt tan tanpi tgamma");
}

} // namespace cldeck::rewriter
