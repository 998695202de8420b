// The record that says what the sanitizer has found in a launch.
#pragma once

#include "core/model/instrumentation.h"
#include "core/trace/format/wire.h"

namespace cldeck::trace {

/// These are the fields after the record's reference to its call.
Packed packCheck(const LaunchCheck& check);
LaunchCheck readCheck(Fields fields);

} // namespace cldeck::trace
