#include "core/formats/csv_body.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/data/number.h"

#include <array>
#include <span>

namespace cldeck {
namespace {

/// What R, pandas, databases and spreadsheets in any language write in place of a number.
bool isMissingValue(const std::string& cell)
{
    const bool formulaError = cell.size() > 1 && cell.front() == '#' &&
                              std::ranges::none_of(cell, [](char c) { return c >= 'a' && c <= 'z'; });
    return formulaError || cell.starts_with("Err:") ||
           holds(std::array{"na", "n/a", "<na>", "nat", "null", "none", "\\n", "-", "--", "?", ".", "true", "false"},
                 lowercase(cell));
}

bool isWords(const std::string& cell)
{
    return !cell.empty() && !resemblesNumber(cell) && !isMissingValue(cell);
}

bool hasCells(const CsvRow& row)
{
    return !row.cells.empty();
}

bool hasFraction(const std::string& cell)
{
    return cell.find_first_of(".,eE") != std::string::npos && parseNumber(replaced(cell, ",", "."));
}

bool countsFromZero(std::span<const std::string> cells)
{
    std::size_t next = 0;
    return std::ranges::all_of(cells, [&next](const std::string& cell) { return cell == std::to_string(next++); });
}

class BodyFinder {
public:
    BodyFinder(CsvTable table, const DataRequest& request) : m_request(request), m_body{table.separator}
    {
        for (CsvRow& row : table.rows)
            (hasCells(row) ? m_body.rows : m_emptyRows).push_back(std::move(row));
    }

    CsvBody find()
    {
        if (m_request.header != false)
            takeTitles();
        if (m_body.rows.empty())
            return std::move(m_body);
        dropEmptyColumns();
        // R's write.table quotes the row names, and leaves their column out of the header.
        const auto quotesOnlyItsName = [this](const CsvRow& row) {
            return row.quoted == 1 && row.cells.size() == m_body.header.size() + 1;
        };
        if (m_headerIsQuoted && std::ranges::all_of(m_body.rows, quotesOnlyItsName))
            m_body.header.insert(m_body.header.begin(), "");
        if (m_request.header != false && m_body.header.size() < m_body.rows.front().cells.size())
            takeHeaderOfNumbers();
        if (m_body.rows.empty())
            return std::move(m_body);
        noteEmptyRows();
        dropRowNames();
        return std::move(m_body);
    }

private:
    void noteAmbiguity(std::size_t line, const Message& cause)
    {
        if (!m_body.ambiguity)
            m_body.ambiguity = {line, cause};
    }

    [[nodiscard]] bool hasEmptyRow(std::size_t after, std::size_t before) const
    {
        const auto next = std::ranges::upper_bound(m_emptyRows, after, {}, &CsvRow::line);
        return next != m_emptyRows.end() && next->line < before;
    }

    /// The last of these rows is the header.
    void takeRows(std::size_t count)
    {
        CsvRow& last = m_body.rows[count - 1];
        m_headerLine = last.line;
        m_headerIsQuoted = last.quoted == last.cells.size();
        m_body.header = std::move(last.cells);
        m_body.rows.erase(m_body.rows.begin(), m_body.rows.begin() + static_cast<std::ptrdiff_t>(count));
    }

    [[nodiscard]] std::size_t dataWidth() const
    {
        const auto& rows = m_body.rows;
        const auto plain =
            std::ranges::find_if(rows, [](const CsvRow& row) { return std::ranges::none_of(row.cells, isWords); });
        return rows.empty() ? 0 : (plain != rows.end() ? *plain : rows.back()).cells.size();
    }

    void takeTitles()
    {
        const std::size_t width = dataWidth();
        std::size_t count = 0;
        for (std::size_t index = 0; index < m_body.rows.size(); ++index) {
            const CsvRow& row = m_body.rows[index];
            // Python writes the empty row below a title as "".
            if (std::ranges::all_of(row.cells, &std::string::empty))
                continue;
            const CsvRow* above = count > 0 ? &m_body.rows[count - 1] : nullptr;
            const bool belowHeader = above != nullptr && above->cells.size() >= width &&
                                     (above->cells.size() == width || above->cells.size() <= row.written) &&
                                     !hasEmptyRow(above->line, row.line);
            const bool hasName = belowHeader && above->cells[0].empty() && !row.cells[0].empty();
            if (std::ranges::none_of(row.cells, isWords) || hasName ||
                (above != nullptr && std::ranges::any_of(row.cells, isMissingValue)))
                break;
            // Words among numbers are a title only above a header, or where spaces split a sentence.
            const bool sentence = m_body.separator == ' ' && isWords(row.cells[0]) && row.cells.size() != width;
            if (std::ranges::any_of(row.cells, resemblesNumber) && !sentence) {
                if (belowHeader)
                    break;
                continue;
            }
            if (index > count && row.cells.size() < width)
                break;
            if (belowHeader)
                noteAmbiguity(
                    row.line,
                    Message::tr(
                        "\"%1\" is not a number. If the rows above it are titles, put an empty row below them, or give the variable a count.")
                        .with(validUtf8(abbreviated(*std::ranges::find_if(row.cells, isWords)))));
            count = index + 1;
        }
        if (count > 0)
            takeRows(count);
    }

