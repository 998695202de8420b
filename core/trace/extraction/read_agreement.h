// Judges two recordings that have only inputs, by what the host has read back.
#pragma once

#include "core/trace/extraction/trace_agreement.h"

namespace cldeck {

struct ReadComparison {
    Tolerance tolerance = {};
    /// A second run like the earlier one. A component in which those two differ, such as an alpha that the application
    /// never sets, is left out where others remain.
    const trace::Trace* control = nullptr;
    /// What each of these computes must reach a read. With any, memory that the host sees without a command counts too.
    std::set<std::string> kernels = {};
};

Result<TraceAgreement> compareReads(const trace::Trace& before, const trace::Trace& after, const ReadComparison& how,
                                    const std::stop_token& stop);

} // namespace cldeck
