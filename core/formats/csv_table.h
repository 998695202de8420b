// Splits CSV text into rows of cells, and sets its titles and header apart from its data.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cldeck {

struct CsvRow {
    std::size_t line = 0; // From 1, as an editor or a spreadsheet counts.
    std::vector<std::string> cells;
};

struct CsvTable {
    char separator = ',';
    std::vector<std::string> header; // The last row above the data, if there is one.
    std::vector<CsvRow> rows;        // Without empty rows, and without the empty cells at either end of all rows.
};

/// The text is UTF-8 with "\n" line ends. Without a separator, it is detected; '\n' means a single column.
CsvTable splitCsv(std::string_view text, std::optional<char> separator = {});

} // namespace cldeck
