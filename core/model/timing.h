// How long a launch takes, judged from its samples.
#pragma once

#include "core/model/plan.h"

namespace cldeck {

enum class TimeSource : std::uint8_t { Device, Host };

struct Timing {
    std::string kernel;
    TimeSource clock = TimeSource::Device;
    std::vector<double> nanoseconds; // In the order measured. Never empty.
    double median = 0;
    double minimum = 0;
    double maximum = 0;
};

/// Uses the host's times unless every sample's device times can be true. There must be a sample.
Timing summarize(std::string kernel, std::span<const Sample> samples);

} // namespace cldeck
