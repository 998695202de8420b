#include "ui/workbench/tuning/tuning_panel.h"

#include "core/base/strings.h"
#include "core/project/launch_selection.h"
#include "core/tuning/apply.h"
#include "core/tuning/tuning_export.h"
#include "core/workflows/tune.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/output_dialog.h"
#include "ui/widgets/placeholder.h"
#include "ui/workbench/tuning/space_dialog.h"
#include "ui/workbench/tuning/tuning_view.h"

#include <QProgressBar>
#include <QSpinBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

TuningPanel::TuningPanel(Bench bench)
    : m_bench(std::move(bench)), m_size(new SpaceSize(m_bench)), m_budget(new QSpinBox), m_progress(new QProgressBar),
      m_summary(plainLabel()), m_view(new TuningView), m_placeholder(new Placeholder(m_view))
{
    addActions();
    m_size->setObjectName("spaceSize");
    m_size->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_size->setIndent(8);
    m_budget->setObjectName("tuningBudget");
    m_budget->setRange(0, 99'999);
    m_budget->setValue(static_cast<int>(defaultBudget));
    setLiveName(m_budget, [] { return tr("Time budget of a guided search"); });
    setLiveName(m_progress, [] { return tr("Progress of the search"); });
    m_progress->setRange(0, 100);
    m_progress->setMaximumWidth(characterWidth(*this) * 14);
    m_summary->setObjectName("tuningSummary");
    m_summary->setWordWrap(true);
    m_summary->setContentsMargins(8, 0, 8, 4);

    QHBoxLayout* bar = controlBar();
    bar->addWidget(actionButton(m_tune, true));
    bar->addWidget(actionButton(m_restart));
    bar->addWidget(actionButton(m_space));
    bar->addWidget(m_budget);
    bar->addWidget(m_size, 1);
    bar->addWidget(m_progress);
    bar->addWidget(actionButton(m_apply, true));
    bar->addWidget(actionButton(m_export));
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(bar);
    column->addWidget(m_summary);
    column->addWidget(m_placeholder, 1);
    setFocusProxy(m_view);

    const auto recount = [this] { m_size->count(m_bench.state.project()); };
    connect(&m_bench.state, &ProjectState::settled, this, recount);
    connect(&m_bench.builder, &ProjectBuilder::buildChanged, this, recount);
    connect(&m_bench.shell.devices(), &DeviceHub::currentChanged, this, recount);
    connect(&m_bench.state, &ProjectState::opened, this, [this] { display({}); });
    connect(&m_bench.foreground, &ForegroundTask::changed, this, &TuningPanel::refresh);
    connect(m_view, &TuningView::chosenChanged, this, [this] { m_apply->setEnabled(m_view->chosen().has_value()); });
    onLanguage(this, [this] { refresh(); });
    display({});
}

void TuningPanel::addActions()
{
    m_tune = m_bench.addProjectAction(
        {"run.tune", Menu::Tune, 0, [] { return tr("Tune"); }, "speedometer", QKeySequence("Ctrl+T")},
        [this] { start(false); });
    m_restart = m_bench.addProjectAction(
        {"run.restartTuning", Menu::Tune, 0, [] { return tr("Restart Tuning"); }, "view-refresh"},
        [this] { start(true); });
    m_space = m_bench.addProjectAction(
        {"run.tuningSpace", Menu::Tune, 0, [] { return tr("Tuning Space…"); }, "configure"}, [this] { editSpace(); });
    m_bench.addProjectAction({"edit.tuneDefine", Menu::Edit, 9, [] { return tr("Tune This Define…"); }}, [this] {
        if (const auto define = defineAtCursor())
            editSpace(define);
        else
            m_bench.shell.showError({Fault::Input, Message::tr("Put the cursor on the #define of a value.")});
    });
    ActionRegistry& actions = m_bench.shell.commands();
    m_apply = actions.add({"run.applyTuning", Menu::Tune, 0, [] { return tr("Apply Candidate"); }, "dialog-ok-apply"},
                          [this] { applyChosen(); });
    m_export = actions.add(
        {"file.exportTuning", Menu::File, 4, [] { return tr("Export Tuning Results…"); }, "document-export"},
        [this] { exportResults(); });
}

void TuningPanel::start(bool restart)
{
    emit wanted();
    const int budget = m_budget->value();
    const TuneOptions options{.guidedBudget = static_cast<double>(budget),
                              .exhaustive = budget == 0,
                              .restart = restart,
                              .jobs = static_cast<std::size_t>(m_bench.shell.preferences().tuningJobs()),
                              .seed = static_cast<std::uint64_t>(m_bench.shell.preferences().tuningSeed())};
    display({});
    m_bench.perform(
        Message::tr("Tuning…"),
        [this, options](const workflows::ProjectInput& input, const Supervision& supervision,
                        const Task::Context& context) {
            const auto show = [&](const Tuning& sofar) {
                context.tell([this, copy = std::make_shared<const Tuning>(sofar)] { display(copy); });
            };
            return workflows::tuneProject({.input = input, .options = options, .onUpdate = show}, supervision);
        },
        [](const workflows::TuneReport&) {});
}

std::optional<TunedDefine> TuningPanel::defineAtCursor() const
{
    const Location cursor = m_bench.documents.cursorPlace();
    return defineToTune(lineOf(m_bench.documents.textOf(m_bench.documents.currentPath()), cursor.line));
}

void TuningPanel::editSpace(const std::optional<TunedDefine>& added)
{
    emit wanted();
    SpaceDialog dialog(m_bench, this);
    if (added)
        dialog.addDefine(*added);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const auto space = dialog.space())
        m_bench.state.edit([&space](Project& project) { project.tune = *space; });
}

