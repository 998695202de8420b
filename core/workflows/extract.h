// Lifting launches or a build out of a trace, into a project.
#pragma once

#include "core/trace/extraction/extraction.h"
#include "core/workflows/record.h"
#include "core/workflows/replay.h"

namespace cldeck::workflows {

struct ExtractRequest {
    ReplayInput input; // It is replayed only if it has inputs, and lacks the data.
    ExtractionOptions options;
    fs::path folder;
    bool eachKernel = false; // Writes one project for each kernel, into folders of their own.
    /// If set, the trace's command is recorded again when data or source is missing.
    Recorder recordAgain = {};
    /// An earlier extraction, in place of the trace and the launches. Its command is always recorded again.
    std::optional<Extraction> earlier = {};
    Consent consent = {};
};

struct ExtractReport {
    Verdict verdict;
    std::optional<Extraction> extraction = {};
    bool ofEachKernel = false;
    std::vector<Extraction> others = {}; // With `eachKernel`, those after the first.
    std::vector<Message> skipped = {};   // Why the other kernels have no project.
    bool lacksContents = false;          // Recording again would help.
    bool needsConsent = false;
    bool needsTrust = false; // For the compiler options of a replay.
};

ExtractReport extractProject(const ExtractRequest& request, const Supervision& supervision);
std::string formatJson(const ExtractReport& report);

} // namespace cldeck::workflows
