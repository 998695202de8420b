#include "core/cluster/batch_jobs.h"

#include "core/base/digest.h"
#include "core/base/file_lock.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/remote/connection.h"
#include "core/remote/remote_scripts.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

namespace cldeck {
namespace {

constexpr std::size_t mostAttempts = 4;

fs::path fileOf(const BatchJob& job)
{
    return userDataFolder() / "jobs" / (fs::path(job.folder).filename().string() + ".json");
}

Result<BatchJob> saved(BatchJob job)
{
    Json document = {{"format", 1},
                     {"target", job.target},
                     {"title", job.title},
                     {"folder", job.folder},
                     {"parts", job.parts},
                     {"ids", job.ids},
                     {"submitted", job.submitted},
                     {"state", jobStateNames.at(static_cast<std::size_t>(job.state))},
                     {"reason", job.reason},
                     {"cluster", job.cluster},
                     {"results", Json::object()}};
    for (const auto& [part, result] : job.results)
        document["results"][std::to_string(part)] = *result;
    std::error_code ignored;
    fs::create_directories(fileOf(job).parent_path(), ignored);
    CLDECK_CHECK(writeFileAtomically(fileOf(job), document.dump(1, ' ', false, Json::error_handler_t::replace) + "\n",
                                     Privacy::OwnerOnly));
    return job;
}

Result<BatchJob> readJob(const fs::path& file)
{
    CLDECK_TRY(const Json document, readVersionedJson(file));
    const JsonNode root(document);
    BatchJob job;
    std::string state;
    for (const auto& [key, text] : {std::pair{"target", &job.target},
                                    {"title", &job.title},
                                    {"folder", &job.folder},
                                    {"reason", &job.reason},
                                    {"cluster", &job.cluster},
                                    {"state", &state}})
        CLDECK_CHECK(root.get(key, *text, &JsonNode::text));
    CLDECK_CHECK(root.get("parts", job.parts, &JsonNode::wholeNumber));
    CLDECK_CHECK(root.get("submitted", job.submitted, &JsonNode::wholeNumber));
    CLDECK_CHECK(
        root.get("ids", job.ids, [](const JsonNode& list) { return list.list<std::string>(&JsonNode::text); }));
    const auto* known = std::ranges::find(jobStateNames, state);
    if (job.ids.empty() || known == jobStateNames.end())
        return badInput({});
    job.id = job.ids.front();
    job.state = static_cast<BatchJob::State>(known - jobStateNames.begin());
    const Json results = document.value("results", Json::object());
    for (const auto& [part, result] : results.items())
        job.results[parseWhole<std::uint64_t>(part).value_or(0)] = std::make_shared<const Json>(result);
    return job;
}

fs::path lockFileOf(const BatchJob& job)
{
    return fileOf(job).replace_extension(".lock");
}

/// Reads the job again under its lock: another process may have cancelled it, or submitted its lost parts.
Result<Descriptor> claimJob(BatchJob& job)
{
    CLDECK_TRY(Descriptor lock, takeLock(lockFileOf(job)));
    job = readJob(fileOf(job)).value_or(job);
    return lock;
}

/// Runs a script on the login node, in the job's folder, and returns its output.
Result<std::string> runInJobFolder(const Connection& login, const BatchJob& job, const std::string& script,
                                   const Supervision& supervision)
{
    CLDECK_TRY(ToolRun run,
               login.link().run(slurmScript(login.target(),
                                            Link::ready() + "\ncd " + shellWord(job.folder) + " || exit 1\n" + script),
                                {supervision.stop, supervision.timeout}));
    if (!run.ok())
        return fail(Fault::Driver, Message::tr("%1 failed: %2").with(job.target, lastLines(run.errors)));
    return std::move(run.output);
}

Result<> submitParts(const Connection& login, BatchJob& job, const std::string& parts, const Supervision& supervision)
{
    CLDECK_TRY(const std::string said,
               runInJobFolder(login, job, "sbatch --parsable " + (parts.empty() ? "" : "--array=" + parts) + " job.sh",
                              supervision));
    // A site's filter may print lines before this one.
    const auto cells = split(split(trimmed(said), '\n').back(), ';');
    const std::string id(cells.front());
    job.cluster = cells.size() > 1 && (contains(" " + login.target().slurmOptions, " -M") ||
                                       contains(login.target().slurmOptions, "--cluster"))
                      ? cells[1]
                      : "";
    if (!parseWhole<std::uint64_t>(id))
        return fail(Fault::Driver, Message::tr("%1 failed: %2").with("sbatch", abbreviated(said)));
    job.ids.push_back(id);
    job.id = job.ids.front();
    job.state = BatchJob::State::Waiting;
    job.reason.clear();
    return {};
}

std::string clusterOption(const BatchJob& job)
{
    return job.cluster.empty() ? "" : " " + shellWord("--clusters=" + job.cluster);
}

/// Returns the parts that have no result yet.
Result<std::vector<std::string>> fetchResults(const Connection& login, BatchJob& job, const Supervision& supervision)
{
    std::string script;
    for (std::uint64_t part = 0; part < std::max<std::uint64_t>(job.parts, 1); ++part) {
        const std::string file =
            shellWord("runs/" + (job.parts > 0 ? "part-" + std::to_string(part) : job.id) + "/result.json");
        script += (job.results.contains(part) ? "" : fmt::format("[ ! -f {0} ] || cat {0}\n", file)) + "printf '\\0'\n";
    }
    CLDECK_TRY(const std::string said, runInJobFolder(login, job, script, supervision));
    const auto documents = split(said, '\0');
    std::vector<std::string> missing;
    for (std::uint64_t part = 0; part + 1 < documents.size(); ++part) {
        if (auto result = parseJson(documents[part]); result && result->is_object())
            job.results[part] = std::make_shared<const Json>(std::move(*result));
        else if (!job.results.contains(part))
            missing.push_back(std::to_string(part));
    }
    return missing;
}

} // namespace

Result<BatchJob> submitJob(const Connection& login, const Project& project, const Overlay& overlay,
                           const JobRequest& request, const Supervision& supervision)
{
    if (!request.target.slurm)
        return badInput(Message::tr("%1 is not a Slurm cluster.").with(request.target.name));
    CLDECK_TRY(auto files, jobFiles(project, overlay, request));
    const ToolLimits limits{supervision.stop, supervision.timeout};
    const auto now = static_cast<std::uint64_t>(std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()));
    const std::string name = fmt::format("jobs/{}-{:08x}", now, std::random_device()());
    // Each file is kept once, under its digest, and a job's folder has links to those.
    std::string placing = scratchScript(request.target) + Link::ready() +
                          "\nset -e; umask 077; cd \"$scratch\"; mkdir -p " + name + "/project " + name + "/bin\n";
    for (const auto& [file, bytes] : files)
        placing += fmt::format("touch data/{0}; ln data/{0} {1} 2>/dev/null || cp data/{0} {1}\n", digestOf(bytes),
                               shellWord(fmt::format("{}/{}", name, file)));
    for (auto& [file, bytes] : files) {
        supervision.announce(Message::tr("Copying %1…").with(file));
        const std::string stored = "\"$scratch\"/data/" + digestOf(bytes);
        CLDECK_TRY(const ToolRun present,
                   login.link().run(scratchScript(request.target) + Link::ready() + "; [ -f " + stored + " ]", limits));
        const std::string receiving = scratchScript(request.target) + receivingScript(stored, bytes.size());
        CLDECK_TRY(const ToolRun copied,
                   present.ok() ? present : login.link().run(receiving, limits, std::move(bytes)));
        if (!copied.ok())
            return toolFailed(request.target.name, copied);
    }
    CLDECK_TRY(const ToolRun placed, login.link().run(placing + "cd " + name + "; pwd", limits));
    if (!placed.ok())
        return toolFailed(request.target.name, placed);
    const fs::path origin = project.file.empty() ? fs::path(project.sources.front()) : project.file;
    BatchJob job{{}, request.target.name, origin.filename(), std::string(trimmed(placed.output)), request.parts, {},
                 now};
    CLDECK_CHECK(submitParts(login, job, {}, supervision));
    return saved(std::move(job));
}

