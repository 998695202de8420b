#include "core/trace/extraction/put_back_verdict.h"

#include "core/base/lookup.h"
#include "core/trace/calls/recorded_program.h"
#include "core/trace/capture/recording.h"
#include "core/trace/extraction/edit_trial.h"
#include "core/trace/ledger/commands.h"

#include <set>

namespace cldeck {
namespace {

/// Where the edit was built and launched in a trace.
struct EditTrail {
    std::uint64_t replaced = 0;
    bool failedToBuild = false;
    bool wasRefused = false;
    bool loadedBinary = false;
    std::set<trace::CallIndex> launches = {};
    std::string launchedFromBinary =
        {}; // One of the edit's kernels that was launched from a binary without it, if any.
};

EditTrail followEdit(const trace::Trace& trace, const std::vector<std::string>& kernels)
{
    EditTrail trail;
    std::set<trace::CallIndex> edited; // The calls that made programs with the edit in them.
    for (trace::CallIndex call = 0; call < trace.calls().size(); ++call) {
        const trace::Call& entry = trace.calls()[call];
        const bool isOverridden = std::ranges::any_of(
            trace.notesOf(call), [](const trace::Record& note) { return note.is(trace::Code::Override); });
        trail.loadedBinary = trail.loadedBinary || entry.function == FunctionId::clCreateProgramWithBinary;
        if (isOverridden && entry.function == FunctionId::clCreateProgramWithSource) {
            edited.insert(call);
            ++trail.replaced;
        } else if (isOverridden) {
            trail.wasRefused = trail.wasRefused || entry.status != 0;
            if (isLaunch(entry.function) && entry.status == 0)
                trail.launches.insert(call);
        } else if (isBuild(entry.function) && entry.status != 0) {
            const trace::CallFields fields(trace, call);
            fields.forEach(std::max(fields.function.find("input_programs"), 0), [&](std::uint64_t handle) {
                const trace::ObjectIndex program = trace.processOf(call).handles.find(handle, call);
                trail.failedToBuild = trail.failedToBuild ||
                                      (program != trace::none && edited.contains(trace.objects()[program].created));
            });
        } else if (isLaunch(entry.function) && entry.status == 0 && trail.loadedBinary &&
                   trail.launchedFromBinary.empty()) {
            const LaunchShape shape = shapeOf(trace, trace::CallFields(trace, call));
            if (const trace::CallIndex build = holds(kernels, shape.name()) ? trace.buildOf(shape.kernel) : trace::none;
                build != trace::none && programOfBuild(trace, build).loadedAsBinary)
                trail.launchedFromBinary = shape.name();
        }
    }
    return trail;
}

ExitStatus endOf(const trace::Trace& trace)
{
    return {trace.records().header().exitCode, trace.records().header().signal};
}

bool isSuccess(ExitStatus status)
{
    return status.code == 0 && status.signal == 0;
}

/// An out-of-bounds or missing write may happen to change nothing in one run of the application.
Result<> addTrial(PutBackVerdict& verdict, const Substitution& edit, const std::stop_token& stop)
{
    TraceAgreement& results = verdict.results;
    const auto trial =
        tryEditAlone(edit, isMatch(results.agreement) ? results.unfilledOutputs : KernelArguments(), stop);
    if (!trial && trial.error().fault == Fault::Stopped)
        return fail(trial.error());
    if (!trial) {
        results.explanation =
            joined(results.explanation, " ",
                   Message::tr("Out-of-bounds and missing writes were not looked for: %1").with(trial.error().message));
    } else if (!trial->remark.empty()) {
        results.explanation = joined(results.explanation, " ", trial->remark);
    } else if (!trial->strayAccess.empty()) {
        results = {Agreement::Different,
                   Message::tr("Unlike the original, the edit goes out of bounds when it runs alone. %1")
                       .with(trial->strayAccess)};
        verdict.faults.push_back(results.explanation);
    } else if (!trial->unwritten.empty()) {
        results = {Agreement::Unverified,
                   Message::tr("Not verified: %1")
                       .with(Message::tr("the edit leaves a part of %1 unwritten, which held the answer by chance.")
                                 .with(trial->unwritten))};
    }
    return {};
}

} // namespace

Result<PutBackVerdict> judgePutBack(const trace::Trace* before, const trace::Trace& after, const Substitution& edit,
                                    const Tolerance& tolerance, const std::stop_token& stop)
{
    const std::vector<std::string> kernels = edit.kernels();
    const EditTrail trail = followEdit(after, kernels);
    PutBackVerdict verdict{trail.replaced, trail.launches.size(), endOf(after)};
    if (trail.failedToBuild) {
        verdict.faults.push_back(
            Message::tr("The edited source did not build in the application. The new trace has the log."));
    } else if (trail.wasRefused) {
        verdict.faults.push_back(
            Message::tr("The driver refused a launch with your edit. The new trace has the call."));
    } else if (trail.launches.empty() && (trail.replaced == 0 || !kernels.empty())) {
        verdict.mayBeCached = trail.loadedBinary;
        verdict.faults.push_back(
            joined(Message::tr("The application made no launch that your edit fits, so it ran without it."), " ",
                   trail.loadedBinary ? Message::tr("It loaded a binary, perhaps from a cache of its own.")
                                      : Message::tr("Its source may have changed, or it took another path.")));
    }
    const bool editRan = verdict.faults.empty();
    const ExitStatus usual = before != nullptr ? endOf(*before) : ExitStatus();
    if (!isSuccess(verdict.status) && (verdict.status.code != usual.code || verdict.status.signal != usual.signal))
        verdict.faults.push_back(describeEnd(verdict.status));

    if (editRan) {
        CLDECK_TRY(verdict.results, compareResults(before, &after, {tolerance, kernels, trail.launches}, stop));
    }
    if (verdict.results.agreement == Agreement::Different)
        verdict.faults.insert(verdict.faults.begin(), verdict.results.explanation);
    else if (!verdict.faults.empty())
        verdict.results = {};
    else if (isMatch(verdict.results.agreement) && !trail.launchedFromBinary.empty() &&
             edit.overrides().front().kernel.empty())
        verdict.results = {Agreement::Unverified,
                           Message::tr("Not verified: %1")
                               .with(Message::tr("some launches of %1 ran from a binary, without the edit.")
                                         .with(trail.launchedFromBinary))};
    if (verdict.faults.empty() && !kernels.empty())
        CLDECK_CHECK(addTrial(verdict, edit, stop));
    return verdict;
}

} // namespace cldeck
