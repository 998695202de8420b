// Timing a project's launches over the values of one parameter.
#pragma once

#include "core/tuning/sweep.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct SweepRequest {
    ProjectInput input;
    Sweep sweep;
    std::vector<Device> others = {};
    std::function<void(const SweepPoint&)> onPoint = {};
};

struct SweepReport {
    Verdict verdict;
    Preparation preparation = {};
    std::string parameter = {};
    std::vector<SweepPoint> points = {};
};

SweepReport sweepProject(const SweepRequest& request, const Supervision& supervision);
std::string formatJson(const SweepReport& report);
/// "NVIDIA H200, N=256"
std::string titleOf(const SweepPoint& point, const std::string& parameter);

} // namespace cldeck::workflows
