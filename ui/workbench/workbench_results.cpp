// The part of the Workbench mode that shows what came of a build or a run.
#include "core/base/strings.h"
#include "core/project/trust.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/workbench/results/data_panel.h"
#include "ui/workbench/results/result_panel.h"
#include "ui/workbench/results/run_history_panel.h"
#include "ui/workbench/workbench_mode.h"

#include <QApplication>
#include <QDockWidget>
#include <QScrollArea>
#include <QVBoxLayout>

namespace cldeck {

void WorkbenchMode::addResultPanels(DataPanel& buffers)
{
    auto* result = new ResultPanel(bench());
    m_panels.result = addPanel("panel.result", [] { return tr("Result"); }, markingStale(scrolling(result)));
    m_panels.history = addPanel("panel.history", [] { return tr("History"); }, new RunHistoryPanel(bench()));
    connect(result, &ResultPanel::variableWanted, this, [this, &buffers](const QString& name) {
        if (buffers.select(name))
            bringForward(m_panels.data);
    });
}

QWidget* WorkbenchMode::markingStale(QWidget* view)
{
    auto* panel = new QWidget;
    auto* banner = new Banner("staleBanner");
    banner->setClosable(false);
    QVBoxLayout* column = tightColumn(panel);
    column->addWidget(banner);
    column->addWidget(view, 1);
    panel->setFocusProxy(view);
    const auto refresh = [this, banner] {
        const auto step = m_lastRun.result() != nullptr ? m_lastRun.lastStep() : std::nullopt;
        if (m_lastRun.isStale() && banner->property("stale").toBool())
            return;
        banner->setProperty("stale", m_lastRun.isStale());
        if (m_lastRun.isStale())
            banner->say(Banner::Tone::Warning,
                        [] { return tr("Stale: the source, the project or the device has changed since this run."); });
        else
            banner->say(Banner::Tone::Notice,
                        step ? LiveText([step] { return tr("This run ended after step %1.").arg(*step + 1); })
                             : LiveText());
    };
    connect(&m_lastRun, &LastRun::stalenessChanged, banner, refresh);
    connect(&m_lastRun, &LastRun::resultChanged, banner, refresh);
    return panel;
}

void WorkbenchMode::connectResults()
{
    connect(&m_foreground, &ForegroundTask::failureChanged, this, [this] {
        const auto& failure = m_foreground.failure();
        const Message untrusted = failure ? describeUntrusted(m_state.project()) : Message();
        const auto trustAndBuild = [this] {
            m_state.trustProject();
            m_builder.build();
        };
        if (!untrusted.empty())
            m_failure->say(Banner::Tone::Warning, live(untrusted),
                           {{[] { return tr("Trust and Build"); }, trustAndBuild}});
        else
            m_failure->say(Banner::Tone::Error,
                           failure && failure->fault != Fault::Stopped ? live(failure->message) : LiveText());
    });
    connect(&m_builder, &ProjectBuilder::buildChanged, this, [this] {
        const Build* build = m_builder.lastBuild().get();
        if (build == nullptr || build->ok)
            return;
        offerPrerequisites(build->prerequisites);
        bringForward(build->diagnostics.empty() ? m_panels.log : m_panels.diagnostics);
        // An error in a file that is not on screen would go unseen.
        const auto error = std::ranges::find(build->diagnostics, Severity::Error, &Diagnostic::severity);
        if (m_askedByUser && error != build->diagnostics.end() && error->location.file != m_documents->currentPath())
            reveal(error->location);
    });
    connect(&m_lastRun, &LastRun::resultChanged, this, &WorkbenchMode::bringResultForward);
    // Another kernel has no result yet, and its arguments are what the user needs to see.
    connect(&m_state, &ProjectState::restructured, this, [this, shown = std::string()]() mutable {
        if (std::exchange(shown, m_state.currentKernel()) != m_state.currentKernel() && isInFront(m_panels.result) &&
            !isMaximised())
            bringForward(m_panels.launch);
    });
    connect(&m_state, &ProjectState::opened, this,
            [this] { isInFront(m_panels.result) ? bringForward(m_panels.launch) : void(); });
}

void WorkbenchMode::offerPrerequisites(const std::vector<fs::path>& files)
{
    if (files.empty())
        return;
    std::vector<std::string> names;
    std::ranges::transform(files, std::back_inserter(names), std::bind_front(&Project::relative, &m_state.project()));
    const auto add = [this, names] {
        m_state.edit([&names](Project& project) {
            project.sources.insert(project.sources.begin(), names.begin(), names.end());
        });
        m_builder.build();
    };
    m_failure->say(
        Banner::Tone::Warning,
        live(Message::tr("This source uses names that are defined in these files: %1").with(join(names, ", "))),
        {{[] { return tr("Add These Files First"); }, add}});
}

/// Panels that show a result stay in front, and so does the form while the user is typing in it.
void WorkbenchMode::bringResultForward()
{
    const RunResult* result = m_lastRun.result();
    if (result == nullptr || isMaximised())
        return;
    const bool mismatch = !std::ranges::all_of(result->checks, &Check::ok);
    if (mismatch ||
        !std::ranges::any_of(std::array{m_panels.output, m_panels.data, m_panels.timings, m_panels.history}, isInFront))
        bringForward(result->plan.buffers.empty() ? m_panels.output : m_panels.data);
    if ((isInFront(m_panels.launch) && !m_panels.launch->isAncestorOf(QApplication::focusWidget())) ||
        (isInFront(m_panels.debugger) && !m_debugger.isActive()))
        bringForward(m_panels.result);
}

} // namespace cldeck
