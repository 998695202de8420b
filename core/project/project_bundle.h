// Gathers a project's sources, headers and options into the program that a compiler is given.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/project.h"

namespace cldeck {

/// Needs no device. Refuses a project that needs consent: see trust.h.
/// In a file with several strings, `kernel` or else the first launch chooses one, unless the project does.
Result<Bundle> bundleProject(const Project& project, const Overlay& overlay, const std::string& kernel = {});

/// The project with the values that its source really gives the tuned defines, so that sizes follow those.
Result<Project> withValuesInSource(const Project& project, std::span<const SourceFile> files);

} // namespace cldeck
