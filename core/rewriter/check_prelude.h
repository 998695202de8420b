// The OpenCL C that a checked kernel calls. core/model/check_log.h has the layout of what it logs.
#pragma once

#include "core/rewriter/syntax.h"

#include <set>

namespace cldeck::rewriter {

/// Each function that returns a name has added that function, for that type, to the prelude.
class CheckPrelude {
public:
    /// Takes a value, and returns 0 if all of it is finite, 3 if it has a NaN, and else 1.
    std::string rank(const Type& type);
    // These take the context and the site, and then the operands.
    /// Returns the result of a signed +, - or *.
    std::string arithmetic(std::string_view sign, const Type& type);
    /// Returns the result of an integer's / or %.
    std::string division(std::string_view sign, const Type& type);
    /// Returns its operand, which is about to be rounded by the built-in `rounding` and converted.
    std::string conversion(const Type& from, Scalar to, std::string_view rounding);
    /// Takes a value that is about to be stored as half.
    std::string overflowOfHalf(const Type& type);
    /// Takes two operands, for a `condition` on a and b that is true outside the domain.
    std::string domain(std::string_view name, const Type& first, const Type& second, std::string_view condition);

    /// `arguments` is how many pointers a kernel has at most, if the kernel looks pointers up.
    [[nodiscard]] std::string text(std::optional<std::size_t> arguments) const;

private:
    std::string add(std::string name, std::initializer_list<const Type*> types, std::string_view definition);

    std::set<std::string> m_names;
    std::set<std::string> m_extensions;
    std::string m_functions;
};

/// What an access does, in the bits that forbid it.
constexpr std::string_view reading = "CLDECK_READS";
constexpr std::string_view writing = "CLDECK_WRITES";
constexpr std::string_view updating = "CLDECK_READS | CLDECK_WRITES";

std::string companionOf(std::uint32_t variable);
/// A pointer as a number. Where pointers can be generic, it is the generic address, which may differ from its own.
std::string addressOf(const Unit& unit, std::string_view pointer, Space space);
/// A number for the address space that addressOf() gives an address in.
unsigned keyOfSpace(const Unit& unit, Space space);

} // namespace cldeck::rewriter
