#include "core/project/used_names.h"

#include "core/base/strings.h"
#include "core/compiler/tokens.h"

namespace cldeck {
namespace {

void addNamesOfValue(const Value& value, UsedNames& names)
{
    addUsedNames(value.term, names);
    for (const Value& item : value.items)
        addNamesOfValue(item, names);
}

} // namespace

void addUsedNames(std::string_view expression, UsedNames& names)
{
    for (const Token& token : tokenize(expression)) {
        if (isIdentifier(token.text))
            names.emplace(token.text);
    }
}

void addUsedNames(const Variable& variable, UsedNames& names)
{
    addUsedNames(variable.count + " " + join(variable.shape, " "), names);
    for (const Contents* contents : {&variable.contents, variable.expect ? &variable.expect->contents : nullptr}) {
        if (contents != nullptr && contents->kind != Contents::Kind::File)
            addUsedNames(contents->text, names);
    }
    for (const auto& [key, value] : variable.options)
        addUsedNames(value, names);
}

void addUsedNames(const Step& step, UsedNames& names)
{
    for (const std::string& operand : operandsOf(step))
        addUsedNames(operand, names);
    if (const Launch* launch = std::get_if<Launch>(&step)) {
        for (const Argument& argument : launch->arguments) {
            names.insert(argument.text); // A variable's name need not be an identifier.
            addUsedNames(argument.text, names);
            addNamesOfValue(argument.value, names);
        }
    }
}

UsedNames namesUsedBy(const Project& project)
{
    UsedNames names;
    addUsedNames(project.options, names);
    for (const Step& step : project.steps)
        addUsedNames(step, names);
    for (const Variable& variable : project.variables)
        addUsedNames(variable, names);
    for (const Setting& setting : project.settings)
        addUsedNames(setting.value, names);
    return names;
}

bool isLaunchOf(const std::string& kernel, const Step& step)
{
    const Launch* launch = std::get_if<Launch>(&step);
    return launch != nullptr && launch->kernel == kernel;
}

} // namespace cldeck
