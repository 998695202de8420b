// cldeck-cli job, and export --to sbatch: work that Slurm runs without us.
#include "app/cli/command.h"

#include "core/base/strings.h"
#include "core/cluster/job_results.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <thread>

namespace cldeck::cli {
namespace {

/// No device is needed here, since the node builds the project and guesses what it lacks.
Result<std::pair<Project, JobRequest>> wishFor(const Arguments& arguments)
{
    std::vector<std::string> settings = arguments.settings;
    CLDECK_TRY(Project project, openInput(arguments, settings));
    CLDECK_CHECK(applySettings(project, settings));
    CLDECK_TRY(const auto wanted, targetAndText(arguments, arguments.device));
    CLDECK_TRY(Target target, wanted.first.empty() ? Target() : findTarget(wanted.first));
    return std::pair(std::move(project), JobRequest{std::move(target), wanted.second, arguments.parts});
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

/// By its id, or by TARGET/ID where two clusters have given the same.
Result<BatchJob> findJob(const Arguments& arguments)
{
    for (BatchJob& job : savedJobs()) {
        if (job.id == arguments.job || job.target + "/" + job.id == arguments.job)
            return job.isOver() ? job : useTarget(job.target).map([&job](const std::string&) { return job; });
    }
    return badInput(Message::verbatim("There is no job %1. See \"job list\".").with(arguments.job));
}

void printLine(const JobLine& line, int depth, const Report& report)
{
    constexpr std::size_t shown = 20;
    report.print(
        fmt::format("{:{}}{}\n", "", 2 * depth,
                    joined(joined(line.subject, ": ", line.nanoseconds ? formatDuration(*line.nanoseconds) : Message()),
                           ": ", line.remark)
                        .render()));
    for (const JobLine& part : std::span(line.parts).first(std::min(line.parts.size(), shown)))
        printLine(part, depth + 1, report);
}

Result<> reportJob(BatchJob job, const Arguments& arguments, Report& report)
{
    std::string said;
    for (std::chrono::milliseconds pause(500); arguments.wait && !job.isOver();
         pause = std::min(pause * 5 / 4, std::chrono::milliseconds(30'000))) {
        if (const std::string news = describeJob(job).render(); std::exchange(said, news) != news)
            Report::note(news);
        std::this_thread::sleep_for(pause);
        CLDECK_TRY(job, refreshJob(job, supervisionFor(arguments)));
    }
    report["job"] = jobInJson(job);
    report["result"] = mergedResults(job);
    report.print(fmt::format("Job {} on {}: {}\n", job.id, job.target, describeJob(job).render()));
    for (const JobLine& line : describeResults(job)) {
        printLine(line, 0, report);
        if (line.failed)
            report.blame(Fault::Code);
    }
    return job.state == BatchJob::State::Lost ? fail(Fault::Driver, describeJob(job)) : Result<>();
}

} // namespace

Result<> exportBatchJob(const Arguments& arguments, Report& report)
{
    CLDECK_TRY(const auto wish, wishFor(arguments));
    CLDECK_TRY(const auto files, exportJob(wish.first, {}, wish.second, arguments.output, arguments.force));
    report["files"] = files;
    report.print("Wrote " + join(files, ", ") + " to " + arguments.output + "\n");
    return {};
}

Result<> submitBatchJob(const Arguments& arguments, Report& report)
{
    CLDECK_TRY(const auto wish, wishFor(arguments));
    if (wish.second.target.name.empty())
        return badInput(Message::verbatim("Name the cluster with --target."));
    CLDECK_TRY(BatchJob job, submitJob(wish.first, {}, wish.second, supervisionFor(arguments)));
    return reportJob(std::move(job), arguments, report);
}

Result<> listJobs(const Arguments& arguments, Report& report)
{
    report["jobs"] = Json::array();
    for (const BatchJob& saved : savedJobs()) {
        const auto fresh = saved.isOver() ? saved : useTarget(saved.target).and_then([&](const std::string&) {
            return refreshJob(saved, supervisionFor(arguments));
        });
        if (!fresh)
            Report::note("warning: " + fresh.error().message.render());
        const BatchJob& job = fresh ? *fresh : saved;
        report["jobs"].push_back(jobInJson(job));
        report.print(
            fmt::format("{:<10} {:<14} {:<24} {}\n", job.id, job.target, job.title, describeJob(job).render()));
    }
    return {};
}

Result<> showJob(const Arguments& arguments, Report& report)
{
    CLDECK_TRY(const BatchJob saved, findJob(arguments));
    CLDECK_TRY(BatchJob job, refreshJob(saved, supervisionFor(arguments)));
    return reportJob(std::move(job), arguments, report);
}

Result<> cancelBatchJob(const Arguments& arguments, Report& report)
{
    CLDECK_TRY(const BatchJob saved, findJob(arguments));
    CLDECK_TRY(const BatchJob job, cancelJob(saved, supervisionFor(arguments)));
    report["job"] = jobInJson(job);
    report.print(describeJob(job).render() + "\n");
    return {};
}

} // namespace cldeck::cli
