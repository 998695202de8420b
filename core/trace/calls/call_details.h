// Everything that a trace knows about one call, as a tree for people to read.
#pragma once

#include "core/model/diagnostic.h"
#include "core/trace/calls/call_text.h"

namespace cldeck {

struct Detail {
    Message name;
    Message value = {};
    std::string whole = {}; // The full text, if `value` shows only its start.
    std::optional<trace::ObjectIndex> object = {};
    std::optional<Location> location = {};
    std::vector<Detail> children = {};
    std::optional<trace::CallIndex> call = {};

    bool operator==(const Detail&) const = default;
};

/// The sections that are not empty: arguments, the kernel's arguments, times, build, memory and call stack.
std::vector<Detail> detailsOf(const trace::Trace& trace, trace::CallIndex call, Radix radix);

// The parts of detailsOf() that an object's properties use too.
Detail detailOf(const trace::Trace& trace, Message name, ValueText value);
Detail kernelSection(const trace::Trace& trace, const std::vector<trace::CallIndex>& settings, Radix radix);
Detail buildSection(const trace::Trace& trace, trace::CallIndex call);
Detail stackSection(const std::vector<trace::Frame>& stack, const std::map<trace::Frame, trace::Symbol>& symbols);
std::string deviceName(const trace::Trace& trace, trace::CallIndex call, std::uint64_t handle);
/// The first place in a stack that has a line of source. Python's installed packages come after the user's own code.
std::optional<Location> hostLineOf(const Detail& stack);

/// The calls that set a kernel's arguments as of the call `before`, by position; `none` for an unset argument.
std::vector<trace::CallIndex> argumentsOfKernel(const trace::Trace& trace, const trace::Process& process,
                                                trace::ObjectIndex kernel, trace::CallIndex before);
std::vector<trace::CallIndex> argumentsOfLaunch(const trace::Trace& trace, trace::CallIndex launch);

/// The layout of one pixel; nothing for an unknown format. `image` is as in a snapshot.
std::optional<Layout> pixelLayout(const std::vector<std::uint64_t>& image);

/// A snapshot with the title, layout and shape needed to show it.
struct CallMemory {
    Message title;
    trace::Snapshot snapshot;
    Layout layout; // From the image's format or the kernel's parameter; else bytes.
    std::vector<std::uint64_t> shape;
};

/// Returns the call's snapshots in the order of the kernel's arguments, each one's "before" and then its "after".
std::vector<CallMemory> memoryOf(const trace::Trace& trace, trace::CallIndex call);

Message describeFold(trace::Fold fold);

} // namespace cldeck
