// The build options that a recorded application used for the kernels of a project.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/project.h"

#include <stop_token>

namespace cldeck {

/// Takes the last of the builds that have the most of the kernels in the project's sources.
Result<std::string> recordedOptionsFor(const fs::path& trace, const Project& project, const Overlay& overlay,
                                       const std::stop_token& stop);

} // namespace cldeck
