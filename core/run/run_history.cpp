#include "core/run/run_history.h"

#include "core/base/digest.h"
#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/compiler/line_diff.h"
#include "core/formats/json_reader.h"
#include "core/project/kept_project.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck {
namespace {

/// CBOR rather than JSON's text, because a source need not be UTF-8.
Json historyInJson(const std::vector<PastRun>& runs)
{
    Json texts = Json::array();
    std::map<const std::string*, std::size_t> numbers;
    Json list = Json::array();
    for (const PastRun& run : runs) {
        Json sources = Json::array();
        for (const auto& [path, text] : run.sources) {
            if (numbers.try_emplace(text.get(), texts.size()).second)
                texts.push_back(*text);
            sources.push_back({path.string(), numbers[text.get()]});
        }
        list.push_back({{"number", run.number},
                        {"seconds", run.seconds},
                        {"kernel", run.kernel},
                        {"device", run.device},
                        {"ns", {run.total.median, run.total.low, run.total.high}},
                        {"clock", run.total.clock},
                        {"title", run.total.kernel},
                        {"agreement", run.agreement},
                        {"before", run.digests.before},
                        {"after", run.digests.after},
                        {"unchecked", run.digests.unchecked},
                        {"speed_up", run.speedUp.value_or(0)},
                        {"project", run.project},
                        {"sources", sources}});
    }
    return {{"format", 1}, {"texts", texts}, {"runs", list}};
}

std::vector<PastRun> runsIn(const Json& document)
{
    std::vector<std::shared_ptr<const std::string>> texts;
    for (const Json& text : document.at("texts"))
        texts.push_back(std::make_shared<std::string>(text.get<std::string>()));
    std::vector<PastRun> runs;
    for (const Json& entry : document.at("runs")) {
        PastRun& run = runs.emplace_back();
        entry.at("number").get_to(run.number);
        entry.at("seconds").get_to(run.seconds);
        entry.at("kernel").get_to(run.kernel);
        entry.at("device").get_to(run.device);
        std::tie(run.total.median, run.total.low, run.total.high) =
            entry.at("ns").get<std::tuple<double, double, double>>();
        entry.at("title").get_to(run.total.kernel);
        entry.at("clock").get_to(run.total.clock);
        run.agreement = std::min(entry.at("agreement").get<Agreement>(), Agreement::Different);
        entry.at("before").get_to(run.digests.before);
        entry.at("after").get_to(run.digests.after);
        if (const auto speedUp = entry.at("speed_up").get<double>(); speedUp > 0)
            run.speedUp = speedUp;
        entry.at("unchecked").get_to(run.digests.unchecked);
        entry.at("project").get_to(run.project);
        for (const Json& source : entry.at("sources"))
            run.sources[source.at(0).get<std::string>()] = texts.at(source.at(1).get<std::size_t>());
    }
    return runs;
}

bool isUnchanged(const PastRun& before, const PastRun& after)
{
    return before.project == after.project &&
           std::ranges::equal(before.sources, after.sources, [](const auto& one, const auto& other) {
               return one.first == other.first && *one.second == *other.second;
           });
}

fs::path historyFileFor(const fs::path& opened)
{
    return keptFileFor(opened, "history").replace_extension(".cbor");
}

} // namespace

RunHistory RunHistory::load(const fs::path& opened)
{
    RunHistory history;
    try {
        if (const auto bytes = readFile(historyFileFor(opened), 1024 * mebibyte))
            history.m_runs = runsIn(Json::from_cbor(*bytes));
    } catch (const std::exception&) { // A damaged history is begun anew.
        history.m_runs.clear();
    }
    return history;
}

Result<> RunHistory::save(const fs::path& opened) const
{
    std::string bytes;
    Json::to_cbor(historyInJson(m_runs), bytes);
    return writeFileAtomically(historyFileFor(opened), bytes, Privacy::OwnerOnly);
}

