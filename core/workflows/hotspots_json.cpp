// The part of a trace's JSON that says where the time went, and how it compares with an earlier trace.
#include "core/workflows/trace_json.h"

namespace cldeck::workflows {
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

void addTimeAnalysis(const Hotspots& hotspots, const TimeAnalysis& time, Json& document)
{
    const Timeline& timeline = hotspots.timeline;
    document["summary"] = {{"finding", time.summary.finding.render()},
                           {"total_ns", time.summary.applicationTime()},
                           {"device_idle_ns", time.summary.deviceIdle}};
    for (const TimeShare& share : time.summary.shares)
        document["summary"][std::string(share.key) + "_ns"] = share.nanoseconds;
    document["kernel_sizes"] = totalsInJson(timeline, time.totals[static_cast<std::size_t>(Family::Kernels)]);
    document["transfers"] = totalsInJson(timeline, time.totals[static_cast<std::size_t>(Family::Memory)]);
    document["devices"] = devicesInJson(timeline, time.period);
    if (!hotspots.trace)
        document["lines"] = linesInJson(hotspots.lines);
    document["ranges"] = Json::array();
    for (const RangeTotal& range : time.ranges) {
        Json commands = Json::array();
        for (const GroupTotal& total : range.commands)
            commands.push_back(
                {{"name", timeline.groups[total.group].name}, {"count", total.count}, {"total_ns", total.nanoseconds}});
        document["ranges"].push_back({{"name", range.name},
                                      {"count", range.count},
                                      {"total_ns", range.nanoseconds},
                                      {"kernels_ns", range.kernels},
                                      {"transfers_ns", range.transfers},
                                      {"commands", std::move(commands)}});
    }
    document["advice"] = Json::array();
    for (const TimeAdvice& advice : time.advice)
        document["advice"].push_back({{"kind", advice.kind},
                                      {"title", advice.title.render()},
                                      {"evidence", advice.evidence.render()},
                                      {"remedy", advice.remedy.render()},
                                      {"stake_ns", advice.potentialSaving},
                                      {"count", advice.count},
                                      {"calls", advice.calls}});
}

void addComparison(const TraceComparison& comparison, Json& document)
{
    const auto sideInJson = [](const KernelChange::Side& side) {
        return Json{{"count", side.count}, {"total_ns", side.nanoseconds}, {"median_ns", side.median}};
    };
    const TraceAgreement& results = comparison.results;
    // An edit must be verified to count as a gain. Two plain traces, which mostly have no data, must only not differ.
    const bool claimsGain = comparison.edit ? isMatch(results.agreement) : results.agreement != Agreement::Different;
    if (comparison.changes) {
        document["comparison"] = Json::array();
        for (const KernelChange& change : *comparison.changes)
            document["comparison"].push_back(
                {{"name", change.name},
                 {"global", change.global},
                 {"before", sideInJson(change.before)},
                 {"after", sideInJson(change.after)},
                 {"trend", claimsGain || change.trend != Trend::Faster ? trendInJson(change.trend) : Json()}});
    }
    document["agreement"] = agreementName(results.agreement);
    for (const auto& [key, place] :
         {std::pair{"first_difference", results.firstDifference}, {"first_nan", results.firstNan}})
        document[key] = !place ? Json()
                               : Json{{"launch", place->launch},
                                      {"call", place->call},
                                      {"kernel", place->kernel},
                                      {"argument", place->argument},
                                      {"index", place->index}};
}

} // namespace cldeck::workflows
