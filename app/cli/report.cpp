// cldeck-cli report and convert: a trace's totals, its calls, or one of them in full.
#include "app/cli/command.h"
#include "core/trace/calls/call_details.h"
#include "core/trace/calls/call_table.h"
#include "core/trace/calls/condition.h"
#include "core/trace/extraction/trace_agreement.h"
#include "core/trace/ledger/ledger.h"
#include "core/trace/performance/exports.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck::cli {
namespace {

using trace::Trace;

std::string timeText(std::uint64_t nanoseconds)
{
    return formatDuration(static_cast<double>(nanoseconds)).render();
}

Result<CallFilter> filterFor(const Arguments& arguments, const Trace& trace)
{
    CallFilter filter = arguments.filter;
    if (!arguments.function.empty()) {
        CLDECK_TRY(filter.function, at("--function", findFunction(arguments.function)));
    }
    if (!arguments.object.empty()) {
        CLDECK_TRY(filter.object, at("--object", findObject(trace, arguments.object)));
    }
    if (filter.thread && --*filter.thread >= trace.threads().size())
        return badInput(
            Message::verbatim("--thread: Threads count from 1, and the trace has %1.").with(trace.threads().size()));
    CLDECK_TRY(const auto period, periodFor(arguments));
    if (period && arguments.list)
        filter.period = {period->start, period->end};
    filter.radix = arguments.hexadecimal ? Radix::Hexadecimal : Radix::Decimal;
    return filter;
}

void reportCondition(const Hotspots& hotspots, Report& report)
{
    const Trace& trace = *hotspots.trace;
    report["complete"] = conditionOf(trace).complete;
    report["command"] = trace.commandLine();
    report["calls"] = trace.calls().size() - trace.foldedCalls();
    report["folded"] = trace.foldedCalls();
    report["threads"] = trace.threads().size();
    report["in_flight"] = trace.inFlight();
    report["passed_through"] = trace.passedThrough();
    report["remarks"] = Json::array();
    for (const Message& remark : hotspots.remarks) {
        report["remarks"].push_back(remark.render());
        Report::note(remark.render());
    }
}

/// Returns them as text.
std::string reportProblems(const Hotspots& hotspots, Report& report)
{
    const Trace& trace = *hotspots.trace;
    std::string text;
    for (const Problem& problem : hotspots.problems) {
        const std::string message =
            problem.message.render() + (problem.count > 1 ? fmt::format(" ({} times in all)", problem.count) : "");
        Json entry = {{"kind", nameOf(problem.kind).key},
                      {"message", message},
                      {"severity", severityName(problem.severity)},
                      {"call", problem.call},
                      {"count", problem.count},
                      {"related_calls", problem.related}};
        if (problem.object != trace::none)
            entry["object"] = nameOfObject(trace, problem.object);
        text += text.empty() ? "\n" : "";
        if (const auto place = hostLineOf(stackSection(trace.stackOf(problem.call), trace.symbols()))) {
            entry.update({{"file", place->file}, {"line", place->line}});
            text += fmt::format("{}:{}: ", place->file, place->line);
        }
        text += fmt::format("{}: {} [{}]\n", severityName(problem.severity), message, nameOf(problem.kind).key);
        report["problems"].push_back(std::move(entry));
    }
    return text;
}

std::string kernelsInText(const Trace& trace)
{
    std::string text =
        fmt::format("\n{:<42} {:>10} {:>10} {:>10} {:>10}\n", "Kernel", "Launches", "Total", "Fastest", "Slowest");
    for (const trace::KernelTotal& kernel : kernelTotals(trace))
        text += fmt::format("{:<42} {:>10} {:>10} {:>10} {:>10}{}\n", kernel.name, kernel.count,
                            timeText(kernel.nanoseconds), timeText(kernel.fastest), timeText(kernel.slowest),
                            kernel.onHostClock ? "  host clock" : "");
    return trace.kernels().empty() ? "" : text;
}

/// The tables are printed only if no calls were asked for.
void reportTotals(const Hotspots& hotspots, const std::string& analysis, Report& report, bool print)
{
    const Trace& trace = *hotspots.trace;
    std::string text = fmt::format(
        "{}\nCalls: {}. Threads: {}.{}\n{}", trace.commandLine(), report["calls"].dump(), trace.threads().size(),
        trace.foldedCalls() > 0 ? fmt::format(" Folded away: {}.", trace.foldedCalls()) : "", analysis);
    for (const char* key : {"functions", "kernels", "problems"})
        report[key] = Json::array();
    for (const trace::KernelTotal& kernel : kernelTotals(trace)) {
        report["kernels"].push_back({{"name", kernel.name},
                                     {"symbol", kernel.symbol},
                                     {"count", kernel.count},
                                     {"total_ns", kernel.nanoseconds},
                                     {"timed", kernel.timed},
                                     {"min_ns", kernel.fastest},
                                     {"max_ns", kernel.slowest},
                                     {"clock", kernel.onHostClock ? "host" : "device"}});
        if (kernel.timed < kernel.count)
            text += fmt::format("\n{}: {} of {} launches were seen to end.\n", kernel.name, kernel.timed, kernel.count);
    }
    for (const auto& [name, total] : functionTotals(trace)) {
        if (report["functions"].empty())
            text += fmt::format("\n{:<42} {:>10} {:>10} {:>10}\n", "Function", "Calls", "Total", "Errors");
        report["functions"].push_back(
            {{"name", name}, {"count", total.count}, {"total_ns", total.nanoseconds}, {"errors", total.failures}});
        text += fmt::format("{:<42} {:>10} {:>10} {:>10}\n", name, total.count, timeText(total.nanoseconds),
                            total.failures);
    }
    text += reportProblems(hotspots, report);
    report.print(print ? text : "");
}

void reportCalls(const Trace& trace, const CallFilter& filter, bool json, Report& report)
{
    CallSelection selection(trace, filter);
    selection.advance(UINT64_MAX);
    Json& list = report["list"] = Json::array();
    std::string text;
    for (std::uint64_t index = 0; index < selection.size(); ++index) {
        const CallRow row(trace, selection[index], filter.radix);
        const auto& device = row.device;
        if (json) {
            list.push_back({{"call", selection[index]},
                            {"thread", trace.calls()[selection[index]].thread + 1},
                            {"function", row.function},
                            {"arguments", row.arguments},
                            {"result", row.result},
                            {"start_ns", row.start},
                            {"duration_ns", row.duration ? Json(*row.duration) : Json()}});
            if (device)
                list.back()["device"] = {{"queued_ns", device->queued},
                                         {"submitted_ns", device->submitted},
                                         {"start_ns", device->started},
                                         {"end_ns", device->ended},
                                         {"clock", device->onHostClock ? "host" : "device"}};
            continue;
        }
        text += fmt::format("{:>7}  T{}  {}({}) {}{}\n", selection[index], row.thread, row.function, row.arguments,
                            row.duration ? "= " + row.result + "  " + timeText(*row.duration) : "in flight",
                            device ? (device->onHostClock ? ", complete within " : ", device ") +
                                         timeText(device->ended - device->started)
                                   : "");
        if (text.size() > 65536)
            report.print(std::exchange(text, {}));
    }
    report.print(text);
}

Json reportDetails(const std::vector<Detail>& details, const std::string& indent, Report& report)
{
    Json list = Json::array();
    for (const Detail& detail : details) {
        Json entry = {{"name", detail.name.render()}, {"value", detail.value.render()}};
        report.print(indent + joined(detail.name, ": ", detail.value).render() + "\n" +
                     (detail.whole.empty() ? "" : detail.whole + "\n"));
        if (!detail.whole.empty())
            entry["text"] = detail.whole;
        if (detail.location)
            entry.update({{"file", detail.location->file}, {"line", detail.location->line}});
        if (!detail.children.empty())
            entry["children"] = reportDetails(detail.children, indent + "  ", report);
        list.push_back(std::move(entry));
    }
    return list;
}

} // namespace

