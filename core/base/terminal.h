// The user's terminal: its width, and asking a question on it.
#pragma once

#include <optional>
#include <string>

namespace cldeck {

/// The width of the terminal on stderr; 0 if stderr is not a terminal.
std::size_t errorTerminalColumns();

/// Also works from a background process, which takes over the terminal meanwhile. Returns nothing without a terminal.
std::optional<std::string> askTerminal(std::string_view prompt, bool secret);

} // namespace cldeck
