// The one place where a process is started. Process and Application are the two ways of owning one.
#pragma once

#include "core/base/child.h"

#include <array>

namespace cldeck {

/// Decodes a status from waitpid().
ExitStatus exitStatusOf(int status);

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
