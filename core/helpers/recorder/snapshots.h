// Takes the contents of memory around commands.
//
// Where that is safe, it may wait for a command and read the memory at once. Where a command may depend on what this
// very thread is yet to do, copies are enqueued in the application's own queue instead. Whatever could overwrite the
// memory is then made to wait for its copy, and the host learns of a command's end only when the copy has been taken.
#pragma once

#include "core/helpers/recorder/memory_map.h"

#include <memory>

namespace cldeck::recorder {

/// Takes the snapshots around one call. It costs nothing until begin().
class SnapshotScope {
public:
    void begin(FunctionId id, std::uint64_t record, const std::array<std::uint64_t, mostParameters>& values);
    explicit operator bool() const { return m_state != nullptr; }
    /// Makes a command wait for the snapshot copies that it could disturb. The new list lasts as long as the scope.
    void extendWaitList(cl_uint& count, const cl_event*& events);
    /// `event` is null unless a command was enqueued.
    void end(cl_int status, std::uint64_t result, cl_event event);

private:
    struct State;
    struct Deleter {
        void operator()(State* state) const;
    };

    std::unique_ptr<State, Deleter> m_state;
};

/// Stores the copies that have arrived, and returns whether others are left. With `settle`, it first waits for those
/// whose command has ended. In a callback it does nothing.
bool storeSnapshots(bool settle);

struct TrailingCopies {
    std::vector<cl_event> events;
    std::shared_ptr<void> owner;
};
/// Returns the events of the copies that follow a command. Once they end, its memory may be changed or freed.
TrailingCopies copiesBehind(cl_event command);

} // namespace cldeck::recorder
