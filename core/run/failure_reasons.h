// For work that builds and runs many variants, and has one line for each that is no good.
#pragma once

#include "core/run/session.h"

namespace cldeck {

/// Neither may be ok.
Message whyNotBuilt(const Build& build);
Message whyWrong(const RunResult& run);

/// A build that is not ok is an error here.
Result<std::shared_ptr<const Build>> buildOrFail(Session& session, const Project& project, const Overlay& overlay,
                                                 const Supervision& supervision);
/// With measured times.
Result<RunResult> buildAndMeasure(Session& session, const Project& project, const Overlay& overlay,
                                  const Supervision& supervision);

} // namespace cldeck
