#include "core/trace/performance/hotspots.h"

#include "core/base/strings.h"
#include "core/model/kernel_names.h"
#include "core/trace/calls/call_text.h"
#include "core/trace/calls/condition.h"
#include "core/trace/calls/recorded_program.h"
#include "core/trace/ledger/source_checks.h"
#include "core/trace/performance/ranks.h"

#include <CL/cl.h>
#include <fmt/format.h>

namespace cldeck {

namespace {

using trace::CallIndex;
using trace::none;

Work workOf(const Transfer& transfer)
{
    using enum Transfer::Kind;
    if (transfer.kind == Upload || transfer.kind == Download)
        return transfer.kind == Upload ? Work::Upload : Work::Download;
    return transfer.kind == None ? Work::Marker : Work::OnDevice;
}

Message titleOfThread(const trace::Trace& trace, std::uint32_t thread)
{
    return Message::tr("Thread %1").with(threadName(trace, thread));
}

/// Goes through the calls once, for the timeline and for the advice.
class TraceWalk {
public:
    TraceWalk(const trace::Trace& trace, Ledger& ledger, const KernelSources& sources)
        : m_trace(trace), m_ledger(ledger)
    {
        addCallRules(m_rules);
        addMemoryRules(m_rules, sources);
        addLaunchRules(m_rules, sources);
        m_functionGroups.fill(none);
        addRanges();
    }

    void visit(CallIndex index)
    {
        const trace::Call& call = m_trace.calls()[index];
        if (call.fold != trace::Fold::None)
            return;
        // The recorder works before a command is enqueued, and after most other calls.
        const std::uint64_t length = m_trace.durationOf(call);
        const std::uint64_t start = call.start + (isLaunch(call.function) ? m_trace.spanOf(call) - length : 0);
        const Period host{start, start + length};
        if (setsArgument(call.function) || call.status != 0 || call.leave == 0) {
            addCall(index, host, false);
            return;
        }
        m_ledger.followThrough(index);
        const trace::CallFields fields(m_trace, index);
        addCall(index, host,
                call.function == FunctionId::clFinish || call.function == FunctionId::clWaitForEvents ||
                    isBlocking(fields));
        SeenCall seen{m_ledger, fields, host, m_trace.queueOf(index), transferOf(m_ledger, fields)};
        if (isLaunch(call.function))
            seen.launch = shapeOf(m_trace, fields);
        if (const auto times = m_trace.timesOf(index); times && times->status == 0) {
            seen.device = {times->started, times->ended};
            seen.queueFreeAt = std::exchange(m_queueEnds[seen.queue], times->ended);
            addCommand(seen, *times);
        }
        for (const auto& rule : m_rules)
            rule->see(seen);
    }

    void finish(Hotspots& into, const Period& least)
    {
        addRecorder();
        into.timeline = m_builder.finish(least);
        for (const auto& rule : m_rules)
            rule->conclude(into.timeline, into.advice);
        std::ranges::sort(into.advice, {}, [](const TimeAdvice& advice) {
            return std::pair(~advice.potentialSaving, advice.calls.front());
        });
    }

private:
    void addRanges()
    {
        const auto& calls = m_trace.calls();
        const Period run{m_trace.resumed(),
                         calls.empty() ? 0 : std::max(m_trace.lastExit(), calls[calls.size() - 1].start)};
        std::map<std::uint32_t, std::uint32_t> lanes;
        for (CallIndex call = 0; const trace::NamedRange& range : m_trace.ranges()) {
            if (calls.empty() || range.end < run.start)
                continue;
            while (call + 1 < calls.size() && calls[call].start < range.start)
                ++call;
            const std::uint32_t thread = m_trace.threadOf(range);
            if (!lanes.contains(range.author))
                lanes[range.author] =
                    m_builder.addLane(joined(Message::tr("Named ranges"), " · ",
                                             thread != none ? titleOfThread(m_trace, thread) : Message()),
                                      none);
            m_builder.addCall(lanes[range.author],
                              {{range.start, range.end == UINT64_MAX ? std::max(range.start, run.end) : range.end},
                               call,
                               m_builder.groupOf({Work::Range, range.name})});
        }
    }

    void addRecorder()
    {
        std::optional<std::uint32_t> lane;
        for (const auto& [start, end, call] : m_trace.overheads()) {
            if (m_trace.calls()[call].fold != trace::Fold::None)
                continue;
            lane = lane ? *lane : m_builder.addLane(labelOf(Work::Recorder), none);
            m_builder.addCall(*lane, {{start, end}, call, m_builder.groupOf({Work::Recorder, "cldeck-recorder"})});
        }
    }

