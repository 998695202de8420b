#include "core/helpers/recorder/process.h"

#include "core/base/own_process.h"
#include "core/helpers/recorder/loader.h"
#include "core/helpers/recorder/stops.h"

namespace cldeck::recorder {

constinit std::uint32_t options = 0;
constinit thread_local trace::Stream threadStream;
constinit std::uint32_t generation = 0;

namespace {

constinit trace::Destination* destination = nullptr;
constinit std::uint32_t processNumber = 0; // In a forked child, still its parent's until it makes a call.

struct ProcessRecord {
    std::mutex mutex;
    bool done = false;
};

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
    const auto path = environmentVariable(trace::fileVariable);
    options = withoutTrace;
    if (!path)
        return;
    destination = new trace::Destination(*path, true);
    if (traceHeader() == nullptr)
        return;
    options = traceHeader()->options | (openControl() ? withControl : 0);
    trace::shared(traceHeader()->state) |= trace::recorderLoaded;
    watchThreadsAndForks();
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
    sealAtThreadEnd();
    const Locked<ProcessRecord> introduction;
    if (introduction->done) {
        threadStream.open(destination, processNumber);
        return;
    }
    introduction->done = true;
    const std::uint32_t parent = std::exchange(processNumber, ++trace::shared(traceHeader()->processes));
    threadStream.open(destination, processNumber);
    threadStream.write(trace::Code::Process, processId(), parent, trace::blobOf(commandLineWords()),
                       trace::blobOf(loaderFile));
    if (parent == 0)
        atExit(onExit);
}

} // namespace cldeck::recorder
