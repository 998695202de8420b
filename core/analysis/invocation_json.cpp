#include "core/analysis/invocation_json.h"

#include "core/base/files.h"
#include "core/base/units.h"

#include <nlohmann/json.hpp>

namespace cldeck {

void writeInvocation(const Invocation& invocation, Json& object)
{
    object["command"] = invocation.command;
    object["folder"] = invocation.folder.string();
    object["environment"] = invocation.environment;
}

Result<Invocation> readInvocation(const JsonNode& object)
{
    Invocation invocation;
    CLDECK_CHECK(object.get("command", invocation.command,
                            [](const JsonNode& list) { return list.list<std::string>(&JsonNode::text); }));
    CLDECK_CHECK(object.get("folder", invocation.folder, &JsonNode::text));
    std::vector<std::pair<std::string, JsonNode>> variables;
    CLDECK_CHECK(object.get("environment", variables, &JsonNode::members));
    for (const auto& [name, value] : variables) {
        CLDECK_TRY(invocation.environment[name], value.text());
    }
    return invocation;
}

Result<Json> readVersionedJson(const fs::path& file)
{
    CLDECK_TRY(const auto text, readFile(file, 64 * mebibyte));
    CLDECK_TRY(Json document, at(file.string(), parseJson(text)));
    std::uint64_t format = 0;
    CLDECK_CHECK(at(file.string(), JsonNode(document).get("format", format, &JsonNode::wholeNumber)));
    if (format != 1)
        return at(
            file.string(),
            Result<Json>(badInput(
                Message::tr("This file has format %1, and this cldeck reads format %2. A newer cldeck may open it.")
                    .with(format, 1))));
    return document;
}

} // namespace cldeck