    std::uint32_t laneOfThread(std::uint32_t thread)
    {
        m_threadLanes.resize(m_trace.threads().size(), none);
        if (m_threadLanes[thread] == none)
            m_threadLanes[thread] = m_builder.addLane(titleOfThread(m_trace, thread), none);
        return m_threadLanes[thread];
    }

    /// Returns the queue's lane and its device's index.
    std::pair<std::uint32_t, std::uint32_t> laneOfQueue(trace::ObjectIndex queue)
    {
        if (const auto known = m_queueLanes.find(queue); known != m_queueLanes.end())
            return known->second;
        const trace::ObjectIndex device = deviceOfQueue(m_trace, queue);
        const std::string name = nameOfDevice(m_trace, device);
        if (!m_devices.contains(device))
            m_devices[device] =
                m_builder.addDevice({name, contains(name, "FPGA") ||
                                               (deviceFact(m_trace, device, CL_DEVICE_TYPE) &
                                                ~std::uint64_t{CL_DEVICE_TYPE_DEFAULT}) == CL_DEVICE_TYPE_ACCELERATOR});
        const std::string title = (queue != none ? nameOfObject(m_trace, queue) : "?") + " · " + name;
        return m_queueLanes[queue] = {m_builder.addLane(Message::verbatim(title), m_devices[device]),
                                      m_devices[device]};
    }

    void addCall(CallIndex index, const Period& host, bool waits)
    {
        const trace::Call& call = m_trace.calls()[index];
        std::uint32_t& group = m_functionGroups.at((2 * static_cast<std::size_t>(call.function)) + (waits ? 1 : 0));
        if (group == none)
            group = m_builder.groupOf({isBuild(call.function) ? Work::Build
                                       : waits                ? Work::Wait
                                                              : Work::Call,
                                       std::string(apiFunction(call.function).name)});
        m_builder.addCall(laneOfThread(call.thread), {host, index, group});
    }

    std::uint32_t groupOfCommand(const SeenCall& seen)
    {
        if (const std::string kernels = m_trace.kernelsInCommandBuffer(seen.call.index); !kernels.empty())
            return m_builder.groupOf({Work::Kernel, readableKernelName(kernels)});
        if (seen.call.id == FunctionId::clEnqueueCommandBufferKHR)
            return m_builder.groupOf({Work::OnDevice, std::string(seen.call.function.name)});
        if (!seen.launch)
            return m_builder.groupOf({workOf(seen.transfer), std::string(seen.call.function.name)});
        // Formatting the name and sizes costs more than all the rest, so the group is cached.
        const auto [known, isNew] =
            m_launchGroups.try_emplace({seen.launch->signature, seen.launch->global, seen.launch->local});
        if (isNew)
            known->second = m_builder.groupOf(
                {Work::Kernel, seen.launch->name(), sizesText(seen.launch->global), sizesText(seen.launch->local)});
        return known->second;
    }

    void addCommand(const SeenCall& seen, const trace::DeviceTimes& times)
    {
        const CallIndex index = seen.call.index;
        std::vector<CallIndex> waits;
        seen.call.forEach(seen.call.function.waitList, [&](std::uint64_t handle) {
            if (const auto event = m_trace.processOf(index).handles.find(handle, index);
                event != none && waits.size() < 64)
                waits.push_back(m_trace.objects()[event].created);
        });
        const auto [lane, device] = laneOfQueue(seen.queue);
        m_builder.device(device).onHostClock |= times.onHostClock;
        // A map moves nothing where memory is shared, so it has no bandwidth.
        m_builder.addCommand({{{times.started, times.ended}, index, groupOfCommand(seen)},
                              seen.transfer.kind == Transfer::Kind::Map ? 0 : seen.transfer.bytes(),
                              seen.host.start,
                              laneOfThread(m_trace.calls()[index].thread),
                              lane},
                             waits);
    }

