// Shows the progress of long work on stderr.
#pragma once

#include "core/base/message.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace cldeck::cli {

/// On a terminal, progress is one line that appears after a second, is redrawn, and is erased. Elsewhere each new text
/// gets its own line, at most one every three seconds and none in the first three. Thread-safe.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { set({}); }

    /// An empty message shows nothing.
    void set(const Message& progress);
    /// Erases the progress line, and writes other output.
    void interrupt(std::ostream& stream, std::string_view text);

private:
    using Clock = std::chrono::steady_clock;

    void keepShowing(const std::stop_token& stop);
    void erase();

    std::mutex m_mutex;
    Message m_progress;
    bool m_drawn = false;
    bool m_midLine = false; // Other output has left a line unfinished, which drawing would overwrite.
    std::jthread m_thread;
};

} // namespace cldeck::cli
