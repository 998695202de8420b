// Splits a line into words as a shell would, without expanding or running anything.
#pragma once

#include "core/base/result.h"

namespace cldeck {

struct Word {
    std::string_view typed;
    std::string meant;
};

/// Only quotes and backslashes have a meaning.
Result<std::vector<Word>> splitWords(std::string_view text);
std::string quotedIfNeeded(const std::string& word);
Result<std::vector<std::string>> splitAsShell(std::string_view text);

/// These two follow this system's rule for a program's arguments. On Windows, backslashes are special only before a
/// quotation mark.
Result<std::vector<std::string>> splitCommand(std::string_view text);
std::string quotedForCommand(const std::string& word);

} // namespace cldeck
