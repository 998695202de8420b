// Changes to a project that touch more than one of its parts, or that must leave it fit to be saved.
#pragma once

#include "core/model/project.h"

namespace cldeck {

/// `stem`, or `stem` with a number, whichever no variable or parameter has yet.
std::string unusedName(const Project& project, const std::string& stem);

/// Whatever names it follows.
Result<> renameVariable(Project& project, std::size_t index, const std::string& name);
Result<> renameSetting(Project& project, std::size_t index, const std::string& name);

/// Adds a variable for a parameter's element type, as large as the last one. Returns its name.
std::string addVariable(Project& project, const std::string& stem, const std::string& type);

/// Makes a variable of a data file, with the type that its name suggests.
void addFileVariable(Project& project, const fs::path& file);

/// Makes the file a variable's contents. The parameters WIDTH and HEIGHT, if there are both, take a picture's size.
/// Expected files of the old size are then dropped.
void loadContents(Project& project, const std::string& variable, const fs::path& file);

/// A copy, a fill, a swap and a loop, with the project's variables filled in as a start.
std::vector<Step> stepTemplates(const Project& project);
/// Appends the step. A loop goes around all steps so far.
void addStep(Project& project, const Step& step);
/// A loop goes with its end, and its body stays.
void removeStep(Project& project, std::size_t index);
/// The project as far as the first time that this step is done. Nothing is expected of it.
Project upToStep(Project project, std::size_t index);
Message stepTitle(const Step& step);

/// "N" for a count, "W, H" for a shape, and nothing if the contents tell it.
std::string formatVariableSize(const Variable& variable);
Result<> setVariableSize(Variable& variable, std::string_view text);

} // namespace cldeck
