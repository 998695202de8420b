#include "core/remote/target_store.h"

#include "core/analysis/invocation_json.h"
#include "core/base/lookup.h"
#include "core/base/own_process.h"
#include "core/target/connection.h"

namespace cldeck {
namespace {

fs::path targetsFile()
{
    const std::string home = environmentVariable("HOME").value_or(".");
    return fs::path(environmentVariable("XDG_CONFIG_HOME").value_or(home + "/.config")) / "cldeck" / "targets.json";
}

Result<Target> readTarget(const JsonNode& node)
{
    Target target;
    CLDECK_CHECK(node.get("name", target.name, &JsonNode::text));
    CLDECK_CHECK(node.get("slurm", target.slurm, &JsonNode::flag));
    for (const TargetField& field : targetFields())
        CLDECK_CHECK(node.get(field.key, target.*field.member, &JsonNode::text));
    CLDECK_CHECK(at(target.name, checkTarget(target)));
    return target;
}

} // namespace

Json targetInJson(const Target& target)
{
    Json object = {{"name", target.name}, {"slurm", target.slurm}};
    for (const TargetField& field : targetFields()) {
        if (!(target.*field.member).empty())
            object[field.key] = target.*field.member;
    }
    return object;
}

Result<std::vector<Target>> loadTargets()
{
    std::vector<Target> targets;
    if (isFile(targetsFile())) {
        CLDECK_TRY(const Json document, readVersionedJson(targetsFile()));
        CLDECK_CHECK(at(targetsFile().string(), JsonNode(document).get("targets", targets, [](const JsonNode& list) {
            return list.list<Target>(readTarget);
        })));
    }
    Connection::define(targets);
    return targets;
}

Result<> saveTargets(const std::vector<Target>& targets)
{
    Json document = {{"format", 1}, {"targets", Json::array()}};
    for (const Target& target : targets) {
        CLDECK_CHECK(checkTarget(target));
        if (findNamed(targets, target.name) != &target)
            return badInput(Message::tr("There is a target \"%1\" already.").with(target.name));
        document["targets"].push_back(targetInJson(target));
    }
    std::error_code ignored;
    fs::create_directories(targetsFile().parent_path(), ignored);
    CLDECK_CHECK(writeFileAtomically(targetsFile(), document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n",
                                     Privacy::OwnerOnly));
    Connection::define(targets);
    return {};
}

} // namespace cldeck
