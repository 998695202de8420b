#include "core/model/timing.h"

#include <algorithm>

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

} // namespace

Timing summarize(std::string kernel, std::span<const Sample> samples)
{
    const bool device = std::ranges::all_of(samples, deviceTimeIsCredible);
    std::vector<double> times;
    for (const Sample& sample : samples)
        times.push_back(static_cast<double>(device ? sample.ended - sample.started : sample.hostNanoseconds));

    std::vector<double> sorted = times;
    std::ranges::sort(sorted);
    const double median = (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
    return {std::move(kernel), device ? TimeSource::Device : TimeSource::Host, times, median, sorted.front(),
            sorted.back()};
}

} // namespace cldeck
