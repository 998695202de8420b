#include "app/cli/trace_text.h"

#include "core/base/consent.h"
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/trace/calls/call_table.h"
#include "core/trace/performance/report_tables.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

using trace::Trace;

std::string timeText(std::uint64_t nanoseconds)
{
    return formatDuration(static_cast<double>(nanoseconds)).render();
}

std::string formatKernels(const Trace& trace)
{
    std::string text =
        fmt::format("\n{:<42} {:>10} {:>10} {:>10} {:>10}\n", "Kernel", "Launches", "Total", "Fastest", "Slowest");
    for (const trace::KernelTotal& kernel : kernelTotals(trace))
        text += fmt::format("{:<42} {:>10} {:>10} {:>10} {:>10}{}\n", kernel.name, kernel.count,
                            timeText(kernel.nanoseconds), timeText(kernel.fastest), timeText(kernel.slowest),
                            kernel.onHostClock ? "  host clock" : "");
    return trace.kernels().empty() ? "" : text;
}

std::string formatTime(const Hotspots& hotspots, const workflows::TimeAnalysis& time)
{
    std::string text = "\n" + time.summary.finding.render() + "\n";
    if (hotspots.timeline.rows.empty())
        return text;
    const auto addLine = [&](const TimeShare& share) {
        text += fmt::format("  {:<22} {:>10} {:>7}\n", share.label.render(), timeText(share.nanoseconds),
                            time.summary.percentageOf(share));
    };
    std::ranges::for_each(time.summary.shares, addLine);
    addLine({"", Message::verbatim("Device idle"), {}, time.summary.deviceIdle});
    for (const Family family : {Family::Kernels, Family::Memory})
        text += formatTable(totalsTable(hotspots.timeline, family, time.totals.at(static_cast<std::size_t>(family))));
    if (std::ranges::any_of(hotspots.timeline.devices, &TimelineDevice::isFpga) ||
        (hotspots.trace && (hotspots.trace->records().header().options & trace::withStacks) != 0))
        text += formatTable(devicesTable(hotspots, time.period));
    text += formatTable(rangesTable(hotspots.timeline, time.ranges)) + formatTable(linesTable(hotspots));
    for (const TimeAdvice& advice : time.advice)
        text += fmt::format("\nadvice: {}, potential saving {} [{}]\n  {} See --call {}.\n  {}\n",
                            advice.title.render(), formatDuration(advice.potentialSaving).render(), advice.kind,
                            advice.evidence.render(), advice.calls.front(), advice.remedy.render());
    return text;
}

std::string formatTotals(const Trace& trace)
{
    std::string text;
    for (const trace::KernelTotal& kernel : kernelTotals(trace)) {
        if (kernel.timed < kernel.count)
            text += fmt::format("\n{}: {} of {} launches were seen to end.\n", kernel.name, kernel.timed, kernel.count);
    }
    const auto functions = functionTotals(trace);
    if (!functions.empty())
        text += fmt::format("\n{:<42} {:>10} {:>10} {:>10}\n", "Function", "Calls", "Total", "Errors");
    for (const auto& [name, total] : functions)
        text += fmt::format("{:<42} {:>10} {:>10} {:>10}\n", name, total.count, timeText(total.nanoseconds),
                            total.failures);
    return text;
}

std::string formatProblems(const Hotspots& hotspots)
{
    std::string text = hotspots.problems.empty() ? "" : "\n";
    for (const Problem& problem : hotspots.problems) {
        if (const auto place = workflows::hostLineOf(*hotspots.trace, problem))
            text += fmt::format("{}:{}: ", place->file, place->line);
        text += fmt::format("{}: {} [{}]\n", severityName(problem.severity), workflows::describeProblem(problem),
                            nameOf(problem.kind).key);
    }
    return text;
}

void printCalls(Console& console, const Trace& trace, const CallFilter& filter)
{
    CallSelection selection(trace, filter);
    selection.advance(UINT64_MAX);
    std::string text;
    for (std::uint64_t index = 0; index < selection.size(); ++index) {
        const CallRow row(trace, selection[index], filter.radix);
        const auto& device = row.device;
        text += fmt::format("{:>7}  T{}  {}({}) {}{}\n", selection[index], row.thread, row.function, row.arguments,
                            row.duration ? "= " + row.result + "  " + timeText(*row.duration) : "in flight",
                            device ? (device->onHostClock ? ", complete within " : ", device ") +
                                         timeText(device->ended - device->started)
                                   : "");
        if (text.size() > 65536)
            console.print(std::exchange(text, {}));
    }
    console.print(text);
}

void printDetails(Console& console, const std::vector<Detail>& details, const std::string& indent)
{
    for (const Detail& detail : details) {
        console.print(indent + joined(detail.name, ": ", detail.value).render() + "\n" +
                      (detail.whole.empty() ? "" : detail.whole + "\n"));
        printDetails(console, detail.children, indent + "  ");
    }
}

} // namespace

void printAnalysis(Console& console, const workflows::AnalyseReport& report)
{
    const Hotspots& hotspots = *report.hotspots;
    console.noteAll(hotspots.remarks);
    if (console.json)
        return;
    const Trace* trace = hotspots.trace.get();
    if (trace != nullptr && report.listed)
        printCalls(console, *trace, *report.listed);
    if (trace != nullptr && report.call) {
        console.print(std::string(apiFunction(trace->calls()[*report.call].function).name) + "\n");
        printDetails(console, detailsOf(*trace, *report.call, report.radix), "");
    }
    if (report.listed || report.call)
        return;

    console.print(hotspots.title + "\n");
    if (trace != nullptr)
        console.print(fmt::format(
            "Calls: {}. Threads: {}.{}\n", trace->calls().size() - trace->foldedCalls(), trace->threads().size(),
            trace->foldedCalls() > 0 ? fmt::format(" Folded away: {}.", trace->foldedCalls()) : ""));
    if (report.time)
        console.print(formatTime(hotspots, *report.time));
    else if (trace != nullptr && !trace->calls().empty())
        console.print("\nFor where the time of so many calls went, add --hotspots.\n" + formatKernels(*trace));
    if (report.comparison)
        console.print(formatChanges(*report.comparison) + formatAgreement(report.comparison->results));
    if (trace != nullptr)
        console.print(formatTotals(*trace) + formatProblems(hotspots));
}

std::string formatChecks(const TraceChecks& checks)
{
    std::string text;
    for (const TraceFinding& one : checks.findings)
        text += fmt::format("{}: {} [{}]\n    {}\n", severityName(one.finding.severity()), one.describe().render(),
                            one.finding.kindName(), withVisibleControls(one.code));
    for (const UncheckedPart& part : checks.unchecked)
        text += fmt::format("note: {}\n", part.describe().render());
    return text + checks.verdict().render() + "\n";
}

std::string formatChanges(const workflows::TraceComparison& comparison)
{
    return comparison.changes ? formatTable(changesTable(*comparison.changes, comparison.results.agreement)) : "";
}

std::string formatAgreement(const TraceAgreement& results)
{
    return results.explanation.empty() ? "" : "\n" + results.explanation.render() + "\n";
}

} // namespace cldeck::cli
