#include "core/trace/capture/invocation_json.h"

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

} // namespace cldeck
