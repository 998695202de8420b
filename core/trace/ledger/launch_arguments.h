// What a recorded launch was given: values, memory and samplers.
#pragma once

#include "core/trace/ledger/ledger.h"

namespace cldeck {

/// A buffer, a sub-buffer, an image, or a shared allocation from some pointer on.
struct MemoryView {
    MemoryIndex memory = trace::none;
    std::uint64_t skipped = 0; // The bytes before the pointer.

    auto operator<=>(const MemoryView&) const = default;
};

struct RecordedArgument {
    enum class Kind : std::uint8_t { Value, Null, Local, Memory, Sampler };

    Kind kind = Kind::Value;
    Bytes value = {};
    std::uint64_t localBytes = 0;
    MemoryView view = {};
    trace::ObjectIndex sampler = trace::none;
};

/// `setting` is the call that has set the argument. The ledger must have followed the launch, and no later call.
Result<RecordedArgument> argumentSetBy(const Ledger& ledger, trace::CallIndex launch, trace::CallIndex setting,
                                       const Parameter& parameter);

/// Whether a sampler's coordinates are normalized, its addressing mode and its filter mode.
std::array<std::uint64_t, 3> settingsOfSampler(const trace::Trace& trace, trace::ObjectIndex sampler);

std::uint64_t typeOfImage(const trace::Trace& trace, const Memory& image);

/// The parameter's name, or "arg2" if that is not known.
std::string nameOfArgument(const Kernel& kernel, std::size_t position);

} // namespace cldeck
