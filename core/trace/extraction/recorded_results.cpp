#include "core/trace/extraction/recorded_results.h"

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
        results.hasUnlistedLaunches =
            results.hasUnlistedLaunches || m_trace.hasGaps() || entry.function == FunctionId::clCommandNDRangeKernelKHR;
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
        ByteSpan copied = ByteSpan::all(); // For a copy, which has no `memory`: the part of the output that it holds.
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
            if (argument.kind == RecordedArgument::Kind::Value)
                launch.values[index] = argument.value;
            if (argument.kind == RecordedArgument::Kind::Memory)
                addOutput(launch, step, index);
        }
        if (!results.indirectLaunch && mayReachOtherSharedMemory(launch))
            results.indirectLaunch = launch.number;
    }

    [[nodiscard]] bool mayReachOtherSharedMemory(const RecordedLaunch& launch)
    {
        std::map<std::uint64_t, std::uint64_t> others; // The other shared allocations: each start, by its end.
        for (const Memory& memory : m_ledger.memory().all()) {
            const auto isGiven = [&memory](const RecordedOutput& output) {
                return output.before.handle == memory.handle;
            };
            if (memory.object == trace::none && memory.freed == trace::none &&
                std::ranges::none_of(launch.outputs, isGiven))
                others[memory.handle + memory.size] = memory.handle;
        }
        if (others.empty() || m_followsPointers)
            return !others.empty();
        // Fine-grained SVM and some drivers need no clSetKernelExecInfo, so search for the addresses themselves.
        const auto pointsThere = [&others](std::string_view bytes) {
            for (std::size_t at = 0; at + sizeof(std::uint64_t) <= bytes.size(); at += sizeof(std::uint64_t)) {
                const auto address = loadAs<std::uint64_t>(&bytes[at]);
                if (const auto next = others.upper_bound(address); next != others.end() && next->second <= address)
                    return true;
            }
            return false;
        };
        return std::ranges::any_of(launch.values, [&](const auto& value) { return pointsThere(value.second); }) ||
               std::ranges::any_of(launch.outputs, [&](const RecordedOutput& output) {
                   return m_searched.insert(output.before.blocks).second &&
                          pointsThere(trace::readContents(m_trace.records(), output.before).value_or(""));
               });
    }

    /// The buffer that such an image is made from is not tracked.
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
        const ByteSpan filled = m_filled[memory.root];
        if (m_ledger.memory().isOpenToHost(index) || isImageOfBuffer(memory) ||
            (memoryAt(memory.root).flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)) != 0)
            output.filled = ByteSpan::all();
        else if (filled.to > memory.offset)
            output.filled = {filled.from - std::min(filled.from, memory.offset), filled.to - memory.offset};
        // The host may look at shared memory without any command.
        if (memory.object == trace::none || isImageOfBuffer(memory) || (memory.flags & CL_MEM_USE_HOST_PTR) != 0)
            markRead(output, ByteSpan::all());
        std::vector<Source>& sources = m_sources[memory.root];
        for (const Source& source : sources) {
            RecordedLaunch& writer = results.launches[source.launch];
            RecordedOutput& written = writer.outputs[source.output];
            written.isPassedOn =
                written.isPassedOn || written.argument != argument || writer.shape.name() != launch.shape.name();
        }
        std::erase_if(sources, [&](const Source& source) { return source.memory == index || index == memory.root; });
        sources.push_back({index, results.launches.size() - 1, launch.outputs.size() - 1});
    }

    void markRead(RecordedOutput& output, const ByteSpan& part)
    {
        output.read.add(part);
        results.anyRead = true;
    }

    static ByteSpan spanOf(const Transfer& transfer, const Transfer::Side& side)
    {
        return {side.offset, side.offset + ((transfer.slices - 1) * side.slicePitch) +
                                 ((transfer.rows - 1) * side.rowPitch) + transfer.width};
    }

    void markFilled(const Transfer& transfer, const Transfer::Side& side)
    {
        const Memory& memory = memoryAt(side.memory);
        const ByteSpan part = spanOf(transfer, side);
        m_filled[memory.root].add({memory.offset + part.from, memory.offset + part.to});
    }

    void addTransfer(trace::CallIndex call)
    {
        using enum Transfer::Kind;
        m_ledger.followThrough(call);
        const trace::CallFields fields(m_trace, call);
        const Transfer transfer = transferOf(m_ledger, fields);
        const Transfer::Side& from =
            transfer.kind == Map && transfer.from.memory == trace::none ? transfer.to : transfer.from;
        const std::uint64_t mapping = transfer.kind == Map ? fields("map_flags") | fields("flags") : 0;
        if (transfer.kind == Map && from.memory != trace::none && mapping != CL_MAP_READ)
            markFilled(transfer, from);
        else if (transfer.kind != Map && transfer.kind != Unmap && transfer.to.memory != trace::none)
            markFilled(transfer, transfer.to);
        if (from.memory == trace::none || (mapping & CL_MAP_WRITE_INVALIDATE_REGION) != 0 ||
            (transfer.kind != Download && transfer.kind != Map && transfer.kind != Copy))
            return;
        std::vector<Source> sources = m_sources[memoryAt(from.memory).root];
        for (auto other = m_sources.begin(); isImageOfBuffer(memoryAt(from.memory)) && other != m_sources.end();
             ++other)
            sources.insert(sources.end(), other->second.begin(), other->second.end());
        for (const Source& source : sources) {
            const ByteSpan part = source.memory == from.memory ? spanOf(transfer, from) : source.copied;
            if (transfer.kind == Copy && transfer.to.memory != trace::none)
                passOn({trace::none, source.launch, source.output, part}, m_sources[memoryAt(transfer.to.memory).root]);
            else
                markRead(results.launches[source.launch].outputs[source.output], part);
        }
    }

    /// The position of each byte in the copy is not tracked.
    static void passOn(const Source& source, std::vector<Source>& copies)
    {
        if (copies.empty() || copies.back().launch != source.launch || copies.back().output != source.output)
            copies.push_back(source);
        copies.back().copied.add(source.copied);
    }

    const trace::Trace& m_trace;
    Ledger m_ledger;
    std::map<MemoryIndex, std::shared_ptr<const trace::Snapshot>> m_first;
    std::map<MemoryIndex, std::vector<Source>> m_sources; // By root memory, as is m_filled.
    std::map<MemoryIndex, ByteSpan> m_filled;
    /// Contents, as lists of blocks, that were already searched for shared pointers.
    std::set<std::vector<std::uint64_t>> m_searched;
    bool m_followsPointers = false; // Whether the application has called clSetKernelExecInfo.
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
