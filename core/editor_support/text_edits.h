// Edits that libclang has proposed, and whether the user's files can take them.
#pragma once

#include "core/compiler/bundle.h"
#include "core/model/code_answer.h"

namespace cldeck {

/// False if an edit is outside the bundle's files; or inside a host's string, at a place where the host's text is not
/// the compiler's, or with characters that the host would read otherwise.
bool fitsFiles(std::span<const TextEdit> edits, const Bundle& bundle);

} // namespace cldeck
