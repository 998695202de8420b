#include "ui/trace/usage_panel.h"

#include "core/base/units.h"
#include "core/trace/ledger/memory_history.h"
#include "ui/widgets/charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QLineSeries>
#include <QMouseEvent>
#include <QSplitter>
#include <QToolTip>
#include <QVBoxLayout>

namespace cldeck {
namespace {

const MemoryLevel& levelAtCall(const Ledger& ledger, trace::CallIndex call)
{
    const auto& levels = ledger.memory().levels();
    return *std::prev(std::ranges::upper_bound(levels, call, {}, &MemoryLevel::call));
}

/// The size of a unit in which the amount reads well, and its name.
std::pair<double, QString> byteUnitFor(std::uint64_t most)
{
    const int power = std::clamp((static_cast<int>(std::bit_width(most)) - 1) / 10, 0, 3);
    const Message pattern =
        std::array{Message::tr("%1 B"), Message::tr("%1 KiB"), Message::tr("%1 MiB"), Message::tr("%1 GiB")}.at(
            static_cast<std::size_t>(power));
    return {std::pow(1024.0, power), translated(pattern.with("")).trimmed()};
}

QString describeLevel(const MemoryLevel& level, trace::CallIndex call)
{
    return translated(
        Message::tr("At call %1: %2 allocated, %3 host to device, %4 device to host")
            .with(call, formatBytes(level.allocated), formatBytes(level.uploaded), formatBytes(level.downloaded)));
}

} // namespace

UsagePanel::UsagePanel(TraceDocument& document)
    : m_document(document), m_chart(new QChartView), m_peak(headingLabel()), m_now(mutedLabel()),
      m_holders(new Table(
          "holders", [] { return tr("Allocations at the peak"); },
          [] { return QStringList{tr("Object"), tr("Size"), tr("Allocated at"), tr("Freed at"), {}}; }))
{
    prepareChart(*m_chart);
    m_chart->setObjectName("usageChart");
    m_peak->setObjectName("memoryPeak");
    m_now->setObjectName("memoryNow");
    setLiveName(m_chart, [] { return tr("Memory over time"); });
    m_chart->viewport()->installEventFilter(this);
    m_holders->setRootIsDecorated(false);
    auto* side = new QWidget;
    QVBoxLayout* column = tightColumn(side);
    for (QLabel* label : {m_peak, m_now}) {
        label->setWordWrap(true);
        label->setContentsMargins(6, 2, 6, 2);
        column->addWidget(label);
    }
    column->addWidget(m_holders, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_chart);
    splitter->addWidget(side);
    splitter->setSizes({1500, 1000});
    m_placeholder = new Placeholder(splitter);
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_holders);

    const auto follow = [this](const QModelIndex& index) {
        const Memory& memory =
            m_document.ledger().memory().all()[index.siblingAtColumn(0).data(Table::payloadRole).toUInt()];
        m_document.selectObject(memory.object);
        m_document.jumpTo(index.column() == 3 && memory.freed != trace::none ? memory.freed : memory.created);
    };
    connect(m_holders, &Table::clicked, this, follow);
    connect(m_holders, &Table::activated, this, follow);
    for (const auto signal : {&TraceDocument::opened, &TraceDocument::renamed})
        connect(&document, signal, this, [this] { rebuild(true); });
    connect(&document, &TraceDocument::progressed, this, [this] { rebuild(false); });
    connect(&document, &TraceDocument::currentChanged, this, &UsagePanel::followSelection);
    onLanguage(this, [this] { rebuild(true); });
    onTheme(this, [this] { rebuild(true); });
}

double UsagePanel::timeOf(trace::CallIndex call) const
{
    return static_cast<double>(m_document.trace().calls()[call].start) / m_nanosecondsPerUnit;
}

void UsagePanel::rebuild(bool always)
{
    const trace::CallIndex followed = m_document.isOpen() ? m_document.ledger().followed() : 0;
    // While the trace grows, once a second is enough.
    if (!always && (followed == m_drawn || (m_marker != nullptr && (m_document.isLive() || m_document.isBusy()) &&
                                            !m_sinceDrawn.hasExpired(1000))))
        return;
    m_drawn = followed;
    m_sinceDrawn.start();
    m_marker = nullptr;
    clearChart(*m_chart->chart());
    m_holders->clearRows();
    if (followed == 0 || m_document.ledger().memory().all().empty()) {
        m_placeholder->explain([] { return tr("Allocations and transfers over time appear here."); });
        return;
    }
    drawChart();
    listHolders();
    followSelection();
    m_placeholder->showContent();
}

