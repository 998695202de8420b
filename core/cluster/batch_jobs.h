// Batch jobs that outlive us: submitting one, finding it again, and fetching what it has left.
#pragma once

#include "core/cluster/job_folder.h"
#include "core/formats/json_reader.h"
#include "core/remote/link.h"
#include "core/supervision/helper.h"

namespace cldeck {

struct BatchJob {
    enum class State : std::uint8_t { Waiting, Running, Done, Lost };

    std::string id; // The first that Slurm gave it.
    std::string target;
    std::string title;
    std::string folder;                // There.
    std::uint64_t parts = 0;           // Of a tuning; 0 for a run.
    std::vector<std::string> ids = {}; // With those of the times that lost parts were run again.
    std::uint64_t submitted = 0;       // Seconds since 1970.
    State state = State::Waiting;
    std::string reason = {};                                           // Slurm's, for waiting or for the loss.
    std::map<std::uint64_t, std::shared_ptr<const Json>> results = {}; // By part: the JSON report that was made there.

    [[nodiscard]] bool isOver() const { return state >= State::Done; }
};

inline constexpr std::array<const char*, 4> jobStateNames = {"waiting", "running", "done", "lost"};

Result<BatchJob> submitJob(Link& login, const Project& project, const Overlay& overlay, const JobRequest& request,
                           const Supervision& supervision);
/// As they were last seen, the newest first. It connects to nothing.
std::vector<BatchJob> savedJobs();
/// Asks Slurm, fetches new results, and submits the parts of a tuning that were lost again, up to three times.
Result<BatchJob> refreshJob(Link& login, BatchJob job, const Supervision& supervision);
Result<BatchJob> cancelJob(Link& login, BatchJob job, const Supervision& supervision);
/// Here only. Its folder on the cluster stays.
void forgetJob(const BatchJob& job);

Message describeJob(const BatchJob& job);

} // namespace cldeck
