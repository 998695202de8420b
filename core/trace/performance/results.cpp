#include "core/trace/performance/results.h"

#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/trace/capture/invocation_json.h"

#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck {

namespace {

constexpr std::array<std::string_view, 5> analysisKinds = {"timeline", "data", "interaction", "inputs", "sanitizer"};

Result<AnalysisResult> readResult(const fs::path& folder)
{
    CLDECK_TRY(const Json document, readVersionedJson(folder / "result.json"));
    const JsonNode root(document);
    AnalysisResult result{folder};
    std::string kind;
    CLDECK_TRY(result.invocation, readInvocation(root));
    CLDECK_CHECK(root.get("name", result.name, &JsonNode::text));
    CLDECK_CHECK(root.get("created", result.created, &JsonNode::wholeNumber));
    CLDECK_CHECK(root.get("file", result.file, &JsonNode::text));
    CLDECK_CHECK(root.get("kind", kind, &JsonNode::text));
    CLDECK_CHECK(root.get("paused", result.paused, &JsonNode::flag));
    CLDECK_CHECK(root.get("aocl_profile", result.underAocl, &JsonNode::flag));
    CLDECK_CHECK(root.get("target", result.target, &JsonNode::text));
    result.file = folder / result.file;
    result.kind = static_cast<AnalysisKind>((std::ranges::find(analysisKinds, kind) - analysisKinds.begin()) %
                                            std::ssize(analysisKinds));
    return result;
}

} // namespace

AnalysisKind analysisKindOf(const trace::FileHeader& header)
{
    using enum AnalysisKind;
    for (const auto& [option, kind] :
         {std::pair(trace::withChecks, Sanitizer), std::pair(trace::withData, Data),
          std::pair(trace::withInputs, Inputs), std::pair(trace::withStacks, Interaction)}) {
        if ((header.options & option) != 0)
            return kind;
    }
    return Timeline;
}

RecordOptions AnalysisResult::recordOptions() const
{
    return {.trace = file,
            .data = kind == AnalysisKind::Data,
            .stacks = kind == AnalysisKind::Interaction,
            .pause = paused ? HUGE_VAL : 0,
            .inputs = kind == AnalysisKind::Inputs || kind == AnalysisKind::Sanitizer,
            .checks = kind == AnalysisKind::Sanitizer};
}

Invocation AnalysisResult::fullInvocation() const
{
    Invocation full = invocation;
    if (underAocl) {
        full.command.front() = findProgram(invocation).value_or(full.command.front());
        full.command.insert(full.command.begin(), {"aocl", "profile"});
    }
    return full;
}

std::vector<AnalysisResult> ResultStore::list() const
{
    std::vector<AnalysisResult> results;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(m_folder, ignored)) {
        if (auto result = readResult(entry.path()))
            results.push_back(std::move(*result));
    }
    std::ranges::sort(results, std::greater(), &AnalysisResult::folder);
    return results;
}

Result<AnalysisResult> ResultStore::add(AnalysisResult result) const
{
    const std::vector<AnalysisResult> others = list();
    const std::string stem = result.name;
    for (int number = 2; findNamed(others, result.name) != nullptr; ++number)
        result.name = fmt::format("{} {}", stem, number);
    result.created = static_cast<std::uint64_t>(std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()));
    std::error_code error;
    fs::create_directories(m_folder, error);
    // Making the folder claims its number, also against another window.
    for (int number = 1; !error; ++number) {
        result.folder = m_folder / fmt::format("{:06}", number);
        if ((others.empty() || result.folder > others.front().folder) && fs::create_directory(result.folder, error))
            break;
    }
    if (error)
        return badInput(Message::tr("Cannot write %1: %2.").with(m_folder.string(), systemError(error.value())));
    if (result.file.empty())
        result.file = result.folder / "trace.cltrace";
    CLDECK_CHECK(save(result));
    return result;
}

Result<> ResultStore::save(const AnalysisResult& result)
{
    const fs::path file = result.file.parent_path() == result.folder ? result.file.filename() : result.file;
    Json root = {{"format", 1},
                 {"name", result.name},
                 {"created", result.created},
                 {"file", file.string()},
                 {"kind", analysisKinds.at(static_cast<std::size_t>(result.kind))},
                 {"paused", result.paused},
                 {"aocl_profile", result.underAocl},
                 {"target", result.target}};
    writeInvocation(result.invocation, root);
    return writeFileAtomically(result.folder / "result.json",
                               root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n', Privacy::OwnerOnly);
}

Result<> ResultStore::remove(const AnalysisResult& result)
{
    std::error_code error;
    fs::remove_all(result.folder, error);
    if (error)
        return badInput(Message::tr("Cannot write %1: %2.").with(result.folder.string(), systemError(error.value())));
    return {};
}

Result<> collectProfile(const AnalysisResult& result)
{
    const fs::path left = result.invocation.folder / "profile.json";
    std::error_code error;
    // One from an earlier run must not pass for this run's.
    if (!isFile(left) || fs::last_write_time(left, error) < fs::last_write_time(result.folder / "result.json", error))
        return badInput(Message::tr(
            "The profiler left no profile.json. The design must be built for a board with -Xsprofile; the emulator has no counters."));
    CLDECK_TRY(const auto text, readFile(left, 1024 * mebibyte));
    return writeFileAtomically(result.profileFile(), text, Privacy::OwnerOnly);
}

} // namespace cldeck
