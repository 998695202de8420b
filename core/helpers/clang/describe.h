// What libclang knows and drivers do not tell: how types are laid out, and signatures where a driver gives none.
#pragma once

#include "core/protocol/messages.h"

namespace cldeck {

Result<protocol::Described> describeProgram(const protocol::Describe& request);

} // namespace cldeck
