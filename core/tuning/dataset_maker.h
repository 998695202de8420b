// Finds the data on which a candidate that skips work cannot pass, by experiments with the reference.
#pragma once

#include "core/tuning/verification.h"

namespace cldeck {

/// The project's own data comes first. Also sets the verification's clock and time-out from the reference's runs.
Result<std::vector<Dataset>> makeDatasets(Verification& verification, Session& session, BuiltCandidate reference);

} // namespace cldeck