void UsagePanel::drawChart()
{
    constexpr std::size_t pointLimit = 400;
    const MemoryLedger& memory = m_document.ledger().memory();
    const auto& levels = memory.levels();
    const TimeUnit time = timeUnitFor(static_cast<double>(m_document.trace().calls()[m_drawn - 1].start));
    m_nanosecondsPerUnit = time.nanoseconds;
    const double begin = timeOf(memory.all().front().created);
    const double end = std::max(timeOf(m_drawn - 1), begin + 1e-3);
    const auto addCurve = [&](const QString& name, std::uint64_t MemoryLevel::* amount, double unit, Role role,
                              Qt::PenStyle style) {
        auto* series = new QLineSeries;
        QList<QPointF> points = {{begin, 0}};
        // Plot the highest level of each range, so that no peak is lost.
        const auto stride = static_cast<std::ptrdiff_t>((levels.size() / pointLimit) + 1);
        for (auto level = levels.begin(); level != levels.end();) {
            const auto next = level + std::min(stride, levels.end() - level);
            const MemoryLevel& highest = *std::ranges::max_element(level, next, {}, amount);
            const double at = std::max(begin, timeOf(highest.call));
            points << QPointF(at, points.back().y()) << QPointF(at, static_cast<double>(highest.*amount) / unit);
            level = next;
        }
        series->replace(points << QPointF(end, static_cast<double>(levels.back().*amount) / unit));
        series->setName(name);
        series->setPen(QPen(colour(role), 2, style));
        m_chart->chart()->addSeries(series);
        return series;
    };
    const std::uint64_t moved = std::max({levels.back().uploaded, levels.back().downloaded, std::uint64_t{1}});
    const auto [heldUnit, heldName] = byteUnitFor(memory.peak().allocated);
    const auto [movedUnit, movedName] = byteUnitFor(moved);
    QLineSeries* held = addCurve(tr("Allocated"), &MemoryLevel::allocated, heldUnit, Role::Accent, Qt::SolidLine);
    QLineSeries* up = addCurve(tr("Host to device"), &MemoryLevel::uploaded, movedUnit, Role::Literal, Qt::DashLine);
    QLineSeries* down = addCurve(tr("Device to host"), &MemoryLevel::downloaded, movedUnit, Role::Success, Qt::DotLine);
    m_marker = new QLineSeries;
    m_marker->setName(tr("Selected call"));
    m_marker->setPen(QPen(colour(Role::Text), 1));
    m_chart->chart()->addSeries(m_marker);
    addValueAxis(*held, Qt::AlignBottom, tr("Time, %1").arg(translated(time.pattern.with("")).trimmed()), begin, end);
    addValueAxis(*held, Qt::AlignLeft, tr("Allocated, %1").arg(heldName), 0,
                 std::max(1.0, static_cast<double>(memory.peak().allocated) / heldUnit));
    addValueAxis(*up, Qt::AlignRight, tr("Transferred, %1").arg(movedName), 0, static_cast<double>(moved) / movedUnit);
    down->attachAxis(up->attachedAxes().front());
    m_marker->attachAxis(held->attachedAxes().back());
    for (QLineSeries* series : {up, down, m_marker})
        series->attachAxis(held->attachedAxes().front());
    m_chart->chart()->legend()->show();
    m_chart->chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    m_chart->chart()->legend()->setLabelColor(colour(Role::Text));
}

void UsagePanel::listHolders()
{
    constexpr std::size_t shown = 200;
    const MemoryLedger& ledger = m_document.ledger().memory();
    m_peak->setText(
        tr("Peak: %1, at call %2").arg(translated(formatBytes(ledger.peak().allocated))).arg(ledger.peak().call));
    const auto holders = liveAllocationsAt(m_document.ledger(), ledger.peak().call);
    for (const MemoryIndex index : std::span(holders).first(std::min(holders.size(), shown))) {
        const Memory& memory = ledger.all()[index];
        const Table::Row row = {
            Table::cell(qs(ledger.name(index))),
            Table::numberCell(translated(formatBytes(memory.size)), static_cast<double>(memory.size)),
            Table::numberCell(QString::number(memory.created), memory.created),
            Table::numberCell(memory.freed != trace::none ? QString::number(memory.freed) : "—", memory.freed)};
        row[0]->setData(index, Table::payloadRole);
        for (const int link : {2, 3})
            row[link]->setForeground(colour(Role::Accent));
        m_holders->items().appendRow(row);
    }
    m_holders->resizeColumnToContents(4);
    m_holders->fitColumns();
}

void UsagePanel::followSelection()
{
    const auto call = m_document.moment();
    if (m_marker == nullptr || !call)
        return;
    const MemoryLevel& level = levelAtCall(m_document.ledger(), *call);
    // 2048 is above the top of any axis, whose unit is a power of 1024.
    m_marker->replace({{timeOf(*call), 0}, {timeOf(*call), 2048}});
    m_now->setText(describeLevel(level, *call));
}

bool UsagePanel::eventFilter(QObject*, QEvent* event)
{
    const auto levelUnder = [this](QPoint point) {
        const auto& levels = m_document.ledger().memory().levels();
        const double time = m_chart->chart()->mapToValue(point, m_marker).x();
        return *std::prev(std::ranges::upper_bound(levels.begin() + 1, levels.end(), time, {},
                                                   [this](const MemoryLevel& level) { return timeOf(level.call); }));
    };
    if (m_marker != nullptr && event->type() == QEvent::MouseButtonPress) {
        m_document.jumpTo(levelUnder(static_cast<QMouseEvent*>(event)->pos()).call);
    } else if (m_marker != nullptr && event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const MemoryLevel level = levelUnder(help->pos());
        QToolTip::showText(help->globalPos(), describeLevel(level, level.call));
        return true;
    }
    return false;
}

} // namespace cldeck
