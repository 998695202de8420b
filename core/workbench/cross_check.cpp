#include "core/workbench/cross_check.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/model/step_walk.h"
#include "core/workbench/edits.h"

#include <fmt/format.h>

#include <numeric>

namespace cldeck {
namespace {

/// A device with its session, and the project as it is run there.
struct Side {
    Session session;
    const Overlay& overlay;
    const Supervision& supervision;
    std::shared_ptr<const Build> build = {}; // Of the last run.

    Result<RunResult> run(const Project& project, std::optional<std::uint64_t> stepLimit = {})
    {
        CLDECK_TRY(auto bundle, bundleProject(project, overlay));
        CLDECK_TRY(build, session.build(std::move(bundle), supervision));
        if (const auto error = std::ranges::find(build->diagnostics, Severity::Error, &Diagnostic::severity);
            !build->ok)
            return fail(Fault::Code, error != build->diagnostics.end()
                                         ? joined(Message::verbatim(error->location.line > 0
                                                                        ? fmt::format("{}:{}", error->location.file,
                                                                                      error->location.line)
                                                                        : ""),
                                                  ": ", error->message)
                                         : build->unexplained);
        return session.run(project, *build, supervision, stepLimit);
    }

    Result<RunResult> runAndMeasure(const Project& project)
    {
        CLDECK_TRY(RunResult result, run(project));
        CLDECK_TRY(result.timings, session.measure(result, {}, supervision));
        return result;
    }
};

Result<VariableAgreement> compareVariable(Side& side, const RunResult& run, Side& reference,
                                          const RunResult& referenceRun, std::uint64_t index)
{
    const BufferPlan& buffer = referenceRun.plan.buffers[index];
    if (run.plan.buffers[index].layout != buffer.layout || run.plan.buffers[index].count != buffer.count)
        return badInput(Message::tr("The variable \"%1\" has another layout on this device.").with(buffer.name));
    const bool real = std::ranges::any_of(buffer.layout.components, isReal, &Component::scalar);
    const Tolerance tolerance = buffer.tolerance != Tolerance() || !real ? buffer.tolerance : crossTolerance;
    const std::uint64_t piece = std::max<std::uint64_t>(1, 16 * mebibyte / buffer.layout.size);
    VariableAgreement result{buffer.name};
    for (std::uint64_t first = 0; first < buffer.count; first += piece) {
        CLDECK_TRY(const Bytes ours, side.session.read(run.id, index, first * buffer.layout.size,
                                                       piece * buffer.layout.size, side.supervision));
        CLDECK_TRY(const Bytes theirs, reference.session.read(referenceRun.id, index, first * buffer.layout.size,
                                                              piece * buffer.layout.size, side.supervision));
        const Comparison part = compare(buffer.layout, ours, theirs, tolerance);
        result.comparison.mismatches += part.mismatches;
        result.comparison.worstUlp = std::max(result.comparison.worstUlp, part.worstUlp);
        result.comparison.worstError = std::max(result.comparison.worstError, part.worstError);
        if (part.firstIndex && !result.comparison.firstIndex)
            result.comparison.firstIndex = first + *part.firstIndex;
    }
    if (result.comparison.mismatches > 0 || result.comparison.worstUlp > 0)
        result.agreement = result.comparison.mismatches > 0 ? Agreement::Different : Agreement::Close;
    return result;
}

/// Judges a trial whose run `side` still holds.
void judge(Trial& trial, Side& side, Side& reference, const RunResult& referenceRun)
{
    for (std::uint64_t index = 0; trial.run && index < referenceRun.plan.buffers.size(); ++index) {
        if (!holds(trial.run->changed, index) && !holds(referenceRun.changed, index))
            continue;
        if (auto variable = compareVariable(side, *trial.run, reference, referenceRun, index))
            trial.variables.push_back(std::move(*variable));
        else
            trial.run = fail(variable.error());
    }
}

/// Runs ever more of the steps on both sides, until they disagree as badly as at the end. The first steps are tried one
/// by one, since a later one may hide a difference again; a long loop is then halved.
Result<Parting> findParting(const Project& project, const RunPlan& plan, Agreement atEnd, Side& side, Side& reference)
{
    constexpr std::uint64_t oneByOne = 16;
    std::uint64_t agreeing = 0;
    std::uint64_t parted = 0;
    for (StepWalk walk(plan.steps); walk.next() != nullptr;)
        ++parted;
    while (agreeing + 1 < parted) {
        const std::uint64_t limit = agreeing < oneByOne ? agreeing + 1 : std::midpoint(agreeing, parted);
        CLDECK_TRY(const auto referenceRun, reference.run(project, limit));
        Trial trial{{}, side.run(project, limit)};
        judge(trial, side, reference, referenceRun);
        CLDECK_CHECK(trial.run);
        (trial.agreement() < atEnd ? agreeing : parted) = limit;
    }
    StepWalk walk(plan.steps);
    for (; parted > 0; --parted)
        walk.next();
    return Parting{walk.index(), walk.turns()};
}

/// No further than by half, because a kernel may write once for each group.
Project withSmallerGroups(Project project)
{
    for (Launch& launch : project.launches) {
        launch.local.resize(launch.global.size(), "1");
        for (std::string& size : launch.local)
            size = fmt::format("({0}) % 2 == 0 ? ({0}) / 2 : ({0})", size);
    }
    return project;
}

/// Not where local memory was sized for the groups.
Project withDriversGroups(Project project, const Build& build)
{
    for (Launch& launch : project.launches) {
        const Kernel* kernel = findNamed(build.kernels, launch.kernel);
        if (kernel != nullptr && kernel->localBytes == 0 &&
            std::ranges::count(kernel->parameters, AddressSpace::Local, &Parameter::space) == 0)
            launch.local.clear();
    }
    return project;
}

Project withoutFastMath(Project project)
{
    for (const char* option : {"-cl-fast-relaxed-math", "-cl-unsafe-math-optimizations", "-cl-finite-math-only",
                               "-cl-mad-enable", "-cl-no-signed-zeros", "-cl-denorms-are-zero"})
        project.options = replaced(project.options, option, "");
    return project;
}

/// An output is what starts as zero and is then changed, or is expected to be.
Project withPoisonedOutputs(Project project, const RunResult& run)
{
    for (std::uint64_t index = 0; index < project.variables.size(); ++index) {
        Variable& variable = project.variables[index];
        const BufferPlan& buffer = run.plan.buffers[index];
        if (buffer.ownsBytes() && variable.contents == Contents() && (holds(run.changed, index) || variable.expect))
            variable.contents.text =
                std::ranges::all_of(buffer.layout.components, isReal, &Component::scalar) ? "nan" : "85";
    }
    return project;
}

bool wasStopped(const Trial& trial)
{
    return !trial.run && trial.run.error().fault == Fault::Stopped;
}

} // namespace

Agreement Trial::agreement() const
{
    return variables.empty() ? Agreement::Identical
                             : std::ranges::max(variables, {}, &VariableAgreement::agreement).agreement;
}

Result<> compareDevices(const Project& project, const Overlay& overlay, const std::vector<Device>& devices,
                        const Supervision& supervision, const OnTrial& onTrial)
{
    Side reference{Session(devices.front()), overlay, supervision};
    CLDECK_TRY(RunResult referenceRun, at(devices.front().name, reference.runAndMeasure(project)));
    onTrial({Message::verbatim(devices.front().title()), referenceRun});
    for (const Device& device : std::span(devices).subspan(1)) {
        Side side{Session(device), overlay, supervision};
        Trial trial{Message::verbatim(device.title()), side.runAndMeasure(project)};
        judge(trial, side, reference, referenceRun);
        if (wasStopped(trial))
            return fail(trial.run.error());
        if (trial.run && trial.agreement() != Agreement::Identical) {
            CLDECK_TRY(trial.partsAt, findParting(project, referenceRun.plan, trial.agreement(), side, reference));
            if (project.launches.size() > 1 && &device != &devices.back()) {
                CLDECK_TRY(referenceRun, reference.run(project));
            }
        }
        onTrial(trial);
    }
    return {};
}

Result<> explainResult(const Project& project, const Overlay& overlay, const Device& device,
                       const Supervision& supervision, const OnTrial& onTrial)
{
    Side reference{Session(device), overlay, supervision};
    CLDECK_TRY(const RunResult referenceRun, reference.run(project));
    onTrial({Message::tr("As it is"), referenceRun});

    Project unoptimised = project;
    unoptimised.options += " -cl-opt-disable";
    const std::vector<std::pair<Message, Project>> variants = {
        {Message::tr("Once more (a change means a race)"), project},
        {Message::tr("Unoptimised (a change means undefined behaviour or rounding)"), unoptimised},
        {Message::tr("Without fast math"), withoutFastMath(project)},
        {Message::tr("Smaller work-groups (a change means that groups matter)"), withSmallerGroups(project)},
        {Message::tr("The driver's local size"), withDriversGroups(project, *reference.build)},
        {Message::tr("Poisoned outputs (a change means one is read, or not written)"),
         withPoisonedOutputs(project, referenceRun)}};
    Side side{Session(device), overlay, supervision};
    for (const auto& variant : variants) {
        if (&variant != &variants.front() && variant.second == project)
            continue;
        Trial trial{variant.first, side.run(variant.second)};
        judge(trial, side, reference, referenceRun);
        if (wasStopped(trial))
            return fail(trial.run.error());
        onTrial(trial);
    }
    return {};
}

Message describeTrial(const Trial& trial, const Project& project, std::string_view separator)
{
    if (!trial.run)
        return trial.run.error().message;
    Message text = trial.run->finding;
    for (const auto& [variable, agreement, comparison] : trial.variables) {
        if (agreement == Agreement::Close)
            text = joined(text, " ",
                          Message::tr("%1 is within the tolerance. Largest error: %2.")
                              .with(variable, describeError(comparison)));
        else if (agreement == Agreement::Different)
            text = joined(text, separator,
                          Message::tr("%1 differs from index %2 on. Mismatches in all: %3.")
                              .with(variable, comparison.firstIndex.value_or(0), comparison.mismatches));
    }
    if (trial.partsAt && trial.partsAt->step < project.launches.size()) {
        auto [step, turns] = *trial.partsAt;
        for (std::uint64_t& turn : turns)
            ++turn;
        const Message parting = turns.empty() ? Message::tr("The results part at step %1: %2.")
                                              : Message::tr("The results part at step %1, in turn %3 of its loop: %2.");
        text = joined(text, separator,
                      parting.with(step + 1, stepTitle(project.launches[step]), fmt::to_string(fmt::join(turns, "/"))));
    }
    return text.empty() ? Message::tr("Identical") : text;
}

} // namespace cldeck
