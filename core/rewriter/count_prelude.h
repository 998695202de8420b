// The OpenCL C that a counting kernel calls. core/protocol/count_legend.h has the layout of its buffer.
#pragma once

#include "core/protocol/count_legend.h"

namespace cldeck::rewriter {

std::string countPrelude(const counting::Legend& legend);

} // namespace cldeck::rewriter
