#include "ui/analysis/results_panel.h"

#include "ui/analysis/report_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_view.h"
#include "ui/widgets/verdict_controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateTime>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

namespace cldeck {
namespace {

/// Returns the application's saved output, or only its end if it is long.
QByteArray savedOutputOf(const AnalysisResult& result)
{
    constexpr qint64 shown = 1 << 18;
    QFile file(qs(result.outputFile()));
    return file.open(QIODevice::ReadOnly) && file.seek(std::max<qint64>(0, file.size() - shown)) ? file.readAll()
                                                                                                 : QByteArray();
}

} // namespace

QWidget* makeResultsPanel(AnalysisDocument& document, const QList<QAction*>& actions,
                          const std::function<void(const AnalysisResult&)>& open)
{
    auto* list = new QListWidget;
    list->setObjectName("results");
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSpacing(2);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    list->addActions(actions);
    setLiveName(list, [] { return AnalysisDocument::tr("Results"); });
    auto* content = new Placeholder(list);
    const auto rebuild = [list, content, &document] {
        const QSignalBlocker quiet(list);
        list->clear();
        for (const AnalysisResult& result : document.results()) {
            const QString time =
                QDateTime::fromSecsSinceEpoch(static_cast<qint64>(result.created)).toString("yyyy-MM-dd hh:mm");
            auto* item = new QListWidgetItem(qs(result.name) + "\n" + time, list);
            item->setToolTip(plainTip(result.invocation.command.empty() ? qs(result.file)
                                                                        : qs(formatInvocation(result.invocation))));
            if (&result == document.result())
                list->setCurrentItem(item);
        }
        if (list->count() > 0)
            content->showContent();
        else
            content->explain([] { return AnalysisDocument::tr("Each analysis is saved here."); });
    };
    QObject::connect(&document, &AnalysisDocument::resultsChanged, list, rebuild);
    QObject::connect(&document, &AnalysisDocument::opened, list, rebuild, Qt::QueuedConnection);
    rebuild();
    const auto pick = [list, open, &document] {
        if (list->currentRow() >= 0 && !list->selectedItems().isEmpty())
            open(AnalysisResult(document.results().at(static_cast<std::size_t>(list->currentRow()))));
    };
    QObject::connect(list, &QListWidget::itemSelectionChanged, list, pick);
    QObject::connect(list, &QListWidget::itemClicked, list, pick);

    auto* panel = new QWidget;
    QHBoxLayout* bar = controlBar();
    for (QAction* action : actions)
        bar->addWidget(actionButton(action));
    bar->addStretch();
    QVBoxLayout* column = tightColumn(panel);
    column->addLayout(bar);
    column->addWidget(content, 1);
    panel->setFocusProxy(list);
    return panel;
}

QWidget* makeComparisonPanel(AnalysisDocument& document)
{
    const LiveText name = [] { return AnalysisDocument::tr("Compare with"); };
    auto* others = new QComboBox;
    others->setObjectName("baselineResult");
    others->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    others->setMinimumContentsLength(30);
    setLiveName(others, name);
    auto* table = new ReportPanel("kernelChanges", [] { return AnalysisDocument::tr("Comparison"); }, document);
    table->table().setRootIsDecorated(false);
    auto* verdict = new Banner("resultsVerdict");
    verdict->setClosable(false);
    const auto refresh = [others, table, verdict, &document] {
        others->clear();
        others->addItem("—");
        for (const AnalysisResult& result : document.results()) {
            if (&result != document.result())
                others->addItem(qs(result.name), qs(result.folder));
        }
        others->setCurrentIndex(std::max(0, others->findData(qs(document.baseline()))));
        const auto& comparison = document.comparison();
        const TraceAgreement results = comparison && *comparison ? (*comparison)->results : TraceAgreement();
        verdict->say(toneFor(results.agreement), results.explanation.empty() ? LiveText() : live(results.explanation));
        if (comparison)
            table->display(*comparison ? (*comparison)->table : ReportTable(),
                           live(*comparison ? Message::tr("No kernel ran.") : comparison->error().message));
        else
            table->display(
                {},
                live(document.baseline().empty()
                         ? Message::tr("Choose an earlier result, to compare the open one with it kernel by kernel.")
                         : Message::tr("Analysing…")));
    };
    for (const auto signal :
         {&AnalysisDocument::resultsChanged, &AnalysisDocument::opened, &AnalysisDocument::comparisonChanged})
        QObject::connect(&document, signal, table, refresh);
    QObject::connect(others, &QComboBox::activated, table,
                     [others, &document] { document.compareWith(others->currentData().toString().toStdString()); });
    refresh();

    auto* panel = new QWidget;
    QHBoxLayout* bar = controlBar();
    bar->addWidget(liveLabel(name));
    bar->addWidget(others);
    bar->addStretch();
    QLineEdit* tolerance = addToleranceField(*bar, "resultsTolerance");
    QObject::connect(tolerance, &QLineEdit::editingFinished, &document,
                     [tolerance, &document] { document.setTolerance(tolerance->text().toStdString()); });
    QVBoxLayout* column = tightColumn(panel);
    column->addLayout(bar);
    column->addWidget(verdict);
    column->addWidget(table, 1);
    panel->setFocusProxy(others);
    return panel;
}

QWidget* makeSavedOutputPanel(const AnalysisDocument& document)
{
    QPlainTextEdit* view = makeTextView("analysisOutput", [] { return AnalysisDocument::tr("Program output"); });
    auto* panel = new Placeholder(view);
    const auto refresh = [view, panel, &document] {
        view->setPlainText(document.result() != nullptr ? QString::fromUtf8(savedOutputOf(*document.result()))
                                                        : QString());
        if (view->document()->isEmpty())
            panel->explain([] {
                return AnalysisDocument::tr("What a program prints while it is recorded from here appears here.");
            });
        else
            panel->showContent();
    };
    QObject::connect(&document, &AnalysisDocument::opened, panel, refresh);
    refresh();
    return panel;
}

} // namespace cldeck
