// Reading a trace: where its time went, what is wrong in it, and its calls; and exporting that.
#pragma once

#include "core/trace/performance/exports.h"
#include "core/trace/performance/ranges.h"
#include "core/trace/performance/summary.h"
#include "core/trace/performance/totals.h"
#include "core/workflows/compare_traces.h"

namespace cldeck::workflows {

/// A trace, or an FPGA's profile, and the part of it that is asked about.
struct TraceInput {
    fs::path file = {};
    std::shared_ptr<const Hotspots> loaded = {}; // A trace that an earlier report has loaded, in place of `file`.
    std::optional<Period> period = {};
    CallFilter filter = {};
    std::string function = {}; // `function` and `object` are names, which join the filter once the trace is loaded.
    std::string object = {};
    std::string range = {}; // In place of `period`: the longest of the ranges with this name.
};

struct AnalyseRequest {
    TraceInput input;
    /// With more calls than this, only problems and totals are found, which takes half the time and memory.
    std::uint64_t callLimit = UINT64_MAX;
    bool listsCalls = false;                // Lists the calls of the period. Any filter lists calls too.
    std::optional<std::uint64_t> call = {}; // A call to show in full.
    fs::path against = {};                  // An earlier trace to compare with.
    Tolerance tolerance = {};
};

/// Where the time of a period went.
struct TimeAnalysis {
    Period period;
    TimeSummary summary;
    std::array<std::vector<GroupTotal>, 3> totals; // By Family.
    std::vector<TimeAdvice> advice = {};
    std::vector<RangeTotal> ranges = {};
};

struct AnalyseReport {
    Verdict verdict;
    std::shared_ptr<const Hotspots> hotspots = {};
    std::optional<TimeAnalysis> time = {}; // Empty if the trace has more calls than `callLimit`.
    std::optional<TraceComparison> comparison = {};
    std::optional<CallFilter> listed = {};
    std::optional<trace::CallIndex> call = {};
    Radix radix = Radix::Decimal;
};

AnalyseReport analyseTrace(const AnalyseRequest& given, const Supervision& supervision);
std::string formatJson(const AnalyseReport& report);
/// The problem's message, with how often it happened.
std::string describeProblem(const Problem& problem);
/// The application's line that made the call, if stacks were recorded.
std::optional<Location> hostLineOf(const trace::Trace& trace, const Problem& problem);

struct ConvertRequest {
    TraceInput input;
    ExportFormat format = ExportFormat::Html;
    fs::path file = {};
    Message::Translator translate = {}; // Translates the texts of an HTML report.
};

struct ConvertReport {
    Verdict verdict;
    std::shared_ptr<const Hotspots> hotspots = {};
    std::optional<std::uint64_t> rows = {};
};

ConvertReport convertTrace(const ConvertRequest& request, const Supervision& supervision);
std::string formatJson(const ConvertReport& report);

} // namespace cldeck::workflows
