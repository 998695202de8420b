#include "core/trace/extraction/trace_agreement.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/data/mismatch_text.h"
#include "core/data/rounding.h"
#include "core/run/run_result.h"
#include "core/trace/calls/recorded_program.h"
#include "core/trace/extraction/paired_contents.h"
#include "core/trace/extraction/read_agreement.h"

#include <set>

namespace cldeck {
namespace {

TraceAgreement notVerified(const Message& why, bool needsRecordingWithData = false)
{
    return {Agreement::Unverified, Message::tr("Not verified: %1").with(why), {}, needsRecordingWithData};
}

bool holdSameElements(std::string_view one, std::string_view other, std::uint64_t size)
{
    const auto sorted = [size](std::string_view bytes) {
        std::vector<std::string_view> elements;
        for (std::uint64_t at = 0; at < bytes.size(); at += size)
            elements.push_back(bytes.substr(at, size));
        std::ranges::sort(elements);
        return elements;
    };
    return sorted(one) == sorted(other);
}

/// Launches are paired by their kernel and the sizes of their memory.
std::pair<std::string, Sizes> pairingKeyOf(const RecordedLaunch& launch)
{
    Sizes sizes(launch.outputs.size());
    std::ranges::transform(launch.outputs, sizes.begin(),
                           [](const RecordedOutput& output) { return output.after.size; });
    return {launch.shape.name(), sizes};
}

class TraceComparer {
public:
    TraceComparer(const trace::Trace& before, const trace::Trace& after, const AgreementRequest& request,
                  const std::stop_token& stop)
        : m_before(before), m_after(after), m_request(request), m_stop(stop)
    {
    }

    Result<TraceAgreement> run()
    {
        CLDECK_TRY(m_earlier, resultsOf(m_before, m_stop));
        CLDECK_TRY(m_later, resultsOf(m_after, m_stop));
        // Pair launches by their order among those with the same key, since threads may interleave differently.
        std::map<std::pair<std::string, Sizes>, std::deque<const RecordedLaunch*>> waiting;
        std::set<std::string> launched;
        for (const RecordedLaunch& launch : m_earlier.launches) {
            waiting[pairingKeyOf(launch)].push_back(&launch);
            launched.insert(launch.shape.name());
            if (!launch.isWhole)
                noteMissingData(launch);
        }
        std::size_t paired = 0;
        for (const RecordedLaunch& launch : m_later.launches) {
            if (m_stop.stop_requested())
                return fail(Fault::Stopped, Message::tr("Stopped."));
            if (!launch.isWhole)
                noteMissingData(launch);
            if (auto& partners = waiting[pairingKeyOf(launch)]; launch.isWhole && !partners.empty()) {
                CLDECK_CHECK(compareLaunch(*partners.front(), launch));
                CLDECK_CHECK(m_firstNan ? Result<>() : findNan(launch));
                partners.pop_front();
                ++paired;
            }
        }
        if (paired != m_earlier.launches.size() || paired != m_later.launches.size()) {
            // This happens, for example, when an application benchmarks the device at its first start.
            m_mayBeSettled = true;
            noteGap(Message::tr("the two runs made different launches."));
        }
        if (m_later.hasUnlistedLaunches)
            noteGap(Message::tr("what command buffers and unrecorded extensions write is not compared."));
        if (m_later.indirectLaunch)
            noteGap(Message::tr("launch %1 may write through pointers in memory, which a trace does not follow.")
                        .with(*m_later.indirectLaunch));
        for (const std::string& kernel : m_request.kernels) {
            if (launched.contains(kernel) && !m_working.contains(kernel))
                noteGap(Message::tr("%1 changed nothing or made only NaNs, so a wrong kernel would pass too.")
                            .with(kernel));
            else if (m_differing.contains(kernel) && !m_used.contains(kernel))
                noteGap(Message::tr("the application reads nothing that comes from %1.").with(kernel));
        }
        TraceAgreement found = verdict(paired);
        found.unfilledOutputs = m_unfilled;
        found.firstNan = m_firstNan;
        if (const auto& place = m_firstNan; place && !isMatch(found.agreement))
            found.explanation = joined(found.explanation, " ",
                                       Message::tr("The first NaN or infinity is made by %1, at call %2, in %3[%4].")
                                           .with(place->kernel, place->call, place->argument, place->index));
        return found;
    }

private:
    void noteGap(const Message& why)
    {
        m_judge.addGap();
        m_gap = m_gap.empty() ? why : m_gap;
    }

