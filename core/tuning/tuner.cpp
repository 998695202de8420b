#include "core/tuning/tuner.h"

#include "core/base/lookup.h"
#include "core/devices/measure.h"
#include "core/project/settings.h"
#include "core/tuning/guided_search.h"
#include "core/tuning/idle_defines.h"
#include "core/tuning/journal.h"
#include "core/tuning/race.h"
#include "core/tuning/testbed.h"

#include <thread>

namespace cldeck {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start)
{
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Without expectations, only the baseline can be the reference. With them, the search can look for another.
Result<> takeBaselineAsReference(Verification& verification, const Tuning& tuning)
{
    auto taken = verification.takeReference(0);
    if (taken || taken.error().fault == Fault::Stopped || taken.error().fault == Fault::Input)
        return taken;
    if (tuning.hasExpectations())
        return {};
    return fail(taken.error().fault, joined(Message::tr("The untuned run, which every candidate is to match, failed."),
                                            " ", taken.error().message));
}

/// Each worker holds all variables for two datasets, on the device and up to three times on the host.
std::size_t workersFor(const RunPlan& plan, const Device& device, std::size_t asked)
{
    constexpr std::size_t remoteWorkers = 4; // sshd allows a login ten sessions.
    if (asked == 0 && !device.driver.target.empty())
        return remoteWorkers;
    std::uint64_t bytes = 1;
    for (const BufferPlan& buffer : plan.buffers)
        bytes += buffer.size();
    const std::uint64_t room =
        std::min(device.properties.number("CL_DEVICE_GLOBAL_MEM_SIZE"), 8192 * mebibyte) / 8 / bytes;
    return asked > 0 ? asked
                     : std::clamp<std::size_t>(std::min<std::size_t>(std::thread::hardware_concurrency(), room), 1, 16);
}

ParameterTable tableOf(const SearchSpace& space)
{
    const std::size_t width = space.parameters().size();
    std::vector<std::map<std::string, std::uint32_t>> ranks(width);
    for (const Candidate& candidate : space.candidates) {
        for (std::size_t column = 0; const std::string& value : space.valuesOf(candidate))
            ranks[column++].try_emplace(value);
    }
    ParameterTable table{std::vector<std::vector<std::string>>(width), {}};
    for (std::size_t column = 0; column < width; ++column) {
        std::ranges::transform(ranks[column], std::back_inserter(table.values[column]),
                               [](const auto& entry) { return entry.first; });
        table.values[column] = sortedValues(table.values[column]);
        for (std::uint32_t rank = 0; const std::string& value : table.values[column])
            ranks[column][value] = rank++;
    }
    for (const Candidate& candidate : space.candidates) {
        for (std::size_t column = 0; const std::string& value : space.valuesOf(candidate))
            table.ranks.push_back(ranks[column++][value]);
    }
    return table;
}

std::map<std::size_t, double> mediansOf(const TuningResults& results)
{
    std::map<std::size_t, double> medians;
    for (const auto& [candidate, result] : results)
        medians[candidate] = result.isTimed() ? result.timing.median : std::numeric_limits<double>::infinity();
    return medians;
}

class Search {
public:
    Search(Tuning& tuning, Verification& verification, const Journal& journal, const TuneOptions& options,
           const std::function<void(const Tuning&)>& onProgress)
        : m_tuning(tuning), m_verification(verification), m_journal(journal), m_options(options),
          m_onProgress(onProgress)
    {
    }

    Result<> run(std::size_t workers)
    {
        const std::size_t batchSize = std::max<std::size_t>(8, 2 * workers);
        resume();
        publish();
        CLDECK_CHECK(findReference(workers, batchSize));
        {
            Testbed testbed(m_verification, workers, std::bind_front(&Search::record, this));
            CLDECK_CHECK(renewVerdicts(testbed, batchSize));
            std::optional<GuidedSearch> guide;
            if (m_tuning.guided)
                guide.emplace(tableOf(*m_tuning.space), m_options.seed + m_tuning.resumed);
            while (ending() == Tuning::Ending::NotYet) {
                std::vector<std::size_t> batch =
                    guide ? guide->propose(mediansOf(m_tuning.results), batchSize) : nextInOrder(batchSize);
                if (!m_tuning.results.contains(0) && !holds(batch, 0U))
                    batch.push_back(0);
                CLDECK_CHECK(runHeat(testbed, std::move(batch), {5, 15, limitedTo(3)}));
            }
            m_ending = ending();
            if (!m_leaders.empty())
                CLDECK_CHECK(runHeat(testbed, challengers(), {11, 61, limitedTo(10)}));
        }
        while (!m_tuning.confirmed && !m_leaders.empty())
            CLDECK_CHECK(confirm());
        m_tuning.ending = m_ending;
        publish();
        return {};
    }

private:
    void resume()
    {
        if (m_options.restart)
            return;
        for (auto& [candidate, result, isCurrent] : m_journal.load(*m_tuning.space)) {
            m_outdated.erase(candidate);
            if (!isCurrent && result.isTimed())
                m_outdated[candidate] = std::move(result);
            else if (isCurrent || result.status != CandidateStatus::Wrong)
                note(candidate, std::move(result));
        }
        m_tuning.resumed = m_tuning.results.size();
        m_leaders = fastest();
    }

