// The script of the fake driver: a file beside the library, with the library's name plus ".script".
//
//   on WHEN crash | abort | hang | exit STATUS | error CODE | sleep MILLISECONDS | print TEXT
//                       WHEN is an OpenCL function, "load" or "unload"
//   name TEXT           of the platform; its device is "TEXT device"
//   devices COUNT       0 or 1
//   type gpu            instead of a CPU
//   size PROPERTY SIZE  the size that a device query announces; both in decimal
//   largest BYTES       of one allocation
//   log TEXT            one more line of the build log
//   clock reversed | zero
//   arguments unnamed | unknown
//   exclusive yes       aborts when a second such driver is loaded into the process
//
// Whatever it is given to build, the program has one kernel: k(global float* out, float value).
#pragma once

#include <string>
#include <vector>

namespace cldeck::fake {

/// What follows `key` on each line that starts with it.
std::vector<std::string> settings(const std::string& key);
std::string setting(const std::string& key, const std::string& otherwise = {});

/// Does what the script says for this moment. Returns the error code to give, or 0.
int enact(const std::string& when);

} // namespace cldeck::fake
