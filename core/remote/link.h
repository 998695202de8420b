// A shell on another machine, through the system's ssh or adb; or on this one, for a cluster that it belongs to.
//
// What is run there is always plain `sh`, and the script goes to it on stdin. So neither the user's login shell nor
// ssh or adb ever parses a name. The script prints a mark, and whatever a banner has said before that is dropped.
#pragma once

#include "core/base/tool.h"
#include "core/remote/target.h"

#include <mutex>

namespace cldeck {

/// Calls block, and may come from any thread.
class Link {
public:
    /// `askpass` is the program that asks for a password or a one-time code, unless the user has an SSH_ASKPASS.
    Link(Target target, fs::path askpass) : m_target(std::move(target)), m_askpass(std::move(askpass)) {}

    static constexpr const char* askpassVariable = "CLDECK_ASKPASS"; // Set when ssh starts our `askpass` program.

    /// The command that prints the mark.
    static const std::string& ready();
    static constexpr int setupFailed = 97;

    /// Returns once the script has printed the mark. The script then has the process's streams to itself.
    Result<std::unique_ptr<Process>> open(const std::string& script, const ToolLimits& limits);
    /// Like open(), then sends `input` and waits for the script to end. A non-zero exit is no error; a lost connection
    /// is.
    Result<ToolRun> run(const std::string& script, const ToolLimits& limits, std::string input = {});

    /// Empty unless a script that ended like this lost its connection.
    [[nodiscard]] Message explainLoss(ExitStatus status, std::string_view errors) const;

private:
    [[nodiscard]] Environment asking() const;
    Result<std::vector<std::string>> transport(const ToolLimits& limits);
    Result<std::unique_ptr<Process>> start(const std::vector<std::string>& command, const std::string& script,
                                           const ToolLimits& limits, const Environment& environment);
    [[nodiscard]] Message explainFailure(ExitStatus status, std::string_view errors) const;

    Target m_target;
    fs::path m_askpass;
    std::timed_mutex m_mutex;
    std::optional<TemporaryFolder> m_sockets;
    /// The ssh control master. It holds the login, and ends when we exit and its input closes.
    std::unique_ptr<Process> m_master;
};

/// Waits for the lock, unless a stop is requested first.
Result<std::unique_lock<std::timed_mutex>> lockUnlessStopped(std::timed_mutex& mutex, const std::stop_token& stop);
/// The last few non-empty lines of a program's output.
std::string lastLines(std::string_view errors);

} // namespace cldeck
