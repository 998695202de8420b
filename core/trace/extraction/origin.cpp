#include "core/trace/extraction/origin.h"

#include "core/base/files.h"
#include "core/trace/capture/invocation_json.h"

#include <nlohmann/json.hpp>

namespace cldeck {

namespace {

Result<Provenance::File> readOriginalFile(const JsonNode& node)
{
    Provenance::File file;
    CLDECK_CHECK(node.get("name", file.name, &JsonNode::text));
    CLDECK_CHECK(node.get("fingerprint", file.fingerprint, &JsonNode::text));
    CLDECK_CHECK(node.get("path", file.path, &JsonNode::text));
    CLDECK_CHECK(node.get("built_with", file.builtWith, &JsonNode::text));
    std::vector<std::pair<std::string, JsonNode>> includes;
    CLDECK_CHECK(node.get("includes", includes, &JsonNode::members));
    for (const auto& [path, fingerprint] : includes) {
        CLDECK_TRY(file.includes[path], fingerprint.text());
    }
    return file;
}

Result<Provenance> parseProvenance(const JsonNode& root)
{
    Provenance provenance;
    std::vector<std::uint64_t> launches;
    CLDECK_TRY(provenance.invocation, readInvocation(root));
    CLDECK_CHECK(root.get("trace", provenance.trace, &JsonNode::text));
    CLDECK_CHECK(root.get("device", provenance.device, &JsonNode::text));
    CLDECK_CHECK(root.get("loaded_as_binary", provenance.loadedAsBinary, &JsonNode::flag));
    CLDECK_CHECK(root.get("launches", launches,
                          [](const JsonNode& list) { return list.list<std::uint64_t>(&JsonNode::wholeNumber); }));
    CLDECK_CHECK(root.get("files", provenance.files,
                          [](const JsonNode& list) { return list.list<Provenance::File>(readOriginalFile); }));
    CLDECK_CHECK(root.get("binaries", provenance.binaries,
                          [](const JsonNode& list) { return list.list<std::string>(&JsonNode::text); }));
    provenance.mayNotBuild = launches.empty();
    CLDECK_CHECK(root.get("build_failed", provenance.mayNotBuild, &JsonNode::flag));
    if (!launches.empty())
        provenance.launches = {launches.front(), launches.back()};
    return provenance;
}

} // namespace

fs::path provenanceFile(const fs::path& folder)
{
    return folder / "origin.json";
}

std::string formatProvenance(const Provenance& provenance)
{
    Json root = {{"format", 1}, {"trace", provenance.trace.string()}, {"device", provenance.device}};
    if (provenance.launches)
        root["launches"] = Json::array({provenance.launches->first, provenance.launches->second});
    writeInvocation(provenance.invocation, root);
    root["loaded_as_binary"] = provenance.loadedAsBinary;
    root["files"] = Json::array();
    for (const auto& [name, fingerprint, path, builtWith, includes] : provenance.files) {
        root["files"].push_back({{"name", name}, {"fingerprint", fingerprint}, {"path", path}});
        if (!includes.empty())
            root["files"].back()["includes"] = includes;
        if (builtWith)
            root["files"].back()["built_with"] = *builtWith;
    }
    root["binaries"] = provenance.binaries;
    root["build_failed"] = provenance.mayNotBuild;
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<Provenance> readProvenance(const fs::path& folder)
{
    const fs::path file = provenanceFile(folder);
    if (!isFile(file))
        return badInput(Message::tr("This project was not extracted from a trace: %1 is missing.").with(file.string()));
    CLDECK_TRY(const Json document, readVersionedJson(file));
    return at(file.string(), parseProvenance(JsonNode(document)));
}

} // namespace cldeck
