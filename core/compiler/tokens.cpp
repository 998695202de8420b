#include "core/compiler/tokens.h"

#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {
namespace {

/// The offset of the line end that no backslash continues.
std::size_t logicalLineEnd(std::string_view text)
{
    auto end = text.find('\n');
    while (end != std::string_view::npos && end > 0 && text[end - 1] == '\\')
        end = text.find('\n', end + 1);
    return std::min(end, text.size());
}

/// The length of the comment or blank at the start of the text. A line end does not count as blank.
std::size_t gapLength(std::string_view text)
{
    if (text.starts_with("//"))
        return logicalLineEnd(text);
    if (text.starts_with("/*"))
        return std::min(text.find("*/", 2), text.size() - 2) + 2;
    if (text.starts_with("\\\n"))
        return 2;
    return text.front() != '\n' && isSpace(text.front()) ? 1 : 0;
}

std::size_t tokenLength(std::string_view text)
{
    const char first = text.front();
    std::size_t length = 1;
    if (first == '"' || first == '\'') {
        while (length < text.size() && text[length] != first && text[length] != '\n')
            length += text[length] == '\\' ? 2U : 1U;
        // An apostrophe in an #error or an #if 0 block opens nothing.
        return length < text.size() && text[length] == first ? length + 1 : 1;
    }
    while (isWordCharacter(first) && length < text.size() &&
           (isWordCharacter(text[length]) || (isDigit(first) && text[length] == '.')))
        ++length;
    return length;
}

} // namespace

std::vector<Token> tokenize(std::string_view source)
{
    std::vector<Token> tokens;
    bool startsLine = true;
    bool inDirective = false;
    while (!source.empty()) {
        std::size_t length = gapLength(source);
        if (source.front() == '\n') {
            startsLine = true;
            length = 1;
        } else if (length == 0) {
            length = tokenLength(source);
            if (startsLine)
                inDirective = source.front() == '#';
            tokens.push_back({source.substr(0, length), startsLine, inDirective});
            startsLine = false;
        }
        source.remove_prefix(length);
    }
    return tokens;
}

std::vector<std::span<const Token>> directivesOf(std::span<const Token> tokens)
{
    std::vector<std::span<const Token>> directives;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        if (!token->startsLine || !token->inDirective)
            continue;
        const auto end = std::find_if(token + 1, tokens.end(), [](const Token& next) { return next.startsLine; });
        if (end != token + 1)
            directives.emplace_back(token + 1, end);
    }
    return directives;
}

} // namespace cldeck
