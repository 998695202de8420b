// An edit goes back with the options that it was tested with.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/project.h"
#include "core/trace/extraction/origin.h"

namespace cldeck {

/// The project as it was extracted. Of one without a saved copy, only the options are known, from its trace.
Result<Project> extractedProject(const Project& project, const Provenance& provenance, const std::stop_token& stop);

/// The options for the application to build with; nothing if its own give the same program.
Result<std::optional<std::string>> changedOptions(const Project& project, const Project& extracted,
                                                  const Overlay& overlay, const Provenance& provenance);

} // namespace cldeck
