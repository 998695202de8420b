#include "ui/workbench/tuning/jobs_panel.h"

#include "core/cluster/job_results.h"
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

Table::Row rowOfLine(const JobLine& line)
{
    const Table::Row row = {Table::cell(translated(line.subject), line.failed ? themeIcon("data-error") : QIcon()),
                            Table::numberCell(line.nanoseconds ? translated(formatDuration(*line.nanoseconds)) : "",
                                              line.nanoseconds.value_or(1e300)),
                            Table::cell(translated(line.remark).simplified())};
    for (const JobLine& part : line.parts)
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
    for (QAction* action : m_starters + m_others)
        bar->addWidget(actionButton(action, m_starters.contains(action)));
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

void JobsPanel::addActions()
{
    ActionRegistry& actions = m_bench.shell.commands();
    m_starters = {
        m_bench.addStarter({"jobs.submit", Menu::Run, 4, [] { return tr("Submit as a Job…"); }, "document-send"},
                           [this] { submit(false); }),
        m_bench.addStarter({"jobs.tune", Menu::Run, 4, [] { return tr("Tune on a Job Array…"); }, "speedometer"},
                           [this] { submit(true); })};
    m_bench.addStarter({"file.exportSbatch", Menu::File, 4, [] { return tr("Export as Slurm Job…"); }}, [this] {
        const auto wish = askForJob(this, clustersOf(m_bench.shell), false);
        const QString folder = wish ? QFileDialog::getSaveFileName(this, tr("New Folder for the Job"),
                                                                   qs(m_bench.state.project().folder / "job"))
                                    : QString();
        if (wish && !folder.isEmpty())
            change([wish = *wish, folder, project = m_bench.state.project(),
                    overlay = m_bench.documents.overlay()](const Supervision&) {
                return exportJob(project, overlay, wish, folder.toStdString()).map([](const auto&) {});
            });
    });
    m_others = {actions.add({"jobs.refresh", Menu::Run, 4, [] { return tr("Refresh the Jobs"); }, "view-refresh"},
                            [this] {
                                emit wanted();
                                m_timer.setInterval(1000);
                                refresh();
                            }),
                actions.add({"jobs.cancel", Menu::Run, 4, [] { return tr("Cancel This Job"); }, "process-stop"},
                            [this] {
                                change([job = *selected()](const Supervision& supervision) {
                                    return cancelJob(job, supervision).map([](const BatchJob&) {});
                                });
                            }),
                actions.add({"jobs.forget", Menu::Run, 4, [] { return tr("Forget This Job"); }, "edit-delete"}, [this] {
                    forgetJob(*selected());
                    reload();
                })};
}

void JobsPanel::submit(bool tuning)
{
    const std::vector<Target> clusters = clustersOf(m_bench.shell);
    if (clusters.empty()) {
        m_bench.shell.showError(
            {Fault::Input, Message::tr("No target is a Slurm cluster. Add one under File ▸ Targets.")});
        return;
    }
    const auto wish = askForJob(this, clusters, tuning);
    if (!wish)
        return;
    emit wanted();
    m_timer.setInterval(1000);
    change([wish = *wish, project = m_bench.state.project(),
            overlay = m_bench.documents.overlay()](const Supervision& supervision) {
        return submitJob(project, overlay, wish, supervision).map([](const BatchJob&) {});
    });
}

void JobsPanel::change(const std::function<Result<>(const Supervision&)>& work)
{
    m_jobs.post([this, work, timeout = m_bench.shell.preferences().timeout()](const std::stop_token& stop) {
        m_jobs.deliver([this, outcome = work({stop, timeout})] {
            reload();
            // Only after the user has asked once, and not after a failure, since each login may want a code.
            if (!outcome)
                m_bench.shell.showError(outcome.error());
            else if (m_timer.interval() > 0 && !std::ranges::all_of(m_saved, &BatchJob::isOver))
                m_timer.start(std::min(m_timer.interval() * 5 / 4, 30'000));
        });
    });
}

void JobsPanel::refresh()
{
    change([](const Supervision& supervision) {
        Result<> outcome;
        for (const BatchJob& job : savedJobs()) {
            if (const auto fresh = refreshJob(job, supervision); !fresh)
                outcome = fail(fresh.error());
        }
        return outcome;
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
    for (const JobLine& line : job != nullptr ? describeResults(*job) : std::vector<JobLine>())
        m_results->items().appendRow(rowOfLine(line));
    m_results->expandAll();
    m_results->fitColumns();
}

} // namespace cldeck
