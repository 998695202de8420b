// Rewrites clang's textual IR of a kernel for code generators that would fail on it, or compile it badly.
#pragma once

#include <string>

namespace cldeck {

std::string adaptForProcessor(std::string ir);
/// libclc's native_ functions are intrinsics that LLVM cannot turn into PTX. They become the GPU's approximations.
std::string adaptForNvidia(std::string ir);

} // namespace cldeck
