// What an editor needs to change code: the uses of a name, and clang's fix-its.
#pragma once

#include "core/helpers/clang/parsed_source.h"

namespace cldeck {

/// Clang resolves no name in a macro's body or a skipped branch. There, the same word in the name's scope counts.
Result<CodeAnswer> findUses(ParsedSource& source, const std::string& header, std::size_t offset);
Result<CodeAnswer> findFixes(ParsedSource& source, const std::string& header, std::size_t offset);

} // namespace cldeck
