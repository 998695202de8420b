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
    std::string rest;               // `words` as they were typed, since each driver has its own idea of quoting.
};

Result<Options> parseOptions(std::string_view text);
/// "-DNAME=VALUE". Drivers that take quotes at all take them around the value.
std::string defineOption(const std::string& name, const std::string& value);

/// Removes the options that define `name`, and appends a new define if there is a value. A define that takes its value
/// from the parameter of the same name stays.
Result<std::string> withDefine(const std::string& options, const std::string& name,
                               const std::optional<std::string>& value);

/// Replaces each ${NAME} by that constant.
Result<std::string> expandOptions(std::string_view text, std::span<const Constant> constants);

/// Replaces the folder of each -I by what `change` makes of it.
Result<std::string> changeIncludeFolders(std::string_view text,
                                         const std::function<std::string(const std::string&)>& change);

} // namespace cldeck
