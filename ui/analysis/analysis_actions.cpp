// The actions of the Analysis menu.
#include "core/trace/calls/recorded_program.h"
#include "ui/analysis/analysis_mode.h"
#include "ui/analysis/new_analysis.h"
#include "ui/analysis/timeline_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/output_dialog.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace cldeck {

void AnalysisMode::addResultActions()
{
    ActionRegistry& actions = m_shell.commands();
    actions.add({"analysis.new", Menu::Analysis, 0, [] { return tr("New Analysis"); }, "list-add",
                 QKeySequence("Ctrl+Shift+A")},
                [this] {
                    emit wanted();
                    showPage(m_setup);
                    m_setup->setFocus();
                });
    actions.add({"analysis.example", Menu::Analysis, 0, [] { return tr("Analyse the Wasteful Example"); },
                 "media-playback-start"},
                [this] {
                    const AnalysisResult example{.name = "cldeck-wasteful",
                                                 .invocation = {{helperProgram("cldeck-wasteful")}}};
                    m_setup->fillIn(example);
                    tell(start(example));
                });
    actions.add({"analysis.rerun", Menu::Analysis, 0, [] { return tr("Run the Analysis Again"); }, "view-refresh"},
                [this] {
                    AnalysisResult again = *m_document.result();
                    again.name = qs(again.name).remove(QRegularExpression(" \\d+$")).toStdString();
                    again.file.clear();
                    tell(start(again));
                });
    actions.add({"analysis.rename", Menu::Analysis, 4, [] { return tr("Rename the Result…"); }, "edit-rename"},
                [this] { askAndRename(); });
    actions.add({"analysis.delete", Menu::Analysis, 4, [] { return tr("Delete the Result…"); }, "edit-delete"},
                [this] { askAndDelete(); });
    actions.add({"analysis.html", Menu::Analysis, 5, [] { return tr("Export the Report as HTML…"); }},
                [this] { askAndExport(ExportFormat::Html, "html"); });
    actions.add({"analysis.perfetto", Menu::Analysis, 5, [] { return tr("Export the Timeline for Perfetto…"); }},
                [this] { askAndExport(ExportFormat::Perfetto, "json"); });
    actions.add({"analysis.csv", Menu::Analysis, 5, [] { return tr("Export the Analysis as CSV…"); }},
                [this] { askAndExport(ExportFormat::Csv, "csv"); });
}

void AnalysisMode::addViewActions()
{
    ActionRegistry& actions = m_shell.commands();
    const auto lift = [this](const ExtractionOptions& selection) {
        m_trip.openInWorkbench(m_document.hotspots()->file, selection);
    };
    actions.add({"analysis.slowest", Menu::Analysis, 2, [] { return tr("Open the Slowest Launch"); }, "speedometer"},
                [this, lift] { lift({.period = {m_document.period().start, m_document.period().end}}); });
    actions.add({"analysis.extractAll", Menu::Analysis, 2, [] { return tr("Extract Each Kernel…"); }},
                [this] { askAndExtractAll(); });
    actions.add({"analysis.extract", Menu::Analysis, 2, [] { return tr("Open in Workbench"); }, "code-context"},
                [this, lift] { lift({ExtractionOptions::Kind::Call, m_document.call()}); });
    actions.add(
        {"analysis.extractRange", Menu::Analysis, 2, [] { return tr("Open the Range as a Pipeline"); }, "code-block"},
        [this, lift] { lift(launchesInRange().value_or(ExtractionOptions())); });
    actions.add(
        {"analysis.showCall", Menu::Analysis, 2, [] { return tr("Show the Call in the Trace"); }, "view-list-details"},
        [&actions] { actions.get("mode.trace")->trigger(); });
    actions.add({"analysis.zoomToRange", Menu::Analysis, 3, [] { return tr("Zoom to the Range"); }, "zoom-in"},
                [this] { m_timeline->showPeriod(m_document.period()); });
    actions.add({"analysis.zoomOut", Menu::Analysis, 3, [] { return tr("Show the Whole Timeline"); }, "zoom-fit-width"},
                [this] { m_timeline->showPeriod({0, UINT64_MAX}); });
    actions.add({"analysis.clearRange", Menu::Analysis, 3, [] { return tr("Clear the Range"); }, "edit-clear"},
                [this] { m_document.setRange({}); });
}

trace::CallIndex AnalysisMode::slowestLaunch() const
{
    if (m_document.reports() == nullptr || !m_document.hotspots()->trace)
        return trace::none;
    const std::vector<ReportRow>& rows = m_document.reports()->totals.front().rows;
    return rows.empty()
               ? trace::none
               : std::ranges::max_element(rows, {}, [](const ReportRow& row) { return row.cells.back().number; })->call;
}

