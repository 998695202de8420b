#include "core/debug_adapter/launch_settings.h"

#include "core/base/strings.h"
#include "core/workflows/device_choice.h"

#include <nlohmann/json.hpp>

namespace cldeck::dap {
namespace {

Result<std::vector<std::string>> readParameters(const JsonNode& node)
{
    CLDECK_TRY(const auto members, node.members());
    std::vector<std::string> settings;
    for (const auto& [name, value] : members) {
        CLDECK_TRY(const std::string term, value.term());
        settings.emplace_back(name).append("=").append(term);
    }
    return settings;
}

/// A number, a list of numbers, or text as for --item.
Result<std::string> readWorkItem(const JsonNode& node)
{
    if (!node->is_array())
        return node->is_string() ? node.text() : node.term();
    CLDECK_TRY(const auto ids, node.list<std::string>(&JsonNode::term));
    return join(ids, ",");
}

Result<std::optional<Engine>> readEngine(const JsonNode& node)
{
    CLDECK_TRY(const std::string name, node.text());
    for (const Engine engine : {Engine::Device, Engine::Simulator}) {
        if (name == engineName(engine))
            return engine;
    }
    if (name != "auto")
        return node.complain(Message::verbatim(R"(Give "auto", "device" or "simulator".)"));
    return std::nullopt;
}

Result<workflows::ProjectInput> openProgram(const JsonNode& node)
{
    workflows::OpenRequest request{.file = {}, .runsKernels = true};
    fs::path folder;
    CLDECK_CHECK(node.get("program", request.file, &JsonNode::text));
    if (request.file.empty())
        return badInput(Message::verbatim("The launch needs a \"program\": a .cldeck project or an OpenCL C source."));
    CLDECK_CHECK(node.get("cwd", folder, &JsonNode::text));
    request.file = folder / request.file;
    CLDECK_CHECK(node.get("options", request.options, &JsonNode::text));
    CLDECK_CHECK(node.get("configuration", request.configuration, &JsonNode::text));
    CLDECK_CHECK(node.get("encoding", request.encoding, &JsonNode::text));
    CLDECK_CHECK(node.get("parameters", request.settings, readParameters));
    CLDECK_CHECK(node.get("trust", request.trust, &JsonNode::flag));
    CLDECK_TRY(workflows::ProjectInput input, workflows::openInput(request));
    CLDECK_CHECK(node.get("kernel", input.kernel, &JsonNode::text));
    return input;
}

} // namespace

Result<LaunchSettings> readLaunchSettings(const Json& arguments, Connections& connections, const std::stop_token& stop)
{
    const JsonNode node(arguments);
    CLDECK_TRY(workflows::ProjectInput input, openProgram(node));
    LaunchSettings settings{std::move(input)};
    settings.start.kernel = settings.input.kernel;
    CLDECK_CHECK(node.get("engine", settings.start.engine, readEngine));
    CLDECK_CHECK(node.get("workItem", settings.start.item, readWorkItem));
    CLDECK_CHECK(node.get("launch", settings.start.launch, &JsonNode::wholeNumber));
    CLDECK_CHECK(node.get("stopOnEntry", settings.start.stopsOnEntry, &JsonNode::flag));
    CLDECK_CHECK(node.get("noDebug", settings.runsOnly, &JsonNode::flag));
    CLDECK_CHECK(node.get("timeout", settings.timeout, [](const JsonNode& seconds) {
        return seconds.wholeNumber().map(
            [](std::uint64_t given) { return std::chrono::seconds(std::min<std::uint64_t>(given, 1'000'000'000)); });
    }));

    std::string target;
    std::vector<std::string> names(2);
    CLDECK_CHECK(node.get("target", target, &JsonNode::text));
    CLDECK_CHECK(node.get("device", names[0], &JsonNode::text));
    CLDECK_CHECK(node.get("compareWith", names[1], &JsonNode::text));
    names.resize(names[1].empty() ? 1 : 2);
    CLDECK_TRY(const auto chosen, workflows::chooseDevices(connections, target, names, {stop, settings.timeout}));
    settings.input.device = chosen.devices.front();
    if (names.size() > 1)
        settings.start.where = workflows::AtDifference{chosen.devices.back()};
    return settings;
}

} // namespace cldeck::dap
