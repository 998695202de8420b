#include "ui/trace/totals_panels.h"

#include "core/base/units.h"
#include "core/trace/calls/call_table.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QScrollBar>
#include <QSplitter>

namespace cldeck {
namespace {

constexpr qsizetype barLimit = 6;

QStandardItem* countCell(std::uint64_t count)
{
    return Table::numberCell(QString::number(count), static_cast<double>(count));
}

QStandardItem* durationCell(std::uint64_t total, std::uint64_t count = 1)
{
    const double nanoseconds = count > 0 ? static_cast<double>(total) / static_cast<double>(count) : 0;
    return Table::numberCell(count > 0 ? translated(formatDuration(nanoseconds)) : "—", nanoseconds);
}

/// Calls `rebuild` whenever more of the trace has been read. While the trace grows, once a second is enough.
void keepCurrent(Placeholder* panel, Table* table, TraceDocument& document, const std::function<void()>& rebuild)
{
    const auto sinceBuilt = std::make_shared<QElapsedTimer>();
    const auto update = [=] {
        const int position = table->verticalScrollBar()->value();
        table->clearRows();
        rebuild();
        table->resizeColumnToContents(table->items().columnCount() - 1);
        table->fitColumns();
        table->verticalScrollBar()->setValue(position);
        sinceBuilt->start();
    };
    QObject::connect(&document, &TraceDocument::opened, panel, [sinceBuilt] { sinceBuilt->invalidate(); });
    QObject::connect(
        &document, &TraceDocument::progressed, panel, [=, &document, records = std::make_shared<std::uint64_t>()] {
            const bool growing = document.isLive() || document.isBusy();
            if (!sinceBuilt->isValid() ||
                (*records != document.trace().recordsRead() && (!growing || sinceBuilt->hasExpired(1000)))) {
                *records = document.trace().recordsRead();
                update();
            }
        });
    table->setRootIsDecorated(false);
    onLanguage(panel, update);
    onTheme(panel, update);
}

} // namespace

QWidget* makeKernelsPanel(TraceDocument& document)
{
    auto* chart = new BarChart("kernelChart", [] { return TraceDocument::tr("Total time, %1"); });
    auto* table = new Table(
        "kernelTotals", [] { return TraceDocument::tr("Kernels"); },
        [] {
            return QStringList{TraceDocument::tr("Kernel"), TraceDocument::tr("Launches"), TraceDocument::tr("Total"),
                               TraceDocument::tr("Mean"),   TraceDocument::tr("Fastest"),  TraceDocument::tr("Slowest"),
                               TraceDocument::tr("Clock")};
        });
    auto* splitter = new QSplitter;
    splitter->addWidget(chart);
    splitter->addWidget(table);
    splitter->setSizes({800, 1100});
    auto* panel = new Placeholder(splitter);
    panel->setFocusProxy(table);
    keepCurrent(panel, table, document, [=, &document] {
        QList<BarChart::Bar> bars;
        for (const trace::KernelTotal& kernel :
             document.isOpen() ? kernelTotals(document.trace()) : std::vector<trace::KernelTotal>()) {
            const std::uint64_t any = kernel.timed > 0 ? 1 : 0;
            const Table::Row row = {
                Table::cell(qs(kernel.name)),
                countCell(kernel.count),
                durationCell(kernel.nanoseconds, any),
                durationCell(kernel.nanoseconds, kernel.timed),
                durationCell(kernel.fastest, any),
                durationCell(kernel.slowest, any),
                Table::cell(kernel.onHostClock ? TraceDocument::tr("Host") : TraceDocument::tr("Device"))};
            row.front()->setData(kernel.slowestCall, Table::payloadRole);
            table->items().appendRow(row);
            if (bars.size() < barLimit && kernel.timed > 0)
                bars << BarChart::Bar{qs(kernel.name), static_cast<double>(kernel.nanoseconds)};
        }
        chart->display(TraceDocument::tr("Kernel"), bars);
        if (table->items().rowCount() > 0)
            panel->showContent();
        else
            panel->explain(
                [] { return TraceDocument::tr("The time of each kernel that a trace launches appears here."); });
    });
    const auto showSlowest = [&document](const QModelIndex& index) {
        if (const auto call = index.siblingAtColumn(0).data(Table::payloadRole).toUInt(); call != trace::none)
            document.jumpTo(call);
    };
    QObject::connect(table, &Table::activated, panel, showSlowest);
    QObject::connect(
        chart, &BarChart::barClicked, panel,
        [=](std::size_t bar) { showSlowest(table->items().index(static_cast<int>(bar), 0)); }, Qt::QueuedConnection);
    return panel;
}

QWidget* makeFunctionsPanel(TraceDocument& document)
{
    auto* table = new Table(
        "functionTotals", [] { return TraceDocument::tr("Functions"); },
        [] {
            return QStringList{TraceDocument::tr("Function"), TraceDocument::tr("Calls"),  TraceDocument::tr("Total"),
                               TraceDocument::tr("Mean"),     TraceDocument::tr("Errors"), {}};
        });
    auto* panel = new Placeholder(table);
    keepCurrent(panel, table, document, [=, &document] {
        panel->explain([] { return TraceDocument::tr("The time of each function that a trace calls appears here."); });
        if (!document.isOpen())
            return;
        for (const auto& [name, total] : functionTotals(document.trace()))
            table->items().appendRow({Table::cell(qs(name)), countCell(total.count), durationCell(total.nanoseconds),
                                      durationCell(total.nanoseconds, total.count), countCell(total.failures)});
        if (table->items().rowCount() > 0)
            panel->showContent();
    });
    QObject::connect(table, &Table::activated, panel, [&document](const QModelIndex& index) {
        if (const auto function = findFunction(index.siblingAtColumn(0).data().toString().toStdString()))
            document.changeFilter(
                [&function](CallFilter& filter) { filter = {.function = *function, .radix = filter.radix}; });
    });
    return panel;
}

} // namespace cldeck
