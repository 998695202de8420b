#include "core/preprocessor/lexer.h"

#include "core/base/strings.h"

#include <algorithm>
#include <array>

namespace cldeck::pp {
namespace {

bool continuesWord(char c)
{
    return isWordCharacter(c) || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

std::size_t numberLength(std::string_view text)
{
    std::size_t length = 1;
    while (length < text.size() &&
           (continuesWord(text[length]) || text[length] == '.' ||
            (contains("+-", text.substr(length, 1)) && contains("eEpP", text.substr(length - 1, 1)))))
        ++length;
    return length;
}

std::pair<Token::Kind, std::size_t> measure(std::string_view text)
{
    const char first = text.front();
    if (isDigit(first) || (first == '.' && text.size() > 1 && isDigit(text[1])))
        return {Token::Kind::Number, numberLength(text)};
    if (continuesWord(first))
        return {Token::Kind::Word, std::ranges::find_if_not(text, continuesWord) - text.begin()};
    if (first == '"' || first == '\'') {
        std::size_t end = 1;
        while (end < text.size() && text[end] != first && text[end] != '\n')
            end += text[end] == '\\' ? 2U : 1U;
        if (end < text.size() && text[end] == first)
            return {Token::Kind::Literal, end + 1};
    }
    if (text.size() < 2 || !contains("=<>.+-&|#", text.substr(1, 1)))
        return {Token::Kind::Punctuator, 1};
    constexpr std::array<std::string_view, 23> signs = {"<<=", ">>=", "...", "->", "++", "--", "<<", ">>",
                                                        "<=",  ">=",  "==",  "!=", "&&", "||", "+=", "-=",
                                                        "*=",  "/=",  "%=",  "&=", "|=", "^=", "##"};
    const auto* sign = std::ranges::find_if(signs, [text](std::string_view one) { return text.starts_with(one); });
    return {Token::Kind::Punctuator, sign != signs.end() ? sign->size() : 1};
}

} // namespace

Lexer::Lexer(std::string_view text, std::uint32_t file, TextPool& pool) : m_file(file)
{
    std::string& spliced = pool.emplace_back();
    spliced.reserve(text.size());
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\n' && text[at] != '\r') {
            spliced += text[at];
            continue;
        }
        at += text.substr(at, 2) == "\r\n" ? 1U : 0U;
        // Like clang, this takes blanks between the backslash and the line end.
        const std::size_t start = m_lineEnds.empty() ? 0 : m_lineEnds.back();
        const std::size_t last = std::string_view(spliced).substr(start).find_last_not_of(" \t");
        if (last != std::string::npos && spliced[start + last] == '\\')
            spliced.resize(start + last);
        else
            spliced += '\n';
        m_lineEnds.push_back(spliced.size());
    }
    m_text = spliced;
    advance(true);
}

bool Lexer::skipSpace(bool& startsLine)
{
    const std::size_t start = m_at;
    while (m_at < m_text.size()) {
        const std::string_view rest = m_text.substr(m_at);
        if (rest.starts_with("//"))
            m_at += std::min(rest.find('\n'), rest.size());
        else if (rest.starts_with("/*"))
            m_at += std::min(rest.find("*/", 2), rest.size() - 2) + 2;
        else if (isSpace(rest.front()) || rest.front() == '\0')
            ++m_at;
        else
            break;
        startsLine = startsLine || rest.front() == '\n';
    }
    return m_at != start;
}

void Lexer::advance(bool startsLine)
{
    const bool followsSpace = skipSpace(startsLine);
    m_next.reset();
    if (m_at >= m_text.size())
        return;
    while (m_line < m_lineEnds.size() && m_lineEnds[m_line] <= m_at)
        ++m_line;
    const auto [kind, length] = measure(m_text.substr(m_at));
    m_next = Token{m_text.substr(m_at, length), kind, startsLine, followsSpace, false, {m_file, m_line + 1}};
    m_at += length;
}

std::optional<Token> Lexer::take()
{
    std::optional<Token> token = m_next;
    advance(false);
    return token;
}

std::vector<Token> Lexer::takeLine()
{
    std::vector<Token> tokens;
    for (; m_next && !m_next->startsLine; advance(false))
        tokens.push_back(*m_next);
    return tokens;
}

std::vector<Token> tokensOf(std::string_view text, TextPool& pool)
{
    std::vector<Token> tokens;
    Lexer lexer(text, 0, pool);
    while (auto token = lexer.take()) {
        token->at = {};
        tokens.push_back(*token);
    }
    return tokens;
}

std::string spellingOf(const std::vector<Token>& tokens)
{
    std::string text;
    for (const Token& token : tokens)
        text.append(token.followsSpace && !text.empty() ? " " : "").append(token.text);
    return text;
}

} // namespace cldeck::pp
