// Sends an editor's queries about a file to a supervised cldeck-lsp, and maps the answers to the user's own files.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/project.h"
#include "core/supervision/helper.h"

namespace cldeck {

/// The program in which a file is analysed: the project's if it has the file, or else that of projectBeside().
Result<Bundle> bundleAround(const fs::path& file, const Project& project, const Overlay& overlay);

/// Whether the file is a source of the project or a header of one, even while its encoding is missing or wrong.
bool usesFile(Project project, const fs::path& file, const Overlay& overlay);

/// The project in the file's folder that uses the file. Failing that, a project of the file alone (or, for a header, of
/// a source in that folder that includes it), with the options of any .cldeck there.
Result<Project> projectBeside(const fs::path& file, const Overlay& overlay);

/// Every call blocks. For one thread at a time.
class Assistant {
public:
    /// Analyses the translation unit that has the file.
    Result<Analysis> analyse(const Bundle& bundle, const Dialect& dialect, const fs::path& file,
                             const Supervision& supervision);
    Result<CodeAnswer> ask(Question question, const Bundle& bundle, const Dialect& dialect, const Location& place,
                           const Supervision& supervision);

private:
    Helper m_helper = Helper::languageServer();
};

/// The completions that start with the prefix, exact case first, and then those that contain it further in. Names that
/// start with an underscore are left out until one is typed.
std::vector<Completion> matchingCompletions(const std::vector<Completion>& all, std::string_view prefix);

/// The lines of code in a hover: the declaration, and the first few of a built-in's overloads.
std::string hoverCode(const CodeAnswer& answer);

} // namespace cldeck
