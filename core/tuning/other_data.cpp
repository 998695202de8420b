#include "core/tuning/other_data.h"

#include "core/data/fill.h"

#include <cmath>

namespace cldeck {
namespace {

/// Fewer integers than this are counters, flags or sizes, and no data.
constexpr std::uint64_t fewestIntegers = 16;

/// The value that more than half of a component's elements have, by Boyer and Moore's vote.
template <typename T>
std::optional<T> majorityOf(std::string_view bytes, std::uint64_t offset, std::uint64_t stride)
{
    std::string_view leader;
    std::uint64_t votes = 0;
    for (std::uint64_t at = offset; at < bytes.size(); at += stride) {
        leader = votes == 0 ? bytes.substr(at, sizeof(T)) : leader;
        votes = bytes.substr(at, sizeof(T)) == leader ? votes + 1 : votes - 1;
    }
    votes = 0;
    for (std::uint64_t at = offset; at < bytes.size(); at += stride)
        votes += bytes.substr(at, sizeof(T)) == leader ? 1U : 0U;
    return 2 * votes > bytes.size() / stride ? std::optional(loadAs<T>(leader.data())) : std::nullopt;
}

template <typename T>
T randomBeside(T usual, std::uint64_t bits, Spread spread, std::uint64_t indexLimit)
{
    if constexpr (std::is_integral_v<T>) {
        const std::uint64_t range = sizeof(T) == 1 ? 256 : std::clamp<std::uint64_t>(indexLimit, 2, 100);
        // Some keep a value that may be a marker.
        return usual != 0 && (bits >> 62U) == 0 ? usual : static_cast<T>(bits % (spread == Spread::Wide ? range : 2));
    } else {
        const auto value = static_cast<double>(usual);
        const double scale = value != 0 && std::isfinite(value) ? value : 1;
        const double sign = spread == Spread::Wide && bits % 4 == 0 ? -1 : 1;
        return static_cast<T>(sign * scale * (0.125 + (0.875 * static_cast<double>(bits >> 11U) * 0x1p-53)));
    }
}

template <typename T>
T poisonFor(T answer, double typical)
{
    if constexpr (std::is_integral_v<T>) {
        return answer == 0 ? 1 : 0; // As an index, either is the likeliest to be valid.
    } else {
        const auto value = static_cast<double>(answer);
        const double size = std::max(std::isfinite(value) ? std::abs(value) : 0, typical);
        const double step = 0.625 * (size > 0 ? size : 1);
        return static_cast<T>(std::isfinite(value) ? value + (value > step ? -step : step) : step);
    }
}

} // namespace

std::optional<Bytes> randomized(const Layout& layout, std::string_view bytes, Spread spread, std::uint64_t indexLimit,
                                std::uint64_t seed)
{
    std::optional<Bytes> result;
    for (const Component& component : layout.components) {
        if (!isReal(component.scalar) && bytes.size() / layout.size < fewestIntegers)
            continue;
        visitScalar(component.scalar, [&]<typename T>(T) {
            const auto usual = majorityOf<T>(bytes, component.offset, layout.size);
            if (!usual)
                return;
            Bytes& changed = result ? *result : result.emplace(bytes);
            for (std::uint64_t at = component.offset; at < bytes.size(); at += layout.size)
                storeAs(&changed[at], randomBeside(*usual, splitMix64(seed, at), spread, indexLimit));
        });
    }
    return result;
}

Bytes poisoned(const Layout& layout, std::string_view initial, std::string_view answer, const Tolerance& tolerance)
{
    Bytes result(initial);
    const std::vector<double> typical = typicalMagnitudes(layout, answer);
    for (std::size_t lane = 0; lane < typical.size(); ++lane) {
        const Component& component = layout.components[lane];
        const auto differs = markMismatches({{}, layout.size, {component}}, initial, answer, tolerance);
        visitScalar(component.scalar, [&]<typename T>(T) {
            for (std::uint64_t element = 0; element < differs.size(); ++element) {
                const std::uint64_t at = (element * layout.size) + component.offset;
                if (differs[element] == 0)
                    storeAs(&result[at], poisonFor(loadAs<T>(&answer[at]), typical[lane]));
            }
        });
    }
    return result;
}

Bytes withOverwrittenPoison(const Layout& layout, std::string_view initial, std::string_view poison,
                            std::string_view afterRun)
{
    Bytes result(initial);
    for (const Component& component : layout.components) {
        const std::size_t size = scalarSize(component.scalar);
        for (std::uint64_t at = component.offset; at < result.size(); at += layout.size) {
            if (poison.substr(at, size) != afterRun.substr(at, size))
                poison.copy(&result[at], size, at);
        }
    }
    return result;
}

Bytes withoutNeutralFloats(const Layout& layout, Bytes value)
{
    for (const Component& component : layout.components) {
        if (!isReal(component.scalar) || value.size() != layout.size)
            continue;
        const double number = toDouble(loadScalar(component.scalar, &value[component.offset]));
        if (number == 0 || number == 1)
            (void)storeScalar(component.scalar, number == 0 ? 0.375 : 0.875, &value[component.offset]);
    }
    return value;
}

} // namespace cldeck
