// The calls of a trace that pass a filter, found in batches while the trace may still grow.
#pragma once

#include "core/trace/format/trace.h"

namespace cldeck {

struct CallFilter {
    std::string text = {}; // Each word must be in the call's function, arguments or result, in any case.
    std::optional<FunctionId> function = {};
    std::optional<std::uint32_t> thread = {};
    std::optional<trace::ObjectIndex> object = {}; // A launch touches its kernel's arguments too.
    bool errorsOnly = false;                       // A call in flight counts, and so does a command that failed later.
    bool bookmarksOnly = false;
    bool withFolded = false;
    Radix radix = Radix::Decimal; // The radix of numbers in the searched text.
    /// A time range in nanoseconds, within which the call must begin.
    std::optional<std::pair<std::uint64_t, std::uint64_t>> period = {};

    bool operator==(const CallFilter&) const = default;
};

/// Finds the object for which nameOfObject() returns `name`, with or without its kernel's name.
Result<trace::ObjectIndex> findObject(const trace::Trace& trace, std::string_view name);
Result<FunctionId> findFunction(std::string_view name);

class CallSelection {
public:
    CallSelection(const trace::Trace& trace, CallFilter filter);

    /// Examines up to this many more calls, and rechecks those that were in flight. Returns false once caught up.
    bool advance(std::uint64_t calls);
    [[nodiscard]] std::uint64_t examined() const { return m_examined; }

    [[nodiscard]] const CallFilter& filter() const { return m_filter; }
    [[nodiscard]] std::uint64_t size() const { return m_leading + m_rest.size(); }
    [[nodiscard]] trace::CallIndex operator[](std::uint64_t row) const
    {
        return row < m_leading ? static_cast<trace::CallIndex>(row) : m_rest[row - m_leading];
    }
    /// The row of this call, or else of the next that passes. It may be size().
    [[nodiscard]] std::uint64_t rowOf(trace::CallIndex call) const;

    [[nodiscard]] bool passes(trace::CallIndex index) const;

private:
    [[nodiscard]] bool touches(trace::CallIndex index) const;

    const trace::Trace& m_trace;
    CallFilter m_filter;
    std::vector<std::string> m_words;
    trace::CallIndex m_examined = 0;
    trace::CallIndex m_leading = 0; // This many calls at the start all pass, so an empty filter costs no memory.
    std::deque<trace::CallIndex> m_rest;
    std::vector<trace::CallIndex> m_undecided;
};

} // namespace cldeck
