#include "core/kernel_debug/simulator_check.h"

#include "core/base/lookup.h"

namespace cldeck {
namespace {

/// A read that races with a write also finds an uninitialized value. Only the race, which is the cause, is kept.
void dropConsequences(std::vector<FindingFacts>& findings)
{
    const std::vector<FindingFacts> all = findings;
    std::erase_if(findings, [&all](const FindingFacts& finding) {
        return finding.kind == FindingKind::Uninitialized &&
               std::ranges::any_of(all, [&finding](const FindingFacts& race) {
                   return race.kind == FindingKind::DataRace && race.name == finding.name && race.other &&
                          finding.other && race.other->site == finding.other->site;
               });
    });
}

auto findingKey(const FindingFacts& found)
{
    return std::tuple(found.access.site, found.kind, found.access.use, found.name, found.other ? found.other->site : 0,
                      found.inner);
}

/// Goes through the project's steps in order, and simulates each launch for as long as its budget lasts.
class ProjectCheck {
public:
    ProjectCheck(Simulator& simulator, const Sampling& sampling, const Supervision& supervision)
        : m_simulator(simulator), m_sampling(sampling), m_supervision(supervision)
    {
        // An iteration also transfers all variables, which is counted as the instructions that would take as long.
        for (const BufferPlan& buffer : simulator.plan().buffers)
            m_overhead += buffer.size() / 8;
    }

    Result<SimulatorCheck> run(const std::vector<LaunchInstance>& wanted)
    {
        std::map<std::size_t, Progress> open;
        for (const LaunchInstance& instance : wanted) {
            open[instance.launch] = {m_report.launches.size()};
            m_report.launches.push_back(emptyCoverage(m_simulator, instance.launch));
        }
        StepWalk walk(m_simulator.plan().steps);
        for (std::uint64_t before = 0; !open.empty(); ++before) {
            const auto* step = std::get_if<PlannedLaunch>(walk.next());
            if (step == nullptr)
                continue;
            const auto launch = open.find(step->launch);
            if (launch == open.end()) {
                m_blocked = m_faulty;
                continue;
            }
            CLDECK_TRY(const bool goesOn, checkInstance({step->launch, before}, launch->second));
            if (!goesOn)
                open.erase(launch);
        }
        return std::move(m_report);
    }

private:
    struct Progress {
        std::size_t coverage = 0;
        std::uint64_t spent = 0;
    };

    /// Returns whether the launch's next iteration is to be checked.
    Result<bool> checkInstance(const LaunchInstance& instance, Progress& progress)
    {
        Coverage& coverage = m_report.launches[progress.coverage];
        if (m_blocked) {
            coverage.failure = m_blockage;
            return false;
        }
        Sampling sampling = m_sampling;
        if (coverage.iterationsRun > 0)
            sampling.groups = coverage.groupsRun;
        sampling.onProgress = [&](const std::string& kernel, std::uint64_t done, std::uint64_t total) {
            if (m_sampling.onProgress)
                m_sampling.onProgress(kernel, (coverage.iterationsRun * total) + done,
                                      coverage.iterationsTotal * total);
        };
        CLDECK_TRY(auto result, simulateInstance(m_simulator, instance, sim::Purpose::Check, sampling, m_supervision));
        auto& [once, outcome] = result;
        coverage.failure = once.failure;
        coverage.groupsRun = std::max(coverage.groupsRun, once.groupsRun);
        coverage.iterationsRun += once.iterationsRun;
        for (Message& gap : once.gaps) {
            if (!holds(coverage.gaps, gap))
                coverage.gaps.push_back(std::move(gap));
        }
        addFindings(std::move(outcome.findings), instance, coverage.iterationsTotal > 1 ? coverage.iterationsRun : 0);

        // A faulty kernel could crash or hang the device. The simulator's results stand in for it, if all groups ran.
        m_blocked = m_faulty && once.groupsRun < once.groupsTotal;
        if (m_faulty && !m_blocked)
            CLDECK_CHECK(m_simulator.keepResults(m_supervision));
        if (once.failure && !m_faulty && !m_simulator.isStaged()) {
            m_faulty = m_blocked = true;
            m_blockage = *once.failure;
        }
        const std::uint64_t cost = outcome.instructions + m_overhead;
        progress.spent += cost;
        return !coverage.failure && coverage.iterationsRun < coverage.iterationsTotal &&
               (m_sampling.groups == Sampling::all || progress.spent + cost <= instructionBudget);
    }

    void addFindings(std::vector<FindingFacts> findings, const LaunchInstance& instance, std::uint64_t iteration)
    {
        dropConsequences(findings);
        std::ranges::sort(findings, {}, findingKey);
        const auto earlier = std::ssize(m_report.findings);
        for (FindingFacts& found : findings) {
            m_faulty = m_faulty || found.kind != FindingKind::DataRace;
            const auto end = m_report.findings.begin() + earlier;
            const auto known = std::find_if(m_report.findings.begin(), end, [&](const KernelFinding& other) {
                return other.launch == instance.launch && findingKey(other.found) == findingKey(found);
            });
            if (known != end) {
                known->found.count += found.count;
                continue;
            }
            KernelFinding& added =
                m_report.findings.emplace_back(m_simulator.locate(instance.launch, std::move(found)));
            added.stepsBefore = instance.stepsBefore;
            added.iteration = iteration;
        }
    }

    Simulator& m_simulator;
    const Sampling& m_sampling;
    const Supervision& m_supervision;
    std::uint64_t m_overhead = 50'000;
    SimulatorCheck m_report;
    bool m_faulty = false;  // No more kernels may run on the device.
    bool m_blocked = false; // Faulty, and the simulator has no complete results to stand in, so the check cannot go on.
    Error m_blockage{Fault::Code, cldeck::Message::tr("Its input comes from a launch with a fault.")};
};

} // namespace

Result<SimulatorCheck> checkInSimulator(SimulationInput input, const Sampling& sampling, const Supervision& supervision)
{
    CLDECK_TRY(const auto simulator, Simulator::open(std::move(input), supervision));
    CLDECK_TRY(const auto instances, firstInstancesOf(simulator->plan(), sampling.kernel));
    CLDECK_CHECK(simulator->useDriversLocalSizes(supervision, sampling.kernel));
    return ProjectCheck(*simulator, sampling, supervision).run(instances);
}

} // namespace cldeck
