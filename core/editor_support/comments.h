// Turns lines into comments and back.
#pragma once

#include <string>
#include <string_view>

namespace cldeck {

/// Removes the slashes if every line that is not blank has them, and else adds them at the least indent.
std::string withCommentsToggled(std::string_view lines);

} // namespace cldeck
