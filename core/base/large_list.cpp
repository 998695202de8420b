#include "core/base/large_list.h"

#include <sys/mman.h>

namespace cldeck {

void* allocateLargeBlock(bool hugePages)
{
    void* block = std::aligned_alloc(largeBlockSize, largeBlockSize);
    if (block == nullptr)
        throw std::bad_alloc();
    if (hugePages)
        ::madvise(block, largeBlockSize, MADV_HUGEPAGE);
    return block;
}

} // namespace cldeck
