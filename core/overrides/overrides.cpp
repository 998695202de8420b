#include "core/overrides/overrides.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/formats/json_reader.h"
#include "core/overrides/fit.h"

#include <nlohmann/json.hpp>

namespace cldeck {
namespace {

Result<std::vector<std::string>> readTerms(const JsonNode& node)
{
    return node.list<std::string>(&JsonNode::term);
}

Result<Sizes> readSizes(const JsonNode& node)
{
    return node.list<std::uint64_t>(&JsonNode::wholeNumber);
}

/// A line that is no UTF-8 is a list of its bytes.
Result<std::string> readLine(const JsonNode& node)
{
    if (!node->is_array())
        return node.text();
    CLDECK_TRY(const Sizes bytes, readSizes(node));
    std::string line(bytes.size(), '\0');
    std::ranges::transform(bytes, line.begin(), [](std::uint64_t byte) { return static_cast<char>(byte); });
    return line;
}

/// A list of lines, which people can read and compare.
Result<std::string> readLines(const JsonNode& node)
{
    return node.list<std::string>(readLine).map([](const auto& lines) { return join(lines, "\n"); });
}

Result<OverriddenProgram> readProgram(const JsonNode& node)
{
    OverriddenProgram program;
    CLDECK_CHECK(
        node.expectKeys({"fingerprint", "built_with", "binaries", "source", "headers", "options", "includes"}));
    CLDECK_CHECK(node.get("fingerprint", program.fingerprint, &JsonNode::text));
    CLDECK_CHECK(node.get("built_with", program.builtWith, &JsonNode::text));
    CLDECK_CHECK(node.get("binaries", program.binaries, readTerms));
    CLDECK_CHECK(node.get("source", program.source, readLines));
    CLDECK_CHECK(node.get("options", program.options, &JsonNode::text));
    std::vector<std::pair<std::string, JsonNode>> headers;
    CLDECK_CHECK(node.get("headers", headers, &JsonNode::members));
    for (const auto& [name, lines] : headers) {
        if (name.empty() || name.starts_with('.') || contains(name, "/"))
            return lines.complain(Message::tr("A header's name must be that of a file, without a folder."));
        CLDECK_TRY(program.headers.emplace_back(Header{name, {}}).text, readLines(lines));
    }
    std::vector<std::pair<std::string, JsonNode>> includes;
    CLDECK_CHECK(node.get("includes", includes, &JsonNode::members));
    for (const auto& [path, fingerprint] : includes) {
        CLDECK_TRY(program.includes[path], fingerprint.text());
    }
    if (program.options && program.source.empty())
        return node.complain(Message::tr("Other options need a source to build."));
    return program;
}

Result<LaunchSizes> readLaunch(const JsonNode& node)
{
    LaunchSizes launch;
    CLDECK_CHECK(node.expectKeys({"global", "local"}, 1));
    CLDECK_CHECK(node.get("global", launch.global, readSizes));
    CLDECK_CHECK(node.get("local", launch.local, readSizes));
    return launch;
}

Result<NamedArgument> readNamedArgument(const JsonNode& node)
{
    NamedArgument argument;
    std::string type;
    CLDECK_CHECK(node.expectKeys({"name", "index", "type", "offset"}, 3));
    CLDECK_CHECK(node.get("offset", argument.offset, &JsonNode::wholeNumber));
    CLDECK_CHECK(node.get("name", argument.name, &JsonNode::text));
    CLDECK_CHECK(node.get("index", argument.index, &JsonNode::wholeNumber));
    CLDECK_CHECK(node.get("type", type, &JsonNode::text));
    const auto layout = builtinLayout(type);
    if (!layout || layout->components.size() != 1 || isReal(layout->scalarAt(0)))
        return node.complain(Message::tr("%1 is no integer type.").with(type));
    argument.type = layout->scalarAt(0);
    return argument;
}

Result<Override> readOverride(const JsonNode& node)
{
    Override entry;
    CLDECK_CHECK(node.expectKeys({"programs", "any_options", "replaces_program", "device", "kernel", "launch",
                                  "arguments", "where", "global", "local", "local_memory"},
                                 1));
    CLDECK_CHECK(node.get("programs", entry.programs,
                          [](const JsonNode& list) { return list.list<OverriddenProgram>(readProgram); }));
    CLDECK_CHECK(node.get("any_options", entry.forAnyOptions, &JsonNode::flag));
    CLDECK_CHECK(node.get("replaces_program", entry.replacesProgram, &JsonNode::flag));
    CLDECK_CHECK(node.get("device", entry.device, &JsonNode::text));
    CLDECK_CHECK(node.get("kernel", entry.kernel, &JsonNode::text));
    CLDECK_CHECK(node.get("launch", entry.launch, readLaunch));
    CLDECK_CHECK(node.get("arguments", entry.arguments,
                          [](const JsonNode& list) { return list.list<NamedArgument>(readNamedArgument); }));
    CLDECK_CHECK(node.get("where", entry.where, readTerms));
    CLDECK_CHECK(node.get("global", entry.global, readTerms));
    CLDECK_CHECK(node.get("local", entry.local, readTerms));
    std::vector<std::pair<std::string, JsonNode>> memory;
    CLDECK_CHECK(node.get("local_memory", memory, &JsonNode::members));
    for (const auto& [key, bytes] : memory) {
        const auto index = parseWhole<std::uint32_t>(key);
        if (!index)
            return bytes.complain(Message::tr("Name the argument by its position, from 0."));
        CLDECK_TRY(entry.localMemory[*index], bytes.term());
    }
    if (entry.global.empty() && (!entry.local.empty() || (entry.localMemory.empty() && !entry.changesCode())))
        return node.complain(
            Message::tr("It needs a source, local memory or a global size, and a local size needs a global one."));
    if (const Result<> sound = checkSizesOf(entry); !sound)
        return node.complain(sound.error().message);
    return entry;
}

Json linesInJson(std::string_view text)
{
    Json lines = Json::array();
    for (const std::string_view line : split(text, '\n'))
        lines.push_back(isUtf8(line) ? Json(line) : Json(std::vector<std::uint8_t>(line.begin(), line.end())));
    return lines;
}

Json termInJson(const std::string& term)
{
    const auto number = parseWhole<std::uint64_t>(term);
    return number ? Json(*number) : Json(term);
}

Json termsInJson(const std::vector<std::string>& terms)
{
    Json list = Json::array();
    std::ranges::transform(terms, std::back_inserter(list), termInJson);
    return list;
}

Json programInJson(const OverriddenProgram& program)
{
    Json node = {{"fingerprint", program.fingerprint}};
    if (program.builtWith)
        node["built_with"] = *program.builtWith;
    if (!program.binaries.empty())
        node["binaries"] = program.binaries;
    if (!program.includes.empty())
        node["includes"] = program.includes;
    if (program.options)
        node["options"] = *program.options;
    if (!program.source.empty())
        node["source"] = linesInJson(program.source);
    for (const auto& [name, text] : program.headers)
        node["headers"][name] = linesInJson(text);
    return node;
}

Json overrideInJson(const Override& entry)
{
    Json node = Json::object();
    if (!entry.kernel.empty())
        node["kernel"] = entry.kernel;
    if (!entry.device.empty())
        node["device"] = entry.device;
    if (entry.launch)
        node["launch"] = {{"global", entry.launch->global}, {"local", entry.launch->local}};
    for (const auto& [name, index, type, offset] : entry.arguments) {
        node["arguments"].push_back({{"name", name}, {"index", index}, {"type", scalarName(type)}});
        if (offset != 0)
            node["arguments"].back()["offset"] = offset;
    }
    if (!entry.where.empty())
        node["where"] = entry.where;
    if (!entry.global.empty())
        node.update({{"global", termsInJson(entry.global)}, {"local", termsInJson(entry.local)}});
    for (const auto& [index, bytes] : entry.localMemory)
        node["local_memory"][std::to_string(index)] = termInJson(bytes);
    if (entry.forAnyOptions)
        node["any_options"] = true;
    if (entry.replacesProgram)
        node["replaces_program"] = true;
    node["programs"] = Json::array();
    std::ranges::transform(entry.programs, std::back_inserter(node["programs"]), programInJson);
    return node;
}

} // namespace

std::optional<Number> NamedArgument::valueIn(std::string_view bytes) const
{
    if (offset > bytes.size() || bytes.size() - offset < scalarSize(type))
        return std::nullopt;
    return loadScalar(type, bytes.substr(offset).data()); // NOLINT(bugprone-suspicious-stringview-data-usage)
}

bool Override::changesCode() const
{
    return !std::ranges::all_of(programs, &std::string::empty, &OverriddenProgram::source);
}

std::vector<Message> describeForHost(const Override& entry)
{
    std::vector<Message> steps;
    const auto rebuilt = std::ranges::find_if(entry.programs, [](const auto& one) { return one.options.has_value(); });
    if (rebuilt != entry.programs.end())
        steps.push_back(Message::tr("Build the program with these options: %1").with(rebuilt->options.value_or("")));
    if (!entry.global.empty() && entry.local.empty())
        steps.push_back(Message::tr("Launch %1 with the global size %2, and leave the local size to the driver.")
                            .with(entry.kernel, formatSizes(entry.global, {})));
    else if (!entry.global.empty())
        steps.push_back(Message::tr("Launch %1 with the global size %2 and the local size %3.")
                            .with(entry.kernel, formatSizes(entry.global, {}), formatSizes(entry.local, {})));
    for (const auto& [index, bytes] : entry.localMemory)
        steps.push_back(Message::tr("Give argument %1 of %2 this many bytes of local memory: %3.")
                            .with(index, entry.kernel, bytes));
    if (entry.launch)
        steps.push_back(Message::tr("This is for the launches of %1 that now have the sizes %2.")
                            .with(entry.kernel, formatSizes(*entry.launch)));
    if (!entry.where.empty())
        steps.push_back(Message::tr("It needs: %1.").with(join(entry.where, ", ")));
    return steps;
}

std::string formatOverrides(const Overrides& overrides)
{
    Json root = {{"format", 1}, {"overrides", Json::array()}};
    std::ranges::transform(overrides, std::back_inserter(root["overrides"]), overrideInJson);
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Result<Overrides> readOverrides(const fs::path& file)
{
    CLDECK_TRY(const Json document, readVersionedJson(file));
    const JsonNode root(document);
    Overrides overrides;
    CLDECK_CHECK(at(file.string(), root.expectKeys({"format", "overrides"}, 2).and_then([&] {
        return root.get("overrides", overrides, [](const JsonNode& list) { return list.list<Override>(readOverride); });
    })));
    return overrides;
}

} // namespace cldeck
