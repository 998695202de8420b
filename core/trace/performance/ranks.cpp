#include "core/trace/performance/ranks.h"

#include "core/base/own_process.h"
#include "core/base/strings.h"

#include <algorithm>
#include <cmath>

namespace cldeck {
namespace {

using trace::none;

constexpr std::string_view rankInfix = ".rank";

std::optional<std::uint64_t> rankOf(const fs::path& file)
{
    const std::string last = file.stem().extension();
    return last.starts_with(rankInfix) ? parseWhole<std::uint64_t>(std::string_view(last).substr(rankInfix.size()))
                                       : std::nullopt;
}

/// Returns how many nanoseconds after `first` a trace started. Ranks on one node share their ticks; those on different
/// nodes have only the wall-clock second in common.
double startAfter(const trace::FileHeader& header, const trace::FileHeader& first)
{
    const double bySeconds = 1e9 * static_cast<double>(header.startSeconds - first.startSeconds);
    const double byTicks =
        static_cast<double>(static_cast<std::int64_t>(header.startTicks - first.startTicks)) * first.nanosecondsPerTick;
    return header.clock == first.clock && std::abs(byTicks - bySeconds) < 1.5e9 ? byTicks : bySeconds;
}

void addRank(TimelineBuilder& builder, const Timeline& timeline, const Message& rank, std::uint64_t delay,
             trace::CallIndex firstCall)
{
    std::vector<std::uint32_t> devices;
    for (TimelineDevice device : timeline.devices) {
        device.name = joined(rank, ": ", Message::verbatim(device.name)).render();
        devices.push_back(builder.addDevice(std::move(device)));
    }
    std::vector<std::uint32_t> groups;
    groups.reserve(timeline.groups.size());
    for (const Group& group : timeline.groups)
        groups.push_back(builder.groupOf(group));
    const auto shift = [&](Span& span) {
        span = {{span.start + delay, span.end + delay}, span.call + firstCall, groups[span.group]};
    };
    std::map<std::uint32_t, std::uint32_t> lanes;
    for (const TimelineRow& row : timeline.rows) {
        if (!lanes.contains(row.lane))
            lanes[row.lane] =
                builder.addLane(joined(rank, ": ", row.title), row.device == none ? none : devices[row.device]);
        for (Span span : row.device == none ? std::span(row.spans) : std::span<const Span>()) {
            shift(span);
            builder.addCall(lanes[row.lane], span);
        }
    }
    for (TimedCommand command : timeline.commands) {
        std::vector<trace::CallIndex> waits;
        for (const trace::CallIndex wait : timeline.waitsOf(command))
            waits.push_back(wait + firstCall);
        shift(command);
        command.called += delay;
        command.row = lanes[timeline.rows[command.row].lane];
        command.callRow = command.callRow == none ? none : lanes[timeline.rows[command.callRow].lane];
        builder.addCommand(command, waits);
    }
}

} // namespace

fs::path traceOfThisRank(const fs::path& trace)
{
    for (const auto& [rank, size] : {std::pair{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
                                     {"PMI_RANK", "PMI_SIZE"},
                                     {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"}}) {
        const auto number = parseWhole<std::uint64_t>(environmentVariable(rank).value_or(""));
        if (number && parseWhole<std::uint64_t>(environmentVariable(size).value_or("")).value_or(0) > 1)
            return fs::path(trace).replace_extension(std::string(rankInfix) + std::to_string(*number) +
                                                     (trace.has_extension() ? trace.extension().string() : ".cltrace"));
    }
    return trace;
}

fs::path jobTraceOf(const fs::path& rankTrace)
{
    return rankOf(rankTrace)
               ? rankTrace.parent_path() / (rankTrace.stem().stem().string() + rankTrace.extension().string())
               : fs::path();
}

std::map<std::uint64_t, fs::path> rankTracesOf(const fs::path& jobTrace)
{
    std::map<std::uint64_t, fs::path> traces;
    const fs::path whole = normalized(jobTrace);
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(whole.parent_path(), ignored)) {
        if (jobTraceOf(entry.path()) == whole)
            traces[rankOf(entry.path()).value_or(0)] = entry.path();
    }
    return traces;
}

Result<Hotspots> loadRanks(const fs::path& jobTrace, const Supervision& supervision)
{
    std::vector<std::pair<std::uint64_t, Hotspots>> ranks;
    std::vector<double> starts;
    for (const auto& [rank, file] : rankTracesOf(jobTrace)) {
        CLDECK_TRY(Hotspots one, loadHotspots(file, supervision));
        ranks.emplace_back(rank, std::move(one));
        starts.push_back(
            startAfter(ranks.back().second.trace->records().header(), ranks.front().second.trace->records().header()));
    }
    Hotspots all{.file = jobTrace,
                 .remarks = {Message::tr("%1 {rank|ranks}. Calls, problems and advice are in each rank's own trace.",
                                         nullptr, ranks.size())}};
    TimelineBuilder builder;
    trace::CallIndex calls = 0;
    for (std::size_t index = 0; const auto& [rank, one] : ranks) {
        const Message name = Message::tr("Rank %1").with(rank);
        addRank(builder, one.timeline, name, static_cast<std::uint64_t>(starts[index++] - std::ranges::min(starts)),
                calls);
        calls += static_cast<trace::CallIndex>(one.trace->calls().size());
        all.title = one.title;
        for (const Message& remark : one.remarks)
            all.remarks.push_back(joined(name, ": ", remark));
    }
    all.timeline = builder.finish({});
    return all;
}

} // namespace cldeck
