// Sets a CSV table's data apart from its titles, its header, its row names and its empty rows.
#pragma once

#include "core/formats/csv_table.h"
#include "core/formats/data_file.h"

namespace cldeck {

struct CsvBody {
    /// A row that could be read in another way. Only the expected count can tell that this reading is right.
    struct Ambiguity {
        std::size_t line = 0;
        Message cause;
    };

    char separator = ',';
    std::vector<std::string> header = {}; // The last row above the data, if there is one.
    std::vector<CsvRow> rows = {};
    std::optional<Ambiguity> ambiguity = {};

    [[nodiscard]] std::uint64_t cellCount() const;
};

CsvBody bodyOf(CsvTable table, const DataRequest& request);

/// Whether the request has a count, and this many cells make it up.
bool fillsCount(const DataRequest& request, std::uint64_t cells);

} // namespace cldeck
