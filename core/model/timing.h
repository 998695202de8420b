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
    /// The median's 95% confidence interval. The confidence is lower if there are fewer than six samples.
    double low = 0;
    double high = 0;
    /// Medians of the stages before the kernel runs. 0 if the host's clock is used.
    double queued = 0;
    double submitted = 0;
    std::uint64_t runBytes =
        0; // The size of all variables of its run, which shows a change of the problem. 0 if unknown.
};

/// Uses the host's times unless every sample's device times are plausible. There must be a sample.
Timing summarize(std::string kernel, std::span<const Sample> samples);

/// Summarises times that are already known. There must be at least one.
Timing summarize(std::string kernel, std::vector<double> nanoseconds, TimeSource clock);

/// Whether more samples would hardly move the median.
bool isStable(std::span<const Sample> samples);

inline bool haveOtherSizes(const Timing& one, const Timing& other)
{
    return one.runBytes != other.runBytes && one.runBytes != 0 && other.runBytes != 0;
}

enum class Trend : std::uint8_t { Same, Faster, Slower };

/// A difference counts if the confidence intervals do not overlap, and the medians differ by at least the fraction
/// `least` of the baseline.
Trend trendOf(const Timing& now, const Timing& baseline, double least = 0.02);

} // namespace cldeck
