// Asks the system for huge pages, which spare most of the page faults of filling large memory.
#pragma once

#include <cstddef>

namespace cldeck {

/// For memory that has not been touched yet. It covers the huge pages that lie wholly within it.
void adviseHugePages(void* start, std::size_t size);

} // namespace cldeck
