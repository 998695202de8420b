#include "core/base/leftovers.h"

#include <atomic>
#include <csignal>
#include <thread>

#include <semaphore.h>

namespace cldeck {
namespace {

sem_t signalArrived;
std::atomic<int> endingSignal = 0;

} // namespace

void Leftovers::endBy(int signal)
{
    const Leftovers all;
    all.removeAll();
    (void)std::signal(signal, SIG_DFL);
    (void)std::raise(signal);
    // Only PID 1 of a container survives the raised signal.
    std::_Exit(128 + signal);
}

void Leftovers::removeAtSignals()
{
    ::sem_init(&signalArrived, 0, 0);
    // A signal handler may not walk a folder, so it wakes this thread.
    std::thread([] {
        while (::sem_wait(&signalArrived) != 0) {
        }
        endBy(endingSignal);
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
