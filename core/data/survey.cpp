#include "core/data/survey.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace cldeck {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Calls `visit(value, element)` for one component of each element from `first` on, until it returns false.
template <typename Visit>
void walk(const Layout& layout, const Component& component, std::string_view bytes, std::uint64_t first,
          const Visit& visit)
{
    visitScalar(component.scalar, [&]<typename T>(T) {
        const std::uint64_t count = bytes.size() / layout.size;
        for (std::uint64_t element = first; element < count; ++element) {
            if (!visit(loadAs<T>(&bytes[(element * layout.size) + component.offset]), element))
                return;
        }
    });
}

struct Tally {
    Statistics statistics{.minimum = infinity, .maximum = -infinity};
    long double sum = 0; // Its range is wide enough for any sum of doubles.

    void add(double low, double high, long double total, std::uint64_t count)
    {
        statistics.minimum = std::min(statistics.minimum, low);
        statistics.maximum = std::max(statistics.maximum, high);
        statistics.finite += count;
        sum += total;
    }

    void addEach(const Layout& layout, std::string_view bytes)
    {
        for (const Component& component : layout.components) {
            walk(layout, component, bytes, 0, [this](auto typed, std::uint64_t) {
                const auto value = static_cast<double>(typed);
                if (std::isfinite(value))
                    add(value, value, value, 1);
                else
                    ++(std::isnan(value) ? statistics.nans : statistics.infinities);
                return true;
            });
        }
    }
};

constexpr std::size_t blockSize = 4096;
using Floats [[gnu::vector_size(16)]] = float;
using Doubles [[gnu::vector_size(16)]] = double;

/// The fast path, at memory speed: adds a whole block of floats or doubles. Returns false if a value is not finite.
template <typename T, typename Lanes>
bool addBlock(Tally& tally, const char* block)
{
    constexpr std::size_t width = sizeof(Lanes) / sizeof(T);
    constexpr std::size_t chains = 4; // Independent accumulators, so that no operation waits for the one before.
    std::array<Lanes, chains> low;
    low.fill(loadAs<Lanes>(block));
    std::array<Lanes, chains> high = low;
    std::array<Lanes, chains> sums{};
    for (std::size_t offset = 0; offset < blockSize; offset += chains * sizeof(Lanes)) {
        for (std::size_t chain = 0; chain < chains; ++chain) {
            const auto values = loadAs<Lanes>(block + offset + (chain * sizeof(Lanes)));
            low[chain] = low[chain] < values ? low[chain] : values;
            high[chain] = high[chain] > values ? high[chain] : values;
            sums[chain] += values;
        }
    }
    double least = infinity;
    double most = -infinity;
    double sum = 0;
    for (std::size_t lane = 0; lane < chains * width; ++lane) {
        least = std::min<double>(least, low[lane / width][lane % width]);
        most = std::max<double>(most, high[lane / width][lane % width]);
        sum += sums[lane / width][lane % width];
    }
    if (std::isfinite(sum))
        tally.add(least, most, sum, blockSize / sizeof(T));
    return std::isfinite(sum);
}

} // namespace

Statistics statisticsOf(const Layout& layout, std::string_view bytes)
{
    bytes.remove_suffix(bytes.size() % layout.size);
    Tally tally;
    if (const auto scalar = layout.denseScalar(); scalar && (*scalar == Scalar::Float || *scalar == Scalar::Double)) {
        const Layout plain = vectorLayout(*scalar, 1);
        const auto fast = *scalar == Scalar::Float ? addBlock<float, Floats> : addBlock<double, Doubles>;
        for (std::size_t offset = 0; offset < bytes.size(); offset += blockSize) {
            const std::string_view block = bytes.substr(offset, blockSize);
            if (block.size() < blockSize || !fast(tally, block.data()))
                tally.addEach(plain, block);
        }
    } else {
        tally.addEach(layout, bytes);
    }
    Statistics& result = tally.statistics;
    if (result.finite == 0)
        return {0, result.nans, result.infinities};
    result.mean = static_cast<double>(tally.sum / static_cast<long double>(result.finite));
    return result;
}

std::vector<std::uint64_t> histogramOf(const Layout& layout, std::string_view bytes, const Statistics& range,
                                       std::size_t bins)
{
    std::vector<std::uint64_t> counts(bins);
    // Halved, because the whole width may not fit a double.
    const double halfWidth = (range.maximum / 2) - (range.minimum / 2);
    const auto last = static_cast<double>(bins - 1);
    for (const Component& component : layout.components) {
        walk(layout, component, bytes, 0, [&](auto typed, std::uint64_t) {
            if (const auto value = static_cast<double>(typed); std::isfinite(value)) {
                const double share = halfWidth > 0 ? ((value / 2) - (range.minimum / 2)) / halfWidth : 0;
                ++counts[static_cast<std::size_t>(std::clamp(share * (last + 1), 0.0, last))];
            }
            return true;
        });
    }
    return counts;
}

std::optional<std::uint64_t> findValue(const Layout& layout, std::string_view bytes, std::uint64_t first,
                                       const Number& wanted)
{
    std::optional<std::uint64_t> found;
    for (const Component& component : layout.components) {
        std::array<char, sizeof(double)> typed{};
        if (!storeScalar(component.scalar, wanted, typed.data()))
            continue;
        walk(layout, component, found ? bytes.substr(0, *found * layout.size) : bytes, first,
             [&]<typename T>(T value, std::uint64_t element) {
                 using Exact = std::conditional_t<std::is_integral_v<T>, T, double>;
                 const auto have = static_cast<Exact>(value);
                 const auto want = static_cast<Exact>(loadAs<T>(typed.data()));
                 const bool equal = have == want || (std::isnan(have) && std::isnan(want));
                 if (equal)
                     found = element;
                 return !equal;
             });
    }
    return found;
}

} // namespace cldeck
