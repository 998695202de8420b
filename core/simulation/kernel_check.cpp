#include "core/simulation/kernel_check.h"

namespace cldeck {
namespace {

/// Who reads before another has written finds an unset value too, but the race is the cause.
void dropConsequences(std::vector<sim::Finding>& findings)
{
    const std::vector<sim::Finding> all = findings;
    std::erase_if(findings, [&all](const sim::Finding& finding) {
        return finding.kind == sim::FindingKind::Uninitialized &&
               std::ranges::any_of(all, [&finding](const sim::Finding& race) {
                   return race.kind == sim::FindingKind::DataRace && race.name == finding.name && race.other &&
                          finding.other && race.other->site == finding.other->site;
               });
    });
}

} // namespace

std::optional<Error> CheckReport::failure() const
{
    const auto failed =
        std::ranges::find_if(launches, [](const Coverage& launch) { return launch.failure.has_value(); });
    return failed != launches.end() ? failed->failure : std::nullopt;
}

Message CheckReport::verdict() const
{
    if (!findings.empty())
        return Message::tr("%1 {finding|findings}.", nullptr, findings.size());
    if (failure())
        return Message::tr("The check is incomplete.");
    return std::ranges::all_of(launches, &Coverage::isWhole)
               ? Message::tr("No fault was found.")
               : Message::tr("No fault in the part that was simulated. The rest is unchecked.");
}

Result<CheckReport> checkKernels(SimulationInput input, const Sampling& sampling, const Supervision& supervision)
{
    CLDECK_TRY(const auto simulator, Simulator::open(std::move(input), supervision));
    CLDECK_TRY(const auto turns, firstTurnsOf(simulator->plan(), sampling.kernel));
    CheckReport report;
    bool safe = true;
    for (const Turn& turn : turns) {
        // What could crash or hang a device is not given to one. The simulator stands in, if it has run it all before.
        if (!safe && !std::ranges::all_of(report.launches, &Coverage::isWhole)) {
            report.launches.push_back(failedCoverage(
                *simulator, turn, {Fault::Code, Message::tr("Its input comes from a launch with a fault.")}));
            continue;
        }
        CLDECK_TRY(auto result, simulateTurn(*simulator, turn, sim::Purpose::Check, sampling, supervision, safe));
        auto& [coverage, outcome] = result;
        dropConsequences(outcome.findings);
        std::ranges::sort(outcome.findings, {}, [](const sim::Finding& found) {
            return std::tuple(found.deed.site, found.kind, found.deed.use, found.name,
                              found.other ? found.other->site : 0);
        });
        for (sim::Finding& found : outcome.findings) {
            safe = safe && found.kind == sim::FindingKind::DataRace;
            report.findings.push_back(locateFinding(*simulator, turn.launch, std::move(found)));
        }
        report.launches.push_back(std::move(coverage));
    }
    return report;
}

} // namespace cldeck
