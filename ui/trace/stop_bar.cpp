#include "ui/trace/stop_bar.h"

#include "core/api/names.h"
#include "core/base/tool.h"
#include "core/trace/capture/symbols.h"
#include "core/trace/ledger/object_views.h"
#include "ui/trace/breakpoint_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace cldeck {

StopBar::StopBar(Shell& shell, TraceDocument& document, LiveRecording& recording)
    : m_shell(shell), m_document(document), m_recording(recording), m_label(plainLabel())
{
    ActionRegistry& actions = shell.commands();
    actions.add({"trace.breakpoints", Menu::Stops, 0, [] { return tr("Breakpoints…"); }, "flag-red"},
                [this] { askForBreakpoints(); });
    actions.add({"trace.pause", Menu::Stops, 0, [] { return tr("Pause at the Next Call"); }, "media-playback-pause"},
                [this] { m_recording.debugger().pause(); });
    const QList<QAction*> atStop = {
        actions.add(
            {"trace.step", Menu::Stops, 0, [] { return tr("Next Call"); }, "debug-step-over", QKeySequence("F10")},
            [this] { m_recording.resume(true); }),
        actions.add({"trace.continue", Menu::Stops, 0, [] { return tr("Continue"); }, "media-playback-start",
                     QKeySequence("F5")},
                    [this] { m_recording.resume(false); }),
        actions.add({"trace.attach", Menu::Stops, 0, [] { return tr("Attach gdb"); }, "debug-run"},
                    [this] { attach(); })};
    m_label->setObjectName("stopPlace");
    m_label->setWordWrap(true);
    QHBoxLayout* bar = controlBar();
    bar->addWidget(m_label, 1);
    for (QAction* action : atStop)
        bar->addWidget(actionButton(action, action != atStop.back()));
    setLayout(bar);
    setAutoFillBackground(true);
    onTheme(this, [this] {
        QPalette colours;
        colours.setColor(QPalette::Window, colour(Role::WarningBackground));
        setPalette(colours);
    });
    const auto enable = [this, atStop, &actions] {
        const bool stopped = m_recording.currentStop().has_value();
        for (QAction* action : atStop)
            action->setEnabled(stopped);
        actions.get("trace.pause")->setEnabled(m_recording.isRunning() && !stopped);
        setVisible(stopped);
    };
    for (const auto signal : {&LiveRecording::runningChanged, &LiveRecording::stopChanged})
        connect(&recording, signal, this, enable);
    connect(&recording, &LiveRecording::stopChanged, this, &StopBar::onStopChanged);
    connect(&document, &TraceDocument::progressed, this, &StopBar::arrive, Qt::QueuedConnection);
    enable();
    onLanguage(this, [this] { describe(); });
}

void StopBar::askForBreakpoints()
{
    QDialog dialog(&m_shell);
    dialog.setWindowTitle(tr("Breakpoints"));
    dialog.setMinimumWidth(characterWidth(dialog) * 70);
    auto* layout = new QFormLayout(&dialog);
    auto* error = new Banner("breakpointError");
    layout->addRow(error);
    auto* form = new BreakpointForm(*layout, m_shell.preferences());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layout->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        const auto breakpoints = form->take();
        if (!breakpoints) {
            error->say(Banner::Tone::Error, live(breakpoints.error().message));
            return;
        }
        if (m_recording.isRunning())
            m_recording.debugger().setBreakpoints(*breakpoints);
        dialog.accept();
    });
    dialog.exec();
}

void StopBar::onStopChanged()
{
    m_call = trace::none;
    m_source = {};
    describe();
    if (m_recording.currentStop())
        m_document.catchUp();
}

void StopBar::arrive()
{
    const std::optional<Stop> stop = m_recording.currentStop();
    if (!stop || m_call != trace::none || !m_document.isOpen() || m_document.trace().path() != m_recording.file())
        return;
    m_call = callOfStop(m_document.trace(), *stop);
    if (m_call == trace::none)
        return;
    m_document.jumpTo(m_call);
    describe();
    emit wanted();
    m_task.start(
        [stack = stop->stack](const Task::Context&) -> Result<std::optional<Location>> {
            const auto symbols = resolveFrames(stack);
            return symbols ? hostLineOf(stackSection(stack, *symbols)) : std::nullopt;
        },
        [this, reached = *stop](const Result<std::optional<Location>>& found) {
            const std::optional<Location> place = found.value_or(std::nullopt);
            if (!place || m_recording.currentStop() != reached)
                return;
            m_source = *place;
            describe();
            emit m_document.sourceWanted(m_source);
        });
}

void StopBar::describe()
{
    if (m_call == trace::none || m_call >= m_document.trace().calls().size()) {
        m_label->setText(tr("Stopped."));
        return;
    }
    const trace::Call& call = m_document.trace().calls()[m_call];
    const QString name = qs(briefOf(m_document.trace(), m_call));
    m_label->setText(
        (call.leave == 0 ? tr("Stopped before call %1, %2").arg(m_call).arg(name)
                         : tr("Stopped after call %1, %2: %3").arg(m_call).arg(name, qs(errorName(call.status)))) +
        (m_source.line > 0 ? QString("  ·  %1:%2").arg(qs(fs::path(m_source.file).filename())).arg(m_source.line)
                           : ""));
}

void StopBar::attach()
{
    const QString process = QString::number(m_recording.currentStop().value_or(Stop()).process);
    const fs::path terminal = findProgram("x-terminal-emulator");
    m_recording.debugger().allowTracer();
    if (findProgram("gdb").empty())
        m_shell.showError(missingTool("gdb", "gdb").value());
    else if (terminal.empty() ||
             !Application::start(
                 terminal, {.command = {terminal, "-e", "gdb", "-p", process.toStdString()}, .output = "/dev/null"}))
        m_shell.banner().say(Banner::Tone::Notice, [process] {
            return tr("No terminal could be opened. Run this in one: %1").arg("gdb -p " + process);
        });
}

} // namespace cldeck
