// Reads a line of compiler options as a shell would split it.
#pragma once

#include "core/base/shell_words.h"
#include "core/data/expression.h"

namespace cldeck {

struct Define {
    std::string name;
    std::string value;
};

struct Options {
    std::vector<std::string> includeFolders;
    std::vector<Define> defines;
    std::vector<std::string> words; // Everything but -I, without its quotes.
    std::string rest;               // The same as it was typed, since each driver has its own idea of quoting.
};

Result<Options> parseOptions(std::string_view text);

/// Replaces each ${NAME} by that constant.
Result<std::string> expandOptions(std::string_view text, std::span<const Constant> constants);

/// Replaces the folder of each -I by what `change` makes of it.
Result<std::string> changeIncludeFolders(std::string_view text,
                                         const std::function<std::string(const std::string&)>& change);

} // namespace cldeck
