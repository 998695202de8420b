#include "core/rewriter/check_prelude.h"

#include "core/base/strings.h"
#include "core/model/check_log.h"

#include <fmt/format.h>

namespace cldeck::rewriter {
namespace {

// The functions that are kept apart ask for no work-item's id, since PoCL would then inline them at every site.
// They return no number, since that can crash the vectorizer of Intel's CPU runtime.
constexpr std::string_view contextCode = R"(
#define CLDECK_RARELY(condition) __builtin_expect(!!(condition), 0)
#define cldeck_log CLDECK_NAME(cldeck_log)
#define cldeck_examine CLDECK_NAME(cldeck_examine)
#define cldeck_escape CLDECK_NAME(cldeck_escape)
#define cldeck_find CLDECK_NAME(cldeck_find)
#define CLDECK_CONTEXT __private cldeck_context* cldeck
#define CLDECK_LOG(site, cause, a, b, tag) cldeck_log(cldeck->log, cldeck->item, (site) * CLDECK_CAUSES + (cause), a, b, tag)
typedef struct { size_t start; ulong size; __global volatile uchar* shadow; uint tag; } cldeck_bounds;
typedef struct {
    __global volatile uint* log;
    __global const ulong* shared;
    ulong item;
    uint made, misses;
    cldeck_bounds returned;
#ifdef CLDECK_KNOWN
    uint arguments, escapes, strays;
    size_t strayAddress[8];
    cldeck_bounds stray[8], known[CLDECK_KNOWN + 8];
#endif
} cldeck_context;

CLDECK_APART void cldeck_log(__global volatile uint* log, ulong item, uint slot, ulong a, ulong b, uint tag)
{
    __global volatile uint* own = log + CLDECK_SLOTS + 2 * slot;
    const uint rank = item < 0xFFFFFFFFUL ? ~(uint)item : 1;
    if (own[0] < CLDECK_COUNT_LIMIT)
        atomic_inc(own);
    if (rank > own[1] && rank > atomic_max(own + 1, rank)) {
        const uint number = atomic_inc(log);
        if (number < CLDECK_RECORD_LIMIT) {
            __global volatile ulong* record = (__global volatile ulong*)log + 4 * (number + 1);
            record[0] = item;
            record[1] = a;
            record[2] = b;
            record[3] = slot | (ulong)tag << 32;
        }
    }
}
CLDECK_INLINE void cldeck_begin(CLDECK_CONTEXT, __global volatile uint* log, __global const ulong* shared)
{
    cldeck->log = log;
    cldeck->shared = shared;
    cldeck->item = get_global_id(0) - get_global_offset(0) + (ulong)get_global_size(0) * (get_global_id(1) - get_global_offset(1) +
                   (ulong)get_global_size(1) * (get_global_id(2) - get_global_offset(2)));
    cldeck->made = cldeck->misses = 0;
#ifdef CLDECK_KNOWN
    cldeck->arguments = cldeck->escapes = cldeck->strays = 0;
#endif
}
CLDECK_INLINE void cldeck_end(CLDECK_CONTEXT)
{
    if (CLDECK_RARELY(cldeck->made != 0))
        cldeck_log(cldeck->log, cldeck->item, cldeck->made - 1, 0, 0, 0);
}
CLDECK_INLINE void cldeck_made(CLDECK_CONTEXT, uint site, int result, int operands)
{
    if (cldeck->made == 0 && (result & ~operands) != 0)
        cldeck->made = site * CLDECK_CAUSES + (result >> 1) + 1;
}
CLDECK_INLINE int cldeck_narrow(CLDECK_CONTEXT, uint site, long exact)
{
    if (CLDECK_RARELY(exact != (int)exact))
        CLDECK_LOG(site, 0, exact, 1, 0);
    return (int)exact;
}
)";

constexpr std::string_view boundsCode = R"(
CLDECK_INLINE cldeck_bounds cldeck_object(size_t start, ulong size, uint tag)
{
    cldeck_bounds made = {start, size, 0, tag};
    return made;
}
// What a read outside gives. It is not zero for ever, so that a search for another value ends.
#define CLDECK_FILLER (cldeck->misses < 4096 ? 0 : (int)cldeck->misses % 512 - 256)
#define CLDECK_NULL cldeck_object(0, 0, CLDECK_NO_OBJECT)
#define CLDECK_ANYWHERE cldeck_object(0, (size_t)-1, CLDECK_NO_OBJECT)
CLDECK_INLINE cldeck_bounds cldeck_argument(size_t address, ulong2 given, __global volatile uchar* shadow, uint space)
{
    const long offset = (long)given.y >> CLDECK_TAG_BITS;
    const uint tag = (uint)given.y & ((1U << CLDECK_TAG_BITS) - 1);
    cldeck_bounds made = {address - (tag & CLDECK_OFFSETS_SHADOW ? 0 : offset), given.x, shadow + (tag & CLDECK_OFFSETS_SHADOW ? offset : 0),
                          (tag & ~CLDECK_OFFSETS_SHADOW) | space << CLDECK_SPACE};
    return made;
}
CLDECK_INLINE ulong2 cldeck_describe(size_t address, cldeck_bounds b)
{
    return (ulong2)(b.size, (ulong)(long)(ptrdiff_t)(address - b.start) << CLDECK_TAG_BITS | b.tag);
}
CLDECK_APART void cldeck_examine(__global volatile uint* log, ulong item, uint slot, int inside, size_t offset, size_t bytes, ulong size,
                                 uint tag, __global volatile uchar* shadow, uint use)
{
    uint cause = !inside ? 0 : tag & use ? 1 : CLDECK_CAUSES;
    if (inside && tag & CLDECK_SHADOWED) {
        // The loop's length is a constant wherever the size is. llvmpipe ends all loops after 65535 iterations in all.
        __global volatile uchar* last = shadow + (offset + bytes - 1) / CLDECK_WORD;
        uint written = use & CLDECK_READS ? *last : 1;
        for (size_t at = 0; at < bytes; at += CLDECK_WORD) {
            written |= shadow[(offset + at) / CLDECK_WORD];
            if (use & CLDECK_WRITES)
                shadow[(offset + at) / CLDECK_WORD] = 1;
        }
        if (use & CLDECK_WRITES)
            *last = 1;
        cause = written == 0 && cause != 1 ? 2 : cause;
    }
    if (cause < CLDECK_CAUSES)
        cldeck_log(log, item, slot + cause, (long)(ptrdiff_t)offset, size, tag);
}
CLDECK_INLINE int cldeck_fits(cldeck_bounds b, size_t address, size_t bytes, uint use)
{
    return (size_t)(address - b.start) < (b.tag & (use | CLDECK_SHADOWED) || b.size < bytes ? 0 : b.size - bytes + 1);
}
CLDECK_INLINE int cldeck_access(CLDECK_CONTEXT, uint site, size_t address, size_t bytes, cldeck_bounds b, uint use)
{
    if (!CLDECK_RARELY(!cldeck_fits(b, address, bytes, use)) || bytes == 0)
        return 1;
    const size_t offset = address - b.start;
    const int inside = offset < b.size && bytes <= b.size - offset;
    cldeck_examine(cldeck->log, cldeck->item, site * CLDECK_CAUSES, inside, offset, bytes, b.size, b.tag, b.shadow, use);
    cldeck->misses += !inside;
    return inside;
}
CLDECK_INLINE int cldeck_index(CLDECK_CONTEXT, uint site, long index, ulong count, uint tag)
{
    if (CLDECK_RARELY((ulong)index >= count)) {
        CLDECK_LOG(site, 0, index, count, tag);
        ++cldeck->misses;
    }
    return (ulong)index < count;
}
CLDECK_INLINE int cldeck_texel(float at, uint size, uint sampler)
{
    const float scaled = sampler & CLDECK_NORMALIZES ? at * size : at;
    return sampler & CLDECK_LINEAR && scaled == size ? size - 1 : scaled >= 0 ? (int)fmin(scaled, 1e9f) : (int)floor(fmax(scaled, -1e9f));
}
#define CLDECK_SIDE0(image) ((uint)(image).size)
#define CLDECK_SIDE1(image) ((uint)((image).size >> 32))
#define CLDECK_SIDE2(image) ((uint)-(image).start)
CLDECK_INLINE int cldeck_pixel(CLDECK_CONTEXT, uint site, cldeck_bounds image, uint format, uint sampler, uint x, uint y, uint z)
{
    const int inside = sampler & CLDECK_ADDRESSING || (x < CLDECK_SIDE0(image) && y < CLDECK_SIDE1(image) && z < CLDECK_SIDE2(image));
    if (CLDECK_RARELY(!inside || !(image.tag & format)))
        CLDECK_LOG(site, inside, x | (ulong)y << 32, z, image.tag);
    return inside;
}
)";

