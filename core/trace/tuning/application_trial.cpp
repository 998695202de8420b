#include "core/trace/tuning/application_trial.h"

#include "core/model/timing.h"
#include "core/trace/extraction/extraction.h"
#include "core/trace/extraction/read_agreement.h"
#include "core/trace/ledger/commands.h"
#include "core/tuning/race.h"

namespace cldeck {
namespace {

struct RunTimes {
    std::vector<double> whole = {};
    std::vector<double> builds = {};
    std::map<std::size_t, std::vector<double>> kernels = {};
};

double timeOf(const TunedKernel& kernel, const trace::Trace& trace)
{
    double total = 0;
    for (std::uint64_t ordinal = 0; const trace::CallIndex call : trace.launches()) {
        const Kernel* launched = shapeOf(trace, trace::CallFields(trace, call)).signature;
        if (launched == nullptr || launched->name != kernel.name)
            continue;
        if (const auto ran = kernel.ordinals.contains(ordinal++) ? trace.timesOf(call) : std::nullopt)
            total += static_cast<double>(ran->ended - ran->started);
    }
    return total;
}

void addTimes(RunTimes& times, const trace::Trace& trace, std::span<const TunedKernel> kernels)
{
    const std::size_t calls = trace.calls().size();
    times.whole.push_back(
        static_cast<double>(std::max(trace.lastExit(), calls > 0 ? trace.calls()[calls - 1].start : 0)));
    times.builds.push_back(0);
    for (const FunctionId function :
         {FunctionId::clBuildProgram, FunctionId::clCompileProgram, FunctionId::clLinkProgram})
        times.builds.back() += static_cast<double>(trace.functions().at(trace::bitsOf(function)).nanoseconds);
    for (std::size_t index = 0; index < kernels.size(); ++index)
        times.kernels[index].push_back(timeOf(kernels[index], trace));
}

double medianOfRuns(const std::vector<double>& times)
{
    return summarize({}, times, TimeSource::Host).median;
}

/// By a rank test, at a level of 5%.
bool takesLonger(const std::vector<double>& first, const std::vector<double>& second)
{
    return mannWhitneyZ(first, second) > 1.96;
}

void dropOverrides(TunedKernel& kernel, const Message& reason)
{
    kernel.reason = kernel.overrides.empty() ? kernel.reason : reason;
    kernel.overrides.clear();
}

} // namespace

Overrides overridesOf(std::span<const TunedKernel> kernels)
{
    Overrides all;
    for (const TunedKernel& kernel : kernels)
        all.insert(all.end(), kernel.overrides.begin(), kernel.overrides.end());
    return all;
}

Result<std::unique_ptr<trace::Trace>> ApplicationTrial::record(const char* name, std::optional<Overrides> overrides,
                                                               bool withInputs)
{
    const RecordOptions options{.trace = m_folder / name,
                                .dataBudget = secondRecordingBudget,
                                .overrides = std::move(overrides),
                                .inputs = withInputs,
                                .isRepeatable = false};
    CLDECK_CHECK(m_run(options));
    return trace::Trace::read(options.trace, m_supervision.stop);
}

Result<const trace::Trace*> ApplicationTrial::recordReference()
{
    CLDECK_TRY(m_reference, record("reference.cltrace", {}, true));
    return m_reference.get();
}

Result<TraceAgreement> ApplicationTrial::agreementOf(const Overrides& overrides)
{
    m_supervision.announce(Message::tr("Comparing the application's results…"));
    CLDECK_TRY(const auto trace, record("compared.cltrace", overrides, true));
    const trace::FileHeader& ours = trace->records().header();
    if (const trace::FileHeader& theirs = m_reference->records().header();
        ours.exitCode != theirs.exitCode || ours.signal != theirs.signal)
        return TraceAgreement{Agreement::Different, describeEnd({ours.exitCode, ours.signal})};
    ReadComparison how{m_tolerance, m_control.get()};
    for (const Override& entry : overrides)
        how.kernels.insert(entry.kernel);
    return compareReads(*m_reference, *trace, how, m_supervision.stop);
}

Result<TraceAgreement> ApplicationTrial::keepWhatAgrees(std::span<TunedKernel> kernels)
{
    CLDECK_TRY(TraceAgreement agreement, agreementOf(overridesOf(kernels)));
    if (isMatch(agreement.agreement))
        return agreement;
    m_control.reset();
    CLDECK_TRY(m_control, record("control.cltrace", {}, true));
    CLDECK_TRY(agreement, agreementOf(overridesOf(kernels)));
    if (isMatch(agreement.agreement))
        return agreement;
    CLDECK_TRY(agreement, compareReads(*m_reference, *m_control, {m_tolerance, m_control.get()}, m_supervision.stop));
    const bool repeats = isMatch(agreement.agreement);
    if (!repeats)
        agreement = {
            Agreement::Unverified,
            Message::tr("Two runs without overrides cannot be shown to agree. %1").with(agreement.explanation)};
    for (std::size_t count = 1; count <= kernels.size(); ++count) {
        TunedKernel& added = kernels[count - 1];
        CLDECK_TRY(const TraceAgreement with,
                   repeats && !added.overrides.empty() ? agreementOf(overridesOf(kernels.first(count))) : agreement);
        if (isMatch(with.agreement))
            agreement = with;
        else
            dropOverrides(added, with.explanation);
    }
    return agreement;
}

Result<bool> ApplicationTrial::keepWhatShortens(std::span<TunedKernel> kernels, TrialResult& result)
{
    constexpr std::size_t rounds = 7;
    const Overrides overrides = overridesOf(kernels);
    RunTimes before;
    RunTimes after;
    for (std::size_t run = 0; run < 2 * rounds; ++run) {
        m_supervision.announce(Message::tr("Timing the application: run %1 of %2…").with(run + 1, 2 * rounds));
        const bool isOverridden = (run + 1) % 4 >= 2; // Each goes first in turn.
        CLDECK_TRY(const auto trace,
                   record("timed.cltrace", isOverridden ? std::optional(overrides) : std::nullopt, false));
        addTimes(isOverridden ? after : before, *trace, kernels);
    }
    double savedByCode = 0;
    for (std::size_t index = 0; TunedKernel & kernel : kernels) {
        if (!kernel.overrides.empty()) {
            std::tie(kernel.nanosecondsBefore, kernel.nanosecondsAfter) =
                std::pair(medianOfRuns(before.kernels[index]), medianOfRuns(after.kernels[index]));
            if (!takesLonger(before.kernels[index], after.kernels[index]) || kernel.speedup() < 1.03)
                dropOverrides(kernel, Message::tr("It is faster alone, but not measurably so inside the application."));
        }
        if (std::ranges::any_of(kernel.overrides, &Override::changesCode))
            savedByCode += kernel.nanosecondsBefore - kernel.nanosecondsAfter;
        ++index;
    }
    const bool allKernelsGain = overridesOf(kernels) == overrides;
    for (TunedKernel& kernel : kernels) {
        if (std::ranges::any_of(kernel.overrides, &Override::changesCode) &&
            savedByCode < medianOfRuns(after.builds) - medianOfRuns(before.builds))
            dropOverrides(kernel, Message::tr("Building the changed program takes longer than it saves."));
        else if (allKernelsGain && takesLonger(after.whole, before.whole) &&
                 medianOfRuns(after.whole) > 1.03 * medianOfRuns(before.whole))
            dropOverrides(kernel, Message::tr("The application as a whole takes longer with it."));
    }
    result = {result.results, medianOfRuns(before.whole), medianOfRuns(after.whole),
              takesLonger(before.whole, after.whole)};
    return overridesOf(kernels) == overrides;
}

Result<TrialResult> ApplicationTrial::judge(std::span<TunedKernel> kernels)
{
    TrialResult result{{Agreement::Identical, Message::tr("The application runs as it is.")}};
    // What is reported is always measured with just the overrides that stay.
    for (TrialResult trial; !overridesOf(kernels).empty();) {
        CLDECK_TRY(trial.results, keepWhatAgrees(kernels));
        if (!isMatch(trial.results.agreement))
            return TrialResult{trial.results};
        CLDECK_TRY(const bool allStay, overridesOf(kernels).empty() ? false : keepWhatShortens(kernels, trial));
        if (allStay)
            return trial;
    }
    return result;
}

} // namespace cldeck
