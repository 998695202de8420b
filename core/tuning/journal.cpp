#include "core/tuning/journal.h"

#include "core/base/strings.h"
#include "core/formats/json_reader.h"
#include "core/formats/project_file.h"

#define XXH_INLINE_ALL
#include <fmt/format.h>
#include <xxhash.h>

#include <unordered_map>

namespace cldeck {
namespace {

/// Not as rendered, so that the window can translate it tomorrow.
Json writeMessage(const Message& message)
{
    if (!message.translatable)
        return message.text;
    Json parts = Json::array({message.text});
    for (const Message& argument : message.arguments)
        parts.push_back(writeMessage(argument));
    return parts;
}

Result<Message> readMessage(const JsonNode& node)
{
    if (node->is_string())
        return node.text().map(Message::verbatim);
    CLDECK_TRY(const auto parts, node.list<Message>(readMessage));
    return parts.empty() ? Message() : Message{parts.front().text, true, {parts.begin() + 1, parts.end()}};
}

Result<std::pair<std::string, CandidateResult>> readLine(std::string_view line)
{
    CLDECK_TRY(const Json document, parseJson(line));
    const JsonNode root(document);
    std::string label;
    std::string status;
    std::string clock;
    std::vector<double> times;
    CandidateResult result;
    CLDECK_CHECK(root.get("candidate", label, &JsonNode::text));
    CLDECK_CHECK(root.get("status", status, &JsonNode::text));
    CLDECK_CHECK(root.get("clock", clock, &JsonNode::text));
    CLDECK_CHECK(root.get("reason", result.reason, readMessage));
    CLDECK_CHECK(root.get("times_ns", times, [](const JsonNode& list) {
        return list.list<double>([](const JsonNode& time) {
            return time.wholeNumber().map([](std::uint64_t whole) { return static_cast<double>(whole); });
        });
    }));
    const auto* known = std::ranges::find(statusNames, status);
    if (known == statusNames.end() || (status == "ok") == times.empty())
        return badInput({});
    result.status = static_cast<CandidateStatus>(known - statusNames.begin());
    if (!times.empty())
        result.timing = summarize({}, std::move(times), clock == "host" ? TimeSource::Host : TimeSource::Device);
    return std::pair(label, result);
}

} // namespace

Journal::Journal(const Project& project, const Build& build, const RunPlan& plan, const Device& device)
{
    std::uint64_t hash = 0;
    const auto add = [&hash](std::string_view bytes) { hash = XXH64(bytes.data(), bytes.size(), hash); };
    const TuningSpace space = project.tune.value_or(TuningSpace());
    Project essence = project;
    essence.tune =
        TuningSpace{.locals = {}, .defines = {}, .where = {}, .kernel = space.kernel, .tolerance = space.tolerance};
    add(formatProject(essence));
    add(build.bundle.program.options);
    std::ranges::for_each(build.bundle.program.units, add);
    for (const Header& header : build.bundle.program.headers)
        add(header.text);
    for (const BufferPlan& buffer : plan.buffers) {
        add(buffer.contents.bytes);
        add(buffer.expected ? buffer.expected->bytes : std::string_view());
    }
    add(fmt::format("{}\n{}\n{}\n{}", device.platformName, device.name, device.properties.text("CL_DRIVER_VERSION"),
                    device.properties.number("CL_DEVICE_MAX_COMPUTE_UNITS")));
    m_file = userDataFolder() / "tuning" / fmt::format("{:016x}.jsonl", hash);
}

std::vector<std::pair<std::size_t, CandidateResult>> Journal::load(const SearchSpace& space) const
{
    const std::string text = readFile(m_file, 1024 * mebibyte).value_or("");
    if (trimmed(text).empty())
        return {};
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < space.candidates.size(); ++index)
        places.emplace(space.label(space.candidates[index]), index);
    std::vector<std::pair<std::size_t, CandidateResult>> saved;
    for (const std::string_view line : split(text, '\n')) {
        if (const auto entry = readLine(line); entry && places.contains(entry->first))
            saved.emplace_back(places.at(entry->first), entry->second);
    }
    return saved;
}

Result<> Journal::open(bool restart) const
{
    std::error_code ignored;
    fs::create_directories(m_file.parent_path(), ignored);
    return restart ? writeFileAtomically(m_file, "") : appendToFile(m_file, "\n");
}

Result<> Journal::save(const std::string& label, const CandidateResult& result) const
{
    Json line = {
        {"format", 1}, {"candidate", label}, {"status", statusNames.at(static_cast<std::size_t>(result.status))}};
    if (result.isTimed()) {
        line["clock"] = result.timing.clock == TimeSource::Host ? "host" : "device";
        for (const double time : result.timing.nanoseconds)
            line["times_ns"].push_back(static_cast<std::uint64_t>(time));
    } else {
        line["reason"] = writeMessage(result.reason);
    }
    return appendToFile(m_file, line.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

} // namespace cldeck
