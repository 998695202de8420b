#include "core/base/large_list.h"

#include "core/base/huge_pages.h"

namespace cldeck {

void* allocateLargeBlock(bool hugePages)
{
    void* block = ::operator new(largeBlockSize, std::align_val_t{largeBlockSize});
    if (hugePages)
        adviseHugePages(block, largeBlockSize);
    return block;
}

void freeLargeBlock(void* block)
{
    ::operator delete(block, std::align_val_t{largeBlockSize});
}

} // namespace cldeck
