// Why a driver refused a recorded call: which argument, its value, and the limit that it broke.
#pragma once

#include "core/trace/ledger/ledger.h"

namespace cldeck {

/// Returns an empty message if the trace does not tell. The ledger must have followed the calls before `call`.
Message causeOfFailure(const Ledger& ledger, trace::CallIndex call);
Message describeUnset(const trace::Trace& trace, trace::ObjectIndex kernel, std::size_t position);

struct QueryFailure {
    Message cause = {};
    bool isMistake = false; // If not, the program may only be finding out what the driver supports.
};

QueryFailure causeOfFailedQuery(const Ledger& ledger, trace::CallIndex call);

} // namespace cldeck
