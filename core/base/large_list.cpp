#include "core/base/large_list.h"

#include "core/base/huge_pages.h"

namespace cldeck {

void* allocateLargeBlock(bool hugePages)
{
    void* block = std::aligned_alloc(largeBlockSize, largeBlockSize);
    if (block == nullptr)
        throw std::bad_alloc();
    if (hugePages)
        adviseHugePages(block, largeBlockSize);
    return block;
}

} // namespace cldeck
