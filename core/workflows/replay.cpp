#include "core/workflows/replay.h"

#include "core/base/strings.h"
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/trace/calls/condition.h"
#include "core/trace/ledger/commands.h"
#include "core/trace/replay/replay_check.h"
#include "core/trace/replay/replay_programs.h"
#include "core/workflows/finding_json.h"
#include "core/workflows/record.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {
namespace {

struct OpenReplay {
    std::unique_ptr<trace::Trace> trace;
    std::vector<Device> devices;
};

Result<OpenReplay> openReplay(const ReplayInput& input, bool& needsConsent, const Supervision& supervision)
{
    if (input.devices.size() > 2)
        return badInput(Message::tr("A replay takes one device or two."));
    CLDECK_TRY(auto trace, trace::Trace::read(input.trace, supervision.stop, [&supervision](std::uint64_t calls) {
                   supervision.announce(Message::tr("Reading the trace. Calls so far: %1.").with(calls));
               }));
    if (trace->records().isLive())
        return badInput(Message::tr("%1 is still being recorded.").with(input.trace.string()));
    if (!hasInputs(trace->records().header()))
        return badInput(Message::tr("%1 has no contents of memory, so it cannot be replayed. Record the inputs.")
                            .with(input.trace.string()));
    CLDECK_CHECK(Consent{input.trust}.require("trace", input.trace, unusualOptionsIn(*trace), needsConsent));
    CLDECK_TRY(std::vector<Device> devices, devicesFor(input, *trace, supervision));
    return OpenReplay{std::move(trace), std::move(devices)};
}

Json placeInJson(const std::optional<ReplayPlace>& place)
{
    if (!place)
        return {};
    return {{"launch", orNull(place->launch)},       {"call", place->call},   {"kernel", place->kernel},
            {"argument", place->argument},           {"index", place->index}, {"seen_at", place->seenAt},
            {"message", place->explanation.render()}};
}

/// The kernels whose memory is compared as bytes, in which no NaN can be told.
std::vector<std::string> untypedKernelsOf(const trace::Trace& trace)
{
    std::set<std::string> names;
    for (const trace::CallIndex call : trace.launches()) {
        const LaunchShape shape = shapeOf(trace, trace::CallFields(trace, call));
        if (shape.signature == nullptr ||
            std::ranges::any_of(shape.signature->parameters, &std::string::empty, &Parameter::type))
            names.insert(shape.name());
    }
    return {names.begin(), names.end()};
}

Json timesInJson(const std::array<std::uint64_t, 2>& nanoseconds)
{
    return {nanoseconds[0] != 0 ? Json(nanoseconds[0]) : Json(), nanoseconds[1] != 0 ? Json(nanoseconds[1]) : Json()};
}

} // namespace

Result<std::vector<Device>> devicesFor(const ReplayInput& input, const trace::Trace& trace,
                                       const Supervision& supervision)
{
    if (!input.devices.empty())
        return input.devices;
    supervision.announce(Message::tr("Asking the drivers…"));
    CLDECK_TRY(const Inventory inventory, scanDevices({supervision, std::chrono::seconds(10), {}, input.connection}));
    const std::string recorded =
        trace.launches().empty() ? ""
                                 : nameOfDevice(trace, deviceOfQueue(trace, trace.queueOf(trace.launches().front())));
    const std::vector<const Device*> all = inventory.devices();
    const auto same = std::ranges::find(all, recorded, &Device::name);
    CLDECK_TRY(Device device, same != all.end() ? **same : selectDevice(inventory, ""));
    return std::vector{std::move(device)};
}

