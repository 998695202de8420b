// Judges two recordings that have only inputs, by what the host has read back.
#pragma once

#include "core/trace/extraction/trace_agreement.h"

namespace cldeck {

/// `control` is a second run like `before`. A component in which those two differ, such as an alpha that the
/// application never sets, is left out where others remain.
Result<TraceAgreement> compareReads(const trace::Trace& before, const trace::Trace& after, const Tolerance& tolerance,
                                    const std::stop_token& stop, const trace::Trace* control = nullptr);

} // namespace cldeck
