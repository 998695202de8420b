// The part of cldeck-cli report that says where the time went, and what to do about it.
#include "app/cli/command.h"
#include "core/base/units.h"
#include "core/trace/extraction/trace_agreement.h"
#include "core/trace/performance/report_tables.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck::cli {

namespace {

Json totalsInJson(const Timeline& timeline, const std::vector<GroupTotal>& totals)
{
    Json list = Json::array();
    for (const GroupTotal& total : totals) {
        const Group& group = timeline.groups[total.group];
        Json entry = {{"name", group.name},
                      {"count", total.count},
                      {"total_ns", total.nanoseconds},
                      {"min_ns", total.fastest},
                      {"max_ns", total.slowest.length()},
                      {"slowest_call", total.slowest.call}};
        if (group.work == Work::Kernel)
            entry.update({{"global", group.global}, {"local", group.local}});
        else
            entry.update({{"direction", group.work == Work::Upload     ? "upload"
                                        : group.work == Work::Download ? "download"
                                                                       : "device"},
                          {"bytes", total.bytes},
                          {"bytes_per_second", total.nanoseconds > 0 ? Json(1e9 * static_cast<double>(total.bytes) /
                                                                            static_cast<double>(total.nanoseconds))
                                                                     : Json()}});
        list.push_back(std::move(entry));
    }
    return list;
}

Json devicesInJson(const Timeline& timeline, const Period& period)
{
    Json list = Json::array();
    for (const DeviceUse& use : deviceUses(timeline, period)) {
        Json gaps = Json::array();
        for (const IdleGap& gap : use.gaps)
            gaps.push_back({{"start_ns", gap.start},
                            {"duration_ns", gap.length()},
                            {"host", gap.cause != trace::none ? Json(timeline.groups[gap.cause].name) : Json()}});
        const TimelineDevice& device = timeline.devices[list.size()];
        list.push_back({{"name", device.name},
                        {"fpga", device.isFpga},
                        {"kernels_ns", use.kernels},
                        {"transfers_ns", use.transfers},
                        {"overlap_ns", use.overlap},
                        {"idle_ns", use.idle},
                        {"uploaded_bytes", use.uploaded},
                        {"downloaded_bytes", use.downloaded},
                        {"gaps", std::move(gaps)}});
    }
    return list;
}

Json linesInJson(const std::vector<FpgaLine>& lines)
{
    Json list = Json::array();
    for (const FpgaLine& line : lines) {
        list.push_back({{"file", line.place.file},
                        {"line", line.place.line},
                        {"kernel", line.kernel},
                        {"kind", line.kind},
                        {"name", line.name}});
        for (std::size_t index = 0; const FpgaColumn& column : fpgaColumns()) {
            const auto& figure = line.figures.at(index++);
            list.back()[column.key] = figure ? Json(*figure) : Json();
        }
    }
    return list;
}

} // namespace

Result<std::optional<Period>> periodFor(const Arguments& arguments)
{
    if (!arguments.from && !arguments.to)
        return std::nullopt;
    const Period period{static_cast<std::uint64_t>(arguments.from.value_or(0) * 1e9),
                        static_cast<std::uint64_t>(arguments.to.value_or(1e9) * 1e9)};
    if (period.length() == 0)
        return badInput(Message::verbatim("--until must be later than --since."));
    return period;
}

std::string reportHotspots(const Hotspots& hotspots, const Period& period, Report& report)
{
    const Timeline& timeline = hotspots.timeline;
    const TimeSummary summary = summaryOf(timeline, period);
    std::string text = "\n" + summary.finding.render() + "\n";
    report["summary"] = {
        {"finding", summary.finding.render()}, {"total_ns", period.length()}, {"device_idle_ns", summary.deviceIdle}};
    const auto addLine = [&](const Message& label, std::uint64_t time) {
        text += fmt::format("  {:<22} {:>10} {:>7}\n", label.render(), formatDuration(time).render(),
                            formatShare(static_cast<double>(time), static_cast<double>(period.length())));
    };
    for (const TimeShare& share : summary.shares) {
        report["summary"][std::string(share.key) + "_ns"] = share.nanoseconds;
        addLine(share.label, share.nanoseconds);
    }
    addLine(Message::verbatim("Device idle"), summary.deviceIdle);

    for (const auto& [key, family] : {std::pair{"kernel_sizes", Family::Kernels}, {"transfers", Family::Memory}}) {
        const auto totals = totalsOf(timeline, period, family);
        report[key] = totalsInJson(timeline, totals);
        text += formatTable(totalsTable(timeline, family, totals));
    }
    report["devices"] = devicesInJson(timeline, period);
    if (std::ranges::any_of(timeline.devices, &TimelineDevice::isFpga) ||
        (hotspots.trace && (hotspots.trace->records().header().options & trace::withStacks) != 0))
        text += formatTable(devicesTable(hotspots, period));
    if (!hotspots.trace)
        report["lines"] = linesInJson(hotspots.lines);
    text += formatTable(linesTable(hotspots));

    report["advice"] = Json::array();
    for (const TimeAdvice& advice : hotspots.advice) {
        report["advice"].push_back({{"kind", advice.kind},
                                    {"title", advice.title.render()},
                                    {"evidence", advice.evidence.render()},
                                    {"remedy", advice.remedy.render()},
                                    {"stake_ns", advice.stake},
                                    {"count", advice.count},
                                    {"calls", advice.calls}});
        text += fmt::format("\nadvice: {}, potential saving {} [{}]\n  {} See --call {}.\n  {}\n",
                            advice.title.render(), formatDuration(advice.stake).render(), advice.kind,
                            advice.evidence.render(), advice.calls.front(), advice.remedy.render());
    }
    return text;
}

std::string reportChanges(const Timeline& before, const Timeline& after, Agreement agreement, bool claimsGain,
                          Report& report)
{
    const std::vector<KernelChange> changes = compareKernels(before, after);
    const auto sideInJson = [](const KernelChange::Side& side) {
        return Json{{"count", side.count}, {"total_ns", side.nanoseconds}, {"median_ns", side.median}};
    };
    report["comparison"] = Json::array();
    for (const KernelChange& change : changes)
        report["comparison"].push_back(
            {{"name", change.name},
             {"global", change.global},
             {"before", sideInJson(change.before)},
             {"after", sideInJson(change.after)},
             {"trend", change.trend && (claimsGain || change.trend != Trend::Faster)
                           ? Json(std::array{"same", "faster", "slower"}.at(static_cast<std::size_t>(*change.trend)))
                           : Json()}});
    return formatTable(changesTable(changes, agreement));
}

std::string reportAgreement(const TraceAgreement& results, Report& report)
{
    report["agreement"] = agreementName(results.agreement);
    report["first_difference"] = Json();
    if (const auto& place = results.firstDifference)
        report["first_difference"] = {{"launch", place->launch},
                                      {"call", place->call},
                                      {"kernel", place->kernel},
                                      {"argument", place->argument},
                                      {"index", place->index}};
    return results.explanation.empty() ? "" : "\n" + results.explanation.render() + "\n";
}

} // namespace cldeck::cli
