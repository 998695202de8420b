// An edit goes back as source alone. So it may go only if it was tested as the application will build it.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/project.h"
#include "core/trace/extraction/origin.h"

namespace cldeck {

/// Fails if the project is built in another way than it was extracted, in anything that could change the program.
Result<> checkBuiltAsExtracted(const Project& project, const Overlay& overlay, const Provenance& provenance,
                               const std::stop_token& stop);

} // namespace cldeck
