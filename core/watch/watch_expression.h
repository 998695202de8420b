// The C expressions of watches and conditions: names, members, subscripts, pointers, arithmetic and the id functions.
#pragma once

#include "core/watch/frame_view.h"

namespace cldeck::sim {

/// Fails with Fault::Input if the text is at fault, and with Fault::Code if the work-item's memory is.
Result<Operand> evaluateWatch(std::string_view text, const FrameView& frameView);
Result<bool> evaluateCondition(std::string_view text, const FrameView& frameView);
Values evaluateAll(const Evaluate& request, const FrameView& frameView);

} // namespace cldeck::sim
