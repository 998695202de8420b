// The one rule for every file that cldeck writes at the user's wish: what an output may replace unasked.
#pragma once

#include "core/compiler/compiler_output.h"
#include "core/model/project.h"

namespace cldeck {

struct OutputPath {
    enum class Kind : std::uint8_t {
        File,
        Trace,     // A recording, whose purpose includes replacing an earlier one.
        Export,    // A folder that writeExport() fills.
        NewFolder, // A folder that must be empty.
    };

    fs::path path;
    Kind kind = Kind::File;
};

/// Fails, with the reason, if the output would replace one of the inputs, a source, a header, a project, a trace or an
/// edited export, by whatever name or link. Only --force, or a yes in the window, overrules it.
Result<> checkOutput(const OutputPath& output, const std::vector<fs::path>& inputs = {});

/// The project's file, sources, headers and data files.
std::vector<fs::path> inputsOf(const Project& project);

/// Adds a checksum, in a comment, to C text that cldeck has made. The rule then knows it until it is edited.
std::string withChecksum(std::string text);

/// For an export that has no place for a checksum, such as a table or a patch: the user's data folder keeps one.
void rememberExport(const fs::path& file);
/// For a file that is about to be something else.
void forgetExport(const fs::path& file);

/// By their paths within the folder.
using ExportedFiles = std::vector<std::pair<std::string, std::string_view>>;

/// Keeps the files' checksums in the folder. Unless it is forced, it writes nothing if any file that it would replace
/// is not an unedited one of an earlier export. Returns the files' names.
Result<std::vector<std::string>> writeExport(const fs::path& folder, const ExportedFiles& files, bool force);

/// Writes the bytes of an output that is ok. Otherwise removes the file, so that an old one is not taken for new, but
/// never one that the rule protects.
Result<> storeOutput(const fs::path& file, const Result<CompilerOutput>& output, const std::vector<fs::path>& inputs);

} // namespace cldeck