    /// Verifies again the results that were saved under older rules. Those that are still correct keep their times.
    Result<> renewVerdicts(Testbed& testbed, std::size_t batchSize)
    {
        while (!m_outdated.empty() && !m_verification.datasets.empty()) {
            std::vector<std::size_t> batch;
            for (auto next = m_outdated.begin(); next != m_outdated.end() && batch.size() < batchSize; ++next)
                batch.push_back(next->first);
            CLDECK_TRY(const auto correct, testbed.admit(batch));
            for (const std::size_t candidate : correct)
                record(candidate, m_outdated[candidate]);
            std::erase_if(m_outdated, [&batch](const auto& saved) { return holds(batch, saved.first); });
            m_tuning.resumed += batch.size();
            m_leaders = fastest();
            publish();
        }
        return {};
    }

    /// If the baseline is wrong, takes the first candidate that meets the expectations as the reference.
    Result<> findReference(std::size_t workers, std::size_t batchSize)
    {
        Testbed testbed(m_verification, workers, std::bind_front(&Search::record, this));
        while (m_verification.datasets.empty() && (!m_leaders.empty() || ending() == Tuning::Ending::NotYet)) {
            CLDECK_TRY(const auto correct, testbed.admit(m_leaders.empty() ? nextInOrder(batchSize) : m_leaders));
            const auto taken = correct.empty() ? Result<>() : m_verification.takeReference(correct.front());
            if (!taken && taken.error().fault == Fault::Stopped)
                return taken;
            if (!taken)
                record(correct.front(), {CandidateStatus::Wrong, taken.error().message});
            m_leaders = fastest();
            publish();
        }
        return {};
    }

    /// Up to eight candidates with the lowest recorded medians, the fastest first.
    [[nodiscard]] std::vector<std::size_t> fastest() const
    {
        std::vector<std::size_t> timed;
        for (const auto& [candidate, result] : m_tuning.results) {
            if (result.isTimed())
                timed.push_back(candidate);
        }
        std::ranges::sort(timed, {}, [this](std::size_t one) { return m_tuning.timingOf(one)->median; });
        timed.resize(std::min<std::size_t>(timed.size(), 8));
        return timed;
    }

    /// The candidates that lost a heat, but ran while the machine was faster and so look better than the leader.
    [[nodiscard]] std::vector<std::size_t> challengers() const
    {
        std::vector<std::size_t> others = fastest();
        others.erase(std::ranges::find(others, m_leaders.front()), others.end());
        std::erase_if(others, [this](std::size_t one) { return holds(m_leaders, one); });
        return others;
    }

    void note(std::size_t candidate, CandidateResult result)
    {
        if (!m_tuning.results.contains(candidate) && result.isTimed() && result.timing.median < 0.99 * m_record) {
            m_record = result.timing.median;
            m_triedAtRecord = m_tuning.results.size();
        }
        m_tuning.results[candidate] = std::move(result);
    }

    void record(std::size_t candidate, CandidateResult result)
    {
        if (const auto saved = m_journal.save(m_tuning.space->label(m_tuning.space->candidates[candidate]), result);
            !saved)
            m_tuning.unsaved = saved.error().message;
        note(candidate, std::move(result));
    }

    [[nodiscard]] std::vector<std::size_t> nextInOrder(std::size_t count) const
    {
        std::vector<std::size_t> batch;
        for (std::size_t next = 0; next < m_tuning.space->candidates.size() && batch.size() < count; ++next) {
            if (!m_tuning.results.contains(next))
                batch.push_back(next);
        }
        return batch;
    }

