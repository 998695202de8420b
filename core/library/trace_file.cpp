// TraceFile: a trace's calls, one by one or as columns, and the contents of its memory.
#include "core/library/translation.h"
#include "core/workflows/call_json.h"
#include "core/workflows/trace_contents.h"

#include <nlohmann/json.hpp>

#include <mutex>

namespace cldeck {

struct TraceFile::State {
    std::unique_ptr<const trace::Trace> trace;
    workflows::ReplayInput input;
    std::mutex mutex = {};
    std::optional<workflows::TraceContents> followed = {};

    /// Needs the mutex.
    workflows::TraceContents& contents() { return followed ? *followed : followed.emplace(*trace, input); }

    [[nodiscard]] trace::CallIndex indexOf(std::uint64_t call) const
    {
        if (call >= trace->calls().size())
            throw Failure(Failure::Cause::Input, "The trace has no call " + std::to_string(call) + ".");
        return static_cast<trace::CallIndex>(call);
    }
};

TraceFile::TraceFile(const std::filesystem::path& trace, const std::string& device, bool trust,
                     const CallOptions& options)
    : m_state(new State{library::valueOrRaise(trace::Trace::read(trace, options.stop)),
                        {normalized(trace),
                         device.empty() ? std::vector<Device>() : library::devicesNamed({device}, options),
                         {},
                         trust}})
{
}

std::uint64_t TraceFile::calls() const
{
    return m_state->trace->calls().size();
}

std::vector<std::uint64_t> TraceFile::launches() const
{
    return {m_state->trace->launches().begin(), m_state->trace->launches().end()};
}

std::string TraceFile::callJson(std::uint64_t call) const
{
    return workflows::callInJson(*m_state->trace, m_state->indexOf(call), Radix::Decimal)
        .dump(-1, ' ', false, Json::error_handler_t::replace);
}

CallColumns TraceFile::columns() const
{
    const trace::Trace& trace = *m_state->trace;
    CallColumns all;
    for (const ApiFunction& function : apiFunctions())
        all.functionNames.emplace_back(function.name);
    for (auto* column : {&all.function, &all.thread, &all.status})
        column->resize(calls());
    for (auto* column : {&all.startNanoseconds, &all.nanoseconds, &all.deviceStartNanoseconds, &all.deviceNanoseconds})
        column->resize(calls(), -1);
    for (trace::CallIndex index = 0; index < calls(); ++index) {
        const trace::Call& call = trace.calls()[index];
        all.function[index] = static_cast<std::int32_t>(call.function);
        all.thread[index] = static_cast<std::int32_t>(call.thread) + 1;
        all.status[index] = call.status;
        all.startNanoseconds[index] = static_cast<std::int64_t>(call.start);
        if (call.leave != 0)
            all.nanoseconds[index] = static_cast<std::int64_t>(trace.durationOf(call));
        if (const auto times = apiFunction(call.function).isCommand() ? trace.timesOf(index) : std::nullopt;
            times && times->status == 0) {
            all.deviceStartNanoseconds[index] = static_cast<std::int64_t>(times->started);
            all.deviceNanoseconds[index] = static_cast<std::int64_t>(times->ended - times->started);
        }
    }
    return all;
}

std::vector<std::string> TraceFile::memoryArguments(std::uint64_t call) const
{
    const std::scoped_lock lock(m_state->mutex);
    return m_state->contents().argumentsOf(m_state->indexOf(call));
}

Array TraceFile::contents(std::uint64_t call, const std::string& name, bool after, const CallOptions& options) const
{
    const std::scoped_lock lock(m_state->mutex);
    const auto read = std::make_shared<const workflows::MemoryContents>(library::valueOrRaise(
        m_state->contents().read(m_state->indexOf(call), name, after, library::supervisionFor(options))));
    return library::arrayOf(read->layout, read->shape, read->bytes, read);
}

} // namespace cldeck
