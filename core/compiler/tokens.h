// Splits source into tokens, enough to find directives and names outside comments and strings. It is not a parser.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace cldeck {

struct Token {
    std::string_view text; // A word, a number, a quoted literal, or one other character.
    bool startsLine = false;
    bool inDirective = false;
};

/// The tokens point into the source, whose lines must end in "\n".
std::vector<Token> tokenize(std::string_view source);

/// Each directive's tokens, from the one after its '#'. Empty directives are left out.
std::vector<std::span<const Token>> directivesOf(std::span<const Token> tokens);

} // namespace cldeck
