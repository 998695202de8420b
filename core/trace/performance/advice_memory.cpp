// Advice on how memory moves between the host and the device.
#include "core/base/units.h"
#include "core/trace/calls/call_details.h"
#include "core/trace/ledger/launch_arguments.h"
#include "core/trace/performance/advice.h"
#include "core/trace/performance/summary.h"

#include <CL/cl.h>

namespace cldeck {

namespace {

using trace::none;

/// Below this, a transfer's time is mostly its fixed cost.
constexpr std::uint64_t bulkBytes = std::uint64_t{256} << 10U;

bool crossesTheBus(const Transfer& transfer)
{
    return transfer.kind == Transfer::Kind::Upload || transfer.kind == Transfer::Kind::Download;
}

/// Equal contents are stored once, so comparing block lists finds a repeated upload.
class RepeatedUpload : public AdviceRule {
public:
    explicit RepeatedUpload(KernelSources sources) : m_sources(std::move(sources)) {}

    void see(const SeenCall& seen) override
    {
        if (seen.trace().records().header().dataUsed == 0 ||
            (!seen.call.function.isCommand() && seen.made() == nullptr))
            return;
        const auto snapshots = snapshotsOf(seen.trace(), seen.call.index);
        if (seen.transfer.to.memory == none &&
            (seen.transfer.kind == Transfer::Kind::Download || seen.transfer.kind == Transfer::Kind::Map))
            return;
        forgetUnrecorded(seen, snapshots);
        for (const trace::Snapshot& snapshot : snapshots) {
            const auto& ledger = seen.ledger.memory();
            const MemoryIndex index =
                seen.made() != nullptr
                    ? seen.made()->root
                    : std::min(
                          ledger.ofObject(
                              seen.trace().processOf(seen.call.index).handles.find(snapshot.handle, seen.call.index)),
                          ledger.atAddress(seen.call.index, snapshot.handle));
            if (index == none || !snapshot.after)
                continue;
            const bool unchanged =
                !snapshot.blocks.empty() && std::ranges::any_of(snapshots, [&](const trace::Snapshot& other) {
                    return !other.after && other.handle == snapshot.handle && other.blocks == snapshot.blocks;
                });
            if (!unchanged)
                change(seen, ledger.all()[index], snapshot);
        }
    }

    void conclude(const Timeline&, std::vector<TimeAdvice>& into) override
    {
        m_advice.kind = "repeated-upload";
        m_advice.title = Message::tr("Unchanged data is uploaded again");
        m_advice.evidence = Message::tr("Uploads of bytes that the device already had: %1, with %2 in all.")
                                .with(m_advice.count, formatBytes(m_bytes));
        m_advice.remedy = Message::tr("Upload once, and keep the buffer.");
        if (m_bytes >= 4096)
            into.push_back(std::move(m_advice));
    }

private:
    struct Held {
        Period bytes;
        std::vector<std::uint64_t> blocks;
    };

    /// A trace with only inputs does not tell what a launch or a copy has changed.
    void forgetUnrecorded(const SeenCall& seen, std::span<const trace::Snapshot> snapshots)
    {
        const auto unrecordedRootOf = [&](MemoryIndex index) {
            const Memory* memory = index != none ? &seen.ledger.memory().all()[index] : nullptr;
            return memory != nullptr && std::ranges::count(snapshots, memory->handle, &trace::Snapshot::handle) == 0
                       ? memory->root
                       : none;
        };
        m_held.erase(unrecordedRootOf(seen.transfer.to.memory));
        if (seen.call.id == FunctionId::clEnqueueCommandBufferKHR && snapshots.empty())
            m_held.clear();
        if (m_held.empty() || !seen.launch || seen.launch->signature == nullptr)
            return;
        const Kernel* signature = seen.launch->signature;
        for (std::size_t position = 0;
             const trace::CallIndex setting : argumentsOfLaunch(seen.trace(), seen.call.index)) {
            const Parameter& parameter = signature->parameters[position++];
            if (parameter.isConst && (parameter.space != AddressSpace::Global || !parameter.isPointer()))
                continue;
            const MemoryIndex root = unrecordedRootOf(argumentSetBy(seen.ledger, seen.call.index, setting, parameter)
                                                          .value_or(RecordedArgument())
                                                          .view.memory);
            if (!parameter.isConst)
                m_held.erase(root);
            else if (m_held.contains(root))
                m_readers[root][{seen.trace().buildOf(seen.launch->kernel), signature, position - 1}] =
                    seen.launch->kernel;
        }
    }