    const trace::Trace& m_trace;
    Ledger& m_ledger;
    AdviceRules m_rules;
    TimelineBuilder m_builder;
    std::array<std::uint32_t, 2 * functionCount> m_functionGroups = {};
    std::map<std::tuple<const Kernel*, Sizes, Sizes>, std::uint32_t> m_launchGroups;
    std::map<trace::ObjectIndex, std::uint64_t> m_queueEnds;
    std::vector<std::uint32_t> m_threadLanes;
    std::map<trace::ObjectIndex, std::pair<std::uint32_t, std::uint32_t>> m_queueLanes;
    std::map<trace::ObjectIndex, std::uint32_t> m_devices;
};

Result<Hotspots> findHotspots(std::shared_ptr<const trace::Trace> trace, const Supervision& supervision,
                              std::uint64_t callLimit)
{
    constexpr std::uint64_t batchSize = 1U << 16U;
    Hotspots hotspots{.file = trace->path(), .title = trace->commandLine(), .trace = std::move(trace)};
    const trace::Trace& read = *hotspots.trace;
    hotspots.remarks = conditionOf(read).remarks;
    const auto reach = [&](std::uint64_t call) -> Result<> {
        if (supervision.stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        if (call % (8 * batchSize) == 0)
            read.records().releasePages();
        supervision.announce(Message::tr("Analysing call %1 of %2…").with(call, read.calls().size()));
        return {};
    };
    Ledger ledger(read, Ledger::Depth::Problems);
    SourceFinder finder(read);
    SourceReader reader;
    const auto findProblems = [&] {
        ledger.advance(UINT64_MAX, !read.records().isLive());
        supervision.announce(Message::tr("Reading the kernels' sources…"));
        hotspots.problems = SourceChecks(ledger, finder).settle(reader, supervision.stop);
        hotspots.checks = ledger.checks();
        if (hotspots.checks)
            hotspots.remarks.push_back(
                joined(hotspots.checks->verdict(), " ", Message::tr("The times are those of instrumented kernels.")));
    };
    const auto finished = [&]() -> Result<Hotspots> {
        if (supervision.stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        if (!reader.obstacle().empty())
            hotspots.remarks.push_back(reader.obstacle());
        return std::move(hotspots);
    };
    if (read.calls().size() > callLimit) {
        for (std::uint64_t call = batchSize; ledger.advance(batchSize, !read.records().isLive()); call += batchSize)
            CLDECK_CHECK(reach(call));
        findProblems();
        return finished();
    }
    TraceWalk walk(read, ledger, {finder, reader, supervision.stop});
    for (CallIndex call = 0; call < read.calls().size(); ++call) {
        if (call % batchSize == 0)
            CLDECK_CHECK(reach(call));
        walk.visit(call);
    }
    findProblems();
    walk.finish(hotspots, {read.resumed(), read.lastExit()});

    if (std::ranges::any_of(hotspots.timeline.devices, &TimelineDevice::onHostClock))
        hotspots.remarks.push_back(Message::tr(
            "A device's timestamps are invalid, so each of its commands is shown until its completion was observed."));
    if (read.records().header().pausedUntil != 0 && read.foldedCalls() == read.calls().size() && !read.calls().empty())
        hotspots.remarks.push_back(Message::tr("The application ended while the recording was paused."));
    return finished();
}

} // namespace

Result<Hotspots> loadHotspots(const fs::path& file, const Supervision& supervision, std::uint64_t callLimit)
{
    if (!isFile(file) && !rankTracesOf(file).empty())
        return loadRanks(file, supervision);
    if (isFpgaProfile(file)) {
        CLDECK_TRY(auto profile, readFpgaProfile(file));
        return Hotspots{.file = file,
                        .title = profile.board,
                        .timeline = std::move(profile.timeline),
                        .lines = std::move(profile.lines)};
    }
    CLDECK_TRY(auto trace, trace::Trace::read(file, supervision.stop, [&supervision](std::uint64_t calls) {
                   supervision.announce(Message::tr("Reading the trace. Calls so far: %1.").with(calls));
               }));
    return findHotspots(std::move(trace), supervision, callLimit);
}

std::vector<TimeAdvice> adviceFor(const Hotspots& hotspots, const Period& period, const std::stop_token& stop)
{
    if (!hotspots.trace || period.within(hotspots.timeline.whole) == hotspots.timeline.whole)
        return hotspots.advice;
    const trace::Trace& trace = *hotspots.trace;
    Ledger ledger(trace, Ledger::Depth::Problems);
    SourceFinder finder(trace);
    SourceReader reader;
    TraceWalk walk(trace, ledger, {finder, reader, stop});
    for (CallIndex call = 0;
         call < trace.calls().size() && trace.calls()[call].start <= period.end && !stop.stop_requested(); ++call) {
        if (trace.calls()[call].start >= period.start)
            walk.visit(call);
    }
    Hotspots part;
    walk.finish(part, period);
    return std::move(part.advice);
}

Message nameOfCall(const Hotspots& hotspots, CallIndex call)
{
    if (!hotspots.trace)
        return Message::verbatim(fmt::format("#{}", call));
    const auto& launches = hotspots.trace->launches();
    const auto found = std::ranges::lower_bound(launches, call);
    return found != launches.end() && *found == call ? Message::tr("Launch %1").with(found - launches.begin())
                                                     : Message::tr("Call %1").with(call);
}

} // namespace cldeck
