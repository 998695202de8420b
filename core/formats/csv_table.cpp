#include "core/formats/csv_table.h"

#include "core/base/strings.h"
#include "core/data/number.h"

#include <algorithm>

namespace cldeck {
namespace {

constexpr std::string_view anySeparator = ";\t|, "; // In order of priority: the first that occurs in the data wins.

/// Takes one record from the start. A quoted cell may hold separators and line ends.
CsvRow takeRecord(std::string_view& text, char separator, std::size_t& line)
{
    CsvRow row{line, {""}};
    auto& cells = row.cells;
    bool inQuotes = false;
    std::size_t lastQuoted = 0; // Counted from 1.
    std::size_t at = 0;
    for (; at < text.size() && (inQuotes || text[at] != '\n'); ++at) {
        const char c = text[at];
        if (c == '"' && inQuotes && text.substr(at).starts_with("\"\"")) {
            cells.back() += text[at++];
        } else if (c == '"' && (inQuotes || trimmed(cells.back()).empty())) {
            inQuotes = !inQuotes;
            lastQuoted = cells.size();
            row.quoted += row.quoted + 1 == cells.size() ? 1U : 0U;
        } else if (inQuotes || c != separator) {
            cells.back() += c;
        } else if (separator != ' ' || !cells.back().empty() || lastQuoted == cells.size()) {
            cells.emplace_back();
        }
        line += c == '\n' ? 1 : 0;
    }
    text.remove_prefix(std::min(at + 1, text.size()));
    ++line;
    for (auto& cell : cells)
        cell = std::string(trimmed(cell));
    const std::size_t all = cells.size();
    while (cells.size() > lastQuoted && cells.back().empty())
        cells.pop_back();
    row.written = separator == ' ' ? cells.size() : all;
    return row;
}

/// A spreadsheet's "#N/A" is a missing value, not a comment.
bool isComment(std::string_view line)
{
    return line.starts_with('#') && (line.size() == 1 || isSpace(line[1]));
}

/// Titles may hold any punctuation, so only the lines that start with a number count. Where the rows have names, the
/// lines that end with a number count instead.
char detectSeparator(std::string_view text)
{
    std::string afterNumbers;
    std::string afterNames;
    bool anyStarts = false;
    for (const auto whole : split(text.substr(0, std::size_t{1} << 20U), '\n')) {
        const std::string_view line = trimmed(whole);
        const std::string_view data = line.substr(std::min(line.find_first_not_of(anySeparator), line.size()));
        const bool starts = resemblesNumber(data.substr(0, data.find_first_of(anySeparator)));
        if (isComment(line) || (!starts && !resemblesNumber(line.substr(line.find_last_of(anySeparator) + 1))))
            continue;
        anyStarts = anyStarts || starts;
        std::string& seen = starts ? afterNumbers : afterNames;
        bool quoted = false;
        for (const char c : line) {
            quoted = quoted != (c == '"');
            if (!quoted && seen.find(c) == std::string::npos)
                seen += c;
        }
    }
    const auto found = anySeparator.find_first_of(anyStarts ? afterNumbers : afterNames);
    return found == std::string_view::npos ? ',' : anySeparator[found];
}

} // namespace

bool resemblesNumber(std::string_view cell)
{
    const auto start = cell.find_first_not_of("+-.,'\"($ ");
    const auto letters = std::ranges::count_if(cell, isLetter);
    return parseNumber(cell) || (start != std::string_view::npos && isDigit(cell[start]) && letters < 3);
}

CsvTable splitCsv(std::string_view text, std::optional<char> separator)
{
    std::size_t line = 1;
    // Excel's own way to name the separator.
    const std::string_view top = lineOf(text, 1);
    if (const std::string hint = replaced(lowercase(top.substr(0, 8)), "\"", "");
        hint.size() == 5 && hint.starts_with("sep=")) {
        separator = separator.value_or(hint.back());
        text.remove_prefix(std::min(top.size() + 1, text.size()));
        ++line;
    }
    CsvTable table{separator ? *separator : detectSeparator(text), {}};
    while (!text.empty()) {
        if (const std::string_view next = text.substr(0, text.find('\n')); isComment(trimmed(next))) {
            text.remove_prefix(std::min(next.size() + 1, text.size()));
            ++line;
        } else {
            table.rows.push_back(takeRecord(text, table.separator, line));
        }
    }
    return table;
}

} // namespace cldeck
