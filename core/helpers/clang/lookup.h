// What the name at a place is, and where it is defined.
#pragma once

#include "core/helpers/clang/builtins.h"
#include "core/helpers/clang/parsed_source.h"

namespace cldeck {

Result<CodeAnswer> hover(ParsedSource& source, const Builtins& builtins, const std::string& header, std::size_t offset);
Result<CodeAnswer> findDefinition(ParsedSource& source, const std::string& header, std::size_t offset);

} // namespace cldeck
