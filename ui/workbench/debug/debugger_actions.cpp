// The part of DebuggerPanel that adds the Debug menu's actions for stepping and for breakpoints.
#include "ui/workbench/debug/debugger_panel.h"
#include "ui/workbench/session/launch_choice.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>

namespace cldeck {
namespace {

std::optional<std::string> conditionAt(const Documents& documents)
{
    const Location cursor = documents.cursorPlace();
    for (const auto& [place, condition] : documents.breakpoints()) {
        if (place.file == cursor.file && place.line == cursor.line)
            return condition;
    }
    return std::nullopt;
}

} // namespace

QList<QAction*> DebuggerPanel::addActions()
{
    ActionRegistry& actions = m_bench.shell.commands();
    const auto start = [this] {
        m_bench.activateProject();
        m_session.start({.launch = m_launch->launch(), .item = m_item->text().toStdString()});
    };
    const auto go = [this, start](sim::StepMode mode) {
        return [this, start, mode] { m_session.isActive() ? m_session.resume(mode) : start(); };
    };
    m_steps = {actions.add({"debug.go", Menu::Debug, 0, [] { return tr("Debug or Continue"); }, "debug-run",
                            QKeySequence("F5")},
                           go(sim::StepMode::Continue)),
               actions.add({"debug.over", Menu::Debug, 0, [] { return tr("Step Over"); }, "debug-step-over",
                            QKeySequence("F10")},
                           go(sim::StepMode::Over)),
               actions.add({"debug.into", Menu::Debug, 0, [] { return tr("Step Into"); }, "debug-step-into",
                            QKeySequence("F11")},
                           go(sim::StepMode::Into)),
               actions.add({"debug.out", Menu::Debug, 0, [] { return tr("Step Out"); }, "debug-step-out",
                            QKeySequence("Shift+F11")},
                           go(sim::StepMode::Out))};
    m_stop = actions.add({"debug.stop", Menu::Debug, 0, [] { return tr("Stop Debugging"); }, "media-playback-stop",
                          QKeySequence("Shift+F5")},
                         [this] { m_session.stop(); });
    return m_steps + QList{m_stop};
}

QList<QAction*> DebuggerPanel::addDeviceActions()
{
    ActionRegistry& actions = m_bench.shell.commands();
    m_backSteps = {actions.add({"debug.back", Menu::Debug, 0, [] { return tr("Step Back"); }, "edit-undo",
                                QKeySequence("Ctrl+F10")},
                               [this] { m_session.goBack(sim::StepMode::Over); }),
                   actions.add({"debug.reverse", Menu::Debug, 0, [] { return tr("Continue Backwards"); },
                                "media-seek-backward", QKeySequence("Ctrl+Shift+F5")},
                               [this] { m_session.goBack(sim::StepMode::Continue); })};
    m_compare = actions.add({"debug.compare", Menu::Debug, 0,
                             [] { return tr("Find the Difference on Another Device…"); }, "view-split-left-right"},
                            [this] { askForOtherDevice(); });
    return m_backSteps + QList{m_compare};
}

void DebuggerPanel::askForOtherDevice()
{
    DeviceHub& hub = m_bench.shell.devices();
    auto* menu = new QMenu(this);
    menu->setObjectName("debugOtherDevice");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Device* device : hub.inventory().devices()) {
        if (device != hub.current())
            menu->addAction(qs(device->title()).replace('&', "&&"), this, [this, other = *device] {
                m_bench.activateProject();
                m_session.start({workflows::AtDifference{other}, {}, m_launch->launch(), m_item->text().toStdString()});
            });
    }
    if (menu->isEmpty())
        menu->addAction(tr("There is no other device."))->setEnabled(false);
    menu->popup(isVisible() ? m_launch->mapToGlobal(QPoint()) : QCursor::pos());
}

void DebuggerPanel::addBreakpointActions()
{
    ActionRegistry& actions = m_bench.shell.commands();
    Documents& documents = m_bench.documents;
    const QList<QAction*> atCursor = {
        actions.add({"debug.breakpoint", Menu::Debug, 1, [] { return tr("Toggle Breakpoint"); }, "flag-red",
                     QKeySequence("F9")},
                    [&documents] {
                        documents.setBreakpoint(documents.cursorPlace(),
                                                conditionAt(documents) ? std::nullopt : std::optional<std::string>(""));
                    }),
        actions.add({"debug.condition", Menu::Debug, 1, [] { return tr("Breakpoint Condition…"); }, nullptr,
                     QKeySequence("Shift+F9")},
                    [this, &documents] {
                        const Location place = documents.cursorPlace();
                        bool accepted = false;
                        const QString text = QInputDialog::getText(
                            this, tr("Breakpoint on Line %1").arg(place.line),
                            tr("Stop any work-item for which this holds, such as %1 or %2:")
                                .arg("get_global_id(0) == 5", "isnan(sum)"),
                            QLineEdit::Normal, qs(conditionAt(documents).value_or("")), &accepted);
                        if (accepted)
                            documents.setBreakpoint(place, text.trimmed().toStdString());
                    })};
    QAction* clear = actions.add(
        {"debug.clearBreakpoints", Menu::Debug, 1, [] { return tr("Remove All Breakpoints"); }}, [&documents] {
            for (const LineBreakpoint& breakpoint : documents.breakpoints())
                documents.setBreakpoint(breakpoint.place, {});
        });
    const auto enable = [=, &documents] {
        for (QAction* action : atCursor)
            action->setEnabled(!documents.currentPath().empty());
        clear->setEnabled(!documents.breakpoints().empty());
    };
    connect(&documents, &Documents::cursorMoved, this, enable);
    connect(&documents, &Documents::breakpointsChanged, this, enable);
    connect(&m_bench.state, &ProjectState::opened, this, &DebuggerPanel::refresh);
    enable();
}

} // namespace cldeck
