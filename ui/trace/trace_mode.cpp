#include "ui/trace/trace_mode.h"

#include "core/base/files.h"
#include "core/trace/calls/call_table.h"
#include "core/trace/calls/condition.h"
#include "core/trace/calls/recorded_program.h"
#include "core/workflows/analyse.h"
#include "ui/trace/call_list.h"
#include "ui/trace/details_panel.h"
#include "ui/trace/filter_bar.h"
#include "ui/trace/history_panel.h"
#include "ui/trace/object_actions.h"
#include "ui/trace/objects_panel.h"
#include "ui/trace/problems_panel.h"
#include "ui/trace/queue_panel.h"
#include "ui/trace/record_dialog.h"
#include "ui/trace/replay_panel.h"
#include "ui/trace/stop_bar.h"
#include "ui/trace/totals_panels.h"
#include "ui/trace/usage_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/output_dialog.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/text_view.h"

#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QToolButton>
#include <QVBoxLayout>

namespace cldeck {

TraceMode::TraceMode(Shell& shell)
    : Mode(
          "trace", "view-list-details", [] { return tr("Trace"); }, Menu::TracePanels, shell.commands()),
      m_shell(shell), m_condition(new Banner("traceCondition")), m_notice(new Banner("traceNotice")),
      m_jobs(shell, m_document, *m_notice), m_summary(mutedLabel())
{
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addActions();
    addCentre();
    addPanels();
    connect(&shell, &Shell::openRequested, this, [this](const fs::path& file) {
        if (!trace::isTraceFile(file))
            return;
        m_shell.banner().clear();
        if (const auto opened = open(normalized(file)); !opened)
            m_shell.showError(opened.error());
    });
    for (const auto signal : {&TraceDocument::progressed, &TraceDocument::currentChanged})
        connect(&m_document, signal, this, &TraceMode::refresh);
    connect(&m_recording, &LiveRecording::runningChanged, this, &TraceMode::refresh);
    connect(&shell, &Shell::swapRequested, &m_recording, &LiveRecording::swapIn);
    connect(&m_recording, &LiveRecording::swapped, this, [this](const Message& news, bool isTrouble) {
        m_shell.banner().say(isTrouble ? Banner::Tone::Warning : Banner::Tone::Notice, live(news));
    });
    connect(&m_recording, &LiveRecording::finished, this, [this] {
        if (TraceFocus& focus = m_shell.traceFocus(); focus.file == m_recording.file())
            m_revision = ++focus.revision;
    });
    connect(&m_document, &TraceDocument::progressed, this, &TraceMode::followFocus, Qt::QueuedConnection);
    connect(&m_document, &TraceDocument::currentChanged, this, [this] {
        if (isVisible() && m_document.current() && m_shell.traceFocus().file == m_document.trace().path())
            m_shell.traceFocus().call = m_document.current();
    });
    connect(&m_jobs, &TraceJobs::contentsComputed, this, [this](const fs::path& copy) {
        const auto call = m_document.current();
        tell(m_document.open(copy));
        m_awaited = call;
        followFocus();
    });
    onLanguage(this, [this] { refresh(); });
}

TraceMode::~TraceMode()
{
    // The child widgets use our members, which would be destroyed before Qt deletes the children.
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

void TraceMode::addPanels()
{
    const QList<QAction*> onObject = addObjectActions(m_shell, m_document);
    auto* call = new DetailsPanel(DetailsPanel::Subject::Call, m_document);
    auto* objects = new ObjectsPanel(m_document, onObject);
    const auto history = [this](HistoryPanel::Sort sort) {
        return new HistoryPanel(sort, m_document, m_recording, m_jobs);
    };
    auto* replay = new ReplayPanel(m_shell, m_document, m_jobs);
    m_panels = {addPanel(
                    "panel.objects", [] { return tr("Objects"); }, objects),
                addPanel(
                    "panel.call", [] { return tr("Call"); }, call),
                addPanel(
                    "panel.properties", [] { return tr("Properties"); },
                    new DetailsPanel(DetailsPanel::Subject::Object, m_document, onObject)),
                addPanel(
                    "panel.problems", [] { return tr("Problems"); }, new ProblemsPanel(m_document)),
                addPanel(
                    "panel.queue", [] { return tr("Command Queue"); }, new QueuePanel(m_document)),
                addPanel(
                    "panel.traceMemory", [] { return tr("Data"); }, history(HistoryPanel::Sort::Buffers)),
                addPanel(
                    "panel.traceImage", [] { return tr("Image"); }, history(HistoryPanel::Sort::Images)),
                addPanel(
                    "panel.traceUsage", [] { return tr("Memory"); }, new UsagePanel(m_document)),
                addPanel(
                    "panel.traceKernels", [] { return tr("Kernels"); }, makeKernelsPanel(m_document)),
                addPanel(
                    "panel.traceFunctions", [] { return tr("Functions"); }, makeFunctionsPanel(m_document)),
                addPanel(
                    "panel.traceOutput", [] { return tr("Program output"); }, makeOutputPanel()),
                addPanel("panel.replay", [] { return tr("Replay"); }, replay)};
    connect(replay, &ReplayPanel::wanted, this, [this] {
        emit wanted();
        bringForward(m_panels.replay);
    });
    connect(objects, &ObjectsPanel::objectChosen, this, [this] { bringForward(m_panels.properties); });
    connect(&m_document, &TraceDocument::sourceWanted, call, [this, call](const Location& location) {
        bringForward(m_panels.details);
        call->showSource(location);
    });
}

void TraceMode::recordExample()
{
    const QString folder = QString::fromStdString(userDataFolder());
    QDir().mkpath(folder);
    const RecordRequest request{
        {.trace = fs::path(folder.toStdString()) / "faulty.cltrace", .data = true, .stacks = true},
        {{helperProgram("cldeck-faulty")}}};
    tell(m_recording.start(request).and_then([&] { return open(request.options.trace); }));
    bringForward(m_panels.problems);
}

void TraceMode::addActions()
{
    ActionRegistry& actions = m_shell.commands();
    const auto start = [this](const RecordRequest& request) {
        return m_recording.start(request).and_then([&] { return open(request.options.trace); });
    };
    actions.add({"trace.record", Menu::Trace, 0, [] { return tr("Record an Application…"); }, "media-record",
                 QKeySequence("Ctrl+Shift+R")},
                [this, start] { (new RecordDialog(m_shell.preferences(), start, &m_shell))->show(); });
    actions.add({"trace.example", Menu::Trace, 0, [] { return tr("Record the Faulty Example"); }},
                [this] { recordExample(); });
    actions.add({"trace.stop", Menu::Trace, 0, [] { return tr("Stop the Application"); }, "media-playback-stop"},
                [this] { m_recording.stop(); });
    actions.add({"trace.extract", Menu::Trace, 1, [] { return tr("Open in Workbench"); }, "code-context"}, [this] {
        emit m_shell.extractionRequested(m_document.trace().path(), m_document.current().value_or(0));
    });
    actions.add({"trace.check", Menu::Trace, 1, [] { return tr("Check Every Launch by Replay"); }, "tools-report-bug"},
                [this] {
                    bringForward(m_panels.problems);
                    m_jobs.check();
                });
    connect(&m_document, &TraceDocument::kernelLineWanted, this,
            [this](std::uint32_t call, const SourceLine& line, bool debugs) {
                emit m_shell.extractionRequested(m_document.trace().path(), call, line, {debugs});
            });
    actions.add({"trace.saveAs", Menu::Trace, 1, [] { return tr("Save Trace As…"); }, "document-save-as"},
                [this] { askAndSave(); });
    actions.add({"trace.trim", Menu::Trace, 1, [] { return tr("Trim the Trace for Sending…"); }},
                [this] { m_jobs.askAndTrim(); });
    actions.add({"trace.export", Menu::Trace, 1, [] { return tr("Export Shown Calls as CSV…"); }, "document-export"},
                [this] { askAndExport(); });
    actions.add({"trace.bookmark", Menu::Calls, 1, [] { return tr("Toggle Bookmark"); }, "bookmark-new",
                 QKeySequence("Ctrl+F2")},
                [this] { tell(m_document.toggleBookmark()); });
    actions.add(
        {"trace.nextBookmark", Menu::Calls, 1, [] { return tr("Next Bookmark"); }, "go-down", QKeySequence("F2")},
        [this] { m_document.jumpToBookmark(true); });
    actions.add({"trace.previousBookmark", Menu::Calls, 1, [] { return tr("Previous Bookmark"); }, "go-up",
                 QKeySequence("Shift+F2")},
                [this] { m_document.jumpToBookmark(false); });
}

void TraceMode::addCentre()
{
    ActionRegistry& actions = m_shell.commands();
    auto* filters = new FilterBar(m_document, actions);
    auto* stop = new StopBar(m_shell, m_document, m_recording);
    connect(stop, &StopBar::wanted, this, &Mode::wanted);
    for (const char* action : {"trace.step", "trace.continue", "trace.filter", "trace.nextBookmark"})
        scopeShortcutToMode(action);
    auto* calls = new CallList(m_document);
    calls->addContextActions(
        {actions.get("trace.extract"), actions.get("trace.bookmark"), actions.get("trace.export")});
    connect(filters, &FilterBar::wanted, this, &Mode::wanted);
    connect(filters, &FilterBar::refused, this, [this](const Error& error) { tell(fail(error)); });
    connect(&m_document, &TraceDocument::filterChanged, m_notice, &Banner::clear);
    connect(&m_document, &TraceDocument::opened, filters, &QWidget::show);
    filters->hide();
    m_list = new Placeholder(calls);
    m_list->setFocusProxy(calls);

    m_summary->setObjectName("traceSummary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* bar = controlBar();
    bar->addWidget(actionButton(actions.get("trace.record"), true));
    for (const char* id : {"trace.breakpoints", "trace.pause", "trace.stop", "view.back", "trace.bookmark",
                           "trace.export", "trace.extract"})
        bar->addWidget(actionButton(actions.get(id)));
    bar->addWidget(m_summary, 1);
    auto* centre = new QWidget;
    QVBoxLayout* column = tightColumn(centre);
    column->addLayout(bar);
    for (QWidget* row : std::initializer_list<QWidget*>{stop, filters, m_condition, m_notice})
        column->addWidget(row);
    column->addWidget(m_list, 1);
    setCentralWidget(centre);
}

QWidget* TraceMode::makeOutputPanel()
{
    QPlainTextEdit* view = makeTextView("traceOutput", [] { return tr("Program output"); });
    view->setMaximumBlockCount(5000);
    auto* panel = new Placeholder(view);
    const auto print = [view, panel](const QString& text) {
        view->moveCursor(QTextCursor::End);
        view->insertPlainText(text);
        panel->showContent();
    };
    const auto reset = [view, panel] {
        view->clear();
        panel->explain([] { return tr("What a program prints while it is recorded from here appears here."); });
    };
    connect(&m_recording, &LiveRecording::printed, panel, print);
    connect(&m_recording, &LiveRecording::ended, panel, [this, print](const Message& how) {
        print("\n" + translated(how) + "\n");
        // If no call was recorded, the application's output is the best clue.
        if (m_document.trace().calls().empty())
            bringForward(m_panels.output);
    });
    connect(&m_document, &TraceDocument::opened, panel, reset);
    reset();
    return panel;
}

Result<> TraceMode::open(const fs::path& file)
{
    CLDECK_CHECK(m_document.open(file));
    m_shell.preferences().addRecentFile(qs(file));
    m_revision = m_shell.traceFocus().revision + 1;
    m_shell.traceFocus() = {file, {}, m_revision};
    m_awaited.reset();
    emit wanted();
    m_list->setFocus();
    return {};
}

void TraceMode::showEvent(QShowEvent* event)
{
    Mode::showEvent(event);
    const TraceFocus focus = m_shell.traceFocus();
    if (m_recording.isRunning() || focus.file.empty())
        return;
    if (std::exchange(m_revision, focus.revision) != focus.revision && !m_document.open(focus.file))
        return;
    m_awaited = focus.call != m_document.current() ? focus.call : std::nullopt;
    followFocus();
}

void TraceMode::followFocus()
{
    if (m_awaited && m_document.isOpen() && *m_awaited < m_document.ledger().followed())
        m_document.jumpTo(std::exchange(m_awaited, {}).value_or(0));
}

void TraceMode::refresh()
{
    ActionRegistry& actions = m_shell.commands();
    const bool isOpen = m_document.isOpen();
    for (const char* id : {"trace.export", "trace.nextBookmark", "trace.previousBookmark", "trace.filter",
                           "trace.errors", "trace.bookmarksOnly", "trace.hexadecimal", "trace.clearFilter"})
        actions.get(id)->setEnabled(isOpen);
    for (const char* id : {"trace.saveAs", "trace.trim", "trace.check"})
        actions.get(id)->setEnabled(isOpen && !m_document.isLive());
    for (const char* id : {"trace.record", "trace.example"})
        actions.get(id)->setEnabled(!m_recording.isRunning());
    actions.get("trace.stop")->setEnabled(m_recording.isRunning());
    const auto current = m_document.current();
    actions.get("trace.bookmark")->setEnabled(current.has_value());
    actions.get("trace.extract")
        ->setEnabled(current && (isLaunch(m_document.trace().calls()[*current].function) ||
                                 isBuild(m_document.trace().calls()[*current].function)));
    if (!isOpen) {
        actions.get("trace.folded")->setEnabled(false);
        m_list->explain(
            [] { return tr("Record the OpenCL calls of any application, without changing it. Or open a trace."); },
            {actions.get("trace.record"), actions.get("file.open"), actions.get("trace.example")});
        return;
    }

    const trace::Trace& trace = m_document.trace();
    const std::uint64_t shown = m_document.shown().size();
    QStringList parts = {qs(trace.path().filename()),
                         shown == trace.calls().size()
                             ? translated(Message::tr("%1 {call|calls}", nullptr, shown))
                             : tr("Calls shown: %1 of %2").arg(shown).arg(trace.calls().size())};
    if (m_document.isBusy() || m_document.isLive())
        parts << (m_document.isLive() ? tr("Recording…") : tr("Reading…"));
    static const QRegularExpression programsFolder(R"(^(/|\w:)\S*[/\\])");
    m_summary->setText((parts << qs(trace.commandLine()).remove(programsFolder)).join("  ·  "));
    m_summary->setToolTip(plainTip(qs(trace.path()) + "\n" + qs(trace.commandLine())));

    if (shown > 0 || m_document.isBusy())
        m_list->showContent();
    else if (!trace.calls().empty())
        m_list->explain([] { return tr("No call passes the filter."); }, {actions.get("trace.clearFilter")});
    else
        m_list->explain(m_document.isLive() ? LiveText([] { return tr("Waiting for the first OpenCL call…"); })
                                            : live(Message::tr("Nothing was recorded.")));

    if (m_document.isBusy() && !m_document.isLive())
        return;
    const Condition condition = m_document.isLive() ? Condition() : conditionOf(trace);
    if (std::exchange(m_remarks, condition.remarks) == condition.remarks)
        return;
    Message text;
    for (const Message& remark : m_remarks)
        text = joined(text, "\n", remark);
    m_condition->say(condition.complete ? Banner::Tone::Notice : Banner::Tone::Warning,
                     text.empty() ? LiveText() : live(text));
}

void TraceMode::tell(const Result<>& outcome)
{
    m_notice->say(Banner::Tone::Error, outcome ? LiveText() : live(outcome.error().message));
}

void TraceMode::announceWriting(const QString& file)
{
    m_notice->say(Banner::Tone::Notice, [file] { return tr("Writing %1…").arg(file); },
                  {{[] { return tr("Cancel"); }, [this] { m_task.stop(); }}});
}

void TraceMode::announceWritten(const QString& file, const std::optional<Error>& failure)
{
    if (!failure)
        m_notice->say(Banner::Tone::Notice, [file] { return tr("Wrote %1.").arg(file); });
    else if (failure->fault != Fault::Stopped)
        tell(fail(*failure));
}

void TraceMode::askAndExport()
{
    const fs::path source = m_document.trace().path();
    const QString file = askForOutput(
        this, {tr("Export Shown Calls as CSV…"), qs(fs::path(source).replace_extension(".csv")), "*.csv", {source}});
    if (file.isEmpty())
        return;
    // The export reads the file itself, since our Trace may go on growing meanwhile.
    const workflows::ConvertRequest request{
        {.file = source, .filter = m_document.filter()}, ExportFormat::Csv, file.toStdString()};
    announceWriting(file);
    m_task.append([request](const Task::Context& context) { return workflows::convertTrace(request, {context.stop}); },
                  [this, file](const workflows::ConvertReport& report) {
                      m_shell.lastReport().keep(report);
                      announceWritten(file, report.verdict.failure());
                  });
}

void TraceMode::askAndSave()
{
    const fs::path source = m_document.trace().path();
    const QString file = askForOutput(this, {tr("Save Trace As…"), qs(source.filename()), "*.cltrace", {source}});
    if (file.isEmpty())
        return;
    announceWriting(file);
    m_task.append(
        [source, file](const Task::Context& context) {
            return trace::copyTrace(source, file.toStdString(), context.stop);
        },
        [this, file](const Result<>& copied) {
            announceWritten(file, copied ? std::nullopt : std::optional(copied.error()));
        });
}

void TraceMode::arrange()
{
    addDockWidget(Qt::LeftDockWidgetArea, m_panels.objects);
    addDockWidget(Qt::RightDockWidgetArea, m_panels.details);
    tabifyDockWidget(m_panels.details, m_panels.properties);
    addDockWidget(Qt::BottomDockWidgetArea, m_panels.problems);
    for (QDockWidget* panel : {m_panels.replay, m_panels.queue, m_panels.data, m_panels.image, m_panels.memory,
                               m_panels.kernels, m_panels.functions, m_panels.output})
        tabifyDockWidget(m_panels.problems, panel);
    m_panels.details->raise();
    m_panels.problems->raise();
    const int character = characterWidth(*this);
    resizeDocks({m_panels.objects, m_panels.details}, {character * 32, character * 48}, Qt::Horizontal);
    resizeDocks({m_panels.problems}, {height() * 42 / 100}, Qt::Vertical);
}

} // namespace cldeck
