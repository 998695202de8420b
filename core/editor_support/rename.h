// Renames what a program declares, or refuses where that could change what the program does.
#pragma once

#include "core/editor_support/assistant.h"

#include <functional>

namespace cldeck {

struct RenameRequest {
    /// Bundles the program, with these texts in place of its files'.
    std::function<Result<Bundle>(const Overlay&)> bundleWith;
    Dialect dialect;
    Location place;
    std::string name;
};

/// The edits cover the unit that has the place.
Result<std::vector<TextEdit>> renameSymbol(Assistant& assistant, const RenameRequest& request,
                                           const Supervision& supervision);

} // namespace cldeck
