// The one place where a process is started. Process and Application are the two ways of owning one.
#pragma once

#include "core/base/files.h"

#include <array>
#include <map>

namespace cldeck {

/// Variables for a child, beside those that it inherits.
using Environment = std::map<std::string, std::string>;

/// All of a child's variables, as NAME=VALUE.
std::vector<std::string> environmentWith(const Environment& changes);

struct ExitStatus {
    int code = 0;
    int signal = 0; // Not 0 if a signal ended the process.

    /// Decodes a status from waitpid().
    static ExitStatus fromWait(int status);
    /// The exit code as a shell reports it: 128 plus the signal's number after a signal.
    [[nodiscard]] int shellCode() const { return signal != 0 ? 128 + signal : code; }
};

/// "SIGSEGV" for 11.
std::string signalName(int signal);

struct SpawnRequest {
    static constexpr int inherited = -1;

    fs::path program;                   // Looked up on our PATH, unless it has a slash.
    std::vector<std::string> arguments; // With the program's name first.
    Environment environment = {};
    fs::path folder = {};
    std::array<int, 3> streams = {inherited, inherited, inherited}; // The descriptors for stdin, stdout and stderr.
    bool leadsGroup = false;
};

/// Returns the child's id, or an errno value.
tl::expected<int, int> spawn(const SpawnRequest& request);

/// Ignores SIGPIPE, so that writing to a dead child fails instead of killing us. An existing handler is left alone.
void surviveBrokenPipes();

} // namespace cldeck
