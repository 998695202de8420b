#include "core/model/timing.h"

#include <algorithm>
#include <cmath>

namespace cldeck {
namespace {

bool deviceTimeIsCredible(const Sample& sample)
{
    // No kernel takes a single nanosecond: that is rusticl counting 0, 1, 2, 3. And none outlasts the host's wait for
    // it, give or take a coarse timer.
    constexpr std::uint64_t slack = 1'000'000;
    return sample.ended > sample.started && sample.ended - sample.started > 1 &&
           sample.ended - sample.started <= (2 * sample.hostNanoseconds) + slack;
}

/// Sorts the values.
double medianOf(std::vector<double>& values)
{
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double elapsed(std::uint64_t from, std::uint64_t to)
{
    return to > from && from != 0 ? static_cast<double>(to - from) : 0;
}

} // namespace

Timing summarize(std::string kernel, std::vector<double> nanoseconds, TimeSource clock)
{
    Timing timing{std::move(kernel), clock, nanoseconds};
    timing.median = medianOf(nanoseconds);
    timing.minimum = nanoseconds.front();
    timing.maximum = nanoseconds.back();
    // The interval uses ranks, as times are far from normal: the number of samples below the median is binomial.
    const auto count = static_cast<double>(nanoseconds.size());
    const auto rank = static_cast<std::size_t>(std::max(1.0, std::floor((count + 1 - (1.96 * std::sqrt(count))) / 2)));
    timing.low = nanoseconds[rank - 1];
    timing.high = nanoseconds[nanoseconds.size() - rank];
    return timing;
}

Timing summarize(std::string kernel, std::span<const Sample> samples)
{
    const bool device = std::ranges::all_of(samples, deviceTimeIsCredible);
    std::vector<double> nanoseconds;
    std::vector<double> queued;
    std::vector<double> submitted;
    for (const Sample& sample : samples) {
        nanoseconds.push_back(static_cast<double>(device ? sample.ended - sample.started : sample.hostNanoseconds));
        queued.push_back(device ? elapsed(sample.queued, sample.submitted) : 0);
        submitted.push_back(device ? elapsed(sample.submitted, sample.started) : 0);
    }
    Timing timing =
        summarize(std::move(kernel), std::move(nanoseconds), device ? TimeSource::Device : TimeSource::Host);
    timing.queued = medianOf(queued);
    timing.submitted = medianOf(submitted);
    return timing;
}

bool isStable(std::span<const Sample> samples)
{
    constexpr std::size_t least = 15;
    if (samples.size() < least)
        return false;
    const Timing timing = summarize({}, samples);
    return timing.high - timing.low <= 0.02 * timing.median;
}

Trend trendOf(const Timing& now, const Timing& baseline, double least)
{
    if (now.low > baseline.high && now.median >= baseline.median * (1 + least))
        return Trend::Slower;
    return now.high < baseline.low && now.median <= baseline.median * (1 - least) ? Trend::Faster : Trend::Same;
}

} // namespace cldeck
