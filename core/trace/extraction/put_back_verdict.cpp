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
    bool loadedBinary = false;
    std::set<trace::CallIndex> launches = {};
    std::string launchedFromBinary = {}; // One of the edit's kernels that was launched from a binary, if any.
};

EditTrail followEdit(const trace::Trace& trace, const std::vector<std::string>& kernels)
{
    EditTrail trail;
    Ledger ledger(trace, Ledger::Depth::Problems);
    std::set<trace::CallIndex> edited; // The calls that made programs with the edit in them.
    const auto creatorOf = [&trace](trace::ObjectIndex program) {
        return program != trace::none ? trace.objects()[program].created : trace::none;
    };
    for (trace::CallIndex call = 0; call < trace.calls().size(); ++call) {
        const trace::Call& entry = trace.calls()[call];
        const auto isEdited = [&](std::uint64_t handle) {
            return edited.contains(creatorOf(trace.processOf(call).handles.find(handle, call)));
        };
        trail.loadedBinary = trail.loadedBinary || entry.function == FunctionId::clCreateProgramWithBinary;
        if (entry.function == FunctionId::clCreateProgramWithSource &&
            std::ranges::any_of(trace.notesOf(call),
                                [](const trace::Record& note) { return note.is(trace::Code::Substitute); })) {
            edited.insert(call);
            ++trail.replaced;
        } else if (isBuild(entry.function)) {
            const trace::CallFields fields(trace, call);
            bool hasEdit = false;
            fields.forEach(std::max(fields.function.find("input_programs"), 0),
                           [&](std::uint64_t handle) { hasEdit = hasEdit || isEdited(handle); });
            if (hasEdit && entry.function == FunctionId::clLinkProgram)
                edited.insert(call);
            trail.failedToBuild = trail.failedToBuild || (hasEdit && entry.status != 0);
        } else if ((isLaunch(entry.function) || entry.function == FunctionId::clCommandNDRangeKernelKHR) &&
                   entry.status == 0) {
            ledger.followThrough(call);
            const LaunchShape shape = shapeOf(trace, trace::CallFields(trace, call));
            const trace::CallIndex creator = creatorOf(ledger.stateOf(shape.kernel).owner);
            if (edited.contains(creator))
                trail.launches.insert(call);
            if (creator != trace::none && trace.calls()[creator].function == FunctionId::clCreateProgramWithBinary &&
                holds(kernels, shape.name()))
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
    PutBackVerdict verdict{trail.replaced, endOf(after)};
    if (trail.failedToBuild)
        verdict.faults.push_back(
            Message::tr("The edited source did not build with the application's options. The new trace has the log."));
    else if (trail.replaced == 0 || (trail.launches.empty() && !kernels.empty()))
        verdict.faults.push_back(joined(
            trail.replaced == 0 ? Message::tr("The application never built this program, so it ran without your edit.")
                                : Message::tr("The edited program was built, but none of its kernels was launched."),
            " ",
            trail.loadedBinary ? Message::tr("It loaded a binary, perhaps from a cache of its own.")
                               : Message::tr("Its source may have changed, or it took another path.")));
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
    else if (isMatch(verdict.results.agreement) && !trail.launchedFromBinary.empty())
        verdict.results = {Agreement::Unverified,
                           Message::tr("Not verified: %1")
                               .with(Message::tr("some launches of %1 ran from a binary, without the edit.")
                                         .with(trail.launchedFromBinary))};
    if (verdict.faults.empty() && !kernels.empty())
        CLDECK_CHECK(addTrial(verdict, edit, stop));
    return verdict;
}

} // namespace cldeck
