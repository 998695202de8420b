#include "core/data/other_data.h"

#include "core/data/fill.h"

#include <cmath>

namespace cldeck {
namespace {

/// Fewer integers than this may be counters, flags or sizes, and no data.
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

/// Whether the value is a sentinel, such as -1 for "none" among indices.
template <typename T>
bool isSentinel(T value)
{
    if constexpr (std::is_integral_v<T>)
        return value == std::numeric_limits<T>::max() || std::cmp_equal(+value, -1);
    return false;
}

template <typename T>
T randomBeside(T usual, std::uint64_t element, std::uint64_t bits, Spread spread, std::uint64_t indexLimit)
{
    if constexpr (std::is_integral_v<T>) {
        // Some elements keep their value, and where the usual value is a sentinel no index occurs twice.
        if (usual != 0 && ((bits >> 62U) == 0 || (isSentinel(usual) && element >= indexLimit)))
            return usual;
        const std::uint64_t range = sizeof(T) == 1 ? 256 : std::clamp<std::uint64_t>(indexLimit, 2, 100);
        const bool isFlag = spread == Spread::Narrow || usual == 1;
        return static_cast<T>(isSentinel(usual) && spread == Spread::Wide ? element : bits % (isFlag ? 2 : range));
    } else {
        const auto value = static_cast<double>(usual);
        const double scale = value != 0 && std::isfinite(value) ? value : 1;
        const double sign = spread == Spread::Wide && bits % 4 == 0 ? -1 : 1;
        return static_cast<T>(sign * scale * (0.125 + (0.875 * static_cast<double>(bits >> 11U) * 0x1p-53)));
    }
}

/// The component's values other than `usual`, if they may be all that it can hold: for integers, or for a 0/1 mask.
template <typename T>
std::vector<T> otherValues(T usual, std::string_view bytes, std::uint64_t offset, std::uint64_t stride)
{
    const auto isBit = [](T value) { return static_cast<double>(value) == 0 || static_cast<double>(value) == 1; };
    std::vector<T> others;
    for (std::uint64_t at = offset; at < bytes.size(); at += stride) {
        const auto value = loadAs<T>(&bytes[at]);
        if (!std::is_integral_v<T> && !isBit(value))
            return {};
        if (static_cast<double>(value) != static_cast<double>(usual))
            others.push_back(value);
    }
    return others;
}

template <typename T>
T poisonFor(T answer, double typical)
{
    if constexpr (std::is_integral_v<T>) {
        return answer == 0 ? 1 : 0; // As indices, 0 and 1 are the likeliest to be valid.
    } else {
        const auto value = static_cast<double>(answer);
        const double size = std::max(std::isfinite(value) ? std::abs(value) : 0, typical);
        const double step = 0.625 * (size > 0 ? size : 1);
        return static_cast<T>(std::isfinite(value) ? value + (value > step ? -step : step) : step);
    }
}

} // namespace

bool mayBeCounters(const Layout& layout, std::uint64_t count)
{
    return count < fewestIntegers && std::ranges::none_of(layout.components, isReal, &Component::scalar);
}

std::optional<Bytes> randomized(const Layout& layout, std::string_view bytes, Spread spread, std::uint64_t indexLimit,
                                std::uint64_t seed)
{
    const std::uint64_t count = bytes.size() / layout.size;
    const bool areIdleCounters =
        mayBeCounters(layout, count) && bytes.find_first_not_of('\0') == std::string_view::npos;
    std::optional<Bytes> result;
    for (const Component& component : layout.components) {
        if (!isReal(component.scalar) && count < fewestIntegers && !areIdleCounters)
            continue;
        visitScalar(component.scalar, [&]<typename T>(T) {
            const auto usual = majorityOf<T>(bytes, component.offset, layout.size);
            const auto others = usual ? otherValues(*usual, bytes, component.offset, layout.size) : std::vector<T>();
            if (!usual || (isSentinel(*usual) && !others.empty()))
                return;
            Bytes& changed = result ? *result : result.emplace(bytes);
            for (std::uint64_t at = component.offset; at < bytes.size(); at += layout.size) {
                const std::uint64_t bits = splitMix64(seed, at);
                if (others.empty())
                    storeAs(&changed[at], randomBeside(*usual, at / layout.size, bits, spread, indexLimit));
                else
                    storeAs(&changed[at], (bits >> 62U) == 0 ? *usual : others[bits % others.size()]);
            }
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

Bytes jittered(const Layout& layout, Bytes bytes)
{
    for (const Component& component : layout.components) {
        for (std::uint64_t at = component.offset; isReal(component.scalar) && at < bytes.size(); at += layout.size) {
            const double value = toDouble(loadScalar(component.scalar, &bytes[at]));
            if (value != 0 && std::abs(value) >= subnormalLimit(component.scalar) && std::isfinite(value))
                bytes[at] = static_cast<char>(static_cast<std::uint8_t>(bytes[at]) ^ (splitMix64(0, at) % 8));
        }
    }
    return bytes;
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
