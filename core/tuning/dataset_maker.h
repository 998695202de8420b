// Finds the data on which a candidate that skips work cannot pass, by experiments with the reference.
#pragma once

#include "core/tuning/verification.h"

namespace cldeck {

/// The project's own data comes first. It also sets the clock and the time-out that the reference's runs suggest.
Result<std::vector<Dataset>> makeDatasets(Verification& verification, Session& session, BuiltCandidate reference);

} // namespace cldeck
