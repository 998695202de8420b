// The user's own program as a child. Unlike a helper, it is not fed through pipes and it outlives us.
#pragma once

#include "core/base/files.h"
#include "core/base/process.h"

namespace cldeck {

struct Invocation {
    std::vector<std::string> command;
    fs::path folder = {};
    Environment environment = {};
    /// Takes stdout and stderr, and the program gets no input and a process group of its own. Without it, the
    /// program has our streams and our terminal.
    fs::path output = {};
    bool outputToErrors = false; // Otherwise: its stdout is our stderr.
};

/// The file that a shell would run. The error is an errno value.
tl::expected<fs::path, int> findProgram(const Invocation& invocation);

class Application {
public:
    /// The error is an errno value.
    static tl::expected<Application, int> start(const fs::path& program, const Invocation& invocation);

    /// Never waits.
    std::optional<ExitStatus> poll();
    /// Meanwhile, a signal that asks us to end is passed on, unless the terminal has sent it to both of us.
    ExitStatus wait();
    /// Only for one with a group of its own. The first time it asks, and then it kills.
    void stop();

private:
    explicit Application(int id) : m_id(id) {}
    void reap(int flags);

    int m_id;
    bool m_asked = false;
    std::optional<ExitStatus> m_status;
};

} // namespace cldeck
