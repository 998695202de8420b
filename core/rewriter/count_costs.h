// What an expression's own operation costs, by the rules that the simulator applies to unoptimised code.
#pragma once

#include "core/protocol/count_legend.h"
#include "core/rewriter/syntax.h"

namespace cldeck::rewriter {

/// Adds the arithmetic of the node itself, without its operands and its accesses.
void addArithmetic(const Node& node, const Outline& outline, counting::Cost& cost);

/// The address space that an lvalue lies in. Private for anything else.
Space spaceOfPlace(const Node& node, const Unit& unit);
/// The address space that a call's argument points into, before any conversion to a generic pointer.
Space spaceBehind(const Node& argument, const Unit& unit);
/// Whether the node picks components of a vector, which have no address.
bool picksComponents(const Node& node);

} // namespace cldeck::rewriter
