#include "core/project/edits.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/compiler/tokens.h"
#include "core/data/fill.h"
#include "core/formats/data_file.h"
#include "core/project/field_text.h"
#include "core/project/file_sizes.h"
#include "core/project/used_names.h"

#include <ranges>

namespace cldeck {
namespace {

template <typename Items>
Result<> checkNewName(const Items& items, std::size_t index, const std::string& name)
{
    // "inf" and "nan" are no valid names, because an argument with such a string is read as a number.
    if (!isIdentifier(name) || parseNumber(name))
        return badInput(Message::tr("\"%1\" is no valid name. Use letters, digits and underscores.").with(name));
    if (const auto* other = findNamed(items, name); other != nullptr && other != &items[index])
        return badInput(Message::tr("The name \"%1\" is taken.").with(name));
    return {};
}

/// Renames a parameter, or else a variable, in every expression. Only a variable has a subscript.
class Renamer {
public:
    Renamer(std::string from, std::string to, bool isVariable)
        : m_from(std::move(from)), m_to(std::move(to)), m_isVariable(isVariable)
    {
    }

    void apply(Project& project) const
    {
        for (Setting& setting : project.settings)
            apply(setting.value);
        for (Variable& variable : project.variables) {
            apply(variable.count);
            apply(variable.shape);
            apply(variable.contents);
            if (variable.expect)
                apply(variable.expect->contents);
            if (variable.options.contains("offset"))
                apply(variable.options["offset"]);
        }
        for (Launch& launch : project.launches()) {
            for (Extent* extent : {&launch.global, &launch.local, &launch.offset})
                apply(*extent);
            apply(launch.arguments);
            apply(launch.parked);
        }
        for (Step& step : project.steps)
            std::visit(Overloaded{[this](CopyStep& copy) { apply(copy.part); },
                                  [this](FillStep& fill) { apply(fill.value); },
                                  [this](LoopStart& loop) { apply(loop.iterations); }, [](auto&) {}},
                       step);
    }

private:
    void apply(std::string& expression) const
    {
        const auto tokens = tokenize(expression);
        std::string result = expression;
        for (std::size_t index = tokens.size(); index-- > 0;) {
            const std::string_view next = index + 1 < tokens.size() ? tokens[index + 1].text : "";
            if (tokens[index].text == m_from && next != "(" && (next == "[") == m_isVariable)
                result.replace(static_cast<std::size_t>(tokens[index].text.data() - expression.data()), m_from.size(),
                               m_to);
        }
        expression = result;
    }

    void apply(Contents& contents) const
    {
        if (contents.kind == Contents::Kind::Fill)
            apply(contents.text);
    }

    void apply(Value& value) const
    {
        apply(value.term);
        apply(value.items);
    }

    void apply(Argument& argument) const
    {
        const Argument before = argument;
        apply(argument.value);
        if (argument.kind == Argument::Kind::Local)
            apply(argument.text);
        argument.guessed = argument.guessed && argument == before;
    }

    template <typename T>
    void apply(std::vector<T>& items) const
    {
        for (T& item : items)
            apply(item);
    }

