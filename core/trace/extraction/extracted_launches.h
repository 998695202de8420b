// Turns recorded steps into the programs, variables and launches of a project.
#pragma once

#include "core/trace/extraction/draft.h"
#include "core/trace/extraction/recorded_steps.h"

#include <stop_token>

namespace cldeck {

/// The trace must have the memory contents of these steps.
Result<> addSteps(Draft& draft, const Ledger& ledger, const std::vector<RecordedStep>& steps,
                  const std::stop_token& stop);

} // namespace cldeck
