#include "core/cluster/cluster.h"

#include "core/base/lookup.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/devices/scan.h"
#include "core/remote/connection.h"
#include "core/remote/remote_scripts.h"

#include <fmt/format.h>

#include <future>

namespace cldeck {
namespace {

/// The target, narrowed to the nodes of one kind and to a short job.
Target targetFor(Target target, const NodeKind& kind, const std::vector<NodeKind>& all, std::size_t number)
{
    std::vector<std::string> others;
    for (const NodeKind& other : all) {
        if (other.partition == kind.partition && other.nodes != kind.nodes)
            others.insert(others.end(), other.nodes.begin(), other.nodes.end());
    }
    target.name += fmt::format(" #{}", number + 1);
    target.partition = kind.partition;
    target.gpus = contains(kind.gpus, "gpu") ? "1" : "";
    target.cpus.clear();
    target.time = "5";
    if (!others.empty())
        target.slurmOptions += " " + quotedIfNeeded("--exclude=" + join(others, ","));
    return target;
}

Message differenceFrom(const Processor& login, const Processor& node)
{
    if (login.architecture == node.architecture && login.extensions == node.extensions)
        return {};
    return Message::
        tr("The login node's processor is %1, and this kind's is %2. What is compiled there with -march=native may be slow here, or not start.")
            .with(login.architecture, node.architecture);
}

} // namespace

std::string NodeKind::title() const
{
    std::vector<std::string> parts = {features, gpus, cpus + " CPU"};
    std::erase(parts, "");
    return partition + ": " + join(parts, ", ");
}

Result<std::vector<NodeKind>> listNodeKinds(const Connection& login, const Supervision& supervision)
{
    const Target& target = login.target();
    if (!target.slurm)
        return badInput(Message::tr("%1 is not a Slurm cluster.").with(target.name));
    CLDECK_TRY(const ToolRun run,
               login.link().run(slurmScript(target, Link::ready() + "; sinfo -h -N -o '%P|%f|%G|%c|%m|%l|%N|%a|%T'" +
                                                        (target.partition.empty() ? "" : " --all")),
                                {supervision.stop, supervision.timeout}));
    if (!run.ok())
        return toolFailed("sinfo", run);
    std::vector<NodeKind> kinds;
    for (const std::string_view line : split(run.output, '\n')) {
        std::vector<std::string> cells;
        for (const std::string_view cell : split(line, '|'))
            cells.emplace_back(cell == "(null)" ? "" : cell);
        if (cells.size() != 9)
            continue;
        const bool isDefault = cells[0].ends_with('*');
        NodeKind kind{cells[0].substr(0, cells[0].size() - (isDefault ? 1 : 0)),
                      cells[1],
                      cells[2].substr(0, cells[2].find('(')),
                      cells[3],
                      cells[4],
                      cells[5],
                      {},
                      isDefault};
        auto known = std::ranges::find_if(kinds, [&kind](const NodeKind& other) {
            return other.title() == kind.title() && other.memory == kind.memory;
        });
        if (known == kinds.end())
            known = kinds.insert(known, std::move(kind));
        known->nodes.push_back(cells[6]);
        known->isUp = known->isUp || (cells[7] == "up" && !cells[8].starts_with("down") &&
                                      !cells[8].starts_with("drain") && !cells[8].ends_with('*'));
    }
    // sinfo lists a node's partitions in no fixed order.
    std::ranges::sort(kinds, {},
                      [](const NodeKind& kind) { return std::tuple(!kind.isDefault, kind.title(), kind.memory); });
    return kinds;
}

Result<> surveyCluster(const Connection& cluster, const Supervision& supervision,
                       const std::function<void(const SurveyedKind&)>& onKind)
{
    const Target& target = cluster.target();
    CLDECK_TRY(const auto all, listNodeKinds(cluster, supervision));
    CLDECK_TRY(const ToolRun cpuinfo, cluster.link().run(Link::ready() + "; head -n 20000 /proc/cpuinfo",
                                                         {supervision.stop, supervision.timeout}));
    const Processor login = identifyProcessor(cpuinfo.output);
    const auto survey = [&](const NodeKind& kind, std::size_t number) {
        if (!kind.isUp)
            return SurveyedKind{kind, fail(Fault::Driver, Message::tr("None of these nodes is up."))};
        const auto connection = cluster.sibling(targetFor(target, kind, all, number));
        SurveyedKind result{
            kind, scanDevices({.supervision = {supervision.stop, supervision.timeout}, .connection = connection})};
        connection->release();
        if (result.inventory) {
            result.processor = identifyProcessor(result.inventory->cpuinfo);
            result.warning = differenceFrom(login, result.processor);
        }
        return result;
    };
    // A node in several partitions is surveyed once. Two jobs run at a time, since sshd allows a login ten sessions.
    std::vector<const NodeKind*> waiting;
    for (const NodeKind& kind : all) {
        const auto isSame = [&kind](const NodeKind* other) {
            return other->nodes == kind.nodes && (other->isUp || !kind.isUp);
        };
        if ((target.partition.empty() || holds(split(target.partition, ','), kind.partition)) &&
            std::ranges::none_of(waiting, isSame))
            waiting.push_back(&kind);
    }
    std::vector<std::future<SurveyedKind>> running;
    for (std::size_t next = 0; next < waiting.size() || !running.empty();) {
        for (; running.size() < 2 && next < waiting.size(); ++next)
            running.push_back(std::async(std::launch::async, survey, std::cref(*waiting[next]), next));
        std::erase_if(running, [&](std::future<SurveyedKind>& job) {
            if (job.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
                return false;
            if (const SurveyedKind result = job.get(); !supervision.stop.stop_requested())
                onKind(result);
            return true;
        });
    }
    return supervision.stop.stop_requested() ? fail(Fault::Stopped, Message::tr("Stopped.")) : Result<>();
}

Result<std::vector<Phone>> listPhones(const Supervision& supervision)
{
    if (findProgram("adb").empty())
        return missingTool("adb", "adb");
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    CLDECK_TRY(const ToolRun run,
               runTool(scratch.path(), {"adb", "devices", "-l"}, {supervision.stop, supervision.timeout}));
    if (!run.ok())
        return toolFailed("adb", run);
    std::vector<Phone> phones;
    for (const std::string_view line : split(run.output, '\n')) {
        const std::vector<std::string> parts = words(line);
        if (parts.size() < 2 || line.starts_with("List of") || line.starts_with('*'))
            continue;
        const auto model =
            std::ranges::find_if(parts, [](const std::string& part) { return part.starts_with("model:"); });
        phones.push_back({parts[0], parts[1], model != parts.end() ? model->substr(6) : ""});
    }
    return phones;
}

} // namespace cldeck
