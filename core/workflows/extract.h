// Lifting launches or a build out of a trace, into a project.
#pragma once

#include "core/trace/extraction/extraction.h"
#include "core/workflows/record.h"

namespace cldeck::workflows {

struct ExtractRequest {
    fs::path trace;
    ExtractionOptions options;
    fs::path folder;
    /// If set, the trace's command is recorded again when data or source is missing.
    Recorder recordAgain = {};
    /// An earlier extraction, in place of the trace and the launches. Its command is always recorded again.
    std::optional<Extraction> earlier = {};
    Consent consent = {};
    bool trustsOptions = false; // Consents to the new project's unusual compiler options.
};

struct ExtractReport {
    Verdict verdict;
    std::optional<Extraction> extraction = {};
    bool lacksContents = false; // Recording again would help.
    bool needsConsent = false;
};

ExtractReport extractProject(const ExtractRequest& request, const Supervision& supervision);
std::string formatJson(const ExtractReport& report);

} // namespace cldeck::workflows