void TuningPanel::applyChosen()
{
    const Project& open = m_bench.state.project();
    const std::string& kernel = m_bench.state.currentKernel();
    const auto& build = m_bench.builder.lastBuild();
    Project part = open;
    if (build && (open.file.empty() || !isInPipeline(open, kernel)))
        narrowSteps(part, *build, kernel);
    const auto applied =
        applyCandidate(*m_tuning, m_view->chosen().value_or(0), open, m_bench.documents.overlay(), &part);
    if (!applied) {
        m_bench.shell.showError(applied.error());
        return;
    }
    for (const auto& [file, text] : applied->sources)
        m_bench.documents.revert(file, text);
    m_bench.state.edit([&applied](Project& project) { project = applied->project; });
}

void TuningPanel::exportResults()
{
    const std::shared_ptr<const Tuning> tuning = m_tuning;
    const QString file =
        askForOutput(this, {tr("Export Tuning Results"), qs(m_bench.state.project().folder / headerNameFor(*tuning)),
                            tr("A header of defines, or all results (*.h *.csv *.json *_T4.json)"),
                            inputsOf(m_bench.state.project())});
    if (file.isEmpty())
        return;
    if (const auto written = exportTuning(*tuning, file.toStdString()); !written)
        m_bench.shell.showError(written.error());
}

void TuningPanel::display(std::shared_ptr<const Tuning> tuning)
{
    m_tuning = std::move(tuning);
    m_view->display(m_tuning);
    refresh();
}

void TuningPanel::refresh()
{
    const bool searching = m_bench.foreground.isDoing(Message::tr("Tuning…"));
    m_budget->setSuffix(translated(Message::tr("%1 s").with("")));
    m_budget->setSpecialValueText(tr("Try all"));
    m_budget->setToolTip(tr("Time budget of a guided search. At 0, every candidate is tried."));
    m_export->setEnabled(m_tuning && !m_tuning->results.empty());
    m_progress->setVisible(searching && m_tuning);
    m_summary->setVisible(m_tuning != nullptr);
    if (!m_tuning) {
        if (searching)
            m_placeholder->explain([] { return tr("Running the project as it is…"); });
        else
            m_placeholder->explain(
                [] { return tr("Try local sizes, defines and options, and find the fastest that is still correct."); },
                {m_tune, m_space});
        return;
    }
    Tuning shown = *m_tuning;
    const double left = shown.secondsLeft.value_or(1e9);
    m_progress->setValue(static_cast<int>(100 * shown.seconds / std::max(shown.seconds + left, 1e-3)));
    if (!searching)
        shown.secondsLeft.reset();
    Message progress = describeProgress(shown);
    if (!searching && shown.ending == Tuning::Ending::NotYet)
        progress = joined(progress, " ", Message::tr("Tune again to go on."));
    m_summary->setText(
        translated(joined(describeBest(shown), "\n", joined(progress, " ", describeVerification(shown)))));
    m_placeholder->showContent();
}

} // namespace cldeck
