// Comparing runs: one project on several devices, or on one device in several ways.
#pragma once

#include "core/run/cross_check.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct TrialsReport {
    Verdict verdict;
    bool acrossDevices = false;
    Tolerance tolerance = {}; // As it was given.
    Preparation preparation = {};
    std::vector<Trial> trials = {}; // The first is the reference.
};

struct TrialsRequest {
    ProjectInput input;
    std::vector<Device> others = {}; // For compareDevices(). The input's device is the reference.
    Tolerance tolerance = {};        // For floats, in place of the variables' own and the default.
    /// Called before the first trial, and after each.
    std::function<void(const TrialsReport&)> onUpdate = {};
};

TrialsReport compareDevices(const TrialsRequest& request, const Supervision& supervision);
/// Only the project as it is decides the verdict. That a variant differs, or cannot run, is the answer.
TrialsReport explainResult(const TrialsRequest& request, const Supervision& supervision);
std::string formatJson(const TrialsReport& report);

} // namespace cldeck::workflows
