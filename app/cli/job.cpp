// cldeck-cli job: batch jobs, which Slurm runs while cldeck is not connected.
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/base/units.h"
#include "core/workflows/jobs.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

void printJobLine(Console& console, const workflows::JobLine& line, int depth)
{
    constexpr std::size_t shown = 20;
    const Message timed = joined(line.subject, ": ", line.nanoseconds ? formatDuration(*line.nanoseconds) : Message());
    console.print(fmt::format("{:{}}{}\n", "", 2 * depth, joined(timed, ": ", line.remark).render()));
    for (const workflows::JobLine& part : std::span(line.parts).first(std::min(line.parts.size(), shown)))
        printJobLine(console, part, depth + 1);
}

void printJob(Console& console, const workflows::JobReport& report)
{
    if (!report.job)
        return;
    console.print(
        fmt::format("Job {} on {}: {}\n", report.job->id, report.job->target, describeJob(*report.job).render()));
    for (const workflows::JobLine& line : workflows::describeResults(*report.job))
        printJobLine(console, line, 0);
}

class SubmitCommand : public Reporting<workflows::JobReport, ProjectCommand> {
public:
    explicit SubmitCommand(CLI::App& parent) : Reporting(parent, "submit", "Copy a project to a cluster, and submit it")
    {
        addPartsOption(app(), m_parts);
        app().add_flag("--wait", m_wait, "Until it is over");
    }

private:
    Result<workflows::JobReport> perform() override
    {
        CLDECK_TRY(const auto input, open());
        CLDECK_TRY(const workflows::DeviceName name, resolve(deviceText()));
        if (!name.connection)
            return badInput(Message::verbatim("Name the cluster with --target."));
        return workflows::submitBatchJob(connections(), {input, jobFor(name, m_parts), m_wait}, supervision());
    }

    void print(const workflows::JobReport& report) override { printJob(console(), report); }

    std::uint64_t m_parts = 0;
    bool m_wait = false;
};

class ShowJobCommand : public Reporting<workflows::JobReport> {
public:
    explicit ShowJobCommand(CLI::App& parent)
        : Reporting(parent, "show", "Fetch a job's results, and run its lost parts again")
    {
        addTimeoutOption();
        app().add_flag("--wait", m_request.wait, "Until it is over");
        app().add_option("ID", m_request.id, "As \"job list\" prints it")->required()->type_name("");
    }

private:
    Result<workflows::JobReport> perform() override
    {
        return workflows::followBatchJob(connections(), m_request, supervision());
    }
    void print(const workflows::JobReport& report) override { printJob(console(), report); }

    workflows::FollowRequest m_request;
};

class CancelJobCommand : public Reporting<workflows::JobReport> {
public:
    explicit CancelJobCommand(CLI::App& parent)
        : Reporting(parent, "cancel", "Cancel a job, and keep what it has found")
    {
        addTimeoutOption();
        app().add_option("ID", m_id, "As \"job list\" prints it")->required()->type_name("");
    }

private:
    Result<workflows::JobReport> perform() override
    {
        return workflows::cancelBatchJob(connections(), m_id, supervision());
    }

    void print(const workflows::JobReport& report) override
    {
        if (report.job)
            console().print(describeJob(*report.job).render() + "\n");
    }

    std::string m_id;
};

class ListJobsCommand : public Reporting<workflows::JobListReport> {
public:
    explicit ListJobsCommand(CLI::App& parent)
        : Reporting(parent, "list", "List the jobs that were submitted from here")
    {
        addTimeoutOption();
    }

private:
    Result<workflows::JobListReport> perform() override
    {
        return workflows::listBatchJobs(connections(), supervision());
    }

    void print(const workflows::JobListReport& report) override
    {
        for (const Error& error : report.unreached)
            console().warn(error.message);
        for (const BatchJob& job : report.jobs)
            console().print(
                fmt::format("{:<10} {:<14} {:<24} {}\n", job.id, job.target, job.title, describeJob(job).render()));
    }
};

} // namespace

void addJobCommands(CLI::App& app, Commands& commands)
{
    CLI::App& noun =
        *app.add_subcommand("job", "Run or tune a project as a batch job of Slurm's")->require_subcommand(1);
    commands.push_back(std::make_unique<SubmitCommand>(noun));
    commands.push_back(std::make_unique<ShowJobCommand>(noun));
    commands.push_back(std::make_unique<CancelJobCommand>(noun));
    commands.push_back(std::make_unique<ListJobsCommand>(noun));
}

} // namespace cldeck::cli
