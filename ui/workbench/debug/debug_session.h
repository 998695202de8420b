// Drives the kernel debugger in the background, and holds its state.
#pragma once

#include "core/workflows/debug.h"
#include "ui/workbench/session/bench.h"

namespace cldeck {

class DebugSession : public QObject {
    Q_OBJECT
public:
    explicit DebugSession(Bench bench);

    /// With nothing, the simulator is taken where it can do what is asked.
    void chooseEngine(std::optional<Engine> engine) { m_choice = engine; }
    /// The engine and the breakpoints are added.
    void start(workflows::DebugStart start);
    void findWriter(const std::string& variable, std::uint64_t offset);
    void resume(sim::StepMode mode);
    void goBack(sim::StepMode mode);
    void findAssignment(const std::string& expression);
    void select(const std::string& item);
    void selectFrame(std::uint32_t frame);
    void stop();

    [[nodiscard]] const DebugState& state() const { return m_state; }
    [[nodiscard]] bool isBusy() const { return m_busy; }
    [[nodiscard]] bool isHalted() const { return !m_busy && m_state.halt; }
    [[nodiscard]] bool isActive() const { return m_busy || m_state.halt; }
    /// Nothing until the debugger has been opened.
    [[nodiscard]] std::optional<Engine> engine() const { return m_engine; }
    [[nodiscard]] std::uint32_t frame() const { return m_frame; }
    /// Whether a source has been edited since the start.
    [[nodiscard]] bool isStale() const { return m_stale; }

    /// Maps the site and argument numbers of a halt to source locations and buffers.
    struct Legend {
        std::vector<Location> places;
        RunPlan plan; // Without the buffers' contents.
        std::vector<fs::path> files;
    };
    [[nodiscard]] const Legend& legend() const { return m_legend; }

    /// `receive` is called on the UI thread, unless the debugger has moved on by then.
    template <typename Reply>
    void ask(const sim::Command& question, const std::function<void(const Result<Reply>&)>& receive)
    {
        if (!isHalted())
            return;
        m_task.append([question, debugger = m_debugger](
                          const Task::Context& context) { return debugger->ask<Reply>(question, {context.stop}); },
                      receive);
    }

signals:
    void stateChanged();
    /// The debugger should be shown: it has been started, or has halted again.
    void wanted();

private:
    using Move = std::function<Result<DebugState>(KernelDebugger&, const Supervision&)>;

    void make(const Move& move);
    void arrive(const Result<DebugState>& state, Legend legend);
    void publish();
    void lookUpValue(const std::string& expression, const std::function<void(const QString&)>& show);

    Bench m_bench;
    std::shared_ptr<KernelDebugger> m_debugger; // Used in the background only.
    std::optional<Engine> m_choice;
    std::optional<Engine> m_engine;
    DebugState m_state;
    Legend m_legend;
    std::uint32_t m_frame = 0;
    bool m_busy = false;
    bool m_stale = false;
    Task m_task{Task::neverStop}; // Stopping a query would kill the worker that the next step needs.
};

} // namespace cldeck
