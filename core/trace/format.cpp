#include "core/trace/format.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace cldeck::trace {

std::uint64_t checksumOf(std::string_view records)
{
    return XXH3_64bits(records.data(), records.size()) | 1U;
}

} // namespace cldeck::trace
