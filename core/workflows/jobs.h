// Batch jobs: submitting, following, cancelling and listing them.
#pragma once

#include "core/remote/connections.h"
#include "core/workflows/job_results.h"
#include "core/workflows/project_input.h"

namespace cldeck::workflows {

struct JobReport {
    Verdict verdict;
    std::optional<BatchJob> job = {};
    bool hasResults = true; // False after cancelling: the verdict is then only on the cancellation.
};

struct SubmitRequest {
    ProjectInput input; // Needs no device, since the node builds the project and guesses what it lacks.
    JobRequest job;
    bool wait = false; // Whether to wait until the job is over.
};

JobReport submitBatchJob(Connections& connections, const SubmitRequest& request, const Supervision& supervision);

struct FollowRequest {
    std::string id; // Slurm's job id, or TARGET/ID where two clusters have given the same id.
    bool wait = false;
};

/// Fetches the job's results, and submits its lost parts again.
JobReport followBatchJob(Connections& connections, const FollowRequest& request, const Supervision& supervision);
JobReport cancelBatchJob(Connections& connections, const std::string& id, const Supervision& supervision);
std::string formatJson(const JobReport& report);

struct JobListReport {
    Verdict verdict;
    std::vector<BatchJob> jobs = {};   // The newest first.
    std::vector<Error> unreached = {}; // Why some jobs could not be refreshed, and are as they were last seen.
};

JobListReport listBatchJobs(Connections& connections, const Supervision& supervision);
std::string formatJson(const JobListReport& report);

} // namespace cldeck::workflows
