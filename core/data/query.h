// A viewer's queries about a buffer. They are answered in the process that has the bytes, so only the answer travels.
#pragma once

#include "core/data/compare.h"
#include "core/data/survey.h"

namespace cldeck {

/// A rectangle of a grid, at one sample for each square of `step` elements.
struct Tile {
    std::uint64_t first = 0; // The element in its top left corner.
    std::uint64_t pitch = 0; // Elements from one row of the grid to the next.
    std::uint64_t width = 0; // In elements.
    std::uint64_t height = 0;
    std::uint64_t step = 1;

    [[nodiscard]] std::uint64_t columns() const { return (width + step - 1) / step; }
    [[nodiscard]] std::uint64_t rows() const { return (height + step - 1) / step; }
    bool operator==(const Tile&) const = default;
};

struct Query {
    enum class Kind : std::uint8_t {
        Tile,         // Gives bytes and flags.
        Statistics,   // Gives statistics.
        Histogram,    // Gives statistics, and `count` counts.
        Envelope,     // Gives the statistics of up to `count` equal ranges.
        FindValue,    // Gives the next element from `first` on that has `value`, wrapping around.
        FindMismatch, // Like FindValue, for an element that does not match the reference.
        Digest,       // Gives a hash of the buffer as bytes.
    };

    Kind kind = Kind::Tile;
    Layout layout = {}; // How to read the bytes, which need not be how they were written.
    Tile tile = {};
    std::uint64_t first = 0;
    std::uint64_t count = 0;
    Number value = {};

    /// A query for `count` consecutive elements.
    // NOLINTNEXTLINE(performance-unnecessary-value-param): it is moved
    static Query range(Layout layout, std::uint64_t first, std::uint64_t count)
    {
        return {Kind::Tile, std::move(layout), {first, count, count, 1}};
    }
};

struct Answer {
    /// A flag is set if any element of a sample's square has it, so that a single bad element shows at every scale.
    static constexpr char nanFlag = 1;
    static constexpr char mismatchFlag = 2;

    Bytes bytes = {};
    std::string flags = {};
    std::vector<Statistics> statistics = {};
    std::vector<std::uint64_t> counts = {};
    std::optional<std::uint64_t> found = {};
};

struct Subject {
    std::string_view bytes;
    std::string_view reference = {}; // The same size as `bytes`, or empty.
    Tolerance tolerance = {};
};

/// Whatever lies outside the bytes reads as zero.
Result<Answer> answerQuery(const Query& query, const Subject& subject);

} // namespace cldeck