    std::string m_from;
    std::string m_to;
    bool m_isVariable;
};

} // namespace

std::string unusedName(const Project& project, const std::string& stem)
{
    std::string name = stem;
    for (int number = 2; findNamed(project.variables, name) != nullptr || findNamed(project.settings, name) != nullptr;
         ++number)
        name = stem + std::to_string(number);
    return name;
}

Result<> renameVariable(Project& project, std::size_t index, const std::string& name)
{
    CLDECK_CHECK(checkNewName(project.variables, index, name));
    const std::string old = std::exchange(project.variables[index].name, name);
    Renamer(old, name, true).apply(project);
    if (project.tune)
        std::ranges::replace(project.tune->scratch, old, name);
    for (Variable& variable : project.variables) {
        if (variable.expect && variable.expect->contents == Contents{Contents::Kind::Variable, old})
            variable.expect->contents.text = name;
        if (const auto parent = variable.options.find("parent");
            parent != variable.options.end() && parent->second == old)
            parent->second = name;
    }
    using Names = std::vector<std::string*>;
    for (Step& step : project.steps) {
        const Names names = std::visit(Overloaded{[](CopyStep& copy) { return Names{&copy.source, &copy.destination}; },
                                                  [](FillStep& fill) { return Names{&fill.variable}; },
                                                  [](SwapStep& swap) { return Names{&swap.variable, &swap.other}; },
                                                  [](auto&) { return Names(); }},
                                       step);
        for (std::string* operand : names)
            *operand = *operand == old ? name : *operand;
    }
    for (Launch& launch : project.launches()) {
        for (auto* arguments : {&launch.arguments, &launch.parked}) {
            for (Argument& argument : *arguments) {
                if (argument.kind == Argument::Kind::Variable && argument.text == old)
                    argument.text = name;
            }
        }
    }
    return {};
}

Result<> renameSetting(Project& project, std::size_t index, const std::string& name)
{
    CLDECK_CHECK(checkNewName(project.settings, index, name));
    if (name == "i" || name == "pi" || holds(namedFills(), name))
        return badInput(Message::tr("The name \"%1\" is taken.").with(name));
    const Project before = project;
    const std::string old = std::exchange(project.settings[index].name, name);
    Renamer(old, name, false).apply(project);
    project.options = replaced(project.options, "${" + old + "}", "${" + name + "}");
    // The parameter no longer counts as guessed, because a new guess would bring the old name back.
    project.settings[index].guessed = false;
    for (std::size_t at = 0; at < project.variables.size(); ++at)
        project.variables[at].guessed = project.variables[at].guessed && project.variables[at] == before.variables[at];
    for (std::size_t at = 0; at < project.steps.size(); ++at) {
        if (Launch* launch = std::get_if<Launch>(&project.steps[at]))
            launch->globalGuessed =
                launch->globalGuessed && launch->global == std::get<Launch>(before.steps[at]).global;
    }
    return {};
}

std::string addVariable(Project& project, const std::string& stem, const std::string& type)
{
    Variable variable{.name = unusedName(project, stem), .type = type, .count = "1024"};
    if (!project.variables.empty() && !formatVariableSize(project.variables.back()).empty()) {
        variable.count = project.variables.back().count;
        variable.shape = project.variables.back().shape;
    }
    project.variables.push_back(variable);
    return variable.name;
}

void addFileVariable(Project& project, const fs::path& file)
{
    std::string stem = file.stem().string();
    std::erase_if(stem, std::not_fn(isWordCharacter));
    project.variables.push_back({.name = unusedName(project, isIdentifier(stem) && !parseNumber(stem) ? stem : "data"),
                                 .type = typeOfDataFile(file),
                                 .contents = {Contents::Kind::File, project.relative(file)}});
}

void loadContents(Project& project, const std::string& variable, const fs::path& file)
{
    if (Variable* filled = findNamed(project.variables, variable)) {
        filled->contents = {Contents::Kind::File, project.relative(file)};
        filled->guessed = false;
        followFileSize(project, variable);
    }
}

std::vector<Step> stepTemplates(const Project& project)
{
    const std::string first = project.variables.empty() ? "" : project.variables.front().name;
    const std::string last = project.variables.empty() ? "" : project.variables.back().name;
    return {CopyStep{first, last}, FillStep{first, "0"}, SwapStep{first, last}, LoopStart{"2"}};
}

void addStep(Project& project, const Step& step)
{
    const bool isLoop = std::holds_alternative<LoopStart>(step);
    if (isLoop)
        project.steps.insert(project.steps.begin(), step);
    project.steps.push_back(isLoop ? LoopEnd() : step);
}

void removeStep(Project& project, std::size_t index)
{
    auto& steps = project.steps;
    const auto level = [&steps](std::size_t at) {
        return (std::holds_alternative<LoopStart>(steps[at]) ? 1 : 0) -
               (std::holds_alternative<LoopEnd>(steps[at]) ? 1 : 0);
    };
    std::size_t partner = index;
    for (int depth = level(index); depth != 0 && (partner = depth > 0 ? partner + 1 : partner - 1) < steps.size();)
        depth += level(partner);
    if (partner < steps.size() && partner != index)
        steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(std::max(partner, index)));
    steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(partner < steps.size() ? std::min(partner, index) : index));
}

