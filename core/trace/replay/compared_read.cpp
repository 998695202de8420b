// Where a trace has only inputs, a launch runs from what the replay has computed so far, and only what the host has
// read can be compared.
#include "core/data/rounding.h"
#include "core/run/run_result.h"
#include "core/trace/replay/replay_pass.h"

namespace cldeck {
namespace {

/// Takes over the recorded value of each number that the replay has left at zero, and its twin has not: nothing has
/// written it. Returns whether there was any.
bool takeUnwritten(ComparedOutput& output, Bytes& twin)
{
    const Layout& layout = output.data.layout;
    bool any = false;
    for (const Component& component : layout.components) {
        const std::size_t size = scalarSize(component.scalar);
        const Bytes zero(size, '\0');
        for (std::uint64_t at = component.offset; at + size <= twin.size(); at += layout.size) {
            if (output.actual.compare(at, size, zero) != 0 || twin.compare(at, size, zero) == 0)
                continue;
            any = any || output.expected.compare(at, size, zero) != 0;
            output.expected.copy(&output.actual[at], size, at);
            output.expected.copy(&twin[at], size, at);
        }
    }
    return any;
}

} // namespace

Result<> ReplayPass::runTwin(const ReplayStep& step, bool isNudged)
{
    ReplayDevice& twin = m_player.devices().back();
    if (isNudged && step.launch) {
        CLDECK_CHECK(m_player.enqueue(step, twin, ProgramVariant::NudgedDown));
        if (twin.finish().map(ranAll).value_or(true))
            return {};
    }
    return m_player.enqueue(step, twin).map([](std::size_t) {});
}

Result<> ReplayPass::launchAndCheckLater(const ReplayStep& step, std::span<const LaunchMemory> given, ReplayRow& row)
{
    std::vector<ComparedOutput> outputs;
    for (const LaunchMemory& one : m_careful || step.call == m_options.inspected ? given : given.first(0)) {
        if (const protocol::replay::TypedRows data = m_player.typedRowsOf(one); one.mayChange)
            outputs.push_back({one, data});
    }
    CLDECK_TRY(const Attempt made, attempt(step, m_player.devices().front(), outputs));
    row.nanoseconds[1] = made.nanoseconds;
    if (!made.refusal.empty()) {
        std::tie(row.outcome, row.note) = std::pair(ReplayOutcome::Refused, made.refusal);
        return takeRecordedResults(step);
    }
    // On the recorded device, only chance can make a difference, and the twin shows that.
    const bool allowsForDevice = m_careful && !isOnRecordedDevice(step.call);
    m_player.noteWrites(step, given, allowsForDevice ? leewayOf(step) : Message());
    CLDECK_CHECK(findNan(step, given, outputs, made.changes, m_result.sides[1]));
    if (m_careful)
        CLDECK_CHECK(runTwin(step, allowsForDevice && roundsAsFloat(given)));
    for (std::size_t index = 0; ComparedOutput & output : outputs) {
        if (allowsForDevice && made.changes[index].changed) {
            const std::uint32_t reach =
                m_player.programs().hasRelaxedMath(output.given.kernel) ? relaxedReach : Nudging().reach;
            m_player.devices().back().add(protocol::replay::Nudge{output.data, {step.call + index, reach, true}});
        }
        if (++index; step.call == m_options.inspected && step.snapshotOf(output.given.memory, true) == nullptr) {
            CLDECK_TRY(output.actual, m_player.devices().front().download(output.data.part));
            output.outcome = ReplayOutcome::NotCompared;
            conclude(output, {output.given, step.call, step.launch}, row);
        }
    }
    // The host may look at some memory without any command, so the trace has that.
    for (const auto& [memory, snapshot] : step.contents) {
        CLDECK_TRY(const Bytes recorded, snapshot.after ? trace::readContents(m_trace.records(), snapshot) : Bytes());
        if (snapshot.after)
            CLDECK_CHECK(compareRead(step, memory, m_player.rowsOf(memory), recorded, row));
    }
    return {};
}

/// The twin has only one try at each launch, so it may miss a cancellation, or a number that tips as it is truncated.
bool ReplayPass::isWithinOneRounding(const ComparedOutput& output, const Writer& writer)
{
    double noise = 0;
    for (const LaunchMemory& one : writer.given) {
        const protocol::replay::TypedRows data = m_player.typedRowsOf(one);
        if (one.memory != writer.argument.memory)
            noise =
                std::max(noise, noiseOf(data.layout, m_player.devices().front().download(data.part).value_or(Bytes())));
    }
    if (std::ranges::none_of(output.data.layout.components, isReal, &Component::scalar))
        noise =
            noise > 0 || m_player.programs().sourceOf(writer.argument.kernel, &DryProgram::computesWithReals) ? 1 : 0;
    return output.comparison.worstError <= noise && noise > 0;
}

void ReplayPass::explainRead(ComparedOutput& output, const Bytes& twin, const Writer& writer, trace::CallIndex call)
{
    const std::string name = m_player.memories().name(output.given.memory);
    const auto give = [&output](ReplayOutcome outcome, const Message& note) {
        std::tie(output.outcome, output.note) = std::pair(outcome, note);
    };
    if (twin.size() != output.actual.size()) {
        give(ReplayOutcome::Unverified,
             Message::tr("%1 differs, and a second run with other contents in new memory has failed.").with(name));
        return;
    }
    const bool isSameDevice = isOnRecordedDevice(call);
    ComparedOutput defined = output;
    Bytes other = twin;
    const bool hasUnwritten = takeUnwritten(defined, other);
    compareOutput(defined, toleranceFor(output));
    const auto whole = [&](const Bytes& bytes) {
        return bytes.substr(0, bytes.size() / output.data.layout.size * output.data.layout.size);
    };
    const std::array nudged = {whole(other)};
    output.comparison = defined.comparison;
    output.comparison.firstIndex =
        firstBeyondRounding(output.data.layout, whole(defined.actual), whole(defined.expected), toleranceFor(output),
                            whole(defined.actual), nudged);
    if (defined.outcome != ReplayOutcome::Different && (isSameDevice || !hasUnwritten))
        give(defined.outcome, {});
    else if (defined.outcome != ReplayOutcome::Different)
        give(
            ReplayOutcome::Unverified,
            Message::tr("%1 differs only where the replay has written nothing. The recording may hold leftovers there.")
                .with(name));
    else if (!output.comparison.firstIndex && isSameDevice)
        give(ReplayOutcome::NotDeterministic,
             Message::tr("%1 differs from run to run, or with what new memory happens to hold.").with(name));
    else if (!output.comparison.firstIndex ||
             (!isSameDevice && m_options.tolerance == Tolerance() && isWithinOneRounding(output, writer)))
        give(
            ReplayOutcome::Unverified,
            Message::tr(
                "%1 differs, by no more than rounding can pile up to. A replay on two devices can tell. Largest error: %2.")
                .with(name, describeError(output.comparison)));
    else
        excuse(output, writer.leeway);
}

Result<> ReplayPass::compareRead(const ReplayStep& step, MemoryIndex memory, const Player::Rows& part,
                                 const Bytes& recorded, ReplayRow& row)
{
    const Holding holding = m_player.holdingOf(memory);
    if (recorded.size() != part.size())
        return {};
    if (const auto& possible = holding.possibleWriter(); possible && !holding.isUnknown) {
        const Writer& writer = *possible;
        const protocol::replay::TypedRows written =
            m_player.typedRowsOf({memory, writer.argument.kernel, writer.argument.position});
        ComparedOutput output{{memory, writer.argument.kernel, writer.argument.position},
                              {part, written.layout, written.isNormalized},
                              recorded};
        const std::uint64_t offset = part.offset - written.part.offset;
        if (offset % written.layout.size != 0 || part.width % written.layout.size != 0)
            output.data.layout =
                written.layout.denseScalar() && (offset | part.width) % scalarSize(written.layout.scalarAt(0)) == 0
                    ? vectorLayout(written.layout.scalarAt(0), 1)
                    : Layout{"", 1, {{"", Scalar::UChar}}};
        CLDECK_TRY(output.actual, m_player.devices().front().download(part));
        if (output.actual.empty() || (!holding.writer && output.actual == recorded))
            return {};
        compareOutput(output, toleranceFor(output));
        const NonFinite seen = findNonFinite(output.data.layout, output.actual);
        m_hasDoubt = m_hasDoubt || (!m_careful && (output.outcome == ReplayOutcome::Different ||
                                                   ((seen.nan || seen.infinity) && !m_result.firstNan)));
        if (m_careful && output.outcome == ReplayOutcome::Different)
            explainRead(output, m_player.devices().back().download(part).value_or(Bytes()), writer, step.call);
        conclude(output, writer, row);
        if (output.actual == recorded && !m_careful) {
            if (part.size() == m_player.memories().all()[part.memory].size)
                m_player.holdingOf(memory).writer.reset();
            return {};
        }
    } else if (!holding.isUnknown) {
        return {};
    }
    // The replay goes on from what the application has seen.
    m_player.upload(part, recorded);
    return {};
}

Result<bool> ReplayPass::isPlainlyIdentical(MemoryIndex memory, const trace::Snapshot& recorded)
{
    const Holding& holding = m_player.holdingOf(memory);
    if (!holding.writer || holding.isUnknown || m_careful || m_options.inspected || !recorded.image.empty() ||
        recorded.blocks.size() <= trace::blocksInPiece)
        return false;
    const auto [whole, layout, isNormalized] =
        m_player.typedRowsOf({memory, holding.writer->argument.kernel, holding.writer->argument.position});
    if ((recorded.offset % layout.size) + (trace::blockSize % layout.size) != 0)
        return false;
    for (const trace::Snapshot& piece : piecesOf(recorded)) {
        CLDECK_TRY(const Bytes expected, trace::readContents(m_trace.records(), piece));
        CLDECK_TRY(const Bytes actual,
                   m_player.devices().front().download({whole.memory, whole.offset + piece.offset, piece.size}));
        if (const NonFinite seen = findNonFinite(layout, actual); actual != expected || seen.nan || seen.infinity)
            return false;
    }
    return true;
}

Result<> ReplayPass::checkRead(const ReplayStep& step)
{
    const Transfer& transfer = std::get<StepTransfer>(step.commands.front()).transfer;
    const MemoryIndex memory = transfer.from.memory;
    const trace::Snapshot* snapshot =
        memory != trace::none && transfer.to.memory == trace::none ? step.snapshotOf(memory, true) : nullptr;
    if (snapshot == nullptr || (!m_player.holdingOf(memory).possibleWriter() && !m_player.holdingOf(memory).isUnknown))
        return {};
    CLDECK_CHECK(drain());
    ReplayRow row{step.call, {}, std::string(apiFunction(m_trace.calls()[step.call].function).name), true};
    CLDECK_TRY(const bool isIdentical, isPlainlyIdentical(memory, *snapshot));
    if (isIdentical) {
        row.outcome = ReplayOutcome::Identical;
    } else {
        CLDECK_TRY(const Bytes recorded, m_player.movedBytes(transfer, transfer.from, *snapshot));
        CLDECK_CHECK(compareRead(step, memory, m_player.rowsOf(transfer, transfer.from), recorded, row));
    }
    if (row.outcome != ReplayOutcome::NotCompared)
        add(row);
    return {};
}

} // namespace cldeck
