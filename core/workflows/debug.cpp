#include "core/workflows/debug.h"

#include "core/base/strings.h"
#include "core/compiler/program_tokens.h"
#include "core/device_debug/device_debugger.h"
#include "core/kernel_debug/simulator_debugger.h"
#include "core/project/edits.h"
#include "core/workflows/probe.h"
#include "core/workflows/report_json.h"

#include <algorithm>
#include <ranges>

namespace cldeck::workflows {
namespace {

/// Oclgrind builds some of this, and fails only when it gets there.
bool exceedsSimulator(const Build& build, const Device& device)
{
    const auto texts = tokensOfTexts(build.bundle.program);
    return std::ranges::any_of(texts | std::views::join, [&device](const Token& token) {
        return contains(token.text, "sub_group") || (token.text == "cl_khr_fp16" && device.hasExtension("cl_khr_fp16"));
    });
}

std::optional<Engine> engineFor(const DebugStart& start, const Build& build, const Device& device)
{
    const auto* finding = std::get_if<KernelFinding>(&start.where);
    if (std::holds_alternative<AtDifference>(start.where))
        return Engine::Device;
    // A race is one in the simulator alone, and a divergent barrier could hang the device.
    if (finding != nullptr && finding->engine == Engine::Simulator)
        return Engine::Simulator;
    if (start.engine)
        return start.engine;
    const bool haltsSimulator = finding == nullptr || finding->found.kind == FindingKind::OutOfBounds ||
                                finding->found.kind == FindingKind::Forbidden;
    return !haltsSimulator || (exceedsSimulator(build, device) && !device.isSimulator()) ? std::optional(Engine::Device)
                                                                                         : std::nullopt;
}

Json valuesAsJson(const std::vector<sim::Shown>& values)
{
    Json all = Json::array();
    for (const sim::Shown& value : values)
        all.push_back(
            {{"name", value.name}, {"type", value.type}, {value.failed ? "error" : "value", value.text.render()}});
    return all;
}

} // namespace

Result<DebugMove> parseMove(const std::string& text)
{
    constexpr std::array<std::string_view, 4> modes = {"continue", "into", "over", "out"};
    const bool isBack = text.starts_with("back-");
    const std::string argument = text.substr(text.find('=') + 1);
    if (const auto* const found = std::ranges::find(modes, text.substr(isBack ? 5 : 0)); found != modes.end())
        return [isBack, mode = static_cast<sim::StepMode>(found - modes.begin())](KernelDebugger& debugger,
                                                                                  const auto&... rest) {
            return isBack ? debugger.goBack(mode, rest...) : debugger.resume(mode, rest...);
        };
    if (!text.starts_with("item=") && !text.starts_with("assignment="))
        return badInput(Message::tr("The debugger has no move \"%1\".").with(text));
    return [argument, selects = text.starts_with("item=")](KernelDebugger& debugger, const auto&,
                                                           const Supervision& supervision) {
        return selects ? debugger.select(argument, supervision) : debugger.findAssignment(argument, 0, supervision);
    };
}

bool needsDeviceEngine(const std::string& move)
{
    return move.starts_with("back-") || move.starts_with("assignment=");
}

Result<std::shared_ptr<KernelDebugger>> openDebugger(const ProjectInput& input, const DebugStart& start,
                                                     Preparation& prepared, const Supervision& supervision)
{
    const auto session = input.sessionToUse();
    const auto* write = std::get_if<AtLastWrite>(&start.where);
    const std::optional<std::size_t> lastStep = write != nullptr ? write->lastStep : std::nullopt;
    CLDECK_CHECK(lastStep ? prepare(input, *session, prepared, supervision)
                          : prepareAllLaunches(input, *session, prepared, supervision));
    const SimulationInput project{lastStep ? upToStep(prepared.project, *lastStep) : prepared.project, input.overlay,
                                  input.device};
    const std::optional<Engine> engine = engineFor(start, *prepared.build, input.device);
    if (engine != Engine::Device) {
        auto simulated = openSimulatorDebugger(project, supervision.withoutOutput());
        if (simulated || engine || input.device.isSimulator() || simulated.error().fault == Fault::Stopped)
            return simulated;
    }
    // An editor's session holds the data of its last run.
    CLDECK_TRY(auto logger,
               LaunchLogger::open(project, input.session ? nullptr : session, supervision.withoutOutput()));
    return std::make_shared<DeviceDebugger>(std::move(logger));
}

Result<DebugState> startDebugger(KernelDebugger& debugger, const DebugStart& start, const Supervision& supervision)
{
    if (start.launch >= debugger.plan().launches.size())
        return badInput(Message::tr("The project has no launch %1.").with(start.launch.value_or(0)));
    if (const auto* finding = std::get_if<KernelFinding>(&start.where))
        return debugger.startAt(*finding, supervision);
    if (const auto* write = std::get_if<AtLastWrite>(&start.where))
        return debugger.findWriter(write->variable, write->offset, supervision);
    if (const auto* difference = std::get_if<AtDifference>(&start.where))
        return debugger.findDifference(difference->other, start.launch, start.item, supervision);
    // In a project, the other kernels' launches run too, but the debugger is to be in this one's.
    std::optional<std::size_t> launch = start.launch;
    const std::vector<LaunchPlan>& launches = debugger.plan().launches;
    if (const auto named = std::ranges::find(launches, start.kernel, &LaunchPlan::kernel);
        !launch && named != launches.end())
        launch = named - launches.begin();
    if (!launch && start.stopsOnEntry && !start.breakpoints.empty())
        launch = launchReaching(debugger.build().bundle, debugger.plan(), start.breakpoints.front().place);
    return debugger.start(launch, start.item, start.stopsOnEntry ? KernelDebugger::Breakpoints() : start.breakpoints,
                          supervision);
}

DebugReport debugProject(const DebugRequest& request, const Supervision& supervision)
{
    return makeReport<DebugReport>([&](DebugReport& report) -> Result<> {
        DebugStart start = request.start;
        start.kernel = request.input.kernel;
        std::vector<DebugMove> moves = {[&start](KernelDebugger& debugger, const auto&, const Supervision& own) {
            return startDebugger(debugger, start, own);
        }};
        for (const std::string& text : request.moves) {
            CLDECK_TRY(moves.emplace_back(), parseMove(text));
            if (!start.engine && needsDeviceEngine(text))
                start.engine = Engine::Device;
        }
        CLDECK_TRY(const auto debugger, openDebugger(request.input, start, report.preparation, supervision));
        report.engine = debugger->engine();
        for (LineBreakpoint& breakpoint : start.breakpoints) {
            CLDECK_TRY(breakpoint.place.file, findSource(breakpoint.place.file, debugger->build().bundle));
        }
        for (const DebugMove& move : moves) {
            CLDECK_TRY(DebugState state, move(*debugger, start.breakpoints, supervision));
            DebugStop& stop = report.stops.emplace_back(DebugStop{std::move(state)});
            if (!stop.state.halt)
                break;
            CLDECK_TRY(stop.values, debugger->ask<sim::Values>(sim::Evaluate{0, true, request.watches}, supervision));
        }
        const bool hasFault =
            std::ranges::any_of(report.stops, [](const DebugStop& stop) { return stop.state.isFault; });
        return hasFault ? fail(Fault::Code, {}) : Result<>();
    });
}

std::string formatJson(const DebugReport& report)
{
    Json document = {{"stops", Json::array()}};
    addBuild(report.preparation.build.get(), document);
    if (report.engine)
        document["engine"] = engineName(*report.engine);
    for (const auto& [state, values] : report.stops) {
        Json entry = {{"launch", state.launch}, {"message", state.news.render()}};
        if (!state.caveats.empty())
            entry["caveats"] = state.caveats.render();
        if (state.halt) {
            const auto& halt = *state.halt;
            entry["work_item"] = halt.item;
            for (std::size_t frame = 0; frame < state.frames.size(); ++frame)
                entry["stack"].push_back({{"function", halt.frames[frame].function},
                                          {"file", state.frames[frame].file},
                                          {"line", state.frames[frame].line}});
            entry["locals"] = valuesAsJson(values.locals);
            entry["watches"] = valuesAsJson(values.expressions);
        }
        document["stops"].push_back(std::move(entry));
    }
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
