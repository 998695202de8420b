#include "core/base/leftovers.h"

#include <atomic>
#include <csignal>
#include <thread>

#include <semaphore.h>

namespace cldeck {
namespace {

struct LeftoverList {
    std::mutex mutex;
    std::set<fs::path> paths;
};

/// Never destroyed, since a signal may come while the process exits.
LeftoverList& leftoverList()
{
    static auto* const list = new LeftoverList;
    return *list;
}

sem_t signalArrived;
std::atomic<int> endingSignal = 0;

} // namespace

Leftovers::Leftovers() : m_lock(leftoverList().mutex), m_paths(leftoverList().paths) {}

void Leftovers::removeAtSignals()
{
    ::sem_init(&signalArrived, 0, 0);
    // A signal handler may not walk a folder, so it wakes this thread.
    std::thread([] {
        while (::sem_wait(&signalArrived) != 0) {
        }
        const Leftovers all;
        for (const fs::path& path : all.m_paths) {
            // A compiler that still runs may add a file to a folder while it is emptied.
            std::error_code error;
            int attempts = 0;
            do {
                fs::remove_all(path, error);
            } while (error && ++attempts < 10);
        }
        (void)std::signal(endingSignal, SIG_DFL);
        (void)std::raise(endingSignal);
        // Only PID 1 of a container survives the raised signal.
        std::_Exit(128 + endingSignal);
    }).detach();

    struct sigaction wake = {};
    wake.sa_flags = SA_RESTART;
    wake.sa_handler = [](int signal) {
        endingSignal = signal;
        ::sem_post(&signalArrived);
    };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (struct sigaction before = {}; ::sigaction(signal, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            ::sigaction(signal, &wake, nullptr);
    }
}

} // namespace cldeck
