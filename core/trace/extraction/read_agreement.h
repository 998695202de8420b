// Judges two recordings that have only inputs, by what the host has read back.
#pragma once

#include "core/trace/extraction/trace_agreement.h"

namespace cldeck {

Result<TraceAgreement> compareReads(const trace::Trace& before, const trace::Trace& after, const Tolerance& tolerance,
                                    const std::stop_token& stop);

} // namespace cldeck
