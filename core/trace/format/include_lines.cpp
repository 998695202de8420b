#include "core/trace/format/include_lines.h"

#include "core/base/lookup.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"

#include <algorithm>
#include <functional>

namespace cldeck::trace {
namespace {

/// What follows the directive, or nothing if the line has another.
std::string_view afterDirective(std::string_view line, std::string_view directive)
{
    for (const std::string_view start : {std::string_view("#"), directive}) {
        if (line = trimmed(line); !line.starts_with(start))
            return {};
        line.remove_prefix(start.size());
    }
    if (line.empty() || isWordCharacter(line.front()))
        return {};
    // A path may have two slashes in a row, so only a comment after a space counts.
    return trimmed(line.substr(0, std::min({line.find(" //"), line.find("\t//"), line.find("/*")})));
}

/// Cuts off a word, a string, or one other character.
std::string_view takeToken(std::string_view& text)
{
    const auto word = static_cast<std::size_t>(std::ranges::find_if_not(text, isWordCharacter) - text.begin());
    const std::size_t quoted = text.starts_with('"') ? std::min(text.find('"', 1), text.size() - 1) + 1 : 1;
    const std::string_view token = text.substr(0, std::max(word, quoted));
    text.remove_prefix(token.size());
    return token;
}

/// Cuts off a list in parentheses, with which the text must start.
std::vector<std::string> takeArguments(std::string_view& text)
{
    std::vector<std::string> arguments(1);
    text.remove_prefix(1);
    for (int depth = 0; !text.empty();) {
        const std::string_view token = takeToken(text);
        if (depth == 0 && token == ")")
            break;
        depth += (token == "(" ? 1 : 0) - (token == ")" ? 1 : 0);
        if (depth == 0 && token == ",")
            arguments.emplace_back();
        else
            arguments.back() += token;
    }
    for (std::string& argument : arguments)
        argument = std::string(trimmed(argument));
    return arguments;
}

std::string substituted(std::string_view body, const std::vector<std::string>& parameters,
                        const std::vector<std::string>& arguments,
                        const std::function<std::string(std::string_view)>& expand)
{
    std::string text;
    for (std::string_view sign; !body.empty();) {
        if (body.starts_with('#')) {
            sign = body.substr(0, body.starts_with("##") ? 2 : 1);
            body = trimmed(body.substr(sign.size()));
            text = sign == "##" ? std::string(trimmed(text)) : text;
            continue;
        }
        const std::string_view token = takeToken(body);
        const auto index = static_cast<std::size_t>(std::ranges::find(parameters, token) - parameters.begin());
        if (index >= std::min(parameters.size(), arguments.size()))
            text += token;
        else if (sign == "#")
            text += '"' + arguments[index] + '"';
        else
            text += sign == "##" || trimmed(body).starts_with("##") ? arguments[index] : expand(arguments[index]);
        sign = {};
    }
    return text;
}

} // namespace

std::string_view includeOperand(std::string_view line)
{
    return afterDirective(line, "include");
}

std::vector<std::string_view> testedIncludes(std::string_view line)
{
    constexpr std::string_view word = "__has_include";
    std::vector<std::string_view> operands;
    for (auto at = line.find(word); at != std::string_view::npos; at = line.find(word)) {
        line = trimmed(line.substr(at + word.size()));
        if (const auto end = line.starts_with('(') ? line.find(')') : std::string_view::npos;
            end != std::string_view::npos)
            operands.push_back(trimmed(line.substr(1, end - 1)));
    }
    return operands;
}

std::string_view literalName(std::string_view operand)
{
    return operand.starts_with('"') || operand.starts_with('<') ? operand.substr(1, operand.find_first_of("\">", 1) - 1)
                                                                : "";
}

IncludeMacros::IncludeMacros(std::string_view buildOptions)
{
    // Drivers differ in whether they take quotes out, so both readings count.
    for (const auto& options : {words(buildOptions), splitAsShell(buildOptions).value_or(std::vector<std::string>())}) {
        for (std::size_t index = 0; index < options.size(); ++index) {
            if (!options[index].starts_with("-D"))
                continue;
            std::string text =
                options[index] == "-D" && index + 1 < options.size() ? options[index + 1] : options[index].substr(2);
            if (const auto equals = text.find('='); equals != std::string::npos)
                define(text.replace(equals, 1, " "));
        }
    }
}

void IncludeMacros::see(std::string_view line)
{
    if (const std::string_view text = afterDirective(line, "define"); !text.empty())
        define(text);
}

void IncludeMacros::define(std::string_view text)
{
    const std::string name(takeToken(text));
    Definition definition{text.starts_with('(')};
    if (definition.isFunction)
        definition.parameters = takeArguments(text);
    definition.body = trimmed(text);
    if (auto& known = m_macros[name]; known.size() < 16 && !holds(known, definition))
        known.push_back(std::move(definition));
}

std::string IncludeMacros::expand(std::string_view text, std::size_t choice, std::vector<std::string_view> active,
                                  int& budget) const
{
    std::string result;
    while (!text.empty() && --budget > 0) {
        const std::string_view token = takeToken(text);
        const auto macro = holds(active, token) || active.size() > 32 ? m_macros.end() : m_macros.find(token);
        const Definition* definition =
            macro != m_macros.end() ? &macro->second[choice % macro->second.size()] : nullptr;
        if (definition == nullptr || (definition->isFunction && !trimmed(text).starts_with('('))) {
            result += token;
            continue;
        }
        text = definition->isFunction ? trimmed(text) : text;
        const std::string body =
            substituted(definition->body, definition->parameters,
                        definition->isFunction ? takeArguments(text) : std::vector<std::string>(),
                        [&](std::string_view argument) { return expand(argument, choice, active, budget); });
        active.push_back(token);
        result += expand(std::string_view(body).substr(0, 4096), choice, active, budget);
        active.pop_back();
    }
    return result;
}

std::vector<std::string> IncludeMacros::namesOf(std::string_view operand) const
{
    if (const std::string_view name = literalName(operand); !name.empty())
        return {std::string(name)};
    std::vector<std::string> names;
    for (std::size_t choice = 0; choice < 16; ++choice) {
        int budget = 2000;
        const std::string expanded = expand(operand, choice, {}, budget);
        if (const std::string name(literalName(trimmed(expanded))); !name.empty() && !holds(names, name))
            names.push_back(name);
    }
    return names;
}

} // namespace cldeck::trace