    /// Whether a kernel that took the memory as const casts that away. Only a repeated upload makes this read a source.
    bool mayHaveBeenWritten(MemoryIndex root)
    {
        return std::ranges::any_of(m_readers[root], [this](const auto& reader) {
            const auto [known, isNew] = m_castsConstAway.try_emplace(reader.first);
            if (const auto parsed = isNew ? m_sources.read(reader.second) : std::nullopt)
                known->second = parsed->kernel.parameters[std::get<std::size_t>(reader.first)].use.mayWrite;
            return known->second;
        });
    }

    void change(const SeenCall& seen, const Memory& memory, const trace::Snapshot& snapshot)
    {
        const bool uploads =
            !snapshot.blocks.empty() && (seen.transfer.kind == Transfer::Kind::Upload ||
                                         (seen.made() != nullptr && (memory.flags & CL_MEM_COPY_HOST_PTR) != 0));
        const Held now{{memory.offset + snapshot.offset, memory.offset + snapshot.offset + snapshot.size},
                       snapshot.blocks};
        std::vector<Held>& held = m_held[memory.root];
        const auto isSame = [&now](const Held& one) { return one.bytes == now.bytes && one.blocks == now.blocks; };
        bool repeated = uploads && std::ranges::any_of(held, isSame) && !mayHaveBeenWritten(memory.root);
        // A new buffer repeats one that was freed without ever having changed.
        if (uploads && seen.made() != nullptr) {
            const auto [earlier, isNew] = m_madeWith.try_emplace(snapshot.blocks, memory.root);
            repeated = !isNew && seen.ledger.memory().all()[earlier->second].freed != none &&
                       std::ranges::any_of(m_held[earlier->second], isSame) && !mayHaveBeenWritten(earlier->second);
            earlier->second = memory.root;
        }
        if (repeated) {
            m_advice.add(seen.call.index, seen.device ? seen.deviceTime() : seen.host.length());
            m_bytes += seen.made() != nullptr ? snapshot.size : seen.transfer.bytes();
        }
        std::erase_if(held, [&now](const Held& one) { return one.bytes.within(now.bytes).length() > 0; });
        if (held.empty())
            m_readers.erase(memory.root);
        if (uploads && held.size() < 256)
            held.push_back(now);
    }

    using Reader = std::tuple<trace::CallIndex, const Kernel*, std::size_t>; // A build, its kernel and a parameter.

    KernelSources m_sources;
    std::unordered_map<MemoryIndex, std::map<Reader, trace::ObjectIndex>> m_readers; // By root memory.
    std::map<Reader, bool> m_castsConstAway;
    /// By root memory: the uploads whose bytes have not changed since.
    std::unordered_map<MemoryIndex, std::vector<Held>> m_held;
    std::map<std::vector<std::uint64_t>, MemoryIndex> m_madeWith;
    std::uint64_t m_bytes = 0;
    TimeAdvice m_advice;
};

/// Only consecutive transfers count, since they could have been one. A small result after each launch is fine.
class TinyTransfers : public AdviceRule {
public:
    void see(const SeenCall& seen) override
    {
        constexpr std::uint64_t tiny = 4096;
        if (!seen.call.function.isCommand())
            return;
        if (!crossesTheBus(seen.transfer) || seen.transfer.bytes() >= tiny || seen.transfer.kind != m_direction)
            endRun();
        if (!crossesTheBus(seen.transfer) || seen.transfer.bytes() >= tiny)
            return;
        m_direction = seen.transfer.kind;
        m_run.add(seen.call.index, std::max(seen.ownTime(), seen.deviceTime()));
        m_runBytes += seen.transfer.bytes();
    }