    void noteMissingData(const RecordedLaunch& launch)
    {
        m_mayBeSettled = true;
        noteGap(Message::tr("a trace lacks the contents of memory for launch %1.").with(launch.number));
    }

    [[nodiscard]] TraceAgreement verdict(std::size_t launches) const
    {
        const Agreement agreement = m_judge.agreement();
        if (agreement == Agreement::Different && !m_firstDifference)
            return notVerified(m_otherCause, m_mayBeSettled);
        if (agreement == Agreement::Different)
            return {agreement, Message::tr("The results differ. %1").with(m_firstMismatch), m_firstDifference};
        if (agreement == Agreement::Unverified)
            return notVerified(
                m_gap.empty() ? Message::tr("no launch changed what the application reads, other than to NaN.") : m_gap,
                m_mayBeSettled);
        if (agreement == Agreement::Identical)
            return {agreement, Message::tr("The results are identical, over %1 {launch|launches}.", nullptr, launches)};
        return {agreement,
                Message::tr("The results are within the tolerance, over %1 {launch|launches}. Largest error: %2.",
                            nullptr, launches, describeError(m_worst))};
    }

    /// `launch` must belong to the earlier trace.
    bool mayUseAtomics(const RecordedLaunch& launch)
    {
        const auto [known, isNew] = m_usesAtomics.try_emplace(launch.program);
        if (const auto build = isNew ? lastBuildOf(m_before, launch.program, launch.call) : trace::none;
            build != trace::none)
            known->second = std::ranges::any_of(programOfBuild(m_before, build).units, [](const RecordedUnit& unit) {
                return contains(unit.source, "atomic_") || contains(unit.source, "atom_");
            });
        return known->second;
    }

    /// One that was in another argument already is only passed on.
    Result<> findNan(const RecordedLaunch& launch)
    {
        for (const RecordedOutput& output : launch.outputs) {
            if (output.after.blocks == output.before.blocks || output.after.size != output.before.size || m_firstNan)
                continue;
            const Layout layout = m_contents.layoutOf(launch, output);
            CLDECK_TRY(const Bytes after, trace::readContents(m_after.records(), output.after));
            NonFinite made = findNonFinite(layout, after);
            for (auto input = launch.outputs.begin(); input != launch.outputs.end() && (made.nan || made.infinity);
                 ++input) {
                CLDECK_TRY(const Bytes before, trace::readContents(m_after.records(), input->before));
                const bool isOwn = &*input == &output;
                const NonFinite found = isOwn ? findNonFinite(layout, after, before)
                                              : findNonFinite(m_contents.layoutOf(launch, *input), before);
                made.nan = made.nan && found.nan.has_value() == isOwn ? (isOwn ? found.nan : made.nan) : std::nullopt;
                made.infinity = made.infinity && found.infinity.has_value() == isOwn
                                    ? (isOwn ? found.infinity : made.infinity)
                                    : std::nullopt;
            }
            if (made.nan || made.infinity)
                m_firstNan = {launch.number, launch.call, launch.shape.name(),
                              nameOfArgument(*launch.shape.signature, output.argument),
                              std::min(made.nan.value_or(UINT64_MAX), made.infinity.value_or(UINT64_MAX))};
        }
        return {};
    }

    Result<> compareLaunch(const RecordedLaunch& earlier, const RecordedLaunch& later)
    {
        const auto isAlike = [](const RecordedOutput& one, const RecordedOutput& other) {
            return one.argument == other.argument && one.after.size == other.after.size &&
                   one.before.size == one.after.size && other.before.size == other.after.size &&
                   one.first->size == one.after.size && other.first->size == other.after.size;
        };
        if (!earlier.isWhole || !std::ranges::equal(earlier.outputs, later.outputs, isAlike)) {
            noteGap(Message::tr("the two runs made different launches."));
        } else {
            for (std::size_t index = 0; index < later.outputs.size(); ++index)
                CLDECK_CHECK(compareOutput(earlier, later, index));
        }
        return {};
    }