ReplayReport replayTrace(const ReplayRequest& request, const Supervision& supervision)
{
    return makeReport<ReplayReport>([&](ReplayReport& report) -> Result<> {
        CLDECK_TRY(const OpenReplay open, openReplay(request.input, report.needsConsent, supervision));
        if (request.inspected >= open.trace->calls().size())
            return badInput(Message::tr("Calls count from 0, and the trace has %1.").with(open.trace->calls().size()));
        report.remarks = conditionOf(open.trace->records().header(), false).remarks;
        if (const auto damage = open.trace->records().damage())
            report.remarks.push_back(Message::tr("The trace is damaged or cut off at byte %1.").with(*damage));
        if (open.trace->hasUnseenEffects())
            report.remarks.push_back(Message::tr(
                "The application has fetched functions that are not recorded, so the replay may lack commands."));
        ReplayResult& result = report.result.emplace();
        const Result<> outcome = replay(
            *open.trace, {open.devices, request.tolerance, request.listsAll, request.inspected, request.findsNan},
            result, supervision);
        if (const auto untyped = untypedKernelsOf(*open.trace); !untyped.empty())
            report.remarks.push_back(
                Message::tr("No NaN was looked for in kernels whose types the trace lacks: %1. Record it from source.")
                    .with(abbreviated(join(untyped, ", "), 200)));
        if (result.countOf(ReplayOutcome::Different) + result.countOf(ReplayOutcome::Refused) > 0)
            report.verdict.blame(Fault::Code);
        return outcome;
    });
}

std::string formatJson(const ReplayReport& report)
{
    Json document = Json::object();
    if (const auto& result = report.result) {
        document = {{"sides", messagesInJson({result->sides.begin(), result->sides.end()})},
                    {"launches", result->launches},
                    {"reads", result->reads},
                    {"agreement", agreementName(result->agreement())},
                    {"first_difference", placeInJson(result->firstDifference)},
                    {"first_nan", placeInJson(result->firstNan)},
                    {"outcomes", Json::object()},
                    {"kernels", Json::array()},
                    {"list", Json::array()},
                    {"remarks", messagesInJson(report.remarks)}};
        for (std::size_t outcome = 0; outcome < replayOutcomeCount; ++outcome)
            document["outcomes"][nameOf(static_cast<ReplayOutcome>(outcome)).key] = result->outcomes.at(outcome);
        for (const auto& [name, kernel] : result->kernels)
            document["kernels"].push_back({{"name", name},
                                           {"count", kernel.launches},
                                           {"outcome", nameOf(kernel.worst).key},
                                           {"total_ns", timesInJson(kernel.nanoseconds)}});
        for (const ReplayRow& row : result->rows)
            document["list"].push_back({{"launch", orNull(row.launch)},
                                        {"call", row.call},
                                        {"name", row.name},
                                        {"outcome", nameOf(row.outcome).key},
                                        {"ns", timesInJson(row.nanoseconds)},
                                        {"message", row.note.render()}});
    }
    return formatDocument(report.verdict, document);
}

TraceCheckReport checkTrace(const ReplayInput& input, const Supervision& supervision)
{
    return makeReport<TraceCheckReport>([&](TraceCheckReport& report) -> Result<> {
        report.trace = input.trace;
        CLDECK_TRY(const OpenReplay open, openReplay(input, report.needsConsent, supervision));
        TraceChecks& checks = report.checks.emplace();
        Result<> outcome = checkByReplay(*open.trace, open.devices.front(), checks, supervision);
        if (checks.hasErrors())
            report.verdict.blame(Fault::Code);
        if (outcome && checks.checked == 0 && !checks.unchecked.empty())
            return fail(Fault::Driver, checks.unchecked.front().describe());
        return outcome;
    });
}

std::string formatJson(const TraceCheckReport& report)
{
    Json document = Json::object();
    if (report.checks) {
        addChecks(*report.checks, document);
        document["complete"] = report.checks->isComplete();
    }
    return formatDocument(report.verdict, document);
}

ContentsReport computeContents(const ContentsRequest& request, const Supervision& supervision)
{
    return makeReport<ContentsReport>([&](ContentsReport& report) -> Result<> {
        CLDECK_TRY(const OpenReplay open, openReplay(request.input, report.needsConsent, supervision));
        report.device = open.devices.front().title();
        CLDECK_TRY(report.obstacle, cldeck::computeContents(*open.trace, open.devices.front(), request.wanted,
                                                            request.copy, supervision));
        return {};
    });
}

} // namespace cldeck::workflows
