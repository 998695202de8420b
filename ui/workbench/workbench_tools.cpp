// The part of the Workbench mode that adds the panels with work of their own: tuning, batch jobs and the simulator.
#include "ui/widgets/banner.h"
#include "ui/widgets/placeholder.h"
#include "ui/workbench/debug/check_action.h"
#include "ui/workbench/debug/debugger_panel.h"
#include "ui/workbench/debug/group_panel.h"
#include "ui/workbench/debug/probe_panel.h"
#include "ui/workbench/debug/profile_panel.h"
#include "ui/workbench/results/data_panel.h"
#include "ui/workbench/session/kernel_picker.h"
#include "ui/workbench/tuning/jobs_panel.h"
#include "ui/workbench/tuning/sweep_panel.h"
#include "ui/workbench/tuning/tuning_panel.h"
#include "ui/workbench/workbench_mode.h"

#include <QDockWidget>

namespace cldeck {

Bench WorkbenchMode::bench()
{
    return {m_shell, m_state, m_foreground, m_builder, m_lastRun, *m_documents, [this] {
                emit wanted();
                m_askedByUser = true;
                m_shell.banner().clearOutcome();
                m_files.adoptCurrentFile();
                m_picker->catchUp();
            }};
}

QWidget* WorkbenchMode::needingProject(QWidget* content)
{
    auto* placeholder = new Placeholder(content);
    const auto refresh = [this, placeholder] {
        if (m_state.isOpen())
            placeholder->showContent();
        else
            placeholder->explain([] { return tr("Open a kernel or a project."); });
    };
    connect(&m_state, &ProjectState::opened, placeholder, refresh);
    refresh();
    return placeholder;
}

void WorkbenchMode::addTuningPanels()
{
    auto* tuning = new TuningPanel(bench());
    auto* sweep = new SweepPanel(bench());
    m_panels.tuning = addPanel("panel.tuning", [] { return tr("Tuning"); }, needingProject(tuning));
    m_panels.sweep = addPanel("panel.sweep", [] { return tr("Sweep"); }, needingProject(sweep));
    auto* jobs = new JobsPanel(bench());
    m_panels.jobs = addPanel("panel.jobs", [] { return tr("Jobs"); }, jobs);
    connect(jobs, &JobsPanel::wanted, this, [this] {
        emit wanted();
        bringForward(m_panels.jobs);
    });
    connect(tuning, &TuningPanel::wanted, this, [this] { bringForward(m_panels.tuning); });
    connect(sweep, &SweepPanel::wanted, this, [this] { bringForward(m_panels.sweep); });
}

void WorkbenchMode::addSimulatorPanels(DataPanel& buffers)
{
    auto* debugger = new DebuggerPanel(bench(), m_debugger);
    auto* group = new GroupPanel(bench(), m_debugger);
    auto* profile = new ProfilePanel(bench());
    auto* probe = new ProbePanel(bench());
    auto* check = new CheckAction(bench(), m_diagnostics, *m_failure, m_debugger);
    check->setParent(debugger);
    for (const char* action : {"debug.go", "debug.over", "edit.findInFiles", "edit.rename"})
        scopeShortcutToMode(action);
    m_panels.debugger = addPanel("panel.debugger", [] { return tr("Debugger"); }, needingProject(debugger));
    m_panels.group = addPanel("panel.group", [] { return tr("Work-group"); }, needingProject(group));
    m_panels.profile = addPanel("panel.profile", [] { return tr("Profile"); }, needingProject(profile));
    m_panels.probe = addPanel("panel.probe", [] { return tr("Probe"); }, needingProject(probe));

    connect(&m_debugger, &DebugSession::wanted, this, [this] {
        bringForward(m_panels.debugger);
        if (m_debugger.isHalted() && m_panels.group->isHidden())
            bringForward(m_panels.group);
    });
    connect(debugger, &DebuggerPanel::surveyWanted, this, [this, group](const QString& expression) {
        bringForward(m_panels.group);
        group->survey(expression);
    });
    connect(&buffers, &DataPanel::writerWanted, &m_debugger, &DebugSession::findWriter);
    connect(&bench().shell, &Shell::debuggingRequested, this,
            [this, check](const DebugFollowUp& followUp, const Location& line) {
                if (followUp.finding)
                    check->start({}, line);
                else
                    m_debugger.start({workflows::AtDifference{followUp.devices.back()}});
            });
    connect(check, &CheckAction::found, this, [this] { bringForward(m_panels.diagnostics); });
    connect(profile, &ProfilePanel::wanted, this, [this] { bringForward(m_panels.profile); });
    connect(probe, &ProbePanel::wanted, this, [this] { bringForward(m_panels.probe); });
}

} // namespace cldeck
