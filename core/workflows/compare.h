// Comparing runs: one project on several devices, or on one device in several ways.
#pragma once

#include "core/run/cross_check.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct TrialsReport {
    Verdict verdict;
    bool acrossDevices = false;
    Tolerance tolerance = {}; // The request's tolerance, without the default filled in.
    Preparation preparation = {};
    std::vector<Trial> trials = {}; // The first is the reference.
};

struct TrialsRequest {
    ProjectInput input;
    std::vector<Device> others = {}; // For compareDevices(). The input's device is the reference.
    Tolerance tolerance = {};        // For floats, overrides the variables' own tolerance and the default.
    /// Called before the first trial, and after each.
    std::function<void(const TrialsReport&)> onUpdate = {};
};

TrialsReport compareDevices(const TrialsRequest& request, const Supervision& supervision);
/// Runs the project's variants. Only the unchanged project decides the verdict; a variant that differs, or cannot run,
/// is the explanation.
TrialsReport explainResult(const TrialsRequest& request, const Supervision& supervision);
std::string formatJson(const TrialsReport& report);

} // namespace cldeck::workflows