std::vector<BatchJob> savedJobs()
{
    std::vector<BatchJob> jobs;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(userDataFolder() / "jobs", ignored)) {
        if (auto job = readJob(entry.path()))
            jobs.push_back(std::move(*job));
    }
    std::ranges::sort(jobs, std::greater(),
                      [](const BatchJob& job) { return std::tuple(job.submitted, job.id.size(), job.id); });
    return jobs;
}

Result<BatchJob> refreshJob(const Connection& login, BatchJob job, const Supervision& supervision)
{
    CLDECK_TRY(const Descriptor lock, job.isOver() ? Descriptor() : claimJob(job));
    if (job.isOver())
        return job;
    // Ask by user, since squeue fails for a job that it has forgotten. Ask before fetching the results, or a part that
    // ends in between would count as lost.
    CLDECK_TRY(
        const std::string queue,
        runInJobFolder(login, job,
                       "squeue --all --array -h -t all -o '%F|%T|%r|%K' --user=\"$(id -un)\"" + clusterOption(job),
                       supervision));
    CLDECK_TRY(const auto missing, fetchResults(login, job, supervision));
    std::optional<BatchJob::State> active;
    for (const std::string_view line : split(queue, '\n')) {
        const auto cells = split(line, '|');
        if (cells.size() != 4 || cells[0] != job.ids.back())
            continue;
        const std::string_view state = cells[1];
        const bool waits =
            state == "PENDING" || state.starts_with("REQUEUE") || state.ends_with("HOLD") || state == "SPECIAL_EXIT";
        // A part that has succeeded has written its result, which a network's file system may show only later.
        if (!hasEnded(state) || (state == "COMPLETED" && (job.parts == 0 || holds(missing, cells[3]))))
            active = std::max(active.value_or(BatchJob::State::Waiting),
                              waits ? BatchJob::State::Waiting : BatchJob::State::Running);
        if (waits || (!active && state != "COMPLETED"))
            job.reason = state == "PENDING" ? cells[2] : state;
    }
    job.state = missing.empty() ? BatchJob::State::Done : active.value_or(BatchJob::State::Lost);
    if (job.state == BatchJob::State::Lost && job.parts > 0 && job.ids.size() < mostAttempts)
        CLDECK_CHECK(submitParts(login, job, join(missing, ","), supervision));
    return saved(std::move(job));
}

