#include "core/editor_support/text_edits.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"

namespace cldeck {

bool fitsFiles(std::span<const TextEdit> edits, const Bundle& bundle)
{
    return std::ranges::all_of(edits, [&bundle](const TextEdit& edit) {
        const auto& [start, end] = edit.range;
        const auto file = std::ranges::find(bundle.files, fs::path(start.file), &SourceFile::path);
        if (file == bundle.files.end() || file->host.empty())
            return file != bundle.files.end();
        const auto around = [&](std::string_view text) {
            const std::string_view line = lineOf(text, start.line);
            const std::size_t first =
                offsetOfCharacter(line, static_cast<std::size_t>(std::max(start.column - (start == end ? 2 : 1), 0)));
            return line.substr(
                first,
                offsetOfCharacter(line, static_cast<std::size_t>(std::max(end.column, start.column) - 1)) - first);
        };
        // A template's field has lost its bracket, and its name belongs to the host program.
        const auto before = [&](std::string_view text) {
            const std::string_view line = lineOf(text, start.line);
            return start.column > 1
                       ? line.substr(offsetOfCharacter(line, static_cast<std::size_t>(start.column) - 2), 1)
                       : "";
        };
        if (before(file->text) == " " && (before(file->host) == "(" || before(file->host) == "{"))
            return false;
        return file->hostLines.empty() && start.line == end.line && start.column > 0 &&
               around(file->text) == around(file->host) && edit.text.find_first_of("\\\"'{}%\n") == std::string::npos;
    });
}

} // namespace cldeck
