#include "core/rewriter/outline.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <numeric>

namespace cldeck::rewriter {

Outline::Outline(pp::Preprocessed source) : m_source(std::move(source)), m_partners(m_source.tokens.size())
{
    std::iota(m_partners.begin(), m_partners.end(), 0);
    std::vector<TokenIndex> open;
    for (TokenIndex index = 0; index < m_partners.size(); ++index) {
        if (at(index).size() == 1 && contains("([{", at(index))) {
            open.push_back(index);
        } else if (at(index).size() == 1 && contains(")]}", at(index)) && !open.empty()) {
            std::swap(m_partners[index], m_partners[open.back()]);
            open.pop_back();
        }
    }
    for (TokenIndex begin = 0; begin < m_partners.size(); begin = m_pieces.back().range.end)
        m_pieces.push_back(pieceAt(begin));
}

Piece Outline::pieceAt(TokenIndex begin) const
{
    constexpr std::array<std::string_view, 8> notNames = {"__attribute__", "__attribute", "asm",        "__asm",
                                                          "__asm__",       "typeof",      "__typeof__", "_Alignas"};
    Piece piece;
    bool mayBeFunction = true;
    TokenIndex index = begin;
    for (; index < m_partners.size() && at(index) != ";"; index = partnerOf(index) + 1) {
        mayBeFunction = mayBeFunction && at(index) != "=" && at(index) != "typedef" && at(index) != ",";
        if (at(index) == "(" && index > begin && token(index - 1).isWord() && !holds(notNames, at(index - 1)))
            piece.name = index - 1;
        if (at(index) == "{" && mayBeFunction && piece.name > begin)
            return {{begin, partnerOf(index) + 1}, at(piece.name), piece.name, index};
    }
    piece.range = {begin, std::min(index + 1, static_cast<TokenIndex>(m_partners.size()))};
    piece.function = mayBeFunction && piece.name > begin ? at(piece.name) : "";
    return piece;
}

TokenIndex Outline::find(std::string_view text, Range range) const
{
    TokenIndex index = range.begin;
    while (index < range.end && at(index) != text)
        index = std::max(index, partnerOf(index)) + 1;
    return std::min(index, range.end);
}

bool Outline::hasSpecifier(const Piece& piece, std::span<const std::string_view> words) const
{
    return std::ranges::any_of(
        words, [&](std::string_view word) { return find(word, {piece.range.begin, piece.name}) < piece.name; });
}

bool Outline::isKernel(const Piece& piece) const
{
    return hasSpecifier(piece, std::array<std::string_view, 4>{"kernel", "__kernel", "kernel_exec", "__kernel_exec"});
}

bool Outline::belongsToLoop(std::size_t index, std::string_view directive) const
{
    return startsLoop(at(static_cast<TokenIndex>(index))) && directive.starts_with("#pragma") &&
           !directive.starts_with("#pragma OPENCL") && !directive.starts_with("#pragma STDC") &&
           !directive.starts_with("#pragma clang fp");
}

std::string Outline::text(Range range) const
{
    std::string result;
    auto directive = m_source.directives.lower_bound(range.begin);
    for (TokenIndex index = range.begin; index < range.end; ++index) {
        for (; directive != m_source.directives.end() && directive->first == index; ++directive) {
            if (index > range.begin || belongsToLoop(index, directive->second))
                result.append("\n").append(directive->second).append("\n");
        }
        const std::string_view word = at(index);
        result.append(word).append(word == ";" || word == "{" || word == "}" ? "\n" : " ");
    }
    return result;
}

std::string Outline::directivesBefore(TokenIndex index) const
{
    std::string result;
    for (auto [directive, end] = m_source.directives.equal_range(index); directive != end; ++directive) {
        if (!belongsToLoop(index, directive->second))
            result.append("\n").append(directive->second).append("\n");
    }
    return result;
}

} // namespace cldeck::rewriter
