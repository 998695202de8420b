// An editor's questions about a file, put to a supervised cldeck-lsp and answered in terms of the user's own files.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/project.h"
#include "core/supervision/helper.h"

namespace cldeck {

/// The program that a file is read as part of: the project's if it has the file, or else the file alone.
Result<Bundle> bundleAround(const fs::path& file, const Project& project, const Overlay& overlay);

/// Whether the file is a source of the project or a header of one, even while its encoding is missing or wrong.
bool usesFile(Project project, const fs::path& file, const Overlay& overlay);

/// The .cldeck beside a file that uses it. Or else the file, or for a header a source beside it that includes it, with
/// the options of any .cldeck there.
Result<Project> projectBeside(const fs::path& file, const Overlay& overlay);

/// Every call blocks. For one thread at a time.
class Assistant {
public:
    /// Of the unit that has the file.
    Result<Analysis> analyse(const Bundle& bundle, const Dialect& dialect, const fs::path& file,
                             const Supervision& supervision);
    Result<CodeAnswer> ask(Question question, const Bundle& bundle, const Dialect& dialect, const Location& place,
                           const Supervision& supervision);

private:
    Helper m_helper = Helper::languageServer();
};

/// Those that start with the prefix, in its own case first, and then those that have it further in. Names of the
/// implementation are left out until an underscore is typed.
std::vector<Completion> matchingCompletions(const std::vector<Completion>& all, std::string_view prefix);

/// The lines of code in a hover: the declaration, and the first few of a built-in's overloads.
std::string hoverCode(const CodeAnswer& insight);

} // namespace cldeck
