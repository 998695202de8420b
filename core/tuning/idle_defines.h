// Finds a tuned name's #define lines for other devices or configurations, which a search must leave alone.
#pragma once

#include "core/compiler/source_defines.h"
#include "core/run/session.h"

namespace cldeck {

/// The #define lines that no candidate compiles on this device. Only its compiler knows, so this may cost a build.
Result<std::vector<DefineSite>> findIdleDefines(Session& session, const Project& project, const Overlay& overlay,
                                                const Build& build, const Supervision& supervision);

} // namespace cldeck
