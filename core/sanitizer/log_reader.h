// Turns what an instrumented launch has logged into findings.
#pragma once

#include "core/model/instrumentation.h"

namespace cldeck::sanitizer {

/// What the host has told a kernel about one of its arguments.
struct ArgumentFacts {
    std::uint64_t size = 0; // As in core/model/check_log.h.
    std::uint64_t offset = 0;
    std::uint32_t tag = 0;
    std::uint32_t channelType = 0; // Of an image, with the number of its coordinates.
    std::uint32_t sides = 0;
};

struct LoggedLaunch {
    const Instrumented& code;
    std::span<const ArgumentFacts> arguments;
    const Sizes& global;
    const Sizes& offset;
};

std::size_t logSizeFor(const Instrumented& code);
/// Adds the findings and gaps of a log that has that size.
void readLog(std::string_view log, const LoggedLaunch& launch, LaunchCheck& into);

/// Adds a finding, or counts it with one of the same kind on the same line. Returns whether it is new.
bool addFinding(std::vector<DeviceFinding>& findings, DeviceFinding finding);

} // namespace cldeck::sanitizer
