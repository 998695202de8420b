// The probe's pass. It makes each work-item store the value of an expression when it comes to a line.
#pragma once

#include "core/rewriter/pass.h"

namespace cldeck::rewriter {

/// The kernel gets one more parameter, the buffer that core/model/probe_log.h describes. There are no units unless the
/// kernel leads to a statement that starts on the line.
Instrumented addProbe(std::span<const Unit> units, const SourceLine& line);

} // namespace cldeck::rewriter
