// Saves the files that a source includes, as they are at the time of its build.
#pragma once

#include "core/model/included_file.h"

#include <cstdint>
#include <vector>

namespace cldeck::recorder {

/// Every #include counts, whether its branch is taken or not.
std::vector<IncludedFile> findIncludes(std::string_view source, std::string_view buildOptions);
void noteIncludes(std::uint64_t call, std::string_view source, std::string_view buildOptions);

} // namespace cldeck::recorder
