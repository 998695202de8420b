#include "core/tuning/tuner.h"

#include "core/base/lookup.h"
#include "core/devices/measure.h"
#include "core/tuning/guide.h"
#include "core/tuning/journal.h"
#include "core/tuning/race.h"
#include "core/tuning/testbed.h"
#include "core/workbench/cross_check.h"
#include "core/workbench/settings.h"

#include <thread>

namespace cldeck {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start)
{
    return std::chrono::duration<double>(Clock::now() - start).count();
}

Result<> takeReference(Session& session, const RunResult& run, Ordeal& ordeal, Tuning& tuning)
{
    const bool given = ordeal.space->wanted.tolerance != Tolerance();
    const Tolerance usual = given ? ordeal.space->wanted.tolerance : crossTolerance;
    tuning.tolerance = usual;
    auto& reference = ordeal.reference.emplace(run.plan.buffers.size());
    for (std::size_t index = 0; index < reference.size(); ++index) {
        const BufferPlan& buffer = run.plan.buffers[index];
        if (!buffer.ownsBytes() || (!buffer.writable && !holds(run.changed, index)))
            continue;
        auto& [bytes, tolerance] = reference[index];
        CLDECK_TRY(bytes, session.read(run.id, index, 0, buffer.size(), ordeal.building));
        tolerance = usual;
        tolerance.floatsOnly = true;
        // Where all values are tiny, the usual absolute bound would pass a kernel that writes nothing.
        const Statistics range = statisticsOf(buffer.layout, bytes);
        if (!given && range.finite > 0)
            tolerance.absolute =
                usual.absolute.value_or(0) * std::min(1.0, std::max(std::abs(range.minimum), std::abs(range.maximum)));
    }
    return {};
}

