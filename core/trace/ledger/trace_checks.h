// What the sanitizer has found in the launches of a trace, while it was recorded or in a replay.
#pragma once

#include "core/model/instrumentation.h"
#include "core/trace/format/trace.h"
#include "core/trace/ledger/problems.h"

namespace cldeck {

struct TraceFinding {
    /// Its file is a header's path, or empty for the source that the application gave.
    KernelFinding finding;
    trace::CallIndex call = 0; // That of the first launch to show it.
    SourceLine line = {};
    std::string code = {}; // The text of that line.

    /// "saxpy, launch 3: line 4 writes o[1000]; …"
    [[nodiscard]] Message describe() const;
};

/// The launches of a kernel that were not checked, or in which something was not covered.
struct UncheckedPart {
    std::string kernel;
    Message reason;
    bool isGap = false;
    trace::CallIndex call = 0;
    std::uint64_t launches = 1;

    [[nodiscard]] Message describe() const;
};

class TraceChecks {
public:
    /// Those that the recorder has written.
    static TraceChecks of(const trace::Trace& trace);

    /// `launch` is the number of the call's launch. A command buffer has that of the next.
    void add(const trace::Trace& trace, trace::CallIndex call, std::uint64_t launch, const std::string& kernel,
             const LaunchCheck& check);

    [[nodiscard]] bool hasErrors() const;
    [[nodiscard]] bool isComplete() const { return launches > 0 && unchecked.empty() && !hasUnseenLaunches; }
    /// Only a complete check is called clean.
    [[nodiscard]] Message verdict() const;
    [[nodiscard]] std::vector<Problem> asProblems() const;

    std::uint64_t launches = 0;
    std::uint64_t checked = 0;
    bool hasUnseenLaunches = false; // Whether the application may have made others.
    std::vector<TraceFinding> findings;
    std::vector<UncheckedPart> unchecked;

private:
    void addUnchecked(UncheckedPart part);
};

} // namespace cldeck
