#include "core/extraction/recorded_results.h"

#include <CL/cl.h>

namespace cldeck {
namespace {

class ResultFollower {
public:
    explicit ResultFollower(const trace::Trace& trace) : m_trace(trace), m_ledger(trace, Ledger::Depth::Problems) {}

    void follow(trace::CallIndex call)
    {
        const trace::Call& entry = m_trace.calls()[call];
        const ApiFunction& function = apiFunction(entry.function);
        if (entry.status != 0 || entry.leave == 0 ||
            (entry.fold != trace::Fold::None && entry.fold != trace::Fold::Paused))
            return;
        if (isLaunch(entry.function))
            addLaunch(call);
        else if (function.isCommand())
            addTransfer(call);
        else if (entry.function == FunctionId::clSetKernelExecInfo)
            m_followsPointers = true;
    }

    RecordedResults results;

private:
    /// An output that some memory still holds.
    struct Source {
        MemoryIndex memory;
        std::size_t launch;
        std::size_t output;
    };

    [[nodiscard]] const Memory& memoryAt(MemoryIndex index) const { return m_ledger.memory().all()[index]; }

    void addLaunch(trace::CallIndex call)
    {
        const auto steps = stepsBetween(m_ledger, call, call);
        const auto number = std::ranges::lower_bound(m_trace.launches(), call) - m_trace.launches().begin();
        RecordedLaunch& launch = results.launches.emplace_back(RecordedLaunch{
            static_cast<std::uint64_t>(number), call, shapeOf(m_trace, trace::CallFields(m_trace, call))});
        launch.program = m_ledger.stateOf(launch.shape.kernel).owner;
        launch.isWhole = steps && !steps->empty() && hasContents(m_ledger, *steps, false);
        if (!launch.isWhole)
            return;
        const RecordedStep& step = steps->front();
        for (std::size_t index = 0; index < step.arguments.size(); ++index) {
            const RecordedArgument& argument = step.arguments[index];
            const Parameter& parameter = step.shape.signature->parameters[index];
            if (argument.kind == RecordedArgument::Kind::Value && parameter.layout && parameter.layout->denseScalar())
                launch.scalars += argument.value;
            if (argument.kind == RecordedArgument::Kind::Memory)
                addOutput(launch, step, index);
        }
        if (m_followsPointers && !results.indirectLaunch && hasOtherSharedMemory(step))
            results.indirectLaunch = launch.number;
    }

    [[nodiscard]] bool hasOtherSharedMemory(const RecordedStep& step) const
    {
        return std::ranges::any_of(m_ledger.memory().all(), [&step](const Memory& memory) {
            return memory.object == trace::none && memory.freed == trace::none &&
                   snapshotOf(step, memory, true) == nullptr;
        });
    }

    /// Which buffer it is made from is not followed.
    static bool isImageOfBuffer(const Memory& memory) { return memory.isView && !memory.image.empty(); }

    void addOutput(RecordedLaunch& launch, const RecordedStep& step, std::size_t argument)
    {
        const MemoryIndex index = step.arguments[argument].view.memory;
        const Memory& memory = memoryAt(index);
        const trace::Snapshot& before = *snapshotOf(step, memory, false);
        const trace::Snapshot* after = snapshotOf(step, memory, true);
        auto& first = m_first[index];
        if (!first)
            first = std::make_shared<trace::Snapshot>(before);
        RecordedOutput& output =
            launch.outputs.emplace_back(RecordedOutput{argument, before, after != nullptr ? *after : before, first});
        output.wasFilled = memory.object == trace::none || isImageOfBuffer(memory) || m_filled.contains(memory.root) ||
                           (memoryAt(memory.root).flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)) != 0;
        // The host may look at shared memory without any command.
        if (memory.object == trace::none || isImageOfBuffer(memory) || (memory.flags & CL_MEM_USE_HOST_PTR) != 0)
            markRead(output, 0, UINT64_MAX);
        std::vector<Source>& sources = m_sources[memory.root];
        std::erase_if(sources, [&](const Source& source) { return source.memory == index || index == memory.root; });
        sources.push_back({index, results.launches.size() - 1, launch.outputs.size() - 1});
    }

    void markRead(RecordedOutput& output, std::uint64_t from, std::uint64_t to)
    {
        output.readFrom = std::min(output.readFrom, from);
        output.readTo = std::max(output.readTo, to);
        results.anyRead = true;
    }

    void addTransfer(trace::CallIndex call)
    {
        using enum Transfer::Kind;
        m_ledger.followThrough(call);
        const Transfer transfer = transferOf(m_ledger, trace::CallFields(m_trace, call));
        for (const MemoryIndex filled :
             {transfer.to.memory, transfer.kind == Unmap ? transfer.from.memory : trace::none}) {
            if (filled != trace::none)
                m_filled.insert(memoryAt(filled).root);
        }
        const Transfer::Side& from =
            transfer.kind == Map && transfer.from.memory == trace::none ? transfer.to : transfer.from;
        if (from.memory == trace::none || (transfer.kind != Download && transfer.kind != Map && transfer.kind != Copy))
            return;
        std::vector<Source> sources = m_sources[memoryAt(from.memory).root];
        for (auto other = m_sources.begin(); isImageOfBuffer(memoryAt(from.memory)) && other != m_sources.end();
             ++other)
            sources.insert(sources.end(), other->second.begin(), other->second.end());
        for (const Source& source : sources) {
            RecordedOutput& output = results.launches[source.launch].outputs[source.output];
            if (transfer.kind == Copy && transfer.to.memory != trace::none)
                passOn(source, m_sources[memoryAt(transfer.to.memory).root]);
            else if (source.memory == from.memory && transfer.rows * transfer.slices == 1)
                markRead(output, from.offset, from.offset + transfer.width);
            else
                markRead(output, 0, UINT64_MAX);
        }
    }

    /// Where in the copy each byte has gone is not followed.
    static void passOn(Source source, std::vector<Source>& copies)
    {
        source.memory = trace::none;
        if (copies.empty() || copies.back().launch != source.launch || copies.back().output != source.output)
            copies.push_back(source);
    }

    const trace::Trace& m_trace;
    Ledger m_ledger;
    std::map<MemoryIndex, std::shared_ptr<const trace::Snapshot>> m_first;
    std::map<MemoryIndex, std::vector<Source>> m_sources; // By root, as is the next.
    std::set<MemoryIndex> m_filled;
    bool m_followsPointers = false; // Whether the application has let some kernel do so.
};

} // namespace

Result<RecordedResults> resultsOf(const trace::Trace& trace, const std::stop_token& stop)
{
    ResultFollower follower(trace);
    for (trace::CallIndex call = 0; call < trace.calls().size(); ++call) {
        if (stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        follower.follow(call);
    }
    return std::move(follower.results);
}

} // namespace cldeck
