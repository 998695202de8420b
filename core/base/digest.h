// A 128-bit hash of some bytes, in a form that can name a file.
#pragma once

#include <string>

namespace cldeck {

/// 32 hexadecimal digits of XXH3. It detects changes, and is no defence against forgery.
std::string digestOf(std::string_view bytes);

} // namespace cldeck
