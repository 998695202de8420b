#include "core/workflows/retime.h"

#include "core/base/files.h"
#include "core/tuning/race.h"

#include <chrono>

namespace cldeck::workflows {
namespace {

/// Both runs as variants of one worker. Two workers would differ by where their threads and memory happen to lie.
class RunPair {
public:
    RunPair(const RetimeRequest& request, const Supervision& supervision)
        : m_request(request), m_supervision(supervision), m_session(request.device)
    {
    }

    Result<> add(const PastRun& run)
    {
        ProjectInput input{.project = {}, .device = m_request.device, .kernel = run.kernel};
        CLDECK_TRY(input.project, projectOf(run, m_request.opened));
        for (const auto& [file, text] : run.sources)
            input.overlay[file] = *text;
        Preparation prepared;
        CLDECK_CHECK(prepareBuilt(input, m_session, prepared, m_supervision));
        CLDECK_TRY(RunPlan plan, m_session.plan(prepared.project, *prepared.build, m_supervision));
        // They start from the same bytes, so they can share variables that are declared alike.
        const std::string inputs = m_results.empty() || prepared.project.variables == m_variables ? "shared" : "own";
        m_variables = prepared.project.variables;
        CLDECK_TRY(RunResult result, m_session.tryVariant({m_results.size(), inputs, std::move(plan), {0}},
                                                          *prepared.build, m_supervision));
        if (!result.finding.empty())
            return fail(Fault::Code, result.finding);
        m_results.push_back(std::move(result));
        return {};
    }

    Result<std::optional<double>> takeTime(std::size_t which, std::uint64_t repeats)
    {
        CLDECK_TRY(const auto samples, m_session.timeVariant(which, repeats, m_supervision));
        RunResult& result = m_results.at(which);
        result.timings.clear();
        for (const std::vector<Sample>& ofLaunch : samples)
            result.timings.push_back(summarize({}, ofLaunch));
        return totalTimingOf(result).median;
    }

private:
    const RetimeRequest& m_request;
    const Supervision& m_supervision;
    Session m_session;
    std::vector<Variable> m_variables;
    std::vector<RunResult> m_results;
};

} // namespace

Result<std::optional<double>> retimeRuns(const RetimeRequest& request, const Supervision& supervision)
{
    // The window's own worker holds the data already.
    if (request.after.total.runBytes > 256 * mebibyte)
        return std::nullopt;
    RunPair pair(request, supervision);
    CLDECK_CHECK(pair.add(request.before));
    CLDECK_CHECK(pair.add(request.after));

    const std::uint64_t repeats = std::max(request.before.total.median, request.after.total.median) < 5e6 ? 5 : 1;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    const auto isOver = [deadline] { return std::chrono::steady_clock::now() > deadline; };
    const auto takeTime = [&](std::size_t which) { return pair.takeTime(which, repeats); };
    CLDECK_TRY(const auto field, race({0, 1}, takeTime, {.leastRounds = 1, .isOver = isOver}, 1));
    if (!field.back().dropped)
        return isOver() ? std::nullopt : std::optional(1.0);
    // The winner has gone on alone, so only the rounds that both ran count.
    const auto medianOf = [&field](std::size_t which) {
        std::vector<double> times = std::ranges::find(field, which, &RaceEntry::candidate)->times;
        times.resize(field.back().times.size());
        return summarize({}, std::move(times), TimeSource::Device).median;
    };
    const double speedUp = medianOf(0) / medianOf(1);
    // The same code differs by a few percent with where it is loaded.
    return std::max(speedUp, 1 / speedUp) > 1.05 ? speedUp : 1.0;
}

} // namespace cldeck::workflows
