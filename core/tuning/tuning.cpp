#include "core/tuning/tuning.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/run/run_result.h"

#include <fmt/format.h>

#include <cmath>

namespace cldeck {

bool Tuning::hasExpectations() const
{
    return std::ranges::any_of(space->project.variables,
                               [](const Variable& variable) { return variable.expect.has_value(); });
}

const Timing* Tuning::timingOf(std::size_t candidate) const
{
    const auto found = results.find(candidate);
    return found != results.end() && found->second.isTimed() ? &found->second.timing : nullptr;
}

void Tuning::makeTimesComparable()
{
    const Timing* winner = best ? timingOf(*best) : nullptr;
    for (auto& [candidate, result] : results) {
        Timing& timing = result.timing;
        if (winner == nullptr || !result.isTimed() || timing.median >= winner->median || timing.median <= 0)
            continue;
        const double factor = winner->median / (result.fastestInRace > 0 ? result.fastestInRace : timing.median);
        for (double& time : timing.nanoseconds)
            time *= factor;
        std::tie(timing.low, timing.high) = std::pair(timing.low * factor, timing.high * factor);
        timing.median = std::max(timing.median * factor, winner->median);
        result.isScaled = true;
    }
}

Message describeStanding(const Tuning& tuning, std::size_t candidate)
{
    if (candidate == tuning.best)
        return Message::tr("Best");
    if (holds(tuning.ties, candidate))
        return Message::tr("Tied");
    const std::array statuses = {Message::tr("Correct"),   Message::tr("Not verified"), Message::tr("Wrong"),
                                 Message::tr("Not built"), Message::tr("Refused"),      Message::tr("Crashed"),
                                 Message::tr("Timed out")};
    return statuses.at(static_cast<std::size_t>(tuning.results.at(candidate).status));
}

Message describePlan(const Tuning& tuning)
{
    const std::size_t count = tuning.space->candidates.size();
    const Message size =
        tuning.guided
            ? Message::tr("%1 {candidate is|candidates are} too many to try, so the search is guided.", nullptr, count)
            : Message::tr("The search is exhaustive, over %1 {candidate|candidates}.", nullptr, count);
    return joined(size, " ", describeVerification(tuning));
}

Message describeVerification(const Tuning& tuning)
{
    const TuningSpace& wanted = tuning.space->wanted;
    Message text =
        (tuning.hasExpectations()
             ? Message::tr("Each must meet the expectations, and otherwise match the reference run, floats within %1.")
             : Message::tr("Each must match the untuned run, floats within %1."))
            .with(describeTolerance(givenOrDefault(wanted.tolerance)));
    if (tuning.onOtherData)
        text = joined(text, " ", Message::tr("It is verified on other data too."));
    if (wanted.scratch.empty())
        return text;
    return joined(text, " ", Message::tr("Scratch variables are not verified: %1.").with(join(wanted.scratch, ", ")));
}

Message describeProgress(const Tuning& tuning)
{
    const auto failed = std::ranges::count_if(
        tuning.results, [](const auto& entry) { return entry.second.status != CandidateStatus::Ok; });
    Message text = Message::tr("Tried: %1 of %2. Failed: %3.")
                       .with(tuning.results.size(), tuning.space->candidates.size(), failed);
    if (tuning.resumed > 0)
        text = joined(text, " ", Message::tr("From an earlier search: %1.").with(tuning.resumed));
    if (!tuning.unsaved.empty())
        text = joined(text, " ",
                      joined(Message::tr("The results are not saved for a later search."), " ", tuning.unsaved));
    if (tuning.ending == Tuning::Ending::Converged && 2 * failed > std::ssize(tuning.results))
        return joined(
            text, " ",
            Message::tr(
                "Most have failed, so nothing can be said of the others. Their reasons may suggest a condition."));
    if (tuning.ending == Tuning::Ending::Converged)
        return joined(text, " ", Message::tr("The remaining candidates are unlikely to be faster."));
    if (tuning.ending == Tuning::Ending::OutOfTime)
        return joined(text, " ", Message::tr("The time is up; tune again to go on."));
    if (tuning.ending != Tuning::Ending::NotYet || !tuning.secondsLeft)
        return text;
    return joined(text, " ", Message::tr("Time left: about %1 s.").with(std::llround(std::ceil(*tuning.secondsLeft))));
}

Message describeBest(const Tuning& tuning)
{
    if (!tuning.best && tuning.ending == Tuning::Ending::NotYet)
        return {};
    if (!tuning.best) {
        const auto unverified = std::ranges::find(tuning.results, CandidateStatus::Unverified,
                                                  [](const auto& entry) { return entry.second.status; });
        return unverified == tuning.results.end()
                   ? Message::tr("No candidate gave a correct result.")
                   : joined(Message::tr("No candidate could be verified."), " ", unverified->second.reason);
    }
    const Timing& timing = *tuning.timingOf(*tuning.best);
    Message text =
        (tuning.confirmed ? Message::tr("Best: %1, in %2.") : Message::tr("Best so far: %1, in %2."))
            .with(tuning.space->label(tuning.space->candidates[*tuning.best]), formatDuration(timing.median));
    if (tuning.confirmed && *tuning.best == 0)
        text = joined(text, " ", Message::tr("Nothing that is verified beats the project as it is."));
    else if (const Timing* baseline = tuning.timingOf(0); tuning.confirmed && baseline != nullptr)
        text = joined(text, " ",
                      Message::tr("A fresh round confirms it: %1× as fast as the baseline.")
                          .with(fmt::format("{:.2f}", baseline->median / timing.median)));
    if (!tuning.ties.empty())
        text = joined(text, " ", Message::tr("%1 {other ties|others tie} with it.", nullptr, tuning.ties.size()));
    if (tuning.flops == 0)
        return text;
    const std::string rate = fmt::format("{:.1f}", tuning.flops / timing.median);
    return joined(text, " ",
                  tuning.peakGflops > 0
                      ? Message::tr("It reaches %1 GFLOPS, %2 of the measured fp32 peak.")
                            .with(rate, formatShare(tuning.flops / timing.median, tuning.peakGflops))
                      : Message::tr("It reaches %1 GFLOPS. Measure the device's peaks to compare.").with(rate));
}

} // namespace cldeck
