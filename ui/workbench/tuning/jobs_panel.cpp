#include "ui/workbench/tuning/jobs_panel.h"

#include "core/workflows/export.h"
#include "core/workflows/jobs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QDateTime>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QSplitter>
#include <QToolButton>

namespace cldeck {
namespace {

/// Without a cluster among the targets, the job names no resources.
std::optional<JobRequest> askForJob(QWidget* parent, const std::vector<Target>& clusters, bool tuning)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(JobsPanel::tr("Batch Job"));
    auto* cluster = new QComboBox;
    for (const Target& target : clusters)
        cluster->addItem(qs(target.name) + " — " + translated(describeTarget(target)));
    auto* device = new QLineEdit;
    device->setPlaceholderText(JobsPanel::tr("The first GPU, else the first CPU"));
    auto* parts = new QSpinBox;
    parts->setObjectName("jobParts");
    parts->setRange(1, 1000);
    parts->setValue(8);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(JobsPanel::tr("Target"), cluster);
    form->addRow(JobsPanel::tr("Device"), device);
    form->addRow(JobsPanel::tr("Parts"), parts);
    form->addRow(buttons);
    form->setRowVisible(cluster, !clusters.empty());
    form->setRowVisible(parts, tuning);
    dialog.setMinimumWidth(characterWidth(dialog) * 60);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return JobRequest{clusters.empty() ? Target() : clusters.at(static_cast<std::size_t>(cluster->currentIndex())),
                      device->text().trimmed().toStdString(), tuning ? static_cast<std::uint64_t>(parts->value()) : 0};
}

std::vector<Target> clustersOf(Shell& shell)
{
    std::vector<Target> clusters = shell.devices().targets().targets();
    std::erase_if(clusters, [](const Target& target) { return !target.slurm; });
    return clusters;
}

Table::Row rowOfLine(const workflows::JobLine& line)
{
    const Table::Row row = {Table::cell(translated(line.subject), line.failed ? themeIcon("data-error") : QIcon()),
                            Table::numberCell(line.nanoseconds ? translated(formatDuration(*line.nanoseconds)) : "",
                                              line.nanoseconds.value_or(1e300)),
                            Table::cell(translated(line.remark).simplified())};
    for (const workflows::JobLine& part : line.parts)
        row[0]->appendRow(rowOfLine(part));
    return row;
}

} // namespace

JobsPanel::JobsPanel(Bench bench)
    : m_bench(std::move(bench)),
      m_list(new Table(
          "jobs", [] { return tr("Jobs"); }, [] { return QStringList{tr("Job"), tr("Project"), tr("Status")}; })),
      m_results(new Table(
          "jobResults", [] { return tr("Results"); },
          [] { return QStringList{tr("Results"), tr("Median"), tr("Details")}; }))
{
    addActions();
    m_list->setRootIsDecorated(false);
    m_list->addActions(m_others);
    QHBoxLayout* bar = controlBar();
    for (QAction* action : m_projectActions + m_others)
        bar->addWidget(actionButton(action, m_projectActions.contains(action)));
    bar->addStretch();
    auto* splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(m_results);
    splitter->setSizes({900, 1100});
    m_placeholder = new Placeholder(splitter);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_placeholder, 1);
    setFocusProxy(m_list);

    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &JobsPanel::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &JobsPanel::showResults);
    onLanguage(this, [this] { reload(); });
}