Result<BatchJob> cancelJob(const Connection& login, BatchJob job, const Supervision& supervision)
{
    CLDECK_TRY(const Descriptor lock, job.isOver() ? Descriptor() : claimJob(job));
    if (job.isOver())
        return job;
    CLDECK_CHECK(
        runInJobFolder(login, job, "scancel" + clusterOption(job) + " " + shellWord(job.ids.back()), supervision));
    CLDECK_TRY(const auto missing, fetchResults(login, job, supervision));
    job.state = missing.empty() ? BatchJob::State::Done : BatchJob::State::Lost;
    job.reason = "CANCELLED";
    return saved(std::move(job));
}

void forgetJob(const BatchJob& job)
{
    std::error_code ignored;
    fs::remove(fileOf(job), ignored);
    fs::remove(lockFileOf(job), ignored);
}

Message describeJob(const BatchJob& job)
{
    const Message parts =
        job.parts > 0 ? Message::tr("Parts done: %1 of %2.").with(job.results.size(), job.parts) : Message();
    if (job.state == BatchJob::State::Waiting)
        return joined(Message::tr("The Slurm job %1 waits: %2.").with(job.ids.back(), describeWait(job.reason)), " ",
                      parts);
    if (job.state == BatchJob::State::Lost)
        return joined(job.reason == "FAILED" || job.reason.empty()
                          ? Message::tr("It ended without a result. See its log in %1.").with(job.folder)
                          : describeJobEnd(job.ids.back(), job.reason),
                      " ", parts);
    return joined(job.isOver() ? Message::tr("Done.") : Message::tr("Running…"), " ", parts);
}

} // namespace cldeck
