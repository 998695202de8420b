#include "core/trace/performance/exports.h"

#include "core/base/files.h"
#include "core/base/strings.h"
#include "core/trace/calls/call_table.h"

#include <fmt/format.h>

namespace cldeck {

namespace {

std::string linesAsCsv(const std::vector<FpgaLine>& lines)
{
    std::string text = "file,line,kernel,kind,name";
    for (const FpgaColumn& column : fpgaColumns())
        text += fmt::format(",{}", column.key);
    for (const FpgaLine& line : lines) {
        text += fmt::format("\n{},{},{},{},{}", csvCell(line.place.file), line.place.line, csvCell(line.kernel),
                            csvCell(line.kind), csvCell(line.name));
        for (const auto& figure : line.figures)
            text += figure ? fmt::format(",{}", *figure) : ",";
    }
    return text + '\n';
}

} // namespace

Result<std::uint64_t> exportHotspots(const Hotspots& hotspots, const TraceExport& request, const std::stop_token& stop)
{
    if (std::error_code ignored; fs::equivalent(request.file, hotspots.file, ignored))
        return badInput(Message::tr("%1 is the trace itself.").with(request.file.string()));
    if (request.format == ExportFormat::Perfetto)
        return exportPerfetto(hotspots, request, stop);
    if (request.format == ExportFormat::Csv && hotspots.trace) {
        CallFilter filter = request.filter;
        if (request.period)
            filter.period = {request.period->start, request.period->end};
        return exportCalls(*hotspots.trace, filter, request.file, stop);
    }
    const Period period = request.period.value_or(hotspots.timeline.whole);
    CLDECK_CHECK(writeFileAtomically(request.file,
                                     request.format == ExportFormat::Csv
                                         ? linesAsCsv(hotspots.lines)
                                         : htmlReport(hotspots, period, request.translate),
                                     Privacy::OwnerOnly));
    std::uint64_t count = hotspots.lines.size();
    for (const TimelineRow& row : hotspots.timeline.rows)
        count += row.device == trace::none ? row.during(period).size() : 0;
    return count;
}

} // namespace cldeck
