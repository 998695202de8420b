// The reports on a period as tables, the same for the window, the command line and HTML.
#pragma once

#include "core/trace/performance/hotspots.h"
#include "core/trace/performance/ranges.h"
#include "core/trace/performance/summary.h"
#include "core/trace/performance/totals.h"

namespace cldeck {

struct ReportCell {
    Message text = {};
    std::optional<double> number = {}; // If set, the cell sorts by this number and aligns right.
};

struct ReportRow {
    std::vector<ReportCell> cells;
    trace::CallIndex call = trace::none; // The call that the row links to.
    std::uint32_t group = trace::none;   // Set if the row expands to single calls.
    std::vector<ReportRow> children = {};
};

struct ReportTable {
    Message title;
    std::vector<Message> headers;
    std::vector<ReportRow> rows = {};
};

ReportTable totalsTable(const Timeline& timeline, Family family, const std::vector<GroupTotal>& totals);
/// The rows that one row of totalsTable() expands to.
std::vector<ReportRow> singleCalls(const Hotspots& hotspots, Family family, const Period& period, std::uint32_t group);
ReportTable devicesTable(const Hotspots& hotspots, const Period& period);
ReportTable adviceTable(const Hotspots& hotspots, std::span<const TimeAdvice> all);
ReportTable rangesTable(const Timeline& timeline, std::span<const RangeTotal> ranges);
ReportTable linesTable(const Hotspots& hotspots);
ReportTable changesTable(const std::vector<KernelChange>& changes, Agreement agreement);

/// Formats the table as text columns in English, with children indented.
std::string formatTable(const ReportTable& table);

} // namespace cldeck
