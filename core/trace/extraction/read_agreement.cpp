#include "core/trace/extraction/read_agreement.h"

#include "core/base/digest.h"
#include "core/data/mismatch_text.h"
#include "core/model/kernel_names.h"
#include "core/project/sizes.h"
#include "core/run/run_result.h"
#include "core/trace/replay/player.h"

namespace cldeck {
namespace {

struct RecordedRead {
    trace::CallIndex call = 0;
    Writer writer;
    Layout layout;
    std::uint64_t offset = 0;
    Bytes bytes;
    std::uint64_t workItems = 0; // Of the largest launch so far that may write that memory.
    bool packsIntegers = false;
};

/// Follows a trace from one read of a result to the next.
class ReadFollower {
public:
    ReadFollower(const trace::Trace& trace, bool seesOpenMemory, const std::stop_token& stop)
        : m_player(trace, {}, {stop}), m_seesOpenMemory(seesOpenMemory)
    {
    }

    Result<std::optional<RecordedRead>> next()
    {
        while (m_reads.empty()) {
            const auto step = m_player.next();
            if (!step)
                return std::nullopt;
            CLDECK_CHECK(step->kind == ReplayStep::Kind::Launch ? followLaunch(*step) : followOther(*step));
        }
        RecordedRead read = std::move(m_reads.front());
        m_reads.pop_front();
        return read;
    }

    /// Of all that the host has given the device so far.
    [[nodiscard]] const std::string& inputsDigest() const { return m_digest; }
    /// Whether something that the kernel has computed may have gone into a read so far.
    [[nodiscard]] bool hasReached(const std::string& kernel) const { return m_reached.contains(kernel); }

private:
    /// The allocation that holds the bytes.
    [[nodiscard]] MemoryIndex holderOf(MemoryIndex memory) const
    {
        const auto& all = m_player.memories().all();
        return all[all[memory].viewed != trace::none ? all[memory].viewed : memory].root;
    }

    void addRead(trace::CallIndex call, MemoryIndex memory, std::uint64_t offset, Bytes bytes)
    {
        const auto writer = m_player.holdingOf(memory).possibleWriter();
        if (!writer)
            return;
        Layout layout = m_player.typedRowsOf({memory, writer->argument.kernel, writer->argument.position}).layout;
        if ((offset % layout.size) + (bytes.size() % layout.size) != 0)
            layout = vectorLayout(layout.denseScalar().value_or(Scalar::UChar), 1);
        bytes.resize(bytes.size() / layout.size * layout.size);
        m_reads.push_back({call, *writer, layout, offset, std::move(bytes), m_workItems[holderOf(memory)],
                           m_player.programs().packsIntegers(writer->argument.kernel)});
        m_reached.insert(m_sources[holderOf(memory)].begin(), m_sources[holderOf(memory)].end());
    }

    Result<> followOther(const ReplayStep& step)
    {
        CLDECK_CHECK(m_player.apply(step));
        const Transfer transfer =
            step.commands.empty() ? Transfer() : std::get<StepTransfer>(step.commands.front()).transfer;
        const MemoryIndex memory = transfer.from.memory;
        if (memory != trace::none && transfer.to.memory != trace::none)
            m_sources[holderOf(transfer.to.memory)].merge(std::set(m_sources[holderOf(memory)]));
        if (memory == trace::none || transfer.to.memory != trace::none)
            return noteInputs(step);
        if (const trace::Snapshot* snapshot =
                m_player.holdingOf(memory).possibleWriter() ? step.snapshotOf(memory, true) : nullptr) {
            CLDECK_TRY(Bytes bytes, m_player.movedBytes(transfer, transfer.from, *snapshot));
            addRead(step.call, memory, transfer.from.offset, std::move(bytes));
        }
        return {};
    }

    Result<> followLaunch(const ReplayStep& step)
    {
        const std::vector<LaunchMemory> given = m_player.memoryOf(step);
        m_player.noteWrites(step, given);
        const auto* launch = step.launch ? &std::get<StepLaunch>(step.commands.front()) : nullptr;
        for (const RecordedArgument& argument :
             launch != nullptr ? std::span(launch->arguments) : std::span<const RecordedArgument>())
            m_digest = digestOf(m_digest + argument.value);
        std::set<std::string> sources;
        if (launch != nullptr && launch->shape.signature != nullptr)
            sources.insert(launch->shape.signature->name);
        for (const LaunchMemory& one : given)
            sources.merge(std::set(m_sources[holderOf(one.memory)]));
        for (const LaunchMemory& one : given) {
            if (!one.mayChange)
                continue;
            m_sources[holderOf(one.memory)] = sources;
            std::uint64_t& most = m_workItems[holderOf(one.memory)];
            most = std::max(most, launch != nullptr ? saturatingProduct(launch->shape.global) : 0);
            if (const trace::Snapshot* left = m_seesOpenMemory ? step.snapshotOf(one.memory, true) : nullptr) {
                CLDECK_TRY(Bytes bytes, trace::readContents(m_player.trace().records(), *left));
                addRead(step.call, one.memory, 0, std::move(bytes));
            }
        }
        return {};
    }

    Result<> noteInputs(const ReplayStep& step)
    {
        for (const auto& [memory, snapshot] : step.contents) {
            CLDECK_TRY(const Bytes bytes, trace::readContents(m_player.trace().records(), snapshot));
            const bool isCopied = !step.commands.empty() && !std::get<StepTransfer>(step.commands.front()).isWritten &&
                                  std::get<StepTransfer>(step.commands.front()).transfer.kind != Transfer::Kind::Upload;
            m_digest = isCopied ? m_digest : digestOf(m_digest + digestOf(bytes));
        }
        return {};
    }