    [[nodiscard]] std::optional<double> budget() const
    {
        return m_tuning.guided ? m_options.budget.value_or(m_options.guidedBudget) : m_options.budget;
    }

    /// How many candidates will have been tried when the search ends, unless a new best time is found.
    [[nodiscard]] std::size_t goal() const
    {
        const std::size_t size = m_tuning.space->candidates.size();
        const std::size_t patience = std::clamp<std::size_t>(size / 6, 64, 1000);
        return m_tuning.guided && !m_leaders.empty() ? std::min(size, m_triedAtRecord + patience) : size;
    }

    [[nodiscard]] Tuning::Ending ending() const
    {
        using enum Tuning::Ending;
        const std::size_t tried = m_tuning.results.size();
        if (tried >= goal())
            return tried == m_tuning.space->candidates.size() ? Exhausted : Converged;
        const bool late = secondsSince(m_start) >= budget().value_or(std::numeric_limits<double>::infinity());
        return late && tried > m_tuning.resumed ? OutOfTime : NotYet;
    }

    /// Returns a time limit whose clock starts at its first call, so that builds do not count.
    static std::function<bool()> limitedTo(double seconds)
    {
        return [seconds, start = Clock::time_point()]() mutable {
            start = start == Clock::time_point() ? Clock::now() : start;
            return secondsSince(start) > seconds;
        };
    }

    Result<std::vector<RaceEntry>> compete(Testbed& testbed, const std::vector<std::size_t>& field,
                                           const RaceLimits& limits)
    {
        CLDECK_TRY(const auto correct, testbed.admit(field));
        CLDECK_TRY(auto standings,
                   race(correct, std::bind_front(&Testbed::takeTime, &testbed), limits, m_options.seed + ++m_races));
        for (const RaceEntry& standing : standings)
            record(standing.candidate, {.timing = summarize({}, standing.times, m_verification.clock),
                                        .fastestInRace = std::ranges::min(standings, {}, &RaceEntry::median).median});
        return standings;
    }

    /// Times from different minutes cannot be compared, so the leaders run again in every heat.
    Result<> runHeat(Testbed& testbed, std::vector<std::size_t> field, const RaceLimits& limits)
    {
        field.insert(field.end(), m_leaders.begin(), m_leaders.end());
        CLDECK_TRY(const auto standings, compete(testbed, field, limits));
        std::vector<std::size_t> left;
        for (const RaceEntry& standing : standings) {
            m_tiedWith.erase(standing.candidate);
            if (!standing.dropped)
                left.push_back(standing.candidate);
        }
        // Of many that tie, the three fastest go on, and the three earliest in the space, which confirm() prefers.
        std::sort(left.begin() + std::min<std::ptrdiff_t>(std::ssize(left), 3), left.end());
        for (; left.size() > 6; left.pop_back())
            m_tiedWith[left.back()] = left.front();
        m_leaders = std::move(left);
        if (m_leaders.empty())
            m_leaders = fastest();
        publish();
        return {};
    }

    /// Races the winner against the baseline in a new worker, which builds and verifies both again. If the winner fails
    /// now, the next leader takes its place.
    Result<> confirm()
    {
        // A tie is broken by order in the space and not by time, so that the winner is reproducible.
        std::size_t winner = std::ranges::min(m_leaders);
        // The baseline alone would get a time that cannot be compared with that of any candidate tied with it.
        if (winner == 0 && m_leaders.size() > 1)
            winner = m_leaders[m_leaders.front() == 0 ? 1 : 0];
        const bool againstBaseline = winner != 0 && m_tuning.timingOf(0) != nullptr;
        Testbed fresh(m_verification, 1, std::bind_front(&Search::record, this));
        CLDECK_TRY(const auto standings,
                   compete(fresh, againstBaseline ? std::vector<std::size_t>{winner, 0} : std::vector{winner},
                           {11, 61, limitedTo(10)}));
        if (m_tuning.timingOf(winner) == nullptr) {
            std::erase(m_leaders, winner);
            if (m_leaders.empty())
                m_leaders = fastest();
            return {};
        }
        if (const auto baseline = std::ranges::find(standings, 0U, &RaceEntry::candidate);
            againstBaseline && baseline != standings.end() && !baseline->dropped) {
            if (standings.back().dropped)
                m_leaders.clear();
            m_leaders.push_back(winner = 0);
        } else if (againstBaseline) {
            std::erase(m_leaders, 0U);
            m_tiedWith.erase(0);
        }
        m_tuning.best = winner;
        m_tuning.confirmed = true;
        for (const auto& [candidate, result] : m_tuning.results) {
            if (candidate != winner && result.isTimed() && tiesWithLeader(candidate))
                m_tuning.ties.push_back(candidate);
        }
        return {};
    }

