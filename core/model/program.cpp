#include "core/model/program.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"

namespace cldeck {

std::string gistOfLog(const std::string& log)
{
    for (const std::string_view line : split(log, '\n')) {
        if (contains(line, "error"))
            return validUtf8(abbreviated(trimmed(line), 300));
    }
    return validUtf8(abbreviated(trimmed(log), 300));
}

std::optional<Layout> Parameter::contentLayout() const
{
    const auto scalar = pointsToBytes() && !use.types.empty() ? use.types.front().denseScalar() : std::nullopt;
    const bool isOnly =
        scalar && std::ranges::all_of(use.types, [&scalar](const Layout& one) { return one.denseScalar() == scalar; });
    return isOnly && (!layout || scalarSize(*scalar) > 1) ? vectorLayout(*scalar, 1) : layout;
}

} // namespace cldeck
