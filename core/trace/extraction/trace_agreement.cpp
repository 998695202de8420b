#include "core/trace/extraction/trace_agreement.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/data/rounding.h"
#include "core/run/run_result.h"
#include "core/trace/calls/recorded_program.h"
#include "core/trace/extraction/read_agreement.h"
#include "core/trace/extraction/recorded_results.h"
#include "core/trace/replay/replay_programs.h"

#include <set>

namespace cldeck {
namespace {

using trace::Snapshot;

TraceAgreement notVerified(const Message& why, bool needsRecordingWithData = false)
{
    return {Agreement::Unverified, Message::tr("Not verified: %1").with(why), {}, needsRecordingWithData};
}

/// Memory that neither run has written holds whatever it was allocated with, which is no result.
void ignoreUntouched(const Layout& layout, Bytes& later, std::string_view laterFirst, std::string_view earlier,
                     std::string_view earlierFirst, const ByteSpan& filled)
{
    for (const Component& component : layout.components) {
        const std::size_t size = scalarSize(component.scalar);
        for (std::uint64_t at = component.offset; at + size <= later.size(); at += layout.size) {
            if (!filled.covers(at, at + size) && earlier.substr(at, size) == earlierFirst.substr(at, size) &&
                later.compare(at, size, laterFirst, at, size) == 0)
                earlier.copy(&later[at], size, at);
        }
    }
}

/// A memory pool rounds sizes up, so a buffer of numbers may end in a few spare bytes.
Layout fitted(const std::optional<Layout>& layout, std::uint64_t size)
{
    const bool fits = layout && layout->isSound() && !layout->components.empty() &&
                      (size % layout->size == 0 || (layout->denseScalar() && size > layout->size));
    return fits ? *layout : vectorLayout(Scalar::UChar, 1);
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

    /// Drivers give only the name of a typedef or a struct, and know no casts, so the source is parsed for those.
    std::optional<Layout> layoutOfArgument(const RecordedLaunch& launch, std::size_t argument)
    {
        return m_programs.layoutOf(launch.shape.kernel, argument);
    }

    Tolerance toleranceOf(const RecordedLaunch& launch)
    {
        return givenOrDefault(m_request.tolerance, m_programs.packsIntegers(launch.shape.kernel));
    }

    Layout layoutOf(const RecordedLaunch& launch, const RecordedOutput& output)
    {
        return fitted(output.after.image.empty() ? layoutOfArgument(launch, output.argument)
                                                 : pixelLayout(output.after.image),
                      output.after.size);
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

    /// The earlier trace's contents and the later one's, made equal where they are undefined.
    [[nodiscard]] Result<std::pair<Bytes, Bytes>> contentsOf(const RecordedOutput& theirs, const RecordedOutput& ours,
                                                             Snapshot RecordedOutput::* moment,
                                                             const Layout& layout) const
    {
        CLDECK_TRY(Bytes expected, trace::readContents(m_before.records(), theirs.*moment));
        CLDECK_TRY(Bytes actual, trace::readContents(m_after.records(), ours.*moment));
        for (Bytes* bytes : {&expected, &actual})
            bytes->resize(bytes->size() / layout.size * layout.size);
        if (!theirs.filled.covers(0, expected.size()) && actual != expected) {
            CLDECK_TRY(const Bytes theirFirst, trace::readContents(m_before.records(), *theirs.first));
            CLDECK_TRY(const Bytes ourFirst, trace::readContents(m_after.records(), *ours.first));
            ignoreUntouched(layout, actual, ourFirst, expected, theirFirst, theirs.filled);
        }
        return std::pair(std::move(expected), std::move(actual));
    }

    bool haveSameValues(const RecordedLaunch& earlier, const RecordedLaunch& later)
    {
        return std::ranges::equal(earlier.values, later.values, [&](const auto& theirs, const auto& ours) {
            if (theirs == ours || theirs.second.size() != ours.second.size())
                return theirs == ours;
            // Compare by layout, since padding may hold anything.
            const Layout layout = fitted(layoutOfArgument(later, ours.first), ours.second.size());
            return compare(layout, ours.second, theirs.second, {}).mismatches == 0;
        });
    }

    Result<Agreement> closenessOfInputs(const RecordedLaunch& earlier, const RecordedLaunch& later)
    {
        Agreement worst = haveSameValues(earlier, later) ? Agreement::Identical : Agreement::Different;
        for (std::size_t index = 0; index < later.outputs.size() && worst != Agreement::Different; ++index) {
            const Layout layout = layoutOf(later, later.outputs[index]);
            CLDECK_TRY(const auto both,
                       contentsOf(earlier.outputs[index], later.outputs[index], &RecordedOutput::before, layout));
            worst = std::max(worst, closenessOf(compare(layout, both.second, both.first, toleranceOf(later))));
        }
        return worst;
    }

    /// One that was in another argument already is only passed on.
    Result<> findNan(const RecordedLaunch& launch)
    {
        for (const RecordedOutput& output : launch.outputs) {
            if (output.after.blocks == output.before.blocks || output.after.size != output.before.size || m_firstNan)
                continue;
            const Layout layout = layoutOf(launch, output);
            CLDECK_TRY(const Bytes after, trace::readContents(m_after.records(), output.after));
            NonFinite made = findNonFinite(layout, after);
            for (auto input = launch.outputs.begin(); input != launch.outputs.end() && (made.nan || made.infinity);
                 ++input) {
                CLDECK_TRY(const Bytes before, trace::readContents(m_after.records(), input->before));
                const bool isOwn = &*input == &output;
                const NonFinite found =
                    isOwn ? findNonFinite(layout, after, before) : findNonFinite(layoutOf(launch, *input), before);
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
        const Layout layout = layoutOf(later, ours);
        CLDECK_TRY(const auto both, contentsOf(theirs, ours, &RecordedOutput::after, layout));
        const auto& [expected, actual] = both;
        const Tolerance tolerance = toleranceOf(later);
        const Comparison whole = compare(layout, actual, expected, tolerance);
        if (whole.firstIndex)
            m_differing.insert(later.shape.name());
        if (whole.firstIndex && !m_firstDifference) {
            const std::uint64_t at = *whole.firstIndex * layout.size;
            const Check mismatch{nameOfArgument(*later.shape.signature, ours.argument), whole,
                                 formatElement(layout, &actual[at]), formatElement(layout, &expected[at])};
            if (!mayUseAtomics(earlier) || !holdSameElements(actual, expected, layout.size))
                CLDECK_CHECK(findCause(earlier, later, mismatch));
            else if (m_otherCause.empty())
                m_otherCause =
                    Message::tr("%1 holds the same elements in another order, as atomic operations may leave them.")
                        .with(mismatch.variable);
        }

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
    Result<> findCause(const RecordedLaunch& earlier, const RecordedLaunch& later, const Check& mismatch)
    {
        CLDECK_TRY(const Agreement inputs, closenessOfInputs(earlier, later));
        const auto& edited = m_request.editedLaunches;
        const bool followsEdit = !edited || edited->contains(later.call) ||
                                 (inputs == Agreement::Close && !edited->empty() && *edited->begin() < later.call);
        if (inputs != Agreement::Different && followsEdit) {
            m_firstDifference = {later.number, later.call, later.shape.name(), mismatch.variable,
                                 mismatch.comparison.firstIndex.value_or(0)};
            m_firstMismatch = Message::tr("After launch %1, of %2: %3")
                                  .with(later.number, later.shape.name(), describeCheck(mismatch));
        } else if (m_otherCause.empty()) {
            m_otherCause =
                inputs == Agreement::Different
                    ? Message::tr("the results differ, but so does the data that the application gave the device.")
                    : Message::tr("the results of %1 differ from run to run, without any edit.")
                          .with(later.shape.name());
        }
        return {};
    }

    const trace::Trace& m_before;
    const trace::Trace& m_after;
    const AgreementRequest& m_request;
    const std::stop_token& m_stop;
    ReplayPrograms m_programs{m_after, m_stop};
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
