// Host call stacks, as places in files. The recording command turns them into names when the application has ended.
#pragma once

#include "core/trace/format/wire.h"

namespace cldeck::recorder {

/// For the call that this thread enters next.
void noteStack();
/// This thread's frames outside the recorder, as a record holds them.
trace::Packed packedStack();

} // namespace cldeck::recorder
