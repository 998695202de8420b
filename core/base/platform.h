// The few facts in which the systems differ, and that code outside core/base needs.
#pragma once

namespace cldeck::platform {

extern const bool isWindows;
extern const char listSeparator; // Between the paths in a variable such as PATH.
extern const char* const programSuffix;

} // namespace cldeck::platform
