// The user's own program as a child. Unlike a helper, it is not fed through pipes and it outlives us.
#pragma once

#include "core/base/files.h"
#include "core/base/process.h"

namespace cldeck {

struct Invocation {
    std::vector<std::string> command;
    fs::path folder = {};
    Environment environment = {};
    /// The file that receives stdout and stderr; the program then gets no input and its own process group. If empty,
    /// the program inherits our streams and our terminal.
    fs::path output = {};
    bool outputToErrors = false; // Without an `output` file: sends the program's stdout to our stderr.
    fs::path injected = {};      // On Windows: a library that the program loads before its own code runs.
    bool isTool = false;         // One that cldeck has chosen, and that no file in the working folder may stand in for.
};

/// The file that a shell would run; on Windows, that may be in the working folder. The error is an errno value.
tl::expected<fs::path, int> findProgram(const Invocation& invocation);

class Application {
public:
    /// The error is an errno value.
    static tl::expected<Application, int> start(const fs::path& program, const Invocation& invocation);

    /// Never waits.
    std::optional<ExitStatus> poll();
    /// While waiting, forwards termination signals to the program, unless the terminal has sent them to both of us.
    ExitStatus wait();
    /// The first call sends SIGTERM and later calls SIGKILL, to the whole process group if the program leads one. On
    /// Windows, the first ends it.
    void stop();

private:
    Application(std::intptr_t id, bool leadsGroup) : m_id(id), m_leadsGroup(leadsGroup) {}
    void reap(bool waits);

    std::intptr_t m_id;                 // On Windows, its handle.
    [[maybe_unused]] bool m_leadsGroup; // Not on Windows, and nor is the next.
    [[maybe_unused]] bool m_asked = false;
    std::optional<ExitStatus> m_status;
};

} // namespace cldeck
