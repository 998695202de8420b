// Formats a source with clang-format.
#pragma once

#include "core/base/tool.h"

namespace cldeck {

/// Uses the .clang-format of the file's folder or one above it, or else the style of our examples.
Result<std::string> formatSource(const fs::path& file, std::string_view text, const ToolLimits& limits);

} // namespace cldeck
