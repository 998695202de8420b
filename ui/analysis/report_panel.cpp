#include "ui/analysis/report_panel.h"

#include "ui/widgets/bar_chart.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>

namespace cldeck {

namespace {

constexpr int groupRole = Table::payloadRole + 1;
constexpr std::size_t barsShown = 6;

void appendReportRows(QStandardItem& parent, const std::vector<ReportRow>& rows)
{
    for (const ReportRow& row : rows) {
        Table::Row items;
        for (const ReportCell& cell : row.cells)
            items << (cell.number ? Table::numberCell(translated(cell.text), *cell.number)
                                  : Table::cell(translated(cell.text)));
        items.front()->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        items.front()->setData(row.call, Table::payloadRole);
        items.front()->setData(row.group, groupRole);
        // An empty child stands in for the single calls, which are looked up only when the row is expanded.
        if (row.group != trace::none)
            items.front()->appendRow(new QStandardItem);
        appendReportRows(*items.front(), row.children);
        parent.appendRow(items);
    }
}

trace::CallIndex callAt(const QModelIndex& index)
{
    const QVariant call = index.siblingAtColumn(0).data(Table::payloadRole);
    return call.isValid() ? call.toUInt() : trace::none;
}

} // namespace

ReportPanel::ReportPanel(QWidget* content, AnalysisDocument& document, std::optional<Family> family)
    : Placeholder(content), m_document(document), m_family(family)
{
}

ReportPanel::ReportPanel(const char* id, const LiveText& name, AnalysisDocument& document, std::optional<Family> family)
    : ReportPanel(new QSplitter, document, family)
{
    auto* splitter = static_cast<QSplitter*>(widget(0));
    m_table = new Table(id, name, [] { return QStringList(); });
    m_table->setExpandsOnDoubleClick(false);
    splitter->addWidget(m_table);
    setFocusProxy(m_table);
    if (family) {
        m_chart = new BarChart("analysisChart", [] { return tr("Total time, %1"); });
        splitter->addWidget(m_chart);
        splitter->setSizes({family == Family::Memory ? 1300 : 1000, 700});
        connect(m_chart, &BarChart::barClicked, this,
                [this](std::size_t bar) { emit chosen(m_report.rows.at(bar).call); });
    }
    connect(m_table, &Table::expanded, this, &ReportPanel::expand);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (callAt(index) != trace::none && m_table->hasFocus())
            emit chosen(callAt(index));
    });
    connect(m_table, &Table::activated, this, [this](const QModelIndex& index) {
        if (callAt(index) != trace::none)
            emit activated(callAt(index));
    });
    onLanguage(this, [this] { rebuild(); });
    onTheme(this, [this] { drawChart(); });
}

void ReportPanel::display(ReportTable table, const LiveText& why)
{
    m_report = std::move(table);
    rebuild();
    if (m_report.rows.empty())
        explain(why);
    else
        showContent();
}

void ReportPanel::rebuild()
{
    m_table->clearRows();
    QStringList headers;
    for (const Message& header : m_report.headers)
        headers << translated(header);
    m_table->items().setHorizontalHeaderLabels(headers);
    appendReportRows(*m_table->items().invisibleRootItem(), m_report.rows);
    if (m_openLevels > 0)
        m_table->expandToDepth(m_openLevels - 1);
    const bool endsInText = m_report.rows.empty() || !m_report.rows.front().cells.back().number;
    m_table->header()->setStretchLastSection(endsInText);
    if (endsInText && !m_family)
        m_table->wrapLastColumn();
    else
        m_table->resizeColumnToContents(m_table->items().columnCount() - 1);
    m_table->fitColumns();
    m_table->setColumnWidth(0, std::min(m_table->columnWidth(0), fontMetrics().height() * 28));
    drawChart();
}

void ReportPanel::drawChart()
{
    if (m_chart == nullptr)
        return;
    // Transfers are charted by bandwidth: the table shows their times, but not at a glance how their rates compare.
    const bool rates = m_family == Family::Memory;
    QList<BarChart::Bar> bars;
    const auto rows = std::span(m_report.rows).first(std::min(m_report.rows.size(), barsShown));
    for (const ReportRow& row : rows) {
        const auto hasSameName = [&row](const ReportRow& other) { return other.cells[0].text == row.cells[0].text; };
        const bool needsSizes = m_family == Family::Kernels && std::ranges::count_if(rows, hasSameName) > 1;
        const ReportCell& cell = rates ? row.cells.back() : row.cells.at(3);
        const QString name = translated(row.cells[0].text).remove("clEnqueue") +
                             (needsSizes ? " " + translated(row.cells[1].text) : QString());
        bars << BarChart::Bar{name, cell.number.value_or(0) * (rates ? 1e9 / 0x1p30 : 1), translated(cell.text)};
    }
    if (rates)
        m_chart->displayValues({}, tr("Bandwidth, GiB/s"), bars);
    else
        m_chart->display({}, bars);
}

void ReportPanel::expand(const QModelIndex& index)
{
    QStandardItem* item =
        m_table->items().itemFromIndex(static_cast<const QAbstractProxyModel*>(m_table->model())->mapToSource(index));
    const std::uint32_t group = item->data(groupRole).toUInt();
    if (!m_family || group == trace::none)
        return;
    item->setData(trace::none, groupRole);
    appendReportRows(*item, singleCalls(*m_document.hotspots(), *m_family, m_document.period(), group));
    item->removeRow(0);
}

} // namespace cldeck
