// Turns lines into comments and back.
#pragma once

#include <string>
#include <string_view>

namespace cldeck {

/// Removes the slashes if every non-blank line has them, and otherwise adds them at the smallest indent.
std::string withCommentsToggled(std::string_view lines);

} // namespace cldeck