// A pointer that comes from memory gets the bounds of the objects at its address: the kernel's arguments, the shared
// allocations, and the last objects whose pointers this work-item has stored. A stored pointer may lie outside its
// object, as in "p - 1". The last eight such strays are remembered, and after a ninth no other pointer is traced.
constexpr std::string_view lookupCode = R"(
#ifndef CLDECK_KNOWN
#define cldeck_know(context, b)
CLDECK_INLINE void cldeck_escape(CLDECK_CONTEXT, size_t address, cldeck_bounds b) {}
#else
CLDECK_INLINE void cldeck_know(CLDECK_CONTEXT, cldeck_bounds b)
{
    cldeck->known[cldeck->arguments++] = b;
}
CLDECK_INLINE uint cldeck_stray(CLDECK_CONTEXT, size_t address, uint space)
{
    uint found = 8;
    for (uint slot = 0; slot < min(cldeck->strays, 8U); ++slot)
        found = cldeck->strayAddress[slot] == address && cldeck->stray[slot].tag >> CLDECK_SPACE == space ? slot : found;
    return found;
}
CLDECK_APART void cldeck_escape(CLDECK_CONTEXT, size_t address, cldeck_bounds b)
{
    if ((size_t)(address - b.start) > b.size) {
        uint slot = cldeck_stray(cldeck, address, b.tag >> CLDECK_SPACE);
        slot = slot < 8 ? slot : cldeck->strays++ % 8;
        cldeck->strayAddress[slot] = address;
        cldeck->stray[slot] = b;
    }
    const uint count = cldeck->arguments + min(cldeck->escapes, 8U);
    int isNew = (b.tag & CLDECK_NO_OBJECT) != CLDECK_NO_OBJECT;
    for (uint index = 0; index < count; ++index)
        isNew &= cldeck->known[index].start != b.start || cldeck->known[index].tag != b.tag;
    if (isNew)
        cldeck->known[cldeck->arguments + cldeck->escapes++ % 8] = b;
}
CLDECK_INLINE cldeck_bounds cldeck_merge(cldeck_bounds found, cldeck_bounds b, size_t address)
{
    if ((size_t)(address - b.start) > b.size || b.size == 0)
        return found;
    const size_t start = found.start < b.start ? found.start : b.start;
    const ulong size = max(found.start + found.size, b.start + b.size) - start;
    return found.size == 0 ? b : cldeck_object(start, size, CLDECK_NO_OBJECT & (size == found.size ? found.tag : size == b.size ? b.tag : ~0U));
}
CLDECK_APART cldeck_bounds cldeck_find(CLDECK_CONTEXT, uint site, size_t address, uint space, int mayBeShared)
{
    const uint slot = cldeck_stray(cldeck, address, space);
    if (slot < 8)
        return cldeck->stray[slot];
    cldeck_bounds found = CLDECK_NULL;
    for (uint index = 0; index < cldeck->arguments + min(cldeck->escapes, 8U); ++index) {
        if (cldeck->known[index].tag >> CLDECK_SPACE == space)
            found = cldeck_merge(found, cldeck->known[index], address);
    }
    uint low = 0;
    for (uint high = mayBeShared ? (uint)cldeck->shared[0] : 0; low < high;) {
        const uint middle = (low + high) / 2;
        if (cldeck->shared[1 + 2 * middle] <= address)
            low = middle + 1;
        else
            high = middle;
    }
    for (uint index = low > 2 ? low - 2 : 0; index < low; ++index)
        found = cldeck_merge(found, cldeck_object(cldeck->shared[1 + 2 * index], cldeck->shared[2 + 2 * index], CLDECK_NO_OBJECT), address);
    if (cldeck->strays <= 8 && (found.size != 0 || (address == 0 && mayBeShared)))
        return found;
    CLDECK_LOG(site, 0, 0, 0, 0);
    return CLDECK_ANYWHERE;
}
#endif
)";

