// Tells which reading of some legacy bytes looks most like something that a person wrote.
#pragma once

#include <string_view>

namespace cldeck {

/// Higher is likelier. General detectors need paragraphs, and a kernel may hold a single word that is not ASCII, so
/// this judges each such character by its neighbours, for Japanese, Cyrillic and western text only.
long plausibility(std::wstring_view text);

} // namespace cldeck
