#include "core/project/settings.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/options.h"
#include "core/data/verdict.h"
#include "core/model/variable_kinds.h"
#include "core/project/sizes.h"
#include "core/project/used_names.h"

namespace cldeck {
namespace {

/// An integer where C would give one, otherwise a double.
Result<Number> evaluateSetting(const std::string& text, std::span<const Constant> known)
{
    if (const auto number = parseNumber(text))
        return *number;
    CLDECK_TRY(const double real, evaluateReal(text, known));
    const auto isRealConstant = [&text](const Constant& c) {
        return std::holds_alternative<double>(c.value) && contains(text, c.name);
    };
    const auto integer = evaluateInteger(text, known);
    if (integer && !contains(text, ".") && std::ranges::none_of(known, isRealConstant))
        return *integer;
    return real;
}

/// Evaluates each parameter once those that it names are known, so that the order in the file does not matter.
Result<std::vector<Constant>> evaluateSettings(const Project& project)
{
    const std::vector<Setting>& settings = project.settings;
    std::map<std::string_view, std::size_t> positions;
    for (std::size_t index = 0; index < settings.size(); ++index)
        positions.try_emplace(settings[index].name, index);
    std::vector<std::vector<std::size_t>> dependants(settings.size());
    std::vector<std::size_t> missing(settings.size());
    std::vector<std::size_t> ready;
    for (std::size_t index = 0; index < settings.size(); ++index) {
        UsedNames names;
        if (!parseNumber(settings[index].value))
            addUsedNames(settings[index].value, names);
        for (const std::string& name : names) {
            if (const auto other = positions.find(name); other != positions.end()) {
                dependants[other->second].push_back(index);
                ++missing[index];
            }
        }
        if (missing[index] == 0)
            ready.push_back(index);
    }
    std::vector<std::vector<Constant>> operands(settings.size());
    std::vector<Constant> constants;
    const auto evaluate = [&](std::size_t index, std::span<const Constant> known) {
        return at(project.place("parameters." + settings[index].name), evaluateSetting(settings[index].value, known));
    };
    for (std::size_t done = 0; done < ready.size(); ++done) {
        const std::size_t index = ready[done];
        auto value = evaluate(index, operands[index]);
        if (!value) // With all names, the message can suggest one.
            return fail((evaluate(index, constants).and_then([&](const Number&) { return value; })).error());
        constants.push_back({settings[index].name, *value});
        for (const std::size_t dependant : dependants[index]) {
            operands[dependant].push_back(constants.back());
            if (--missing[dependant] == 0)
                ready.push_back(dependant);
        }
    }
    for (std::size_t index = 0; index < settings.size(); ++index) {
        if (missing[index] == 0)
            continue;
        CLDECK_TRY(const Number value, evaluate(index, constants)); // It is part of a circle, or has a function's name.
        constants.push_back({settings[index].name, value});
    }
    return constants;
}

} // namespace

Result<ResolvedSettings> resolveSettings(const Project& project, std::span<const Kernel> kernels)
{
    ResolvedSettings resolved;
    CLDECK_TRY(resolved.constants, evaluateSettings(project));
    CLDECK_TRY(resolved.options, at(project.place("options"), expandOptions(project.options, resolved.constants)));
    CLDECK_TRY(const auto options, at(project.place("options"), parseOptions(resolved.options)));

    const TuningSpace space = project.tune.value_or(TuningSpace());
    for (const TunedDefine& tuned : space.defines) {
        const Define* given = findNamed(options.defines, tuned.name);
        const std::string& value = given != nullptr ? given->value : tuned.values.front();
        if (given == nullptr)
            resolved.options += " " + defineOption(tuned.name, value);
        // A define need not be a number, and then no size can use it.
        if (const auto number = evaluateSetting(value, resolved.constants))
            resolved.constants.push_back({tuned.name, *number});
    }
    if (const Launch* launch = project.tune ? tunedLaunch(project) : nullptr;
        launch != nullptr && findNamed(resolved.constants, localNames.front()) == nullptr)
        setLocalConstants(
            resolved.constants,
            evaluateSizes(launch->local, withArguments(resolved.constants, *launch, findNamed(kernels, launch->kernel)))
                .value_or(Sizes()));
    return resolved;
}

void setLocalConstants(std::vector<Constant>& constants, const Sizes& local)
{
    for (std::size_t axis = 0; axis < localNames.size(); ++axis) {
        std::erase_if(constants, [axis](const Constant& constant) { return constant.name == localNames.at(axis); });
        constants.push_back({localNames.at(axis), fromUnsigned(axis < local.size() ? local[axis] : 1)});
    }
}

const Launch* tunedLaunch(const Project& project)
{
    const std::string named = project.tune ? project.tune->kernel : "";
    for (const Launch& launch : project.launches()) {
        if (launch.enabled && (named.empty() || launch.kernel == named))
            return &launch;
    }
    return nullptr;
}

std::vector<std::pair<std::size_t, Constant>> integerArgumentsOf(const Launch& launch, const Kernel* kernel,
                                                                 std::span<const Constant> constants)
{
    std::vector<std::pair<std::size_t, Constant>> found;
    for (std::size_t index = 0;
         kernel != nullptr && index < std::min(kernel->parameters.size(), launch.arguments.size()); ++index) {
        const Parameter& parameter = kernel->parameters[index];
        if (parameter.isPointer() || !parameter.layout || parameter.layout->components.size() != 1 ||
            isReal(parameter.layout->scalarAt(0)) || !isIdentifier(parameter.name) ||
            findNamed(constants, parameter.name) != nullptr)
            continue;
        if (const auto value = evaluateInteger(launch.arguments[index].value.term, constants))
            found.emplace_back(index, Constant{parameter.name, *value});
    }
    return found;
}

std::vector<Constant> withArguments(std::vector<Constant> constants, const Launch& launch, const Kernel* kernel)
{
    for (auto& [index, argument] : integerArgumentsOf(launch, kernel, constants))
        constants.push_back(std::move(argument));
    return constants;
}

Result<> useConfiguration(Project& project, std::string_view name)
{
    const Configuration* configuration = findNamed(project.configurations, name);
    if (configuration == nullptr)
        return badInput(withSuggestion(Message::tr("The project has no configuration \"%1\".").with(name), name,
                                       namesOf(project.configurations)));
    project.options = configuration->options;
    project.unusedOptions = configuration->unusedOptions;
    return {};
}

void overrideTolerance(Project& project, const Tolerance& tolerance)
{
    if (tolerance == Tolerance())
        return;
    for (Variable& variable : project.variables) {
        const auto layout = builtinLayout(variable.type);
        const bool isInteger =
            layout ? !isReal(layout->components.front().scalar)
                   : variable.kind == MemoryKind::Image && !optionText(variable, "channel").ends_with("FLOAT");
        if (variable.expect && !isInteger)
            variable.expect->tolerance = givenOrDefault(tolerance);
    }
}

Result<> overrideSetting(Project& project, std::string_view assignment)
{
    const auto equals = assignment.find('=');
    if (equals == std::string_view::npos)
        return badInput(Message::tr("Write it as %1.").with("PARAMETER=VALUE"));
    const std::string_view name = trimmed(assignment.substr(0, equals));
    Setting* setting = findNamed(project.settings, name);
    if (setting == nullptr)
        return badInput(withSuggestion(Message::tr("The project has no parameter \"%1\".").with(name), name,
                                       namesOf(project.settings)));
    *setting = {setting->name, std::string(trimmed(assignment.substr(equals + 1)))};
    return {};
}

} // namespace cldeck
