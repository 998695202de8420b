// The library's functions on devices and kernels. Each calls the workflow that the command line and the window call.
#include "core/base/lookup.h"
#include "core/devices/decode.h"
#include "core/library/translation.h"
#include "core/project/field_text.h"
#include "core/project/settings.h"
#include "core/run/failure_reasons.h"
#include "core/workflows/build.h"
#include "core/workflows/compare.h"
#include "core/workflows/devices.h"
#include "core/workflows/run.h"
#include "core/workflows/tune.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

using library::explainBuild;
using library::infoFor;
using library::valueOrRaise;

std::vector<LaunchTime> timesOf(const RunResult& result)
{
    std::vector<LaunchTime> times;
    times.reserve(result.timings.size());
    for (const Timing& timing : result.timings)
        times.push_back({timing.kernel, timing.median});
    return times;
}

/// Writes the changed buffers back to the caller's memory, and gives the outputs if they are wanted.
Result<> collect(const RunResult& result, Session& session, const library::CallMemories& memories, bool wantsOutputs,
                 RunInfo& info, const CallOptions& options)
{
    for (std::uint64_t index = 0; index < result.plan.buffers.size(); ++index) {
        const BufferPlan& buffer = result.plan.buffers[index];
        auto [given, block] = memories.contains(buffer.name) ? memories.at(buffer.name) : library::CallMemory();
        if (buffer.size() == 0 || (!wantsOutputs && given.writable == nullptr))
            continue;
        // The copy of the initial contents has served its purpose, and takes the final ones.
        if (!block || holds(result.changed, index)) {
            CLDECK_TRY(block, block ? block : library::blockOf(buffer.size(), options));
            CLDECK_CHECK(session.readInto(result.id, index, *block, library::supervisionFor(options)));
            if (given.writable != nullptr)
                std::memcpy(given.writable, block->view().data(), given.bytes.size());
        }
        if (wantsOutputs)
            info.outputs[buffer.name] = library::arrayOf(buffer.layout, buffer.shape, block->view(), block);
    }
    return {};
}

/// Memory that is passed twice is one variable, which has the name of its first parameter.
void nameByParameters(const workflows::Preparation& prepared, RunInfo& info)
{
    const Launch& launch = prepared.project.launches().front();
    info.parameters = namesOf(findNamed(prepared.build->kernels, launch.kernel)->parameters);
    for (std::size_t index = 0; const Argument& argument : launch.arguments) {
        if (argument.kind == Argument::Kind::Variable && info.outputs.contains(argument.text))
            info.outputs[info.parameters.at(index)] = info.outputs.at(argument.text);
        ++index;
    }
}

/// The names that only the project's own space has tuned keep their untuned values, which its sizes may use.
void replaceSpace(Project& project, const TuningSpace& space)
{
    const ResolvedSettings untuned = valueOrRaise(resolveSettings(project));
    const TuningSpace own = project.tune.value_or(TuningSpace());
    for (const TunedDefine& old : own.defines) {
        if (findNamed(space.defines, old.name) != nullptr)
            continue;
        const Constant* number = findNamed(untuned.constants, old.name);
        if (number != nullptr && findNamed(project.settings, old.name) == nullptr)
            project.settings.push_back({old.name, formatNumber(number->value)});
        const auto options = valueOrRaise(parseOptions(project.options));
        if (findNamed(options.defines, old.name) == nullptr)
            project.options += " " + defineOption(old.name, old.values.front());
    }
    project.tune = space;
}

} // namespace

DeviceList listDevices(const std::string& target, const CallOptions& options)
{
    const auto connection = valueOrRaise(Connections().to(target));
    const auto report = workflows::listDevices({connection}, library::supervisionFor(options));
    if (options.stop.stop_requested())
        library::raise({Fault::Stopped, Message::tr("Stopped.")});
    if (!report.inventory)
        library::raise(report.verdict.failure().value_or(Error()));
    DeviceList list{{report.verdict.ok(), report.verdict.error.render(), formatJson(report)}, {}, {}};
    for (const Platform& platform : report.inventory->platforms) {
        PlatformInfo info{platform.name, {}};
        for (const Device& device : platform.devices) {
            const std::string id =
                fmt::format("{}{}:{}", connection ? target + "/" : "", list.platforms.size(), info.devices.size());
            info.devices.push_back({id, device.name, {}});
            for (const Property& property : device.properties.items)
                info.devices.back().properties[property.name] = describeValueBriefly(property).render();
        }
        list.platforms.push_back(std::move(info));
    }
    for (const DriverFailure& failure : report.inventory->failures)
        list.failures.push_back(failure.message.render());
    return list;
}