Result<> reportTrace(const Arguments& arguments, Report& report)
{
    CLDECK_TRY(const auto period, periodFor(arguments));
    const bool asked = arguments.hotspots || period || !arguments.against.empty();
    CLDECK_TRY(const auto hotspots, loadHotspots(arguments.file, {}, asked ? UINT64_MAX : 1'000'000));
    const Period& whole = hotspots.timeline.whole;
    std::string analysis = whole.length() > 0 ? reportHotspots(hotspots, period.value_or(whole).within(whole), report)
                                              : "\nFor where the time of so many calls went, add --hotspots.\n" +
                                                    kernelsInText(*hotspots.trace);
    if (!arguments.against.empty()) {
        CLDECK_TRY(const auto before, loadHotspots(arguments.against, {}));
        CLDECK_TRY(const Tolerance tolerance, givenTolerance(arguments));
        CLDECK_TRY(const auto results, compareResults(before.trace.get(), hotspots.trace.get(), {tolerance}, {}));
        analysis += reportChanges(before.timeline, hotspots.timeline, results.agreement,
                                  results.agreement != Agreement::Different, report);
        analysis += reportAgreement(results, report);
    }
    const auto& trace = hotspots.trace;
    if (!trace) {
        for (const Message& remark : hotspots.remarks)
            Report::note(remark.render());
        report.print(hotspots.title + "\n" + analysis);
        return {};
    }
    CLDECK_TRY(const auto filter, filterFor(arguments, *trace));
    if (arguments.call && *arguments.call >= trace->calls().size())
        return badInput(
            Message::verbatim("--call: Calls count from 0, and the trace has %1.").with(trace->calls().size()));
    const bool listing = arguments.list || filter != CallFilter{.radix = filter.radix};
    reportCondition(hotspots, report);
    reportTotals(hotspots, analysis, report, !listing && !arguments.call);
    if (listing)
        reportCalls(*trace, filter, arguments.json, report);
    if (arguments.call) {
        report.print(std::string(apiFunction(trace->calls()[*arguments.call].function).name) + "\n");
        report["details"] =
            reportDetails(detailsOf(*trace, static_cast<trace::CallIndex>(*arguments.call), filter.radix), "", report);
    }
    return {};
}

Result<> convertTrace(const Arguments& arguments, Report& report)
{
    const auto format = arguments.language == "csv"    ? ExportFormat::Csv
                        : arguments.language == "html" ? ExportFormat::Html
                                                       : ExportFormat::Perfetto;
    ExportRequest request{format, arguments.output};
    CLDECK_TRY(request.period, periodFor(arguments));
    CLDECK_TRY(const auto hotspots, loadHotspots(arguments.file, {}, format == ExportFormat::Csv ? 0 : UINT64_MAX));
    if (request.period && format != ExportFormat::Csv)
        request.period = request.period->within(hotspots.timeline.whole);
    if (hotspots.trace) {
        CLDECK_TRY(request.filter, filterFor(arguments, *hotspots.trace));
        reportCondition(hotspots, report);
    }
    if (format == ExportFormat::Html && request.filter != CallFilter{.radix = request.filter.radix})
        return badInput(Message::verbatim("An HTML report adds up all calls. Only --since and --until limit it."));
    CLDECK_TRY(const auto rows, exportHotspots(hotspots, request, {}));
    report["rows"] = rows;
    report.print(fmt::format("Wrote {} {} to {}\n", rows, hotspots.trace ? "calls" : "rows", arguments.output));
    return {};
}

} // namespace cldeck::cli
