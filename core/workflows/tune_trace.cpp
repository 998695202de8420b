#include "core/workflows/tune_trace.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/overrides/fit.h"
#include "core/remote/link.h"
#include "core/supervision/exit_report.h"
#include "core/trace/extraction/extraction.h"
#include "core/trace/replay/replay_programs.h"
#include "core/trace/tuning/group_tuner.h"
#include "core/workflows/report_json.h"

#include <fmt/format.h>

#include <numeric>

namespace cldeck::workflows {
namespace {

class TraceTuner {
public:
    TraceTuner(const TuneTraceRequest& request, TuneTraceReport& report, fs::path scratch,
               const Supervision& supervision)
        : m_request(request), m_report(report), m_scratch(std::move(scratch)), m_supervision(supervision)
    {
    }

    Result<> run()
    {
        const ReplayInput& input = m_request.input;
        if (!isFolder(normalized(m_request.overrides).parent_path()))
            return badInput(
                Message::tr("Cannot write %1: %2.").with(m_request.overrides.string(), systemError(ENOENT)));
        CLDECK_TRY(m_trace, trace::Trace::read(input.trace, m_supervision.stop));
        m_invocation = m_trace->invocation();
        const Consent consent{input.trust};
        CLDECK_CHECK(consent.require(m_invocation, m_report.needsConsent));
        CLDECK_CHECK(consent.require("trace", input.trace, unusualOptionsIn(*m_trace), m_report.needsConsent));
        CLDECK_TRY(std::vector<LaunchGroup> groups, groupsToTune());
        CLDECK_TRY(const std::vector<Device> devices, devicesFor(input, *m_trace, m_supervision));

        ApplicationTrial trial(std::bind_front(&TraceTuner::record, this), m_scratch, m_request.tolerance,
                               m_supervision);
        m_supervision.announce(Message::tr("Recording the application…"));
        CLDECK_TRY(const trace::Trace* reference, trial.recordReference());
        if (const trace::FileHeader& header = reference->records().header(); reference->launches().empty()) {
            const std::string output = readFile(m_scratch / "output", 64 * mebibyte).value_or("");
            return badInput(joined(describeIdleRerun({header.exitCode, header.signal}), "\n",
                                   Message::verbatim("%1").with(validUtf8(lastLines(output)))));
        }
        m_cached = launchGroupsOf(*reference);
        const bool hasSources = std::ranges::all_of(groups, &LaunchGroup::hasSource);
        // The times of a sanitized run are those of its checks.
        if (const trace::FileHeader& header = m_trace->records().header();
            !hasSources || !hasInputs(header) || (header.options & trace::withChecks) != 0) {
            const bool needsSources = !hasSources || !std::ranges::all_of(m_cached, &LaunchGroup::hasSource);
            const fs::path file = needsSources ? m_scratch / "sources.cltrace" : reference->path();
            CLDECK_CHECK(needsSources ? record({.trace = file,
                                                .dataBudget = secondRecordingBudget,
                                                .inputs = true,
                                                .fromSource = true,
                                                .isRepeatable = false})
                                      : Result<>());
            CLDECK_TRY(m_trace, trace::Trace::read(file, m_supervision.stop));
            CLDECK_TRY(groups, groupsToTune());
        }
        CLDECK_CHECK(tuneGroups(groups, devices.front()));
        CLDECK_TRY(m_report.trial, trial.judge(m_report.kernels));
        if (overridesOf(m_report.kernels).empty() && isFile(m_request.overrides)) // It may hold an earlier success.
            return {};
        CLDECK_CHECK(writeFileAtomically(m_request.overrides, formatOverrides(overridesOf(m_report.kernels))));
        m_report.overrides = m_request.overrides;
        return {};
    }

private:
    Result<> record(const RecordOptions& options)
    {
        Invocation invocation = m_invocation;
        invocation.output = m_scratch / "output";
        const RecordReport recorded =
            recordApplication({options, invocation, m_request.input.connection}, m_supervision);
        if (m_supervision.stop.stop_requested())
            return fail(Fault::Stopped, Message::tr("Stopped."));
        const auto failure = recorded.verdict.failure();
        return failure ? fail(*failure) : Result<>();
    }

