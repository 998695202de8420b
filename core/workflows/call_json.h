// A recorded call's arguments as JSON values.
#pragma once

#include "core/formats/json_reader.h"
#include "core/trace/format/trace.h"

namespace cldeck::workflows {

/// Adds `values`, the arguments by their names in the API. A launch also gets `launch`, its number, `kernel` and
/// `kernel_arguments`.
void addValues(const trace::Trace& trace, trace::CallIndex call, Json& entry);
/// An entry of the `list` of `report --json`.
Json callInJson(const trace::Trace& trace, trace::CallIndex call, Radix radix);

} // namespace cldeck::workflows
