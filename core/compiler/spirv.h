// The little that we read and change in a SPIR-V module.
#pragma once

#include "core/model/program.h"

namespace cldeck {

/// Whether the bytes start with the magic number of a module.
bool isSpirv(std::string_view bytes);

/// Reads kernels from the module, for drivers that do not report their parameters. Only built-in types are named.
std::vector<Kernel> kernelsInSpirv(std::string_view module);

/// Reorders blocks: llvm-spirv 15 writes them in LLVM's order, while SPIR-V wants each after those that dominate it.
std::string withBlocksInOrder(std::string_view module);

} // namespace cldeck
