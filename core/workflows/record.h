// Recording an application's OpenCL calls, here or on a target.
#pragma once

#include "core/trace/capture/remote_recording.h"
#include "core/trace/ledger/trace_checks.h"
#include "core/workflows/verdict.h"

namespace cldeck::workflows {

struct RecordRequest {
    RecordOptions options;
    Invocation invocation;
    std::shared_ptr<Connection> connection = {}; // Null for this machine.
    OnOutput onOutput = {}; // Gets the output on a target. Locally, the invocation says where it goes.
    /// For a command line: while the application runs locally, our signals are passed on to it, and a stop is ignored.
    bool passesSignals = false;
};

/// The verdict is on the recording, however the application has ended.
struct RecordReport {
    Verdict verdict;
    /// The application's exit status, as a shell gives it; 125 to 127 if it did not start.
    int status = StartFailure().status;
    std::vector<Message> remarks = {}; // What the trace lacks.
    std::vector<Message> unusedOverrides = {};
    std::optional<TraceChecks> checks = {}; // Of a sanitized run. A finding makes `status` 1.
    fs::path trace = {};                    // Set with `checks`.
};

/// A stop asks the application to end, and kills it after five seconds. The trace so far is kept.
RecordReport recordApplication(const RecordRequest& request, const Supervision& supervision);
/// The second half of recordApplication(), for a caller that has started the application and seen it end. The window
/// does so, because it stops at breakpoints and lets the application outlive it.
RecordReport finishRecording(Recording& recording, const fs::path& trace, ExitStatus status);

/// Why a workflow has a recorded command run again.
enum class Rerun : std::uint8_t { ForExtraction, WithEdit, WithoutEdit };

struct RerunRequest {
    Rerun purpose;
    fs::path firstTrace; // The trace that the command comes from.
    RecordOptions options;
    Invocation invocation;
};

/// How a front end records while it shows the application's output. Returns the trace's path, which it may choose.
using Recorder = std::function<Result<fs::path>(const RerunRequest&)>;

/// The user's consent to run a command that comes from a file.
struct Consent {
    bool given = false; // The user agrees to the command now, and that is remembered.

    /// Sets `needed` and fails, unless the user has recorded the command, or has agreed to it.
    [[nodiscard]] Result<> require(const Invocation& invocation, bool& needed) const;
    /// The same for the unusual compiler options of some kind of file.
    [[nodiscard]] Result<> require(const char* kind, const fs::path& file, std::vector<std::string> options,
                                   bool& needed) const;
};

Result<Overrides> openOverrides(const fs::path& file, bool trust, bool& needsConsent);

} // namespace cldeck::workflows
