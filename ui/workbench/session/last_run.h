// Runs the open project, and holds the result that the views show.
#pragma once

#include "core/kernel_debug/performance_finding.h"
#include "core/run/run_history.h"
#include "core/workflows/run.h"
#include "ui/workbench/session/project_builder.h"
#include "ui/workbench/session/result_data.h"

namespace cldeck {

class LastRun : public QObject {
    Q_OBJECT
public:
    LastRun(Shell& shell, ProjectState& state, ForegroundTask& foreground, ProjectBuilder& builder);

    /// With `lastStep`, the run ends after that step.
    void start(std::optional<std::size_t> lastStep = {});

    /// Null before the first run.
    [[nodiscard]] const RunResult* result() const { return m_result.get(); }
    [[nodiscard]] const std::shared_ptr<const Build>& build() const { return m_data.build(); }
    /// The step that the run ended after; empty if the whole project ran.
    [[nodiscard]] std::optional<std::size_t> lastStep() const { return m_lastStep; }
    /// Whether the source, the project or the device has changed since the run was requested.
    [[nodiscard]] bool isStale() const { return m_result && m_inputs != m_builder.currentInputs(); }
    /// Valid only while there is a result.
    [[nodiscard]] ResultData& data() { return m_data; }
    [[nodiscard]] const std::vector<RunRemark>& remarks() const { return m_remarks; }
    /// The floating-point operations of the result's run, if the project or a profile of the same inputs has told them.
    [[nodiscard]] std::optional<double> flops() const { return m_flopsInputs == m_inputs ? m_flops : std::nullopt; }
    void setFlops(double flops, const ProjectBuilder::Inputs& inputs);
    /// What a profile of the same inputs as the result's has found.
    [[nodiscard]] std::span<const PerformanceFinding> findings() const
    {
        return m_findingsInputs == m_inputs ? m_findings : std::span<const PerformanceFinding>();
    }
    void setFindings(std::vector<PerformanceFinding> findings, const ProjectBuilder::Inputs& inputs);
    [[nodiscard]] const RunHistory& history() const { return m_history; }
    /// The result's entry there. Null until it has been timed, and for a run that ended early.
    [[nodiscard]] const PastRun* entry() const { return m_isInHistory ? &m_history.runs().back() : nullptr; }

signals:
    void started();
    /// Also emitted for what a kernel prints in the debugger.
    void printed(const QByteArray& text);
    void resultChanged();
    void timingsChanged();
    void stalenessChanged();
    void historyChanged();

private:
    void run(workflows::ProjectInput input, std::optional<std::size_t> lastStep);

    void addToHistory(const workflows::ProjectInput& input, const workflows::RunReport& report);
    void retime(const workflows::ProjectInput& input);
    void saveHistory(const fs::path& opened);

    Shell& m_shell;
    ForegroundTask& m_foreground;
    ProjectBuilder& m_builder;
    std::shared_ptr<const RunResult> m_result;
    ProjectBuilder::Inputs m_inputs;
    std::optional<std::size_t> m_lastStep;
    std::vector<RunRemark> m_remarks;
    std::optional<double> m_flops;
    ProjectBuilder::Inputs m_flopsInputs;
    std::vector<PerformanceFinding> m_findings;
    ProjectBuilder::Inputs m_findingsInputs;
    RunHistory m_history;
    bool m_isInHistory = false;
    ResultData m_data;
    Task m_saving{Task::neverStop};
    Task m_retiming;
};

} // namespace cldeck
