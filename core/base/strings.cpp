#include "core/base/strings.h"

#include <algorithm>
#include <numeric>

namespace cldeck {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t substitution = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({substitution, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

bool isIdentifier(std::string_view text)
{
    return !text.empty() && !isDigit(text.front()) && std::ranges::all_of(text, isWordCharacter);
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lowercase(std::string_view text)
{
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return result;
}

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    auto found = from.empty() ? std::string::npos : text.find(from);
    if (found == std::string::npos)
        return text;
    std::string result;
    std::size_t done = 0;
    for (; found != std::string::npos; found = text.find(from, done)) {
        result.append(text, done, found - done).append(to);
        done = found + from.size();
    }
    return result.append(text, done);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string_view lineOf(std::string_view text, int line)
{
    for (; line > 1 && !text.empty(); --line)
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    return text.substr(0, text.find('\n'));
}

std::vector<std::string> words(std::string_view text)
{
    std::vector<std::string> result;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(result.back().size())))
        result.emplace_back(text.begin(), std::ranges::find_if(text, isSpace));
    return result;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string result;
    for (const auto& part : parts) {
        if (&part != parts.data())
            result += separator;
        result += part;
    }
    return result;
}

std::string abbreviated(std::string_view text, std::size_t limit)
{
    if (text.size() <= limit)
        return std::string(text);
    while (limit > 0 && (static_cast<unsigned char>(text[limit]) & 0xC0U) == 0x80U)
        --limit;
    return std::string(text.substr(0, limit)) + "…";
}

std::string csvCell(std::string text)
{
    const bool formula = text.find_first_of("=+-@\t\r") == 0 && !parseWhole<double>(text);
    return std::string(formula ? "\"'" : "\"").append(replaced(std::move(text), "\"", "\"\"")).append("\"");
}

Message withSuggestion(const Message& complaint, std::string_view name, const std::vector<std::string>& known)
{
    if (known.empty())
        return complaint;
    const std::string wanted = lowercase(name.substr(0, 64));
    const auto distance = [&](const std::string& other) { return editDistance(wanted, lowercase(other)); };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) <= (std::max(wanted.size(), nearest.size()) + 1) / 2)
        return joined(complaint, " ", Message::tr("Did you mean \"%1\"?").with(nearest));
    return joined(complaint, " ", Message::tr("The choices are: %1.").with(abbreviated(join(known, ", "), 240)));
}

} // namespace cldeck
