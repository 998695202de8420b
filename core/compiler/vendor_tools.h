// Compiles for a GPU that is not there with its vendor's own tools: Intel's ocloc, and NVIDIA's ptxas and nvdisasm.
#pragma once

#include "core/compiler/compiler_output.h"

namespace cldeck {

/// `bytes` is the assembly. ocloc takes one file, so a program of several units must come as `spirv`.
Result<CompilerOutput> compileWithOcloc(const Bundle& bundle, std::string_view spirv, const std::string& architecture,
                                        const ToolLimits& limits);

/// Says which of NVIDIA's tools for machine code is not installed.
Result<> checkNvidiaTools();

/// What each kernel of the PTX takes once it is assembled.
Result<std::vector<KernelResources>> resourcesOfPtx(std::string_view ptx, const std::string& architecture,
                                                    const ToolLimits& limits);
/// Replaces the PTX in `bytes` by its disassembled machine code, and adds the resources.
Result<CompilerOutput> withSass(CompilerOutput ptx, const std::string& architecture, Wanted wanted,
                                const ToolLimits& limits);

} // namespace cldeck
