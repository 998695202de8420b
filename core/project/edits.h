// Edits that touch several parts of a project, or that must keep it valid for saving.
#pragma once

#include "core/model/project.h"

namespace cldeck {

/// `stem`, or `stem` with a number, whichever no variable or parameter has yet.
std::string unusedName(const Project& project, const std::string& stem);

/// Also renames every reference to the variable.
Result<> renameVariable(Project& project, std::size_t index, const std::string& name);
Result<> renameSetting(Project& project, std::size_t index, const std::string& name);

/// Adds a variable with a parameter's element type and the size of the project's last variable. Returns its name.
std::string addVariable(Project& project, const std::string& stem, const std::string& type);

/// Adds a variable that is loaded from a data file, with the type that the file's name suggests.
void addFileVariable(Project& project, const fs::path& file);

/// Makes the file a variable's contents, and follows its size.
void loadContents(Project& project, const std::string& variable, const fs::path& file);

/// Default copy, fill, swap and loop steps, prefilled with the project's variables.
std::vector<Step> stepTemplates(const Project& project);
/// Appends the step. A loop goes around all steps so far.
void addStep(Project& project, const Step& step);
/// Removing either end of a loop removes the other end too. The loop's body stays.
void removeStep(Project& project, std::size_t index);
/// Also removes the variables that only this step uses.
void removeWithVariables(Project& project, std::size_t index);
/// `past`, with those launches of `present` that its run of the kernel, or of the pipeline, had no part in. They keep
/// their variables and parameters, unless that run used the same names.
Project withOtherLaunchesOf(const Project& present, Project past, const std::string& kernel);
/// The project cut off after the first execution of this step, and without its expectations.
Project upToStep(Project project, std::size_t index);
Message stepTitle(const Step& step);

/// "N" for a count, "W, H" for a shape, and empty if the size comes from the contents.
std::string formatVariableSize(const Variable& variable);
Result<> setVariableSize(Variable& variable, std::string_view text);

} // namespace cldeck
