#include "ui/workbench/debug/debug_session.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {
namespace {

DebugSession::Legend legendOf(const KernelDebugger& debugger)
{
    DebugSession::Legend legend{debugger.places(), {{}, {}, debugger.plan().launches}, debugger.build().bundle.paths()};
    for (const BufferPlan& buffer : debugger.plan().buffers)
        legend.plan.buffers.push_back({buffer.name, buffer.layout, buffer.count, buffer.shape});
    return legend;
}

} // namespace

DebugSession::DebugSession(Bench bench) : m_bench(std::move(bench))
{
    connect(&m_bench.foreground, &ForegroundTask::stopped, this, &DebugSession::stop);
    connect(&m_bench.state, &ProjectState::opened, this, &DebugSession::stop);
    // The debugger starts as a foreground job, which may fail or be replaced.
    connect(&m_bench.foreground, &ForegroundTask::changed, this, [this] {
        if (m_busy && !m_debugger && !m_bench.foreground.isBusy())
            stop();
    });
    connect(&m_bench.documents, &Documents::edited, this, [this](const fs::path& file) {
        if (isActive() && holds(m_legend.files, file) && !std::exchange(m_stale, true))
            emit stateChanged();
    });
}

void DebugSession::findWriter(const std::string& variable, std::uint64_t offset)
{
    start({workflows::AtLastWrite{variable, offset, m_bench.lastRun.lastStep()}});
}

void DebugSession::start(workflows::DebugStart start)
{
    stop();
    m_busy = true;
    m_stale = false;
    publish();
    emit wanted();

    start.engine = m_choice;
    start.breakpoints = m_bench.documents.breakpoints();
    const auto work = [start](const workflows::ProjectInput& input, const Supervision& supervision,
                              const Task::Context&) {
        workflows::Preparation prepared;
        return workflows::openDebugger(input, start, prepared, supervision);
    };
    const auto begin = [this, start](const Result<std::shared_ptr<KernelDebugger>>& opened) {
        if (!opened || !m_busy)
            return;
        m_debugger = *opened;
        m_engine = m_debugger->engine();
        make([start](KernelDebugger& debugger, const Supervision& supervision) {
            return workflows::startDebugger(debugger, start, supervision);
        });
    };
    m_bench.builder.build([this, work, begin](workflows::ProjectInput input) {
        m_bench.foreground.start(Message::tr("Starting the debugger…"), std::bind_front(work, std::move(input)), begin);
    });
}

void DebugSession::resume(sim::StepMode mode)
{
    if (isHalted())
        make([mode, breakpoints = m_bench.documents.breakpoints()](KernelDebugger& debugger,
                                                                   const Supervision& supervision) {
            return debugger.resume(mode, breakpoints, supervision);
        });
}

void DebugSession::goBack(sim::StepMode mode)
{
    if (isHalted())
        make([mode, breakpoints = m_bench.documents.breakpoints()](KernelDebugger& debugger,
                                                                   const Supervision& supervision) {
            return debugger.goBack(mode, breakpoints, supervision);
        });
}

void DebugSession::findAssignment(const std::string& expression)
{
    if (isHalted())
        make([expression, frame = m_frame](KernelDebugger& debugger, const Supervision& supervision) {
            return debugger.findAssignment(expression, frame, supervision);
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
    using Arrival = std::pair<Result<DebugState>, Legend>;
    const auto work = [this, move, debugger = m_debugger,
                       timeout = m_bench.shell.preferences().timeout()](const Task::Context& context) {
        Supervision supervision{context.stop, timeout};
        supervision.onPrinted = [&](const std::string& text) {
            context.tell([this, text] { emit m_bench.lastRun.printed(QByteArray::fromStdString(text)); });
        };
        supervision.onActivity = [&](const protocol::Activity& activity) {
            if (activity.groups > 1)
                context.tell([this, activity] {
                    m_state.news =
                        Message::tr("Searching %1. Work-groups so far: %2.").with(activity.kernel, activity.groups);
                    emit stateChanged();
                });
        };
        const Result<DebugState> state = move(*debugger, supervision);
        return Result<Arrival>(Arrival(state, legendOf(*debugger)));
    };
    m_task.start(work, [this](const Result<Arrival>& arrival) {
        if (arrival)
            arrive(arrival->first, arrival->second);
        else
            arrive(fail(arrival.error()), {});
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
        m_task.discard(std::move(m_debugger));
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
    m_task.cancel();
    m_task.stop();
    m_task.discard(std::move(m_debugger));
    m_busy = false;
    m_state = {};
    m_engine.reset();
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
        // An expression without a type is not a variable: a keyword, say.
        if (const sim::Shown* value = values && !values->expressions.empty() ? values->expressions.data() : nullptr;
            value != nullptr && !value->type.empty())
            show(qs(value->type + " " + value->name + " = ") + translated(value->text));
    });
}

} // namespace cldeck
