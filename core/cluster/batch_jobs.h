// Batch jobs, which outlive cldeck: submitting one, finding it again, and fetching its results.
#pragma once

#include "core/cluster/job_folder.h"
#include "core/formats/json_reader.h"
#include "core/remote/connection.h"
#include "core/remote/link.h"
#include "core/supervision/helper.h"

namespace cldeck {

struct BatchJob {
    enum class State : std::uint8_t { Waiting, Running, Done, Lost };

    std::string id; // The first id that Slurm gave the job.
    std::string target;
    std::string title;
    std::string folder;                // The job's folder on the cluster.
    std::uint64_t parts = 0;           // How many parts a tuning is split into; 0 for a run.
    std::vector<std::string> ids = {}; // All its Slurm ids, including those of resubmitted parts.
    std::uint64_t submitted = 0;       // Seconds since 1970.
    State state = State::Waiting;
    std::string reason = {};  // Slurm's reason why the job waits or was lost.
    std::string cluster = {}; // Set if Slurm's options have sent the job to another cluster.
    /// The JSON report that each part made on the cluster.
    std::map<std::uint64_t, std::shared_ptr<const Json>> results = {};

    [[nodiscard]] bool isOver() const { return state >= State::Done; }
};

inline constexpr std::array<const char*, 4> jobStateNames = {"waiting", "running", "done", "lost"};

Result<BatchJob> submitJob(const Connection& login, const Project& project, const Overlay& overlay,
                           const JobRequest& request, const Supervision& supervision);
/// The jobs as they were last seen, the newest first. Does not connect to any cluster.
std::vector<BatchJob> savedJobs();
/// Asks Slurm, fetches new results, and submits the parts of a tuning that were lost again, up to three times.
Result<BatchJob> refreshJob(const Connection& login, BatchJob job, const Supervision& supervision);
Result<BatchJob> cancelJob(const Connection& login, BatchJob job, const Supervision& supervision);
/// Removes only the local record of the job. Its folder on the cluster stays.
void forgetJob(const BatchJob& job);

Message describeJob(const BatchJob& job);

} // namespace cldeck
