// How long a launch takes, judged from its samples.
#pragma once

#include "core/model/plan.h"

namespace cldeck {

enum class TimeSource : std::uint8_t { Device, Host };

/// The untranslated word that JSON and the command line use.
constexpr const char* clockName(TimeSource clock)
{
    return clock == TimeSource::Device ? "device" : "host";
}

struct Timing {
    std::string kernel;
    TimeSource clock = TimeSource::Device;
    std::vector<double> nanoseconds; // In the order measured. Never empty.
    double median = 0;
    double minimum = 0;
    double maximum = 0;
    /// The true median lies between these with 95% confidence, or with less if there are fewer than six samples.
    double low = 0;
    double high = 0;
    /// Medians of the stages before the kernel runs. 0 by the host's clock.
    double queued = 0;
    double submitted = 0;
};

/// Uses the host's times unless every sample's device times can be true. There must be a sample.
Timing summarize(std::string kernel, std::span<const Sample> samples);

/// Of times that are known already. There must be one.
Timing summarize(std::string kernel, std::vector<double> nanoseconds, TimeSource clock);

/// Whether more samples would hardly move the median.
bool isStable(std::span<const Sample> samples);

enum class Trend : std::uint8_t { Same, Faster, Slower };

/// A difference counts if the intervals do not overlap, and the medians are at least `least` of the baseline apart.
Trend trendOf(const Timing& now, const Timing& baseline, double least = 0.02);

} // namespace cldeck
