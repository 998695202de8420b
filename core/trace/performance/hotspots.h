// A trace, or an FPGA's profile, analysed for where its time went.
#pragma once

#include "core/supervision/supervision.h"
#include "core/trace/ledger/trace_checks.h"
#include "core/trace/performance/advice.h"
#include "core/trace/performance/fpga_profile.h"

#include <stop_token>

namespace cldeck {

/// Immutable once loaded, so any thread may read it.
struct Hotspots {
    fs::path file = {};
    std::string title = {};
    std::shared_ptr<const trace::Trace> trace = {}; // Null for an FPGA profile, whose calls are only numbers.
    Timeline timeline = {};
    std::vector<TimeAdvice> advice = {}; // The largest potential saving first.
    std::vector<Problem> problems = {};
    std::vector<FpgaLine> lines = {};
    std::vector<Message> remarks = {};
    std::optional<TraceChecks> checks = {};
};

/// A trace with more calls than `callLimit` is only checked for problems, which takes half the time and memory.
Result<Hotspots> loadHotspots(const fs::path& file, const Supervision& supervision,
                              std::uint64_t callLimit = UINT64_MAX);

/// The advice on the calls that begin in a period, which for a part of the run takes another pass over them.
std::vector<TimeAdvice> adviceFor(const Hotspots& hotspots, const Period& period, const std::stop_token& stop);

/// Returns "Launch 3", or else "Call 120".
Message nameOfCall(const Hotspots& hotspots, trace::CallIndex call);

} // namespace cldeck
