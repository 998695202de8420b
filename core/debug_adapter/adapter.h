// Serves the kernel debugger to an editor, through the Debug Adapter Protocol.
#pragma once

#include "core/editor_support/editor_stream.h"

namespace cldeck::dap {

/// Serves one session, until the client disconnects or closes the stream.
Result<> serve(const EditorStream& stream);

} // namespace cldeck::dap