    Result<std::vector<LaunchGroup>> groupsToTune()
    {
        m_all = launchGroupsOf(*m_trace);
        std::vector<LaunchGroup> groups = m_all;
        std::erase_if(groups, [this](const LaunchGroup& group) {
            return !m_request.kernel.empty() && group.kernel != m_request.kernel;
        });
        if (groups = costliestOf(std::move(groups)); !groups.empty())
            return groups;
        return badInput(m_request.kernel.empty()
                            ? Message::tr("The trace has no launch that was seen to end.")
                            : Message::tr("The trace has no launch of %1.").with(m_request.kernel));
    }

    /// A trace with the contents for the groups' samples.
    Result<fs::path> contentsFor(std::span<const LaunchGroup> groups, const Device& device)
    {
        if (hasAllData(m_trace->records().header()))
            return m_trace->path();
        WantedContents wanted;
        for (const LaunchGroup& group : groups) {
            for (const trace::CallIndex call : group.samples(*m_trace))
                wanted.calls.emplace_back(call, call);
        }
        fs::path copy = m_scratch / "replayed.cltrace";
        return cldeck::computeContents(*m_trace, device, wanted, copy, m_supervision).map([&copy](const Message&) {
            return copy;
        });
    }

    Result<> tuneGroups(std::span<const LaunchGroup> groups, const Device& device)
    {
        CLDECK_TRY(const fs::path contents, contentsFor(groups, device));
        GroupTuning how{contents,          m_trace->path(),     device,
                        m_request.options, m_request.tolerance, m_request.mayRelaxMath};
        const auto timeOf = [](std::span<const LaunchGroup> some) {
            return std::accumulate(some.begin(), some.end(), 0.0, [](double sum, const LaunchGroup& group) {
                return sum + static_cast<double>(group.nanoseconds);
            });
        };
        for (const LaunchGroup& group : groups) {
            m_supervision.announce(Message::tr("Tuning %1, kernel %2 of %3…")
                                       .with(group.kernel, m_report.kernels.size() + 1, groups.size()));
            how.options.budget =
                m_request.options.budget.value_or(defaultBudget) * timeOf({&group, 1}) / timeOf(groups);
            auto found = group.hasSource ? tuneGroup(how, *m_trace, group, {m_supervision.stop, m_supervision.timeout})
                                         : fail(Fault::Code, Message::tr("The application gives no source for it."));
            if (m_supervision.stop.stop_requested())
                return fail(Fault::Stopped, Message::tr("Stopped."));
            if (!found && isDiskFull(found.error()))
                return fail(found.error());
            const LaunchGroup* cached = counterpartOf(group, m_all, m_cached);
            TunedKernel& kernel = m_report.kernels.emplace_back(
                TunedKernel{group.kernel, group.sizes, (cached != nullptr ? *cached : group).ordinals,
                            timeOf({&group, 1}) / timeOf(m_all)});
            if (found)
                std::tie(kernel.overrides, kernel.constants) = std::tie(found->overrides, found->constants);
            else
                kernel.reason = found.error().message;
            for (Override& entry : kernel.overrides) {
                if (auto& binaries = entry.programs.front().binaries; cached != nullptr && !cached->hasSource &&
                                                                      entry.programs.size() == 1 &&
                                                                      !holds(binaries, cached->program))
                    binaries.push_back(cached->program);
            }
        }
        return {};
    }

