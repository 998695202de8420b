#include "core/trace/replay/replay_check.h"

#include "core/trace/calls/condition.h"
#include "core/trace/replay/player.h"

namespace cldeck {
namespace {

Result<LaunchCheck> checkLaunch(Player& player, const ReplayStep& step)
{
    const std::vector<LaunchMemory> given = player.memoryOf(step);
    LaunchCheck all;
    CLDECK_TRY(all.obstacle, player.prepare(step, given));
    const auto enqueued =
        all.obstacle.empty() ? player.enqueue(step, player.devices().front()) : fail(Fault::Code, all.obstacle);
    CLDECK_TRY(protocol::replay::Replayed answers, player.devices().front().finish());
    bool hasRun = enqueued.has_value();
    all.obstacle = hasRun ? Message() : enqueued.error().message;
    for (auto& [refusal, nanoseconds, check] : answers.launches) {
        hasRun = hasRun && refusal.empty();
        all.obstacle = !refusal.empty() ? refusal : !check.obstacle.empty() ? check.obstacle : all.obstacle;
        std::ranges::move(check.findings, std::back_inserter(all.findings));
        std::ranges::move(check.gaps, std::back_inserter(all.gaps));
    }
    if (hasRun)
        player.noteWrites(step, given);
    else
        player.skip(step);
    return all;
}

} // namespace

Result<> checkByReplay(const trace::Trace& trace, const Device& device, TraceChecks& into,
                       const Supervision& supervision)
{
    Player player(trace, {&device, 1}, supervision);
    player.checkLaunches();
    into.hasUnseenLaunches = true;
    std::uint64_t number = 0;
    while (const auto step = player.next()) {
        if (supervision.stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        if (step->kind != ReplayStep::Kind::Launch) {
            CLDECK_CHECK(player.apply(*step));
            continue;
        }
        number = step->launch.value_or(number);
        supervision.announce(Message::tr("Replaying launch %1 of %2…").with(number + 1, trace.launches().size()));
        CLDECK_TRY(const LaunchCheck check, checkLaunch(player, *step));
        into.add(trace, step->call, number, nameOfLaunch(trace, *step), check);
    }
    into.hasUnseenLaunches = trace.hasGaps() || !conditionOf(trace).complete;
    return {};
}

} // namespace cldeck
