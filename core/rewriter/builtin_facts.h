// What the checks need to know about OpenCL C's built-in functions.
#pragma once

#include "core/rewriter/syntax.h"

namespace cldeck::rewriter {

/// The memory that a call touches through one argument, in elements of what that points to. In `first` and `count`,
/// {0} and so on stand for the arguments.
struct PointerUse {
    std::size_t argument = 0;
    std::string_view use;
    std::string first = "0";
    std::string count = "1";
};

/// Returns nothing for a function whose pointers are not known.
std::optional<std::vector<PointerUse>> pointerUsesOf(const Node& call);

/// Outside its domain, a function's result is undefined or left to the implementation.
struct Domain {
    std::size_t first = 0; // The arguments that are a and b.
    std::size_t second = 0;
    std::string_view isOutside; // A condition. $T is the type of a.
    std::string_view rule;      // As the specification names the operands.
};

std::optional<Domain> domainOf(const Node& call);
/// For a conversion of a float to an integer that does not saturate: the function that rounds as it does.
std::string_view roundingOf(const Node& call);
/// Whether a NaN or an infinity in the result is the function's doing, if its operands have none.
bool computesFloats(const Node& call);

} // namespace cldeck::rewriter
