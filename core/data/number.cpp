#include "core/data/number.h"

#include "core/base/strings.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace cldeck {

Number fromUnsigned(std::uint64_t value)
{
    if (value > std::numeric_limits<std::int64_t>::max())
        return value;
    return static_cast<std::int64_t>(value);
}

double toDouble(const Number& number)
{
    return std::visit([](auto value) { return static_cast<double>(value); }, number);
}

std::optional<Number> parseNumber(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    if (const auto value = parseWhole<std::int64_t>(text))
        return text == "-0" ? Number(-0.0) : Number(*value);
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    if (const auto value = parseWhole<std::uint64_t>(text.substr(hexadecimal ? 2 : 0), hexadecimal ? 16 : 10))
        return fromUnsigned(*value);
    if (text.size() > 1 && (text.back() == 'f' || text.back() == 'F') && !isLetter(text[text.size() - 2]))
        text.remove_suffix(1);
    if (const auto value = parseWhole<double>(text))
        return *value;
    return std::nullopt;
}

std::string formatNumber(const Number& number)
{
    const auto* real = std::get_if<double>(&number);
    if (real != nullptr && std::isnan(*real))
        return "nan";
    std::string text = std::visit([](auto value) { return fmt::to_string(value); }, number);
    if (real != nullptr && text.find_first_of(".ei") == std::string::npos)
        text += ".0";
    return text;
}

} // namespace cldeck
