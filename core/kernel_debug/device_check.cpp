#include "core/kernel_debug/device_check.h"

#include "core/project/sizes.h"

namespace cldeck {

Result<DeviceCheck> checkOnDevice(Session& session, const Project& project, const Build& build,
                                  const std::string& kernel, std::optional<std::uint64_t> stepLimit,
                                  const Supervision& supervision)
{
    CLDECK_TRY(RunPlan plan, session.plan(project, build, supervision));
    CLDECK_TRY(const auto instances, firstInstancesOf(plan, kernel));
    DeviceCheck result;
    for (const LaunchInstance& instance : instances) {
        const LaunchPlan& launch = plan.launches[instance.launch];
        result.launches.push_back(
            {launch.kernel, saturatingProduct(launch.global), 0, iterationsOf(plan, instance.launch)});
    }
    plan.stepLimit = stepLimit;
    for (BufferPlan& buffer : plan.buffers)
        buffer.guardBytes = 0; // A guard would count as part of its buffer.
    const auto run = build.bundle.program.form == ProgramForm::Source
                         ? session.run(std::move(plan), build, supervision, true)
                         : badInput(describeMissingSource());
    if (!run && run.error().fault == Fault::Stopped)
        return fail(run.error());
    const auto locate = [&build](const SourceLine& line) {
        return line.file.starts_with('/') ? Location{line.file, line.line}
                                          : build.bundle.locate(line.unit, line.file, line.line, 0);
    };
    for (std::size_t index = 0; const LaunchInstance& instance : instances) {
        DeviceCoverage& coverage = result.launches[index++];
        if (!run || instance.launch >= run->checkedLaunches.size()) {
            coverage.failure = run ? protocol::damaged().value() : run.error();
            coverage.hasBrokenDown = build.bundle.program.form == ProgramForm::Source;
            continue;
        }
        const auto& [check, moments, iterations] = run->checkedLaunches[instance.launch];
        coverage.iterationsRun = iterations;
        if (!check.obstacle.empty())
            coverage.failure = Error{Fault::Driver, check.obstacle};
        else if (iterations < coverage.iterationsTotal)
            coverage.failure = Error{Fault::Code, Message::tr("A divergent barrier could hang the device.")};
        for (const CheckGap& gap : check.gaps)
            coverage.gaps.push_back(describeGap(gap, locate(gap.line)));
        for (std::size_t number = 0; number < std::min(check.findings.size(), moments.size()); ++number) {
            KernelFinding& added =
                result.findings.emplace_back(check.findings[number].located(instance.launch, coverage.kernel, locate));
            added.stepsBefore = moments[number].stepsBefore;
            added.iteration = coverage.iterationsTotal > 1 ? moments[number].iteration : 0;
        }
    }
    return result;
}

Message describeCoverage(const DeviceCoverage& coverage)
{
    if (coverage.failure)
        return Message::tr("%1 was not checked on the device. %2").with(coverage.kernel, coverage.failure->message);
    Message text = joined(
        Message::tr("%1, on the device: all work-items (%2).").with(coverage.kernel, coverage.workItems), " ",
        coverage.iterationsTotal > 1 ? Message::tr("In all iterations of its loop (%1).").with(coverage.iterationsTotal)
                                     : Message());
    for (const Message& gap : coverage.gaps)
        text = joined(text, " ", Message::tr("Not covered: %1.").with(gap));
    return text;
}

} // namespace cldeck
