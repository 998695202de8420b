#include "core/trace/performance/report_tables.h"

#include "core/base/consent.h"
#include "core/base/encoding.h"
#include "core/base/units.h"
#include "core/trace/calls/call_details.h"
#include "core/trace/ledger/object_views.h"

#include <fmt/format.h>

namespace cldeck {

namespace {

ReportCell wordsCell(std::string text)
{
    return {Message::verbatim(std::move(text))};
}

ReportCell tallyCell(std::uint64_t count)
{
    return {Message::verbatim(std::to_string(count)), static_cast<double>(count)};
}

ReportCell lengthCell(std::uint64_t nanoseconds)
{
    return {formatDuration(nanoseconds), static_cast<double>(nanoseconds)};
}

void addTrafficCells(std::vector<ReportCell>& cells, std::uint64_t bytes, std::uint64_t nanoseconds)
{
    cells.push_back({bytes > 0 ? formatBytes(bytes) : Message(), static_cast<double>(bytes)});
    cells.push_back({formatBandwidth(bytes, nanoseconds),
                     nanoseconds > 0 ? static_cast<double>(bytes) / static_cast<double>(nanoseconds) : 0});
}

/// Names the call, with its host source line if call stacks were recorded.
Message linkTo(const Hotspots& hotspots, trace::CallIndex call)
{
    const auto place = hotspots.trace
                           ? hostLineOf(stackSection(hotspots.trace->stackOf(call), hotspots.trace->symbols()))
                           : std::nullopt;
    return joined(nameOfCall(hotspots, call), ", ",
                  place
                      ? Message::verbatim(fmt::format("{}:{}", fs::path(place->file).filename().string(), place->line))
                      : Message());
}

void addTextRows(const std::vector<ReportRow>& rows, const std::string& indent,
                 std::vector<std::vector<std::string>>& into)
{
    for (const ReportRow& row : rows) {
        auto& texts = into.emplace_back();
        for (const ReportCell& cell : row.cells)
            texts.push_back((texts.empty() ? indent : "") + cell.text.render());
        addTextRows(row.children, indent + "  ", into);
    }
}

} // namespace

ReportTable totalsTable(const Timeline& timeline, Family family, const std::vector<GroupTotal>& totals)
{
    const auto index = static_cast<std::size_t>(family);
    ReportTable table{
        std::array{Message::tr("Kernels"), Message::tr("Memory commands"), Message::tr("API calls")}.at(index),
        {family == Family::Kernels ? Message::tr("Kernel") : Message::tr("Function"),
         family == Family::Kernels ? Message::tr("Global / local size") : Message::tr("Kind"), Message::tr("Count"),
         Message::tr("Total"), Message::tr("Mean"), Message::tr("Slowest")}};
    if (family == Family::Memory)
        table.headers.insert(table.headers.end(), {Message::tr("Size"), Message::tr("Bandwidth")});
    for (const GroupTotal& total : totals) {
        const Group& group = timeline.groups[total.group];
        table.rows.push_back({{wordsCell(group.name),
                               family == Family::Kernels ? wordsCell(group.sizes()) : ReportCell{labelOf(group.work)},
                               tallyCell(total.count), lengthCell(total.nanoseconds),
                               lengthCell(total.nanoseconds / total.count), lengthCell(total.slowest.length())},
                              total.slowest.call,
                              total.group});
        if (family == Family::Memory)
            addTrafficCells(table.rows.back().cells, total.bytes, total.nanoseconds);
    }
    return table;
}

std::vector<ReportRow> singleCalls(const Hotspots& hotspots, Family family, const Period& period, std::uint32_t group)
{
    constexpr std::size_t limit = 500;
    std::vector<ReportRow> rows;
    for (const TimedCommand& one : slowestOf(hotspots.timeline, period, group, limit)) {
        rows.push_back({{{linkTo(hotspots, one.call), one.call},
                         {Message::tr("at %1").with(formatDuration(one.start)), static_cast<double>(one.start)},
                         {},
                         lengthCell(one.length()),
                         {},
                         {}},
                        one.call});
        if (family == Family::Memory)
            addTrafficCells(rows.back().cells, one.bytes, one.length());
    }
    if (rows.size() == limit)
        rows.push_back({{{Message::tr("These are the slowest %1.").with(limit)}}});
    return rows;
}

ReportTable devicesTable(const Hotspots& hotspots, const Period& period)
{
    ReportTable table{Message::tr("Host and device"),
                      {Message::tr("Device"), Message::tr("Time"), Message::tr("Share"), Message::tr("Details")}};
    const auto rowOf = [&period](Message name, std::uint64_t time, Message details = {}) {
        return ReportRow{
            {{std::move(name)},
             lengthCell(time),
             {Message::verbatim(formatShare(static_cast<double>(time), static_cast<double>(period.length()))),
              static_cast<double>(time)},
             {std::move(details)}}};
    };
    const auto traffic = [](std::uint64_t bytes, std::uint64_t time) {
        return bytes > 0 ? joined(formatBytes(bytes), ", ", formatBandwidth(bytes, time)) : Message();
    };
    for (std::size_t index = 0; const DeviceUse& use : deviceUses(hotspots.timeline, period)) {
        ReportRow idle = rowOf(Message::tr("Idle"), use.idle);
        for (const IdleGap& gap : use.gaps) {
            const Message next =
                gap.next != trace::none ? Message::tr("Then: %1").with(linkTo(hotspots, gap.next)) : Message();
            idle.children.push_back(
                rowOf(Message::tr("at %1").with(formatDuration(gap.start)), gap.length(),
                      joined(hotspots.trace ? describeGap(hotspots.timeline, gap) : Message(), " ", next)));
            idle.children.back().call = gap.next;
        }
        table.rows.push_back(rowOf(Message::verbatim(hotspots.timeline.devices[index++].name),
                                   period.length() - use.idle, Message::tr("Busy")));
        table.rows.back().children = {
            rowOf(Message::tr("Kernels"), use.kernels),
            rowOf(labelOf(Work::Upload), use.uploadTime, traffic(use.uploaded, use.uploadTime)),
            rowOf(labelOf(Work::Download), use.downloadTime, traffic(use.downloaded, use.downloadTime)),
            rowOf(Message::tr("Transfers overlapping kernels"), use.overlap), std::move(idle)};
    }
    return table;
}

ReportTable adviceTable(const Hotspots& hotspots, std::span<const TimeAdvice> all)
{
    ReportTable table{Message::tr("Advice"),
                      {Message::tr("Finding"), Message::tr("Potential saving"), Message::tr("Details")}};
    for (const TimeAdvice& advice : all) {
        ReportRow row{{{advice.title}, lengthCell(advice.potentialSaving), {advice.evidence}}, advice.calls.front()};
        row.children.push_back({{{Message::tr("Recommendation")}, {}, {advice.remedy}}});
        for (const trace::CallIndex call : std::span(advice.calls).first(std::min<std::size_t>(advice.calls.size(), 3)))
            row.children.push_back({{{linkTo(hotspots, call)}, {}, wordsCell(briefOf(*hotspots.trace, call))}, call});
        table.rows.push_back(std::move(row));
    }
    return table;
}

ReportTable rangesTable(const Timeline& timeline, std::span<const RangeTotal> ranges)
{
    ReportTable table{Message::tr("Named ranges"),
                      {Message::tr("Name"), Message::tr("Count"), Message::tr("On the host"), Message::tr("Kernels"),
                       Message::tr("Transfers")}};
    for (const RangeTotal& range : ranges) {
        ReportRow& row = table.rows.emplace_back(
            ReportRow{{wordsCell(withVisibleControls(range.name)), tallyCell(range.count),
                       lengthCell(range.nanoseconds), lengthCell(range.kernels), lengthCell(range.transfers)}});
        for (const GroupTotal& total : range.commands) {
            const Group& group = timeline.groups[total.group];
            const bool isKernel = group.work == Work::Kernel;
            row.children.push_back({{wordsCell(group.name + (group.global.empty() ? "" : " (" + group.sizes() + ")")),
                                     tallyCell(total.count),
                                     {},
                                     isKernel ? lengthCell(total.nanoseconds) : ReportCell(),
                                     isKernel ? ReportCell() : lengthCell(total.nanoseconds)},
                                    total.slowest.call});
        }
    }
    return table;
}

ReportTable linesTable(const Hotspots& hotspots)
{
    ReportTable table{Message::tr("FPGA source lines"),
                      {Message::tr("Line"), Message::tr("Kernel"), Message::tr("Kind")}};
    const auto columns = fpgaColumns();
    std::ranges::transform(columns, std::back_inserter(table.headers), &FpgaColumn::title);
    for (trace::CallIndex number = 0; const FpgaLine& line : hotspots.lines) {
        table.rows.push_back(
            {{wordsCell(fmt::format("{}:{}", fs::path(line.place.file).filename().string(), line.place.line)),
              wordsCell(line.kernel), wordsCell(line.kind)},
             number++});
        for (std::size_t index = 0; index < columns.size(); ++index)
            table.rows.back().cells.push_back({Message::verbatim(columns.at(index).format(line.figures.at(index))),
                                               line.figures.at(index).value_or(-1)});
    }
    return table;
}

ReportTable changesTable(const std::vector<KernelChange>& changes, Agreement agreement)
{
    ReportTable table{Message::tr("Comparison"),
                      {Message::tr("Kernel"), Message::tr("Global size"), Message::tr("Launches"),
                       Message::tr("Median before"), Message::tr("Median after"), Message::tr("Total before"),
                       Message::tr("Total after"), Message::tr("Change")}};
    for (const KernelChange& change : changes) {
        const auto cellFor = [](const KernelChange::Side& side, double time) {
            return side.count > 0 ? ReportCell{formatDuration(time), time} : ReportCell{{}, 0};
        };
        const auto& [name, global, before, after, trend, isComparable] = change;
        table.rows.push_back(
            {{wordsCell(name),
              wordsCell(global),
              {Message::verbatim(fmt::format("{} → {}", before.count, after.count)), static_cast<double>(after.count)},
              cellFor(before, before.median),
              cellFor(after, after.median),
              cellFor(before, static_cast<double>(before.nanoseconds)),
              cellFor(after, static_cast<double>(after.nanoseconds)),
              {describeChange(change, agreement)}}});
    }
    return table;
}

std::string formatTable(const ReportTable& table)
{
    if (table.rows.empty())
        return {};
    std::vector<std::vector<std::string>> rows(1);
    for (const Message& header : table.headers)
        rows.front().push_back(header.render());
    addTextRows(table.rows, "", rows);
    std::vector<std::size_t> widths(table.headers.size());
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], countCharacters(row[column]));
    }
    std::string text = "\n";
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - countCharacters(row[column]), ' ');
            text += (table.rows.front().cells[column].number ? padding + row[column] : row[column] + padding) + "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

} // namespace cldeck
