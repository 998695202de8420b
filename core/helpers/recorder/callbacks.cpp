#include "core/helpers/recorder/callbacks.h"

#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/snapshots.h"

#include <list>
#include <memory>
#include <thread>

namespace cldeck::recorder {
namespace {

constinit thread_local int callbackDepth = 0;
constinit std::atomic<bool> anyDestructor = false;

/// Incremented before a driver is given a callback's data, and read before the callback uses it. The driver's own lock
/// orders the two as well, but ThreadSanitizer cannot see a Rust driver's locks.
constinit std::atomic<unsigned> handovers = 0;

/// The application's callback and its data, for one call.
template <typename... Arguments>
struct Relay {
    void (*notify)(Arguments..., void*);
    void* user;

    static void call(Arguments... arguments, void* relay)
    {
        (void)handovers.load();
        const std::unique_ptr<Relay> own(static_cast<Relay*>(relay));
        ++callbackDepth;
        own->notify(arguments..., own->user);
        --callbackDepth;
    }

    /// `set` receives the callback and user data to pass to the driver.
    template <typename Set>
    [[nodiscard]] cl_int install(Set set) const
    {
        auto* relay = notify != nullptr ? new Relay(*this) : nullptr;
        ++handovers;
        const cl_int status = set(relay != nullptr ? call : nullptr, relay);
        if (status != CL_SUCCESS)
            delete relay;
        return status; // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): call() frees it
    }
};

struct Polled {
    std::mutex mutex;
    std::list<std::pair<cl_event, std::function<void(cl_int)>>> waiting;
    bool hasThread = false;
};

void pollUntilIdle()
{
    decltype(Polled::waiting) waiting;
    for (;; std::this_thread::sleep_for(std::chrono::microseconds(200))) {
        {
            const Locked<Polled> polled;
            waiting.splice(waiting.end(), polled->waiting);
            polled->hasThread = !waiting.empty();
            if (waiting.empty())
                return;
        }
        waiting.remove_if([](const auto& entry) {
            cl_int state = CL_COMPLETE;
            loader.clGetEventInfo(entry.first, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, nullptr);
            if (state > CL_COMPLETE)
                return false;
            entry.second(state);
            loader.clReleaseEvent(entry.first);
            return true;
        });
    }
}

/// For a loader that refuses callbacks, as Wine's does.
void callWhenEnded(cl_event event, std::function<void(cl_int)> then)
{
    loader.clRetainEvent(event);
    const Locked<Polled> polled;
    polled->waiting.emplace_back(event, std::move(then));
    if (!std::exchange(polled->hasThread, true))
        std::thread(pollUntilIdle).detach();
}

} // namespace

bool isInCallback()
{
    return callbackDepth > 0;
}

void afterAll(std::span<const cl_event> events, std::function<void(cl_int)> then)
{
    struct Countdown {
        std::atomic<std::size_t> left;
        std::function<void(cl_int)> then;
        std::atomic<cl_int> state = CL_COMPLETE;
    };
    const auto count = [](cl_event, cl_int state, void* user) {
        (void)handovers.load();
        auto* countdown = static_cast<Countdown*>(user);
        if (state < 0)
            countdown->state = state;
        if (--countdown->left > 0)
            return;
        countdown->then(countdown->state);
        delete countdown;
    };
    auto* countdown = new Countdown{events.size() + 1, std::move(then)};
    ++handovers;
    for (cl_event event : events) {
        if (loader.clSetEventCallback(event, CL_COMPLETE, count, countdown) != CL_SUCCESS)
            callWhenEnded(event, [=](cl_int state) { count(event, state, countdown); });
    }
    count(nullptr, CL_COMPLETE, countdown);
}

cl_int setEventCallback(cl_event event, cl_int stage, EventCallback notify, void* user)
{
    using EventRelay = Relay<cl_event, cl_int>;
    const auto copies = (options & trace::withInputs) != 0 && stage == CL_COMPLETE && notify != nullptr
                            ? copiesBehind(event)
                            : TrailingCopies();
    if (copies.events.empty())
        return EventRelay{notify, user}.install(std::bind_front(loader.clSetEventCallback, event, stage));
    loader.clRetainEvent(event);
    afterAll(copies.events, [=](cl_int state) {
        EventRelay::call(event, state, new EventRelay{notify, user});
        loader.clReleaseEvent(event);
    });
    return CL_SUCCESS;
}

cl_int setDestructorCallback(cl_mem memory, void (*notify)(cl_mem, void*), void* user)
{
    anyDestructor = true;
    return Relay<cl_mem>{notify, user}.install(std::bind_front(loader.clSetMemObjectDestructorCallback, memory));
}

cl_int setDestructorCallback(cl_context context, void (*notify)(cl_context, void*), void* user)
{
    anyDestructor = true;
    return Relay<cl_context>{notify, user}.install(std::bind_front(loader.clSetContextDestructorCallback, context));
}

bool awaitsDestructors()
{
    return anyDestructor;
}

} // namespace cldeck::recorder
