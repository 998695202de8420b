#include "core/base/huge_pages.h"

#include <memory>

#include <sys/mman.h>

namespace cldeck {

void adviseHugePages(void* start, std::size_t size)
{
    constexpr std::size_t page = std::size_t{2} << 20U;
    if (std::align(page, page, start, size) != nullptr)
        ::madvise(start, size / page * page, MADV_HUGEPAGE);
}

} // namespace cldeck
