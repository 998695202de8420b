#include "core/tuning/journal.h"

#include "core/base/strings.h"
#include "core/formats/json_reader.h"
#include "core/formats/project_file.h"

#define XXH_INLINE_ALL
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <xxhash.h>

#include <unordered_map>

namespace cldeck {
namespace {

/// Raise this when a candidate could get another verdict than before.
constexpr std::uint64_t verificationRules = 2;

/// Saves the message unrendered, so that the window can translate it later.
Json writeMessage(const Message& message)
{
    Json object = {{"text", message.text}, {"translatable", message.translatable}};
    for (const Message& argument : message.arguments)
        object["arguments"].push_back(writeMessage(argument));
    return object;
}

Result<Message> readMessage(const JsonNode& node)
{
    Message message;
    CLDECK_CHECK(node.get("text", message.text, &JsonNode::text));
    CLDECK_CHECK(node.get("translatable", message.translatable, &JsonNode::flag));
    CLDECK_CHECK(
        node.get("arguments", message.arguments, [](const JsonNode& list) { return list.list<Message>(readMessage); }));
    return message;
}

Result<std::pair<std::string, Journal::Entry>> readLine(std::string_view line, std::uint64_t timeout)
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
    std::uint64_t allowed = timeout;
    CLDECK_CHECK(root.get("timeout_ms", allowed, &JsonNode::wholeNumber));
    const auto* known = std::ranges::find(statusNames, status);
    if (known == statusNames.end() || (status == "ok") == times.empty() || allowed < timeout)
        return badInput({});
    result.status = static_cast<CandidateStatus>(known - statusNames.begin());
    if (!times.empty())
        result.timing = summarize({}, std::move(times), clock == "host" ? TimeSource::Host : TimeSource::Device);
    std::uint64_t rules = 1;
    CLDECK_CHECK(root.get("rules", rules, &JsonNode::wholeNumber));
    return std::pair(label, Journal::Entry{0, result, rules == verificationRules});
}

} // namespace

Journal::Journal(const Verification& verification, const Build& build, const RunPlan& plan)
    : m_timeout(verification.building.timeout.count() > 0
                    ? static_cast<std::uint64_t>(verification.building.timeout.count())
                    : UINT64_MAX)
{
    const Project& project = verification.space->project;
    const Device& device = verification.device;
    std::uint64_t hash = 0;
    const auto add = [&hash](std::string_view bytes) { hash = XXH64(bytes.data(), bytes.size(), hash); };
    const TuningSpace space = project.tune.value_or(TuningSpace());
    Project essence = project;
    essence.tune = TuningSpace{.locals = {},
                               .defines = {},
                               .where = {},
                               .kernel = space.kernel,
                               .tolerance = space.tolerance,
                               .scratch = space.scratch};
    add(formatProject(essence));
    add(build.bundle.program.options);
    std::ranges::for_each(build.bundle.program.units, add);
    for (const Header& header : build.bundle.program.headers)
        add(header.text);
    for (const std::string& options : space.options) {
        // These may lead to other headers.
        essence.options = project.options + " " + options;
        const auto other = contains(options, "-I") ? bundleProject(essence, verification.overlay) : Bundle();
        for (const Header& header : other ? other->program.headers : std::vector<Header>())
            add(header.text);
    }
    for (const BufferPlan& buffer : plan.buffers) {
        add(buffer.contents.given());
        add(buffer.expected ? buffer.expected->bytes : std::string_view());
    }
    add(fmt::format("{}\n{}\n{}\n{}", device.platformName, device.title(), device.properties.text("CL_DRIVER_VERSION"),
                    device.properties.number("CL_DEVICE_MAX_COMPUTE_UNITS")));
    m_file = userDataFolder() / "tuning" / fmt::format("{:016x}.jsonl", hash);
}

std::vector<Journal::Entry> Journal::load(const SearchSpace& space) const
{
    const std::string text = readFile(m_file, 1024 * mebibyte).value_or("");
    if (trimmed(text).empty())
        return {};
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < space.candidates.size(); ++index)
        places.emplace(space.label(space.candidates[index]), index);
    std::vector<Entry> saved;
    for (const std::string_view line : split(text, '\n')) {
        if (auto read = readLine(line, m_timeout); read && places.contains(read->first)) {
            read->second.candidate = places.at(read->first);
            saved.push_back(std::move(read->second));
        }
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
    if (!result.isFinal)
        return {};
    Json line = {{"format", 1},
                 {"rules", verificationRules},
                 {"candidate", label},
                 {"status", statusNames.at(static_cast<std::size_t>(result.status))}};
    if (result.isTimed()) {
        line["clock"] = result.timing.clock == TimeSource::Host ? "host" : "device";
        for (const double time : result.timing.nanoseconds)
            line["times_ns"].push_back(static_cast<std::uint64_t>(time));
    } else {
        line["reason"] = writeMessage(result.reason);
    }
    if (result.status == CandidateStatus::TimedOut)
        line["timeout_ms"] = m_timeout;
    return appendToFile(m_file, line.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

} // namespace cldeck
