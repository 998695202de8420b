#include "core/data/layout.h"

#include "core/base/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace cldeck {
namespace {

constexpr std::array vectorWidths = {1U, 2U, 3U, 4U, 8U, 16U};

const std::map<std::string, Layout, std::less<>>& builtinLayouts()
{
    static const auto layouts = [] {
        std::map<std::string, Layout, std::less<>> all;
        for (std::size_t scalar = 0; scalar < scalarCount; ++scalar) {
            for (const unsigned width : vectorWidths) {
                const Layout layout = vectorLayout(static_cast<Scalar>(scalar), width);
                all[layout.name] = layout;
            }
        }
        return all;
    }();
    return layouts;
}

} // namespace

std::optional<Scalar> Layout::commonScalar() const
{
    const auto isOther = [this](const Component& component) { return component.scalar != components[0].scalar; };
    if (components.empty() || std::ranges::any_of(components, isOther))
        return std::nullopt;
    return components[0].scalar;
}

std::optional<Scalar> Layout::denseScalar() const
{
    const auto scalar = commonScalar();
    return scalar && scalarSize(*scalar) * components.size() == size ? scalar : std::nullopt;
}

bool Layout::isSound() const
{
    return !components.empty() && std::ranges::all_of(components, [this](const Component& component) {
        return static_cast<std::size_t>(component.scalar) < scalarCount && component.offset < size &&
               scalarSize(component.scalar) <= size - component.offset;
    });
}

Layout vectorLayout(Scalar scalar, unsigned width)
{
    Layout layout{std::string(scalarName(scalar)), scalarSize(scalar) * (width == 3 ? 4 : width), {}};
    if (width > 1)
        layout.name += std::to_string(width);
    for (unsigned lane = 0; lane < width; ++lane) {
        std::string path;
        if (width > 1)
            path = width <= 4 ? std::string(".") + "xyzw"[lane] : std::string(".s") + "0123456789abcdef"[lane % 16];
        layout.components.push_back({path, scalar, lane * scalarSize(scalar)});
    }
    return layout;
}

std::optional<Layout> builtinLayout(std::string_view name)
{
    std::string spelling = join(words(name), " ");
    if (spelling == "unsigned")
        spelling = "uint";
    for (const auto& [prefix, shorter] : {std::pair{"unsigned ", "u"}, {"signed ", ""}, {"atomic_", ""}}) {
        if (spelling.starts_with(prefix))
            spelling = replaced(spelling, prefix, shorter);
    }
    const auto found = builtinLayouts().find(spelling);
    if (found == builtinLayouts().end())
        return std::nullopt;
    return found->second;
}

std::vector<std::string> builtinTypeNames()
{
    std::vector<std::string> names;
    for (const auto& entry : builtinLayouts())
        names.push_back(entry.first);
    return names;
}

Result<Bytes> allocateComponents(const Layout& layout, std::uint64_t components)
{
    const std::size_t width = layout.components.size();
    if (components % width != 0) {
        return badInput(Message::tr("The number of values, %1, is not a multiple of the %2 components of %3.")
                            .with(components, width, layout.name));
    }
    return Bytes(components / width * layout.size, '\0');
}

Result<Bytes> packNumbers(const Layout& layout, std::span<const Number> numbers)
{
    CLDECK_TRY(Bytes bytes, allocateComponents(layout, numbers.size()));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const auto stored = storeScalar(layout.scalarAt(index), numbers[index], &bytes[layout.offsetAt(index)]);
        if (!stored)
            return badInput(Message::tr("At index %1: %2").with(index, stored.error().message));
    }
    return bytes;
}

std::string formatElement(const Layout& layout, const char* element, Radix radix)
{
    std::vector<std::string> parts;
    parts.reserve(layout.components.size());
    for (const auto& [path, scalar, offset] : layout.components) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, element + offset, scalarSize(scalar));
        if (radix == Radix::Decimal)
            parts.push_back(formatScalar(scalar, element + offset));
        else
            parts.push_back(radix == Radix::Bits ? fmt::format("{:0{}b}", bits, 8 * scalarSize(scalar))
                                                 : fmt::format("{:0{}x}", bits, 2 * scalarSize(scalar)));
    }
    return parts.size() == 1 ? parts.front() : "(" + join(parts, ", ") + ")";
}

std::string formatWithFieldNames(const Layout& layout, const char* element, Radix radix)
{
    if (builtinLayout(layout.name))
        return formatElement(layout, element, radix);
    std::vector<std::string> parts;
    for (const Component& component : layout.components) {
        const std::string value = formatElement(vectorLayout(component.scalar, 1), element + component.offset, radix);
        parts.push_back(component.path.empty()
                            ? value
                            : component.path.substr(component.path.starts_with('.') ? 1 : 0) + ": " + value);
    }
    return join(parts, ", ");
}

} // namespace cldeck