    void conclude(const Timeline&, std::vector<TimeAdvice>& into) override
    {
        constexpr std::uint64_t least = 64;
        endRun();
        if (m_advice.count < least)
            return;
        m_advice.kind = "tiny-transfers";
        m_advice.title = Message::tr("Many tiny transfers");
        m_advice.evidence = Message::tr("Small transfers that follow each other: %1, of %2 on average.")
                                .with(m_advice.count, formatBytes(m_bytes / m_advice.count));
        m_advice.remedy = Message::tr("Gather them on the host and move them at once, or use a rectangular transfer.");
        into.push_back(std::move(m_advice));
    }

private:
    void endRun()
    {
        constexpr std::uint64_t shortest = 8;
        if (m_run.count >= shortest) {
            m_advice.potentialSaving += m_run.potentialSaving - (m_run.potentialSaving / m_run.count);
            m_advice.count += m_run.count;
            m_bytes += m_runBytes;
            if (m_advice.calls.empty())
                m_advice.calls = m_run.calls;
        }
        if (m_run.count > 0)
            m_run = {};
        m_runBytes = 0;
    }

    Transfer::Kind m_direction = Transfer::Kind::None;
    TimeAdvice m_run;
    std::uint64_t m_runBytes = 0;
    TimeAdvice m_advice;
    std::uint64_t m_bytes = 0;
};

class SerialTransfers : public AdviceRule {
public:
    void see(const SeenCall& seen) override
    {
        // For data, the recorder waits for each launch, so that nothing overlaps.
        if ((seen.trace().records().header().options & trace::withData) != 0)
            return;
        // Only a transfer between two launches could overlap a kernel.
        if (seen.launch) {
            for (const auto& [call, time] : std::exchange(m_since, {}))
                m_advice.add(call, time);
            m_launched = true;
        } else if (m_launched && crossesTheBus(seen.transfer) && seen.transfer.bytes() >= bulkBytes &&
                   seen.fact(CL_DEVICE_HOST_UNIFIED_MEMORY) == 0) {
            m_since.emplace_back(seen.call.index, seen.deviceTime());
        }
    }

    void conclude(const Timeline& timeline, std::vector<TimeAdvice>& into) override
    {
        constexpr std::uint64_t least = 4;
        if (m_advice.count < least)
            return;
        std::uint64_t kernels = 0;
        std::uint64_t overlap = 0;
        for (const DeviceUse& device : deviceUses(timeline, timeline.whole)) {
            kernels += device.kernels;
            overlap += device.overlap;
        }
        const std::uint64_t transfers = m_advice.potentialSaving;
        if (overlap * 10 >= std::min(transfers, kernels))
            return;
        m_advice.potentialSaving = std::min(transfers, kernels) - overlap;
        m_advice.kind = "serial-transfers";
        m_advice.title = Message::tr("Transfers could overlap kernels");
        m_advice.evidence = Message::tr(
            "%1 large {transfer|transfers} between launches {takes|take} %2 and the kernels %3, but both run at once for only %4.",
            nullptr, m_advice.count, formatDuration(transfers), formatDuration(kernels), formatDuration(overlap));
        m_advice.remedy = Message::tr(
            "If the pieces are independent, move the next on a second queue, into a second buffer, while a kernel works on this one.");
        into.push_back(std::move(m_advice));
    }

private:
    bool m_launched = false;
    std::vector<std::pair<trace::CallIndex, std::uint64_t>> m_since;
    TimeAdvice m_advice;
};

class CopiesOnSharedMemory : public AdviceRule {
public:
    void see(const SeenCall& seen) override
    {
        // An image has a layout of the driver's own, so mapping it may copy too.
        if (!crossesTheBus(seen.transfer) || seen.transfer.bytes() < bulkBytes ||
            seen.call.function.name.ends_with("Image") || seen.fact(CL_DEVICE_HOST_UNIFIED_MEMORY) == 0)
            return;
        m_advice.add(seen.call.index, seen.deviceTime());
        m_bytes += seen.transfer.bytes();
    }

