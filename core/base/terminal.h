// The user's terminal: its width, and asking a question on it.
#pragma once

#include <optional>
#include <string>

namespace cldeck {

/// The width of the terminal that stderr is; 0 if it is none.
std::size_t errorTerminalColumns();

/// Also from a process in the background, which takes the terminal for that long. Nothing without one.
std::optional<std::string> askTerminal(std::string_view prompt, bool secret);

} // namespace cldeck
