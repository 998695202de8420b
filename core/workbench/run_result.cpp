#include "core/workbench/run_result.h"

#include "core/workbench/sizes.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace cldeck {

bool RunResult::ok() const
{
    return finding.empty() && std::ranges::all_of(checks, &Check::ok);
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

Message describeTrend(const Timing& timing, const Timing& baseline)
{
    const Trend trend = trendOf(timing, baseline);
    if (trend == Trend::Same)
        return Message::tr("no measurable difference");
    const std::string factor =
        fmt::format("{:.2f}", std::max(timing.median / baseline.median, baseline.median / timing.median));
    return trend == Trend::Faster ? Message::tr("%1× faster").with(factor) : Message::tr("%1× slower").with(factor);
}

Message describeError(const Comparison& comparison)
{
    return Message::tr("%1 absolute, %2 ULP").with(fmt::format("{:.3g}", comparison.worstError), comparison.worstUlp);
}

Message describeCheck(const Check& check)
{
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
