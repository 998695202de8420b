// One-line failure reasons, for work that builds and runs many variants.
#pragma once

#include "core/run/session.h"

namespace cldeck {

/// whyNotBuilt() and whyWrong() are only for a build or run that is not ok.
Message whyNotBuilt(const Build& build);
Message whyWrong(const RunResult& run);

/// A build that is not ok is an error here.
Result<std::shared_ptr<const Build>> buildOrFail(Session& session, const Project& project, const Overlay& overlay,
                                                 const Supervision& supervision);
/// Builds and runs the project, and then measures its times.
Result<RunResult> buildAndMeasure(Session& session, const Project& project, const Overlay& overlay,
                                  const Supervision& supervision);

} // namespace cldeck
