// The page that a debugger and the recorders of its application share, for breakpoints.
//
// It is a file of its own, on which the debugger holds a lock. Once a recorder can take that lock, the debugger is
// gone, and the application runs on. Both sides come from one build, so this layout is no stored format.
#pragma once

#include "core/api/functions.h"

#include <atomic>

namespace cldeck::trace {

constexpr const char* controlVariable = "CLDECK_CONTROL";

struct Control {
    static constexpr std::uint64_t noCall = UINT64_MAX;

    std::atomic<std::uint64_t> calls = 0; // The number of calls entered so far.

    // The breakpoints, which the debugger sets.
    std::array<std::atomic<bool>, functionCount> atFunction = {};
    std::array<std::atomic<char>, 1024> atKernels = {}; // Names, each between two spaces, and then a zero.
    std::atomic<std::uint64_t> atCall = noCall;
    std::atomic<bool> atError = false;
    std::atomic<bool> atNext = false;

    // One thread at a time is stopped. The others wait at their next call.
    std::atomic<std::uint32_t> process = 0; // The stopped thread's process, from claiming the stop until leaving it.
    /// The offset of the stopped call's record, set after the other fields. The debugger clears it to resume.
    std::atomic<std::uint64_t> record = 0;
    std::uint32_t thread = 0;
    std::uint32_t stackSize = 0;
    std::array<char, 8192> stack = {}; // Encoded as in a Stack record.

    // Requests to the stopped thread, which clears each one when it is done.
    std::atomic<bool> allowsTracer = false;
    std::atomic<std::uint64_t> readHandle = 0; // The memory to store as a snapshot from before the call.
    std::uint64_t readContext = 0;
    std::uint64_t readSize = 0;
    enum class Sort : std::uint8_t { Object, Svm, Usm } readSort = Sort::Object;
};

} // namespace cldeck::trace
