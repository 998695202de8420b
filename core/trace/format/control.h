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

    std::atomic<std::uint64_t> calls = 0; // That have been entered.

    // The debugger's wishes.
    std::array<std::atomic<bool>, functionCount> atFunction = {};
    std::array<std::atomic<char>, 1024> atKernels = {}; // Names, each between two spaces, and then a zero.
    std::atomic<std::uint64_t> atCall = noCall;
    std::atomic<bool> atError = false;
    std::atomic<bool> atNext = false;

    // One thread at a time is stopped. The others wait at their next call.
    std::atomic<std::uint32_t> process = 0; // Of that thread, from when it claims the stop until it has left.
    std::atomic<std::uint64_t> record = 0;  // Of its call, once the rest is filled in. The debugger clears it to go on.
    std::uint32_t thread = 0;
    std::uint32_t stackSize = 0;
    std::array<char, 8192> stack = {}; // As in a record.

    // What the stopped thread is asked to do. It clears each when it has.
    std::atomic<bool> allowsTracer = false;
    std::atomic<std::uint64_t> readHandle = 0; // Memory, to be stored as a snapshot from before the call.
    std::uint64_t readContext = 0;
    std::uint64_t readSize = 0;
    enum class Sort : std::uint8_t { Object, Svm, Usm } readSort = Sort::Object;
};

} // namespace cldeck::trace
