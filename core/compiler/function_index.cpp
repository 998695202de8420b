#include "core/compiler/function_index.h"

#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {
namespace {

std::size_t closingOf(const std::vector<Token>& tokens, std::size_t open)
{
    int depth = 0;
    for (std::size_t at = open; at < tokens.size(); ++at) {
        depth += tokens[at].text == "(" ? 1 : tokens[at].text == ")" ? -1 : 0;
        if (depth == 0)
            return at;
    }
    return tokens.size() - 1;
}

} // namespace

CallGraph::CallGraph(const Bundle& bundle) : m_bundle(bundle)
{
    for (const SourceFile& file : bundle.files) {
        m_tokens.push_back(tokenize(file.text));
        scan(m_tokens.size() - 1);
    }
}

void CallGraph::scan(std::size_t file)
{
    const std::vector<Token>& tokens = m_tokens[file];
    const auto offsetOf = [&](std::size_t at) {
        return static_cast<std::size_t>(tokens[at].text.data() - m_bundle.files[file].text.data());
    };
    std::string function;
    std::string macro;
    std::size_t opened = 0;
    std::size_t headEnd = 0;
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        const bool defined =
            token.inDirective && at >= 2 && tokens[at - 1].text == "define" && tokens[at - 2].text == "#";
        if (defined)
            m_macros.insert(macro = token.text);
        if (!defined && isIdentifier(token.text) && at + 1 < tokens.size() && tokens[at + 1].text == "(") {
            const bool declares = depth == 0 && !token.inDirective;
            m_mentions.push_back({file, at, closingOf(tokens, at + 1), declares,
                                  token.inDirective ? macro
                                  : declares        ? ""
                                                    : function});
            if (declares && at >= headEnd) {
                headEnd = m_mentions.back().close;
                function = token.text == "__attribute__" ? function : std::string(token.text);
            }
        }
        if (token.inDirective)
            continue;
        if (token.text == "{" && depth++ == 0)
            opened = offsetOf(at);
        const bool closes = token.text == "}" && depth > 0;
        depth -= closes ? 1 : 0;
        if (closes && depth == 0 && !function.empty())
            m_bodies.push_back({std::exchange(function, {}), file, opened, offsetOf(at)});
        if (token.text == ";" && depth == 0)
            function.clear();
    }
}

std::set<std::string> CallGraph::functionsReaching(const Location& line) const
{
    std::set<std::string> reaching;
    for (const Body& body : m_bodies) {
        const SourceFile& file = m_bundle.files[body.file];
        const std::string_view text = lineOf(file.text, line.line);
        const auto start = static_cast<std::size_t>(text.data() - file.text.data());
        if (file.path == line.file && start <= body.to && start + text.size() > body.from)
            reaching.insert(body.function);
    }
    for (std::size_t before = 0; std::exchange(before, reaching.size()) != reaching.size();) {
        for (const Mention& mention : m_mentions) {
            if (!mention.within.empty() && reaching.contains(std::string(nameOf(mention))))
                reaching.insert(mention.within);
        }
    }
    return reaching;
}

} // namespace cldeck
