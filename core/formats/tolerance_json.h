// The tolerance that a comparison used, as reports have it.
#pragma once

#include "core/data/compare.h"
#include "core/formats/json_reader.h"

namespace cldeck {

/// A scaled one has no fixed absolute bound, and its relative one is given for float.
Json toleranceInJson(const Tolerance& tolerance);

} // namespace cldeck
