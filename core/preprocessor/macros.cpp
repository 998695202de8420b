#include "core/preprocessor/macros.h"

#include "core/base/strings.h"

#include <algorithm>

namespace cldeck::pp {
namespace {

constexpr std::uint64_t tokenLimit = 50'000'000;
constexpr std::uint32_t nestingLimit = 500;

std::string stringOf(std::vector<Token> tokens, TextPool& pool)
{
    for (Token& token : tokens) {
        if (token.kind == Token::Kind::Literal)
            token.text = pool.emplace_back(replaced(replaced(std::string(token.text), "\\", "\\\\"), "\"", "\\\""));
    }
    return '"' + spellingOf(tokens) + '"';
}

} // namespace

void MacroTable::define(std::span<const Token> tokens)
{
    if (tokens.empty())
        return;
    Macro macro{tokens[0].text, tokens.size() > 1 && tokens[1].text == "(" && !tokens[1].followsSpace};
    std::size_t at = 1;
    if (macro.isFunction) {
        for (at = 2; at < tokens.size() && tokens[at].text != ")"; ++at) {
            macro.isVariadic = tokens[at].text == "...";
            if (tokens[at].isWord() || (macro.isVariadic && !tokens[at - 1].isWord()))
                macro.parameters.push_back(macro.isVariadic ? "__VA_ARGS__" : tokens[at].text);
        }
        at = std::min(at + 1, tokens.size());
    }
    for (Token token : tokens.subspan(at)) {
        token.inMacro = token.at;
        token.macro = macro.name;
        macro.body.push_back(token);
    }
    macros[tokens[0].text] = std::make_shared<Macro>(std::move(macro));
}

void MacroTable::complain(const Token& token, const Message& what)
{
    if (!problem)
        problem = {token.at, what};
}

void Expander::push(std::vector<Token> tokens, std::shared_ptr<Macro> macro)
{
    if (macro)
        macro->isExpanding = true;
    m_table.produced += tokens.size() + 1;
    m_contexts.push_back({std::move(tokens), std::move(macro)});
}

std::optional<Token> Expander::nextUnexpanded()
{
    for (; !m_contexts.empty(); m_contexts.pop_back()) {
        Context& context = m_contexts.back();
        if (context.at < context.tokens.size()) {
            Token token = context.tokens[context.at++];
            const auto found = token.isWord() ? m_table.macros.find(token.text) : m_table.macros.end();
            token.isFinal = token.isFinal || (found != m_table.macros.end() && found->second->isExpanding);
            return token;
        }
        if (context.macro)
            context.macro->isExpanding = false;
    }
    return m_source ? m_source() : std::nullopt;
}

Token Expander::dynamicValueOf(Token token) const
{
    const bool isLine = token.text == "__LINE__";
    if (isLine || token.text == "__COUNTER__") {
        token.kind = Token::Kind::Number;
        token.text = m_table.pool.emplace_back(isLine ? std::to_string(token.at.line + m_table.lineShift)
                                                      : std::to_string(m_table.counter++));
    }
    return token;
}

std::optional<Token> Expander::next()
{
    while (const auto token = nextUnexpanded()) {
        if (!token->isWord() || token->isFinal)
            return token;
        const auto found = m_table.macros.find(token->text);
        if (found == m_table.macros.end())
            return dynamicValueOf(*token);
        if (m_table.produced > tokenLimit || m_table.depth > nestingLimit) {
            m_table.complain(*token, Message::tr("The macro %1 expands too far.").with(token->text));
            return token;
        }
        std::shared_ptr<Macro> macro = found->second; // A directive among the arguments could remove it.
        const auto arguments = macro->isFunction ? takeArguments(*macro, *token) : Arguments();
        if (!arguments)
            return token;
        std::vector<Token> replacement = substitute(*macro, *token, *arguments);
        push(std::move(replacement), std::move(macro));
    }
    return std::nullopt;
}

std::vector<Token> Expander::rest()
{
    std::vector<Token> tokens;
    while (const auto token = next())
        tokens.push_back(*token);
    return tokens;
}

std::optional<Expander::Arguments> Expander::takeArguments(const Macro& macro, const Token& name)
{
    const auto open = nextUnexpanded();
    if (!open || open->text != "(") {
        if (open)
            push({*open}, nullptr);
        return std::nullopt;
    }
    Arguments arguments(1);
    int depth = 0;
    while (const auto token = nextUnexpanded()) {
        depth += (token->text == "(" ? 1 : 0) - (token->text == ")" ? 1 : 0);
        if (depth < 0) {
            arguments.resize(std::max(arguments.size(), macro.parameters.size()));
            return arguments;
        }
        if (token->text == "," && depth == 0 && !(macro.isVariadic && arguments.size() == macro.parameters.size()))
            arguments.emplace_back();
        else
            arguments.back().push_back(*token);
    }
    m_table.complain(name, Message::tr("The arguments of the macro %1 do not end.").with(name.text));
    return std::nullopt;
}

void Expander::paste(std::vector<Token>& result, std::span<const Token> right)
{
    Token& left = result.back();
    const auto joinedTokens = tokensOf(std::string(left.text).append(right.front().text), m_table.pool);
    if (joinedTokens.size() == 1)
        left = {joinedTokens[0].text,
                joinedTokens[0].kind,
                false,
                left.followsSpace,
                false,
                left.at,
                left.inMacro,
                left.macro};
    result.insert(result.end(), right.begin() + (joinedTokens.size() == 1 ? 1 : 0), right.end());
}

std::vector<Token> Expander::substitute(const Macro& macro, const Token& name, const Arguments& arguments)
{
    const std::vector<Token>& body = macro.body;
    const auto isAt = [&body](std::size_t at, std::string_view text) {
        return at < body.size() && body[at].text == text;
    };
    const auto parameterAt = [&](std::size_t at) {
        const auto found =
            at < body.size() ? std::ranges::find(macro.parameters, body[at].text) : macro.parameters.end();
        return static_cast<std::size_t>(found - macro.parameters.begin());
    };
    std::vector<std::optional<std::vector<Token>>> expanded(arguments.size());
    std::vector<Token> result;
    bool leftIsEmpty = true;
    for (std::size_t at = 0; at < body.size(); ++at) {
        if (body[at].text == "##")
            continue;
        const bool pastes = at > 0 && isAt(at - 1, "##");
        const bool followsSpace = at > 0 ? body[at].followsSpace : name.followsSpace;
        std::vector<Token> piece = {body[at]};
        piece[0].at = name.at;
        const std::size_t parameter = parameterAt(at);
        if (body[at].text == "#" && parameterAt(at + 1) < macro.parameters.size()) {
            piece[0].kind = Token::Kind::Literal;
            piece[0].text = m_table.pool.emplace_back(stringOf(arguments[parameterAt(++at)], m_table.pool));
        } else if (parameter < macro.parameters.size() && (pastes || isAt(at + 1, "##"))) {
            piece = arguments[parameter];
        } else if (parameter < macro.parameters.size()) {
            ++m_table.depth;
            auto& known = expanded[parameter];
            piece = known ? *known : known.emplace(Expander(m_table, arguments[parameter]).rest());
            --m_table.depth;
        }
        if (!piece.empty())
            piece.front().followsSpace = followsSpace;
        // In ", ## __VA_ARGS__", the comma goes if no argument follows.
        if (pastes && !leftIsEmpty && piece.empty() && macro.isVariadic && parameter + 1 == macro.parameters.size() &&
            isAt(at - 2, ","))
            result.pop_back();
        else if (pastes && !leftIsEmpty && !piece.empty())
            paste(result, piece);
        else
            result.insert(result.end(), piece.begin(), piece.end());
        leftIsEmpty = result.empty() || (piece.empty() && (leftIsEmpty || !pastes));
    }
    return result;
}

} // namespace cldeck::pp
