// Times a project's launches over the values of one parameter, on one device or several.
#pragma once

#include "core/run/session.h"

namespace cldeck {

struct Sweep {
    std::string parameter;
    std::vector<std::int64_t> values;
};

/// "256, 512, 1000", or "256..4096" for each double of the first.
Result<std::vector<std::int64_t>> parseSweepValues(std::string_view text);

struct SweepPoint {
    std::string device;
    std::int64_t value = 0;
    /// With measured times. A run whose result is wrong is an error too, since its time means nothing.
    Result<RunResult> run;
};

/// A failure is a point's result. Only a stop, or a parameter that the project does not have, ends the whole.
Result<> runSweep(const Project& project, const Overlay& overlay, const std::vector<Device>& devices,
                  const Sweep& sweep, const Supervision& supervision,
                  const std::function<void(const SweepPoint&)>& onPoint);

} // namespace cldeck