std::string constantsOfLog()
{
    using namespace checklog;
    const std::initializer_list<std::pair<const char*, std::uint64_t>> constants = {
        {"NO_OBJECT", noObject},
        {"READS", forbidsReading},
        {"WRITES", forbidsWriting},
        {"SHADOWED", hasShadow},
        {"OFFSETS_SHADOW", offsetsShadow},
        {"SPACE", spaceShift},
        {"TAG_BITS", tagBits},
        {"WORD", shadowWord},
        {"NORMALIZES", samplerNormalizes},
        {"ADDRESSING", samplerAddressing},
        {"LINEAR", samplerIsLinear},
        {"RECORD_LIMIT", recordLimit},
        {"SLOTS", slotsOffset / sizeof(std::uint32_t)},
        {"COUNT_LIMIT", countLimit},
        {"CAUSES", slotsPerSite}};
    std::string text;
    for (const auto& [name, value] : constants)
        text += fmt::format("#define CLDECK_{} {}U\n", name, value);
    return text;
}

std::string withScalar(Type type, Scalar scalar)
{
    type.scalar = scalar;
    return type.spelling();
}

Scalar unsignedOfSize(std::size_t bytes)
{
    return std::array{Scalar::UChar, Scalar::UShort, Scalar::UInt, Scalar::ULong}.at(
        static_cast<std::size_t>(std::countr_zero(bytes)));
}

