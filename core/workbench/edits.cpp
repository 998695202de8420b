#include "core/workbench/edits.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/workbench/field_text.h"

namespace cldeck {
namespace {

template <typename Items>
Result<> checkNewName(const Items& items, std::size_t index, const std::string& name)
{
    // An argument that is the string "inf" or "nan" is a number.
    if (!isIdentifier(name) || parseNumber(name))
        return badInput(Message::tr("\"%1\" is no valid name. Use letters, digits and underscores.").with(name));
    if (const auto* other = findNamed(items, name); other != nullptr && other != &items[index])
        return badInput(Message::tr("The name \"%1\" is taken.").with(name));
    return {};
}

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
    for (Launch& launch : project.launches) {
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
    project.settings[index].name = name;
    project.settings[index].guessed = false;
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
