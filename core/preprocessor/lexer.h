// Splits a text into the tokens of C's preprocessor.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace cldeck::pp {

struct FileLine {
    std::uint32_t file = 0;
    std::uint32_t line = 0;
};

struct Token {
    enum class Kind : std::uint8_t { Word, Number, Literal, Punctuator, Directive };

    std::string_view text;
    Kind kind = Kind::Punctuator;
    bool startsLine = false;
    bool followsSpace = false;
    bool isFinal = false;        // It names a macro that it came out of, and so is never expanded.
    FileLine at = {};            // Where it stands, or where the outermost macro that brought it is used.
    FileLine inMacro = {};       // Where it stands in the definition of `macro`.
    std::string_view macro = {}; // Empty for a token that no macro's definition has brought.

    [[nodiscard]] bool isWord() const { return kind == Kind::Word; }
};

/// Owns the texts that tokens point into.
using TextPool = std::deque<std::string>;

class Lexer {
public:
    Lexer(std::string_view text, std::uint32_t file, TextPool& pool);

    [[nodiscard]] const std::optional<Token>& peek() const { return m_next; }
    std::optional<Token> take();
    /// Takes the tokens up to the end of the line.
    std::vector<Token> takeLine();

private:
    /// Returns whether there was any.
    bool skipSpace(bool& startsLine);
    void advance(bool startsLine);

    std::string_view m_text;
    std::size_t m_at = 0;
    std::uint32_t m_file;
    std::vector<std::size_t> m_lineEnds; // Including those that a backslash has taken out of m_text.
    std::uint32_t m_line = 0;
    std::optional<Token> m_next;
};

std::vector<Token> tokensOf(std::string_view text, TextPool& pool);
/// Has a space wherever the tokens had any.
std::string spellingOf(const std::vector<Token>& tokens);

} // namespace cldeck::pp
