#include "core/base/process.h"

#include <thread>

namespace cldeck {

void Process::collectErrors()
{
    readErrors();
    // Keep both ends of stderr: the start has the first error, and the end has a crash's last output.
    if (m_errors.size() > m_errorsKept)
        m_errors.replace(m_errorsKept / 2, m_errors.size() - m_errorsKept, "\n...\n");
}

std::string Process::takeErrors()
{
    collectErrors();
    return std::exchange(m_errors, {});
}

bool Process::skipErrorsThrough(std::string_view mark)
{
    collectErrors();
    const auto start = m_errors.find(mark);
    if (start != std::string::npos)
        m_errors.erase(0, start + mark.size());
    return start != std::string::npos;
}

ExitStatus Process::awaitEnd()
{
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    for (const auto patience = Clock::now() + 2s; !hasEnded() && Clock::now() < patience;)
        std::this_thread::sleep_for(200us);
    return end();
}

} // namespace cldeck
