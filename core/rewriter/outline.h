// The tokens of a preprocessed unit, split into its functions and the declarations between them.
#pragma once

#include "core/preprocessor/preprocessor.h"

namespace cldeck::rewriter {

using TokenIndex = std::uint32_t;

struct Range {
    TokenIndex begin = 0;
    TokenIndex end = 0;

    [[nodiscard]] bool empty() const { return begin == end; }
    [[nodiscard]] bool holds(TokenIndex token) const { return token >= begin && token < end; }
    bool operator==(const Range&) const = default;
};

/// A declaration at program scope, or a function's definition.
struct Piece {
    Range range;
    std::string_view function = {}; // Empty unless it declares or defines one.
    TokenIndex name = 0;
    TokenIndex body = 0; // Its opening brace; 0 without a body.
};

class Outline {
public:
    explicit Outline(pp::Preprocessed source);

    [[nodiscard]] const pp::Preprocessed& source() const { return m_source; }
    [[nodiscard]] const std::vector<Piece>& pieces() const { return m_pieces; }
    [[nodiscard]] const pp::Token& token(TokenIndex index) const { return m_source.tokens[index]; }
    /// Empty past the last token.
    [[nodiscard]] std::string_view at(TokenIndex index) const
    {
        return index < m_source.tokens.size() ? m_source.tokens[index].text : std::string_view();
    }
    /// The other bracket of a pair. Any other token is its own partner.
    [[nodiscard]] TokenIndex partnerOf(TokenIndex index) const
    {
        return index < m_partners.size() ? m_partners[index] : index;
    }
    /// The first such token that is in no brackets within the range, or else the range's end.
    [[nodiscard]] TokenIndex find(std::string_view text, Range range) const;
    /// Whether one of these words comes before the function's name.
    [[nodiscard]] bool hasSpecifier(const Piece& piece, std::span<const std::string_view> words) const;
    [[nodiscard]] bool isKernel(const Piece& piece) const;

    /// The tokens with the directives between them. A loop always has the #pragma before it, such as "unroll".
    [[nodiscard]] std::string text(Range range) const;
    /// The directives before a token, but for those that belong to a loop.
    [[nodiscard]] std::string directivesBefore(TokenIndex index) const;

private:
    [[nodiscard]] bool belongsToLoop(std::size_t index, std::string_view directive) const;
    [[nodiscard]] Piece pieceAt(TokenIndex begin) const;

    pp::Preprocessed m_source;
    std::vector<TokenIndex> m_partners;
    std::vector<Piece> m_pieces;
};

constexpr bool startsLoop(std::string_view word)
{
    return word == "for" || word == "while" || word == "do";
}

} // namespace cldeck::rewriter
