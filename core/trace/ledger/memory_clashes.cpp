// Checks the uses of memory: before it is written, while it is mapped, without an order between them, or through
// overlapping host memory.
//
// A trace does not show which part of a buffer a kernel touches, nor whether it writes through a pointer that is not
// const. A clash that depends on either is a warning, and only a certain one is an error.
#include "core/base/strings.h"
#include "core/trace/calls/call_text.h"
#include "core/trace/ledger/memory_ledger.h"

namespace cldeck {

namespace {

/// Programs change a part of a buffer by reading all of it and writing that back, also when it is new.
bool isWrittenBack(const trace::Trace& trace, const trace::CallFields& read)
{
    for (trace::CallIndex call = read.index + 1; call < std::min<std::size_t>(trace.calls().size(), read.index + 32);
         ++call) {
        const trace::CallFields later(trace, call);
        if (contains(later.function.name, "Write") && later.at(1) == read.at(1) && later("ptr") == read("ptr"))
            return true;
    }
    return false;
}

} // namespace

bool Box::overlaps(const Box& other) const
{
    if (rowPitch != 0 && rowPitch == other.rowPitch) {
        const std::uint64_t distance = ((other.first[0] % rowPitch) + rowPitch - (first[0] % rowPitch)) % rowPitch;
        if (distance >= rowWidth && rowPitch - distance >= other.rowWidth)
            return false;
    }
    return std::ranges::all_of(std::array{0U, 1U, 2U}, [&](std::size_t axis) {
        return first[axis] < other.end[axis] && other.first[axis] < end[axis];
    });
}

bool Box::covers(const Box& other) const
{
    return std::ranges::all_of(std::array{0U, 1U, 2U}, [&](std::size_t axis) {
        return first[axis] <= other.first[axis] && other.end[axis] <= end[axis];
    });
}

std::string MemoryLedger::commandName(const Access& access) const
{
    return access.use.kernel != trace::none ? nameOfObject(m_trace, access.use.kernel)
                                            : std::string(apiFunction(m_trace.calls()[access.use.call].function).name);
}

std::uint64_t MemoryLedger::siteOf(const Access& access) const
{
    return keyOf(m_trace.signatureOf(access.use.kernel), access.use.position, m_trace.stackIdOf(access.use.call));
}

void MemoryLedger::followWrites(const trace::CallFields& call, const Access& access)
{
    const Memory& memory = m_memories[access.use.memory];
    std::uint64_t& end = m_memories[memory.root].writtenEnd;
    // Programs map for reading to get pinned memory, and then write to it.
    if (contains(call.function.name, "Map") || (access.use.writes && !memory.image.empty()))
        end = UINT64_MAX;
    else if (access.use.writes)
        end = std::max(end, access.box.end[0]);
    if (end > (memory.image.empty() ? access.box.first[0] : 0) || !contains(call.function.name, "Read") ||
        m_ordering.waitsForUserEvent() || m_trace.hasGaps() || m_trace.records().damage() ||
        isWrittenBack(m_trace, call))
        return;
    m_problems.add(ProblemKind::UninitializedMemory, {keyOf(call.id), siteOf(access), memory.size}, [&] {
        return Problem{{},
                       Severity::Warning,
                       Message::tr("%1 reads a part of %2 that nothing has written.")
                           .with(call.function.name, name(access.use.memory)),
                       call.index,
                       {memory.created},
                       memory.object};
    });
}

void MemoryLedger::claimHostMemory(MemoryIndex index, std::uint64_t pointer)
{
    const Memory& memory = m_memories[index];
    const trace::Process* process = &m_trace.processOf(memory.created);
    const auto behind = m_hostMemory.lower_bound({process, pointer + memory.size});
    if (behind != m_hostMemory.begin()) {
        const auto [start, other] = *std::prev(behind);
        if (const std::uint64_t end = start.second + m_memories[other].size; start.first == process && end > pointer) {
            const std::uint64_t shared = std::min(end, pointer + memory.size) - std::max(start.second, pointer);
            m_problems.add(
                ProblemKind::OverlappingHostMemory, {0, m_trace.stackIdOf(memory.created), memory.size},
                [&, earlier = other] {
                    return Problem{
                        {},
                        Severity::Warning,
                        Message::tr(
                            "%1 and %2 use %3 bytes of the same host memory. Commands on both give undefined results.")
                            .with(name(index), name(earlier), shared),
                        memory.created,
                        {m_memories[earlier].created},
                        memory.object};
                });
            return;
        }
    }
    m_hostMemory[m_hostPointers[index] = {process, pointer}] = index;
}

void MemoryLedger::checkMappings(const Access& access)
{
    if (m_ordering.waitsForUserEvent() || m_trace.hasGaps())
        return;
    const MemoryIndex memory = access.use.memory;
    for (const Access& mapping : m_activity[m_memories[memory].root].mappings) {
        if (!mapping.box.overlaps(access.box) || !(mapping.use.writes || access.use.writes))
            continue;
        const bool certain =
            (access.exact || mapping.box.covers(access.box)) && (mapping.use.writes || !access.presumed);
        const auto function = static_cast<std::uint64_t>(m_trace.calls()[access.use.call].function);
        m_problems.add(ProblemKind::UsedWhileMapped,
                       {(2 * function) + (certain ? 1 : 0), siteOf(access), m_memories[memory].size}, [&] {
                           return Problem{{},
                                          certain ? Severity::Error : Severity::Warning,
                                          Message::tr("%1 uses %2 while call %3 has it mapped. Unmap it first.")
                                              .with(commandName(access), name(memory), mapping.use.call),
                                          access.use.call,
                                          {mapping.use.call},
                                          m_memories[memory].object};
                       });
        return;
    }
}

void MemoryLedger::reportClash(const Access& earlier, const Access& later)
{
    const auto surelyWrites = [](const Access& one) { return one.use.writes && !one.presumed; };
    const auto surelyMeets = [](const Access& one, const Access& other) {
        return one.exact && (other.exact || one.box.covers(other.box));
    };
    const bool certain =
        (surelyWrites(earlier) || surelyWrites(later)) && (surelyMeets(earlier, later) || surelyMeets(later, earlier));
    const auto functionOf = [this](const Access& one) {
        return static_cast<std::uint64_t>(m_trace.calls()[one.use.call].function);
    };
    const std::uint64_t sort = (functionOf(earlier) << 16U) | (functionOf(later) << 8U) | (certain ? 1U : 0U);
    const MemoryIndex memory = later.use.memory;
    m_problems.add(
        ProblemKind::MissingDependency, {sort, keyOf(siteOf(earlier), siteOf(later)), m_memories[memory].size}, [&] {
            const Access& writer = surelyWrites(later) || !earlier.use.writes ? later : earlier;
            const Access& other = &writer == &later ? earlier : later;
            const Message text =
                certain
                    ? Message::tr(
                          "%1 (call %2) writes %3, and %4 (call %5) uses it. No event or queue puts them in order.")
                    : Message::tr(
                          "%1 (call %2) may write what %4 (call %5) uses of %3. No event or queue puts them in order.");
            return Problem{
                {},
                certain ? Severity::Error : Severity::Warning,
                text.with(commandName(writer), writer.use.call, name(memory), commandName(other), other.use.call),
                later.use.call,
                {earlier.use.call},
                m_memories[memory].object};
        });
}

void MemoryLedger::checkOrder(const Access& access)
{
    constexpr std::size_t accessLimit = 64;
    const Memory& memory = m_memories[access.use.memory];
    // Pipes and shared atomics exist to be used at the same time.
    constexpr std::uint64_t svmAtomics = 1U << 11U;
    if (m_ordering.waitsForUserEvent() || m_trace.hasGaps() || (memory.flags & svmAtomics) != 0 ||
        (memory.object != trace::none && m_trace.objects()[memory.object].kind == trace::ObjectKind::Pipe))
        return;
    std::vector<Access>& accesses = m_activity[memory.root].accesses;
    bool reported = false;
    std::erase_if(accesses, [&](const Access& earlier) {
        if (earlier.step.precedes(m_ordering.clock()))
            return earlier.step.precedes(m_ordering.host()) ||
                   (access.box.covers(earlier.box) && (access.use.writes || !earlier.use.writes) &&
                    earlier.use.call != access.use.call);
        if ((earlier.use.writes || access.use.writes) && earlier.box.overlaps(access.box) &&
            !std::exchange(reported, true))
            reportClash(earlier, access);
        return false;
    });
    if (accesses.size() == accessLimit)
        accesses.erase(accesses.begin());
    accesses.push_back(access);
}

} // namespace cldeck
