#include "core/compiler/host_strings.h"

#include "core/base/strings.h"

#include <algorithm>

namespace cldeck {
namespace {

/// Marks a byte that the host program's string does not have.
constexpr char dropped = '\3';

/// Blanks what surrounds the name in each field of a template.
void openFields(std::string& text, std::string_view opening, char closing, std::size_t suffix)
{
    for (auto at = text.find(opening); at != std::string::npos; at = text.find(opening, at + 1)) {
        const std::size_t name = at + opening.size();
        const std::size_t end =
            std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", name),
                     text.size());
        if (end == name || end + suffix >= text.size() || text[end] != closing)
            continue;
        text.replace(at, opening.size(), opening.size(), ' ');
        text.replace(end, suffix + 1, suffix + 1, ' ');
    }
}

/// In a template, these characters stand for themselves only when they are doubled.
void undouble(std::string& text, std::string_view characters)
{
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        if (text[at] == text[at + 1] && characters.find(text[at]) != std::string_view::npos)
            text[++at] = dropped;
    }
}

void openBraceFields(std::string& text)
{
    // The doubled braces must not be taken for fields.
    text = replaced(replaced(std::move(text), "{{", "\1\3"), "}}", "\2\3");
    openFields(text, "{", '}', 0);
    std::ranges::replace(text, '\1', '{');
    std::ranges::replace(text, '\2', '}');
}

void removeDropped(HostString& string)
{
    std::size_t index = 0;
    std::erase_if(string.offsets, [&](std::size_t) { return string.text[index++] == dropped; });
    std::erase(string.text, dropped);
}

/// Whether the text has a field such as %(N)d.
bool hasPercentField(std::string_view text)
{
    for (auto at = text.find("%("); at != std::string::npos; at = text.find("%(", at + 1)) {
        // In "a %(b) * c", it is the remainder.
        if (const auto end = text.find(')', at); end != std::string::npos &&
                                                 isIdentifier(text.substr(at + 2, end - at - 2)) &&
                                                 text.find_first_of("sdifgr", end) == end + 1)
            return true;
    }
    return false;
}

class StringScanner {
public:
    StringScanner(std::string_view file, HostLanguageKind language)
        : m_file(file), m_python(language == HostLanguageKind::Python), m_found{{}, std::string(file)}
    {
    }

    HostStrings scan()
    {
        while (m_at < m_file.size()) {
            const std::size_t start = m_at;
            if (skipComment() || readLiteral()) {
                std::replace_if(&m_found.code[start], &m_found.code[m_at], [](char c) { return c != '\n'; }, ' ');
            } else {
                skipCode();
            }
        }
        closeString();
        return std::move(m_found);
    }

private:
    [[nodiscard]] std::string_view rest() const { return m_file.substr(m_at); }
    void skipTo(std::string_view end, std::size_t behind)
    {
        m_at = std::min(std::min(m_file.find(end, m_at + 1), m_file.size()) + behind, m_file.size());
    }

    bool skipComment()
    {
        const std::size_t start = m_at;
        if (rest().starts_with(m_python ? "#" : "//"))
            skipTo("\n", 0);
        else if (!m_python && rest().starts_with("/*"))
            skipTo("*/", 2);
        return m_at > start;
    }

    void skipCode()
    {
        const std::string_view text = rest();
        std::size_t length = 1;
        if (!m_python && text.front() == '\'') // A character, which may be a quote.
            length = text.starts_with("'\\") ? 4 : text.substr(1).starts_with("\"'") ? 3 : 1;
        while (isWordCharacter(text.front()) && length < text.size() && isWordCharacter(text[length]))
            ++length;
        m_depth += (contains("([{", text.substr(0, 1)) ? 1 : 0) - (contains(")]}", text.substr(0, 1)) ? 1 : 0);
        if (text.starts_with("\\\n"))
            length = 2;
        else if (text.front() == '\n' && m_python && m_depth <= 0)
            m_gap += ';';
        else if (!isSpace(text.front()))
            m_gap += text.substr(0, length);
        if (m_gap.size() > 400) // Only its two ends matter.
            m_gap.replace(100, m_gap.size() - 200, " ");
        m_at = std::min(m_at + length, m_file.size());
    }

    /// Whether the code since the last literal appends the next one to it: "a" "b", "a" + "b", or s += "b".
    [[nodiscard]] bool continuesString() const
    {
        if (m_gap.empty() || m_gap == "+" || m_gap == "<<")
            return true;
        if (m_gap.starts_with(';') && m_gap.ends_with("+="))
            return isIdentifier(std::string_view(m_gap).substr(1, m_gap.size() - 3));
        if (m_gap == "," && m_separator)
            return true;
        // An array of lines, as clCreateProgramWithSource takes it, but not one of whole programs.
        return !m_python && m_gap == "," && !m_raw;
    }

