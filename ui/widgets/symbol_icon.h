// The icon of each kind of name in a source.
#pragma once

#include "core/model/code_answer.h"
#include "ui/widgets/theme.h"

namespace cldeck {

inline QIcon symbolIcon(SymbolKind kind)
{
    return themeIcon(std::array{"media-playback-start", "code-function", "code-class", "code-variable", "code-variable",
                                "code-typedef", "code-block", "code-function", "code-context"}
                         .at(static_cast<std::size_t>(kind)));
}

} // namespace cldeck
