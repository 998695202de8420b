#include "core/data/rounding.h"

#include <cmath>
#include <random>

namespace cldeck {

namespace {

double numberAt(const Layout& layout, const Component& component, std::string_view bytes, std::uint64_t element)
{
    return visitScalar(component.scalar, [&]<typename T>(T) {
        return static_cast<double>(loadAs<T>(&bytes[(element * layout.size) + component.offset]));
    });
}

double distanceBetween(double one, double other)
{
    if (one == other || (std::isnan(one) && std::isnan(other)))
        return 0;
    return std::isfinite(one - other) ? std::abs(one - other) : HUGE_VAL;
}

} // namespace

std::optional<std::uint64_t> firstBeyondRounding(const Layout& layout, std::string_view actual,
                                                 std::string_view expected, const Tolerance& tolerance,
                                                 std::string_view plain, std::span<const Bytes> nudged)
{
    const auto moveOf = [&](const Component& component, std::uint64_t element, std::string_view other) {
        return distanceBetween(numberAt(layout, component, other, element),
                               numberAt(layout, component, plain, element));
    };
    std::uint64_t tipped = 0;
    double largestTip = 0;
    for (const Bytes& other : nudged) {
        for (std::uint64_t element = 0; const std::uint8_t isWrong : markMismatches(layout, other, plain, tolerance)) {
            for (const Component& component : std::span(layout.components).first(isWrong * layout.components.size()))
                largestTip = std::max(largestTip, moveOf(component, element, other));
            tipped += isWrong;
            ++element;
        }
    }
    std::optional<std::uint64_t> first;
    std::uint64_t unexplained = 0;
    const std::vector<std::uint8_t> wrong = markMismatches(layout, actual, expected, tolerance);
    for (std::uint64_t element = 0; element < wrong.size(); ++element) {
        double excess = 0;
        for (const Component& component :
             std::span(layout.components).first(wrong[element] * layout.components.size())) {
            const double wanted = numberAt(layout, component, expected, element);
            const double error = distanceBetween(numberAt(layout, component, actual, element), wanted);
            double allowed = isReal(component.scalar) && std::isfinite(wanted) &&
                                     std::abs(wanted) >= subnormalLimit(component.scalar)
                                 ? roundingAllowance(component.scalar) * std::abs(wanted)
                                 : 0;
            for (const Bytes& other : nudged)
                allowed = std::max(allowed, 16 * moveOf(component, element, other));
            // Doubles cannot tell large integers apart.
            const bool isLost = error == 0 && allowed == 0 && layout.components.size() == 1;
            excess = std::max(excess, isLost ? 1 : error > allowed ? error : 0);
        }
        if (excess > 4 * largestTip)
            return element;
        if (excess > 0 && unexplained++ == 0)
            first = element;
    }
    return unexplained > tipped ? first : std::nullopt;
}

void nudge(const Layout& layout, Bytes& bytes, const Nudging& how, bool integersToo)
{
    std::mt19937_64 random(how.seed);
    for (const Component& component : layout.components) {
        visitScalar(component.scalar, [&]<typename T>(T) {
            using Bits =
                std::conditional_t<sizeof(T) <= 2, std::conditional_t<sizeof(T) == 1, std::uint8_t, std::uint16_t>,
                                   std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>;
            constexpr bool isInteger = std::is_integral_v<T>;
            const int reach = sizeof(T) <= 2 ? 1 : static_cast<int>(how.reach % 65536);
            for (std::uint64_t at = component.offset; (!isInteger || integersToo) && at + sizeof(T) <= bytes.size();
                 at += layout.size) {
                const auto bits = loadAs<Bits>(&bytes[at]);
                const auto step =
                    static_cast<int>(random() % static_cast<unsigned>(isInteger ? 8 : (2 * reach) + 1)) - reach;
                const auto moved = static_cast<Bits>(bits + static_cast<Bits>(step));
                const auto old = static_cast<double>(std::bit_cast<T>(bits));
                const auto now = static_cast<double>(std::bit_cast<T>(moved));
                if (isInteger ? std::abs(now - old) == 1
                              : old != 0 && std::abs(old) >= subnormalLimit(component.scalar) && std::isfinite(old) &&
                                    std::isfinite(now) && !(how.sparesExact && bits % 256 == 0))
                    storeAs(&bytes[at], moved);
            }
        });
    }
}

double noiseOf(const Layout& layout, std::string_view bytes)
{
    double noise = 0;
    for (std::size_t index = 0; const double typical : typicalMagnitudes(layout, bytes)) {
        if (const Scalar scalar = layout.components[index++].scalar; isReal(scalar))
            noise = std::max(noise, 16 * typical * (scalar == Scalar::Double ? 0x1p-52 : 0x1p-23));
    }
    return noise;
}

Bytes differenceOf(const Layout& layout, std::string_view actual, std::string_view expected)
{
    const std::uint64_t count = layout.componentCount(std::min(actual.size(), expected.size()));
    Bytes differences(count * sizeof(double), '\0');
    for (std::uint64_t index = 0; index < count; ++index) {
        const Component& component = layout.components[index % layout.components.size()];
        const double one = numberAt(layout, component, actual, index / layout.components.size());
        const double other = numberAt(layout, component, expected, index / layout.components.size());
        storeAs(&differences[index * sizeof(double)], distanceBetween(one, other) == 0 ? 0 : one - other);
    }
    return differences;
}

NonFinite findNonFinite(const Layout& layout, std::string_view bytes, std::string_view before)
{
    NonFinite found;
    for (const Component& component : layout.components) {
        if (!isReal(component.scalar))
            continue;
        visitScalar(component.scalar, [&]<typename T>(T) {
            for (std::uint64_t element = 0; element < bytes.size() / layout.size; ++element) {
                const std::uint64_t at = (element * layout.size) + component.offset;
                const auto now = static_cast<double>(loadAs<T>(&bytes[at]));
                if (std::isfinite(now) || (!before.empty() && std::fpclassify(static_cast<double>(
                                                                  loadAs<T>(&before[at]))) == std::fpclassify(now)))
                    continue;
                auto& first = std::isnan(now) ? found.nan : found.infinity;
                first = std::min(first.value_or(element), element);
            }
        });
    }
    return found;
}

} // namespace cldeck
