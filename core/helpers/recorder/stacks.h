// Host call stacks, as addresses in modules. The recording command resolves them when the application has ended.
#pragma once

#include "core/trace/format/wire.h"

namespace cldeck::recorder {

/// Records the stack for the call that this thread enters next.
void noteStack();
/// This thread's frames outside the recorder, as a record holds them.
trace::Packed packedStack();

} // namespace cldeck::recorder