/// Runs the project as it is, for its clock, for how long a run may take, and for its results if they are the judge.
Result<> runUntuned(Session& session, const Build& build, Ordeal& ordeal, Tuning& tuning)
{
    ordeal.running = ordeal.building;
    const bool expects =
        std::ranges::any_of(ordeal.project.variables, [](const Variable& v) { return v.expect.has_value(); });
    auto run = session.run(ordeal.project, build, ordeal.building);
    if (run && !run->finding.empty())
        run = fail(Fault::Code, run->finding);
    if (!run && (run.error().fault == Fault::Stopped || run.error().fault == Fault::Input))
        return fail(run.error());
    if (!run && expects)
        return {};
    if (!run)
        return fail(run.error().fault,
                    joined(Message::tr("The untuned run, which every candidate is to match, failed."), " ",
                           run.error().message));
    double longest = 0;
    for (const Timing& timing : run->timings) {
        longest = std::max(longest, timing.maximum);
        ordeal.clock = std::max(ordeal.clock, timing.clock);
    }
    // Some drivers compile at the first launch, hence the floor.
    const std::chrono::milliseconds enough(20'000 + static_cast<std::int64_t>(30 * longest / 1e6));
    if (ordeal.running.timeout.count() != 0)
        ordeal.running.timeout = std::min(ordeal.running.timeout, enough);
    if (!expects)
        return takeReference(session, *run, ordeal, tuning);
    for (const std::uint64_t index : run->changed) {
        if (!run->plan.buffers.at(index).expected)
            tuning.unverified.push_back(run->plan.buffers[index].name);
    }
    return {};
}

/// Each worker holds all variables, on the device and up to three times on the host.
std::size_t workersFor(const RunPlan& plan, const Device& device, std::size_t asked)
{
    constexpr std::size_t remoteWorkers = 4; // sshd allows a login ten sessions.
    if (asked == 0 && !device.driver.target.empty())
        return remoteWorkers;
    std::uint64_t bytes = 1;
    for (const BufferPlan& buffer : plan.buffers)
        bytes += buffer.size();
    const std::uint64_t room =
        std::min(device.properties.number("CL_DEVICE_GLOBAL_MEM_SIZE"), 8192 * mebibyte) / 4 / bytes;
    return asked > 0 ? asked
                     : std::clamp<std::size_t>(std::min<std::size_t>(std::thread::hardware_concurrency(), room), 1, 16);
}

class Search {
public:
    Search(Tuning& tuning, const Ordeal& ordeal, const Journal& journal, const TuneOptions& options,
           const std::function<void(const Tuning&)>& onProgress)
        : m_tuning(tuning), m_ordeal(ordeal), m_journal(journal), m_options(options), m_onProgress(onProgress)
    {
    }

    Result<> run(std::size_t workers)
    {
        resume();
        publish();
        {
            Testbed testbed(m_ordeal, workers, std::bind_front(&Search::record, this));
            std::optional<Guide> guide;
            if (m_tuning.guided)
                guide.emplace(*m_tuning.space, m_options.seed + m_tuning.resumed);
            const std::size_t batchSize = std::max<std::size_t>(8, 2 * workers);
            while (ending() == Tuning::Ending::NotYet) {
                std::vector<std::size_t> batch =
                    guide ? guide->propose(m_tuning.results, batchSize) : nextInOrder(batchSize);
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
        return m_saved;
    }

private:
    void resume()
    {
        for (auto& [candidate, result] : m_journal.load(*m_tuning.space))
            note(candidate, std::move(result));
        m_tuning.resumed = m_tuning.results.size();
        m_leaders = fastest();
    }

    /// By the times on record.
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

    /// Those that lost a heat, but ran while the machine was faster and so look better than the leader.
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
        if (m_saved)
            m_saved = m_journal.save(m_tuning.space->label(m_tuning.space->candidates[candidate]), result);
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
        return m_tuning.guided ? m_options.budget.value_or(defaultBudget) : m_options.budget;
    }

    /// How many candidates will have been tried, unless a new record is set.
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

    /// The time starts with the first question, so that builds do not count.
    static std::function<bool()> limitedTo(double seconds)
    {
        return [seconds, start = Clock::time_point()]() mutable {
            start = start == Clock::time_point() ? Clock::now() : start;
            return secondsSince(start) > seconds;
        };
    }

    Result<std::vector<Standing>> compete(Testbed& testbed, const std::vector<std::size_t>& field,
                                          const RaceLimits& limits)
    {
        CLDECK_TRY(const auto correct, testbed.admit(field));
        CLDECK_TRY(auto standings,
                   race(correct, std::bind_front(&Testbed::takeTime, &testbed), limits, m_options.seed + ++m_races));
        for (const Standing& standing : standings)
            record(standing.candidate, {.timing = summarize({}, standing.times, m_ordeal.clock)});
        return standings;
    }

    /// Times from different minutes cannot be compared, so the leaders run again in every heat.
    Result<> runHeat(Testbed& testbed, std::vector<std::size_t> field, const RaceLimits& limits)
    {
        field.insert(field.end(), m_leaders.begin(), m_leaders.end());
        CLDECK_TRY(const auto standings, compete(testbed, field, limits));
        std::vector<std::size_t> left;
        for (const Standing& standing : standings) {
            m_tiedWith.erase(standing.candidate);
            if (!standing.dropped)
                left.push_back(standing.candidate);
        }
        // Of many that tie, the three fastest go on, and the three that a tie would be settled for.
        std::sort(left.begin() + std::min<std::ptrdiff_t>(std::ssize(left), 3), left.end());
        for (; left.size() > 6; left.pop_back())
            m_tiedWith[left.back()] = left.front();
        m_leaders = std::move(left);
        if (m_leaders.empty())
            m_leaders = fastest();
        publish();
        return {};
    }

    /// In a new worker, which builds and verifies both again. A winner that fails now leaves the place to the next.
    Result<> confirm()
    {
        // By order and not by time, so that the same tie has the same winner tomorrow.
        std::size_t winner = std::ranges::min(m_leaders);
        // The baseline alone would get a time that cannot be compared with that of any candidate tied with it.
        if (winner == 0 && m_leaders.size() > 1)
            winner = m_leaders[m_leaders.front() == 0 ? 1 : 0];
        const bool againstBaseline = winner != 0 && m_tuning.timingOf(0) != nullptr;
        Testbed fresh(m_ordeal, 1, std::bind_front(&Search::record, this));
        CLDECK_TRY(const auto standings,
                   compete(fresh, againstBaseline ? std::vector<std::size_t>{winner, 0} : std::vector{winner},
                           {11, 61, limitedTo(10)}));
        if (m_tuning.timingOf(winner) == nullptr) {
            std::erase(m_leaders, winner);
            if (m_leaders.empty())
                m_leaders = fastest();
            return {};
        }
        if (const auto baseline = std::ranges::find(standings, 0U, &Standing::candidate);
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
        if (!m_tuning.confirmed)
            m_tuning.best = m_leaders.empty() ? std::nullopt : std::optional(m_leaders.front());
        const std::size_t tried = m_tuning.results.size();
        if (tried > m_tuning.resumed) {
            const double each = m_tuning.seconds / static_cast<double>(tried - m_tuning.resumed);
            const double needed = each * static_cast<double>(goal() - std::min(goal(), tried));
            constexpr double lastRaces = 4; // As long as so many candidates.
            const double allowed = budget().value_or(m_tuning.seconds + needed) - m_tuning.seconds;
            m_tuning.secondsLeft = std::clamp(allowed, 0.0, needed) + (lastRaces * each);
        }
        m_onProgress(m_tuning);
    }

    Tuning& m_tuning;
    const Ordeal& m_ordeal;
    const Journal& m_journal;
    const TuneOptions& m_options;
    const std::function<void(const Tuning&)>& m_onProgress;
    Clock::time_point m_start = Clock::now();
    Tuning::Ending m_ending = Tuning::Ending::NotYet;
    std::vector<std::size_t> m_leaders;            // The fastest first.
    std::map<std::size_t, std::size_t> m_tiedWith; // Those that did not go on though unbeaten, and their heat's leader.
    double m_record = std::numeric_limits<double>::max();
    std::size_t m_triedAtRecord = 0;
    std::uint64_t m_races = 0;
    Result<> m_saved;
};

} // namespace

Result<Tuning> tune(Session& session, const Project& project, const Overlay& overlay, const Build& build,
                    const TuneOptions& options, const Supervision& supervision,
                    const std::function<void(const Tuning&)>& onProgress)
{
    CLDECK_TRY(auto space, enumerateSpace(project, session.device(), build.kernels, supervision.stop));
    if (options.parts > 1) {
        std::vector<Candidate> share = {space.candidates.front()};
        for (std::size_t index = 1 + options.part; index < space.candidates.size(); index += options.parts)
            share.push_back(space.candidates[index]);
        space.candidates = std::move(share);
    }
    Tuning tuning{std::make_shared<SearchSpace>(std::move(space)), session.device()};
    tuning.guided = !options.exhaustive && tuning.space->candidates.size() > exhaustiveLimit;

    Ordeal ordeal{project, overlay, tuning.space, session.device(), {supervision.stop, supervision.timeout}};
    // A baseline that the device refuses has no plan. Its inputs are then unknown, so no saved result is trusted.
    const RunPlan plan = session.plan(project, build, ordeal.building).value_or(RunPlan());
    CLDECK_CHECK(runUntuned(session, build, ordeal, tuning));
    if (const std::string& flops = tuning.space->wanted.flops; !flops.empty()) {
        CLDECK_TRY(const auto settings, resolveSettings(project));
        CLDECK_TRY(tuning.flops, at(project.place("tune.flops"), evaluateReal(flops, settings.constants)));
        if (const Peaks peaks = loadPeaks(session.device()); peaks.contains(Peak::Fp32))
            tuning.peakGflops = peaks.at(Peak::Fp32).value_or(0);
    }
    const Journal journal(ordeal, build, plan);
    CLDECK_CHECK(journal.open(options.restart || plan.launches.empty()));
    CLDECK_CHECK(
        Search(tuning, ordeal, journal, options, onProgress).run(workersFor(plan, session.device(), options.jobs)));
    return tuning;
}

} // namespace cldeck