std::size_t bitsOfScalar(Scalar scalar)
{
    return 8 * scalarSize(scalar);
}

} // namespace

/// In a definition, $N stands for the name, $T for the first type, $U for the unsigned type of its size, and $A for
/// what turns a comparison of such values into one truth.
std::string CheckPrelude::add(std::string name, std::initializer_list<const Type*> types, std::string_view definition)
{
    for (const Type* type : types) {
        name.append("_").append(type->spelling());
        if (type->scalar == Scalar::Half || type->scalar == Scalar::Double)
            m_extensions.insert(type->scalar == Scalar::Half ? "cl_khr_fp16" : "cl_khr_fp64");
    }
    name.insert(0, "cldeck_");
    if (!m_names.insert(name).second)
        return name;
    const Type& type = **types.begin();
    std::string text = replaced(replaced(std::string(definition), "$N", name), "$T", type.spelling());
    text = replaced(std::move(text), "$U", withScalar(type, unsignedOfSize(scalarSize(type.scalar))));
    m_functions += "CLDECK_INLINE " + replaced(std::move(text), "$A", type.width > 1 ? "any" : "") + "\n";
    return name;
}

std::string CheckPrelude::rank(const Type& type)
{
    // By bits, since fast math lets a compiler take isnan() for false.
    const auto [mask, infinity] = type.scalar == Scalar::Half ? std::pair("0x7FFF", "0x7C00")
                                  : type.scalar == Scalar::Float
                                      ? std::pair("0x7FFFFFFFU", "0x7F800000U")
                                      : std::pair("0x7FFFFFFFFFFFFFFFUL", "0x7FF0000000000000UL");
    return add(
        "rank", {&type},
        fmt::format(
            "int $N($T a) {{ const $U bits = as_$U(a) & ($U){0}; return !$A(bits >= ($U){1}) ? 0 : $A(bits > ($U){1}) ? 3 : 1; }}",
            mask, infinity));
}