template <typename Work>
void JobsPanel::perform(const Work& work)
{
    m_task.append([work, &connections = m_bench.shell.devices().targets().connections(),
                   timeout = m_bench.shell.preferences().timeout()](
                      const Task::Context& context) { return work(connections, Supervision{context.stop, timeout}); },
                  [this](const auto& report) {
                      m_bench.shell.lastReport().keep(report);
                      reload();
                      // Polling goes on only after the user has asked once, and not after a failure, since each login
                      // may ask for a one-time code.
                      if (const auto failure = report.verdict.failure())
                          m_bench.shell.showError(*failure);
                      else if (m_timer.interval() > 0 && !std::ranges::all_of(m_saved, &BatchJob::isOver))
                          m_timer.start(std::min(m_timer.interval() * 5 / 4, 30'000));
                  });
}

void JobsPanel::addActions()
{
    ActionRegistry& actions = m_bench.shell.commands();
    m_projectActions = {
        m_bench.addProjectAction({"jobs.submit", Menu::Tune, 2, [] { return tr("Submit as a Job…"); }, "document-send"},
                                 [this] { submit(false); }),
        m_bench.addProjectAction({"jobs.tune", Menu::Tune, 2, [] { return tr("Tune on a Job Array…"); }, "speedometer"},
                                 [this] { submit(true); })};
    m_bench.addProjectAction({"file.exportSbatch", Menu::File, 4, [] { return tr("Export as Slurm Job…"); }},
                             [this] { askAndExport(); });
    m_others = {
        actions.add({"jobs.refresh", Menu::Tune, 2, [] { return tr("Refresh the Jobs"); }, "view-refresh"},
                    [this] {
                        emit wanted();
                        m_timer.setInterval(1000);
                        refresh();
                    }),
        actions.add({"jobs.cancel", Menu::Tune, 2, [] { return tr("Cancel This Job"); }, "process-stop"},
                    [this] {
                        perform([id = selected()->target + "/" + selected()->id](Connections& connections,
                                                                                 const Supervision& supervision) {
                            return workflows::cancelBatchJob(connections, id, supervision);
                        });
                    }),
        actions.add({"jobs.forget", Menu::Tune, 2, [] { return tr("Forget This Job"); }, "edit-delete"}, [this] {
            forgetJob(*selected());
            reload();
        })};
}

void JobsPanel::submit(bool tuning)
{
    const std::vector<Target> clusters = clustersOf(m_bench.shell);
    const auto input = m_bench.builder.unbuiltInput();
    if (!input || clusters.empty()) {
        m_bench.shell.showError(
            input ? Error{Fault::Input, Message::tr("No target is a Slurm cluster. Add one under Devices ▸ Targets.")}
                  : input.error());
        return;
    }
    const auto job = askForJob(this, clusters, tuning);
    if (!job)
        return;
    emit wanted();
    m_timer.setInterval(1000);
    perform(
        [request = workflows::SubmitRequest{*input, *job}](Connections& connections, const Supervision& supervision) {
            return workflows::submitBatchJob(connections, request, supervision);
        });
}

void JobsPanel::askAndExport()
{
    const auto input = m_bench.builder.unbuiltInput();
    if (!input) {
        m_bench.shell.showError(input.error());
        return;
    }
    const auto job = askForJob(this, clustersOf(m_bench.shell), false);
    const QString folder =
        job ? QFileDialog::getSaveFileName(this, tr("New Folder for the Job"), qs(input->project.folder / "job"))
            : QString();
    if (job && !folder.isEmpty())
        perform([request = workflows::ExportRequest{*input, *job, folder.toStdString()}](
                    Connections&, const Supervision& supervision) {
            return workflows::exportProject(request, supervision);
        });
}

void JobsPanel::refresh()
{
    perform([](Connections& connections, const Supervision& supervision) {
        workflows::JobListReport report = workflows::listBatchJobs(connections, supervision);
        if (!report.unreached.empty())
            report.verdict.add(report.unreached.back());
        return report;
    });
}

const BatchJob* JobsPanel::selected() const
{
    const QModelIndex index = m_list->currentIndex();
    return index.isValid() ? &m_saved.at(index.siblingAtColumn(0).data(Table::payloadRole).toULongLong()) : nullptr;
}

void JobsPanel::reload()
{
    const std::string before = selected() != nullptr ? selected()->folder : "";
    const std::size_t count = m_saved.size();
    m_list->clearRows();
    m_saved = savedJobs();
    for (qulonglong index = 0; const BatchJob& job : m_saved) {
        const char* icon = std::array{"chronometer", "media-playback-start", "data-success", "data-error"}.at(
            static_cast<std::size_t>(job.state));
        const Table::Row row = {Table::cell(qs(job.target + "/" + job.id), themeIcon(icon)), Table::cell(qs(job.title)),
                                Table::cell(translated(describeJob(job)))};
        row[0]->setData(index, Table::payloadRole);
        row[0]->setToolTip(
            QDateTime::fromSecsSinceEpoch(static_cast<qint64>(job.submitted)).toString("yyyy-MM-dd hh:mm"));
        m_list->items().appendRow(row);
        if (index++ == 0 || (job.folder == before && count == m_saved.size()))
            m_list->setCurrentIndex(
                qobject_cast<QSortFilterProxyModel*>(m_list->model())->mapFromSource(row[0]->index()));
    }
    m_list->fitColumns();
    showResults();
    if (m_saved.empty())
        m_placeholder->explain(
            [] { return tr("A batch job runs or tunes the project on a Slurm cluster, and outlives this window."); });
    else
        m_placeholder->showContent();
}

void JobsPanel::showResults()
{
    const BatchJob* job = selected();
    m_others[1]->setEnabled(job != nullptr && !job->isOver());
    m_others[2]->setEnabled(job != nullptr && job->isOver());
    m_results->clearRows();
    for (const workflows::JobLine& line :
         job != nullptr ? workflows::describeResults(*job) : std::vector<workflows::JobLine>())
        m_results->items().appendRow(rowOfLine(line));
    m_results->expandAll();
    m_results->fitColumns();
}

} // namespace cldeck