    Result<> compareOutput(const RecordedLaunch& earlier, const RecordedLaunch& later, std::size_t index)
    {
        const RecordedOutput& theirs = earlier.outputs[index];
        const RecordedOutput& ours = later.outputs[index];
        const bool changed = theirs.after.blocks != theirs.before.blocks;
        const bool isResult = !m_earlier.anyRead || !theirs.read.empty();
        const bool mayWrite = changed || !later.shape.signature->parameters[ours.argument].isConst;
        if (mayWrite && (isResult || theirs.isPassedOn) && !theirs.filled.covers(0, theirs.after.size) &&
            holds(m_request.kernels, later.shape.name()))
            m_unfilled.emplace(later.shape.name(), ours.argument);
        if (mayWrite && (isResult || theirs.isPassedOn) && theirs.after.blocks != theirs.first->blocks)
            m_used.insert(later.shape.name());
        if (!changed && ours.after.blocks == ours.before.blocks && !isResult)
            return {};
        // A large buffer that many launches leave alone is read once.
        const std::pair blocks(theirs.after.blocks, ours.after.blocks);
        if (!m_equal.contains(blocks) && trace::readContents(m_before.records(), theirs.after).value_or("earlier") ==
                                             trace::readContents(m_after.records(), ours.after).value_or("later"))
            m_equal.insert(blocks);
        if (m_equal.contains(blocks)) {
            noteAgreement(later, {}, isResult && theirs.after.blocks != theirs.first->blocks, changed);
            return {};
        }
        CLDECK_TRY(const auto both, m_contents.resultOf({earlier, later}, index));
        const auto& [layout, expected, actual] = both;
        const Tolerance tolerance = m_contents.toleranceOf(later);
        const Comparison whole = compare(layout, actual, expected, tolerance);
        if (whole.firstIndex)
            m_differing.insert(later.shape.name());
        if (whole.firstIndex && !m_firstDifference)
            CLDECK_CHECK(findCause({earlier, later}, index, both, whole));

        CLDECK_TRY(const Bytes theirFirst, trace::readContents(m_before.records(), *theirs.first));
        CLDECK_TRY(const Bytes initial, trace::readContents(m_before.records(), theirs.before));
        const std::uint64_t from =
            m_earlier.anyRead ? std::min(theirs.read.from, ours.after.size) / layout.size * layout.size : 0;
        const std::uint64_t end =
            m_earlier.anyRead ? std::min(theirs.read.to, expected.size()) + layout.size - 1 : expected.size();
        const auto readPart = [&](std::string_view bytes) {
            return isResult ? bytes.substr(from, (end / layout.size * layout.size) - from) : std::string_view();
        };
        noteAgreement(
            later, compare(layout, readPart(actual), readPart(expected), tolerance),
            differsFromInitial(layout, readPart(theirFirst), readPart(expected), tolerance),
            differsFromInitial(layout, std::string_view(initial).substr(0, expected.size()), expected, tolerance));
        return {};
    }

    void noteAgreement(const RecordedLaunch& launch, const Comparison& comparison, bool conclusive, bool worked)
    {
        m_judge.add(comparison, conclusive);
        m_worst.append(comparison, 0);
        if (worked)
            m_working.insert(launch.shape.name());
    }

