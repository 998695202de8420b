#include "core/workflows/sweep.h"

#include "core/workflows/report_json.h"

#include <fmt/format.h>

#include <cmath>

namespace cldeck::workflows {

SweepReport sweepProject(const SweepRequest& request, const Supervision& supervision)
{
    return makeReport<SweepReport>([&](SweepReport& report) -> Result<> {
        const ProjectInput& input = request.input;
        CLDECK_CHECK(prepareBuilt(input, *input.sessionToUse(), report.preparation, supervision));
        report.parameter = request.sweep.parameter;
        std::vector<Device> devices = request.others;
        devices.insert(devices.begin(), input.device);
        return runSweep(report.preparation.project, input.overlay, devices, request.sweep, supervision,
                        [&](const SweepPoint& point) {
                            report.points.push_back(point);
                            if (!point.run)
                                report.verdict.blame(point.run.error().fault);
                            if (request.onPoint)
                                request.onPoint(point);
                        });
    });
}

std::string titleOf(const SweepPoint& point, const std::string& parameter)
{
    return fmt::format("{}, {}={}", point.device, parameter, point.value);
}

std::string formatJson(const SweepReport& report)
{
    Json document = {{"points", Json::array()}};
    addBuild(report.preparation.build.get(), document);
    if (!report.parameter.empty())
        document["parameter"] = report.parameter;
    for (const SweepPoint& point : report.points) {
        if (!point.run) {
            const Message& why = point.run.error().message;
            document["points"].push_back(
                {{"device", point.device}, {"value", point.value}, {"error", errorInJson(why)}});
            if (report.verdict.error.empty())
                document["error"] = errorInJson(joined(Message::verbatim(titleOf(point, report.parameter)), ": ", why));
        }
        for (std::size_t launch = 0; point.run && launch < point.run->timings.size(); ++launch) {
            const Timing& timing = point.run->timings[launch];
            const Throughput rate = throughputOf(*point.run, launch);
            document["points"].push_back({{"device", point.device},
                                          {"value", point.value},
                                          {"kernel", timing.kernel},
                                          {"launch", launch},
                                          {"median_ns", std::llround(timing.median)},
                                          {"clock", clockName(timing.clock)},
                                          {"items_per_second", rate.items},
                                          {"bytes_per_second", rate.bytes}});
        }
    }
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
