// A trace's objects and queues as of one call. Each view is cut to what is near that call, so that its cost does not
// grow with the trace.
#pragma once

#include "core/trace/calls/call_details.h"
#include "core/trace/ledger/ledger.h"

namespace cldeck {

struct ObjectNode {
    Message name;
    Message remark = {};
    trace::ObjectIndex object = trace::none; // `none` for a heading.
    bool released = false;
    std::vector<ObjectNode> children = {};

    bool operator==(const ObjectNode&) const = default;
};

/// Returns the kind's name in the plural, for a heading.
Message labelOf(trace::ObjectKind kind);
std::vector<ObjectNode> objectTree(const Ledger& ledger, trace::CallIndex call, bool byDevice,
                                   std::optional<trace::ObjectKind> only);

/// The object that a call creates; or else the kernel, memory or other object that it mainly concerns. May be `none`.
trace::ObjectIndex subjectOf(const trace::Trace& trace, trace::CallIndex call);
std::vector<Detail> propertiesOf(const Ledger& ledger, trace::ObjectIndex object, trace::CallIndex call, Radix radix);
/// Returns the first binary that was recorded for the program.
Result<Bytes> binaryOf(const Ledger& ledger, trace::ObjectIndex program);

enum class CommandState : std::uint8_t { Queued, Submitted, Running, Complete, Failed, Unknown };
Message labelOf(CommandState state);

struct CommandRow {
    trace::CallIndex call = 0;
    trace::ObjectIndex queue = trace::none;
    std::string name;
    CommandState state = CommandState::Unknown;
    std::vector<trace::CallIndex> waitsFor = {}; // The calls that made the events of its wait list.
    std::uint64_t waited = 0;                    // Nanoseconds from queued to started, and from there to ended.
    std::uint64_t ran = 0;

    bool operator==(const CommandRow&) const = default;
};

/// The latest queues that existed at `call`.
std::vector<trace::ObjectIndex> queuesAt(const Ledger& ledger, trace::CallIndex call);
/// The commands as of the call's return: the last to have ended, the next to run, and the last to be enqueued.
std::vector<CommandRow> commandsAt(const Ledger& ledger, trace::CallIndex call,
                                   std::span<const trace::ObjectIndex> queues);

/// Returns the function's name or, for a launch, the kernel's.
std::string briefOf(const trace::Trace& trace, trace::CallIndex call);

} // namespace cldeck
