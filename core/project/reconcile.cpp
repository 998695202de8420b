#include "core/project/reconcile.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/project/used_names.h"

namespace cldeck {
namespace {

bool fits(const Argument& argument, const Parameter& parameter)
{
    if (argument.kind == Argument::Kind::Value)
        return !parameter.isPointer() && !parameter.takesVariable();
    return argument.kind == Argument::Kind::Local ? parameter.space == AddressSpace::Local : parameter.isBuffer();
}

bool isUsersChoice(const Argument& argument, const Project& project)
{
    const Variable* variable =
        argument.kind == Argument::Kind::Variable ? findNamed(project.variables, argument.text) : nullptr;
    return !argument.guessed || (variable != nullptr && !variable->guessed);
}

void adoptSettings(Project& project, const Guess& guess)
{
    for (const Setting& setting : guess.settings) {
        if (Setting* present = findNamed(project.settings, setting.name); present == nullptr)
            project.settings.push_back(setting);
        else if (present->guessed)
            *present = setting;
    }
}

/// Kernels share a variable of the same name, type and size, so that one's output is the next one's input.
Argument adoptArgument(Project& project, const Guess& guess, Argument argument)
{
    const Variable* wanted =
        argument.kind == Argument::Kind::Variable ? findNamed(guess.variables, argument.text) : nullptr;
    for (int number = 2; wanted != nullptr; ++number) {
        const Variable* present = findNamed(project.variables, argument.text);
        if (present == nullptr) {
            project.variables.push_back(*wanted);
            project.variables.back().name = argument.text;
            break;
        }
        if (present->type == wanted->type && present->count == wanted->count && present->shape == wanted->shape &&
            present->kind == wanted->kind && present->options == wanted->options)
            break;
        argument.text = wanted->name + std::to_string(number);
    }
    return argument;
}

/// A project file lists arguments by position. If the signature has changed since, the arguments go in order to the
/// parameters that can take them, and a variable goes to the parameter of the same name.
void nameArguments(Launch& launch, const Kernel& kernel)
{
    const auto& parameters = kernel.parameters;
    auto next = parameters.begin();
    for (Argument& argument : launch.arguments) {
        if (!argument.parameter.empty())
            continue;
        auto match = next;
        if (launch.arguments.size() != parameters.size()) {
            match = std::ranges::find(next, parameters.end(), argument.text, &Parameter::name);
            if (match == parameters.end())
                match = std::find_if(next, parameters.end(), [&](const Parameter& p) { return fits(argument, p); });
        }
        if (match != parameters.end()) {
            argument.parameter = match->name;
            argument.parameterType = match->type;
            next = match + 1;
        }
    }
}

/// Treats a parameter as renamed if it is gone and a new one of the same type stands in its position.
void followRenames(Launch& launch, const Kernel& kernel)
{
    for (std::size_t index = 0; index < launch.arguments.size() && launch.arguments.size() == kernel.parameters.size();
         ++index) {
        Argument& argument = launch.arguments[index];
        const Parameter& parameter = kernel.parameters[index];
        if (findNamed(kernel.parameters, argument.parameter) == nullptr && argument.parameterType == parameter.type &&
            std::ranges::count(launch.arguments, parameter.name, &Argument::parameter) == 0)
            argument.parameter = parameter.name;
    }
}

void refill(Project& project, Launch& launch, const Kernel& kernel, const Guess& guess)
{
    for (std::size_t index = 0; index < kernel.parameters.size(); ++index) {
        const Parameter& parameter = kernel.parameters[index];
        const auto kept = std::ranges::find_if(launch.parked, [&](const Argument& argument) {
            return argument.parameter == parameter.name &&
                   (argument.parameterType == parameter.type || fits(argument, parameter));
        });
        if (kept == launch.parked.end()) {
            launch.arguments.push_back(adoptArgument(project, guess, guess.launch.arguments[index]));
            continue;
        }
        // A variable that had its parameter's element type follows a change of that type.
        Variable* variable =
            kept->kind == Argument::Kind::Variable ? findNamed(project.variables, kept->text) : nullptr;
        if (variable != nullptr && variable->type + "*" == kept->parameterType && parameter.layout)
            variable->type = parameter.elementType();
        kept->parameterType = parameter.type;
        launch.arguments.push_back(*kept);
        launch.parked.erase(kept);
    }
    if (launch.globalGuessed)
        launch.global = guess.launch.global;
    if (launch.localGuessed && (guess.launch.local.empty() || guess.launch.local.size() == launch.global.size()))
        launch.local = guess.launch.local;
}

void followKernels(Project& project, const Build& build, const std::vector<std::string>& previous)
{
    std::vector<std::string> gone = previous;
    std::erase_if(gone, [&](const std::string& name) { return findNamed(build.kernels, name) != nullptr; });
    std::vector<std::string> added = namesOf(build.kernels);
    std::erase_if(added, [&](const std::string& name) { return holds(previous, name); });
    for (Launch& launch : project.launches()) {
        if (gone.size() == 1 && added.size() == 1 && launch.kernel == gone.front())
            launch.kernel = added.front();
    }
    std::erase_if(project.steps, [&](const Step& step) {
        const Launch* launch = std::get_if<Launch>(&step);
        return launch != nullptr && findNamed(build.kernels, launch->kernel) == nullptr &&
               isUntouched(*launch, project);
    });
}

} // namespace

void addLaunch(Project& project, const Guess& guess)
{
    Launch launch = guess.launch;
    for (Argument& argument : launch.arguments)
        argument = adoptArgument(project, guess, argument);
    project.steps.emplace_back(std::move(launch));
    adoptSettings(project, guess);
    pruneGuesses(project);
}

void pruneGuesses(Project& project)
{
    if (std::ranges::none_of(project.variables, &Variable::guessed) &&
        std::ranges::none_of(project.settings, &Setting::guessed))
        return;
    // A parameter may be used only by a variable that goes.
    std::erase_if(project.variables, [used = namesUsedBy(project)](const Variable& variable) {
        return variable.guessed && !used.contains(variable.name);
    });
    std::erase_if(project.settings, [used = namesUsedBy(project)](const Setting& setting) {
        return setting.guessed && !used.contains(setting.name);
    });
}

bool isUntouched(const Launch& launch, const Project& project)
{
    return launch.globalGuessed && launch.localGuessed && launch.offset.empty() && launch.parked.empty() &&
           std::ranges::none_of(launch.arguments,
                                [&](const Argument& argument) { return isUsersChoice(argument, project); });
}

void dropIdleLaunches(Project& project, const std::string& except)
{
    std::erase_if(project.steps, [&](const Step& step) {
        const Launch* launch = std::get_if<Launch>(&step);
        return launch != nullptr && launch->provisional && launch->kernel != except && isUntouched(*launch, project);
    });
    pruneGuesses(project);
}

void addToPipeline(Project& project, const Guess& guess)
{
    const auto own = std::ranges::find_if(project.steps, [&guess](const Step& step) {
        return isLaunchOf(guess.launch.kernel, step) && !isStepEnabled(step);
    });
    if (own == project.steps.end()) {
        addLaunch(project, guess);
    } else {
        setStepEnabled(*own, true);
        std::rotate(own, own + 1, project.steps.end());
    }
}

void provideLaunch(Project& project, const Guess& guess)
{
    dropIdleLaunches(project, guess.launch.kernel);
    if (std::ranges::any_of(project.steps, std::bind_front(isLaunchOf, guess.launch.kernel))) {
        adoptSettings(project, guess);
        pruneGuesses(project);
    } else {
        addLaunch(project, guess);
        setStepEnabled(project.steps.back(), false);
        std::get<Launch>(project.steps.back()).provisional = true;
    }
}

void reconcile(Project& project, const Build& build, const std::vector<Guess>& guesses,
               const std::vector<std::string>& previous)
{
    followKernels(project, build, previous);
    for (Launch& launch : project.launches()) {
        if (const Kernel* kernel = findNamed(build.kernels, launch.kernel)) {
            nameArguments(launch, *kernel);
            followRenames(launch, *kernel);
            std::erase_if(launch.arguments,
                          [&](const Argument& argument) { return !isUsersChoice(argument, project); });
            launch.parked.insert(launch.parked.begin(), launch.arguments.begin(), launch.arguments.end());
            launch.arguments.clear();
        }
    }
    pruneGuesses(project);
    for (Launch& launch : project.launches()) {
        if (const Kernel* kernel = findNamed(build.kernels, launch.kernel)) {
            const Guess& guess = guesses[static_cast<std::size_t>(kernel - build.kernels.data())];
            refill(project, launch, *kernel, guess);
            adoptSettings(project, guess);
        }
    }
    pruneGuesses(project);
}

} // namespace cldeck
