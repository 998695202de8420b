// Checking a project for faults, on its device and in the simulator; and profiling its lines in the simulator.
#pragma once

#include "core/kernel_debug/check_result.h"
#include "core/kernel_debug/line_profile.h"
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

struct ProfileRequest {
    ProjectInput input;
    std::optional<std::uint64_t> groups = {};
    /// If the device's peaks are not known, measures and keeps them for the roofline. That takes a few seconds.
    bool measuresPeaks = false;
    /// Called with the profile before the peaks are measured.
    std::function<void(const LineProfile&)> onCounted = {};
};

struct ProfileReport {
    Verdict verdict;
    Preparation preparation = {};
    std::optional<LineProfile> profile = {};
};

ProfileReport profileProject(const ProfileRequest& request, const Supervision& supervision);
std::string formatJson(const ProfileReport& report);

} // namespace cldeck::workflows
