// The outcome of an application's run with an edit: whether the edit ran, how the run ended, and whether results match.
#pragma once

#include "core/trace/extraction/put_back.h"
#include "core/trace/extraction/trace_agreement.h"

namespace cldeck {

struct PutBackVerdict {
    std::uint64_t replaced = 0; // How often an edited source went to the driver.
    std::uint64_t launches = 0; // Those that had the edit.
    ExitStatus status = {};
    TraceAgreement results = {};      // Never a match while there is a fault.
    std::vector<Message> faults = {}; // The edit did not run or build, made the run fail, or changed the results.
    bool mayBeCached = false;         // Whether the edit may have missed because its program came as an unknown binary.
};

/// `before` is null if that trace is gone.
Result<PutBackVerdict> judgePutBack(const trace::Trace* before, const trace::Trace& after, const Substitution& edit,
                                    const Tolerance& tolerance, const std::stop_token& stop);

} // namespace cldeck
