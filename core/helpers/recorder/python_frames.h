// The frames of Python code that have led to a call, from whichever CPython the application is.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cldeck::recorder {

struct PythonFrame {
    std::string module; // As trace::scriptModule() makes it.
    std::uint64_t line = 0;

    auto operator<=>(const PythonFrame&) const = default;
};

/// An address within the interpreter. Null unless the process has CPython 3.9 or later.
const void* pythonInterpreter();

/// This thread's frames, the innermost first. Reading them needs the GIL. Waiting for it could deadlock with a lock
/// that the caller holds, so without `mayWait` a thread that has released the GIL has no frames.
std::vector<PythonFrame> pythonFrames(bool mayWait);

} // namespace cldeck::recorder
