// An analysis as a file for other programs, or for people who do not have cldeck.
#pragma once

#include "core/trace/calls/call_filter.h"
#include "core/trace/performance/hotspots.h"

namespace cldeck {

enum class ExportFormat : std::uint8_t { Perfetto, Csv, Html };

struct TraceExport {
    ExportFormat format = ExportFormat::Html;
    fs::path file;
    std::optional<Period> period = {};
    CallFilter filter = {};             // For the formats that list calls.
    Message::Translator translate = {}; // For HTML.
};

/// Returns how many calls, or lines of a profile, it has.
Result<std::uint64_t> exportHotspots(const Hotspots& hotspots, const TraceExport& request, const std::stop_token& stop);

/// In the JSON of Chrome's trace events.
Result<std::uint64_t> exportPerfetto(const Hotspots& hotspots, const TraceExport& request, const std::stop_token& stop);
/// One page, with no script and nothing to fetch.
std::string htmlReport(const Hotspots& hotspots, const Period& period, const Message::Translator& translate);

} // namespace cldeck
