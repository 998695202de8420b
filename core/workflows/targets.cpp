#include "core/workflows/targets.h"

#include "core/devices/report.h"
#include "core/remote/target_store.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {
namespace {

Json kindInJson(const NodeKind& kind)
{
    return {
        {"partition", kind.partition}, {"default", kind.isDefault}, {"features", kind.features},    {"gpus", kind.gpus},
        {"cpus", kind.cpus},           {"memory_mib", kind.memory}, {"time_limit", kind.timeLimit}, {"up", kind.isUp},
        {"nodes", kind.nodes}};
}

/// Surveyed devices are only for display, so they get their node kind's title as a target, and lose their connection.
SurveyedKind labelled(SurveyedKind surveyed)
{
    if (!surveyed.inventory)
        return surveyed;
    for (Platform& platform : surveyed.inventory->platforms) {
        platform.driver.target = surveyed.kind.title();
        platform.driver.connection.reset();
        for (Device& device : platform.devices)
            device.driver = platform.driver;
    }
    return surveyed;
}

} // namespace

TargetsReport editTargets(const TargetsRequest& request)
{
    return makeReport<TargetsReport>([&](TargetsReport& report) -> Result<> {
        CLDECK_TRY(report.targets, changeTargets(request.before, request.after));
        if (request.after.size() == request.before.size() + 1)
            report.added = request.after.back();
        return {};
    });
}

ClusterReport describeCluster(const ClusterRequest& request, const Supervision& supervision)
{
    return makeReport<ClusterReport>([&](ClusterReport& report) -> Result<> {
        if (!request.connection)
            return badInput(Message::tr("%1 is not a Slurm cluster.").with("local"));
        if (!request.survey) {
            supervision.announce(Message::tr("Connecting…"));
            CLDECK_TRY(report.kinds, listNodeKinds(*request.connection, supervision));
            return {};
        }
        supervision.announce(Message::tr("Surveying %1, with one short job for each kind of node…")
                                 .with(request.connection->target().name));
        Result<> outcome = surveyCluster(*request.connection, supervision, [&](const SurveyedKind& kind) {
            report.surveyed.push_back(labelled(kind));
            if (!kind.inventory)
                report.verdict.blame(Fault::Driver);
            if (request.onSurveyed)
                request.onSurveyed(report.surveyed.back());
        });
        // The jobs end in any order.
        std::ranges::sort(report.surveyed, {}, [](const SurveyedKind& one) { return one.kind.nodes; });
        return outcome;
    });
}

PhonesReport findPhones(const Supervision& supervision)
{
    return makeReport<PhonesReport>([&](PhonesReport& report) -> Result<> {
        CLDECK_TRY(report.phones, listPhones(supervision));
        return {};
    });
}

std::string formatJson(const TargetsReport& report)
{
    Json document = {{"targets", Json::array()}};
    for (const Target& target : report.targets)
        document["targets"].push_back(targetInJson(target));
    if (report.added)
        document["target"] = targetInJson(*report.added);
    return formatDocument(report.verdict, document);
}

std::string formatJson(const ClusterReport& report)
{
    Json document = {{"kinds", Json::array()}};
    for (const NodeKind& kind : report.kinds)
        document["kinds"].push_back(kindInJson(kind));
    for (const auto& [kind, inventory, processor, warning] : report.surveyed) {
        Json entry = kindInJson(kind);
        if (inventory)
            entry.update({{"architecture", processor.architecture},
                          {"flags", compilerFlagsFor(processor)},
                          {"warning", warning.empty() ? Json() : Json(warning.render())},
                          {"report", reportInJson(*inventory)}});
        else
            entry["error"] = errorInJson(inventory.error().message);
        if (!inventory && report.verdict.error.empty())
            document["error"] = entry["error"];
        document["kinds"].push_back(std::move(entry));
    }
    return formatDocument(report.verdict, document);
}

std::string formatJson(const PhonesReport& report)
{
    Json document = {{"phones", Json::array()}};
    for (const auto& [serial, state, model] : report.phones)
        document["phones"].push_back({{"serial", serial}, {"state", state}, {"model", model}});
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