std::string CheckPrelude::arithmetic(std::string_view sign, const Type& type)
{
    const auto [name, overflows] =
        sign == "+" ? std::pair("add", "((a ^ r) & (b ^ r)) < ($T)0")
        : sign == "-"
            ? std::pair("subtract", "((a ^ b) & (a ^ r)) < ($T)0")
            : std::pair("multiply", type.scalar == Scalar::Int ? "mul_hi(a, b) != r >> 31" : "mul_hi(a, b) != r >> 63");
    return add(name, {&type},
               fmt::format("$T $N(CLDECK_CONTEXT, uint site, $T a, $T b) {{ const $T r = as_$T(as_$U(a) {} as_$U(b)); "
                           "if (CLDECK_RARELY($A({}))) CLDECK_LOG(site, 0, 0, 0, 0); return r; }}",
                           sign, overflows));
}

std::string CheckPrelude::division(std::string_view sign, const Type& type)
{
    const std::string overflows = type.isSigned() ? fmt::format("((a == ($T)(-{}L - 1)) & (b == ($T)-1))",
                                                                INT64_MAX >> (64 - bitsOfScalar(type.scalar)))
                                                  : "(b != b)";
    return add(
        sign == "/" ? "quotient" : "remainder", {&type},
        fmt::format(
            "$T $N(CLDECK_CONTEXT, uint site, $T a, $T b) {{ if (CLDECK_RARELY($A((b == ($T)0) | {0}))) {{ "
            "CLDECK_LOG(site, !$A(b == ($T)0), 0, 0, 0); b = (b == ($T)0) | {0} ? ($T)1 : b; }} return a {1} b; }}",
            overflows, sign));
}

std::string CheckPrelude::conversion(const Type& from, Scalar to, std::string_view rounding)
{
    const bool isSigned = !scalarName(to).starts_with('u');
    const std::string wide = withScalar(from, std::max(from.scalar, Scalar::Float));
    const std::string limit = fmt::format("0x1p{}f", bitsOfScalar(to) - (isSigned ? 1 : 0));
    return add(
        fmt::format("{}_to_{}", rounding, scalarName(to)), {&from},
        fmt::format(
            "$T $N(CLDECK_CONTEXT, uint site, $T a) {{ const {0} r = {1}(convert_{0}(a)); "
            "if (CLDECK_RARELY($A(!((r >= ({0}){2}) & (r < ({0}){3}))))) CLDECK_LOG(site, 0, {4}, 0); return a; }}",
            wide, rounding, isSigned ? "-" + limit : "0", limit, from.width > 1 ? "0, 0" : "as_uint((float)a), 1"));
}

std::string CheckPrelude::overflowOfHalf(const Type& type)
{
    return add(
        "half", {&type},
        fmt::format(
            "void $N(CLDECK_CONTEXT, uint site, $T a) {{ if (CLDECK_RARELY($A(fabs(a) >= ($T)65520))) cldeck_made(cldeck, site, 1, {}(a)); }}",
            rank(type)));
}

std::string CheckPrelude::domain(std::string_view name, const Type& first, const Type& second,
                                 std::string_view condition)
{
    return add(
        "domain_" + std::string(name), {&first, &second},
        fmt::format(
            "void $N(CLDECK_CONTEXT, uint site, $T a, {} b) {{ if (CLDECK_RARELY($A({}))) CLDECK_LOG(site, 0, 0, 0, 0); }}",
            second.spelling(), condition));
}

std::string CheckPrelude::text(std::optional<std::size_t> arguments) const
{
    std::string text = constantsOfLog();
    for (const std::string& extension : m_extensions)
        text += fmt::format("#pragma OPENCL EXTENSION {} : enable\n", extension);
    if (arguments)
        text += fmt::format("#define CLDECK_KNOWN {}\n", *arguments);
    return text.append(contextCode).append(boundsCode).append(lookupCode).append(m_functions);
}

std::string companionOf(std::uint32_t variable)
{
    return "cldeck_b" + std::to_string(variable);
}

std::string addressOf(const Unit& unit, std::string_view pointer, Space space)
{
    return fmt::format("(size_t){}({})",
                       unit.hasGenericSpace && space != Space::Constant ? "(const volatile void*)" : "", pointer);
}

unsigned keyOfSpace(const Unit& unit, Space space)
{
    return static_cast<unsigned>(unit.hasGenericSpace && space != Space::Constant ? Space::Global : space);
}

} // namespace cldeck::rewriter
