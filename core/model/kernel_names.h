// The names that SYCL compilers give to kernels, as people would write them.
#pragma once

#include <string>

namespace cldeck {

/// "VectorAdd" for "_ZTSZ4mainE9VectorAdd". A name that is not mangled stays as it is.
std::string readableKernelName(const std::string& symbol);

} // namespace cldeck
