#include "core/workflows/simulate.h"

namespace cldeck::workflows {
namespace {

/// The simulator goes first, since it finds the barriers that could hang a device.
Result<CheckResult> useEngines(const CheckRequest& request, Session& session, const Preparation& prepared,
                               const Supervision& supervision)
{
    const ProjectInput& input = request.input;
    const bool usesDevice = request.engine ? request.engine == Engine::Device : !input.device.isSimulator();
    CheckResult result;
    if (request.engine != Engine::Device) {
        supervision.announce(Message::tr("Simulating…"));
        auto simulated = checkInSimulator({prepared.project, input.overlay, input.device},
                                          samplingFor(input, request.groups, supervision), supervision);
        if (!simulated && (!usesDevice || simulated.error().fault == Fault::Stopped))
            return fail(simulated.error());
        result = simulated ? CheckResult{std::move(simulated->launches), {}, {}, std::move(simulated->findings)}
                           : CheckResult{.withoutSimulator = simulated.error()};
    }
    if (usesDevice) {
        const auto hang = std::ranges::find(result.findings, FindingKind::BarrierDivergence,
                                            [](const KernelFinding& one) { return one.found.kind; });
        supervision.announce(Message::tr("Running on %1…").with(input.device.title()));
        Session own(input.device); // The workbench's session holds the data of its last run.
        CLDECK_TRY(DeviceCheck checked,
                   checkOnDevice(input.session ? own : session, prepared.project, *prepared.build, input.kernel,
                                 hang != result.findings.end() ? std::optional(hang->stepsBefore) : std::nullopt,
                                 supervision));
        result.add(std::move(checked));
    }
    if (std::max(result.simulated.size(), result.onDevice.size()) < prepared.project.launches().size())
        result.onlyKernel = input.kernel;
    return result;
}

} // namespace

CheckReport checkProject(const CheckRequest& request, const Supervision& supervision)
{
    return makeReport<CheckReport>([&](CheckReport& report) -> Result<> {
        const ProjectInput& input = request.input;
        const auto session = input.sessionToUse();
        CLDECK_CHECK(prepareAllLaunches(input, *session, report.preparation, supervision));
        CLDECK_TRY(const CheckResult result,
                   useEngines(request, *session, report.preparation, supervision.withoutOutput()));
        report.result = result;
        if (result.hasErrors())
            return fail(Fault::Code, {});
        const auto failure = result.failure();
        return failure ? fail(*failure) : Result<>();
    });
}

Sampling samplingFor(const ProjectInput& input, std::optional<std::uint64_t> groups, const Supervision& supervision)
{
    return {groups, input.kernel, [&supervision](const std::string& kernel, std::uint64_t done, std::uint64_t total) {
                supervision.announce(
                    Message::tr("Simulating %1. Work-groups so far: %2 of %3.").with(kernel, done, total));
            }};
}

} // namespace cldeck::workflows
