#include "core/trace/performance/summary.h"

#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/trace/performance/totals.h"

#include <numeric>

namespace cldeck {

namespace {

/// Sorted, disjoint periods.
using Cover = std::vector<Period>;

Cover united(const Cover& one, const Cover& other)
{
    Cover all(one.size() + other.size());
    std::ranges::merge(one, other, all.begin(), {}, &Period::start, &Period::start);
    std::size_t kept = 0;
    for (const Period period : all) {
        if (kept > 0 && period.start <= all[kept - 1].end)
            all[kept - 1].end = std::max(all[kept - 1].end, period.end);
        else
            all[kept++] = period;
    }
    all.resize(kept);
    return all;
}

std::uint64_t lengthOf(const Cover& cover)
{
    return std::transform_reduce(cover.begin(), cover.end(), std::uint64_t{0}, std::plus(),
                                 std::mem_fn(&Period::length));
}

/// Returns the time covered by the work that `counts` accepts. With a device, only that device's rows count.
Cover coverOf(const Timeline& timeline, const Period& period, bool (*counts)(Work),
              std::optional<std::uint32_t> device = {})
{
    std::vector<Cover> covers;
    for (const TimelineRow& row : timeline.rows) {
        Cover& own = covers.emplace_back();
        for (const Span& span :
             device.value_or(row.device) == row.device ? row.during(period) : std::span<const Span>()) {
            if (counts(timeline.groups[span.group].work))
                own.push_back(span.within(period));
        }
    }
    // Merge in pairs, so that many threads cost no more than a few.
    for (std::size_t step = 1; step < covers.size(); step *= 2) {
        for (std::size_t index = 0; index + step < covers.size(); index += 2 * step)
            covers[index] = united(covers[index], std::exchange(covers[index + step], {}));
    }
    return covers.empty() ? Cover() : std::move(covers.front());
}

bool isKernelWork(Work work)
{
    return work == Work::Kernel;
}

bool isRecorders(Work work)
{
    return work == Work::Recorder;
}

Message findingOf(const Timeline& timeline, const TimeSummary& summary)
{
    if (timeline.rows.empty())
        return Message::tr("No OpenCL call was recorded.");
    const auto largest =
        std::ranges::max_element(summary.shares.begin(), summary.shares.end() - 1, {}, &TimeShare::nanoseconds);
    const std::uint64_t applications = summary.applicationTime();
    const auto shareOf = [applications](std::uint64_t time) {
        return formatShare(static_cast<double>(time), static_cast<double>(applications));
    };
    const Message main =
        std::array{Message::tr("Kernels take the largest share: %1 of %2."),
                   Message::tr("Transfers take the largest share: %1 of %2."),
                   Message::tr("Builds take the largest share: %1 of %2."),
                   Message::tr("The largest share goes into OpenCL calls while the device is idle: %1 of %2."),
                   Message::tr("The largest share goes into the host's own code: %1 of %2.")}
            .at(static_cast<std::size_t>(largest - summary.shares.begin()))
            .with(shareOf(largest->nanoseconds), formatDuration(applications));
    std::map<std::string, std::uint64_t> kernels;
    for (const GroupTotal& total : totalsOf(timeline, summary.period, Family::Kernels))
        kernels[timeline.groups[total.group].name] += total.nanoseconds;
    if (kernels.empty())
        return joined(main, " ", Message::tr("No kernel ran."));
    const auto& [name, time] = *std::ranges::max_element(kernels, {}, &decltype(kernels)::value_type::second);
    return joined(main, " ",
                  Message::tr("The top kernel is %1, with %2.").with(abbreviated(name), formatDuration(time)));
}

IdleGap explainGap(const Timeline& timeline, std::uint32_t device, const Period& period)
{
    IdleGap gap{period};
    std::map<std::uint32_t, std::uint64_t> byGroup;
    for (const TimelineRow& row : timeline.rows) {
        for (const Span& span : row.device == trace::none ? row.during(period) : std::span<const Span>())
            byGroup[span.group] += timeline.groups[span.group].work != Work::Range ? span.within(period).length() : 0;
        for (const Span& span : row.device == device ? row.during({period.end, period.end}) : std::span<const Span>())
            gap.next = span.call;
    }
    gap.causeTime = period.length() -
                    lengthOf(coverOf(timeline, period, [](Work work) { return work != Work::Range; }, trace::none));
    for (const auto& [group, time] : byGroup) {
        if (time > gap.causeTime)
            std::tie(gap.cause, gap.causeTime) = std::pair(group, std::min(time, period.length()));
    }
    return gap;
}

std::vector<IdleGap> longestGaps(const Timeline& timeline, std::uint32_t device, const Cover& busy,
                                 const Period& period)
{
    Cover idle;
    std::uint64_t since = period.start;
    for (const Period& one : busy)
        idle.push_back({std::exchange(since, one.end), one.start});
    idle.push_back({since, period.end});
    Cover longest(std::min<std::size_t>(idle.size(), 10));
    std::ranges::partial_sort_copy(idle, longest, std::greater(), &Period::length, &Period::length);
    std::vector<IdleGap> gaps;
    for (const Period& one : longest) {
        if (one.length() > 0)
            gaps.push_back(explainGap(timeline, device, one));
    }
    return gaps;
}

} // namespace

std::string TimeSummary::percentageOf(const TimeShare& share) const
{
    return share.work == Work::Recorder
               ? ""
               : formatShare(static_cast<double>(share.nanoseconds), static_cast<double>(applicationTime()));
}

TimeSummary summaryOf(const Timeline& timeline, const Period& period)
{
    TimeSummary summary{period,
                        {{"kernels", Message::tr("Kernels"), Work::Kernel},
                         {"transfers", Message::tr("Transfers"), Work::Upload},
                         {"builds", Message::tr("Builds"), Work::Build},
                         {"api", Message::tr("Other OpenCL calls"), Work::Wait},
                         {"host", Message::tr("The host's own code"), {}},
                         {"recorder", labelOf(Work::Recorder), Work::Recorder}}};
    Cover cover;
    std::uint64_t covered = 0;
    const auto take = [&](std::size_t share, bool (*counts)(Work)) {
        cover = united(cover, coverOf(timeline, period, counts));
        const std::uint64_t before = std::exchange(covered, lengthOf(cover));
        summary.shares[share].nanoseconds = covered - before;
    };
    take(0, isKernelWork);
    take(1, movesMemory);
    take(5, isRecorders);
    summary.deviceIdle = period.length() - covered;
    take(2, [](Work work) { return work == Work::Build; });
    take(3, [](Work work) { return work < Work::Build; });
    summary.shares[4].nanoseconds = period.length() - covered;
    summary.finding = findingOf(timeline, summary);
    return summary;
}

std::uint64_t recorderTimeIn(const Timeline& timeline, const Period& period)
{
    const Cover own = coverOf(timeline, period, isRecorders);
    if (own.empty())
        return 0;
    const Cover busy = united(coverOf(timeline, period, isKernelWork), coverOf(timeline, period, movesMemory));
    return lengthOf(united(busy, own)) - lengthOf(busy);
}

std::vector<DeviceUse> deviceUses(const Timeline& timeline, const Period& period)
{
    std::vector<DeviceUse> uses;
    for (std::uint32_t device = 0; device < timeline.devices.size(); ++device) {
        const Cover kernels = coverOf(timeline, period, isKernelWork, device);
        const Cover transfers = coverOf(timeline, period, movesMemory, device);
        const Cover busy = united(kernels, transfers);
        DeviceUse& use = uses.emplace_back(DeviceUse{lengthOf(kernels), lengthOf(transfers)});
        use.overlap = use.kernels + use.transfers - lengthOf(busy);
        use.idle = period.length() - lengthOf(united(busy, coverOf(timeline, period, isRecorders)));
        use.gaps = longestGaps(timeline, device, busy, period);
    }
    for (const TimedCommand& command : timeline.commands) {
        const Work work = timeline.groups[command.group].work;
        if ((work != Work::Upload && work != Work::Download) || !command.touches(period))
            continue;
        DeviceUse& use = uses[timeline.rows[command.row].device];
        (work == Work::Upload ? use.uploaded : use.downloaded) += command.bytes;
        (work == Work::Upload ? use.uploadTime : use.downloadTime) += command.length();
    }
    return uses;
}

Message describeGap(const Timeline& timeline, const IdleGap& gap)
{
    const std::string share = formatShare(static_cast<double>(gap.causeTime), static_cast<double>(gap.length()));
    return gap.cause == trace::none
               ? Message::tr("The host ran its own code for %1 of it.").with(share)
               : Message::tr("The host was in %1 for %2 of it.").with(timeline.groups[gap.cause].name, share);
}

} // namespace cldeck