    void dropFirstColumn()
    {
        for (CsvRow& row : m_body.rows) {
            row.cells.erase(row.cells.begin());
            --row.written;
        }
        if (!m_body.header.empty())
            m_body.header.erase(m_body.header.begin());
    }

    /// Drops leading columns that have neither a name nor data, as to the left of a table that does not start in column
    /// A.
    void dropEmptyColumns()
    {
        const auto startsEmpty = [](const CsvRow& row) { return row.cells.size() > 1 && row.cells[0].empty(); };
        const auto& header = m_body.header;
        while (std::ranges::all_of(m_body.rows, startsEmpty) && (header.size() < 2 || header[0].empty()))
            dropFirstColumn();
    }

    /// pandas leaves the name of its index empty, and numbers the columns or the rows from 0. R quotes every name.
    [[nodiscard]] bool startsWithIndexHeader() const
    {
        const CsvRow& first = m_body.rows.front();
        if (first.cells.size() < 2 || !first.cells[0].empty() || m_body.rows.size() < 2)
            return false;
        std::vector<std::string> index;
        for (const CsvRow& row : std::span(m_body.rows).subspan(1))
            index.push_back(row.cells[0]);
        return !holds(index, "") &&
               (countsFromZero(std::span(first.cells).subspan(1)) || (index.size() > 1 && countsFromZero(index)) ||
                (first.quoted == first.cells.size() && m_body.rows[1].quoted == 1));
    }

    /// Without an index column, a header of numbers is recognised only by being formatted differently from the data.
    [[nodiscard]] bool firstRowStandsOut() const
    {
        const CsvRow& first = m_body.rows.front();
        const auto rest = std::span(m_body.rows).subspan(1);
        const auto isFractions = [&first](const CsvRow& row) {
            return row.cells.size() == first.cells.size() && std::ranges::all_of(row.cells, hasFraction);
        };
        const auto isBare = [](const CsvRow& row) { return row.quoted == 0; };
        const bool quotedNames = first.quoted == first.cells.size() && std::ranges::none_of(first.cells, hasFraction) &&
                                 std::ranges::all_of(first.cells, resemblesNumber);
        return !rest.empty() && ((countsFromZero(first.cells) && std::ranges::all_of(rest, isFractions)) ||
                                 (quotedNames && std::ranges::all_of(rest, isBare)));
    }

    void takeHeaderOfNumbers()
    {
        const CsvRow& first = m_body.rows.front();
        const bool standsOut = firstRowStandsOut();
        const bool belowWords = m_headerLine != 0 && !hasEmptyRow(m_headerLine, first.line);
        const bool stated = m_request.header == true;
        if ((stated && !belowWords) || startsWithIndexHeader() ||
            ((stated || standsOut) && fillsCount(m_request, m_body.cellCount() - first.cells.size())))
            takeRows(1);
        else if (stated)
            noteAmbiguity(
                first.line,
                Message::tr(
                    "This row or the shorter one above it could be the header. Put an empty row below a title, or give the variable a count."));
        else if (standsOut)
            noteAmbiguity(
                first.line,
                Message::tr(
                    "This row could be data or the names of the columns. Set the variable's \"header\" to true or false, or give it a count."));
    }

    /// A row of empty cells, or a blank line within one column, is how a missing value is saved too.
    void noteEmptyRows()
    {
        const CsvRow& first = m_body.rows.front();
        const std::size_t top = m_body.header.size() == first.cells.size() ? m_headerLine : first.line;
        for (const CsvRow& row : m_emptyRows) {
            const bool within = row.line > first.line && row.line < m_body.rows.back().line;
            if (row.written > 1 ? row.line > top : within && first.cells.size() == 1)
                noteAmbiguity(
                    row.line,
                    Message::tr("The row is empty. Fill in its values or remove it, or give the variable a count."));
        }
    }

    /// pandas and R name their rows in a first column that has no name itself.
    void dropRowNames()
    {
        const auto& rows = m_body.rows;
        const auto isNamed = [](const CsvRow& row) { return !row.cells[0].empty(); };
        if (m_body.header.size() < 2 || !m_body.header[0].empty() || !std::ranges::all_of(rows, isNamed) ||
            fillsCount(m_request, m_body.cellCount()))
            return;
        if (m_request.header != true &&
            std::ranges::any_of(rows, [](const CsvRow& row) { return hasFraction(row.cells[0]) && row.quoted != 1; }))
            noteAmbiguity(
                m_headerLine,
                Message::tr(
                    "The first column has no name, and could be data or an index. Name or remove it, or give the variable a count."));
        dropFirstColumn();
    }

    const DataRequest& m_request;
    CsvBody m_body;
    std::vector<CsvRow> m_emptyRows;
    std::size_t m_headerLine = 0;
    bool m_headerIsQuoted = false;
};

} // namespace

std::uint64_t CsvBody::cellCount() const
{
    std::uint64_t cells = 0;
    for (const CsvRow& row : rows)
        cells += row.cells.size();
    return cells;
}

CsvBody bodyOf(CsvTable table, const DataRequest& request)
{
    return BodyFinder(std::move(table), request).find();
}

bool fillsCount(const DataRequest& request, std::uint64_t cells)
{
    return request.count && *request.count * request.layout.components.size() == cells;
}

} // namespace cldeck
