// A project as the window keeps it for its user, with what a .cldeck file leaves out: which values are guesses, and
// which options the user has typed.
#pragma once

#include "core/model/project.h"

namespace cldeck {

std::string formatKeptProject(const Project& project);
/// The result has no file and no folder.
Result<Project> parseKeptProject(std::string_view text);

/// Where the window keeps something about a source or a project.
fs::path keptFileFor(const fs::path& opened, std::string_view topic);

/// Keeps the arguments of a source that has no project file, or the unsaved edits of a project. `onDisk` is the text of
/// the project file that they were made to.
Result<> keepProject(const Project& project, const std::string& onDisk);
void forgetKeptProject(const fs::path& opened);

struct KeptProject {
    Project project;
    std::string onDisk;
};
/// `opened` is the source's or the file's own project. Nothing if none has been kept in its place.
std::optional<KeptProject> keptProjectFor(const Project& opened);

} // namespace cldeck
