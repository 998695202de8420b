// The library's functions on traces.
#include "core/library/translation.h"
#include "core/project/field_text.h"
#include "core/project/output_rule.h"
#include "core/trace/calls/call_table.h"
#include "core/trace/calls/condition.h"
#include "core/workflows/analyse.h"
#include "core/workflows/record.h"
#include "core/workflows/replay.h"

namespace cldeck {

RecordingInfo record(const std::vector<std::string>& command, const std::filesystem::path& trace,
                     const RecordSettings& settings, const CallOptions& options)
{
    if (command.empty())
        throw Failure(Failure::Cause::Input, "The command is empty.");
    library::valueOrRaise(checkOutput({trace, OutputPath::Kind::Trace}));
    const RecordOptions wanted{.trace = trace,
                               .data = settings.data,
                               .stacks = settings.stacks,
                               .inputs = settings.inputs,
                               .fromSource = settings.fromSource,
                               .checks = settings.checks};
    const auto report = workflows::recordApplication({wanted, {command, settings.folder, settings.environment}},
                                                     library::supervisionFor(options));
    if (const auto failure = report.verdict.failure())
        library::raise(*failure);
    RecordingInfo info{report.status, {}};
    for (const Message& remark : report.remarks)
        info.remarks.push_back(remark.render());
    return info;
}

TraceInfo readTrace(const std::filesystem::path& trace, const CallOptions& options)
{
    const auto report = workflows::analyseTrace({{.file = trace}}, library::supervisionFor(options));
    auto info = library::infoFor<TraceInfo>(report);
    const auto read = report.hotspots ? report.hotspots->trace : nullptr;
    if (!read)
        throw Failure(Failure::Cause::Input, trace.string() + " is no trace of one application.");
    info.complete = conditionOf(*read).complete;
    info.calls = read->calls().size();
    info.call = [read](std::uint64_t number) {
        if (number >= read->calls().size())
            throw Failure(Failure::Cause::Input, "The trace has no call " + std::to_string(number) + ".");
        const CallRow row(*read, static_cast<cldeck::trace::CallIndex>(number), Radix::Decimal);
        return CallInfo{std::string(row.function), row.arguments, row.result, row.start, row.duration};
    };
    for (const auto& kernel : kernelTotals(*read))
        info.kernels.push_back({kernel.name, kernel.count, kernel.nanoseconds});
    for (const Problem& problem : report.hotspots->problems)
        info.problems.push_back({nameOf(problem.kind).key, std::string(severityName(problem.severity)),
                                 workflows::describeProblem(problem), problem.call});
    return info;
}

ReplayInfo replay(const std::filesystem::path& trace, const ReplaySettings& settings, const CallOptions& options)
{
    const Tolerance tolerance = library::valueOrRaise(parseTolerance(settings.tolerance));
    const auto devices =
        settings.devices.empty() ? std::vector<Device>() : library::devicesNamed(settings.devices, options);
    const auto report =
        workflows::replayTrace({{trace, devices, {}, settings.trust}, tolerance, false, {}, settings.findsNan},
                               library::supervisionFor(options));
    auto info = library::infoFor<ReplayInfo>(report);
    if (report.result) {
        info.agreement = agreementName(report.result->agreement());
        info.summary = report.result->explanation().render();
    }
    return info;
}

} // namespace cldeck
