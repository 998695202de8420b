// Times a project's launches over the values of one parameter, on one device or several.
#pragma once

#include "core/run/session.h"

namespace cldeck {

struct Sweep {
    std::string parameter;
    std::vector<std::int64_t> values;
};

/// "256, 512, 1000", or "256..4096" for 256, 512, 1024 and so on, doubling.
Result<std::vector<std::int64_t>> parseSweepValues(std::string_view text);

struct SweepPoint {
    std::string device;
    std::int64_t value = 0;
    /// The run with its measured times. A wrong result is an error too, since its time means nothing.
    Result<RunResult> run;
};

/// A failure is that point's result. Only a stop, or a parameter that the project does not have, ends the sweep.
Result<> runSweep(const Project& project, const Overlay& overlay, const std::vector<Device>& devices,
                  const Sweep& sweep, const Supervision& supervision,
                  const std::function<void(const SweepPoint&)>& onPoint);

} // namespace cldeck
