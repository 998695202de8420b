#include "core/dry_run/printed_code.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <algorithm>
#include <array>

namespace cldeck::dry {
namespace {

bool touches(std::string_view first, std::string_view second)
{
    return first.data() + first.size() == second.data();
}

/// The tokens from `at` on that touch each other and are signs.
std::string signsAt(Tokens tokens, std::size_t at)
{
    std::string signs;
    for (; at < tokens.size() && contains("+-*/%&|^<>=!", tokens[at]) &&
           (signs.empty() || touches(tokens[at - 1], tokens[at]));
         ++at)
        signs += tokens[at];
    return signs;
}

/// The position of the parenthesis that closes a cast at `open`, or 0.
std::size_t castAt(Tokens tokens, std::size_t open)
{
    if (tokens[open] != "(" || (open > 0 && isIdentifier(tokens[open - 1]) && touches(tokens[open - 1], tokens[open])))
        return 0;
    std::size_t close = open + 1;
    while (close < tokens.size() && (isIdentifier(tokens[close]) || (tokens[close] == "*" && close > open + 1)))
        ++close;
    if (close == open + 1 || close + 1 >= tokens.size() || tokens[close] != ")" ||
        !touches(tokens[close], tokens[close + 1]))
        return 0;
    return contains(")]},;[.", tokens[close + 1]) || signsAt(tokens, close + 1) == "->" ? 0 : close;
}

/// The position of the token before the variable at `at`, with any parentheses around it left out; or the size.
std::size_t beforeOperand(Tokens tokens, std::size_t at)
{
    while (at > 0 && tokens[at - 1] == "(")
        --at;
    return at > 0 ? at - 1 : tokens.size();
}

} // namespace

std::size_t findOutside(Tokens tokens, std::size_t from, std::string_view wanted)
{
    for (int depth = 0; from < tokens.size(); ++from) {
        const bool closes = contains(")]}", tokens[from]);
        if (depth == 0 && (closes || tokens[from] == wanted))
            break;
        depth += (contains("([{", tokens[from]) ? 1 : 0) - (closes ? 1 : 0);
    }
    return std::min(from, tokens.size());
}

std::vector<Tokens> splitAtCommas(Tokens tokens)
{
    std::vector<Tokens> parts;
    for (std::size_t from = 0; from < tokens.size();) {
        const std::size_t end = findOutside(tokens, from, ",");
        parts.push_back(tokens.subspan(from, end - from));
        from = end + 1;
    }
    return parts;
}

Tokens takeHead(Tokens& tokens)
{
    const std::size_t first = std::min<std::size_t>(2, tokens.size());
    const std::size_t close = findOutside(tokens, first);
    const Tokens head = tokens.subspan(first, close - first);
    tokens = tokens.subspan(std::min(close + 1, tokens.size()));
    return head;
}

Tokens takeStatement(Tokens& tokens)
{
    const Tokens all = tokens;
    // What each enclosing `if` or `do` may be continued by.
    for (std::vector<std::string_view> open; !tokens.empty();) {
        const std::string_view word = tokens.front();
        if (word == "if" || word == "do")
            open.emplace_back(word == "if" ? "else" : "while");
        if (word == "do") {
            tokens = tokens.subspan(1);
            continue;
        }
        if (holds(std::array{"if", "for", "while", "switch", "__attribute__"}, word)) {
            takeHead(tokens);
            continue;
        }
        tokens = tokens.subspan(
            std::min((word == "{" ? findOutside(tokens, 1) : findOutside(tokens, 0, ";")) + 1, tokens.size()));
        while (!open.empty() && (tokens.empty() || tokens.front() != open.back()))
            open.pop_back();
        if (open.empty())
            break;
        tokens = tokens.subspan(open.back() == "else" ? 1 : 0);
        open.pop_back();
    }
    return all.first(all.size() - tokens.size());
}

std::size_t mutationAt(Tokens tokens, std::size_t at)
{
    const std::string signs = signsAt(tokens, at);
    if (signs.starts_with("++") || signs.starts_with("--"))
        return 2;
    const bool continues =
        at > 0 && at < tokens.size() && !signsAt(tokens, at - 1).empty() && touches(tokens[at - 1], tokens[at]);
    return !continues && signs.ends_with('=') && !holds(std::array{"==", "!=", "<=", ">="}, signs) ? signs.size() : 0;
}

bool isAddressedAt(Tokens tokens, std::size_t at)
{
    const std::size_t before = beforeOperand(tokens, at);
    return before < tokens.size() && tokens[before] == "&" && touches(tokens[before], tokens[before + 1]);
}

bool isChangedAt(Tokens tokens, std::size_t at)
{
    std::size_t after = at + 1;
    while (after < tokens.size() && tokens[after] == ")")
        ++after;
    const std::size_t before = beforeOperand(tokens, at);
    return mutationAt(tokens, after) > 0 ||
           (before > 0 && before < tokens.size() && tokens[before] != "=" && mutationAt(tokens, before - 1) == 2);
}

IntegerType integerTypeOf(Tokens words)
{
    IntegerType type = IntegerType::None;
    for (const std::string_view word : words) {
        if (holds(std::array{"unsigned", "uint", "ulong", "size_t"}, word))
            type = IntegerType::Unsigned;
        else if (word == "bool" || word == "_Bool")
            type = IntegerType::Bool;
        else if (word == "int" || word == "long")
            type = std::max(type, IntegerType::Signed);
        else if (word != "const" && word != "__private")
            return IntegerType::None;
    }
    return type;
}

std::optional<std::string> plainExpression(Tokens tokens)
{
    std::string text;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view token = tokens[at];
        if (mutationAt(tokens, at) > 0 || holds(std::array{"sizeof", "vec_step", "__alignof", "_Alignof", ";"}, token))
            return std::nullopt;
        if (const std::size_t close = castAt(tokens, at); close != 0) {
            const IntegerType type = integerTypeOf(tokens.subspan(at + 1, close - at - 1));
            text += type == IntegerType::Signed ? " " : type == IntegerType::Unsigned ? " +" : " ~";
            at = close;
        } else if (token == "{" || token == "}") {
            text += token == "{" ? " cldeck_list(" : ")";
        } else {
            const bool isInteger = token.find_first_not_of("0123456789UL") == std::string_view::npos;
            const bool isLiteral = isDigit(token.front()) || token.front() == '"' || token.front() == '\'';
            text += at > 0 && !touches(tokens[at - 1], token) ? " " : "";
            text += isLiteral && !isInteger ? "cldeck_unknown" : token;
        }
    }
    return text;
}

} // namespace cldeck::dry
