// What can be typed at a place, and what the call around it takes.
#pragma once

#include "core/helpers/clang/builtins.h"
#include "core/helpers/clang/parsed_source.h"

namespace cldeck {

/// All completions for the start of the word before `offset`, the nearest scope first. The caller filters them.
Result<CodeAnswer> complete(ParsedSource& source, const Builtins& builtins, const std::string& header,
                            std::size_t offset);
Result<CodeAnswer> helpWithCall(ParsedSource& source, const Builtins& builtins, const std::string& header,
                                std::size_t offset);

} // namespace cldeck
