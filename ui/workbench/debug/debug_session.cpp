#include "ui/workbench/debug/debug_session.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/project/edits.h"

namespace cldeck {
namespace {

DebugSession::Legend legendOf(const KernelDebugger& debugger)
{
    const Simulator& simulator = debugger.simulator();
    DebugSession::Legend legend{
        simulator.places(), {{}, {}, simulator.plan().launches}, simulator.build().bundle.paths()};
    for (const BufferPlan& buffer : simulator.plan().buffers)
        legend.plan.buffers.push_back({buffer.name, buffer.layout, buffer.count, buffer.shape});
    return legend;
}

} // namespace

DebugSession::DebugSession(Bench bench) : m_bench(std::move(bench))
{
    connect(&m_bench.runner, &Runner::stopped, this, &DebugSession::stop);
    connect(&m_bench.state, &ProjectState::opened, this, &DebugSession::stop);
    // The start is the runner's task, which may fail or be replaced.
    connect(&m_bench.runner, &Runner::stageChanged, this, [this] {
        if (m_busy && !m_debugger && m_bench.runner.stage() == Runner::Stage::Idle)
            stop();
    });
    connect(&m_bench.documents, &Documents::edited, this, [this](const fs::path& file) {
        if (isActive() && holds(m_legend.files, file) && !std::exchange(m_stale, true))
            emit stateChanged();
    });
}

void DebugSession::start(std::optional<std::size_t> launch, const std::string& item)
{
    open([=, breakpoints = m_bench.documents.breakpoints()](KernelDebugger& debugger, const Supervision& supervision) {
        return debugger.start(launch, item, breakpoints, supervision);
    });
}

void DebugSession::startAt(const KernelFinding& finding)
{
    open([finding](KernelDebugger& debugger, const Supervision& supervision) {
        return debugger.startAt(finding, supervision);
    });
}

void DebugSession::findWriter(const std::string& variable, std::uint64_t offset)
{
    open([=](KernelDebugger& debugger,
             const Supervision& supervision) { return debugger.findWriter(variable, offset, supervision); },
         m_bench.runner.resultStep());
}

void DebugSession::open(const Move& first, std::optional<std::size_t> lastStep)
{
    stop();
    m_busy = true;
    m_stale = false;
    publish();
    emit wanted();

    m_bench.runner.startTask(
        Runner::Stage::Simulating, [this, first, lastStep, move = m_move](const Runner::Work& work) -> Result<> {
            CLDECK_TRY(std::shared_ptr<KernelDebugger> debugger,
                       KernelDebugger::open(
                           {lastStep ? upToStep(work.project, *lastStep) : work.project, work.overlay, work.device},
                           work.supervision));
            work.tell([this, first, move, debugger] {
                if (move != m_move)
                    return;
                m_debugger = debugger;
                make(first);
            });
            return {};
        });
}

void DebugSession::resume(sim::StepMode stride)
{
    if (isHalted())
        make([stride, breakpoints = m_bench.documents.breakpoints()](KernelDebugger& debugger,
                                                                     const Supervision& supervision) {
            return debugger.resume(stride, breakpoints, supervision);
        });
}

void DebugSession::select(const std::string& item)
{
    if (isHalted())
        make([item](KernelDebugger& debugger, const Supervision& supervision) {
            return debugger.select(item, supervision);
        });
}

void DebugSession::make(const Move& move)
{
    m_busy = true;
    emit stateChanged();
    m_jobs.post([this, move, debugger = m_debugger, number = ++m_move,
                 timeout = m_bench.shell.preferences().timeout()](const std::stop_token& stop) {
        const auto tell = [this, number](const std::function<void()>& news) {
            m_jobs.deliver([this, number, news] {
                if (number == m_move)
                    news();
            });
        };
        Supervision supervision{stop, timeout};
        supervision.onPrinted = [&](const std::string& text) {
            tell([this, text] { emit m_bench.runner.printed(QByteArray::fromStdString(text)); });
        };
        supervision.onActivity = [&](const protocol::Activity& activity) {
            if (activity.groups > 1)
                tell([this, activity] {
                    m_state.news =
                        Message::tr("Simulating %1. Work-groups so far: %2.").with(activity.kernel, activity.groups);
                    emit stateChanged();
                });
        };
        const auto state = move(*debugger, supervision);
        tell([this, state, legend = legendOf(*debugger)] { arrive(state, legend); });
    });
}

void DebugSession::arrive(const Result<DebugState>& state, Legend legend)
{
    m_busy = false;
    m_legend = std::move(legend);
    m_frame = 0;
    if (state) {
        m_state = *state;
    } else {
        // A mistyped work-item leaves the halt as it was.
        m_state = state.error().fault == Fault::Input ? m_state : DebugState();
        m_state.news = state.error().message;
        m_state.isFault = true;
    }
    if (!m_state.halt)
        m_jobs.post([debugger = std::move(m_debugger)](const std::stop_token&) {});
    publish();
    emit wanted();
}

void DebugSession::selectFrame(std::uint32_t frame)
{
    if (!isHalted() || frame >= m_state.frames.size())
        return;
    m_frame = frame;
    publish();
}

void DebugSession::stop()
{
    ++m_move;
    m_jobs.stopAll();
    // Ending a worker can take a while.
    m_jobs.post([debugger = std::move(m_debugger)](const std::stop_token&) {});
    m_busy = false;
    m_state = {};
    publish();
}

void DebugSession::publish()
{
    m_bench.documents.markExecution(isHalted() ? m_state.frames.at(m_frame) : Location());
    m_bench.documents.lookUpValue = nullptr;
    if (isHalted())
        m_bench.documents.lookUpValue = std::bind_front(&DebugSession::lookUpValue, this);
    emit stateChanged();
}

void DebugSession::lookUpValue(const std::string& expression, const std::function<void(const QString&)>& show)
{
    ask<sim::Values>(sim::Evaluate{m_frame, false, {expression}}, [show](const Result<sim::Values>& values) {
        // Without a type it is no variable: a keyword, say.
        if (const sim::Shown* value = values && !values->expressions.empty() ? values->expressions.data() : nullptr;
            value != nullptr && !value->type.empty())
            show(qs(value->type + " " + value->name + " = ") + translated(value->text));
    });
}

} // namespace cldeck