    void conclude(const Timeline&, std::vector<TimeAdvice>& into) override
    {
        m_advice.kind = "copy-on-shared-memory";
        m_advice.title = Message::tr("Copies on a device that shares the host's memory");
        m_advice.evidence = Message::tr("%1 large {read or write moves|reads and writes move} %2 in all.", nullptr,
                                        m_advice.count, formatBytes(m_bytes));
        m_advice.remedy = Message::tr("Create the buffers with CL_MEM_ALLOC_HOST_PTR, and map them instead.");
        if (m_bytes >= mebibyte)
            into.push_back(std::move(m_advice));
    }

private:
    TimeAdvice m_advice;
    std::uint64_t m_bytes = 0;
};

class MisalignedHostPointer : public AdviceRule {
public:
    void see(const SeenCall& seen) override
    {
        const Transfer& transfer = seen.transfer;
        if (m_memories.contains(transfer.kind == Transfer::Kind::Map ? transfer.from.memory : transfer.to.memory) &&
            (transfer.kind == Transfer::Kind::Map || transfer.kind == Transfer::Kind::Unmap))
            m_advice.potentialSaving += seen.deviceTime();
        const Memory* made = seen.made();
        if (made == nullptr || made->isView || made->context == none || (made->flags & CL_MEM_USE_HOST_PTR) == 0 ||
            !hostPointerIsData(made->flags))
            return;
        const trace::Trace& trace = seen.trace();
        const std::uint64_t given = trace::CallFields(trace, trace.objects()[made->context].created)("devices");
        std::uint64_t wanted = 0;
        for (const auto& [key, bytes] : trace.processOf(seen.call.index).facts) {
            if (key.second == CL_DEVICE_MEM_BASE_ADDR_ALIGN && bytes.size() >= sizeof(cl_uint) &&
                (given == 0 || key.first == given))
                wanted = std::max<std::uint64_t>(wanted, loadAs<cl_uint>(bytes.data()) / 8);
        }
        const std::uint64_t pointer = seen.call("host_ptr");
        if (wanted == 0 || pointer % wanted == 0)
            return;
        if (m_advice.count == 0)
            m_first = Message::tr("The first is %1 bytes past a multiple of the %2 that the device asks for.")
                          .with(pointer % wanted, wanted);
        m_advice.add(seen.call.index, seen.host.length());
        m_memories.insert(made->root);
    }

    void conclude(const Timeline&, std::vector<TimeAdvice>& into) override
    {
        m_advice.kind = "misaligned-host-pointer";
        m_advice.title = Message::tr("A host pointer is misaligned");
        m_advice.evidence =
            joined(Message::tr("Misaligned pointers with CL_MEM_USE_HOST_PTR: %1.").with(m_advice.count), " ", m_first);
        m_advice.remedy = Message::tr(
            "Align the memory to 4096 bytes. Otherwise a driver may keep a copy, and move it at every map and launch.");
        if (m_advice.count > 0)
            into.push_back(std::move(m_advice));
    }

private:
    std::set<MemoryIndex> m_memories;
    Message m_first;
    TimeAdvice m_advice;
};

} // namespace

void addMemoryRules(AdviceRules& rules, const KernelSources& sources)
{
    rules.push_back(std::make_unique<RepeatedUpload>(sources));
    rules.push_back(std::make_unique<TinyTransfers>());
    rules.push_back(std::make_unique<SerialTransfers>());
    rules.push_back(std::make_unique<CopiesOnSharedMemory>());
    rules.push_back(std::make_unique<MisalignedHostPointer>());
}

} // namespace cldeck
