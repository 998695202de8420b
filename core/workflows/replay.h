// Replaying a trace on one device or two; and what a replay can add to a trace that has only inputs.
#pragma once

#include "core/trace/ledger/trace_checks.h"
#include "core/trace/replay/replay.h"
#include "core/trace/replay/replayed_contents.h"
#include "core/workflows/verdict.h"

namespace cldeck::workflows {

/// A trace, and where it is to run.
struct ReplayInput {
    fs::path trace;
    /// If there is none: the recording's own device if the machine has it, and else its default one.
    std::vector<Device> devices = {};
    std::shared_ptr<Connection> connection = {}; // That machine, or null for this one.
    bool trust = false;                          // Consents to the trace's unusual compiler options.
};

struct ReplayRequest {
    ReplayInput input;
    Tolerance tolerance = {};
    bool listsAll = false;
    std::optional<trace::CallIndex> inspected = {};
    bool findsNan = false;
};

struct ReplayReport {
    Verdict verdict;
    std::optional<ReplayResult> result = {};
    std::vector<Message> remarks = {};
    bool needsConsent = false;
};

/// The devices that were asked for; or else the recorded one if it is there, or the default one.
Result<std::vector<Device>> devicesFor(const ReplayInput& input, const trace::Trace& trace,
                                       const Supervision& supervision);

ReplayReport replayTrace(const ReplayRequest& request, const Supervision& supervision);
std::string formatJson(const ReplayReport& report);

struct TraceCheckReport {
    Verdict verdict;
    fs::path trace = {};
    std::optional<TraceChecks> checks = {};
    bool needsConsent = false;
};

/// Replays the trace on its first device, with instrumented kernels.
TraceCheckReport checkTrace(const ReplayInput& input, const Supervision& supervision);
std::string formatJson(const TraceCheckReport& report);

struct ContentsRequest {
    ReplayInput input;
    WantedContents wanted;
    fs::path copy;
};

struct ContentsReport {
    Verdict verdict;
    std::string device = {};
    Message obstacle = {}; // Why a wanted launch did not run.
    bool needsConsent = false;
};

/// Writes a copy of the trace that has contents where a replay can compute them.
ContentsReport computeContents(const ContentsRequest& request, const Supervision& supervision);

} // namespace cldeck::workflows
