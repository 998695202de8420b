// The library's functions that find faults in a kernel, and what slows it.
#include "core/library/translation.h"
#include "core/profiling/count_findings.h"
#include "core/workflows/profile.h"
#include "core/workflows/simulate.h"

namespace cldeck {
namespace {

std::optional<Engine> engineNamed(const std::string& name)
{
    for (const Engine engine : {Engine::Device, Engine::Simulator}) {
        if (name == engineName(engine))
            return engine;
    }
    if (!name.empty())
        throw Failure(Failure::Cause::Input, "The engine is \"device\" or \"simulator\", and not \"" + name + "\".");
    return std::nullopt;
}

workflows::ProjectInput inputWithMemory(const Program& program, const std::string& device, const CallOptions& options)
{
    auto input = library::inputFor(program, library::devicesNamed({device}, options).front(), true, options);
    input.session = std::make_shared<Session>(input.device); // A faulty kernel may damage its worker.
    library::applyMemory(program, input, options);
    return input;
}

} // namespace

FindingList check(const Program& program, const std::string& engine, const std::string& device,
                  const CallOptions& options)
{
    const auto report = workflows::checkProject({inputWithMemory(program, device, options), {}, engineNamed(engine)},
                                                library::supervisionFor(options));
    auto info = library::infoFor<FindingList>(report);
    library::explainBuild(report.preparation, info);
    if (!report.result)
        return info;
    for (const Message& line : report.result->coverage())
        info.summary += line.render() + "\n";
    info.summary += report.result->verdict().render();
    for (const KernelFinding& finding : report.result->findings)
        info.findings.push_back(
            {finding.kindName(), finding.kernel, finding.place.file, finding.place.line, finding.describe().render()});
    return info;
}

FindingList profile(const Program& program, const std::string& engine, const std::string& device,
                    const CallOptions& options)
{
    const auto report = workflows::profileProject({inputWithMemory(program, device, options), {}, engineNamed(engine)},
                                                  library::supervisionFor(options));
    auto info = library::infoFor<FindingList>(report);
    library::explainBuild(report.preparation, info);
    if (!report.profile)
        return info;
    info.summary = describeEngine(*report.profile).render();
    for (const LaunchCost& launch : report.profile->launches)
        info.summary +=
            "\n" + joined(describeCoverage(launch.coverage), "\n", describeRates(launch, *report.profile)).render();
    for (const auto& [kind, kernel, place, evidence, action] : report.profile->findings)
        info.findings.push_back(
            {std::string(nameOf(kind)), kernel, place.file, place.line, joined(evidence, " ", action).render()});
    return info;
}

} // namespace cldeck
