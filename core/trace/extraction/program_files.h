// Lays recorded programs out as the sources, headers and options of one project.
#pragma once

#include "core/trace/calls/recorded_program.h"
#include "core/trace/extraction/draft.h"

#include <stop_token>

namespace cldeck {

struct UsedProgram {
    RecordedProgram program;
    /// From the name of each kernel that is launched to its name in the project. The programs become units that are
    /// linked, so a name that an earlier one has is changed.
    std::map<std::string, std::string> kernels = {};
};

Result<> addPrograms(Draft& draft, std::vector<UsedProgram>& programs);

/// The kernels with the layouts of their own types, as libclang finds them. None without it, or without a source.
std::vector<Kernel> parseKernels(const Draft& draft, const std::stop_token& stop);
std::vector<Kernel> parseKernels(RecordedProgram program, const std::stop_token& stop);

} // namespace cldeck
