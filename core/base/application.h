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
    /// The first call asks the application to end, and later ones kill it. Its group goes with it, if it leads one.
    void stop();

private:
    Application(int id, bool leadsGroup) : m_id(id), m_leadsGroup(leadsGroup) {}
    void reap(int flags);

    int m_id;
    bool m_leadsGroup;
    bool m_asked = false;
    std::optional<ExitStatus> m_status;
};

} // namespace cldeck
