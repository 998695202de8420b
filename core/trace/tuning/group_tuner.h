// Tunes one group of an application's launches, on their recorded data.
#pragma once

#include "core/trace/extraction/launch_groups.h"
#include "core/tuning/tuner.h"

namespace cldeck {

struct GroupTuning {
    fs::path trace;    // It has the contents for the group's samples.
    fs::path original; // The trace that it was replayed from, if it was.
    Device device;
    TuneOptions options = {};
    Tolerance tolerance = {};
    bool mayRelaxMath = false;
};

struct TunedGroup {
    Overrides overrides;
    std::vector<std::string> constants; // As in "TILE 16 → 32".
};

/// The overrides that make the group faster, and keep the results of its samples. An error of Fault::Code says why
/// there are none. `recorded` is the original trace, whose unusual options the user has agreed to.
Result<TunedGroup> tuneGroup(const GroupTuning& how, const trace::Trace& recorded, const LaunchGroup& group,
                             const Supervision& supervision);

} // namespace cldeck
