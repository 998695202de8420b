// Looks through all that a program's compiler will read: units, headers and options.
#pragma once

#include "core/compiler/tokens.h"
#include "core/model/program.h"

#include <functional>

namespace cldeck {

/// The tokens of each unit and header. They point into the program's texts.
std::vector<std::vector<Token>> tokensOfTexts(const ProgramText& program);
bool hasToken(const ProgramText& program, const std::function<bool(std::string_view)>& isWanted);
/// Whether the program has an #include of a macro, whose file is then not among its headers.
bool hasUnseenText(const ProgramText& program);
/// Whether it may keep integers in floats: by as_float(), a union, or a pointer that is cast to integers.
bool mayPackIntegers(const ProgramText& program);
/// Whether the program plainly defines a variable that lasts from one launch to the next. Macros are not expanded.
bool keepsState(const ProgramText& program);

} // namespace cldeck
