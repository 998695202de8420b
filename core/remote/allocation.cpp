#include "core/remote/allocation.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/remote/remote_scripts.h"

#include <fmt/format.h>

#include <random>

namespace cldeck {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view grantedMark = "@granted ";
constexpr std::string_view oldMark = "@old ";
constexpr std::string_view endedMark = "@ended";

/// salloc does not read its input while it waits. So the shell does, and cancels the job when that input ends.
std::string holdingScript(const Target& target, const std::string& name)
{
    return fmt::format(R"sh(command -v salloc >/dev/null || {{ echo "salloc: command not found" >&2; exit 127; }}
{ready}
version=$(srun --version)
case $version in *\ 1?.*|*\ 2[01].*) echo "@old ${{version##* }};"; exit;; esac
trap '' HUP PIPE
(salloc --job-name={name} --kill-command=KILL {arguments} sh -c 'echo "@granted $SLURM_JOB_ID;"; exec sleep 2000000000'; echo @ended) </dev/null 2>&1 &
cat >/dev/null
for attempt in 1 2 3 4 5 6 7 8 9; do scancel --user="$(id -un)" --name={name}; sleep 1; [ -z "$(squeue --all -h --name={name})" ] && break; done)sh",
                       fmt::arg("ready", Link::ready()), fmt::arg("name", name),
                       fmt::arg("arguments", shellWords(slurmArguments(target))));
}

} // namespace

Message describeWait(const std::string& reason)
{
    if (reason == "Resources")
        return Message::tr("the nodes are busy");
    if (reason == "Priority")
        return Message::tr("other jobs are ahead of it");
    if (reason.starts_with("ReqNodeNotAvail") || reason.starts_with("Nodes required"))
        return Message::tr("its nodes are down or reserved");
    if (reason == "PartitionDown" || reason == "PartitionInactive")
        return Message::tr("its partition is down");
    if (contains(reason, "Limit") || reason.starts_with("QOS") || reason.starts_with("Assoc"))
        return Message::tr("it is beyond a limit of the site: %1").with(reason);
    return reason.empty() || reason == "None" ? Message::tr("it has not been scheduled yet")
                                              : Message::verbatim(reason);
}

bool hasEnded(std::string_view state)
{
    return holds(std::array{"COMPLETED", "CANCELLED", "FAILED", "TIMEOUT", "NODE_FAIL", "PREEMPTED", "BOOT_FAIL",
                            "DEADLINE", "OUT_OF_MEMORY"},
                 state);
}

Message describeJobEnd(const std::string& job, std::string_view state)
{
    const Message end = contains(state, "TIMEOUT") || contains(state, "TimeLimit") || contains(state, "TIME LIMIT")
                            ? Message::tr("The Slurm job %1 has reached its time limit.")
                        : contains(state, "PREEMPT") ? Message::tr("The Slurm job %1 was pre-empted.")
                        : contains(state, "NODE_FAIL") || contains(state, "NODE FAIL")
                            ? Message::tr("The node of the Slurm job %1 has failed.")
                        : contains(state, "OUT_OF_MEMORY") ? Message::tr("The Slurm job %1 ran out of memory.")
                                                           : Message::tr("The Slurm job %1 was cancelled.");
    return end.with(job);
}

Result<std::unique_ptr<Allocation>> Allocation::request(std::shared_ptr<Link> link, const Target& target,
                                                        const ToolLimits& limits, const OnWait& onWait)
{
    const std::string name = fmt::format("cldeck-{:08x}", std::random_device()());
    CLDECK_TRY(auto holder, link->open(slurmScript(target, holdingScript(target, name)), limits));
    std::unique_ptr<Allocation> allocation(new Allocation(std::move(link), target, std::move(holder)));
    Process& process = *allocation->m_holder;
    for (auto pause = 700ms;; pause = std::min(pause * 3 / 2, 10'000ms)) { // Sites frown on frequent polling.
        const auto next = std::chrono::steady_clock::now() + pause;
        for (Process::Wake wake = Process::Wake::Output; wake != Process::Wake::TimedOut;
             wake = process.wait(next, limits.stop)) {
            const std::string said = validUtf8(process.output());
            if (const auto start = said.find(grantedMark);
                start != std::string::npos && contains(said.substr(start), ";")) {
                allocation->m_job = split(std::string_view(said).substr(start + grantedMark.size()), ';').front();
                return allocation;
            }
            // Before 22.05, steps that overlap share no memory and no GPU, so a second worker would wait for ever.
            if (said.starts_with(oldMark) && contains(said, ";"))
                return fail(Fault::Driver,
                            Message::tr("%1 has Slurm %2, and working on a node takes 22.05 or later. Batch jobs work.")
                                .with(target.name, split(said, ';').front().substr(oldMark.size())));
            if (wake == Process::Wake::Stopped)
                return fail(Fault::Stopped, Message::tr("Stopped."));
            if (contains(said, endedMark))
                return fail(
                    Fault::Driver,
                    Message::tr("Slurm gave no allocation: %1").with(lastLines(said.substr(0, said.find(endedMark)))));
            if (wake == Process::Wake::Ended)
                return fail(
                    Fault::Driver,
                    Message::tr("The connection to %1 was lost. The next request connects again.").with(target.name));
        }
        CLDECK_TRY(
            const ToolRun queue,
            allocation->m_link->run(
                slurmScript(target, Link::ready() + "; squeue --all -h -t PENDING -o '%i|%r' --name=" + name), limits));
        if (const auto parts = split(trimmed(queue.output), '|'); parts.size() == 2)
            onWait(Message::tr("The Slurm job %1 waits: %2.").with(parts[0], describeWait(std::string(parts[1]))));
    }
}

bool Allocation::isOver()
{
    while (m_holder->wait(std::chrono::steady_clock::now(), {}) == Process::Wake::Output) {
    }
    return m_holder->hasEnded() || contains(m_holder->output(), endedMark) || contains(m_holder->output(), "revoked") ||
           contains(m_holder->output(), "time limit");
}

Message Allocation::explainEnd(std::string_view errors)
{
    const auto queue = m_link->run(
        slurmScript(m_target, Link::ready() + "; squeue --all -h -t all -o '%T %r' --jobs=" + shellWord(m_job)),
        {{}, 10s});
    if (queue && !queue->output.empty() && !hasEnded(split(queue->output, ' ').front()) &&
        !queue->output.starts_with("COMPLETING") && !isOver())
        return {};
    return describeJobEnd(m_job, (queue ? queue->output : "") + std::string(errors));
}

std::string Allocation::onNode(const std::string& script) const
{
    // Without --unbuffered, srun holds back a reply that has no newline. Steps overlap, since each driver has a worker.
    return slurmScript(m_target, "exec srun --jobid=" + shellWord(m_job) +
                                     " --overlap --unbuffered --quiet --nodes=1 --ntasks=1 sh -c " + shellWord(script));
}

} // namespace cldeck
