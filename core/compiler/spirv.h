// The little that we read and change in a SPIR-V module.
#pragma once

#include "core/model/program.h"

namespace cldeck {

/// Whether the bytes start with the magic number of a module.
bool isSpirv(std::string_view bytes);

/// For drivers that tell nothing of a SPIR-V kernel's parameters. A type that is not built in is left empty.
std::vector<Kernel> kernelsInSpirv(std::string_view module);

/// llvm-spirv 15 writes blocks in LLVM's order, while SPIR-V wants each behind those that dominate it.
std::string withBlocksInOrder(std::string_view module);

} // namespace cldeck