    /// Blames a difference on the code if the launch had the same inputs in both runs, and the edit can have affected
    /// it.
    Result<> findCause(const LaunchPair& pair, std::size_t index, const PairedContents::Both& result,
                       const Comparison& comparison)
    {
        const auto& [layout, expected, actual] = result;
        const RecordedLaunch& later = pair.later;
        const std::string name = nameOfArgument(*later.shape.signature, later.outputs[index].argument);
        const auto excuse = [this](const Message& why) -> Result<> {
            m_otherCause = m_otherCause.empty() ? why : m_otherCause;
            return {};
        };
        if (mayUseAtomics(pair.earlier) && holdSameElements(actual, expected, layout.size))
            return excuse(
                Message::tr("%1 holds the same elements in another order, as atomic operations may leave them.")
                    .with(name));
        CLDECK_TRY(const Agreement inputs, m_contents.closenessOfInputs(pair));
        if (inputs == Agreement::Different)
            return excuse(
                m_contents.hasSeenCloseResults()
                    ? Message::tr("the results of %1 differ, but so do its inputs.").with(later.shape.name())
                    : Message::tr("the results differ, but so does the data that the application gave the device."));
        if (const auto& edited = m_request.editedLaunches;
            edited && !edited->contains(later.call) &&
            (inputs != Agreement::Close || edited->empty() || *edited->begin() > later.call))
            return excuse(
                Message::tr("the results of %1 differ from run to run, without any edit.").with(later.shape.name()));
        if (const auto type = m_contents.matchingCastOf(pair, index, result))
            return excuse(Message::tr("the bytes of %1 differ, but it may hold the type %2, and as that it matches.")
                              .with(name, *type));
        const std::uint64_t element = comparison.firstIndex.value_or(0);
        const std::uint64_t at = element * layout.size;
        const Check mismatch{name, comparison, formatUnlike(layout, &actual[at], &expected[at]),
                             formatUnlike(layout, &expected[at], &actual[at])};
        m_firstDifference = {later.number, later.call, later.shape.name(), name, element};
        m_firstMismatch =
            Message::tr("After launch %1, of %2: %3").with(later.number, later.shape.name(), describeCheck(mismatch));
        return {};
    }

    const trace::Trace& m_before;
    const trace::Trace& m_after;
    const AgreementRequest& m_request;
    const std::stop_token& m_stop;
    PairedContents m_contents{m_before, m_after, m_request.tolerance, m_stop};
    RecordedResults m_earlier;
    RecordedResults m_later;
    std::map<trace::ObjectIndex, bool> m_usesAtomics;
    /// Pairs of block lists known to hold equal contents.
    std::set<std::pair<std::vector<std::uint64_t>, std::vector<std::uint64_t>>> m_equal;

    Judge m_judge;
    Comparison m_worst;
    std::set<std::string> m_working;   // The kernels that were seen to change something.
    std::set<std::string> m_differing; // Those that have left something else in the later trace.
    std::set<std::string> m_used;      // Those with a result that the host or another kernel gets.
    Message m_gap;
    bool m_mayBeSettled = false;
    KernelArguments m_unfilled;
    Message m_otherCause; // Explains the first difference that proves nothing about the code.
    std::optional<TraceAgreement::Place> m_firstDifference;
    Message m_firstMismatch;
    std::optional<TraceAgreement::Place> m_firstNan;
};

} // namespace

bool hasAllData(const trace::FileHeader& header)
{
    return (header.options & (trace::withData | trace::withSomeKernels)) == trace::withData && header.endLaunch == 0 &&
           (header.state & trace::replayed) == 0;
}

Result<TraceAgreement> compareResults(const trace::Trace* before, const trace::Trace* after,
                                      const AgreementRequest& request, const std::stop_token& stop)
{
    const auto bothHave = [&](auto test) {
        return before != nullptr && after != nullptr && test(before->records().header()) &&
               test(after->records().header());
    };
    const bool hasData = bothHave(hasAllData);
    if (!hasData && (request.editedLaunches || !bothHave([](const trace::FileHeader& header) {
                         return (header.options & trace::withInputs) != 0 && header.endLaunch == 0;
                     })))
        return notVerified(Message::tr("comparing results takes two traces with the contents of memory."), true);
    auto agreement = hasData ? TraceComparer(*before, *after, request, stop).run()
                             : compareReads(*before, *after, {request.tolerance}, stop);
    if (!agreement && agreement.error().fault != Fault::Stopped)
        return notVerified(agreement.error().message, true);
    return agreement;
}

} // namespace cldeck
