// cldeck-cli run: builds, runs, checks and times a project, or a bare source with guessed arguments.
#include "app/cli/command.h"
#include "core/trace/capture/traced_run.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/formats/baseline.h"
#include "core/formats/data_file.h"
#include "core/formats/project_file.h"
#include "core/model/variable_kinds.h"
#include "core/project/edits.h"
#include "core/project/field_text.h"
#include "core/project/reconcile.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace cldeck::cli {
namespace {

struct Save {
    std::uint64_t buffer;
    fs::path file;
};

Result<Save> parseSave(const std::string& text, const Project& project)
{
    const auto equals = text.find('=');
    if (equals == std::string::npos)
        return badInput(Message::tr("Write it as %1.").with("VARIABLE=FILE"));
    const std::string name = text.substr(0, equals);
    const Variable* variable = findNamed(project.variables, name);
    if (variable == nullptr)
        return badInput(withSuggestion(Message::tr("The project has no variable \"%1\".").with(name), name,
                                       namesOf(project.variables)));
    CLDECK_CHECK(checkDataFileName(text.substr(equals + 1)));
    return Save{static_cast<std::uint64_t>(variable - project.variables.data()), text.substr(equals + 1)};
}

void noteGuesses(const Project& project)
{
    for (const Launch& launch : project.launches()) {
        std::vector<std::string> arguments;
        for (const Argument& argument : launch.arguments) {
            const Variable* variable =
                argument.kind == Argument::Kind::Variable ? findNamed(project.variables, argument.text) : nullptr;
            if (variable != nullptr)
                arguments.push_back(fmt::format("{} = {} {}[{}{}]", argument.parameter,
                                                formatContents(variable->contents),
                                                variable->type.empty() ? kindOf(*variable).name : variable->type,
                                                variable->count, formatExtent(variable->shape)));
            else if (argument.kind == Argument::Kind::Local)
                arguments.push_back(fmt::format("{} = {} bytes", argument.parameter, argument.text));
            else
                arguments.push_back(fmt::format("{} = {}", argument.parameter, formatValue(argument.value)));
        }
        if (launch.globalGuessed)
            Report::note(fmt::format("Guessed {}({})", launch.kernel, join(arguments, ", ")));
    }
    for (const Setting& setting : project.settings) {
        if (setting.guessed)
            Report::note(fmt::format("Guessed {0} = {1}; change it with --set {0}=...", setting.name, setting.value));
    }
}

void reportLaunches(const RunResult& result, Report& report)
{
    report["transfers"] = {{"bytes", result.transfers.bytes},
                           {"upload_ns", result.transfers.uploadNanoseconds},
                           {"download_ns", result.transfers.downloadNanoseconds}};
    for (std::size_t index = 0; index < result.timings.size(); ++index) {
        const Timing& timing = result.timings[index];
        const LaunchPlan& launch = result.plan.launches[index];
        const char* clock = clockName(timing.clock);
        const auto [items, bytes] = throughputOf(result, index);
        report["launches"].push_back({{"kernel", timing.kernel},
                                      {"global", launch.global},
                                      {"local", launch.local.empty() ? Json() : Json(launch.local)},
                                      {"median_ns", std::llround(timing.median)},
                                      {"min_ns", std::llround(timing.minimum)},
                                      {"max_ns", std::llround(timing.maximum)},
                                      {"low_ns", std::llround(timing.low)},
                                      {"high_ns", std::llround(timing.high)},
                                      {"queued_ns", std::llround(timing.queued)},
                                      {"submitted_ns", std::llround(timing.submitted)},
                                      {"items_per_second", items},
                                      {"bytes_per_second", bytes},
                                      {"repeats", timing.nanoseconds.size()},
                                      {"clock", clock}});
        report.print(fmt::format("{}: {} (median of {}, {} clock), global {}, local {}\n", timing.kernel,
                                 formatDuration(timing.median).render(), timing.nanoseconds.size(), clock,
                                 fmt::join(launch.global, "x"),
                                 launch.local.empty() ? "auto" : fmt::to_string(fmt::join(launch.local, "x"))));
    }
}

void reportChecks(const RunResult& result, Report& report)
{
    report["agreement"] = agreementName(result.agreement());
    for (const Check& check : result.checks) {
        report["checks"].push_back(describeInJson(check));
        report.print(describeCheck(check).render() + "\n");
        if (!check.ok())
            report.blame(Fault::Code);
    }
}

Result<> judgeAgainst(const std::vector<Timing>& baseline, const RunResult& result, const Arguments& arguments,
                      Report& report)
{
    Message slower;
    for (std::size_t index = 0; index < result.timings.size(); ++index) {
        const Timing& timing = result.timings[index];
        const Timing* before = findBaseline(baseline, index, timing);
        if (before == nullptr)
            return badInput(Message::verbatim("%1 has no time for the kernel \"%2\" by the %3 clock.")
                                .with(arguments.baseline, timing.kernel, clockName(timing.clock)));
        const Message verdict =
            joined(Message::verbatim(timing.kernel), ": ", describeTrend(timing, *before, result.agreement()));
        const Trend trend = trendOf(timing, *before);
        report["launches"][index]["trend"] =
            trend == Trend::Faster && !result.ok()
                ? Json()
                : Json(std::array{"same", "faster", "slower"}.at(static_cast<std::size_t>(trend)));
        report.print(verdict.render() + "\n");
        if (trendOf(timing, *before, arguments.maxSlowdown / 100) == Trend::Slower)
            slower = joined(slower, "; ", verdict);
    }
    return slower.empty() ? Result<>() : fail(Fault::Code, slower);
}

Result<> execute(Session& session, const Project& project, const Build& built, const Arguments& arguments,
                 Report& report)
{
    std::vector<Save> saves;
    for (const auto& text : arguments.saves) {
        CLDECK_TRY(saves.emplace_back(), at("--save " + text, parseSave(text, project)));
    }
    CLDECK_TRY(const auto baseline,
               arguments.baseline.empty() ? std::vector<Timing>() : at("--baseline", readBaseline(arguments.baseline)));

    Supervision supervision = supervisionFor(arguments);
    supervision.onPrinted = [&report](const std::string& text) {
        report["output"].get_ref<std::string&>() += text;
        report.print(text);
    };
    CLDECK_TRY(RunResult result, session.run(project, built, supervision));
    if (const auto& output = report["output"].get_ref<std::string&>(); !output.empty() && !output.ends_with('\n'))
        report.print("\n");
    if (!result.driverOutput.empty())
        Report::note(trimmed(result.driverOutput));
    reportChecks(result, report);
    CLDECK_TRY(result.timings, session.measure(result, arguments.repeat, supervision));
    reportLaunches(result, report);
    for (const auto& [buffer, file] : saves)
        CLDECK_CHECK(session.save(result, buffer, file, supervision));
    if (!result.finding.empty())
        return fail(Fault::Code, result.finding);
    return arguments.baseline.empty() ? Result<>() : judgeAgainst(baseline, result, arguments, report);
}

} // namespace

