// The tolerance that a comparison used, as reports have it.
#pragma once

#include "core/data/compare.h"
#include "core/formats/json_reader.h"

namespace cldeck {

/// A scaled tolerance has no fixed absolute bound, and its relative bound is reported as that for float.
Json toleranceInJson(const Tolerance& tolerance);

} // namespace cldeck
