// Saves the files that a source includes, as they are at the time of its build.
#pragma once

#include <cstdint>
#include <string_view>

namespace cldeck::recorder {

/// Every #include counts, whether its branch is taken or not.
void noteIncludes(std::uint64_t call, std::string_view source, std::string_view buildOptions);

} // namespace cldeck::recorder
