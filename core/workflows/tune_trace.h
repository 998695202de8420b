// Making an application faster without changing it: from its trace to a file of overrides.
#pragma once

#include "core/trace/performance/report_tables.h"
#include "core/trace/tuning/application_trial.h"
#include "core/tuning/tuner.h"
#include "core/workflows/record.h"
#include "core/workflows/replay.h"

namespace cldeck::workflows {

struct TuneTraceRequest {
    ReplayInput input; // With a connection, the application runs on that target too.
    fs::path overrides;
    std::string kernel = {};  // If set, only this one is tuned.
    TuneOptions options = {}; // The budget is that of all searches together.
    Tolerance tolerance = {};
    bool mayRelaxMath = false;
};

struct TuneTraceReport {
    Verdict verdict;
    std::vector<TunedKernel> kernels = {};
    std::optional<TrialResult> trial = {};
    fs::path overrides = {}; // Empty until it has been written.
    bool needsConsent = false;

    [[nodiscard]] ReportTable table() const;
    /// The outcome in a few sentences.
    [[nodiscard]] Message summary() const;
};

TuneTraceReport tuneTrace(const TuneTraceRequest& request, const Supervision& supervision);
std::string formatJson(const TuneTraceReport& report);

} // namespace cldeck::workflows
