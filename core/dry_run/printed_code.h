// Reads the tokens of code that clang has printed, whose spacing tells what C's grammar alone does not.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cldeck::dry {

using Tokens = std::span<const std::string_view>;

/// The position of the first `wanted` outside brackets, or else of the bracket that closes an earlier one, or the size.
std::size_t findOutside(Tokens tokens, std::size_t from, std::string_view wanted = {});
std::vector<Tokens> splitAtCommas(Tokens tokens);

/// Cuts off the first statement, with all that is nested in it.
Tokens takeStatement(Tokens& tokens);
/// Cuts off a keyword and the parentheses behind it, and returns what is between those.
Tokens takeHead(Tokens& tokens);

/// The number of tokens of the assignment, increment or decrement operator that starts at `at`, or 0.
std::size_t mutationAt(Tokens tokens, std::size_t at);

/// Whether the code may change the variable that is named at `at`, or takes its address.
bool isChangedAt(Tokens tokens, std::size_t at);
bool isAddressedAt(Tokens tokens, std::size_t at);

enum class IntegerType : std::uint8_t { None, Signed, Unsigned, Bool };

/// `words` is a type with its qualifiers. Types narrower than int count as None.
IntegerType integerTypeOf(Tokens words);

/// The expression as parseSyntax() takes it. A cast to an unsigned integer becomes "+", and one to a type that is not
/// followed becomes "~". Nothing if the expression changes a variable, or has a part that is not evaluated.
std::optional<std::string> plainExpression(Tokens tokens);

} // namespace cldeck::dry
