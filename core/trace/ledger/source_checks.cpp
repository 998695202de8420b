#include "core/trace/ledger/source_checks.h"

#include "core/base/lookup.h"
#include "core/model/kernel_names.h"
#include "core/trace/ledger/commands.h"
#include "core/trace/ledger/memory_history.h"

namespace cldeck {
namespace {

using Kind = Suspicion::Kind;

/// Whether the recorded contents changed, and no other argument can have done that.
bool launchChanged(const Ledger& ledger, trace::CallIndex call, const Memory& memory)
{
    const auto isRelative = [&](MemoryIndex other) { return ledger.memory().all()[other].root == memory.root; };
    if (ledger.trace().notesOf(call).empty() || (memory.flags & CL_MEM_USE_HOST_PTR) != 0 ||
        std::ranges::count_if(memoriesOf(ledger, call), isRelative) != 1)
        return false;
    std::vector<trace::Snapshot> own = snapshotsOf(ledger.trace(), call);
    std::erase_if(own,
                  [&memory](const trace::Snapshot& one) { return one.handle != memory.handle || one.blocks.empty(); });
    return own.size() == 2 && own[0].blocks != own[1].blocks;
}

/// What the first, the middle and the last busy work-item do to an argument.
std::array<ArgumentAccess, 3> sampleAccesses(const ParsedKernel& parsed, const DryLaunch& launch, std::size_t position)
{
    const Sizes active = parsed.program.activeSize(parsed.kernel, launch);
    std::array<ArgumentAccess, 3> accesses;
    for (std::uint64_t halves = 0; halves < accesses.size() && !holds(active, 0U); ++halves) {
        Sizes item = active;
        std::ranges::transform(active, item.begin(), [halves](std::uint64_t size) { return (size - 1) * halves / 2; });
        accesses.at(halves) = parsed.program.run(parsed.kernel, launch, item).accesses[position];
    }
    return accesses;
}

/// A pool rounds its sizes up, and a struct may share its buffer with other data.
bool isWrongSize(std::uint64_t bytes, std::uint64_t element, std::span<const ArgumentAccess> accesses, bool isShared)
{
    const std::int64_t highest = std::ranges::max(accesses, {}, &ArgumentAccess::highestReached).highestReached;
    const bool hasOtherCause =
        bytes % 64 == 0 || bytes % 16 == 15 || isShared || std::ranges::any_of(accesses, &ArgumentAccess::isRetyped);
    return std::cmp_greater_equal(highest, bytes / element) ||
           (!hasOtherCause && (highest > 0 || std::ranges::any_of(accesses, &ArgumentAccess::atUnknownIndex)));
}

} // namespace

SourceChecks::SourceChecks(const Ledger& ledger, SourceFinder& finder) : m_known(ledger.problems())
{
    const trace::Trace& trace = ledger.trace();
    std::multimap<trace::CallIndex, const Suspicion*> inOrder;
    for (const auto& [key, suspicion] : ledger.suspicions())
        inOrder.emplace(suspicion.instances.front().call, &suspicion);
    for (const auto& [call, suspicion] : inOrder) {
        Case& one = m_cases.emplace_back(Case{*suspicion, finder.sourceOf(suspicion->kernel)});
        for (const Suspicion::Instance& given : suspicion->instances) {
            Instance& instance = one.instances.emplace_back(Instance{given, {}, {}, suspicion->kernel});
            if (given.memory == trace::none)
                continue;
            const Memory& memory = ledger.memory().all()[given.memory];
            instance = {given,
                        dryLaunchOf(trace, given.call),
                        ledger.memory().name(given.memory),
                        memory.object,
                        memory.created,
                        suspicion->kind == Kind::WritesReadOnly && launchChanged(ledger, given.call, memory),
                        memory.hasSeveralTypes};
        }
    }
}

Message SourceChecks::judge(const Case& one, const Instance& instance, const std::optional<ParsedKernel>& parsed)
{
    const auto& [kind, kernel, position, instances, count] = one.suspicion;
    const Kernel& signature = one.source.signature;
    const auto say = [&](const Message& text, const auto&... details) {
        return text.with(readableKernelName(signature.name), instance.memoryName, nameOfParameter(signature, position),
                         details...);
    };
    const auto layout = parsed ? parsed->kernel.parameters[position].layout : std::nullopt;
    const std::uint64_t size = layout ? layout->size : 0;
    if (kind == Kind::ValueSize)
        return size != 0 && size != instance.bytes ? describeValueSize(signature, position, instance.bytes, size)
                                                   : Message();
    if (kind == Kind::ElementSize &&
        (size == 0 || instance.bytes % size == 0 || !layout || layout->components.size() == 1))
        return {};
    const auto accesses = parsed ? sampleAccesses(*parsed, instance.launch, position) : std::array<ArgumentAccess, 3>();
    const auto any = [&accesses](auto holdsFor) { return std::ranges::any_of(accesses, holdsFor); };
    if (kind == Kind::ElementSize && isWrongSize(instance.bytes, size, accesses, instance.hasSeveralTypes))
        return say(Message::tr(
                       "%1 takes %2 as %3, whose type %4 has %5 bytes. The buffer's %6 bytes are no multiple of that."),
                   signature.parameters[position].elementType(), size, instance.bytes);
    if (kind == Kind::ReadsWriteOnly && any(&ArgumentAccess::read))
        return say(Message::tr("%1 reads %2 as its argument %3, but that memory is %4."), "CL_MEM_WRITE_ONLY");
    if (kind == Kind::WritesReadOnly && (instance.changed || any(&ArgumentAccess::written)))
        return say(Message::tr("%1 writes %2 as its argument %3, but that memory is %4."), "CL_MEM_READ_ONLY");
    if (kind == Kind::ReadsUnwritten && instance.bytes == 0 &&
        any([](const ArgumentAccess& access) { return access.readFirst && access.isUsed; }))
        return say(Message::tr("%1 reads %2 as its argument %3, but nothing has written that memory."));
    // The last work-items may read padding on purpose, so the middle one decides.
    if (kind == Kind::ReadsUnwritten && size != 0 && instance.bytes != 0 && accesses[1].isUsed &&
        std::cmp_greater(accesses[1].highestRead, instance.bytes / size))
        return say(
            Message::tr("%1 reads %2 as its argument %3 beyond the first %4 bytes, but nothing has written the rest."),
            instance.bytes);
    return {};
}

std::vector<Problem> SourceChecks::settle(SourceReader& reader, const std::stop_token& stop) const
{
    constexpr std::array kinds = {ProblemKind::ArgumentSize, ProblemKind::BufferSize, ProblemKind::UninitializedMemory,
                                  ProblemKind::ConflictingFlags, ProblemKind::ConflictingFlags};
    ProblemLog log = m_known;
    for (const Case& one : m_cases) {
        const auto parsed = reader.read(one.source, stop);
        const Kind kind = one.suspicion.kind;
        const ProblemKey key{keyOf(kind),
                             keyOf(std::hash<std::string>()(one.source.signature.name), one.suspicion.position)};
        std::size_t proven = 0;
        for (const Instance& instance : one.instances) {
            const Message message = judge(one, instance, parsed);
            if (message.empty())
                continue;
            // If all that were kept prove right, the others are taken to be repeats.
            const std::uint64_t count = 1 + (++proven == one.instances.size() ? one.suspicion.count - proven : 0);
            const bool isCertain = kind == Kind::ValueSize || kind >= Kind::ReadsWriteOnly;
            log.add(
                kinds.at(static_cast<std::size_t>(kind)), key,
                [&] {
                    return Problem{{},
                                   isCertain ? Severity::Error : Severity::Warning,
                                   message,
                                   instance.call,
                                   instance.created != trace::none ? std::vector{instance.created}
                                                                   : std::vector<trace::CallIndex>(),
                                   instance.object};
                },
                count);
        }
    }
    return log.sorted();
}

} // namespace cldeck
