// cldeck-cli tune and sweep: one project over a space of candidates, or over a range of sizes.
#include "app/cli/command.h"

#include "core/base/strings.h"
#include "core/formats/project_file.h"
#include "core/trace/performance/report_tables.h"
#include "core/tuning/apply.h"
#include "core/tuning/sweep.h"
#include "core/tuning/tuning_export.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace cldeck::cli {
namespace {

Result<Prepared> prepareSearch(const Arguments& arguments, Session& session, Report& report)
{
    CLDECK_TRY(Prepared prepared, prepareWhole(arguments, session, report));
    CLDECK_TRY(const Tolerance tolerance, givenTolerance(arguments));
    if (!arguments.kernel.empty() || tolerance != Tolerance()) {
        TuningSpace space = prepared.project.tune.value_or(TuningSpace());
        space.kernel = arguments.kernel.empty() ? space.kernel : arguments.kernel;
        space.tolerance = tolerance == Tolerance() ? space.tolerance : tolerance;
        prepared.project.tune = std::move(space);
    }
    return prepared;
}

void printCandidates(const Tuning& tuning, const Report& report)
{
    constexpr std::size_t shown = 15; // Of the correct ones, and of those that failed.
    ReportTable table{Message::verbatim("Candidates"), {}};
    for (const char* header : {"Candidate", "Median", "Repeats", "Status"})
        table.headers.push_back(Message::verbatim(header));
    std::string failures;
    std::size_t failed = 0;
    for (const std::size_t index : rankedCandidates(tuning)) {
        const CandidateResult& result = tuning.results.at(index);
        const std::string label =
            tuning.space->label(tuning.space->candidates[index]) + (index == 0 ? " (baseline)" : "");
        if (!result.isTimed() && ++failed <= shown)
            failures +=
                fmt::format("{}: {}: {}\n", label, describeStanding(tuning, index).render(), result.reason.render());
        if (result.isTimed() && (table.rows.size() < shown || index == 0))
            table.rows.push_back({{{Message::verbatim(label)},
                                   {formatDuration(result.timing.median), 0},
                                   {Message::verbatim(std::to_string(result.timing.nanoseconds.size())), 0},
                                   {describeStanding(tuning, index)}}});
    }
    report.print(formatTable(table) + "\n" + failures + (failures.empty() ? "" : "\n"));
}

/// The project as its file has it. Before the search, so that none is wasted.
Result<Project> projectToApplyTo(const Arguments& arguments)
{
    if (!isProjectFile(arguments.file))
        return badInput(Message::verbatim("It needs a .cldeck project to write to."));
    std::vector<std::string> settings = arguments.settings;
    CLDECK_TRY(const Project searched, openInput(arguments, settings));
    CLDECK_TRY(Project saved, openProject(arguments.file));
    CLDECK_CHECK(checkApplicable(searched, saved, arguments.configuration));
    return saved;
}

void reportPoint(const SweepPoint& point, const Sweep& sweep, Report& report)
{
    const std::string title = fmt::format("{}, {}={}", point.device, sweep.parameter, point.value);
    if (!point.run) {
        const std::string why = point.run.error().message.render();
        report["points"].push_back({{"device", point.device}, {"value", point.value}, {"error", {{"message", why}}}});
        report["error"] = {{"message", title + ": " + why}};
        report.print(title + ": " + why + "\n");
        report.blame(point.run.error().fault);
        return;
    }
    for (std::size_t launch = 0; launch < point.run->timings.size(); ++launch) {
        const Timing& timing = point.run->timings[launch];
        const Throughput rate = throughputOf(*point.run, launch);
        report["points"].push_back({{"device", point.device},
                                    {"value", point.value},
                                    {"kernel", timing.kernel},
                                    {"launch", launch},
                                    {"median_ns", std::llround(timing.median)},
                                    {"clock", clockName(timing.clock)},
                                    {"items_per_second", rate.items},
                                    {"bytes_per_second", rate.bytes}});
        report.print(fmt::format("{}, {}: {}, {:.3g} items/s, {:.3g} GB/s\n", title, timing.kernel,
                                 formatDuration(timing.median).render(), rate.items, rate.bytes / 1e9));
    }
}

} // namespace

Result<> tuneProject(const Arguments& arguments, Report& report)
{
    report["best"] = Json();
    report["results"] = Json::array();
    for (const std::string& file : arguments.exports)
        CLDECK_CHECK(at("--export", checkTuningExport(file)));
    TuneOptions options = arguments.tuning;
    if (const auto numbers = split(arguments.part, '/'); !arguments.part.empty()) {
        options.part = parseWhole<std::size_t>(numbers.front()).value_or(SIZE_MAX);
        options.parts = parseWhole<std::size_t>(numbers.back()).value_or(0);
        if (numbers.size() != 2 || options.part >= options.parts)
            return badInput(Message::verbatim("--part: Write it as 0/4, counting from 0."));
    }
    CLDECK_TRY(const Project saved, arguments.apply ? at("--apply", projectToApplyTo(arguments)) : Project());
    CLDECK_TRY(auto device, chooseDevice(arguments));
    Report::note(fmt::format("Device: {} ({})", device.name, device.platformName));
    Session session(std::move(device));
    CLDECK_TRY(const Prepared prepared, prepareSearch(arguments, session, report));
    if (arguments.count) {
        CLDECK_TRY(const auto space, enumerateSpace(prepared.project, session.device(), *prepared.build));
        report["candidates"] = space.candidates.size();
        report.print(fmt::format("Candidates: {}\n", space.candidates.size()));
        return {};
    }

    bool first = true;
    const auto onProgress = [&first](const Tuning& sofar) {
        Report::note((std::exchange(first, false) ? describePlan(sofar) : describeProgress(sofar)).render());
    };
    CLDECK_TRY(const Tuning tuning,
               tune(session, prepared.project, {}, *prepared.build, options, supervisionFor(arguments), onProgress));
    const Json document = tuningInJson(tuning);
    for (const auto& [key, value] : document.items())
        report[key.c_str()] = value;
    printCandidates(tuning, report);
    for (const std::string& file : arguments.exports)
        CLDECK_CHECK(exportTuning(tuning, file));
    if (!tuning.best)
        return fail(Fault::Code, describeBest(tuning));
    report.print(describeBest(tuning).render() + "\n");
    return arguments.apply ? at("--apply", saveWinner(tuning, saved, arguments.configuration)) : Result<>();
}

Result<> sweep(const Arguments& arguments, Report& report)
{
    report["points"] = Json::array();
    const auto equals = arguments.over.find('=');
    if (equals == std::string::npos)
        return badInput(Message::verbatim("--over: Write it as PARAMETER=VALUES."));
    Sweep wanted{std::string(trimmed(arguments.over.substr(0, equals))), {}};
    CLDECK_TRY(wanted.values, at("--over", parseSweepValues(arguments.over.substr(equals + 1))));
    CLDECK_TRY(const auto devices,
               chooseDevices(arguments, arguments.devices.empty() ? std::vector<std::string>(1) : arguments.devices));
    Session session(devices.front());
    CLDECK_TRY(const Prepared prepared, prepareBuilt(arguments, session, report));
    report["parameter"] = wanted.parameter;
    return runSweep(prepared.project, {}, devices, wanted, supervisionFor(arguments),
                    [&](const SweepPoint& point) { reportPoint(point, wanted, report); });
}

} // namespace cldeck::cli
