// What came of running a project. The buffers' contents stay in the worker, from which a Session reads them.
#pragma once

#include "core/model/timing.h"

namespace cldeck {

struct RunResult {
    std::uint64_t id = 0;
    RunPlan plan; // Without its bytes.
    std::vector<Check> checks;
    Message finding;                    // A stray access that was noticed, if any.
    std::string driverOutput;           // What the driver wrote to stderr.
    std::vector<std::uint64_t> changed; // The buffers that the kernels altered.
    std::vector<Timing> timings;        // One for each launch: of the checked run, until it has been measured.

    [[nodiscard]] bool ok() const;
};

/// "y matches", or how many elements do not and which is the first.
Message describeCheck(const Check& check);

} // namespace cldeck
