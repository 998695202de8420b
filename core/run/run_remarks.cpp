#include "core/run/run_remarks.h"

#include "core/base/digest.h"
#include "core/base/lookup.h"
#include "core/base/units.h"
#include "core/project/settings.h"

namespace cldeck {
namespace {

Result<std::uint64_t> nonFiniteIn(Session& session, const RunResult& run, std::uint64_t buffer, Moment moment,
                                  const Supervision& supervision)
{
    CLDECK_TRY(const Answer answer,
               session.inspect(run.id, {buffer, moment, {Query::Kind::Statistics, run.plan.buffers[buffer].layout}},
                               supervision));
    return answer.statistics.empty() ? 0 : answer.statistics[0].nans + answer.statistics[0].infinities;
}

} // namespace

Result<std::vector<RunRemark>> remarksOnData(Session& session, const Project& project, const RunResult& run,
                                             const Supervision& supervision)
{
    constexpr std::size_t mostBuffers = 16;
    const bool guessed = std::ranges::any_of(project.launches(), [](const Launch& launch) {
        return launch.globalGuessed || std::ranges::any_of(launch.arguments, &Argument::guessed);
    });
    std::vector<RunRemark> remarks;
    if (guessed && run.changed.empty() && run.finding.empty() &&
        std::ranges::any_of(run.plan.buffers, &BufferPlan::writable))
        remarks.push_back(
            {"no-effect", Severity::Warning, Message::tr("The launch changed nothing."),
             Message::tr(
                 "Its arguments are guessed, and the kernel may have returned early. Check its sizes, flags and inputs.")});
    for (const std::uint64_t index : std::span(run.changed).first(std::min(run.changed.size(), mostBuffers))) {
        const BufferPlan& buffer = run.plan.buffers.at(index);
        // Where there is an expectation, it says whether they are meant.
        if (buffer.expected || std::ranges::none_of(buffer.layout.components, isReal, &Component::scalar))
            continue;
        CLDECK_TRY(const auto after, nonFiniteIn(session, run, index, Moment::After, supervision));
        CLDECK_TRY(const auto before, after > 0 ? nonFiniteIn(session, run, index, Moment::Before, supervision) : 0);
        if (after > before)
            remarks.push_back(
                {"not-finite", Severity::Warning,
                 Message::tr("NaN or infinite values in %1: %2 (before the run: %3).")
                     .with(buffer.name, formatCount(after), formatCount(before)),
                 guessed
                     ? Message::tr(
                           "Guessed inputs may be outside what the kernel takes. Load real data, or set the arguments.")
                     : Message::tr("\"Who Wrote This?\" in the Data panel stops at the line that made one."),
                 buffer.name});
    }
    return remarks;
}

std::vector<RunRemark> remarksOnTimes(const RunResult& run)
{
    const auto slowest = std::ranges::max_element(run.timings, {}, &Timing::median);
    if (slowest == run.timings.end())
        return {};
    if (slowest->median < 20'000)
        return {{"too-short", Severity::Note,
                 Message::tr("%1 takes only %2.").with(slowest->kernel, formatDuration(slowest->median)),
                 Message::tr("Much of that is the cost of any launch. Use a larger size before you compare times.")}};
    if (slowest->high - slowest->low > slowest->median / 4)
        return {{"noisy", Severity::Note,
                 Message::tr("The time of %1 is uncertain: between %2 and %3.")
                     .with(slowest->kernel, formatDuration(slowest->low), formatDuration(slowest->high)),
                 Message::tr("Close other work on the device, or set more repeats in the settings.")}};
    return {};
}

Result<RunDigests> digestsOf(Session& session, const RunResult& run, const Supervision& supervision)
{
    const auto digest = [&](std::uint64_t buffer, Moment moment) {
        return session.inspect(run.id, {buffer, moment, {Query::Kind::Digest, vectorLayout(Scalar::UChar, 1)}},
                               supervision);
    };
    // In the order of their first use, since edits move the variables about.
    std::vector<std::uint64_t> order;
    std::vector<bool> isListed(run.plan.buffers.size());
    const auto list = [&](std::uint64_t buffer) {
        if (!isListed.at(buffer))
            order.push_back(buffer);
        isListed[buffer] = true;
    };
    for (const LaunchPlan& launch : run.plan.launches) {
        for (const ArgumentPlan& argument : launch.arguments) {
            if (argument.kind == ArgumentPlan::Kind::Buffer)
                list(argument.number);
        }
    }
    for (std::uint64_t buffer = 0; buffer < isListed.size(); ++buffer)
        list(buffer);

    RunDigests all;
    for (std::size_t place = 0; place < order.size(); ++place) {
        const BufferPlan& buffer = run.plan.buffers[order[place]];
        CLDECK_TRY(const Answer before, buffer.ownsBytes() ? digest(order[place], Moment::Before) : Answer());
        all.before += before.bytes;
        if (!holds(run.changed, order[place]))
            continue;
        CLDECK_TRY(const Answer after, digest(order[place], Moment::After));
        all.after += std::to_string(place) + after.bytes;
        if (std::ranges::count(run.checks, buffer.name, &Check::variable) == 0)
            all.unchecked += std::to_string(place) + after.bytes;
    }
    return RunDigests{digestOf(all.before), run.changed.empty() ? "" : digestOf(all.after), digestOf(all.unchecked)};
}

std::optional<double> statedFlopsOf(const Project& project)
{
    if (!project.tune || project.tune->flops.empty())
        return std::nullopt;
    const auto counts = [&](const Launch& launch) {
        return project.tune->kernel.empty() || launch.kernel == project.tune->kernel;
    };
    const auto flops = resolveSettings(project).and_then(
        [&](const ResolvedSettings& settings) { return evaluateReal(project.tune->flops, settings.constants); });
    return flops && std::ranges::all_of(project.launches(), counts) ? std::optional(*flops) : std::nullopt;
}

} // namespace cldeck
