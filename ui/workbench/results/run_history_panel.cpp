#include "ui/workbench/results/run_history_panel.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/compiler/embedded_source.h"
#include "core/project/edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/verdict_controls.h"

#include <QDateTime>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QVBoxLayout>

#include <ranges>

namespace cldeck {

RunHistoryPanel::RunHistoryPanel(Bench bench)
    : m_bench(std::move(bench)),
      m_goBack(m_bench.shell.commands().add(
          {"run.goBack", Menu::Run, 2, [] { return tr("Go Back to This Run"); }, "edit-undo"}, [this] { goBack(); })),
      m_table(new Table(
          "runHistory", [] { return tr("History"); },
          [] { return QStringList{"#", tr("Kernel"), tr("Median"), tr("Change"), tr("When"), tr("Device")}; })),
      m_difference(new QPlainTextEdit)
{
    m_table->setRootIsDecorated(false);
    m_table->addAction(m_goBack);
    m_difference->setObjectName("runDifference");
    m_difference->setReadOnly(true);
    m_difference->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_difference->setFrameShape(QFrame::NoFrame);
    setLiveName(m_difference, [] { return tr("Changes since the run before"); });
    QHBoxLayout* bar = controlBar();
    bar->addWidget(actionButton(m_goBack, true));
    bar->addStretch();
    auto* splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(underBar(bar, m_difference));
    splitter->setSizes({1100, 900});
    m_placeholder = new Placeholder(splitter);
    tightColumn(this)->addWidget(m_placeholder);
    setFocusProxy(m_table);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RunHistoryPanel::showDifference);
    connect(&m_bench.lastRun, &LastRun::historyChanged, this, &RunHistoryPanel::rebuild);
    onLanguage(this, [this] { rebuild(); });
    onTheme(this, [this] { rebuild(); });
}

const PastRun* RunHistoryPanel::selected() const
{
    const auto& runs = m_bench.lastRun.history().runs();
    const auto found = std::ranges::find(
        runs, m_table->currentIndex().siblingAtColumn(0).data(Table::payloadRole).toULongLong(), &PastRun::number);
    return found != runs.end() ? &*found : nullptr;
}

void RunHistoryPanel::rebuild()
{
    m_table->clearRows();
    const RunHistory& history = m_bench.lastRun.history();
    for (const PastRun& run : history.runs() | std::views::reverse) {
        const PastRun* before = history.predecessorOf(run);
        const RunChange change = before != nullptr ? changeBetween(*before, run) : RunChange();
        const Table::Row row = {
            Table::numberCell(QString::number(run.number), static_cast<double>(run.number)),
            Table::cell(run.total.kernel.empty() ? tr("Pipeline") : qs(run.total.kernel),
                        run.agreement == Agreement::Unverified ? QIcon() : iconFor(run.agreement)),
            Table::numberCell(translated(formatDuration(run.total.median)), run.total.median),
            Table::numberCell(before != nullptr ? translated(change.text) : "—", change.speedUp.value_or(1)),
            Table::cell(QDateTime::fromSecsSinceEpoch(run.seconds).toString("yyyy-MM-dd hh:mm")),
            Table::cell(qs(run.device))};
        row[0]->setData(static_cast<qulonglong>(run.number), Table::payloadRole);
        row[3]->setToolTip(plainTip(translated(change.evidence)));
        if (change.speedUp)
            row[3]->setForeground(colour(*change.speedUp > 1 ? Role::Success : Role::Warning));
        m_table->items().appendRow(row);
    }
    m_table->fitColumns();
    m_table->setCurrentIndex(m_table->model()->index(0, 0));
    showDifference();
    if (history.runs().empty())
        m_placeholder->explain(
            [] { return tr("Each run appears here, with its speed-up and what you changed for it."); });
    else
        m_placeholder->showContent();
}

void RunHistoryPanel::showDifference()
{
    constexpr std::size_t mostLines = 3000;
    const PastRun* run = selected();
    const PastRun* before = run != nullptr ? m_bench.lastRun.history().predecessorOf(*run) : nullptr;
    m_goBack->setEnabled(run != nullptr);
    m_difference->clear();
    m_difference->setFont(codeFont());
    m_difference->setPlaceholderText(before != nullptr
                                         ? tr("The source and the options are those of run %1.").arg(before->number)
                                         : tr("This is the first run."));
    const std::string difference = before != nullptr ? differenceBetween(*before, *run) : "";
    QTextCursor cursor(m_difference->document());
    const auto lines = split(difference, '\n');
    for (const std::string_view line :
         std::span(lines).first(difference.empty() ? 0 : std::min(lines.size(), mostLines))) {
        QTextCharFormat format;
        const bool isHead = line.starts_with("@@") || line.starts_with("--- ") || line.starts_with("+++ ");
        format.setForeground(colour(isHead                  ? Role::Muted
                                    : line.starts_with('+') ? Role::Success
                                    : line.starts_with('-') ? Role::Error
                                                            : Role::Text));
        cursor.insertText(qs(line) + "\n", format);
    }
    m_difference->moveCursor(QTextCursor::Start);
}

/// Both the editor and the project can undo it.
void RunHistoryPanel::goBack()
{
    const PastRun run = *selected();
    auto past = projectOf(run, m_bench.state.project());
    if (!past) {
        m_bench.shell.showError(past.error());
        return;
    }
    const Project present = m_bench.state.project();
    for (const auto& [file, text] : run.sources) {
        const std::string source = present.relative(file);
        const auto numberIn = [&source](const Project& project) {
            return project.strings.contains(source) ? project.strings.at(source) : 0;
        };
        // Another kernel may be in another string.
        const std::size_t number = numberIn(m_bench.state.currentKernel() == run.kernel ? present : *past);
        m_bench.documents.revert(file, withPastString(file, withUnixLineEnds(m_bench.documents.textOf(file)), number,
                                                      *text, numberIn(*past)));
        if (number > 0)
            past->strings[source] = number;
    }
    m_bench.state.editUntrusted([&](Project& project) { project = withOtherLaunchesOf(present, *past, run.kernel); });
    m_bench.state.chooseKernel(run.kernel);
}

} // namespace cldeck
