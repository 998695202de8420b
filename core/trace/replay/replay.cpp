#include "core/trace/replay/replay.h"

#include "core/trace/ledger/commands.h"
#include "core/trace/replay/replay_pass.h"

namespace cldeck {

ReplayOutcomeName nameOf(ReplayOutcome outcome)
{
    return std::to_array<ReplayOutcomeName>({{"not-compared", Message::tr("Ran")},
                                             {"identical", Message::tr("Identical")},
                                             {"close", Message::tr("Close")},
                                             {"not-deterministic", Message::tr("Not deterministic")},
                                             {"unverified", Message::tr("Not verified")},
                                             {"refused", Message::tr("Refused")},
                                             {"different", Message::tr("Different")}})
        .at(static_cast<std::size_t>(outcome));
}

Agreement ReplayResult::agreement() const
{
    using enum ReplayOutcome;
    if (countOf(Different) > 0)
        return Agreement::Different;
    if (!isWhole || countOf(NotDeterministic) + countOf(Unverified) + countOf(Refused) > 0 ||
        countOf(Identical) + countOf(Close) == 0)
        return Agreement::Unverified;
    return countOf(Close) > 0 ? Agreement::Close : Agreement::Identical;
}

Message ReplayResult::explanation() const
{
    using enum ReplayOutcome;
    if (firstDifference)
        return Message::tr("The results differ. %1").with(firstDifference->explanation);
    Message counts;
    for (const ReplayOutcome outcome : {Identical, Close, NotDeterministic, Unverified, Refused}) {
        if (countOf(outcome) > 0)
            counts = joined(counts, ", ",
                            joined(nameOf(outcome).label, ": ", Message::verbatim(std::to_string(countOf(outcome)))));
    }
    const std::uint64_t compared = launches - countOf(NotCompared);
    const Message extent = compared == 0
                               ? Message::tr("Launches: %1. Reads that were compared: %2.").with(launches, reads)
                               : joined(Message::tr("Launches that were compared: %1 of %2.").with(compared, launches),
                                        " ", reads > 0 ? Message::tr("Reads: %1.").with(reads) : Message());
    if (isMatch(agreement()))
        return joined(agreement() == Agreement::Identical ? Message::tr("The results are identical.")
                                                          : Message::tr("The results are within the tolerance."),
                      " ", extent);
    const Message why =
        counts.empty() ? Message::tr("the trace has no result to compare with.")
        : !isWhole
            ? Message::tr("only a part of the run was replayed (%1).").with(counts)
            : Message::tr("some results could not be compared, or differ for a reason that may be harmless (%1).")
                  .with(counts);
    return joined(Message::tr("Not verified: %1").with(why), " ",
                  countOf(NotDeterministic) > 0
                      ? Message::tr("The cause may be a data race, which a check of the extracted launch finds.")
                      : Message());
}

bool hasInputs(const trace::FileHeader& header)
{
    return (header.options & (trace::withInputs | trace::withData)) != 0;
}

ReplayPass::ReplayPass(const trace::Trace& trace, const ReplayOptions& options, ReplayResult& result,
                       const Supervision& supervision, bool careful)
    : m_trace(trace), m_options(options), m_result(result), m_supervision(supervision), m_careful(careful),
      m_player(trace, careful ? std::vector(2, options.devices.front()) : options.devices, supervision,
               careful ? 0x3C : 0)
{
    // Two drivers may give one device the same name.
    const bool areNamesakes = hasTwoDevices() && options.devices.front().title() == options.devices.back().title() &&
                              options.devices.front().platformName != options.devices.back().platformName;
    const auto sideOf = [areNamesakes](const Device& device) {
        return Message::verbatim(areNamesakes ? device.platformName + ": " + device.title() : device.title());
    };
    result = {.sides = {hasTwoDevices() ? sideOf(options.devices.front()) : Message::tr("The recording"),
                        sideOf(options.devices.back())}};
}

bool ReplayPass::isOnRecordedDevice(trace::CallIndex call) const
{
    return nameOfDevice(m_trace, deviceOfQueue(m_trace, m_trace.queueOf(call))) == m_options.devices.front().name;
}

void ReplayPass::add(const ReplayRow& row)
{
    constexpr std::size_t rowLimit = 100;
    ++(row.isRead ? m_result.reads : m_result.launches);
    ++m_result.outcomes.at(static_cast<std::size_t>(row.outcome));
    if (m_options.keepsAllRows || (row.outcome > ReplayOutcome::Close && m_result.rows.size() < rowLimit))
        m_result.rows.push_back(row);
    if (row.isRead)
        return;
    ReplayKernel& kernel = m_result.kernels[row.name];
    kernel = {kernel.launches + 1,
              std::max(kernel.worst, row.outcome),
              {kernel.nanoseconds[0] + row.nanoseconds[0], kernel.nanoseconds[1] + row.nanoseconds[1]}};
}

Result<> ReplayPass::drain()
{
    if (m_underWay.empty())
        return {};
    CLDECK_TRY(const protocol::replay::Replayed answers, m_player.devices().front().finish());
    auto launched = answers.launches.begin();
    for (auto& [row, count] : std::exchange(m_underWay, {})) {
        for (; count > 0; --count, ++launched) {
            row.nanoseconds[1] += launched->nanoseconds;
            m_hasDoubt = m_hasDoubt || !launched->refusal.empty();
        }
        add(row);
    }
    return {};
}

Result<> ReplayPass::launchQuickly(const ReplayStep& step, std::span<const LaunchMemory> given, ReplayRow row)
{
    CLDECK_TRY(const std::size_t count, m_player.enqueue(step, m_player.devices().front()));
    m_player.noteWrites(step, given);
    m_underWay.emplace_back(std::move(row), count);
    return m_underWay.size() < 256 ? Result<>() : drain();
}

Result<> ReplayPass::takeRecordedResults(const ReplayStep& step)
{
    m_player.skip(step);
    for (const auto& [memory, snapshot] : step.contents) {
        if (snapshot.after)
            CLDECK_CHECK(m_player.upload(memory, snapshot));
    }
    return {};
}

Result<> ReplayPass::launch(const ReplayStep& step)
{
    constexpr std::size_t acceptedLimit = 4096;
    ReplayRow row{step.call, step.launch, nameOfLaunch(m_trace, step)};
    if (const auto times = hasTwoDevices() ? std::nullopt : m_trace.timesOf(step.call); times && !times->onHostClock)
        row.nanoseconds[0] = times->ended - times->started;
    const std::vector<LaunchMemory> given = m_player.memoryOf(step);
    const bool isRecorded = !step.contents.empty() && std::ranges::all_of(given, [&](const LaunchMemory& one) {
        return step.snapshotOf(one.memory, false) != nullptr &&
               (!one.mayChange || step.snapshotOf(one.memory, true) != nullptr);
    });
    CLDECK_TRY(row.note, m_player.prepare(step, given));
    // A device is likely to take a launch of a kind that it has taken before.
    const auto* single = step.launch ? &std::get<StepLaunch>(step.commands.front()).shape : nullptr;
    const auto kind = single != nullptr && row.note.empty()
                          ? std::tuple(single->signature, m_player.programs().programOf(single->kernel).id,
                                       single->global, single->local)
                          : decltype(m_accepted)::key_type();
    if (!hasTwoDevices() && !m_careful && step.contents.empty() && step.call != m_options.inspected &&
        m_accepted.contains(kind))
        return launchQuickly(step, given, std::move(row));
    CLDECK_CHECK(drain());
    if (!row.note.empty()) {
        row.outcome = ReplayOutcome::Unverified;
        CLDECK_CHECK(takeRecordedResults(step));
    } else if (const auto ran = hasTwoDevices() || isRecorded ? compareLaunch(step, given, row)
                                                              : launchAndCheckLater(step, given, row);
               !ran) {
        return fail(
            ran.error().fault,
            ran.error().fault != Fault::Driver
                ? ran.error().message
                : joined(Message::tr("The replay ended at call %1, which launches %2.").with(step.call, row.name), " ",
                         ran.error().message));
    }
    if (row.outcome == ReplayOutcome::NotCompared && std::get<0>(kind) != nullptr && m_accepted.size() < acceptedLimit)
        m_accepted.insert(kind);
    add(row);
    return {};
}

Result<bool> ReplayPass::run()
{
    // Where a launch has its inputs in the trace, what comes before it does not matter.
    const bool skipsAhead =
        m_options.inspected && (m_trace.records().header().options & trace::withData) != 0 &&
        isLaunch(m_trace.calls()[*m_options.inspected].function) &&
        std::ranges::count(snapshotsOf(m_trace, *m_options.inspected), false, &trace::Snapshot::after) > 0 &&
        (m_trace.records().header().state & trace::budgetSpent) == 0;
    Result<> outcome;
    for (auto step = m_player.next(); step && outcome && !m_hasDoubt; step = m_player.next()) {
        if (m_supervision.stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        if (skipsAhead && step->call != m_options.inspected && step->kind > ReplayStep::Kind::Foreign)
            continue;
        if (step->launch && (m_underWay.empty() || *step->launch % 64 == 0))
            m_supervision.announce(
                Message::tr("Replaying launch %1 of %2…").with(*step->launch + 1, m_trace.launches().size()));
        outcome = step->kind == ReplayStep::Kind::Launch ? launch(*step) : m_player.apply(*step);
        if (outcome && step->kind == ReplayStep::Kind::Transfer && !hasTwoDevices())
            outcome = checkRead(*step);
        if (step->call == m_options.inspected && step->kind > ReplayStep::Kind::Foreign)
            break;
    }
    const bool wasQuick = !m_accepted.empty() && !m_careful && !hasTwoDevices();
    outcome = outcome.and_then([this] { return drain(); });
    // Among launches that were under way together, a crash cannot be placed.
    if (m_hasDoubt || (!outcome && outcome.error().fault == Fault::Driver && wasQuick && !m_underWay.empty()))
        return false;
    CLDECK_CHECK(outcome);
    m_result.isWhole = !m_trace.hasUnseenEffects() && !m_trace.records().damage() && !m_options.inspected &&
                       m_trace.records().header().signal == 0 && m_trace.records().header().stopCause == 0;
    return true;
}

Result<> replay(const trace::Trace& trace, const ReplayOptions& options, ReplayResult& result,
                const Supervision& supervision)
{
    const trace::FileHeader& header = trace.records().header();
    const bool comparesAll = options.devices.size() == 2 ||
                             ((header.options & (trace::withData | trace::withSomeKernels)) == trace::withData &&
                              header.endLaunch == 0 && (header.state & trace::budgetSpent) == 0);
    const bool startsCarefully = options.findsNan && !comparesAll;
    CLDECK_TRY(const bool isDone,
               startsCarefully ? Result<bool>(false) : ReplayPass(trace, options, result, supervision, false).run());
    return isDone ? Result<>() : ReplayPass(trace, options, result, supervision, true).run().map([](bool) {});
}

} // namespace cldeck
