// Taking an extracted project's edits back: into a run of its application, or into a patch.
#pragma once

#include "core/workflows/compare_traces.h"
#include "core/workflows/record.h"

namespace cldeck::workflows {

struct PutBackRequest {
    Project project;
    Overlay overlay = {};
    fs::path patch = {};
    fs::path overrides = {}; // The file to write them into.
    Recorder recorder = {};  // Without one, the application is not run.
    fs::path trace = {};     // The trace file for the run with the edit.
    /// Also runs the application without the edit, and records both runs with data.
    bool recordsBoth = false;
    Tolerance tolerance = {};
    Consent consent = {};
};

struct PutBackReport {
    Verdict verdict;
    bool patched = false;
    bool wroteOverrides = false;
    std::vector<Message> account = {}; // What to change in the host code.
    bool needsConsent = false;
    TracePair traces = {};
    std::optional<TraceComparison> comparison = {}; // Includes the verdict on the edit.
    /// The faults, of which the first is also the verdict's error, and then what kept the edit from being verified.
    std::vector<Message> remarks = {};
};

PutBackReport putBack(const PutBackRequest& request, const Supervision& supervision);
std::string formatJson(const PutBackReport& report);

} // namespace cldeck::workflows
