// String helpers that never depend on the locale.
#pragma once

#include "core/base/message.h"

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cldeck {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool isWordCharacter(char c)
{
    return isLetter(c) || isDigit(c) || c == '_';
}

constexpr bool isSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

bool isIdentifier(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Keeps empty parts, so that positions stay true.
std::vector<std::string_view> split(std::string_view text, char separator);
/// `line` counts from 1, and the result has no "\n". Past the last line, returns an empty view at the end of the text.
std::string_view lineOf(std::string_view text, int line);
/// Splits at white space and drops empty parts.
std::vector<std::string> words(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Shortens text that is quoted in a message, at a character boundary.
std::string abbreviated(std::string_view text, std::size_t limit = 60);

/// Quotes the text as a CSV cell that cannot start a formula in a spreadsheet.
std::string csvCell(std::string text);

/// Adds "Did you mean ...?" to a complaint about a name, or the known names when none is near.
Message withSuggestion(const Message& complaint, std::string_view name, const std::vector<std::string>& known);

/// Succeeds only if the whole text is the number.
template <typename T, typename... Base>
std::optional<T> parseWhole(std::string_view text, Base... base)
{
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

} // namespace cldeck
