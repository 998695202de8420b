#include "core/helpers/recorder/process.h"

#include "core/base/descriptor.h"
#include "core/helpers/recorder/loader.h"
#include "core/helpers/recorder/stops.h"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

namespace cldeck::recorder {

constinit std::uint32_t options = 0;
constinit thread_local trace::Stream threadStream;
constinit std::uint32_t generation = 0;

namespace {

constinit trace::Destination* destination = nullptr;
constinit std::uint32_t processNumber = 0; // In a forked child, still its parent's until it makes a call.
pthread_key_t threadEnd;

struct ProcessRecord {
    std::mutex mutex;
    bool done = false;
};

std::string commandLine()
{
    const trace::NoCancellation undisturbed;
    std::string words;
    const Descriptor file(::open("/proc/self/cmdline", O_RDONLY | O_CLOEXEC));
    if (file)
        file.readAvailable(words, 65536);
    return words;
}

/// Exit handlers that were registered before ours run after it, and their calls are recorded like any others.
void onExit()
{
    if (!Locked<ProcessRecord>()->done)
        return;
    stream().write(trace::Code::Exit);
}

} // namespace

void openTrace()
{
    const char* path = std::getenv(trace::fileVariable); // NOLINT(concurrency-mt-unsafe): nothing else reads it safely
    options = withoutTrace;
    if (path == nullptr)
        return;
    destination = new trace::Destination(path, true);
    if (traceHeader() == nullptr)
        return;
    options = traceHeader()->options | (openControl() ? withControl : 0);
    trace::shared(traceHeader()->state) |= trace::recorderLoaded;
    ::pthread_key_create(&threadEnd, [](void*) { threadStream.seal(); });
    // The chunk that a child inherits is still its parent's to fill.
    ::pthread_atfork(nullptr, nullptr, [] {
        ++generation;
        threadStream = {};
    });
}

trace::FileHeader* traceHeader()
{
    return destination != nullptr ? destination->header() : nullptr;
}

trace::Destination* traceDestination()
{
    return destination;
}

void attachThread()
{
    if (traceHeader() == nullptr) {
        threadStream.open(nullptr, 0);
        return;
    }
    ::pthread_setspecific(threadEnd, &threadStream);
    const Locked<ProcessRecord> introduction;
    if (introduction->done) {
        threadStream.open(destination, processNumber);
        return;
    }
    introduction->done = true;
    const std::uint32_t parent = std::exchange(processNumber, ++trace::shared(traceHeader()->processes));
    threadStream.open(destination, processNumber);
    threadStream.write(trace::Code::Process, trace::bitsOf(::getpid()), parent, trace::blobOf(commandLine()),
                       trace::blobOf(loaderFile));
    if (parent == 0)
        (void)std::atexit(onExit);
}

} // namespace cldeck::recorder
