#include "core/workflows/analyse.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <fmt/format.h>

namespace cldeck::workflows {
namespace {

Result<std::shared_ptr<const Hotspots>> load(const TraceInput& input, std::uint64_t callLimit,
                                             const Supervision& supervision)
{
    if (input.loaded)
        return input.loaded;
    CLDECK_TRY(Hotspots hotspots, loadHotspots(input.file, supervision, callLimit));
    return std::make_shared<Hotspots>(std::move(hotspots));
}

Result<CallFilter> filterFor(const TraceInput& input, const trace::Trace& trace)
{
    CallFilter filter = input.filter;
    if (!input.function.empty()) {
        CLDECK_TRY(filter.function, at("--function", findFunction(input.function)));
    }
    if (!input.object.empty()) {
        CLDECK_TRY(filter.object, at("--object", findObject(trace, input.object)));
    }
    if (filter.thread >= trace.threads().size())
        return badInput(
            Message::verbatim("--thread: Threads count from 1, and the trace has %1.").with(trace.threads().size()));
    return filter;
}

Result<std::optional<Period>> periodFor(const TraceInput& input, const Hotspots& hotspots)
{
    if (input.range.empty())
        return input.period;
    const std::vector<RangeTotal> ranges = rangeTotalsOf(hotspots, hotspots.timeline.whole);
    if (const RangeTotal* range = findNamed(ranges, input.range))
        return range->longest;
    return badInput(withSuggestion(Message::verbatim("--range: The trace has no range \"%1\".").with(input.range),
                                   input.range, namesOf(ranges)));
}

bool selectsCalls(const CallFilter& filter)
{
    return filter != CallFilter{.radix = filter.radix};
}

Result<> chooseCalls(const AnalyseRequest& request, const trace::Trace& trace, AnalyseReport& report)
{
    CLDECK_TRY(CallFilter filter, filterFor(request.input, trace));
    if (const auto& period = request.input.period; period && request.listsCalls)
        filter.period = {period->start, period->end};
    if (request.call >= trace.calls().size())
        return badInput(
            Message::verbatim("--call: Calls count from 0, and the trace has %1.").with(trace.calls().size()));
    if (request.call)
        report.call = static_cast<trace::CallIndex>(*request.call);
    if (request.listsCalls || selectsCalls(filter))
        report.listed = filter;
    report.radix = filter.radix;
    return {};
}

} // namespace

AnalyseReport analyseTrace(const AnalyseRequest& given, const Supervision& supervision)
{
    return makeReport<AnalyseReport>([&](AnalyseReport& report) -> Result<> {
        AnalyseRequest request = given;
        const bool needsTimeline = request.input.period || !request.input.range.empty() || !request.against.empty();
        CLDECK_TRY(const auto hotspots,
                   load(request.input, needsTimeline ? UINT64_MAX : request.callLimit, supervision));
        CLDECK_TRY(request.input.period, periodFor(request.input, *hotspots));
        if (hotspots->trace)
            CLDECK_CHECK(chooseCalls(request, *hotspots->trace, report));
        const Timeline& timeline = hotspots->timeline;
        if (timeline.whole.length() > 0) {
            const Period period = request.input.period.value_or(timeline.whole).within(timeline.whole);
            report.time = {period,
                           summaryOf(timeline, period),
                           {totalsOf(timeline, period, Family::Kernels), totalsOf(timeline, period, Family::Memory),
                            totalsOf(timeline, period, Family::Calls)},
                           adviceFor(*hotspots, period, supervision.stop),
                           rangeTotalsOf(*hotspots, period)};
        }
        if (!request.against.empty()) {
            CLDECK_TRY(report.comparison,
                       compareTraces({request.against, hotspots, {}, request.tolerance}, supervision));
        }
        report.hotspots = hotspots;
        return {};
    });
}

std::string describeProblem(const Problem& problem)
{
    return problem.message.render() + (problem.count > 1 ? fmt::format(" ({} times in all)", problem.count) : "");
}

std::optional<Location> hostLineOf(const trace::Trace& trace, const Problem& problem)
{
    return cldeck::hostLineOf(stackSection(trace.stackOf(problem.call), trace.symbols()));
}

ConvertReport convertTrace(const ConvertRequest& request, const Supervision& supervision)
{
    return makeReport<ConvertReport>([&](ConvertReport& report) -> Result<> {
        const bool needsTimeline = request.format != ExportFormat::Csv || !request.input.range.empty();
        CLDECK_TRY(report.hotspots, load(request.input, needsTimeline ? UINT64_MAX : 0, supervision));
        CLDECK_TRY(const auto period, periodFor(request.input, *report.hotspots));
        TraceExport wanted{request.format, request.file, period, {}, request.translate};
        if (wanted.period && needsTimeline)
            wanted.period = wanted.period->within(report.hotspots->timeline.whole);
        if (report.hotspots->trace) {
            CLDECK_TRY(wanted.filter, filterFor(request.input, *report.hotspots->trace));
        }
        if (request.format == ExportFormat::Html && selectsCalls(wanted.filter))
            return badInput(Message::verbatim("An HTML report adds up all calls. Only --since and --until limit it."));
        supervision.announce(Message::tr("Writing %1…").with(request.file.string()));
        CLDECK_TRY(report.rows, exportHotspots(*report.hotspots, wanted, supervision.stop));
        return {};
    });
}

} // namespace cldeck::workflows
