#include "core/trace/format/format.h"

#include "core/base/strings.h"

#define XXH_INLINE_ALL
#include <fmt/format.h>
#include <xxhash.h>

namespace cldeck::trace {

std::uint64_t checksumOf(std::string_view records)
{
    return XXH3_64bits(records.data(), records.size()) | 1U;
}

std::string_view stableSource(std::string_view source)
{
    return source.substr(0, source.rfind("\n\n__constant int pyopencl_defeat_cache_"));
}

std::string fingerprintOf(std::string_view source)
{
    return fmt::format("{:016x}", checksumOf(stableSource(source)));
}

} // namespace cldeck::trace
