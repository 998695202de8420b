// What a trace's reader should know before trusting it: whether it is whole, and what it leaves out.
#pragma once

#include "core/trace/format/trace.h"

namespace cldeck {

struct Condition {
    bool complete = true;
    std::vector<Message> remarks; // The reasons why the trace is incomplete, then any other remarks.
};

/// Judges by the header alone, which is quick. The remarks include why nothing was recorded.
Condition conditionOf(const trace::FileHeader& header, bool live);
/// The trace must have been read to its end.
Condition conditionOf(const trace::Trace& trace);

} // namespace cldeck
