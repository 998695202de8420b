// Drafts, temporary folders and applications that must not outlive this process, even when a signal ends it.
#pragma once

#include "core/base/files.h"

#include <mutex>
#include <set>

namespace cldeck {

/// While an instance lives, termination signals are deferred. So a path is created and registered in one step, and a
/// short write is never cut off.
class Leftovers {
public:
    Leftovers();

    void add(const fs::path& path) { m_paths.insert(path); }
    void forget(const fs::path& path) { m_paths.erase(path); }
    /// `end` is called at such a signal, unless the result has been dropped before.
    [[nodiscard]] static std::shared_ptr<void> endAtSignals(std::function<void()> end);

    /// From now on SIGINT, SIGTERM and SIGHUP remove all registered paths before they end the process, unless those
    /// signals are ignored. For main() to call once.
    static void removeAtSignals();
    /// Removes them now, and ends the process as the signal would. On Windows, that is always as Ctrl+C would.
    [[noreturn]] static void endBy(int signal);

private:
    void removeAll() const;

    std::unique_lock<std::mutex> m_lock;
    std::set<fs::path>& m_paths;
};

} // namespace cldeck
