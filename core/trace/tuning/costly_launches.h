// Finds the launches of a trace that are worth tuning.
#pragma once

#include "core/overrides/overrides.h"
#include "core/trace/format/trace.h"

namespace cldeck {

/// The launches of one kernel, from one program and with the same sizes.
struct LaunchGroup {
    std::string kernel;
    trace::ObjectIndex object = trace::none; // One of its kernel objects.
    LaunchSizes sizes = {};
    std::string program = {}; // A fingerprint of its source and options, or of its binary.
    bool hasSource = false;
    std::vector<trace::CallIndex> calls = {};
    std::uint64_t nanoseconds = 0;

    /// The first, the middle and the last.
    [[nodiscard]] std::vector<trace::CallIndex> samples() const;
};

/// All groups, the costliest first.
std::vector<LaunchGroup> launchGroupsOf(const trace::Trace& trace);
/// Those that make up nine tenths of the time, but no more than eight.
std::vector<LaunchGroup> costliestOf(std::vector<LaunchGroup> groups);

/// The binary from which `cached`, another run, has launched the same group. Nothing if that is ambiguous.
std::optional<std::string> binaryOfGroup(const LaunchGroup& group, std::span<const LaunchGroup> all,
                                         std::span<const LaunchGroup> cached);

} // namespace cldeck
