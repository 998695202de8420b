// Splits CSV text into rows of cells.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cldeck {

struct CsvRow {
    std::size_t line = 0;                // From 1, as an editor or a spreadsheet counts.
    std::vector<std::string> cells = {}; // Without trailing empty cells, unless those are in quotes.
    std::size_t written = 0;             // The number of cells, including the trailing empty ones.
    std::size_t quoted = 0;              // The number of cells at the start that are in quotes.
};

struct CsvTable {
    char separator = ',';
    std::vector<CsvRow> rows; // With the empty rows, and without comments.
};

/// The text has "\n" line ends. Without a separator, it is detected; '\n' means a single column.
CsvTable splitCsv(std::string_view text, std::optional<char> separator = {});

/// Deliberately lenient, so that a mistyped number is reported instead of being skipped as a title.
bool resemblesNumber(std::string_view cell);

} // namespace cldeck
