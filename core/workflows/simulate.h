// Checking a project for faults, on its device and in the simulator.
#pragma once

#include "core/kernel_debug/check_result.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct CheckRequest {
    ProjectInput input;
    std::optional<std::uint64_t> groups = {}; // See Sampling::groups.
    std::optional<Engine> engine = {};        // Both if it is not set.
};

struct CheckReport {
    Verdict verdict;
    Preparation preparation = {};
    std::optional<CheckResult> result = {};
};

CheckReport checkProject(const CheckRequest& request, const Supervision& supervision);
std::string formatJson(const CheckReport& report);

/// What the simulator is to run of the input. It announces its progress through `supervision`, which must outlive it.
Sampling samplingFor(const ProjectInput& input, std::optional<std::uint64_t> groups, const Supervision& supervision);

} // namespace cldeck::workflows
