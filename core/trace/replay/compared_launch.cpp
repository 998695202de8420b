// Compares a launch on two sides, from the same inputs.
#include "core/base/digest.h"
#include "core/data/mismatch_text.h"
#include "core/data/rounding.h"
#include "core/model/kernel_names.h"
#include "core/protocol/frames.h"
#include "core/run/run_result.h"
#include "core/trace/replay/replay_pass.h"

namespace cldeck {
using protocol::replay::Change;

void compareOutput(ComparedOutput& output, const Tolerance& tolerance)
{
    output.comparison = compare(output.data.layout, wholeElements(output, output.actual),
                                wholeElements(output, output.expected), tolerance);
    const Agreement closeness = closenessOf(output.comparison);
    output.outcome = closeness == Agreement::Different ? ReplayOutcome::Different
                     : closeness == Agreement::Close   ? ReplayOutcome::Close
                                                       : ReplayOutcome::Identical;
}

Tolerance ReplayPass::toleranceFor(const ComparedOutput& output)
{
    // A device may round a fraction to either of its neighbours.
    return output.data.isNormalized
               ? Tolerance{std::max<std::uint64_t>(m_options.tolerance.ulp.value_or(1), 1), {}, {}}
               : givenOrDefault(m_options.tolerance, m_player.programs().packsIntegers(output.given.kernel));
}

std::string ReplayPass::nameOfMemory(const LaunchMemory& given) const
{
    return given.kernel != trace::none ? nameOfArgument(*m_trace.signatureOf(given.kernel), given.position)
                                       : m_player.memories().name(given.memory);
}

ReplayPlace ReplayPass::placeOf(const Writer& writer, std::uint64_t index) const
{
    const Kernel* kernel = m_trace.signatureOf(writer.argument.kernel);
    return {writer.launch,
            writer.call,
            kernel != nullptr ? readableKernelName(kernel->name) : "",
            nameOfMemory(writer.argument),
            index,
            {},
            writer.call};
}

Result<ReplayPass::Attempt> ReplayPass::attempt(const ReplayStep& step, ReplayDevice& device,
                                                std::span<const ComparedOutput> outputs)
{
    protocol::replay::Keep keep;
    std::ranges::transform(outputs, std::back_inserter(keep.parts), &ComparedOutput::data);
    device.add(std::move(keep));
    Attempt made;
    if (const auto enqueued = m_player.enqueue(step, device); !enqueued)
        made.refusal = enqueued.error().message;
    device.add(protocol::replay::Observe());
    CLDECK_TRY(protocol::replay::Replayed answers, device.finish());
    if (answers.changes.size() != outputs.size())
        return protocol::damaged();
    for (const auto& launched : answers.launches) {
        made.refusal = made.refusal.empty() ? launched.refusal : made.refusal;
        made.nanoseconds += launched.nanoseconds;
    }
    if (!made.refusal.empty())
        made.refusal = joined(Message::verbatim(device.device().title()), ": ", made.refusal);
    made.changes = std::move(answers.changes);
    return made;
}

Result<> ReplayPass::findNan(const ReplayStep& step, std::span<const LaunchMemory> given,
                             std::span<const ComparedOutput> outputs, std::span<const Change> changes,
                             const Message& side)
{
    for (std::size_t index = 0; index < changes.size() && !m_result.firstNan; ++index) {
        // One that was in another argument already is only passed on.
        auto [nan, infinity] = NonFinite{changes[index].nan, changes[index].infinity};
        for (std::size_t other = 0; other < changes.size(); ++other) {
            nan = other != index && changes[other].hadNan ? std::nullopt : nan;
            infinity = other != index && changes[other].hadInfinity ? std::nullopt : infinity;
        }
        for (const LaunchMemory& input : given) {
            if (input.mayChange || (!nan && !infinity))
                continue;
            const protocol::replay::TypedRows data = m_player.typedRowsOf(input);
            CLDECK_TRY(const Bytes bytes, m_player.devices().front().download(data.part));
            const NonFinite had = findNonFinite(data.layout, bytes);
            nan = had.nan ? std::nullopt : nan;
            infinity = had.infinity ? std::nullopt : infinity;
        }
        if (!nan && !infinity)
            continue;
        const bool isNan = nan && *nan <= infinity.value_or(*nan);
        ReplayPlace& place = m_result.firstNan.emplace(
            placeOf({outputs[index].given, step.call, step.launch}, isNan ? *nan : infinity.value_or(0)));
        place.explanation = joined(side, ": ",
                                   (isNan ? Message::tr("The first NaN is made by %1, at call %2, in %3[%4].")
                                          : Message::tr("The first infinity is made by %1, at call %2, in %3[%4]."))
                                       .with(place.kernel, place.call, place.argument, place.index));
    }
    return {};
}

/// Gets both sides of an output, unless they are known to be the same.
Result<> ReplayPass::fetch(const ReplayStep& step, std::span<const Attempt> attempts, std::size_t index,
                           ComparedOutput& output)
{
    const bool isInspected = step.call == m_options.inspected;
    const Change& last = attempts.back().changes[index];
    if (hasTwoDevices()) {
        if (attempts.front().changes[index].digest == last.digest && !isInspected)
            return {};
        CLDECK_TRY(output.expected, m_player.devices().front().download(output.data.part));
    } else {
        const trace::Snapshot& after = *step.snapshotOf(output.given.memory, true);
        if (!last.changed && after.blocks == step.snapshotOf(output.given.memory, false)->blocks && !isInspected)
            return {};
        CLDECK_TRY(output.expected, trace::readContents(m_trace.records(), after));
        if (digestOf(output.expected) == last.digest && !isInspected) {
            output.expected.clear();
            return {};
        }
    }
    CLDECK_TRY(output.actual, m_player.devices()[attempts.size() - 1].download(output.data.part));
    if (output.actual.size() == output.expected.size() && !output.actual.empty())
        compareOutput(output, toleranceFor(output));
    else
        std::tie(output.outcome, output.note) =
            std::pair(ReplayOutcome::Unverified, Message::tr("%1 could not be read.").with(nameOfMemory(output.given)));
    return {};
}

void ReplayPass::conclude(const ComparedOutput& output, const Writer& writer, ReplayRow& row)
{
    Player::Rows part = output.data.part;
    part.offset -= m_player.memories().all()[output.given.memory].offset;
    const Layout& layout = output.data.layout;
    Message note = output.note;
    if (isSuspect(output)) {
        const std::uint64_t at = output.comparison.firstIndex.value_or(0) * layout.size;
        ReplayPlace place = placeOf(writer, part.offsetOfByte(at) / layout.size);
        note = Message::tr("%1[%2] is %3 (%4), and %5 (%6). Elements that differ: %7.")
                   .with(place.argument, place.index, formatUnlike(layout, &output.expected[at], &output.actual[at]),
                         m_result.sides[0], formatUnlike(layout, &output.actual[at], &output.expected[at]),
                         m_result.sides[1], output.comparison.mismatches);
        note = joined(note, " ", output.note);
        place.seenAt = row.call;
        place.explanation =
            row.call != writer.call
                ? Message::tr(
                      "The host reads it at call %1. The last launch to write it is of %2, at call %3, but the cause may be an earlier one: %4")
                      .with(row.call, place.kernel, writer.call, note)
            : writer.launch ? Message::tr("After launch %1, of %2: %3").with(*writer.launch, place.kernel, note)
                            : Message::tr("After the command buffer of call %1: %2").with(writer.call, note);
        if (!m_result.firstDifference)
            m_result.firstDifference = std::move(place);
    }
    if (output.outcome > row.outcome || (output.outcome == row.outcome && row.note.empty()))
        std::tie(row.outcome, row.note) = std::pair(output.outcome, note);
    if (row.call != m_options.inspected || (!output.given.mayChange && output.actual == output.expected))
        return;
    const Memory& memory = m_player.memories().all()[output.given.memory];
    const bool isWholeImage = !memory.image.empty() && output.data.part.size() == memory.size && !layout.name.empty();
    m_result.outputs.push_back({nameOfMemory(writer.argument),
                                output.given.memory,
                                part,
                                layout.name.empty() ? vectorLayout(Scalar::UChar, 1) : layout,
                                {memory.image.begin(), memory.image.begin() + (isWholeImage ? 3 : 0)},
                                toleranceFor(output),
                                {output.expected, output.actual},
                                output.outcome,
                                output.comparison.firstIndex});
}

Result<> ReplayPass::compareLaunch(const ReplayStep& step, std::span<const LaunchMemory> given, ReplayRow& row)
{
    std::vector<ComparedOutput> outputs;
    for (const LaunchMemory& one : given) {
        if (const protocol::replay::TypedRows data = m_player.typedRowsOf(one);
            one.mayChange || (hasTwoDevices() && m_player.isOnlyConst(one)))
            outputs.push_back({one, data});
    }
    std::vector<Attempt> attempts;
    for (std::size_t side = 2 - m_options.devices.size(); side < 2; ++side) {
        CLDECK_TRY(Attempt made, attempt(step, m_player.devices()[attempts.size()], outputs));
        attempts.push_back(std::move(made));
        row.nanoseconds.at(side) = attempts.back().nanoseconds;
        row.note = joined(row.note, " ", attempts.back().refusal);
        CLDECK_CHECK(findNan(step, given, outputs, attempts.back().changes, m_result.sides.at(side)));
    }
    m_player.noteWrites(step, given);
    const auto ran = std::ranges::find(attempts, Message(), &Attempt::refusal);
    row.outcome = row.note.empty() ? ReplayOutcome::Identical : ReplayOutcome::Refused;
    if (ran == attempts.end())
        return takeRecordedResults(step);
    for (std::size_t index = 0; index < outputs.size() && row.note.empty(); ++index)
        CLDECK_CHECK(fetch(step, attempts, index, outputs[index]));
    const bool reruns = std::ranges::any_of(outputs, isSuspect);
    for (ComparedOutput& output : outputs) {
        if (hasTwoDevices() && output.expected.empty() && (reruns || !row.note.empty())) {
            CLDECK_TRY(output.expected,
                       m_player.devices()[static_cast<std::size_t>(ran - attempts.begin())].download(output.data.part));
        }
    }
    CLDECK_CHECK(findCauses(step, given, outputs));
    std::vector<Change> recorded(hasTwoDevices() || m_result.firstNan ? 0 : outputs.size());
    for (std::size_t index = 0; ComparedOutput & output : outputs) {
        if (isSuspect(output) && !recorded.empty()) {
            const NonFinite made = findNonFinite(output.data.layout, output.expected, output.actual);
            recorded[index] = {{}, true, made.nan, made.infinity};
        }
        conclude(output, {output.given, step.call, step.launch}, row);
        // Both go on from the reference, so that rounding does not pile up.
        if (const trace::Snapshot* after = hasTwoDevices() ? nullptr : step.snapshotOf(output.given.memory, true)) {
            if (Holding& holding = m_player.holdingOf(output.given.memory);
                output.actual.empty() && !reruns && !m_careful)
                holding = {holding.isUnknown, {}, {{output.given.memory, after->blocks}}};
            CLDECK_CHECK(m_player.upload(output.given.memory, *after));
        } else if (!output.expected.empty()) {
            m_player.upload(output.data.part, output.expected);
        }
        ++index;
    }
    return findNan(step, given, outputs, recorded, m_result.sides[0]);
}

} // namespace cldeck
