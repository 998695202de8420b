// Writes two elements that differ, so that a reader sees the difference.
#pragma once

#include "core/data/layout.h"

namespace cldeck {

/// As formatElement(), but with the bits too where both would read alike, as two NaNs do.
inline std::string formatUnlike(const Layout& layout, const char* element, const char* other)
{
    std::string text = formatElement(layout, element);
    if (text == formatElement(layout, other))
        text += " [" + formatElement(layout, element, Radix::Hexadecimal) + "]";
    return text;
}

} // namespace cldeck
