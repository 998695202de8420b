// Profiling a project: what each line costs, where the launches stand under the roofline, and what to change.
#pragma once

#include "core/profiling/line_profile.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct ProfileRequest {
    ProjectInput input;
    std::optional<std::uint64_t> groups = {}; // See Sampling::groups. They ask for the simulator.
    std::optional<Engine> engine = {};        // If it is not set, the device where it can count.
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
