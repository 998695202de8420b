// What a trace's reader should know before trusting it: whether it is whole, and what it leaves out.
#pragma once

#include "core/trace/format/trace.h"

namespace cldeck {

struct Condition {
    bool complete = true;
    std::vector<Message> remarks; // The reasons why it is not, and then anything else.
};

/// From the header alone, which is quick. It includes why nothing was recorded.
Condition conditionOf(const trace::FileHeader& header, bool live);
/// For a trace that has been read to its end.
Condition conditionOf(const trace::Trace& trace);

} // namespace cldeck