    const TuneTraceRequest& m_request;
    TuneTraceReport& m_report;
    fs::path m_scratch;
    const Supervision& m_supervision;
    Invocation m_invocation;
    std::unique_ptr<trace::Trace> m_trace;
    std::vector<LaunchGroup> m_all;    // Of that trace.
    std::vector<LaunchGroup> m_cached; // Of a run with the application's caches.
};

Message changeOf(const TunedKernel& kernel)
{
    Message text = kernel.reason;
    for (const Override& entry : kernel.overrides) {
        if (!entry.global.empty())
            text = joined(text, " ",
                          Message::tr("New sizes: %1.")
                              .with(formatSizes(entry.global, entry.local.empty() ? Extent{"auto"} : entry.local)));
        if (const auto& options = entry.programs.front().options)
            text = joined(text, " ", Message::tr("New options: %1").with(*options));
        if (!kernel.constants.empty())
            text = joined(text, " ",
                          Message::tr("New constants: %1. Make sure that other data does not need the old values.")
                              .with(join(kernel.constants, ", ")));
    }
    return text;
}

} // namespace

ReportTable TuneTraceReport::table() const
{
    ReportTable table{Message::tr("Tuned kernels"),
                      {Message::tr("Kernel"), Message::tr("Global / local size"), Message::tr("Share"),
                       Message::tr("Before"), Message::tr("After"), Message::tr("Speed-up"), Message::tr("Result")}};
    for (const TunedKernel& kernel : kernels) {
        const auto ifKept = [&kernel](const Message& text, double number) {
            return ReportCell{kernel.overrides.empty() ? Message() : text, number};
        };
        table.rows.push_back({{{Message::verbatim(kernel.name)},
                               {Message::verbatim(formatSizes(kernel.sizes))},
                               {Message::verbatim(formatShare(kernel.share, 1)), kernel.share},
                               ifKept(formatDuration(kernel.nanosecondsBefore), kernel.nanosecondsBefore),
                               ifKept(formatDuration(kernel.nanosecondsAfter), kernel.nanosecondsAfter),
                               ifKept(Message::verbatim(fmt::format("{:.2f}×", kernel.speedup())), kernel.speedup()),
                               {changeOf(kernel)}}});
    }
    return table;
}

Message TuneTraceReport::summary() const
{
    if (!trial)
        return {};
    if (overridesOf(kernels).empty())
        return joined(Message::tr("Nothing was found that keeps the results and saves time."), " ",
                      trial->results.explanation);
    const Message whole =
        trial->isShorter
            ? Message::tr("The application takes %1 in place of %2.")
            : Message::tr("The kernels are faster, but the whole run is not measurably so: %1, against %2.");
    return joined(whole.with(formatDuration(trial->nanosecondsAfter), formatDuration(trial->nanosecondsBefore)), " ",
                  trial->results.explanation);
}

TuneTraceReport tuneTrace(const TuneTraceRequest& request, const Supervision& supervision)
{
    return makeReport<TuneTraceReport>([&](TuneTraceReport& report) -> Result<> {
        CLDECK_TRY(const auto scratch, TemporaryFolder::create());
        const Result<> outcome = TraceTuner(request, report, scratch.path(), supervision).run();
        if (!report.trial) // Nothing is established before that.
            report.kernels.clear();
        return outcome;
    });
}

std::string formatJson(const TuneTraceReport& report)
{
    Json document = {{"kernels", Json::array()}};
    for (const TunedKernel& kernel : report.kernels) {
        const bool isKept = !kernel.overrides.empty();
        document["kernels"].push_back({{"name", kernel.name},
                                       {"global", kernel.sizes.global},
                                       {"local", kernel.sizes.local},
                                       {"share", kernel.share},
                                       {"kept", isKept},
                                       {"speedup", kernel.speedup()},
                                       {"before_ns", isKept ? Json(kernel.nanosecondsBefore) : Json()},
                                       {"after_ns", isKept ? Json(kernel.nanosecondsAfter) : Json()},
                                       {"message", changeOf(kernel).render()}});
    }
    if (const auto& trial = report.trial)
        document.update(
            {{"agreement", agreementName(trial->results.agreement)},
             {"speedup", trial->isShorter ? Json(trial->nanosecondsBefore / trial->nanosecondsAfter) : Json()},
             {"overrides", report.overrides.string()},
             {"message", report.summary().render()}});
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
