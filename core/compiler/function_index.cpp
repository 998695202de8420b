#include "core/compiler/function_index.h"

#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {

FunctionIndex::FunctionIndex(std::span<const SourceFile> files)
{
    for (const SourceFile& file : files)
        add(file.path, file.text);
}

FunctionIndex::FunctionIndex(std::string_view text)
{
    add({}, text);
}

void FunctionIndex::add(fs::path path, std::string_view text)
{
    m_files.push_back({std::move(path), text, tokenize(text)});
    for (const auto directive : directivesOf(m_files.back().tokens)) {
        if (directive.size() < 2 || directive[0].text != "define")
            continue;
        if (auto& body = m_macros[directive[1].text]; body.empty())
            std::ranges::transform(directive.subspan(2), std::back_inserter(body), &Token::text);
    }
    findFunctions(m_files.size() - 1);
}

void FunctionIndex::findFunctions(std::size_t file)
{
    const std::vector<Token>& tokens = tokensOf(file);
    std::string_view function;
    std::string_view macro;
    std::size_t opened = 0;
    std::size_t named = 0;
    std::size_t headEnd = 0;
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.inDirective && at >= 2 && tokens[at - 1].text == "define" && tokens[at - 2].text == "#") {
            macro = token.text;
        } else if (isIdentifier(token.text) && at + 1 < tokens.size() && tokens[at + 1].text == "(") {
            const bool declares = depth == 0 && !token.inDirective;
            m_mentions.push_back({file, at, closingOf(file, at + 1), declares,
                                  std::string(token.inDirective ? macro
                                              : declares        ? ""
                                                                : function)});
            if (declares && at >= headEnd) {
                headEnd = m_mentions.back().close;
                if (token.text != "__attribute__")
                    std::tie(function, named) = std::pair(token.text, at);
            }
        }
        if (token.inDirective)
            continue;
        if (token.text == "{" && depth == 0)
            opened = at;
        const bool closes = token.text == "}" && depth == 1;
        if (token.text == "{")
            ++depth;
        else if (token.text == "}" && depth > 0)
            --depth;
        // Where both branches of an #if open a brace, the function lasts to the end of the file.
        const bool ends = closes || (depth > 0 && at + 1 == tokens.size());
        if (ends && !function.empty())
            m_definitions.push_back({std::exchange(function, {}), file, opened, at, named});
        if (token.text == ";" && depth == 0)
            function = {};
    }
}

std::size_t FunctionIndex::closingOf(std::size_t file, std::size_t open) const
{
    const std::vector<Token>& tokens = tokensOf(file);
    int depth = 0;
    for (std::size_t at = open; at < tokens.size(); ++at) {
        depth += (tokens[at].text == "(" ? 1 : 0) - (tokens[at].text == ")" ? 1 : 0);
        if (depth == 0)
            return at;
    }
    return tokens.size() - 1;
}

FunctionIndex::Bodies FunctionIndex::functionBodies() const
{
    Bodies bodies;
    for (const Definition& definition : m_definitions) {
        const auto [body, isFirst] = bodies.try_emplace(definition.function);
        for (std::size_t at = definition.open; isFirst && at < definition.close; ++at) {
            if (const Token& token = tokensOf(definition.file)[at]; !token.inDirective)
                body->second.push_back(token.text);
        }
    }
    return bodies;
}

std::multimap<std::string_view, FunctionIndex::Parts> FunctionIndex::functionParts() const
{
    std::multimap<std::string_view, Parts> functions;
    for (const Definition& definition : m_definitions) {
        const auto between = [&tokens = tokensOf(definition.file)](std::size_t first, std::size_t end) {
            std::vector<std::string_view> texts;
            for (std::size_t at = first; at < end; ++at) {
                if (!tokens[at].inDirective)
                    texts.push_back(tokens[at].text);
            }
            return texts;
        };
        functions.emplace(definition.function,
                          Parts{between(definition.name + 2, closingOf(definition.file, definition.name + 1)),
                                between(definition.open, definition.close + 1)});
    }
    return functions;
}

std::set<std::string> FunctionIndex::functionsReaching(const Location& line) const
{
    std::set<std::string> reaching;
    for (const Definition& definition : m_definitions) {
        const File& file = m_files[definition.file];
        if (file.path != line.file)
            continue;
        const std::string_view text = lineOf(file.text, line.line);
        if (text.data() <= file.tokens[definition.close].text.data() &&
            text.data() + text.size() > file.tokens[definition.open].text.data())
            reaching.emplace(definition.function);
    }
    for (std::size_t before = 0; std::exchange(before, reaching.size()) != reaching.size();) {
        for (const Mention& mention : m_mentions) {
            if (!mention.within.empty() && reaching.contains(std::string(nameOf(mention))))
                reaching.insert(mention.within);
        }
    }
    return reaching;
}

FunctionIndex::Bodies FunctionIndex::parameterNames() const
{
    Bodies names;
    for (const Mention& mention : m_mentions) {
        if (!mention.declares)
            continue;
        const std::vector<Token>& tokens = tokensOf(mention.file);
        std::vector<std::string_view> parameters;
        std::string_view last;
        int depth = 0;
        for (std::size_t at = mention.name + 2; at <= mention.close; ++at) {
            const std::string_view text = tokens[at].text;
            if (depth == 0 && (text == "," || text == ")"))
                parameters.push_back(last);
            depth += (text == "(" || text == "[" ? 1 : 0) - (text == ")" || text == "]" ? 1 : 0);
            last = depth == 0 && isIdentifier(text) && text != "__attribute__" ? text : last;
        }
        // A prototype may name them differently.
        if (mention.close + 1 == tokens.size() || tokens[mention.close + 1].text != ";")
            names.try_emplace(nameOf(mention), std::move(parameters));
    }
    return names;
}

std::vector<FunctionSpan> FunctionIndex::functionsIn(std::size_t file) const
{
    const std::vector<Token>& tokens = tokensOf(file);
    const char* counted = m_files[file].text.data();
    int line = 1;
    const auto lineAt = [&](std::size_t token) {
        const char* from = std::exchange(counted, tokens[token].text.data());
        return line += static_cast<int>(std::count(from, counted, '\n'));
    };
    std::vector<FunctionSpan> functions;
    for (const Definition& definition : m_definitions) {
        if (definition.file != file)
            continue;
        FunctionSpan function{std::string(definition.function)};
        std::size_t first = definition.open;
        for (std::size_t at = definition.open; at-- > 0;) {
            if (tokens[at].inDirective)
                continue;
            if (contains(";}", tokens[at].text))
                break;
            first = at;
            function.isKernel = function.isKernel || tokens[at].text == "__kernel" ||
                                (tokens[at].text == "kernel" && isIdentifier(tokens[at + 1].text));
        }
        function.firstLine = lineAt(first);
        function.lastLine = lineAt(definition.close);
        functions.push_back(std::move(function));
    }
    return functions;
}

} // namespace cldeck
