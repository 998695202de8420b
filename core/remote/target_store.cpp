#include "core/remote/target_store.h"

#include "core/base/file_lock.h"
#include "core/base/lookup.h"
#include "core/base/own_process.h"

#include <nlohmann/json.hpp>

namespace cldeck {
namespace {

fs::path targetsFile()
{
    return userSettingsFolder() / "targets.json";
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

/// Takes over the settings in which `after` differs from `before`.
void changeTarget(Target& saved, const Target& before, const Target& after)
{
    if (before.slurm != after.slurm)
        saved.slurm = after.slurm;
    for (const TargetField& field : targetFields()) {
        if (before.*field.member != after.*field.member)
            saved.*field.member = after.*field.member;
    }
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
    return targets;
}

Result<std::vector<Target>> changeTargets(const std::vector<Target>& before, const std::vector<Target>& after)
{
    if (before == after)
        return loadTargets();
    CLDECK_TRY(const Descriptor lock, takeLock(targetsFile().replace_extension(".lock")));
    CLDECK_TRY(auto targets, loadTargets());
    std::erase_if(targets, [&](const Target& saved) {
        return findNamed(before, saved.name) != nullptr && findNamed(after, saved.name) == nullptr;
    });
    for (const Target& target : after) {
        const Target* old = findNamed(before, target.name);
        const auto saved = std::ranges::find(targets, target.name, &Target::name);
        if (findNamed(after, target.name) != &target || (old == nullptr && saved != targets.end()))
            return badInput(Message::tr("There is a target \"%1\" already.").with(target.name));
        if (saved != targets.end())
            changeTarget(*saved, *old, target);
        else if (old == nullptr || *old != target)
            targets.push_back(target);
    }
    Json document = {{"format", 1}, {"targets", Json::array()}};
    for (const Target& target : targets) {
        CLDECK_CHECK(checkTarget(target));
        document["targets"].push_back(targetInJson(target));
    }
    CLDECK_CHECK(writeFileAtomically(targetsFile(), document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n",
                                     Privacy::OwnerOnly));
    return targets;
}

} // namespace cldeck
