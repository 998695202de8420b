#include "core/compiler/program_tokens.h"

#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {

std::vector<std::vector<Token>> tokensOfTexts(const ProgramText& program)
{
    std::vector<std::vector<Token>> texts;
    texts.reserve(program.units.size() + program.headers.size());
    for (const std::string& unit : program.units)
        texts.push_back(tokenize(unit));
    for (const Header& header : program.headers)
        texts.push_back(tokenize(header.text));
    return texts;
}

bool hasToken(const ProgramText& program, const std::function<bool(std::string_view)>& isWanted)
{
    const std::string options = replaced(program.options, "\"", " ");
    std::vector<std::vector<Token>> texts = tokensOfTexts(program);
    texts.push_back(tokenize(options));
    return std::ranges::any_of(texts, [&isWanted](const std::vector<Token>& tokens) {
        return std::ranges::any_of(tokens, isWanted, &Token::text);
    });
}

bool hasUnseenText(const ProgramText& program)
{
    return std::ranges::any_of(tokensOfTexts(program), [](const std::vector<Token>& tokens) {
        return std::ranges::any_of(directivesOf(tokens), [](std::span<const Token> directive) {
            return directive.size() > 1 && directive[0].text == "include" && isIdentifier(directive[1].text);
        });
    });
}

} // namespace cldeck
