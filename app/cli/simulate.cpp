// cldeck-cli check and profile: a project in the simulator.
#include "app/cli/command.h"

#include "core/base/strings.h"
#include "core/kernel_debug/kernel_check.h"
#include "core/kernel_debug/line_profile.h"
#include "core/trace/performance/report_tables.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace cldeck::cli {
namespace {

Result<Sampling> samplingFor(const Arguments& arguments)
{
    Sampling sampling{arguments.groups == "all" ? Sampling::all : parseWhole<std::uint64_t>(arguments.groups),
                      arguments.kernel};
    if (!arguments.groups.empty() && sampling.groups.value_or(0) == 0)
        return badInput(Message::verbatim("--groups: Give a number from 1 on, or \"all\"."));
    sampling.onProgress = [next = std::chrono::steady_clock::now() + std::chrono::seconds(3)](
                              const std::string& kernel, std::uint64_t done, std::uint64_t total) mutable {
        if (std::chrono::steady_clock::now() < next)
            return;
        next = std::chrono::steady_clock::now() + std::chrono::seconds(3);
        Report::note(fmt::format("{}: {} of {} work-groups", kernel, done, total));
    };
    return sampling;
}

Result<SimulationInput> inputFor(const Arguments& arguments, Report& report)
{
    report["groups_run"] = 0;
    report["groups_total"] = 0;
    report["complete"] = false;
    report["launches"] = Json::array();
    CLDECK_TRY(auto device, chooseDevice(arguments));
    Session session(device);
    CLDECK_TRY(auto prepared, prepareWhole(arguments, session, report));
    return SimulationInput{std::move(prepared.project), {}, std::move(device)};
}

Json& reportCoverage(const Coverage& coverage, Report& report)
{
    report["complete"] = (report["launches"].empty() || report["complete"].get<bool>()) && coverage.isWhole();
    report["groups_run"] = report["groups_run"].get<std::uint64_t>() + coverage.groupsRun;
    report["groups_total"] = report["groups_total"].get<std::uint64_t>() + coverage.groupsTotal;
    Json& entry = report["launches"].emplace_back(
        Json{{"kernel", coverage.kernel},
             {"groups_run", coverage.groupsRun},
             {"groups_total", coverage.groupsTotal},
             {"local", coverage.local},
             {"first_turn_only", coverage.iterationsTotal > 1 && coverage.iterationsRun <= 1},
             {"iterations_run", coverage.iterationsRun},
             {"iterations_total", coverage.iterationsTotal},
             {"not_covered", Json::array()}});
    for (const Message& gap : coverage.gaps)
        entry["not_covered"].push_back(gap.render());
    if (coverage.failure)
        entry["error"] = {{"message", coverage.failure->message.render()}};
    report.print(describeCoverage(coverage).render() + "\n");
    return entry;
}

Json accessInJson(const sim::AccessSite& access, const Location& place)
{
    return {{"file", place.file},
            {"line", place.line},
            {"work_item", access.item},
            {"use", std::array{"read", "write", "branch", "address"}.at(static_cast<std::size_t>(access.use) % 4)}};
}

Json findingInJson(const KernelFinding& finding)
{
    const sim::Finding& found = finding.found;
    const bool barrier = found.kind == sim::FindingKind::BarrierDivergence;
    Json entry = {{"kind", finding.kindName()},
                  {"kernel", finding.kernel},
                  {"message", finding.describe().render()},
                  {"count", found.count},
                  {"iteration", finding.iteration > 0 ? Json(finding.iteration) : Json()}};
    entry.update(accessInJson(found.access, finding.place));
    if (barrier || found.kind == sim::FindingKind::Other)
        entry.erase("use");
    else
        entry.update({{"argument", found.name.empty() ? Json() : Json(found.name)},
                      {"index", found.index ? Json(*found.index) : Json()}});
    if (found.other)
        entry["other"] = accessInJson(*found.other, finding.otherPlace);
    return entry;
}

Json orNull(std::optional<double> value)
{
    return value ? Json(*value) : Json();
}

void reportLines(const LineProfile& profile, Report& report)
{
    ReportTable table{Message::verbatim("Simulated counts"), {}};
    for (const char* header : {"Simulated counts", "Share", "Operations", "Flops", "Global bytes", "Local bytes",
                               "Coalescing", "Bank passes", "Divergence"})
        table.headers.push_back(Message::verbatim(header));
    for (const auto& [place, counts, share] : profile.lines) {
        report["lines"].push_back({{"file", place.file},
                                   {"line", place.line},
                                   {"share", share},
                                   {"operations", counts.operations},
                                   {"flops", counts.flops},
                                   {"global_bytes", counts.globalBytes},
                                   {"local_bytes", counts.localBytes},
                                   {"coalescing", orNull(coalescingOf(counts))},
                                   {"bank_conflicts", orNull(bankConflictsOf(counts))},
                                   {"divergence", orNull(divergenceOf(counts))}});
        ReportRow& row = table.rows.emplace_back(ReportRow{
            {{Message::verbatim(fmt::format("{}:{}", fs::path(place.file).filename().string(), place.line))}}});
        for (const auto& [text, number] : costCells(counts, share))
            row.cells.push_back({Message::verbatim(text), number});
    }
    report.print(formatTable(table) + "\n");
}

} // namespace

Result<> checkProject(const Arguments& arguments, Report& report)
{
    report["findings"] = Json::array();
    CLDECK_TRY(const Sampling sampling, samplingFor(arguments));
    CLDECK_TRY(auto input, inputFor(arguments, report));
    CLDECK_TRY(const CheckReport checked, checkKernels(std::move(input), sampling, supervisionFor(arguments)));
    for (const KernelFinding& finding : checked.findings) {
        report["findings"].push_back(findingInJson(finding));
        reportDiagnostic(finding.asDiagnostic(), arguments.style == "msvc");
        report.blame(Fault::Code);
    }
    for (const Coverage& coverage : checked.launches)
        reportCoverage(coverage, report);
    report.print(checked.verdict().render() + "\n");
    const auto failure = checked.failure();
    return failure && checked.findings.empty() ? fail(*failure) : Result<>();
}

Result<> profileProject(const Arguments& arguments, Report& report)
{
    report["simulated"] = true;
    report["lines"] = Json::array();
    CLDECK_TRY(const Sampling sampling, samplingFor(arguments));
    CLDECK_TRY(auto input, inputFor(arguments, report));
    CLDECK_TRY(const LineProfile profile, profileKernels(std::move(input), sampling, supervisionFor(arguments)));
    reportLines(profile, report);
    report["device"] = profile.device;
    report["roofline"] = profile.roofline.gflops > 0
                             ? Json{{"fp32_gflops", profile.roofline.gflops}, {"bandwidth_gbps", profile.roofline.gbps}}
                             : Json();
    Result<> outcome;
    for (const LaunchCost& launch : profile.launches) {
        const std::string bound = describeBound(launch, profile).render();
        reportCoverage(launch.coverage, report)
            .update({{"estimated_flops", launch.flops()},
                     {"estimated_global_bytes", launch.globalBytes()},
                     {"median_ns", launch.nanoseconds ? Json(std::llround(*launch.nanoseconds)) : Json()},
                     {"bound", bound}});
        report.print(bound.empty() ? "" : bound + "\n");
        if (launch.coverage.failure && outcome)
            outcome = fail(*launch.coverage.failure);
    }
    return outcome;
}

} // namespace cldeck::cli