    /// Whether the code after the last literal goes on to change its string.
    [[nodiscard]] bool changesString() const
    {
        const auto startsWith = [this](std::string_view code) { return m_gap.starts_with(code); };
        return std::ranges::any_of(std::array{"+", "<<", ".replace(", "#if", "#el", "#endif"}, startsWith);
    }

    void closeString()
    {
        const bool opensList = m_python && (m_gap == ".join([" || m_gap == ".join((");
        m_separator = opensList ? std::optional(m_string.text) : std::nullopt;
        m_string.isPart = m_string.isPart || changesString();
        if (m_string.text.empty()) {
            m_string = {};
            return;
        }
        openFields(m_string.text, "${", '}', 0);
        if (m_python && (m_gap.starts_with('%') || hasPercentField(m_string.text))) {
            undouble(m_string.text, "%");
            openFields(m_string.text, "%(", ')', 1);
        } else if (m_python && m_gap.starts_with(".format(")) {
            openBraceFields(m_string.text);
        }
        removeDropped(m_string);
        m_found.strings.push_back(std::exchange(m_string, {}));
    }

    bool readLiteral()
    {
        const std::string_view text = rest();
        const std::size_t quote = text.substr(0, 4).find_first_of(m_python ? "\"'" : "\"");
        const std::string prefix = lowercase(text.substr(0, std::min(quote, text.size())).substr(0, 4));
        if (quote == std::string_view::npos ||
            prefix.find_first_not_of(m_python ? "rbuf" : "ru8l") != std::string::npos)
            return false;
        if (!continuesString()) {
            closeString();
            m_string.isPart = m_gap.ends_with('+') || m_gap.ends_with("+=") || m_gap.ends_with("#endif");
        } else if (m_gap == "," && m_separator) {
            m_string.text += *m_separator;
            m_string.offsets.resize(m_string.text.size(), m_at);
        }
        m_gap.clear();
        m_raw = contains(prefix, "r");
        const std::size_t first = m_string.text.size();
        m_at += quote;
        if (m_raw && !m_python) {
            const std::string_view delimiter = rest().substr(1, std::min<std::size_t>(rest().find('('), 18) - 1);
            readUntil(delimiter.size() + 2, ")" + std::string(delimiter) + "\"", true);
        } else {
            const bool triple = m_python && rest().starts_with(std::string(3, rest().front()));
            readUntil(triple ? 3 : 1, std::string(triple ? 3 : 1, rest().front()), triple);
        }
        if (m_python && contains(prefix, "f")) {
            std::string fields = m_string.text.substr(first);
            openBraceFields(fields);
            m_string.text.replace(first, fields.size(), fields);
        }
        return true;
    }

    void readUntil(std::size_t opening, const std::string& closing, bool spansLines)
    {
        for (m_at = std::min(m_at + opening, m_file.size()); m_at < m_file.size() && !rest().starts_with(closing);) {
            if (rest().front() == '\n' && !spansLines)
                return;
            if (rest().front() == '\\' && rest().size() > 1 && (m_python || !m_raw))
                readEscape();
            else
                keep(rest().front(), 1);
        }
        m_at = std::min(m_at + closing.size(), m_file.size());
    }

    void readEscape()
    {
        constexpr std::string_view written = "ntr\\\"'?";
        constexpr std::string_view meant = "\n\t \\\"'?";
        const char next = rest()[1];
        if (const auto known = written.find(next); known != std::string_view::npos && !m_raw) {
            keep(meant[known], 2);
        } else if (next == '\n' && !m_raw) {
            m_at += 2;
        } else {
            keep('\\', 1);
            keep(next, 1);
        }
    }

    void keep(char byte, std::size_t length)
    {
        m_string.text += byte;
        m_string.offsets.push_back(m_at);
        m_at += length;
    }

    std::string_view m_file;
    bool m_python;
    HostStrings m_found;
    std::size_t m_at = 0;
    HostString m_string;
    std::string m_gap;                      // The code since the last literal, without its blanks.
    std::optional<std::string> m_separator; // Inside the list of Python's str.join().
    bool m_raw = false;
    int m_depth = 0; // Of brackets, inside which a Python statement goes on over a line end.
};

} // namespace

HostStrings findHostStrings(std::string_view file, HostLanguageKind language)
{
    return StringScanner(file, language).scan();
}

} // namespace cldeck