void RunHistory::add(PastRun run)
{
    run.number = m_runs.empty() ? 1 : m_runs.back().number + 1;
    for (const PastRun& earlier : m_runs) {
        for (auto& [path, text] : run.sources) {
            if (const auto known = earlier.sources.find(path);
                known != earlier.sources.end() && *known->second == *text)
                text = known->second;
        }
    }
    m_runs.push_back(std::move(run));
    if (m_runs.size() > limit)
        m_runs.erase(m_runs.begin());
}

const PastRun* RunHistory::predecessorOf(const PastRun& run) const
{
    const auto found = std::ranges::find_if(m_runs.rbegin(), m_runs.rend(), [&run](const PastRun& other) {
        return other.number < run.number && other.kernel == run.kernel && other.device == run.device &&
               other.total.clock == run.total.clock;
    });
    return found != m_runs.rend() ? &*found : nullptr;
}

PastRun pastRunOf(const Project& project, const std::string& kernel, const Build& build, const RunResult& result,
                  RunDigests digests)
{
    PastRun run{0,
                std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()),
                kernel,
                build.device,
                {},
                result.agreement(),
                std::move(digests),
                formatKeptProject(project),
                {},
                {}};
    run.total = totalTimingOf(result);
    run.total.kernel = result.timings.size() == 1 ? result.timings.front().kernel : kernel;
    run.total.runBytes = result.transfers.bytes;
    for (const SourceFile& file : build.bundle.files) {
        if (build.bundle.program.form == ProgramForm::Source)
            run.sources[file.path] = std::make_shared<std::string>(file.asWritten());
    }
    return run;
}

Result<Project> projectOf(const PastRun& run, const Project& opened)
{
    CLDECK_TRY(Project past, parseKeptProject(run.project));
    std::tie(past.file, past.folder, past.bareSource) = std::tie(opened.file, opened.folder, opened.bareSource);
    return past;
}

bool needsRetiming(const PastRun& before, const PastRun& after)
{
    return before.digests.before == after.digests.before && !isUnchanged(before, after);
}

RunChange changeBetween(const PastRun& before, const PastRun& after)
{
    if (before.digests.before != after.digests.before)
        return {{},
                Message::tr("different inputs"),
                Message::tr("Run %1 had different inputs or sizes.").with(before.number)};
    const bool same = after.digests.after == before.digests.after;
    const Message evidence =
        (same ? Message::tr("Same results as run %1.") : Message::tr("Results differ from run %1."))
            .with(before.number);
    if (isUnchanged(before, after))
        return {{}, Message::tr("nothing was edited"), evidence};
    if (!after.speedUp && trendOf(after.total, before.total) != Trend::Same)
        return {{},
                Message::tr("not confirmed, %1× the time").with(formatFactor(after.total.median / before.total.median)),
                evidence};
    const bool verifiedByBytes = after.agreement == Agreement::Unverified && same && !after.digests.after.empty();
    const bool changedUnchecked =
        isMatch(after.agreement) && !same && after.digests.unchecked != before.digests.unchecked;
    const Agreement agreement = verifiedByBytes    ? Agreement::Identical
                                : changedUnchecked ? Agreement::Unverified
                                                   : after.agreement;
    const Timing now = summarize({}, {1.0}, after.total.clock);
    const Timing then = summarize({}, {after.speedUp.value_or(1)}, after.total.clock);
    const Trend trend = trendOf(now, then);
    const bool counts = trend == Trend::Slower || (trend == Trend::Faster && isMatch(agreement));
    return {counts ? after.speedUp : std::nullopt, describeTrend(now, then, agreement),
            after.speedUp ? joined(evidence, " ", Message::tr("Both were timed again, interleaved.")) : evidence};
}

std::string differenceBetween(const PastRun& before, const PastRun& after)
{
    const auto optionsOf = [](const PastRun& run) {
        return parseKeptProject(run.project).map(&Project::options).value_or("") + "\n";
    };
    std::string difference = unifiedDiff("options", optionsOf(before), optionsOf(after));
    for (const auto& [path, text] : after.sources) {
        const auto old = before.sources.find(path);
        if (old == before.sources.end() || old->second != text)
            difference += unifiedDiff(path.filename().string(), old != before.sources.end() ? *old->second : "", *text);
    }
    return difference;
}

} // namespace cldeck
