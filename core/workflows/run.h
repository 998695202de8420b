// Running a project: once with its checks, and then repeatedly for its times.
#pragma once

#include "core/run/run_remarks.h"
#include "core/trace/capture/recording.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct RunReport {
    Verdict verdict;
    Preparation preparation = {};
    std::string output = {};                      // The kernels' printf output.
    std::shared_ptr<const RunResult> result = {}; // Its buffers stay in the session.
    bool measured = false;                        // While false, the result has the times of the checked run.
    std::vector<Timing> baseline = {};    // The baseline's timing of each launch, up to the first launch that has none.
    std::vector<std::size_t> slower = {}; // The launches that are slower than the baseline allows.
    bool traced = false;                  // The recording was made, whatever became of the run.
    std::vector<RunRemark> remarks = {};
    RunDigests digests = {}; // If they were asked for.

    /// "saxpy: 1.20× slower", for a launch that has a baseline.
    [[nodiscard]] Message describeChange(std::size_t launch) const;
};

struct RunRequest {
    struct Save {
        std::string variable;
        fs::path file;
    };

    ProjectInput input;
    std::optional<std::size_t> lastStep = {};  // The step to stop after, from 0. Nothing is checked then.
    std::optional<std::uint64_t> repeats = {}; // If unset, timing repeats until the medians are stable.
    std::vector<Save> saves = {};
    fs::path baseline = {};    // The JSON of an earlier run.
    double maxSlowdown = 0.05; // The slowdown that is allowed against the baseline, as a fraction.
    /// Records the worker's own OpenCL calls. That takes a worker of its own, and not the input's session.
    std::optional<RecordOptions> recording = {};
    /// Called after the checked run, before the timed ones.
    std::function<void(const RunReport&)> onChecked = {};
    bool withDigests = false; // They let a later run be compared with this one.
};

RunReport runProject(const RunRequest& request, const Supervision& supervision);
std::string formatJson(const RunReport& report);
/// Reads the timings from a file with the JSON of a RunReport.
Result<std::vector<Timing>> readBaseline(const fs::path& file);

} // namespace cldeck::workflows