void removeWithVariables(Project& project, std::size_t index)
{
    UsedNames own;
    addUsedNames(project.steps[index], own);
    removeStep(project, index);
    std::erase_if(project.variables, [&own, others = namesUsedBy(project)](const Variable& variable) {
        return own.contains(variable.name) && !others.contains(variable.name);
    });
}

Project withOtherLaunchesOf(const Project& present, Project past, const std::string& kernel)
{
    const auto isOther = [&kernel](const Step& step) {
        return std::holds_alternative<Launch>(step) && !isStepEnabled(step) && !isLaunchOf(kernel, step);
    };
    std::erase_if(past.steps, isOther);
    UsedNames ofRun;
    for (const Step& step : past.steps)
        addUsedNames(step, ofRun);
    for (const Variable& variable : past.variables | std::views::reverse) {
        if (ofRun.contains(variable.name))
            addUsedNames(variable, ofRun);
    }
    UsedNames ofOthers;
    for (const Step& step : present.steps | std::views::filter(isOther)) {
        if (std::ranges::none_of(past.steps, std::bind_front(isLaunchOf, std::get<Launch>(step).kernel)))
            addUsedNames(past.steps.emplace_back(step), ofOthers);
    }
    for (const Variable& variable : present.variables | std::views::reverse) {
        if (ofOthers.contains(variable.name))
            addUsedNames(variable, ofOthers);
    }
    const auto carry = [&](const auto& from, auto& to) {
        for (const auto& item : from) {
            auto* old = findNamed(to, item.name);
            if (ofOthers.contains(item.name) && (old == nullptr || !ofRun.contains(item.name)))
                (old != nullptr ? *old : to.emplace_back()) = item;
        }
    };
    carry(present.variables, past.variables);
    carry(present.settings, past.settings);
    return past;
}

Project upToStep(Project project, std::size_t index)
{
    auto& steps = project.steps;
    steps.resize(std::min(steps.size(), index + 1));
    int ends = 0;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        ends += std::holds_alternative<LoopEnd>(*step) ? 1 : 0;
        if (auto* loop = std::get_if<LoopStart>(&*step); loop != nullptr && ends == 0)
            loop->iterations = "1";
        else if (loop != nullptr)
            --ends;
    }
    for (Variable& variable : project.variables)
        variable.expect.reset();
    return project;
}

Message stepTitle(const Step& step)
{
    return std::visit(Overloaded{[](const Launch& launch) { return Message::verbatim(launch.kernel); },
                                 [](const CopyStep&) { return Message::tr("Copy a variable"); },
                                 [](const FillStep&) { return Message::tr("Fill a variable"); },
                                 [](const SwapStep&) { return Message::tr("Swap two variables"); },
                                 [](const LoopStart&) { return Message::tr("Loop"); },
                                 [](LoopEnd) { return Message::tr("End of the loop"); }},
                      step);
}

std::string formatVariableSize(const Variable& variable)
{
    return variable.shape.empty() ? variable.count : formatExtent(variable.shape);
}

Result<> setVariableSize(Variable& variable, std::string_view text)
{
    CLDECK_TRY(const Extent extent, parseExtent(text));
    variable.count = extent.size() == 1 ? extent.front() : "";
    variable.shape = extent.size() == 1 ? Extent() : extent;
    return {};
}

} // namespace cldeck
