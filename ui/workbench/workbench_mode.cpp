#include "ui/workbench/workbench_mode.h"

#include "core/base/lookup.h"
#include "core/project/trust.h"
#include "core/trace/extraction/put_back.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/workbench/build/build_log_panel.h"
#include "ui/workbench/build/code_panel.h"
#include "ui/workbench/build/diagnostics_panel.h"
#include "ui/workbench/build/options_dialog.h"
#include "ui/workbench/build/outline_panel.h"
#include "ui/workbench/build/trace_options_action.h"
#include "ui/workbench/project/launch_form.h"
#include "ui/workbench/project/origin_banner.h"
#include "ui/workbench/project/project_tree.h"
#include "ui/workbench/project/variables_form.h"
#include "ui/workbench/project/workspace.h"
#include "ui/workbench/results/compare_panel.h"
#include "ui/workbench/results/data_panel.h"
#include "ui/workbench/results/export_actions.h"
#include "ui/workbench/results/output_panel.h"
#include "ui/workbench/results/timings_panel.h"
#include "ui/workbench/session/kernel_picker.h"
#include "ui/workbench/session/run_status.h"

#include <QDockWidget>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>

namespace cldeck {

WorkbenchMode::WorkbenchMode(Shell& shell, Documents* documents)
    : Mode(
          "workbench", "code-context", [] { return tr("Workbench"); }, Menu::WorkbenchPanels, shell.commands()),
      m_shell(shell), m_documents(documents), m_foreground(shell.preferences()),
      m_builder(shell, m_state, *documents, m_foreground), m_lastRun(shell, m_state, m_foreground, m_builder),
      m_files(shell, m_state, *documents, m_builder), m_diagnostics(m_builder, *documents), m_link(shell),
      m_debugger(bench()), m_failure(new Banner("failureBanner")), m_picker(new KernelPicker(m_state, *documents))
{
    auto* centre = new QWidget;
    QVBoxLayout* column = tightColumn(centre);
    column->addWidget(new OriginBanner(shell, m_state, *documents));
    column->addWidget(m_failure);
    column->addWidget(documents, 1);
    setCentralWidget(centre);
    // The launch form is long, so the right dock area takes the corner.
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    shell.setKernelPicker(m_picker);
    connect(m_picker, &KernelPicker::locationWanted, this, &WorkbenchMode::reveal);
    connect(&m_state, &ProjectState::stringChosen, this, &WorkbenchMode::buildAutomatically, Qt::QueuedConnection);
    connect(documents, &Documents::edited, &shell.banner(), &Banner::clearOutcome);
    keepWorkspace(bench());
    addTraceOptionsAction(bench());
    addRunStatus(bench());
    addActions();
    addRunOnSave();
    addPanels();
    connectResults();
    connect(&m_state, &ProjectState::changed, this, [this] { m_documents->setProject(m_state.project()); });
    connect(documents, &Documents::encodingChosen, this, [this](const std::string& name) {
        m_state.edit([&name](Project& project) { project.encoding = name; });
        buildAutomatically(); // The last build may have failed for want of the encoding.
    });
    connect(&m_files, &ProjectFiles::fileShown, this, &Mode::wanted);
    connect(&shell, &Shell::locationRequested, this, &WorkbenchMode::reveal);
    // A build runs nothing, and its signatures fill in the form. Queued, so that restored edits are in place by then.
    connect(&m_state, &ProjectState::opened, this, &WorkbenchMode::buildAutomatically, Qt::QueuedConnection);
}

WorkbenchMode::~WorkbenchMode()
{
    // The panels use our members, which would be destroyed before Qt deletes the children.
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete m_picker;
}

void WorkbenchMode::buildAutomatically()
{
    if (m_foreground.isBusy())
        return;
    m_askedByUser = false;
    m_builder.build();
}

void WorkbenchMode::buildEverywhere()
{
    m_builder.buildEverywhere([this](const workflows::BuildReport& report) {
        bringForward(m_panels.diagnostics);
        m_failure->say(Banner::Tone::Notice, [devices = report.devices] {
            QStringList lines;
            for (const DeviceVerdict& verdict : devices)
                lines << (verdict.ok ? tr("Built on %1") : tr("Failed on %1")).arg(qs(verdict.device));
            return lines.join('\n');
        });
    });
}

void WorkbenchMode::addActions()
{
    ActionRegistry& actions = m_shell.commands();
    bench().addProjectAction(
        {"run.build", Menu::Run, 0, [] { return tr("Build"); }, "run-build", QKeySequence("Ctrl+B")},
        [this] { m_builder.build(); });
    bench().addProjectAction(
        {"run.run", Menu::Run, 0, [] { return tr("Run"); }, "media-playback-start", QKeySequence("Ctrl+R")},
        [this] { m_lastRun.start(); });
    bench().addProjectAction({"run.buildAll", Menu::Run, 1, [] { return tr("Build on All Devices"); }, nullptr,
                              QKeySequence("Ctrl+Shift+B")},
                             [this] { buildEverywhere(); });
    QAction* options = actions.add({"run.options", Menu::Run, 1, [] { return tr("Build Options…"); }, "configure"},
                                   [this] { editOptions(); });
    (new ExportActions(bench(), *m_failure))->setParent(this);
    QAction* stop = actions.add(
        {"run.stop", Menu::Run, 0, [] { return tr("Stop"); }, "media-playback-stop", QKeySequence("Ctrl+.")},
        [this] { m_foreground.stop(); });
    QAction* undo = actions.add({"edit.undoProject", Menu::Edit, 2, [] { return tr("Undo Project Change"); }, nullptr,
                                 QKeySequence("Ctrl+Alt+Z")},
                                [this] { m_state.undo(); });
    QAction* redo = actions.add({"edit.redoProject", Menu::Edit, 2, [] { return tr("Redo Project Change"); }, nullptr,
                                 QKeySequence("Ctrl+Alt+Y")},
                                [this] { m_state.redo(); });
    const auto enable = [=, this] {
        options->setEnabled(m_state.isOpen());
        stop->setEnabled(m_foreground.isBusy() || m_debugger.isActive());
        undo->setEnabled(m_state.canUndo());
        redo->setEnabled(m_state.canRedo());
    };
    connect(&m_state, &ProjectState::changed, this, enable);
    connect(&m_foreground, &ForegroundTask::changed, this, enable);
    connect(&m_debugger, &DebugSession::stateChanged, this, enable);
    enable();
}

void WorkbenchMode::addRunOnSave()
{
    Preferences& preferences = m_shell.preferences();
    QAction* action = m_shell.commands().add({"run.onSave", Menu::Run, 0, [] { return tr("Run on Save"); }},
                                             [&preferences] { preferences.setRunsOnSave(!preferences.runsOnSave()); });
    action->setCheckable(true);
    action->setChecked(preferences.runsOnSave());
    // The delay gives one run for all the files that are saved together.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    soon->setInterval(150);
    connect(soon, &QTimer::timeout, this, [this, &preferences] {
        if (preferences.runsOnSave())
            m_lastRun.start();
    });
    connect(&m_builder, &ProjectBuilder::savedOutside, soon, qOverload<>(&QTimer::start));
    connect(m_documents, &Documents::saved, soon, [this, soon](const fs::path& file) {
        if (m_builder.lastBuild() == nullptr || holds(m_builder.lastBuild()->bundle.paths(), file))
            soon->start();
    });
}

void WorkbenchMode::editOptions()
{
    const auto options = OptionSet::parse(m_state.project().options, m_state.project().unusedOptions);
    if (!options) {
        m_shell.showError(options.error());
        return;
    }
    if (OptionsDialog dialog(m_state.project(), *options, this); dialog.exec() == QDialog::Accepted)
        m_state.edit([&dialog](Project& project) { dialog.applyTo(project); });
}

void WorkbenchMode::addCodePanels(ProjectTree* tree)
{
    ActionRegistry& actions = m_shell.commands();
    auto* outline = new OutlinePanel(*m_documents);
    auto* code = new CodePanel(bench(), m_diagnostics);
    m_panels.outline = addPanel("panel.outline", [] { return tr("Outline"); }, outline);
    m_panels.code = addPanel("panel.code", [] { return tr("Code"); }, needingProject(code));
    actions.get("panel.outline")->setShortcut(QKeySequence("Ctrl+Shift+O"));
    actions.get("panel.code")->setShortcut(QKeySequence("Ctrl+Shift+C"));
    // Queued, because a panel is briefly in front while the layout is being made.
    const auto follow = [this, code, narrow = 0]() mutable {
        // Code needs more room than the form that shares its place.
        if (const bool inFront = isInFront(m_panels.code); inFront != (narrow > 0)) {
            const int before = std::exchange(narrow, inFront ? m_panels.code->width() : 0);
            resizeDocks({inFront ? m_panels.code : m_panels.launch},
                        {inFront ? std::max(narrow, width() * 42 / 100) : before}, Qt::Horizontal);
            code->setInFront(inFront);
        }
    };
    connect(m_panels.code, &QDockWidget::visibilityChanged, code, follow, Qt::QueuedConnection);
    connect(outline, &OutlinePanel::locationWanted, this, &WorkbenchMode::reveal);
    const auto revealKernel = [this, outline](const std::string& name) {
        auto place = outline->placeOf(name);
        if (!place && m_builder.lastBuild() != nullptr)
            place = m_builder.lastBuild()->bundle.findUse(name);
        if (place)
            reveal(*place);
    };
    connect(tree, &ProjectTree::kernelWanted, this, [this, revealKernel](const std::string& name) {
        revealKernel(name); // For a kernel that a macro makes, which the picker cannot place.
        m_picker->choose(name);
    });
    // An application's source has many kernels, so an extracted project opens at the one that was launched.
    const auto fresh = std::make_shared<bool>();
    connect(&m_state, &ProjectState::opened, this,
            [this, fresh] { *fresh = !m_state.project().file.empty() && readProvenance(m_state.project().folder); });
    connect(&m_builder, &ProjectBuilder::buildChanged, this, [this, fresh, revealKernel] {
        const auto launches = m_state.project().launches();
        if (m_builder.lastBuild() != nullptr && std::exchange(*fresh, false) && !launches.empty() &&
            m_documents->cursorPlace().line == 1)
            revealKernel(launches.front().get().kernel);
    });
}

void WorkbenchMode::addPanels()
{
    ActionRegistry& actions = m_shell.commands();
    auto* tree = new ProjectTree(m_state, m_builder);
    auto* launches = new LaunchForm(m_state, m_lastRun);
    auto* diagnostics = new DiagnosticsPanel(m_builder, m_diagnostics, actions);
    auto* variables = new VariablesForm(m_state, m_lastRun);
    QScrollArea* variablesArea = scrolling(variables);
    auto* buffers = new DataPanel(m_lastRun, actions);
    auto* comparison = new ComparePanel(bench());
    tree->addAction(actions.get("file.addSource"));
    m_panels = {
        addPanel(
            "panel.project", [] { return tr("Project"); }, needingProject(tree)),
        addPanel(
            "panel.launch", [] { return tr("Launch"); }, needingProject(scrolling(launches))),
        addPanel(
            "panel.issues", [] { return tr("Diagnostics"); }, diagnostics), // The id is kept for stored layouts.
        addPanel(
            "panel.log", [] { return tr("Build log"); }, makeBuildLogPanel(m_builder, actions)),
        addPanel(
            "panel.variables", [] { return tr("Variables"); }, needingProject(variablesArea)),
        addPanel(
            "panel.output", [] { return tr("Output"); }, markingStale(makeOutputPanel(m_lastRun, actions))),
        addPanel(
            "panel.data", [] { return tr("Data"); }, markingStale(buffers)),
        addPanel(
            "panel.timings", [] { return tr("Timings"); }, markingStale(new TimingsPanel(bench()))),
        addPanel(
            "panel.compare", [] { return tr("Comparison"); }, comparison),
    };

    connect(comparison, &ComparePanel::wanted, this, [this] { bringForward(m_panels.compare); });
    addCodePanels(tree);
    addResultPanels(*buffers);
    addTuningPanels();
    addSimulatorPanels(*buffers);
    connect(launches, &LaunchForm::optionsWanted, this, &WorkbenchMode::editOptions);
    const auto editVariable = [this, variables, variablesArea](const QString& name) {
        bringForward(m_panels.variables);
        if (QWidget* field = variables->focusVariable(name))
            variablesArea->ensureWidgetVisible(field);
    };
    connect(launches, &LaunchForm::variableWanted, this, editVariable);
    connect(&m_files, &ProjectFiles::variableAdded, this, editVariable);
    connect(launches, &LaunchForm::runWanted, this, [this](std::size_t step) { m_lastRun.start(step); });
    connect(tree, &ProjectTree::variableWanted, this, [this, buffers, editVariable](const QString& name) {
        if (buffers->select(name))
            bringForward(m_panels.data);
        else
            editVariable(name);
    });
    connect(tree, &ProjectTree::locationWanted, this, &WorkbenchMode::reveal);
    connect(diagnostics, &DiagnosticsPanel::locationWanted, this, &WorkbenchMode::reveal);
}

void WorkbenchMode::reveal(const Location& location)
{
    emit wanted();
    if (centralWidget()->isHidden())
        toggleMaximised(nullptr);
    if (const auto shown = m_documents->reveal(location); !shown)
        m_shell.showError(shown.error());
}

void WorkbenchMode::arrange()
{
    addDockWidget(Qt::LeftDockWidgetArea, m_panels.project);
    addDockWidget(Qt::RightDockWidgetArea, m_panels.launch);
    addDockWidget(Qt::BottomDockWidgetArea, m_panels.diagnostics);
    for (QDockWidget* panel : {m_panels.log, m_panels.variables, m_panels.output, m_panels.data, m_panels.timings,
                               m_panels.history, m_panels.compare, m_panels.tuning, m_panels.sweep, m_panels.group,
                               m_panels.profile, m_panels.probe, m_panels.jobs})
        tabifyDockWidget(m_panels.diagnostics, panel);
    tabifyDockWidget(m_panels.project, m_panels.outline);
    tabifyDockWidget(m_panels.launch, m_panels.result);
    tabifyDockWidget(m_panels.launch, m_panels.code);
    tabifyDockWidget(m_panels.launch, m_panels.debugger);
    // There is no room for so many tabs. These panels appear when their commands are first used.
    for (QDockWidget* panel : {m_panels.compare, m_panels.tuning, m_panels.sweep, m_panels.group, m_panels.profile,
                               m_panels.probe, m_panels.jobs, m_panels.debugger})
        panel->hide();
    for (QDockWidget* panel : {m_panels.diagnostics, m_panels.project, m_panels.launch})
        panel->raise();
    const int character = characterWidth(*this);
    resizeDocks({m_panels.project, m_panels.launch}, {character * 28, character * 62}, Qt::Horizontal);
    resizeDocks({m_panels.diagnostics}, {height() * 42 / 100}, Qt::Vertical);
}

} // namespace cldeck