    [[nodiscard]] bool tiesWithLeader(std::size_t candidate) const
    {
        const auto other = m_tiedWith.find(candidate);
        return holds(m_leaders, candidate) || (other != m_tiedWith.end() && holds(m_leaders, other->second));
    }

    void publish()
    {
        m_tuning.seconds = secondsSince(m_start);
        m_tuning.onOtherData = m_verification.datasets.size() > 1;
        if (!m_tuning.confirmed)
            m_tuning.best = m_leaders.empty() ? std::nullopt : std::optional(m_leaders.front());
        const std::size_t tried = m_tuning.results.size();
        if (tried > m_tuning.resumed) {
            const double each = m_tuning.seconds / static_cast<double>(tried - m_tuning.resumed);
            const double needed = each * static_cast<double>(goal() - std::min(goal(), tried));
            constexpr double lastRaces = 4; // The final races take about as long as this many candidates.
            const double allowed = budget().value_or(m_tuning.seconds + needed) - m_tuning.seconds;
            m_tuning.secondsLeft = std::clamp(allowed, 0.0, needed) + (lastRaces * each);
        }
        Tuning shown = m_tuning;
        shown.makeTimesComparable();
        m_onProgress(shown);
    }

    Tuning& m_tuning;
    Verification& m_verification;
    const Journal& m_journal;
    const TuneOptions& m_options;
    const std::function<void(const Tuning&)>& m_onProgress;
    Clock::time_point m_start = Clock::now();
    Tuning::Ending m_ending = Tuning::Ending::NotYet;
    std::vector<std::size_t> m_leaders; // The candidates that go on to the next heat, the fastest first.
    /// Maps each unbeaten candidate that did not go on to its heat's leader.
    std::map<std::size_t, std::size_t> m_tiedWith;
    double m_record = std::numeric_limits<double>::max();
    std::size_t m_triedAtRecord = 0;
    std::uint64_t m_races = 0;
    std::map<std::size_t, CandidateResult> m_outdated; // Results that were saved as correct under older rules.
};

} // namespace

Result<Tuning> tune(Session& session, const Project& project, const Overlay& overlay, const Build& build,
                    const TuneOptions& options, const Supervision& supervision,
                    const std::function<void(const Tuning&)>& onProgress)
{
    CLDECK_TRY(auto idle, findIdleDefines(session, project, overlay, build, supervision));
    CLDECK_TRY(auto space, enumerateSpace(project, session.device(), build, supervision.stop, std::move(idle)));
    if (options.parts > 1) {
        std::vector<Candidate> share = {space.candidates.front()};
        for (std::size_t index = 1 + options.part; index < space.candidates.size(); index += options.parts)
            share.push_back(space.candidates[index]);
        space.candidates = std::move(share);
    }
    Tuning tuning{std::make_shared<SearchSpace>(std::move(space)), session.device()};
    tuning.guided = !options.exhaustive && tuning.space->candidates.size() > exhaustiveLimit;

    Verification verification{overlay, tuning.space, session.device(), {supervision.stop, supervision.timeout}};
    // A baseline that the device refuses has no plan. Its inputs are then unknown, so no saved result is trusted.
    const RunPlan plan = session.plan(project, build, verification.building).value_or(RunPlan());
    CLDECK_CHECK(takeBaselineAsReference(verification, tuning));
    if (const std::string& flops = tuning.space->wanted.flops; !flops.empty()) {
        CLDECK_TRY(const auto settings, resolveSettings(project));
        CLDECK_TRY(tuning.flops, at(project.place("tune.flops"), evaluateReal(flops, settings.constants)));
        if (const Peaks peaks = loadPeaks(session.device()); peaks.contains(Peak::Fp32))
            tuning.peakGflops = peaks.at(Peak::Fp32).value_or(0);
    }
    const Journal journal(verification, build, plan);
    TuneOptions used = options;
    used.restart = options.restart || plan.launches.empty();
    if (const auto opened = journal.open(used.restart); !opened)
        tuning.unsaved = opened.error().message;
    CLDECK_CHECK(
        Search(tuning, verification, journal, used, onProgress).run(workersFor(plan, session.device(), options.jobs)));
    tuning.makeTimesComparable();
    return tuning;
}

} // namespace cldeck
