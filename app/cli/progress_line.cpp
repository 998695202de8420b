#include "app/cli/progress_line.h"

#include "core/base/strings.h"
#include "core/base/terminal.h"

#include <fmt/format.h>

#include <iostream>

namespace cldeck::cli {

void ProgressLine::set(const Message& progress)
{
    const std::scoped_lock lock(m_mutex);
    m_progress = progress;
    if (progress.empty())
        erase();
    else if (!m_thread.joinable())
        m_thread = std::jthread(std::bind_front(&ProgressLine::keepShowing, this));
}

void ProgressLine::interrupt(std::ostream& stream, std::string_view text)
{
    if (text.empty())
        return;
    const std::scoped_lock lock(m_mutex);
    erase();
    stream << text << std::flush;
    m_midLine = !text.ends_with('\n');
}

void ProgressLine::erase()
{
    if (std::exchange(m_drawn, false))
        std::cerr << "\r\x1b[K";
}

void ProgressLine::keepShowing(const std::stop_token& stop)
{
    const auto start = Clock::now();
    const std::chrono::seconds pause(errorTerminalColumns() > 0 ? 1 : 3);
    std::condition_variable_any never;
    std::string logged;
    for (std::unique_lock lock(m_mutex);;) {
        never.wait_for(lock, stop, pause, [] { return false; });
        if (stop.stop_requested())
            return;
        if (m_progress.empty() || m_midLine)
            continue;
        std::string text = m_progress.render();
        std::ranges::replace_if(
            text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' '); // Names may hold escape sequences.
        if (const std::size_t columns = errorTerminalColumns(); columns > 0) {
            // A line that wrapped could not be erased. No character takes more columns than bytes.
            const auto seconds = std::chrono::floor<std::chrono::seconds>(Clock::now() - start).count();
            std::cerr << "\r"
                      << abbreviated(fmt::format("[{} s] {}", seconds, text), std::max<std::size_t>(columns, 8) - 4)
                      << "\x1b[K";
            m_drawn = true;
        } else if (std::exchange(logged, text) != text) {
            std::cerr << text << '\n';
        }
    }
}

} // namespace cldeck::cli
