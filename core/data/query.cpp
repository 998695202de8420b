#include "core/data/query.h"

#include "core/base/digest.h"

#include <algorithm>

namespace cldeck {
namespace {

constexpr std::uint64_t answerLimit = std::uint64_t{1} << 28U;

std::string_view elements(std::string_view bytes, const Layout& layout, std::uint64_t first, std::uint64_t count)
{
    const std::uint64_t total = bytes.size() / layout.size;
    return first < total ? bytes.substr(first * layout.size, std::min(count, total - first) * layout.size)
                         : std::string_view();
}

void flagRow(const Query& query, const Subject& subject, std::uint64_t first, std::span<char> flags)
{
    const Layout& layout = query.layout;
    const std::string_view row = elements(subject.bytes, layout, first, query.tile.width);
    const bool real = std::ranges::any_of(layout.components, isReal, &Component::scalar);
    if (real && statisticsOf(layout, row).nans > 0) {
        for (std::uint64_t column = 0; column < flags.size(); ++column) {
            if (statisticsOf(layout, elements(row, layout, column * query.tile.step, query.tile.step)).nans > 0)
                flags[column] |= Answer::nanFlag;
        }
    }
    const std::string_view expected = elements(subject.reference, layout, first, query.tile.width);
    if (expected.empty() || expected == row)
        return;
    const auto wrong = markMismatches(layout, row, expected, subject.tolerance);
    for (std::uint64_t element = 0; element < wrong.size(); ++element) {
        if (wrong[element] != 0)
            flags[element / query.tile.step] |= Answer::mismatchFlag;
    }
}

Answer sampleTile(const Query& query, const Subject& subject)
{
    const Tile& tile = query.tile;
    const std::uint64_t size = query.layout.size;
    const std::uint64_t columns = tile.columns();
    Answer answer{Bytes(columns * tile.rows() * size, '\0'), std::string(columns * tile.rows(), '\0')};
    for (std::uint64_t row = 0; row < tile.height && tile.first + (row * tile.pitch) < subject.bytes.size() / size;
         ++row) {
        const std::uint64_t first = tile.first + (row * tile.pitch);
        const std::uint64_t target = row / tile.step * columns;
        flagRow(query, subject, first, {&answer.flags[target], columns});
        for (std::uint64_t column = 0; column < columns && row % tile.step == 0; ++column)
            elements(subject.bytes, query.layout, first + (column * tile.step), 1)
                .copy(&answer.bytes[(target + column) * size], size);
    }
    return answer;
}

std::optional<std::uint64_t> findFrom(const Query& query, const Subject& subject, std::uint64_t first)
{
    if (query.kind == Query::Kind::FindValue)
        return findValue(query.layout, subject.bytes, first, query.value);
    constexpr std::uint64_t run = 65536;
    for (; first < subject.reference.size() / query.layout.size; first += run) {
        const auto found = compare(query.layout, elements(subject.bytes, query.layout, first, run),
                                   elements(subject.reference, query.layout, first, run), subject.tolerance)
                               .firstIndex;
        if (found)
            return first + *found;
    }
    return std::nullopt;
}

} // namespace

Result<Answer> answerQuery(const Query& query, const Subject& subject)
{
    const Layout& layout = query.layout;
    const Tile& tile = query.tile;
    const bool sane = layout.isSound() && tile.step > 0 && query.count <= 65536 &&
                      tile.columns() <= answerLimit / layout.size &&
                      tile.rows() <= answerLimit / std::max<std::uint64_t>(tile.columns() * layout.size, 1);
    if (!sane)
        return badInput(Message::tr("This is more than can be shown at once."));

    Answer answer;
    const std::uint64_t total = subject.bytes.size() / layout.size;
    switch (query.kind) {
    case Query::Kind::Tile:
        return sampleTile(query, subject);
    case Query::Kind::Digest:
        answer.bytes = digestOf(subject.bytes);
        break;
    case Query::Kind::Statistics:
    case Query::Kind::Histogram:
        answer.statistics = {statisticsOf(layout, subject.bytes)};
        if (query.count > 0)
            answer.counts = histogramOf(layout, subject.bytes, answer.statistics.front(), query.count);
        break;
    case Query::Kind::Envelope:
        for (std::uint64_t part = 0, parts = std::min(query.count, total); part < parts; ++part) {
            const std::uint64_t first = total * part / parts;
            answer.statistics.push_back(
                statisticsOf(layout, elements(subject.bytes, layout, first, (total * (part + 1) / parts) - first)));
        }
        break;
    default:
        answer.found = findFrom(query, subject, query.first);
        if (!answer.found && query.first > 0)
            answer.found = findFrom(query, subject, 0);
    }
    return answer;
}

} // namespace cldeck
