#include "core/base/platform.h"

namespace cldeck::platform {

const bool isWindows = false;
const char listSeparator = ':';
const char* const programSuffix = "";

} // namespace cldeck::platform
