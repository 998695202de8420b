// Lays recorded programs out as the sources, headers and options of one project.
#pragma once

#include "core/trace/calls/recorded_program.h"
#include "core/trace/extraction/draft.h"

#include <stop_token>

namespace cldeck {

struct UsedProgram {
    RecordedProgram program;
    /// Maps each launched kernel's name to its name in the project. The programs become the units of one project, so a
    /// kernel is renamed if an earlier program has its name.
    std::map<std::string, std::string> kernels = {};
};

Result<> addPrograms(Draft& draft, std::vector<UsedProgram>& programs);

/// Returns the kernels with their own types' layouts, as libclang finds them. Empty without libclang or a source.
std::vector<Kernel> parseKernels(const Draft& draft, const std::stop_token& stop);

} // namespace cldeck
