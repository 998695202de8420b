// The ends of threads and of the process, and forks.
#include "core/helpers/recorder/process.h"

#include <pthread.h>

namespace cldeck::recorder {
namespace {

pthread_key_t threadEnd;

} // namespace

void watchThreadsAndForks()
{
    ::pthread_key_create(&threadEnd, [](void*) { threadStream.seal(); });
    // The chunk that a child inherits is still its parent's to fill.
    ::pthread_atfork(nullptr, nullptr, [] {
        ++generation;
        threadStream = {};
    });
}

void sealAtThreadEnd()
{
    ::pthread_setspecific(threadEnd, &threadStream);
}

bool atExit(void (*handler)())
{
    return std::atexit(handler) == 0;
}

} // namespace cldeck::recorder
