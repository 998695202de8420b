// Getting the recorder into an application, in front of its loader. Each system has its own way.
#pragma once

#include "core/base/application.h"
#include "core/trace/format/format.h"

namespace cldeck {

/// The recorder's library, if it can be loaded from where it is.
Result<fs::path> findRecorder();
/// Changes the invocation, unless `layerOnly`. Returns why its program might not take the recorder.
trace::Obstacle attachRecorder(Invocation& invocation, bool layerOnly);

/// Appends the file to a list of paths. In a list of layers, the last is nearest to the application.
void addToList(Environment& environment, const char* name, const fs::path& file);

} // namespace cldeck
