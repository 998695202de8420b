// The rule for every file that the user asks cldeck to write: what an output may overwrite without confirmation.
#pragma once

#include "core/compiler/compiler_output.h"
#include "core/model/project.h"

namespace cldeck {

struct OutputPath {
    enum class Kind : std::uint8_t {
        File,
        Trace,     // A recording, which may replace an earlier trace.
        Export,    // A folder that writeExport() fills.
        NewFolder, // A folder that must be empty.
    };

    fs::path path;
    Kind kind = Kind::File;
};

/// Fails, with the reason, if the output would replace one of the inputs, a source, a header, a project, a trace or an
/// edited export, by whatever name or link. Only --force, or a yes in the window, overrules it.
Result<> checkOutput(const OutputPath& output, const std::vector<fs::path>& inputs = {});

/// The files of its variables' contents and expectations.
std::vector<fs::path> dataFilesOf(const Project& project);
/// The project's file, sources, headers and data files.
std::vector<fs::path> inputsOf(const Project& project);

/// Appends a checksum comment to generated C text, so that checkOutput() lets it be replaced until it is edited.
std::string withChecksum(std::string text);

/// Keeps a checksum in the user's data folder, for an export with no place for one, such as a table or a patch.
void rememberExport(const fs::path& file);
/// Removes that checksum, for a file that is about to be overwritten with something else.
void forgetExport(const fs::path& file);

/// The contents of each file, by its path within the export folder.
using ExportedFiles = std::vector<std::pair<std::string, std::string_view>>;

/// Writes the files, and their checksums, into the folder. Without `force`, it writes nothing unless every file that it
/// would replace is an unedited one from an earlier export. Returns the files' names.
Result<std::vector<std::string>> writeExport(const fs::path& folder, const ExportedFiles& files, bool force);

/// Writes the compiler's output if the build was ok. Otherwise removes the file, so that a stale output is not taken
/// for a new one, but never a file that checkOutput() protects.
Result<> storeOutput(const fs::path& file, const Result<CompilerOutput>& output, const std::vector<fs::path>& inputs);

/// Equal for two names of one file, whether or not it exists yet.
std::string identityOf(const fs::path& file);

} // namespace cldeck
