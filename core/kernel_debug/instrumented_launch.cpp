#include "core/kernel_debug/instrumented_launch.h"

#include <algorithm>

namespace cldeck {

Location InstrumentedBuild::locate(const Bundle& original, const SourceLine& line) const
{
    return line.file.starts_with('/') ? Location{line.file, line.line}
                                      : original.locate(firstUnit + line.unit, line.file, line.line, 0);
}

Message InstrumentedBuild::firstError() const
{
    const auto error = std::ranges::find(build->diagnostics, Severity::Error, &Diagnostic::severity);
    return error != build->diagnostics.end() ? error->message : build->unexplained;
}

Result<InstrumentedBuild> buildInstrumented(Session& session, Bundle bundle, const std::string& kernel,
                                            Instrumentation kind, std::optional<ProbePoint> probe,
                                            const Supervision& supervision)
{
    if (bundle.program.form != ProgramForm::Source)
        return badInput(describeMissingSource());
    std::vector<InstrumentRequest> sources = sourcesOf(bundle.program);
    InstrumentedBuild result;
    if (probe && sources.size() > 1)
        result.firstUnit = std::exchange(probe->line.unit, 0);
    for (; result.firstUnit < sources.size(); ++result.firstUnit) {
        InstrumentRequest& request = sources[result.firstUnit];
        request.kernel = kernel;
        request.kind = kind;
        request.probe = probe;
        CLDECK_TRY(result.code,
                   session.worker().ask(protocol::InstrumentForDevice{session.device().slot, request}, supervision));
        if (!result.code.units.empty() || probe)
            break;
    }
    if (result.code.units.empty())
        return result;
    // The options still define their macros, which the text has expanded already.
    std::string undefines;
    const std::string& options = sources[result.firstUnit].units.front().options;
    for (const Define& define : parseOptions(options).value_or(Options()).defines)
        undefines.append("#undef ").append(define.name.substr(0, define.name.find('('))).append("\n");
    for (std::size_t unit = 0; unit < result.code.units.size(); ++unit)
        bundle.program.units.at(result.firstUnit + unit) = undefines + result.code.units[unit].source;
    bundle.program.options += " -w";
    CLDECK_TRY(result.build, session.build(std::move(bundle), supervision));
    return result;
}

Result<RunResult> runInstrumented(Session& session, RunPlan plan, const Build& build, const LaunchInstance& instance,
                                  std::span<const std::uint32_t> header, std::uint64_t words,
                                  const Supervision& supervision)
{
    // The steps are written out, so that earlier iterations of a loop launch the original.
    std::vector<StepPlan> steps;
    StepWalk walk(plan.steps);
    for (const StepPlan* step = walk.next(); step != nullptr && steps.size() < instance.stepsBefore; step = walk.next())
        steps.push_back(*step);

    const std::uint64_t buffer = plan.buffers.size();
    const Layout word = vectorLayout(Scalar::UInt, 1);
    plan.buffers.push_back({"cldeck", word, words, {}, {"0"}});
    if (!header.empty()) {
        const Bytes bytes(reinterpret_cast<const char*>(header.data()), header.size_bytes());
        plan.buffers.insert(plan.buffers.end() - 1, {"cldeck_header", word, header.size(), {}, {"", 0, bytes}});
        steps.emplace_back(PlannedCopy{buffer, buffer + 1, CopyPart{.bytes = bytes.size()}});
    }
    LaunchPlan copy = plan.launches.at(instance.launch);
    copy.kernel.insert(0, instrumentedPrefix);
    copy.arguments.push_back({ArgumentPlan::Kind::Buffer, {}, plan.buffers.size() - 1});
    steps.emplace_back(PlannedLaunch{plan.launches.size()});
    plan.launches.push_back(std::move(copy));
    plan.stepLimit = steps.size();
    plan.steps = std::move(steps);
    return session.run(std::move(plan), build, supervision);
}

} // namespace cldeck
