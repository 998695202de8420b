// Only an edit's source is put back, so the edit must have been tested as the application will build it.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/project.h"
#include "core/trace/extraction/origin.h"

namespace cldeck {

/// Fails if the project's build differs from the extracted one in anything that could change the program.
Result<> checkBuiltAsExtracted(const Project& project, const Overlay& overlay, const Provenance& provenance,
                               const std::stop_token& stop);

} // namespace cldeck
