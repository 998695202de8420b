#include "core/run/run_result.h"

#include "core/project/field_text.h"
#include "core/project/sizes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace cldeck {

namespace {

/// By launch.
std::vector<double> executionsOf(const RunPlan& plan)
{
    std::vector<double> counts(plan.launches.size());
    std::vector<double> loops = {1};
    for (const StepPlan& step : plan.steps) {
        if (const auto* loop = std::get_if<PlannedLoop>(&step))
            loops.push_back(loops.back() * static_cast<double>(loop->iterations));
        else if (std::holds_alternative<LoopEnd>(step))
            loops.pop_back();
        else if (const auto* launch = std::get_if<PlannedLaunch>(&step))
            counts.at(launch->launch) += loops.back();
    }
    return counts;
}

} // namespace

bool RunResult::ok() const
{
    return finding.empty() && std::ranges::all_of(checks, &Check::ok);
}

Agreement RunResult::agreement() const
{
    Judge judge;
    for (const Check& check : checks)
        judge.add(check.comparison, !check.vacuous);
    return finding.empty() ? judge.agreement() : Agreement::Different;
}

Throughput throughputOf(const RunResult& result, std::size_t launch)
{
    const LaunchPlan& plan = result.plan.launches.at(launch);
    std::set<std::uint64_t> seen;
    std::uint64_t bytes = 0;
    for (const ArgumentPlan& argument : plan.arguments) {
        if (argument.kind == ArgumentPlan::Kind::Buffer && seen.insert(argument.number).second)
            bytes += result.plan.buffers.at(argument.number).size();
    }
    const double seconds = std::max(result.timings.at(launch).median, 1.0) / 1e9;
    return {static_cast<double>(saturatingProduct(plan.global)) / seconds, static_cast<double>(bytes) / seconds};
}

double totalOfMedians(const std::vector<Timing>& timings)
{
    double total = 0;
    for (const Timing& timing : timings)
        total += timing.median;
    return total;
}

Timing totalTimingOf(const RunResult& result)
{
    const std::vector<double> counts = executionsOf(result.plan);
    Timing total;
    for (std::size_t launch = 0; const Timing& timing : result.timings) {
        const double count = counts.at(launch++);
        total.median += count * timing.median;
        total.low += count * timing.low;
        total.high += count * timing.high;
        total.clock = std::max(total.clock, timing.clock);
    }
    return total;
}

double totalBytesOf(const RunResult& result)
{
    const std::vector<double> counts = executionsOf(result.plan);
    double bytes = 0;
    for (std::size_t launch = 0; launch < result.timings.size(); ++launch)
        bytes +=
            counts.at(launch) * throughputOf(result, launch).bytes * std::max(result.timings[launch].median, 1.0) / 1e9;
    return bytes;
}

const Timing* findBaseline(const std::vector<Timing>& baseline, std::size_t launch, const Timing& timing)
{
    const auto isLike = [&timing](const Timing& other) {
        return other.kernel == timing.kernel && other.clock == timing.clock && other.median > 0;
    };
    if (launch < baseline.size() && isLike(baseline[launch]))
        return &baseline[launch];
    const auto found = std::ranges::find_if(baseline, isLike);
    return found != baseline.end() ? &*found : nullptr;
}

std::string formatFactor(double factor)
{
    if (factor >= 100)
        return formatCount(static_cast<std::uint64_t>(std::llround(std::min(factor, 1e15))));
    return factor >= 1 ? fmt::format("{:.2f}", factor) : factor >= 0.001 ? fmt::format("{:.3g}", factor) : "< 0.001";
}

Message describeUnprovenGain(double share, Agreement agreement)
{
    if (agreement == Agreement::Different)
        return Message::tr("no gain: the result is wrong");
    return Message::tr("result not verified, %1× the time").with(formatFactor(share));
}

Message describeTrend(const Timing& timing, const Timing& baseline, Agreement agreement)
{
    const Trend trend = trendOf(timing, baseline);
    if (trend == Trend::Same)
        return Message::tr("no measurable difference");
    if (trend == Trend::Faster && agreement != Agreement::Different && haveOtherSizes(timing, baseline))
        return Message::tr("other sizes, %1× the time").with(formatFactor(timing.median / baseline.median));
    if (trend == Trend::Faster && !isMatch(agreement))
        return describeUnprovenGain(timing.median / baseline.median, agreement);
    const std::string factor = formatFactor(std::max(timing.median / baseline.median, baseline.median / timing.median));
    return trend == Trend::Faster ? Message::tr("%1× faster").with(factor) : Message::tr("%1× slower").with(factor);
}

Message describeError(const Comparison& comparison)
{
    if (std::isinf(comparison.worstError))
        return Message::tr("infinite");
    if (comparison.worstError == static_cast<double>(comparison.worstUlp)) // As it is for integers.
        return Message::verbatim(std::to_string(comparison.worstUlp));
    return Message::tr("%1 absolute, %2 ULP").with(fmt::format("{:.3g}", comparison.worstError), comparison.worstUlp);
}

Message describeTolerance(const Tolerance& tolerance)
{
    return tolerance.scaled ? Message::tr("the rounding that suits their type and magnitude")
                            : Message::verbatim(formatTolerance(tolerance));
}

Message describeCheck(const Check& check)
{
    if (check.expectsNan)
        return Message::tr("%1 is not verified: the only change that is expected of it is to NaN.")
            .with(check.variable);
    if (check.vacuous)
        return Message::tr("%1 is not verified: it met its expectation before the run too.").with(check.variable);
    if (check.ok() && check.comparison.worstUlp > 0)
        return Message::tr("%1 matches its expectation. Largest error: %2.")
            .with(check.variable, describeError(check.comparison));
    if (check.ok())
        return Message::tr("%1 matches its expectation.").with(check.variable);
    return Message::tr("%1[%2] is %3 instead of %4. Mismatches in all: %5.")
        .with(check.variable, check.comparison.firstIndex.value_or(0), check.actual, check.expected,
              check.comparison.mismatches);
}

} // namespace cldeck
