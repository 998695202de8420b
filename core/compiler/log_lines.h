// Recognises the lines of each compiler's build log. A new format is one new function in the list of log_lines.cpp.
#pragma once

#include "core/model/diagnostic.h"

#include <optional>

namespace cldeck {

/// A place in the compiler's own terms.
struct LogPlace {
    std::string name;
    int line = 0;
    int column = 0; // In bytes.
};

struct LogLine {
    Severity severity = Severity::Error;
    LogPlace place;
    std::string text;
    std::optional<LogPlace> spelling = {}; // The definition of the macro that is expanded at `place`.
    std::string symbol = {};               // The symbol that the linker could not resolve.
    bool wraps = false;                    // Whether the text goes on in the indented lines below.
    bool isRemark = false;                 // An optimiser's note, which belongs to no error.
};

/// Returns nothing for a line that is not a diagnostic: an excerpt, a summary or a statistic.
std::optional<LogLine> parseLogLine(std::string_view line);

} // namespace cldeck
