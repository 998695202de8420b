#include "core/helpers/worker/run_checks.h"

#include "core/base/lookup.h"

namespace cldeck {

RunChecks::RunChecks(sanitizer::Sanitizer& sanitizer, std::vector<InstrumentRequest> sources, std::size_t launches)
    : m_sanitizer(sanitizer), m_programOf(launches), m_launches(launches)
{
    m_programs.reserve(sources.size());
    for (InstrumentRequest& source : sources)
        m_programs.emplace_back(std::move(source));
}

cl::Event RunChecks::launch(const sanitizer::Launch& launch, std::uint64_t stepsBefore)
{
    const std::size_t program = std::min(m_programOf.at(launch.id), m_programs.size() - 1);
    cl::Event event;
    LaunchCheck once = launchChecked(m_sanitizer, m_programs[program], launch, event);
    auto& [check, moments, iterations] = m_launches.at(launch.id);
    if (once.obstacle.empty())
        ++iterations;
    else
        check.obstacle = once.obstacle;
    // Of several programs, each is one unit.
    for (DeviceFinding& finding : once.findings) {
        finding.line.unit += program;
        finding.macroLine.unit += program;
        if (sanitizer::addFinding(check.findings, std::move(finding)))
            moments.push_back({stepsBefore, iterations});
    }
    for (CheckGap& gap : once.gaps) {
        gap.line.unit += program;
        if (!holds(check.gaps, gap))
            check.gaps.push_back(std::move(gap));
    }
    return event;
}

} // namespace cldeck
