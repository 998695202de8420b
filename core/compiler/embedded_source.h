// OpenCL C inside the strings of a host file. It is laid out on the host's lines and columns, with blanks in place of
// the host's code, so that whatever a compiler says about it is also true of the host file.
#pragma once

#include "core/base/result.h"
#include "core/compiler/function_index.h"

namespace cldeck {

struct EmbeddedSource {
    std::string text;
    /// The host's line for each line of the text. Empty if they are the same, which they are unless one of the host's
    /// lines has several.
    std::vector<int> hostLines;
    std::vector<FunctionSpan> functions; // With the host's lines.
    int firstLine = 0;
    int lastLine = 0;
    bool isPart = false; // As in HostString.

    [[nodiscard]] std::vector<std::string> kernels() const;
};

/// The strings that define a kernel; or the string, if the file is nothing else. None if the file is OpenCL C itself.
/// The text must have "\n" line ends.
std::vector<EmbeddedSource> findEmbeddedSources(const fs::path& file, std::string_view text);

/// `number` counts from 1. With 0, it is the only source, or else the only one that defines the kernel.
Result<std::size_t> chooseEmbeddedSource(std::span<const EmbeddedSource> sources, std::size_t number,
                                         const std::string& kernel);

struct PlacedFunction {
    FunctionSpan span;
    std::size_t string = 0;       // The number of its string if the file has several, and else 0.
    std::size_t hashOfString = 0; // Without its blanks, so that it stays when the string moves.
};
/// The functions of any file that can be a source, with the file's own lines.
std::vector<PlacedFunction> functionsOfFile(const fs::path& file, const std::string& text);

/// For highlighting: as long as the text, with a zero in place of each byte that is no part of these sources. Empty if
/// the file has none.
std::string embeddedBytesOf(const fs::path& file, std::string_view text);

/// Whether the file can only be a host program or other text, going by its name and its #include lines.
bool isHostFile(const fs::path& file, std::string_view text);

/// A host file as it is now, but for the lines of one string, which are those of its past. All of `past` if either has
/// no such string. `number` is as chooseEmbeddedSource() takes it, and `numberNow` is the same string's in `now`.
std::string withPastString(const fs::path& file, const std::string& now, std::size_t numberNow, const std::string& past,
                           std::size_t number);

/// Carries changes within lines of an embedded source over to its host file.
Result<std::string> withEditsInHost(const SourceFile& file, std::string_view edited);

} // namespace cldeck
