#include "core/workflows/jobs.h"

#include "core/workflows/report_json.h"

#include <condition_variable>

namespace cldeck::workflows {
namespace {

Result<std::shared_ptr<Connection>> clusterNamed(Connections& connections, const std::string& name)
{
    CLDECK_TRY(auto connection, connections.to(name));
    if (!connection)
        return badInput(Message::tr("%1 is not a Slurm cluster.").with("local"));
    return connection;
}

Result<BatchJob> findJob(const std::string& id)
{
    for (BatchJob& job : savedJobs()) {
        if (job.id == id || job.target + "/" + job.id == id)
            return job;
    }
    return badInput(Message::verbatim("There is no job %1. See \"job list\".").with(id));
}

/// A job that is over needs no connection, nor even its target.
Result<BatchJob> refreshed(Connections& connections, const BatchJob& job, const Supervision& supervision)
{
    if (job.isOver())
        return job;
    CLDECK_TRY(const auto cluster, clusterNamed(connections, job.target));
    return refreshJob(*cluster, job, supervision);
}

Result<> judgeJob(Connections& connections, BatchJob job, bool wait, JobReport& report, const Supervision& supervision)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    for (std::chrono::milliseconds pause(500); wait && !job.isOver();
         pause = std::min(pause * 5 / 4, std::chrono::milliseconds(30'000))) {
        supervision.announce(describeJob(job));
        std::condition_variable_any().wait_for(lock, supervision.stop, pause, [] { return false; });
        CLDECK_TRY(job, refreshed(connections, job, supervision));
    }
    report.job = job;
    if (std::ranges::any_of(describeResults(job), &JobLine::failed))
        report.verdict.blame(Fault::Code);
    return job.state == BatchJob::State::Lost ? fail(Fault::Driver, describeJob(job)) : Result<>();
}

Json jobInJson(const BatchJob& job)
{
    return {{"id", job.id},
            {"target", job.target},
            {"project", job.title},
            {"state", jobStateNames.at(static_cast<std::size_t>(job.state))},
            {"message", describeJob(job).render()},
            {"folder", job.folder},
            {"parts", job.parts},
            {"slurm_ids", job.ids}};
}

} // namespace

JobReport submitBatchJob(Connections& connections, const SubmitRequest& request, const Supervision& supervision)
{
    return makeReport<JobReport>([&](JobReport& report) -> Result<> {
        CLDECK_TRY(const Project project, projectToSend(request.input));
        CLDECK_TRY(const auto cluster, clusterNamed(connections, request.job.target.name));
        CLDECK_TRY(BatchJob job, submitJob(*cluster, project, request.input.overlay, request.job, supervision));
        return judgeJob(connections, std::move(job), request.wait, report, supervision);
    });
}

JobReport followBatchJob(Connections& connections, const FollowRequest& request, const Supervision& supervision)
{
    return makeReport<JobReport>([&](JobReport& report) -> Result<> {
        CLDECK_TRY(const BatchJob saved, findJob(request.id));
        CLDECK_TRY(BatchJob job, refreshed(connections, saved, supervision));
        return judgeJob(connections, std::move(job), request.wait, report, supervision);
    });
}

JobReport cancelBatchJob(Connections& connections, const std::string& id, const Supervision& supervision)
{
    return makeReport<JobReport>([&](JobReport& report) -> Result<> {
        report.hasResults = false;
        CLDECK_TRY(BatchJob job, findJob(id));
        if (!job.isOver()) {
            CLDECK_TRY(const auto cluster, clusterNamed(connections, job.target));
            CLDECK_TRY(job, cancelJob(*cluster, job, supervision));
        }
        report.job = std::move(job);
        return {};
    });
}

JobListReport listBatchJobs(Connections& connections, const Supervision& supervision)
{
    return makeReport<JobListReport>([&](JobListReport& report) -> Result<> {
        for (const BatchJob& saved : savedJobs()) {
            const auto fresh = refreshed(connections, saved, supervision);
            if (!fresh)
                report.unreached.push_back(fresh.error());
            report.jobs.push_back(fresh.value_or(saved));
        }
        return {};
    });
}

std::string formatJson(const JobReport& report)
{
    Json document = Json::object();
    if (report.job)
        document["job"] = jobInJson(*report.job);
    if (report.job && report.hasResults)
        document["result"] = mergedResults(*report.job);
    return formatDocument(report.verdict, document);
}

std::string formatJson(const JobListReport& report)
{
    Json document = {{"jobs", Json::array()}};
    for (const BatchJob& job : report.jobs)
        document["jobs"].push_back(jobInJson(job));
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
