// Groups a trace's launches as overrides tell them apart.
#pragma once

#include "core/overrides/overrides.h"
#include "core/trace/format/trace.h"

namespace cldeck {

/// The values that an integer argument, or a component of one, takes in some launches.
struct IntegerRange {
    NamedArgument argument;
    std::array<std::int64_t, 2> bounds = {};
    std::array<trace::CallIndex, 2> calls = {}; // The first launches with those.
};

/// The launches of one kernel, from one program and with the same sizes.
struct LaunchGroup {
    std::string kernel;
    trace::ObjectIndex object = trace::none; // One of its kernel objects.
    LaunchSizes sizes = {};
    std::string program = {}; // A fingerprint of its source and options, or of its binary.
    bool hasSource = false;
    std::vector<trace::CallIndex> calls = {};
    std::set<std::uint64_t> ordinals = {}; // Among the launches of all kernels of this name.
    std::uint64_t nanoseconds = 0;

    /// `signature` has the names and layouts of the parameters.
    [[nodiscard]] std::vector<IntegerRange> integerRanges(const trace::Trace& trace, const Kernel& signature) const;
    /// The middle, the first and the last, and some in which an integer argument is at its greatest or least.
    [[nodiscard]] std::vector<trace::CallIndex> samples(const trace::Trace& trace) const;
};

/// All groups, the costliest first.
std::vector<LaunchGroup> launchGroupsOf(const trace::Trace& trace);
/// Those that make up nine tenths of the time, but no more than eight.
std::vector<LaunchGroup> costliestOf(std::vector<LaunchGroup> groups);

/// The same launches in another run of the application. Null if that is ambiguous.
const LaunchGroup* counterpartOf(const LaunchGroup& group, std::span<const LaunchGroup> all,
                                 std::span<const LaunchGroup> others);

} // namespace cldeck
