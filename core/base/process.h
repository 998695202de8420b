// A child process on three pipes, which can always be waited for with a deadline and never outlives its owner.
#pragma once

#include "core/base/child.h"

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>

namespace cldeck {

class Process {
public:
    using Deadline = std::optional<std::chrono::steady_clock::time_point>;
    enum class Wake : std::uint8_t { Output, Ended, TimedOut, Stopped };

    /// The child leads a process group of its own, so that ending it ends whatever it started too.
    static Result<std::unique_ptr<Process>> start(const std::vector<std::string>& command,
                                                  const Environment& environment = {}, const fs::path& folder = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Queues bytes for the child's input; wait() sends them as the child reads.
    void send(std::string bytes);
    void closeInput();

    /// Moves bytes both ways until output() has grown, or there is another reason to wake.
    Wake wait(Deadline deadline, const std::stop_token& stop);

    /// What has come from stdout. The caller erases what it has used.
    std::string& output() { return m_output; }
    /// What has come from stderr since the last call, with its middle left out if it was long.
    std::string takeErrors();
    /// Sets how much of stderr is kept whole, which is otherwise 32 KiB.
    void keepErrors(std::size_t bytes) { m_errorsKept = bytes; }
    /// Drops stderr up to the end of the mark. False if the mark has not come.
    bool skipErrorsThrough(std::string_view mark);

    [[nodiscard]] bool hasEnded() const;
    /// The same as end(), but a child that has only closed its output gets a moment to exit with its own status.
    ExitStatus awaitEnd();
    /// Kills the process group and returns the child's exit status. The child may have exited earlier.
    ExitStatus end();

private:
    struct Child; // Each system's own.

    explicit Process(std::unique_ptr<Child> child);
    /// Appends what has come from stderr, without waiting.
    void readErrors();
    void collectErrors();

    std::unique_ptr<Child> m_child;
    std::optional<ExitStatus> m_status;
    std::string m_output;
    std::string m_errors;
    std::size_t m_errorsKept = 32768;
};

} // namespace cldeck
