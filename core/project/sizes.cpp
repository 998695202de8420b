#include "core/project/sizes.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <limits>

namespace cldeck {

Result<std::uint64_t> evaluateSize(const std::string& expression, std::span<const Constant> constants,
                                   std::int64_t least)
{
    CLDECK_TRY(const auto value, evaluateInteger(expression, constants));
    if (value < least)
        return badInput(Message::tr("The value is %1, but it must be at least %2.").with(value, least));
    return static_cast<std::uint64_t>(value);
}

Result<Sizes> evaluateSizes(const Extent& extent, std::span<const Constant> constants, std::int64_t least)
{
    Sizes result;
    for (const auto& expression : extent) {
        CLDECK_TRY(result.emplace_back(), evaluateSize(expression, constants, least));
    }
    return result;
}

std::uint64_t saturatingProduct(const Sizes& factors)
{
    std::uint64_t product = 1;
    for (const std::uint64_t factor : factors) {
        if (__builtin_mul_overflow(product, factor, &product))
            return std::numeric_limits<std::uint64_t>::max();
    }
    return product;
}

tl::unexpected<Error> failAt(const std::string& place, const Message& message)
{
    return badInput(joined(Message::verbatim(place), ": ", message));
}

Result<std::uint64_t> findBuffer(const RunPlan& plan, const std::string& name)
{
    if (const BufferPlan* buffer = findNamed(plan.buffers, name))
        return static_cast<std::uint64_t>(buffer - plan.buffers.data());
    return badInput(withSuggestion(Message::tr("The project has no variable \"%1\".").with(abbreviated(name)), name,
                                   namesOf(plan.buffers)));
}

} // namespace cldeck