BuildInfo build(const Program& program, const std::string& device, const CallOptions& options)
{
    const Supervision supervision = library::supervisionFor(options);
    const auto input = library::inputFor(program, library::devicesNamed({device}, options).front(), false, options);
    const auto report = workflows::buildProject({input}, supervision);
    auto info = infoFor<BuildInfo>(report);
    if (!report.build)
        return info;
    info.buildFailed = !report.build->ok;
    info.log = report.build->log;
    info.kernels = namesOf(report.build->kernels);
    for (const Diagnostic& diagnostic : report.build->diagnostics) {
        const auto& [file, line, column] = diagnostic.location;
        info.diagnostics.push_back(
            {std::string(severityName(diagnostic.severity)), file, line, column, diagnostic.message.render()});
    }
    return info;
}

RunInfo run(const Program& program, const std::string& device, const CallOptions& options, const RunSettings& settings)
{
    const Supervision supervision = library::supervisionFor(options);
    auto input = library::inputFor(program, library::devicesNamed({device}, options).front(), true, options);
    const auto memories = library::applyMemory(program, input, options);
    const auto report = workflows::runProject({.input = input, .repeats = settings.repeats}, supervision);
    if (report.result && !report.result->finding.empty()) // The stray write may have hit the worker's own memory.
        input.session->worker().abandon({});
    auto info = infoFor<RunInfo>(report);
    explainBuild(report.preparation, info);
    info.output = report.output;
    info.agreement = agreementName(report.result ? report.result->agreement() : Agreement::Unverified);
    if (!report.measured)
        return info;
    info.launches = timesOf(*report.result);
    if (!report.result->ok())
        info.message = whyWrong(*report.result).render();
    if (report.result->finding.empty())
        valueOrRaise(collect(*report.result, *input.session, memories, settings.outputs, info, options));
    if (program.call)
        nameByParameters(report.preparation, info);
    return info;
}

ComparisonInfo compare(const Program& program, const std::vector<std::string>& devices, const std::string& tolerance,
                       const CallOptions& options)
{
    const Supervision supervision = library::supervisionFor(options);
    const Tolerance given = valueOrRaise(parseTolerance(tolerance));
    const std::vector<Device> chosen = library::devicesNamed(devices, options);
    auto input = library::inputFor(program, chosen.front(), true, options);
    library::applyMemory(program, input, options);
    const auto report = workflows::compareDevices({input, {chosen.begin() + 1, chosen.end()}, given}, supervision);
    auto info = infoFor<ComparisonInfo>(report);
    explainBuild(report.preparation, info);
    for (const Trial& trial : report.trials)
        info.devices.push_back({trial.title.render(), std::string(trial.run ? agreementName(trial.agreement()) : ""),
                                describeTrial(trial, report.preparation.project).render(),
                                trial.run ? timesOf(*trial.run) : std::vector<LaunchTime>()});
    return info;
}

TuningInfo tune(const Program& program, const TuneSettings& settings, const std::string& device,
                const CallOptions& options)
{
    const Supervision supervision = library::supervisionFor(options);
    workflows::TuneRequest request{
        library::inputFor(program, library::devicesNamed({device}, options).front(), true, options),
        valueOrRaise(parseTolerance(settings.tolerance))};
    if (settings.budget)
        request.options.budget = static_cast<double>(settings.budget->count());
    TuningSpace space{std::vector<Extent>(), {}, {}};
    for (const auto& [name, values] : settings.defines) {
        if (values.empty())
            throw Failure(Failure::Cause::Input, "The macro " + name + " has no values.");
        space.defines.push_back({name, values});
    }
    if (!space.defines.empty())
        replaceSpace(request.input.project, space);
    library::applyMemory(program, request.input, options);
    const auto report = workflows::tuneProject(request, supervision);
    auto info = infoFor<TuningInfo>(report);
    explainBuild(report.preparation, info);
    if (!report.tuning)
        return info;
    const Tuning& tuning = *report.tuning;
    info.summary = describeBest(tuning).render();
    if (tuning.best) {
        const Candidate& best = tuning.space->candidates.at(*tuning.best);
        for (std::size_t index = 0; index < best.values.size(); ++index)
            info.defines[tuning.space->wanted.defines.at(index).name] = best.values[index];
        info.local.assign(best.local.begin(), best.local.end());
        info.options = best.options;
    }
    return info;
}

} // namespace cldeck
