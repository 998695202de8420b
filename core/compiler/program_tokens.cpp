#include "core/compiler/program_tokens.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {
namespace {

/// `head` is a declaration up to its initializer, without what its braces and brackets hold.
bool isVariable(const std::vector<std::string_view>& head)
{
    static constexpr std::array<std::string_view, 11> others = {"(",         "const",   "constant",  "__constant",
                                                                "constexpr", "typedef", "sampler_t", "using",
                                                                "template",  "extern",  "enum"};
    const auto isMacro = [](std::string_view word) { // It may stand for "constant".
        return word.size() > 2 && std::ranges::any_of(word, ::isupper) && std::ranges::none_of(word, ::islower);
    };
    const std::size_t least = holds(head, "struct") || holds(head, "union") || holds(head, "class") ? 3 : 2;
    return head.size() >= least && !isMacro(head.front()) && head.back() != "}" &&
           std::ranges::find_first_of(head, others) == head.end();
}

bool definesVariable(const std::vector<Token>& tokens)
{
    std::vector<std::string_view> head;
    int depth = 0;
    bool isInitializer = false;
    bool isStatic = false; // Within a function.
    for (const auto& [text, startsLine, inDirective] : tokens) {
        if (inDirective)
            continue;
        if (depth > 0 && text == "static") {
            head.clear();
            isStatic = true;
        }
        depth += text == "{" ? 1 : text == "}" ? -1 : 0;
        if (depth > 0 && !isStatic)
            continue;
        const bool endsHead = text == ";" || text == "=" || text == "[";
        if (endsHead && !isInitializer && isVariable(head))
            return true;
        isInitializer = text != ";" && (isInitializer || endsHead);
        head.push_back(text);
        if (text == ";" || (text == "}" && !isInitializer && holds(head, "("))) {
            head.assign(depth > 0 ? 1 : 0, "(");
            isStatic = false;
        }
    }
    return false;
}

} // namespace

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

bool mayPackIntegers(const ProgramText& program)
{
    static constexpr std::array<std::string_view, 4> integers = {"int", "uint", "long", "ulong"};
    std::array<std::string_view, 2> last = {};
    return program.form == ProgramForm::Source && hasToken(program, [&last](std::string_view word) {
               const bool endsCast = holds(integers, last[0]) && last[1] == "*" && word == ")";
               last = {last[1], word};
               return endsCast || word == "union" || word.starts_with("as_float") || word.starts_with("as_double");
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

bool keepsState(const ProgramText& program)
{
    const auto isNamed = [&program](const char* version) { return contains(program.options, version); };
    return program.form == ProgramForm::Source &&
           std::ranges::any_of(std::array{"std=CL2", "std=CL3", "std=CLC++", "std=clc++"}, isNamed) &&
           std::ranges::any_of(tokensOfTexts(program), definesVariable);
}

} // namespace cldeck
