// The difference between two lists of lines, as edits or as a patch.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace cldeck {

enum class LineEdit : std::uint8_t { Keep, Remove, Add };

/// Each line keeps its line end, so that a last line without one differs from the same line with one.
std::vector<std::string_view> linesWithEnds(std::string_view text);

/// The edits that turn `before` into `after`, with the removals of each change ahead of its additions.
std::vector<LineEdit> diffLines(std::span<const std::string_view> before, std::span<const std::string_view> after);

/// Returns a unified diff of "a/NAME" and "b/NAME", with three lines of context. Empty if the texts are equal.
std::string unifiedDiff(const std::string& name, std::string_view before, std::string_view after);

} // namespace cldeck
