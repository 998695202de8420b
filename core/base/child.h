// What a child process is given, and how it has ended.
#pragma once

#include "core/base/files.h"

#include <map>

namespace cldeck {

/// Variables for a child, beside those that it inherits.
using Environment = std::map<std::string, std::string>;

/// All of a child's variables, as NAME=VALUE.
std::vector<std::string> environmentWith(const Environment& changes);

struct ExitStatus {
    int code = 0;
    int signal = 0; // Not 0 if a signal ended the process. On Windows, Linux's number for the same kind of end.

    /// The exit code as a shell reports it: 128 plus the signal's number after a signal.
    [[nodiscard]] int shellCode() const { return signal != 0 ? 128 + signal : code; }
};

/// "SIGSEGV" for 11.
std::string signalName(int signal);

} // namespace cldeck