Result<Prepared> prepare(const Arguments& arguments, Session& session, Report& report)
{
    std::vector<std::string> settings = arguments.settings;
    CLDECK_TRY(Project project, openInput(arguments, settings));
    CLDECK_TRY(auto bundle, bundleProject(project, {}));
    CLDECK_TRY(const auto built, session.build(std::move(bundle), supervisionFor(arguments)));
    reportBuild(*built, arguments, report);
    if (!built->unexplained.empty())
        return fail(Fault::Code, built->unexplained);
    if (!built->ok)
        return Prepared{project, built};
    CLDECK_TRY(const auto skipped, chooseLaunches(project, *built, session.device(), arguments.kernel));
    if (!skipped.empty())
        Report::note("warning: not run, because their arguments cannot be generated: " + join(skipped, ", "));
    // What is left are the parameters that guessing has just made.
    CLDECK_CHECK(applySettings(project, settings));
    if (arguments.until > project.steps.size())
        return badInput(Message::verbatim("--until: The last step is number %1.").with(project.steps.size()));
    if (arguments.until)
        project = upToStep(project, *arguments.until - 1);
    noteGuesses(project);
    return Prepared{project, built};
}

Result<Prepared> prepareBuilt(const Arguments& arguments, Session& session, Report& report)
{
    CLDECK_TRY(auto prepared, prepare(arguments, session, report));
    if (!prepared.build->ok)
        return fail(Fault::Code, Message::verbatim("The build failed on " + session.device().name + "."));
    return prepared;
}

Result<Prepared> prepareWhole(Arguments arguments, Session& session, Report& report)
{
    if (isProjectFile(arguments.file))
        arguments.kernel.clear();
    return prepareBuilt(arguments, session, report);
}

Result<> run(const Arguments& arguments, Report& report)
{
    report["output"] = "";
    report["launches"] = Json::array();
    report["checks"] = Json::array();
    CLDECK_TRY(auto device, chooseDevice(arguments));
    report["device"] = device.name;
    Report::note(fmt::format("Device: {} ({})", device.name, device.platformName));
    const auto work = [&](Session& session) -> Result<> {
        CLDECK_TRY(const auto prepared, prepare(arguments, session, report));
        return prepared.build->ok ? execute(session, prepared.project, *prepared.build, arguments, report) : Result<>();
    };
    if (!arguments.trace.empty())
        return withTracedSession(device, recordOptionsFor(arguments), arguments.file, work);
    Session session(std::move(device));
    return work(session);
}

} // namespace cldeck::cli
