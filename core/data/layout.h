// How a type lies in device memory: its size and the flat list of its scalars. Vectors and structs differ only there.
#pragma once

#include "core/data/scalar.h"

#include <span>

namespace cldeck {

/// Raw memory. A string, because that is what files and pipes give and take without a copy.
using Bytes = std::string;

struct Component {
    std::string path; // As C would reach it from the element: "", ".x", ".cells[2].mass".
    Scalar scalar = Scalar::Float;
    std::uint64_t offset = 0;

    bool operator==(const Component&) const = default;
};

struct Layout {
    std::string name;
    std::uint64_t size = 0; // With padding: 16 for float3.
    std::vector<Component> components;

    /// The type of every component, if they share one.
    [[nodiscard]] std::optional<Scalar> commonScalar() const;
    /// Like commonScalar(), but only if there is no padding: then a buffer is a plain array of that scalar.
    [[nodiscard]] std::optional<Scalar> denseScalar() const;
    /// Whether every component lies inside the element. Check this on a layout from another process.
    [[nodiscard]] bool isSound() const;

    /// Buffers number their components from 0, straight through their elements.
    [[nodiscard]] std::uint64_t componentCount(std::uint64_t bytes) const { return bytes / size * components.size(); }
    [[nodiscard]] Scalar scalarAt(std::uint64_t index) const { return components[index % components.size()].scalar; }
    [[nodiscard]] std::uint64_t offsetAt(std::uint64_t index) const
    {
        return (index / components.size() * size) + components[index % components.size()].offset;
    }

    bool operator==(const Layout&) const = default;
};

Layout vectorLayout(Scalar scalar, unsigned width);
/// The layout of a built-in scalar or vector type, such as "unsigned int" or "float3".
std::optional<Layout> builtinLayout(std::string_view name);
std::vector<std::string> builtinTypeNames();

/// Zeroed elements for `components` numbers, which must make whole elements.
Result<Bytes> allocateComponents(const Layout& layout, std::uint64_t components);
/// Lays out numbers that list the components in order, without padding.
Result<Bytes> packNumbers(const Layout& layout, std::span<const Number> numbers);

enum class Radix : std::uint8_t { Decimal, Hexadecimal, Bits };

/// "2.5", or "(1, 2, 3)" for several components.
std::string formatElement(const Layout& layout, const char* element, Radix radix = Radix::Decimal);
/// The same, but a struct has the names of its fields: "mass: 1, at.x: 0".
std::string formatWithFieldNames(const Layout& layout, const char* element, Radix radix = Radix::Decimal);

} // namespace cldeck
