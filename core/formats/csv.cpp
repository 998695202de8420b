#include "core/formats/csv.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/formats/csv_table.h"

#include <algorithm>

namespace cldeck {
namespace {

auto badRow(const CsvRow& row, const Message& cause)
{
    return badInput(Message::tr("Row %1: %2").with(row.line, cause));
}

bool allDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

std::string_view unsignedPart(std::string_view text)
{
    return text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

/// "1,234" could be a thousand or one; "0,234" and "1,23" could not.
bool couldBeThousands(std::string_view cell, char mark)
{
    const auto groups = split(unsignedPart(cell), mark);
    return groups.size() == 2 && allDigits(groups[0]) && groups[0].size() <= 3 && !groups[0].starts_with('0') &&
           allDigits(groups[1]) && groups[1].size() == 3;
}

/// One column of decimal commas looks just like two columns of integers. True if it is the former.
Result<bool> isOneColumn(const CsvTable& table, const DataRequest& request)
{
    const bool real = isReal(request.layout.scalarAt(0));
    const CsvRow* pair = nullptr;
    std::uint64_t cells = 0;
    for (const CsvRow& row : table.rows) {
        const std::string whole = join(row.cells, ",");
        const bool fraction = row.cells.size() == 2 && isDigit(row.cells[1].front()) && !contains(whole, ".") &&
                              parseNumber(replaced(whole, ",", "."));
        if (row.cells.size() > 1 && !(real ? fraction : couldBeThousands(whole, ',')))
            return false;
        pair = pair == nullptr && row.cells.size() == 2 ? &row : pair;
        cells += row.cells.size();
    }
    const std::uint64_t width = request.layout.components.size();
    if (table.separator != ',' || pair == nullptr || table.header.size() == 2 ||
        (request.count && *request.count * width == cells))
        return false;
    if (real && request.count && *request.count * width == table.rows.size())
        return true;
    if (width == 2 && cells == 2 * table.rows.size())
        return false;
    return badRow(*pair,
                  Message::tr("\"%1\" could be one number or two. Give the variable a count, or use decimal points.")
                      .with(join(pair->cells, ",")));
}

/// The decimal mark of the whole table.
Result<char> decimalMark(const CsvTable& table, const Layout& layout)
{
    const char usual = table.separator == ';' || table.separator == '\n' ? ',' : '.';
    std::optional<char> certain;
    const CsvRow* doubtfulRow = nullptr;
    std::string doubtful;
    for (const CsvRow& row : table.rows) {
        for (const auto& cell : row.cells) {
            const auto found = cell.find_first_of(".,");
            if (found == std::string::npos)
                continue;
            const char mark = cell[found];
            if (!couldBeThousands(cell, mark)) {
                certain = certain.value_or(mark);
            } else if (doubtfulRow == nullptr && (mark != usual || (mark == ',' && !isReal(layout.scalarAt(0))))) {
                doubtfulRow = &row;
                doubtful = cell;
            }
        }
    }
    if (!certain && doubtfulRow != nullptr)
        return badRow(
            *doubtfulRow,
            Message::tr(
                "\"%1\" could have a decimal mark or a thousands separator. Save the file without thousands separators, with commas between values and decimal points.")
                .with(doubtful));
    return certain.value_or(usual);
}

/// pandas and R number their rows in a first column that has no name.
void dropRowNumbers(CsvTable& table)
{
    if (table.header.size() < 2 || !table.header[0].empty() || table.rows.empty())
        return;
    const std::size_t first = table.rows[0].cells[0] == "1" ? 1 : 0;
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        if (table.rows[index].cells.size() < 2 || table.rows[index].cells[0] != std::to_string(first + index))
            return;
    }
    for (CsvRow& row : table.rows)
        row.cells.erase(row.cells.begin());
    table.header.erase(table.header.begin());
}

Result<> storeCell(const std::string& cell, char mark, Scalar scalar, char* into)
{
    if (cell.empty())
        return badInput(Message::tr("A cell is empty."));
    const bool otherMark = contains(cell, mark == ',' ? "." : ",");
    const auto number = otherMark ? std::nullopt : parseNumber(replaced(cell, ",", "."));
    if (!number) {
        const Message complaint = Message::tr("\"%1\" is not a number.").with(abbreviated(cell));
        return badInput(joined(complaint, " ",
                               otherMark ? Message::tr("This file's decimal mark is \"%1\".").with(std::string(1, mark))
                                         : Message()));
    }
    return storeScalar(scalar, *number, into);
}

} // namespace

Result<DataArray> parseCsv(std::string_view file, const DataRequest& request)
{
    CLDECK_TRY(auto decoded, decodeText(file));
    const std::string text =
        replaced(replaced(withUnixLineEnds(std::move(decoded.text)), "\u2212", "-"), "\u00A0", " ");
    CsvTable table = splitCsv(text);
    dropRowNumbers(table);
    CLDECK_TRY(const bool oneColumn, isOneColumn(table, request));
    if (oneColumn)
        table = splitCsv(text, '\n');
    const Layout& layout = request.layout;
    CLDECK_TRY(const char mark, decimalMark(table, layout));

    // Only the last row may be shorter. Anywhere else a missing cell would shift all that follow.
    const std::size_t columns = table.rows.empty() ? 0 : table.rows[0].cells.size();
    std::uint64_t cells = 0;
    for (const CsvRow& row : table.rows) {
        if (row.cells.size() > columns || (row.cells.size() < columns && &row != &table.rows.back()))
            return badRow(
                row,
                Message::tr("The number of cells is %1, but the first row has %2.").with(row.cells.size(), columns));
        cells += row.cells.size();
    }
    CLDECK_TRY(Bytes bytes, allocateFor(request, cells));
    std::uint64_t index = 0;
    for (const CsvRow& row : table.rows) {
        for (const auto& cell : row.cells) {
            if (const auto stored = storeCell(cell, mark, layout.scalarAt(index), &bytes[layout.offsetAt(index)]);
                !stored)
                return badRow(row, stored.error().message);
            ++index;
        }
    }
    const std::size_t width = layout.components.size();
    const bool grid =
        columns > width && columns % width == 0 && cells == columns * table.rows.size() && cells > columns;
    return DataArray{std::move(bytes), grid ? Shape{columns / width, table.rows.size()} : Shape{}};
}

Result<std::string> formatCsv(const Layout& layout, const DataArray& data)
{
    const std::uint64_t columns = layout.components.size() * (data.shape.size() > 1 ? data.shape[0] : 1);
    const std::uint64_t count = layout.componentCount(data.bytes.size());
    std::string text;
    for (std::uint64_t index = 0; index < count; ++index) {
        const Scalar scalar = layout.scalarAt(index);
        const std::string cell = formatScalar(scalar, &data.bytes[layout.offsetAt(index)]);
        // "1.0,5.0" can be read in one way only, and "1,5" in two.
        text += isReal(scalar) && columns == 2 && allDigits(unsignedPart(cell)) ? cell + ".0" : cell;
        text += (index + 1) % columns == 0 ? '\n' : ',';
    }
    return text;
}

} // namespace cldeck
