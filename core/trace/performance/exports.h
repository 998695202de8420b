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

/// Returns the number of exported calls, or of lines for an FPGA profile.
Result<std::uint64_t> exportHotspots(const Hotspots& hotspots, const TraceExport& request, const std::stop_token& stop);

/// Writes JSON in Chrome's trace event format.
Result<std::uint64_t> exportPerfetto(const Hotspots& hotspots, const TraceExport& request, const std::stop_token& stop);
/// Returns one self-contained page, with no script and nothing to fetch.
std::string htmlReport(const Hotspots& hotspots, const Period& period, const Message::Translator& translate);

} // namespace cldeck
