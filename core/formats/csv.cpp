#include "core/formats/csv.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/formats/csv_body.h"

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

/// One column of decimal commas looks just like two columns of integers. Returns true for the single column.
Result<bool> isOneColumn(const CsvBody& table, const DataRequest& request)
{
    const bool real = isReal(request.layout.scalarAt(0));
    const CsvRow* pair = nullptr;
    std::uint64_t cells = 0;
    for (const CsvRow& row : table.rows) {
        const std::string whole = join(row.cells, ",");
        const bool fraction = row.cells.size() == 2 && !row.cells[0].empty() && isDigit(row.cells[1][0]) &&
                              !contains(whole, ".") && parseNumber(replaced(whole, ",", "."));
        if (row.cells.size() > 1 && !(real ? fraction : couldBeThousands(whole, ',')))
            return false;
        pair = pair == nullptr && row.cells.size() == 2 ? &row : pair;
        cells += row.cells.size();
    }
    const std::uint64_t width = request.layout.components.size();
    if (table.separator != ',' || pair == nullptr || table.header.size() == 2 || fillsCount(request, cells))
        return false;
    if (real && fillsCount(request, table.rows.size()))
        return true;
    if (width == 2 && cells == 2 * table.rows.size())
        return false;
    return badRow(*pair,
                  Message::tr("\"%1\" could be one number or two. Give the variable a count, or use decimal points.")
                      .with(join(pair->cells, ",")));
}

/// The decimal mark of the whole table.
Result<char> decimalMark(const CsvBody& table, const Layout& layout)
{
    const char usual = table.separator == ';' || table.separator == '\n' ? ',' : '.';
    std::optional<char> certain;
    const CsvRow* ambiguousRow = nullptr;
    std::string possiblyConstrained;
    for (const CsvRow& row : table.rows) {
        for (const auto& cell : row.cells) {
            const auto found = cell.find_first_of(".,");
            if (found == std::string::npos)
                continue;
            const char mark = cell[found];
            if (!couldBeThousands(cell, mark)) {
                certain = certain.value_or(mark);
            } else if (ambiguousRow == nullptr && (mark != usual || (mark == ',' && !isReal(layout.scalarAt(0))))) {
                ambiguousRow = &row;
                possiblyConstrained = cell;
            }
        }
    }
    if (!certain && ambiguousRow != nullptr)
        return badRow(
            *ambiguousRow,
            Message::tr(
                "\"%1\" could have a decimal mark or a thousands separator. Save the file without thousands separators, with commas between values and decimal points.")
                .with(possiblyConstrained));
    return certain.value_or(usual);
}

Result<Number> readCell(const std::string& cell, char mark)
{
    if (cell.empty())
        return badInput(Message::tr("A cell is empty."));
    const bool otherMark = contains(cell, mark == ',' ? "." : ",");
    const auto number = otherMark ? std::nullopt : parseNumber(replaced(cell, ",", "."));
    if (!number) {
        const Message complaint = Message::tr("\"%1\" is not a number.").with(validUtf8(abbreviated(cell)));
        return badInput(joined(complaint, " ",
                               otherMark ? Message::tr("This file's decimal mark is \"%1\".").with(std::string(1, mark))
                                         : Message()));
    }
    return *number;
}

/// A missing cell would shift all that follow it. Only a list that is wrapped into rows may end in a shorter one.
Result<> checkWidths(const CsvBody& body)
{
    const CsvRow& first = body.rows.front();
    const std::size_t columns = first.cells.size();
    const bool namesMore = body.header.size() > columns && body.header.size() <= first.written;
    for (const CsvRow& row : body.rows) {
        const std::size_t size = row.cells.size();
        if (namesMore || (size < columns && row.written >= first.written))
            return badRow(row, Message::tr("A cell is empty."));
        if (size > columns && first.written >= size)
            return badRow(first, Message::tr("A cell is empty."));
        if (size > columns || (size < columns && (&row != &body.rows.back() || body.header.size() == columns)))
            return badRow(row, Message::tr("The number of cells is %1, but the first row has %2.").with(size, columns));
    }
    return {};
}

/// The first row may be a header that was not recognised, so its error message says what to do about that.
Result<> checkFirstRow(const CsvBody& body, char mark, const DataRequest& request)
{
    const CsvRow& first = body.rows.front();
    const Message hint = request.header || body.header.size() >= first.cells.size()
                             ? Message()
                             : Message::tr("If this row names the columns, set the variable's \"header\" to true.");
    for (const auto& cell : first.cells) {
        if (const auto number = readCell(cell, mark); !number)
            return badRow(first, joined(number.error().message, " ", hint));
    }
    return {};
}

} // namespace

Result<DataArray> parseCsv(std::string_view file, const DataRequest& request)
{
    // Numbers are ASCII, so the encoding of titles does not matter. Python's csv module ends rows in "\r\r\n" on
    // Windows.
    CLDECK_TRY(auto decoded, decodeText(file));
    std::string text = withUnixLineEnds(replaced(std::move(decoded.text), "\r\r\n", "\n"));
    text = replaced(replaced(std::move(text), "\u2212", "-"), "\u00A0", " ");
    CsvBody body = bodyOf(splitCsv(text), request);
    CLDECK_TRY(const bool oneColumn, isOneColumn(body, request));
    if (oneColumn)
        body = bodyOf(splitCsv(text, '\n'), request);
    if (body.rows.empty())
        return badInput(Message::tr("The file holds no numbers."));
    const Layout& layout = request.layout;
    CLDECK_TRY(const char mark, decimalMark(body, layout));
    CLDECK_CHECK(checkFirstRow(body, mark, request));
    CLDECK_CHECK(checkWidths(body));
    const std::uint64_t cells = body.cellCount();
    if (body.ambiguity && !fillsCount(request, cells))
        return badRow({body.ambiguity->line}, body.ambiguity->cause);

    CLDECK_TRY(Bytes bytes, allocateFor(request, cells));
    std::uint64_t index = 0;
    for (const CsvRow& row : body.rows) {
        for (const auto& cell : row.cells) {
            const auto stored = readCell(cell, mark).and_then([&](const Number& number) {
                return storeScalar(layout.scalarAt(index), number, &bytes[layout.offsetAt(index)]);
            });
            if (!stored)
                return badRow(row, stored.error().message);
            ++index;
        }
    }
    const std::size_t columns = body.rows.front().cells.size();
    const std::size_t width = layout.components.size();
    const bool grid = columns > width && columns % width == 0 && cells == columns * body.rows.size() && cells > columns;
    return DataArray{std::move(bytes), grid ? Shape{columns / width, body.rows.size()} : Shape{}};
}

Result<std::string> formatCsv(const Layout& layout, const DataArray& data)
{
    const std::uint64_t columns = layout.components.size() * (data.shape.size() > 1 ? data.shape[0] : 1);
    const std::uint64_t count = layout.componentCount(data.bytes.size());
    std::string text;
    for (std::uint64_t index = 0; index < count; ++index) {
        const Scalar scalar = layout.scalarAt(index);
        const std::string cell = formatScalar(scalar, &data.bytes[layout.offsetAt(index)]);
        // "1.0,5.0" can be read in one way only, and "1,5" in two. A bare 0 at the start could name a column.
        text += isReal(scalar) && (columns == 2 || (index == 0 && cell == "0")) && allDigits(unsignedPart(cell))
                    ? cell + ".0"
                    : cell;
        text += (index + 1) % columns == 0 ? '\n' : ',';
    }
    return text;
}

} // namespace cldeck
