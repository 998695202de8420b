#include "core/trace/extraction/paired_contents.h"

namespace cldeck {
namespace {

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

bool hasReals(const Layout& layout)
{
    return std::ranges::any_of(layout.components, isReal, &Component::scalar);
}

using Change = std::pair<std::uint64_t, std::uint64_t>;

/// Calls `visit` with the bits of each number of this size that differs between the two sides.
template <typename Visit>
void forEachChange(const PairedContents::Both& both, std::size_t size, Visit visit)
{
    for (std::size_t at = 0; at + size <= both.actual.size(); at += size) {
        Change change;
        std::memcpy(&change.first, &both.expected[at], size);
        std::memcpy(&change.second, &both.actual[at], size);
        if (change.first != change.second)
            visit(change);
    }
}

} // namespace

Tolerance PairedContents::toleranceOf(const RecordedLaunch& launch)
{
    return givenOrDefault(m_given, m_programs.packsIntegers(launch.shape.kernel));
}

Layout PairedContents::layoutOf(const RecordedLaunch& launch, const RecordedOutput& output)
{
    return fitted(output.after.image.empty() ? m_programs.layoutOf(launch.shape.kernel, output.argument)
                                             : pixelLayout(output.after.image),
                  output.after.size);
}

PairedContents::Blocks PairedContents::blocksOf(const LaunchPair& pair, std::size_t index, Moment moment)
{
    return {(pair.earlier.outputs[index].*moment).blocks, (pair.later.outputs[index].*moment).blocks};
}

Layout PairedContents::typeOf(const LaunchPair& pair, std::size_t index, Moment moment)
{
    if (const auto close = m_close.find(blocksOf(pair, index, moment)); close != m_close.end())
        return close->second;
    // How an edit casts a pointer does not change what the application keeps behind it.
    const RecordedOutput& theirs = pair.earlier.outputs[index];
    if (pair.earlier.shape.signature->parameters[theirs.argument].pointsToBytes()) {
        if (Layout original =
                fitted(m_originals.layoutOf(pair.earlier.shape.kernel, theirs.argument), theirs.after.size);
            original.size > 1)
            return original;
    }
    return layoutOf(pair.later, pair.later.outputs[index]);
}

Result<PairedContents::Both> PairedContents::read(const LaunchPair& pair, std::size_t index, Moment moment,
                                                  const Layout& layout) const
{
    const RecordedOutput& theirs = pair.earlier.outputs[index];
    const RecordedOutput& ours = pair.later.outputs[index];
    CLDECK_TRY(Bytes expected, trace::readContents(m_before.records(), theirs.*moment));
    CLDECK_TRY(Bytes actual, trace::readContents(m_after.records(), ours.*moment));
    for (Bytes* bytes : {&expected, &actual})
        bytes->resize(bytes->size() / layout.size * layout.size);
    if (!theirs.filled.covers(0, expected.size()) && actual != expected) {
        CLDECK_TRY(const Bytes theirFirst, trace::readContents(m_before.records(), *theirs.first));
        CLDECK_TRY(const Bytes ourFirst, trace::readContents(m_after.records(), *ours.first));
        ignoreUntouched(layout, actual, ourFirst, expected, theirFirst, theirs.filled);
    }
    return Both{layout, std::move(expected), std::move(actual)};
}

std::map<std::size_t, Layout> PairedContents::disguisedInputsOf(const LaunchPair& pair)
{
    std::map<std::size_t, Layout> inputs;
    for (std::size_t index = 0; index < pair.later.outputs.size(); ++index) {
        const auto close = m_close.find(blocksOf(pair, index, &RecordedOutput::before));
        const auto scalar = close != m_close.end() ? close->second.denseScalar() : std::nullopt;
        if (scalar && !hasReals(layoutOf(pair.later, pair.later.outputs[index])))
            inputs.emplace(index, vectorLayout(*scalar, 1));
    }
    return inputs;
}

Result<PairedContents::Both> PairedContents::resultOf(const LaunchPair& pair, std::size_t index)
{
    CLDECK_TRY(Both result, read(pair, index, &RecordedOutput::after, typeOf(pair, index, &RecordedOutput::after)));
    if (const auto inputs = hasReals(result.layout) ? std::map<std::size_t, Layout>() : disguisedInputsOf(pair);
        !inputs.empty() && result.actual.size() % inputs.begin()->second.size == 0) {
        const Layout& number = inputs.begin()->second;
        std::vector<Change> given;
        for (const auto& [input, layout] : inputs) {
            CLDECK_TRY(const Both both, read(pair, input, &RecordedOutput::before, layout));
            forEachChange(both, number.size, [&given](const Change& change) { given.push_back(change); });
        }
        std::ranges::sort(given);
        bool areMoved = true;
        forEachChange(result, number.size,
                      [&](const Change& change) { areMoved = areMoved && std::ranges::binary_search(given, change); });
        result.layout = areMoved ? number : result.layout;
    }
    if (closenessOf(compare(result.layout, result.actual, result.expected, toleranceOf(pair.later))) ==
        Agreement::Close)
        m_close.emplace(blocksOf(pair, index, &RecordedOutput::after), result.layout);
    return result;
}

std::optional<std::string> PairedContents::matchingCastOf(const LaunchPair& pair, std::size_t index, const Both& result)
{
    if (hasReals(result.layout))
        return std::nullopt;
    std::vector<Layout> types =
        m_programs.parameterOf(pair.later.shape.kernel, pair.later.outputs[index].argument).use.types;
    for (const auto& [input, layout] : disguisedInputsOf(pair))
        types.push_back(layout);
    // Integers that differ by little look like subnormal floats that do.
    const Tolerance tolerance = givenOrDefault(m_given, true);
    const auto found = std::ranges::find_if(types, [&](const Layout& type) {
        return type.isSound() && !type.components.empty() && result.actual.size() % type.size == 0 &&
               compare(type, result.actual, result.expected, tolerance).mismatches == 0;
    });
    return found != types.end() ? std::optional(found->name) : std::nullopt;
}

bool PairedContents::haveSameValues(const LaunchPair& pair)
{
    return std::ranges::equal(pair.earlier.values, pair.later.values, [&](const auto& theirs, const auto& ours) {
        if (theirs == ours || theirs.second.size() != ours.second.size())
            return theirs == ours;
        // Compare by layout, since padding may hold anything.
        const Layout layout = fitted(m_programs.layoutOf(pair.later.shape.kernel, ours.first), ours.second.size());
        return compare(layout, ours.second, theirs.second, {}).mismatches == 0;
    });
}

Result<Agreement> PairedContents::closenessOfInputs(const LaunchPair& pair)
{
    constexpr Moment before = &RecordedOutput::before;
    Agreement worst = haveSameValues(pair) ? Agreement::Identical : Agreement::Different;
    for (std::size_t index = 0; index < pair.later.outputs.size() && worst != Agreement::Different; ++index) {
        CLDECK_TRY(const Both both, read(pair, index, before, typeOf(pair, index, before)));
        worst = std::max(worst, closenessOf(compare(both.layout, both.actual, both.expected, toleranceOf(pair.later))));
    }
    return worst;
}

} // namespace cldeck
