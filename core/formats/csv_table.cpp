#include "core/formats/csv_table.h"

#include "core/base/strings.h"
#include "core/data/number.h"

#include <algorithm>

namespace cldeck {
namespace {

/// Takes one record from the start. A quoted cell may hold separators and line ends.
std::vector<std::string> takeRecord(std::string_view& text, char separator, std::size_t& line)
{
    std::vector<std::string> cells(1);
    bool quoted = false;
    std::size_t at = 0;
    for (; at < text.size() && (quoted || text[at] != '\n'); ++at) {
        const char c = text[at];
        if (c == '"' && quoted && text.substr(at).starts_with("\"\""))
            cells.back() += text[at++];
        else if (c == '"' && (quoted || trimmed(cells.back()).empty()))
            quoted = !quoted;
        else if (quoted || c != separator)
            cells.back() += c;
        else if (separator != ' ' || !cells.back().empty())
            cells.emplace_back();
        line += c == '\n' ? 1 : 0;
    }
    text.remove_prefix(std::min(at + 1, text.size()));
    ++line;
    for (auto& cell : cells)
        cell = std::string(trimmed(cell));
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

/// Generous, so that a mistyped number is reported instead of being skipped as a title.
bool resemblesNumber(std::string_view cell)
{
    const auto start = cell.find_first_not_of("+-.,'\"($ ");
    const auto letters = std::ranges::count_if(cell, isLetter);
    return parseNumber(cell) || (start != std::string_view::npos && isDigit(cell[start]) && letters < 3);
}

/// Titles hold any punctuation, so only the lines that start with a number have a say.
char detectSeparator(std::string_view text)
{
    std::string seen;
    for (const auto line : split(text.substr(0, std::size_t{1} << 20U), '\n')) {
        const std::string_view data = line.substr(std::min(line.find_first_not_of(" \t;,|"), line.size()));
        if (!resemblesNumber(data.substr(0, data.find_first_of(" \t;,|"))))
            continue;
        bool quoted = false;
        for (const char c : trimmed(line)) {
            quoted = quoted != (c == '"');
            if (!quoted && seen.find(c) == std::string::npos)
                seen += c;
        }
    }
    for (const char separator : {';', '\t', '|', ',', ' '}) {
        if (seen.find(separator) != std::string::npos)
            return separator;
    }
    return ',';
}

void dropEmptyColumns(CsvTable& table)
{
    std::ptrdiff_t empty = table.rows.empty() ? 0 : std::ssize(table.rows.front().cells);
    for (const CsvRow& row : table.rows)
        empty = std::min(empty, std::ranges::find_if_not(row.cells, &std::string::empty) - row.cells.begin());
    for (CsvRow& row : table.rows)
        row.cells.erase(row.cells.begin(), row.cells.begin() + empty);
    table.header.erase(table.header.begin(), table.header.begin() + std::min(empty, std::ssize(table.header)));
}

} // namespace

CsvTable splitCsv(std::string_view text, std::optional<char> separator)
{
    std::size_t line = 1;
    // Excel's own way to say it.
    if (text.size() > 5 && text.starts_with("sep=") && text[5] == '\n') {
        separator = separator.value_or(text[4]);
        text.remove_prefix(6);
        ++line;
    }
    CsvTable table{separator ? *separator : detectSeparator(text), {}, {}};
    while (!text.empty()) {
        CsvRow row{line, takeRecord(text, table.separator, line)};
        // A spreadsheet's "#N/A" is a hole in the data, and no comment.
        const bool comment = !row.cells.empty() && (row.cells[0] == "#" || row.cells[0].starts_with("# "));
        if (row.cells.empty() || comment)
            continue;
        const bool title = !row.cells[0].empty() && !resemblesNumber(row.cells[0]) && table.separator == ' ';
        if (table.rows.empty() && !row.cells[0].starts_with("#N") &&
            (title || std::ranges::none_of(row.cells, resemblesNumber)))
            table.header = std::move(row.cells);
        else
            table.rows.push_back(std::move(row));
    }
    dropEmptyColumns(table);
    return table;
}

} // namespace cldeck
