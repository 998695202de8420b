#include "core/workflows/retime.h"

#include "core/base/files.h"
#include "core/tuning/race.h"

#include <chrono>

namespace cldeck::workflows {
namespace {

class Contestant {
public:
    explicit Contestant(const Device& device) : m_session(device) {}

    Result<> warmUp(const RetimeRequest& request, const PastRun& run, const Supervision& supervision)
    {
        ProjectInput input{.project = {}, .device = request.device, .kernel = run.kernel};
        CLDECK_TRY(input.project, projectOf(run, request.opened));
        for (const auto& [file, text] : run.sources)
            input.overlay[file] = *text;
        Preparation prepared;
        CLDECK_CHECK(prepareBuilt(input, m_session, prepared, supervision));
        CLDECK_TRY(m_result, m_session.run(prepared.project, *prepared.build, supervision));
        return m_result.finding.empty() ? Result<>() : fail(Fault::Code, m_result.finding);
    }

    Result<std::optional<double>> takeTime(std::uint64_t repeats, const Supervision& supervision)
    {
        CLDECK_TRY(m_result.timings, m_session.measure(m_result, repeats, supervision));
        return totalTimingOf(m_result).median;
    }

private:
    Session m_session;
    RunResult m_result;
};

} // namespace

Result<std::optional<double>> retimeRuns(const RetimeRequest& request, const Supervision& supervision)
{
    // The window's own worker holds the data once already, and each worker holds it up to three times.
    if (request.after.total.runBytes > 256 * mebibyte)
        return std::nullopt;
    std::array<Contestant, 2> pair = {Contestant(request.device), Contestant(request.device)};
    CLDECK_CHECK(pair[0].warmUp(request, request.before, supervision));
    CLDECK_CHECK(pair[1].warmUp(request, request.after, supervision));

    const std::uint64_t repeats = std::max(request.before.total.median, request.after.total.median) < 5e6 ? 5 : 1;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    const auto isOver = [deadline] { return std::chrono::steady_clock::now() > deadline; };
    const auto takeTime = [&](std::size_t which) { return pair.at(which).takeTime(repeats, supervision); };
    CLDECK_TRY(const auto field, race({0, 1}, takeTime, {.leastRounds = 1, .isOver = isOver}, 1));
    if (!field.back().dropped)
        return isOver() ? std::nullopt : std::optional(1.0);
    // The winner has gone on alone, so only the rounds that both ran count.
    const auto medianOf = [&field](std::size_t which) {
        std::vector<double> times = std::ranges::find(field, which, &RaceEntry::candidate)->times;
        times.resize(field.back().times.size());
        return summarize({}, std::move(times), TimeSource::Device).median;
    };
    return medianOf(0) / medianOf(1);
}

} // namespace cldeck::workflows