std::optional<ExtractionOptions> AnalysisMode::launchesInRange() const
{
    const auto& hotspots = m_document.hotspots();
    if (!hotspots || !hotspots->trace || !m_document.range())
        return std::nullopt;
    trace::CallIndex first = trace::none;
    trace::CallIndex last = 0;
    for (const TimelineRow& row : hotspots->timeline.rows) {
        for (const Span& span : row.device != trace::none ? row.during(m_document.period()) : std::span<const Span>()) {
            if (hotspots->timeline.groups[span.group].work == Work::Kernel)
                std::tie(first, last) = std::pair(std::min(first, span.call), std::max(last, span.call));
        }
    }
    const auto numberOf = [&launches = hotspots->trace->launches()](trace::CallIndex call) {
        return static_cast<std::uint64_t>(std::ranges::lower_bound(launches, call) - launches.begin());
    };
    return first != trace::none
               ? std::optional(ExtractionOptions{ExtractionOptions::Kind::Launches, numberOf(first), numberOf(last)})
               : std::nullopt;
}

void AnalysisMode::refreshActions()
{
    const AnalysisResult* result = m_document.result();
    const Hotspots* hotspots = m_document.hotspots().get();
    const bool idle = !m_run->isRunning();
    const trace::Call* call =
        hotspots != nullptr && hotspots->trace && m_document.call() < hotspots->trace->calls().size()
            ? &hotspots->trace->calls()[m_document.call()]
            : nullptr;
    const bool ranged = m_document.range().has_value();
    for (const auto& [id, enabled] : std::initializer_list<std::pair<const char*, bool>>{
             {"analysis.new", idle},
             {"analysis.example", idle},
             {"analysis.rerun", idle && result != nullptr && !result->invocation.command.empty()},
             {"analysis.rename", result != nullptr},
             {"analysis.delete", idle && result != nullptr},
             {"analysis.html", hotspots != nullptr},
             {"analysis.perfetto", hotspots != nullptr},
             {"analysis.csv", hotspots != nullptr},
             {"analysis.slowest", slowestLaunch() != trace::none},
             {"analysis.extractAll", slowestLaunch() != trace::none},
             {"analysis.extract", call != nullptr && (isLaunch(call->function) || isBuild(call->function))},
             {"analysis.extractRange", ranged && slowestLaunch() != trace::none},
             {"analysis.showCall", call != nullptr},
             {"analysis.zoomToRange", ranged},
             {"analysis.zoomOut", hotspots != nullptr},
             {"analysis.clearRange", ranged}})
        m_shell.commands().get(id)->setEnabled(enabled);
}

void AnalysisMode::askAndExport(ExportFormat format, const QString& extension)
{
    const auto hotspots = m_document.hotspots();
    const QString file = askForOutput(this, {tr("Export"),
                                             qs(m_document.result()->name).replace('/', '-') + "." + extension,
                                             "*." + extension,
                                             {hotspots->file}});
    if (file.isEmpty())
        return;
    m_shell.banner().say(Banner::Tone::Notice, [file] { return tr("Writing %1…").arg(file); },
                         {{[] { return tr("Cancel"); }, [this] { m_task.stop(); }}});
    const workflows::ConvertRequest request{
        {.loaded = hotspots, .period = m_document.range()}, format, file.toStdString(), translatedSource};
    m_task.append([request](const Task::Context& context) { return workflows::convertTrace(request, {context.stop}); },
                  [this, file](const workflows::ConvertReport& report) {
                      m_shell.lastReport().keep(report);
                      if (const auto failure = report.verdict.failure(); !failure)
                          m_shell.banner().say(Banner::Tone::Notice, [file] { return tr("Wrote %1.").arg(file); });
                      else if (!report.verdict.stopped())
                          m_shell.showError(*failure);
                  });
}

void AnalysisMode::askAndExtractAll()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Extract Each Kernel…"));
    if (const auto allowed = checkOutput({folder.toStdString(), OutputPath::Kind::NewFolder});
        !folder.isEmpty() && allowed)
        m_trip.extractEachKernel(m_document.hotspots()->file, folder.toStdString());
    else if (!folder.isEmpty())
        tell(allowed);
}

void AnalysisMode::askAndRename()
{
    const AnalysisResult result = *m_document.result();
    const QString name =
        QInputDialog::getText(this, tr("Rename the Result…"), tr("Name"), QLineEdit::Normal, qs(result.name))
            .simplified();
    if (!name.isEmpty())
        tell(m_document.rename(result, name.toStdString()));
}

void AnalysisMode::askAndDelete()
{
    const AnalysisResult result = *m_document.result();
    QMessageBox question(QMessageBox::Question, tr("Delete the Result…"),
                         (result.file.parent_path() == result.folder ? tr("Delete \"%1\" and its trace?")
                                                                     : tr("Take \"%1\" off the list? Its file stays."))
                             .arg(qs(result.name)),
                         QMessageBox::Yes | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    if (question.exec() == QMessageBox::Yes)
        tell(m_document.remove(result));
}

} // namespace cldeck
