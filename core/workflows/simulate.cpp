#include "core/workflows/simulate.h"

#include "core/workflows/peaks.h"

namespace cldeck::workflows {
namespace {

Sampling samplingFor(const ProjectInput& input, std::optional<std::uint64_t> groups, const Supervision& supervision)
{
    supervision.announce(Message::tr("Simulating…"));
    return {groups, input.kernel, [&supervision](const std::string& kernel, std::uint64_t done, std::uint64_t total) {
                supervision.announce(
                    Message::tr("Simulating %1. Work-groups so far: %2 of %3.").with(kernel, done, total));
            }};
}

} // namespace

CheckReport checkProject(const CheckRequest& request, const Supervision& supervision)
{
    return makeReport<CheckReport>([&](CheckReport& report) -> Result<> {
        const ProjectInput& input = request.input;
        CLDECK_CHECK(prepareAllLaunches(input, *input.sessionToUse(), report.preparation, supervision));
        CLDECK_TRY(const CheckResult result,
                   checkKernels({report.preparation.project, input.overlay, input.device},
                                samplingFor(input, request.groups, supervision), supervision.withoutOutput()));
        report.result = result;
        if (!result.findings.empty())
            return fail(Fault::Code, {});
        const auto failure = result.failure();
        return failure ? fail(*failure) : Result<>();
    });
}

ProfileReport profileProject(const ProfileRequest& request, const Supervision& supervision)
{
    return makeReport<ProfileReport>([&](ProfileReport& report) -> Result<> {
        const ProjectInput& input = request.input;
        CLDECK_CHECK(prepareAllLaunches(input, *input.sessionToUse(), report.preparation, supervision));
        CLDECK_TRY(LineProfile counted,
                   profileKernels({report.preparation.project, input.overlay, input.device},
                                  samplingFor(input, request.groups, supervision), supervision.withoutOutput()));
        LineProfile& profile = report.profile.emplace(std::move(counted));
        if (request.measuresPeaks && profile.roofline.gflops == 0 && profile.untimed.empty()) {
            if (request.onCounted)
                request.onCounted(profile);
            supervision.announce(Message::tr("Measuring the device's peaks, once…"));
            const PeaksReport measured = measureDevice({input.device}, {supervision.stop, supervision.timeout});
            if (measured.verdict.stopped())
                return fail(Fault::Stopped, measured.verdict.error);
            profile.roofline = rooflineOf(measured.peaks);
        }
        for (const LaunchCost& launch : profile.launches) {
            if (launch.coverage.failure)
                return fail(*launch.coverage.failure);
        }
        return {};
    });
}

} // namespace cldeck::workflows