    Player m_player;
    bool m_seesOpenMemory;
    std::deque<RecordedRead> m_reads;
    std::map<MemoryIndex, std::set<std::string>> m_sources; // The kernels whose results may have gone into each.
    std::set<std::string> m_reached;
    std::string m_digest;
    std::map<MemoryIndex, std::uint64_t> m_workItems;
};

/// The layout without the components in which two runs differ; all of it if they differ in each.
Layout steadyPartOf(const Layout& layout, std::string_view one, std::string_view other, const Tolerance& tolerance)
{
    Layout steady = layout;
    std::erase_if(steady.components, [&](const Component& component) {
        return compare({{}, layout.size, {component}}, one, other, tolerance).mismatches > 0;
    });
    return steady.components.empty() ? layout : steady;
}

TraceAgreement unverifiedBecause(const Message& why)
{
    return {Agreement::Unverified, Message::tr("Not verified: %1").with(why), {}, true};
}

TraceAgreement differenceIn(const trace::Trace& trace, const RecordedRead& theirs, const RecordedRead& ours,
                            const Comparison& comparison)
{
    const Layout& layout = ours.layout;
    const Kernel* kernel = trace.signatureOf(ours.writer.argument.kernel);
    const std::uint64_t at = comparison.firstIndex.value_or(0) * layout.size;
    // Where the launches had fewer work-items, the host may have read what nothing has written.
    if (kernel == nullptr || !ours.writer.launch || (ours.offset + at) / layout.size >= ours.workItems)
        return unverifiedBecause(
            Message::tr("call %1 reads other data, but only traces with data tell whether a launch has written that.")
                .with(ours.call));
    const TraceAgreement::Place place{*ours.writer.launch, ours.writer.call, readableKernelName(kernel->name),
                                      nameOfArgument(*kernel, ours.writer.argument.position),
                                      (ours.offset + at) / layout.size};
    Check mismatch{place.argument, comparison, formatUnlike(layout, &ours.bytes[at], &theirs.bytes[at]),
                   formatUnlike(layout, &theirs.bytes[at], &ours.bytes[at])};
    mismatch.comparison.firstIndex = place.index;
    return {
        Agreement::Different,
        Message::tr("The results differ. %1")
            .with(
                Message::tr(
                    "The host reads it at call %1. The last launch to write it is of %2, at call %3, but the cause may be an earlier one: %4")
                    .with(ours.call, place.kernel, place.call, describeCheck(mismatch))),
        place};
}

} // namespace

Result<TraceAgreement> compareReads(const trace::Trace& before, const trace::Trace& after, const ReadComparison& how,
                                    const std::stop_token& stop)
{
    const auto& [given, control, kernels] = how;
    std::optional<ReadFollower> again;
    if (control != nullptr)
        again.emplace(*control, !kernels.empty(), stop);
    Message leftOut;
    ReadFollower earlier(before, !kernels.empty(), stop);
    ReadFollower later(after, !kernels.empty(), stop);
    Judge judge;
    for (std::uint64_t reads = 0; !stop.stop_requested(); ++reads) {
        CLDECK_TRY(const auto theirs, earlier.next());
        CLDECK_TRY(const auto ours, later.next());
        if (!theirs && !ours &&
            (reads == 0 ||
             ((before.records().header().state | after.records().header().state) & trace::budgetSpent) != 0))
            return unverifiedBecause(Message::tr("the trace has no result to compare with."));
        const auto unseen = std::ranges::find_if_not(kernels, std::bind_front(&ReadFollower::hasReached, &later));
        if (!theirs && !ours && unseen != kernels.end())
            return unverifiedBecause(Message::tr("the application reads nothing that comes from %1.").with(*unseen));
        if (!theirs && !ours && !isMatch(judge.agreement()))
            return unverifiedBecause(Message::tr("no launch changed what the application reads, other than to NaN."));
        if (!theirs && !ours)
            return TraceAgreement{
                judge.agreement(),
                joined(
                    judge.agreement() == Agreement::Identical ? Message::tr("The results are identical.")
                                                              : Message::tr("The results are within the tolerance."),
                    " ",
                    joined(
                        Message::tr("Launches: %1. Reads that were compared: %2.").with(after.launches().size(), reads),
                        " ", leftOut))};
        if (!theirs || !ours || theirs->bytes.size() != ours->bytes.size() || theirs->layout != ours->layout)
            return unverifiedBecause(Message::tr("the two runs made different launches."));
        Layout layout = ours->layout;
        const Tolerance tolerance = givenOrDefault(given, theirs->packsIntegers);
        CLDECK_TRY(const auto repeated, again ? again->next() : std::optional<RecordedRead>());
        if (repeated && repeated->bytes.size() == theirs->bytes.size())
            layout = steadyPartOf(layout, theirs->bytes, repeated->bytes, tolerance);
        if (layout != ours->layout && leftOut.empty())
            leftOut =
                Message::tr(
                    "Of the %1 components that call %2 reads, only %3 are the same in each run, and were compared.")
                    .with(ours->layout.components.size(), ours->call, layout.components.size());
        const Comparison comparison = compare(layout, ours->bytes, theirs->bytes, tolerance);
        if (comparison.mismatches > 0 && earlier.inputsDigest() != later.inputsDigest())
            return unverifiedBecause(
                Message::tr("the results differ, but so does the data that the application gave the device."));
        if (comparison.mismatches > 0)
            return differenceIn(after, *theirs, *ours, comparison);
        judge.add(comparison,
                  theirs->writer.argument.mayChange && theirs->bytes.find_first_not_of('\0') != Bytes::npos);
    }
    return fail(Fault::Stopped, Message::tr("Stopped."));
}

} // namespace cldeck
