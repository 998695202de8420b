#include "core/project/reconcile.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/tokens.h"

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

bool passes(const Launch& launch, const std::string& variable)
{
    return std::ranges::any_of(
        launch.arguments, [&](const Argument& a) { return a.kind == Argument::Kind::Variable && a.text == variable; });
}

bool mentions(const std::string& expression, const std::string& name)
{
    return std::ranges::count(tokenize(expression), name, &Token::text) > 0;
}

bool mentions(const Value& value, const std::string& name)
{
    return mentions(value.term, name) ||
           std::ranges::any_of(value.items, [&](const Value& item) { return mentions(item, name); });
}

bool mentions(const Variable& variable, const std::string& name)
{
    const std::string expected = variable.expect ? variable.expect->contents.text : "";
    return mentions(join({variable.count, join(variable.shape, " "), variable.contents.text, expected}, " "), name) ||
           std::ranges::any_of(variable.options, [&](const auto& option) { return mentions(option.second, name); });
}

bool mentions(const Step& step, const std::string& name)
{
    const Launch* launch = std::get_if<Launch>(&step);
    return mentions(join(operandsOf(step), " "), name) ||
           (launch != nullptr && std::ranges::any_of(launch->arguments, [&](const Argument& argument) {
                return mentions(argument.text, name) || mentions(argument.value, name);
            }));
}

bool isUsed(const Project& project, const std::string& name)
{
    const auto anyOf = [&name](const auto& items) {
        return std::ranges::any_of(items, [&name](const auto& item) { return mentions(item, name); });
    };
    return anyOf(project.steps) || anyOf(project.variables) || mentions(project.options, name) ||
           std::ranges::any_of(project.settings, [&](const Setting& setting) { return mentions(setting.value, name); });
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

bool mayWrite(const Step& step, const Build& build, const std::string& variable)
{
    const Launch* launch = std::get_if<Launch>(&step);
    if (launch == nullptr)
        return holds(operandsOf(step), variable);
    const Kernel* kernel = findNamed(build.kernels, launch->kernel);
    for (std::size_t index = 0; index < launch->arguments.size(); ++index) {
        const bool isConst =
            kernel != nullptr && index < kernel->parameters.size() && kernel->parameters[index].isConst;
        if (launch->arguments[index].text == variable && !isConst)
            return true;
    }
    return false;
}

bool isLaunchOf(const std::string& kernel, const Step& step)
{
    const Launch* launch = std::get_if<Launch>(&step);
    return launch != nullptr && launch->kernel == kernel;
}

/// Kernels whose arguments cannot be generated are left out, unless that is all of them: the run then says why.
bool isLaunchedUnasked(const Kernel& kernel, const Build& build)
{
    return canGuess(kernel) || std::ranges::none_of(build.kernels, canGuess);
}

/// Keeps only this kernel's launches, and drops the expectations that may depend on the other steps.
void keepOnly(Project& project, const Build& build, const std::string& kernel)
{
    std::vector<Step> dropped = project.steps;
    std::erase_if(dropped, std::bind_front(isLaunchOf, kernel));
    std::erase_if(project.steps, std::not_fn(std::bind_front(isLaunchOf, kernel)));
    const auto isPassed = [&](const Variable& variable) {
        return std::ranges::any_of(project.launches(),
                                   [&](const Launch& launch) { return passes(launch, variable.name); });
    };
    const bool dependent = std::ranges::any_of(dropped, [&](const Step& step) {
        return std::holds_alternative<LoopStart>(step) ||
               std::ranges::any_of(project.variables, [&](const Variable& variable) {
                   return isPassed(variable) && mayWrite(step, build, variable.name);
               });
    });
    for (Variable& variable : project.variables) {
        if (dependent || !isPassed(variable) ||
            (variable.expect && variable.expect->contents.kind == Contents::Kind::Variable))
            variable.expect.reset();
    }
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
        return launch != nullptr && findNamed(build.kernels, launch->kernel) == nullptr && launch->globalGuessed &&
               launch->localGuessed && std::ranges::none_of(launch->arguments, [&](const Argument& argument) {
                   return isUsersChoice(argument, project);
               });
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
    const Project before = project;
    std::erase_if(project.variables,
                  [&](const Variable& variable) { return variable.guessed && !isUsed(before, variable.name); });
    std::erase_if(project.settings,
                  [&](const Setting& setting) { return setting.guessed && !isUsed(before, setting.name); });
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

    // A saved project keeps the launches that its author chose. A bare source gets a launch for each new kernel.
    const bool empty = project.steps.empty();
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        const Kernel& kernel = build.kernels[index];
        const bool fresh = project.file.empty() && !holds(previous, kernel.name) &&
                           std::ranges::none_of(project.steps, std::bind_front(isLaunchOf, kernel.name));
        if ((empty || fresh) && isLaunchedUnasked(kernel, build))
            addLaunch(project, guesses[index]);
    }
}

Result<std::vector<std::string>> chooseLaunches(Project& project, const Build& build, const Device& device,
                                                const std::string& kernel)
{
    if (build.kernels.empty())
        return fail(Fault::Code, Message::tr("The program has no kernel."));
    if (!kernel.empty()) {
        if (findNamed(build.kernels, kernel) == nullptr)
            return badInput(withSuggestion(Message::tr("The program has no kernel \"%1\".").with(kernel), kernel,
                                           namesOf(build.kernels)));
        keepOnly(project, build, kernel);
    }
    std::vector<std::string> skipped;
    if (!project.steps.empty())
        return skipped;
    const auto guesses = guessLaunches(build, device);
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
