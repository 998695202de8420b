#include "core/base/shell_words.h"

#include "core/base/platform.h"
#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {

Result<std::vector<Word>> splitWords(std::string_view text)
{
    std::vector<Word> result;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(result.back().typed.size()))) {
        std::string meant;
        char quote = 0;
        std::size_t at = 0;
        for (; at < text.size() && (quote != 0 || !isSpace(text[at])); ++at) {
            const char c = text[at];
            // Any other backslash stays, for the sake of paths that were written on Windows.
            if (c == '\\' && quote != '\'' && at + 1 < text.size() && contains(" \"'\\", text.substr(at + 1, 1)))
                meant += text[++at];
            else if (c == quote || (quote == 0 && (c == '"' || c == '\'')))
                quote = quote == 0 ? c : '\0';
            else
                meant += c;
        }
        if (quote != 0)
            return badInput(Message::tr("A quotation mark is not closed in %1").with(abbreviated(text)));
        result.push_back({text.substr(0, at), std::move(meant)});
    }
    return result;
}

std::string quotedIfNeeded(const std::string& word)
{
    const bool plain = word.find_first_of(" \t\"'\\") == std::string::npos;
    return plain ? word : "\"" + replaced(replaced(word, "\\", "\\\\"), "\"", "\\\"") + "\"";
}

Result<std::vector<std::string>> splitAsShell(std::string_view text)
{
    CLDECK_TRY(const auto all, splitWords(text));
    std::vector<std::string> meant(all.size());
    std::ranges::transform(all, meant.begin(), &Word::meant);
    return meant;
}

Result<std::vector<std::string>> splitCommand(std::string_view text)
{
    if (!platform::isWindows)
        return splitAsShell(text);
    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t next = text.find_first_not_of('\\', at);
        const bool isPlain = next == std::string_view::npos || text[next] != '"';
        escaped.append(text[at] == '\'' || (text[at] == '\\' && isPlain) ? 1 : 0, '\\').push_back(text[at]);
    }
    return splitAsShell(escaped);
}

std::string quotedForCommand(const std::string& word)
{
    if (!platform::isWindows)
        return word.empty() ? "\"\"" : quotedIfNeeded(word);
    if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos)
        return word;
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        quoted.append(c == '"' ? backslashes + 1 : 0, '\\').push_back(c);
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') + '"';
}

} // namespace cldeck
