// cldeck-cli report and convert: a trace's totals, its calls, or one of them in full.
#include "app/cli/command.h"
#include "core/analysis/call_details.h"
#include "core/analysis/call_table.h"
#include "core/analysis/condition.h"
#include "core/analysis/ledger.h"

#include <fmt/format.h>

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
    filter.radix = arguments.hexadecimal ? Radix::Hexadecimal : Radix::Decimal;
    return filter;
}

void reportCondition(const Trace& trace, Report& report)
{
    const Condition condition = conditionOf(trace);
    report["complete"] = condition.complete;
    report["command"] = trace.commandLine();
    report["calls"] = trace.calls().size() - trace.foldedCalls();
    report["folded"] = trace.foldedCalls();
    report["threads"] = trace.threads().size();
    report["in_flight"] = trace.inFlight();
    report["passed_through"] = trace.passedThrough();
    report["remarks"] = Json::array();
    for (const Message& remark : condition.remarks) {
        report["remarks"].push_back(remark.render());
        Report::note(remark.render());
    }
}

/// Returns them as text.
std::string reportProblems(const Trace& trace, Report& report)
{
    Ledger ledger(trace, Ledger::Depth::Problems);
    while (ledger.advance(1U << 19U, !trace.records().isLive()))
        trace.records().releasePages();
    std::string text;
    for (const Problem& problem : ledger.problems()) {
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

/// The tables are printed only if no calls were asked for.
void reportTotals(const Trace& trace, Report& report, bool print)
{
    std::string text = fmt::format(
        "{}\nCalls: {}. Threads: {}.{}\n", trace.commandLine(), report["calls"].dump(), trace.threads().size(),
        trace.foldedCalls() > 0 ? fmt::format(" Folded away: {}.", trace.foldedCalls()) : "");
    for (const char* key : {"functions", "kernels", "problems"})
        report[key] = Json::array();
    for (const trace::KernelTotal& kernel : kernelTotals(trace)) {
        if (report["kernels"].empty())
            text += fmt::format("\n{:<42} {:>10} {:>10} {:>10} {:>10}\n", "Kernel", "Launches", "Total", "Fastest",
                                "Slowest");
        report["kernels"].push_back({{"name", kernel.name},
                                     {"count", kernel.count},
                                     {"total_ns", kernel.nanoseconds},
                                     {"timed", kernel.timed},
                                     {"min_ns", kernel.fastest},
                                     {"max_ns", kernel.slowest},
                                     {"clock", kernel.onHostClock ? "host" : "device"}});
        text += fmt::format("{:<42} {:>10} {:>10} {:>10} {:>10}{}{}\n", kernel.name, kernel.count,
                            timeText(kernel.nanoseconds), timeText(kernel.fastest), timeText(kernel.slowest),
                            kernel.onHostClock ? "  host clock" : "",
                            kernel.timed < kernel.count ? fmt::format("  {} timed", kernel.timed) : "");
    }
    for (const auto& [name, total] : functionTotals(trace)) {
        if (report["functions"].empty())
            text += fmt::format("\n{:<42} {:>10} {:>10} {:>10}\n", "Function", "Calls", "Total", "Errors");
        report["functions"].push_back(
            {{"name", name}, {"count", total.count}, {"total_ns", total.nanoseconds}, {"errors", total.failures}});
        text += fmt::format("{:<42} {:>10} {:>10} {:>10}\n", name, total.count, timeText(total.nanoseconds),
                            total.failures);
    }
    text += reportProblems(trace, report);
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
        if (!detail.children.empty())
            entry["children"] = reportDetails(detail.children, indent + "  ", report);
        list.push_back(std::move(entry));
    }
    return list;
}

} // namespace

Result<> reportTrace(const Arguments& arguments, Report& report)
{
    CLDECK_TRY(const auto trace, Trace::read(arguments.file));
    CLDECK_TRY(const auto filter, filterFor(arguments, *trace));
    if (arguments.call && *arguments.call >= trace->calls().size())
        return badInput(
            Message::verbatim("--call: Calls count from 0, and the trace has %1.").with(trace->calls().size()));
    const bool listing = arguments.list || filter != CallFilter{.radix = filter.radix};
    reportCondition(*trace, report);
    reportTotals(*trace, report, !listing && !arguments.call);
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
    CLDECK_TRY(const auto trace, Trace::read(arguments.file));
    CLDECK_TRY(const auto filter, filterFor(arguments, *trace));
    reportCondition(*trace, report);
    CLDECK_TRY(const auto rows, exportCalls(*trace, filter, arguments.output, {}));
    report["rows"] = rows;
    report.print(fmt::format("Wrote {} calls to {}\n", rows, arguments.output));
    return {};
}

} // namespace cldeck::cli
