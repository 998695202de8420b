#include "core/run/cross_check.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/program_tokens.h"
#include "core/model/step_walk.h"
#include "core/project/edits.h"
#include "core/run/failure_reasons.h"

#include <fmt/format.h>

#include <numeric>

namespace cldeck {
namespace {

/// A device with its session, and the project as it is run there.
struct Side {
    Session session;
    const Overlay& overlay;
    const Tolerance& given;
    const Supervision& supervision;
    std::shared_ptr<const Build> build = {}; // The build of the last run.

    Result<RunResult> run(const Project& project, std::optional<std::uint64_t> stepLimit = {})
    {
        CLDECK_TRY(build, buildOrFail(session, project, overlay, supervision));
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
    const bool keepsOwn = buffer.tolerance != Tolerance() && (!real || side.given == Tolerance());
    const Tolerance tolerance =
        keepsOwn ? buffer.tolerance : givenOrDefault(side.given, mayPackIntegers(reference.build->bundle.program));
    const std::uint64_t size = buffer.layout.size;
    const std::uint64_t piece = std::max<std::uint64_t>(1, 16 * mebibyte / size);
    VariableAgreement result{buffer.name};
    for (std::uint64_t first = 0; first < buffer.count; first += piece) {
        CLDECK_TRY(const Bytes ours, side.session.read(run.id, index, first * size, piece * size, side.supervision));
        CLDECK_TRY(const Bytes theirs,
                   reference.session.read(referenceRun.id, index, first * size, piece * size, side.supervision));
        result.comparison.append(compare(buffer.layout, ours, theirs, tolerance), first);
        if (result.conclusive)
            continue;
        const Query query = Query::range(buffer.layout, first, theirs.size() / size);
        CLDECK_TRY(const Answer initial,
                   reference.session.inspect(referenceRun.id, {index, Moment::Before, query}, side.supervision));
        // Where the two results are identical, any change from the initial contents counts, however small.
        result.conclusive =
            differsFromInitial(buffer.layout, initial.bytes, theirs, ours == theirs ? Tolerance() : tolerance);
    }
    return result;
}

/// The worst agreement among the trial's variables, whether or not their comparisons are conclusive.
Agreement worstOf(const Trial& trial)
{
    Agreement worst = Agreement::Identical;
    for (const VariableAgreement& variable : trial.variables)
        worst = std::max(worst, closenessOf(variable.comparison));
    return worst;
}

/// Compares a trial with the reference run. The session of `side` must still hold the trial's buffers.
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

/// Runs more and more of the steps on both sides, until the results diverge as badly as at the end. The first steps are
/// tried one by one, since a later one may hide a difference again; the rest is bisected.
Result<Divergence> findDivergence(const Project& project, const RunPlan& plan, Agreement atEnd, Side& side,
                                  Side& reference)
{
    constexpr std::uint64_t oneByOne = 16;
    std::uint64_t agreeing = 0;
    std::uint64_t diverged = 0;
    for (StepWalk walk(plan.steps); walk.next() != nullptr;)
        ++diverged;
    while (agreeing + 1 < diverged) {
        const std::uint64_t limit = agreeing < oneByOne ? agreeing + 1 : std::midpoint(agreeing, diverged);
        CLDECK_TRY(const auto referenceRun, reference.run(project, limit));
        Trial trial{{}, side.run(project, limit)};
        judge(trial, side, reference, referenceRun);
        CLDECK_CHECK(trial.run);
        (worstOf(trial) < atEnd ? agreeing : diverged) = limit;
    }
    StepWalk walk(plan.steps);
    for (; diverged > 0; --diverged)
        walk.next();
    return Divergence{walk.index(), walk.iterations()};
}

/// Halves each even local size, and no further, because a kernel may write one element for each work-group.
Project withSmallerGroups(Project project)
{
    for (Launch& launch : project.launches()) {
        launch.local.resize(launch.global.size(), "1");
        for (std::string& size : launch.local)
            size = fmt::format("({0}) % 2 == 0 ? ({0}) / 2 : ({0})", size);
    }
    return project;
}

/// Leaves the local size to the driver, except for kernels with local memory, which was sized for the work-groups.
Project withDriversGroups(Project project, const Build& build)
{
    for (Launch& launch : project.launches()) {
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

/// An output is a variable that starts as zero and is then changed, or has an expectation.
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

Trial firstTrial(Message title, const RunResult& run)
{
    return {.title = std::move(title), .run = run, .isReference = true};
}

bool wasStopped(const Trial& trial)
{
    return !trial.run && trial.run.error().fault == Fault::Stopped;
}

} // namespace

Agreement Trial::agreement() const
{
    if (run && !run->finding.empty())
        return Agreement::Different;
    if (isReference)
        return run && !run->changed.empty() ? Agreement::Identical : Agreement::Unverified;
    Judge judge;
    for (const VariableAgreement& variable : variables)
        judge.add(variable.comparison, variable.conclusive);
    return judge.agreement();
}

Result<> runOnDevices(const Project& project, const Overlay& overlay, const std::vector<Device>& devices,
                      const Tolerance& given, const Supervision& supervision, const OnTrial& onTrial)
{
    supervision.announce(Message::tr("Running on %1…").with(devices.front().title()));
    Side reference{Session(devices.front()), overlay, given, supervision};
    CLDECK_TRY(RunResult referenceRun, at(devices.front().name, reference.runAndMeasure(project)));
    onTrial(firstTrial(Message::verbatim(devices.front().title()), referenceRun));
    for (const Device& device : std::span(devices).subspan(1)) {
        supervision.announce(Message::tr("Running on %1…").with(device.title()));
        Side side{Session(device), overlay, given, supervision};
        Trial trial{Message::verbatim(device.title()), side.runAndMeasure(project)};
        judge(trial, side, reference, referenceRun);
        if (wasStopped(trial))
            return fail(trial.run.error());
        if (trial.run && worstOf(trial) != Agreement::Identical) {
            CLDECK_TRY(trial.divergence, findDivergence(project, referenceRun.plan, worstOf(trial), side, reference));
            if (project.steps.size() > 1 && &device != &devices.back()) {
                CLDECK_TRY(referenceRun, reference.run(project));
            }
        }
        onTrial(trial);
    }
    return {};
}

Result<> runVariants(const Project& project, const Overlay& overlay, const Device& device, const Tolerance& given,
                     const Supervision& supervision, const OnTrial& onTrial)
{
    Side reference{Session(device), overlay, given, supervision};
    CLDECK_TRY(const RunResult referenceRun, reference.run(project));
    onTrial(firstTrial(Message::tr("As it is"), referenceRun));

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
    Side side{Session(device), overlay, given, supervision};
    for (const auto& variant : variants) {
        if (&variant != &variants.front() && variant.second == project)
            continue;
        supervision.announce(variant.first);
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
    if (trial.agreement() == Agreement::Unverified)
        return joined(text, separator,
                      Message::tr("Not verified: the launches change too little to compare. Give them other inputs."));
    for (const auto& [variable, comparison, conclusive] : trial.variables) {
        const Agreement agreement = closenessOf(comparison);
        if (agreement == Agreement::Close)
            text = joined(text, " ",
                          Message::tr("%1 is within the tolerance. Largest error: %2.")
                              .with(variable, describeError(comparison)));
        else if (agreement == Agreement::Different)
            text = joined(text, separator,
                          Message::tr("%1 differs from index %2 on. Mismatches in all: %3.")
                              .with(variable, comparison.firstIndex.value_or(0), comparison.mismatches));
    }
    if (trial.divergence && trial.divergence->step < project.steps.size()) {
        auto [step, iterations] = *trial.divergence;
        for (std::uint64_t& iteration : iterations)
            ++iteration;
        const Message divergenceText =
            iterations.empty() ? Message::tr("The results diverge at step %1: %2.")
                               : Message::tr("The results diverge at step %1, in iteration %3 of its loop: %2.");
        text = joined(
            text, separator,
            divergenceText.with(step + 1, stepTitle(project.steps[step]), fmt::to_string(fmt::join(iterations, "/"))));
    }
    return text.empty() ? Message::tr("Identical") : text;
}

} // namespace cldeck
