// Asks the user a question on the controlling terminal.
#pragma once

#include <optional>
#include <string>

namespace cldeck {

/// Also from a process in the background, which takes the terminal for that long. Nothing without one.
std::optional<std::string> askTerminal(std::string_view prompt, bool secret);

} // namespace cldeck
