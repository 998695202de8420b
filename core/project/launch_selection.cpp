#include "core/project/launch_selection.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/project/reconcile.h"
#include "core/project/used_names.h"

#include <ranges>

namespace cldeck {
namespace {

/// Kernels whose arguments cannot be generated are left out, unless that is all of them: the run then says why.
bool isLaunchedUnasked(const Kernel& kernel, const Build& build)
{
    return canGuess(kernel) || std::ranges::none_of(build.kernels, canGuess);
}

/// Adds the variables that the step may change.
void addWritten(const Step& step, const Build& build, UsedNames& names)
{
    const Launch* launch = std::get_if<Launch>(&step);
    if (launch == nullptr) {
        addUsedNames(step, names);
        return;
    }
    const Kernel* kernel = findNamed(build.kernels, launch->kernel);
    for (std::size_t index = 0; index < launch->arguments.size(); ++index) {
        if (kernel == nullptr || index >= kernel->parameters.size() || !kernel->parameters[index].isConst)
            names.insert(launch->arguments[index].text);
    }
}

/// Also drops the expectations that depend on the other steps.
void keepOnly(Project& project, const Build& build, const std::string& kernel)
{
    UsedNames passed;
    UsedNames writtenByOthers;
    bool dependent = false;
    for (const Step& step : project.steps) {
        dependent = dependent || std::holds_alternative<LoopStart>(step);
        if (isLaunchOf(kernel, step))
            addUsedNames(step, passed);
        else
            addWritten(step, build, writtenByOthers);
    }
    if (std::erase_if(project.steps, std::not_fn(std::bind_front(isLaunchOf, kernel))) == 0 && !project.steps.empty())
        return;
    dependent = dependent || std::ranges::any_of(project.variables, [&](const Variable& variable) {
                    return passed.contains(variable.name) && writtenByOthers.contains(variable.name);
                });
    for (Variable& variable : project.variables) {
        if (dependent || !passed.contains(variable.name) ||
            (variable.expect && variable.expect->contents.kind == Contents::Kind::Variable))
            variable.expect.reset();
    }
}

/// Calls `visit` with each step, and with whether it and all loops around it are enabled.
void visitSteps(const std::vector<Step>& steps, const std::function<void(const Step&, bool)>& visit)
{
    int skippedLoops = 0;
    for (const Step& step : steps) {
        if (std::holds_alternative<LoopStart>(step) && (skippedLoops > 0 || !isStepEnabled(step)))
            ++skippedLoops;
        visit(step, skippedLoops == 0 && isStepEnabled(step));
        if (std::holds_alternative<LoopEnd>(step) && skippedLoops > 0)
            --skippedLoops;
    }
}

} // namespace

bool isInPipeline(const Project& project, const std::string& kernel)
{
    bool found = false;
    visitSteps(project.steps, [&](const Step& step, bool runs) {
        found = found || (runs && (kernel.empty() ? std::holds_alternative<Launch>(step) : isLaunchOf(kernel, step)));
    });
    return found;
}

std::vector<std::size_t> stepsThatRun(const Project& project, const std::string& kernel)
{
    std::vector<std::size_t> positions;
    visitSteps(project.steps, [&](const Step& step, bool runs) {
        if (runs && (kernel.empty() || isLaunchOf(kernel, step)))
            positions.push_back(static_cast<std::size_t>(&step - project.steps.data()));
    });
    const auto own = std::ranges::find_if(project.steps, std::bind_front(isLaunchOf, kernel));
    if (positions.empty() && own != project.steps.end())
        positions.push_back(static_cast<std::size_t>(own - project.steps.begin()));
    return positions;
}

void dropDisabledSteps(Project& project)
{
    if (std::ranges::all_of(project.steps, isStepEnabled))
        return;
    std::vector<Step> kept;
    UsedNames ofDropped;
    UsedNames needed;
    visitSteps(project.steps, [&](const Step& step, bool runs) {
        addUsedNames(step, runs ? needed : ofDropped);
        if (runs)
            kept.push_back(step);
    });
    project.steps = std::move(kept);
    const auto goes = [&](const Variable& variable) {
        return ofDropped.contains(variable.name) && !needed.contains(variable.name);
    };
    for (std::size_t before = SIZE_MAX; std::exchange(before, needed.size()) != needed.size();) {
        for (const Variable& variable : project.variables | std::views::reverse) {
            if (!goes(variable))
                addUsedNames(variable, needed);
        }
    }
    std::erase_if(project.variables, goes);
}

void narrowSteps(Project& project, const Build& build, const std::string& kernel)
{
    if (const auto own = std::ranges::find_if(project.steps, std::bind_front(isLaunchOf, kernel));
        own != project.steps.end() && !isInPipeline(project, kernel)) {
        // It then runs in place of the pipeline, whose expectations are not about it.
        Step alone = *own;
        UsedNames ofPipeline;
        visitSteps(project.steps, [&](const Step& step, bool runs) { runs ? addUsedNames(step, ofPipeline) : void(); });
        for (Variable& variable : project.variables) {
            if (ofPipeline.contains(variable.name))
                variable.expect.reset();
        }
        for (Step& step : project.steps)
            setStepEnabled(step, false);
        project.steps.insert(project.steps.begin(), std::move(alone));
        setStepEnabled(project.steps.front(), true);
    }
    dropDisabledSteps(project);
    if (!kernel.empty())
        keepOnly(project, build, kernel);
}

Result<std::vector<std::string>> chooseLaunches(Project& project, const Build& build, const std::string& kernel,
                                                const GuessSource& guess)
{
    if (build.kernels.empty())
        return fail(Fault::Code, Message::tr("The program has no kernel."));
    if (!kernel.empty() && findNamed(build.kernels, kernel) == nullptr)
        return badInput(withSuggestion(Message::tr("The program has no kernel \"%1\".").with(kernel), kernel,
                                       namesOf(build.kernels)));
    if (kernel.empty() && !project.launches().empty() && !isInPipeline(project))
        return badInput(Message::tr("Every launch is switched off."));
    narrowSteps(project, build, kernel);
    std::vector<std::string> skipped;
    if (!project.steps.empty())
        return skipped;
    CLDECK_TRY(const auto guesses, guess());
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        const Kernel& candidate = build.kernels[index];
        if (kernel.empty() ? isLaunchedUnasked(candidate, build) : candidate.name == kernel)
            addLaunch(project, guesses[index]);
        else if (kernel.empty())
            skipped.push_back(candidate.name);
    }
    return skipped;
}

} // namespace cldeck
