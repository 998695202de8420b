#include "core/editor_support/comments.h"

#include "core/base/strings.h"

namespace cldeck {

std::string withCommentsToggled(std::string_view lines)
{
    const auto indentOf = [](std::string_view line) { return line.find_first_not_of(" \t\r"); };
    const auto all = split(lines, '\n');
    std::size_t least = std::string_view::npos;
    bool commented = true;
    for (const std::string_view line : all) {
        least = std::min(least, indentOf(line));
        commented = commented && (trimmed(line).empty() || trimmed(line).starts_with("//"));
    }
    std::vector<std::string> toggled(all.begin(), all.end());
    for (std::string& line : toggled) {
        if (const auto indent = indentOf(line); indent != std::string::npos && commented)
            line.erase(indent, line.compare(indent, 3, "// ") == 0 ? 3 : 2);
        else if (indent != std::string::npos)
            line.insert(least, "// ");
    }
    return join(toggled, "\n");
}

} // namespace cldeck
