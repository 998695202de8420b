// The tolerance that a comparison used, as reports have it.
#pragma once

#include "core/data/compare.h"
#include "core/formats/json_reader.h"

namespace cldeck {

/// A scaled one has no fixed absolute bound, and its relative one is given for float.
inline Json toleranceInJson(const Tolerance& tolerance)
{
    return {{"ulp", tolerance.ulp.value_or(0)},
            {"abs", tolerance.absolute.value_or(0)},
            {"rel", tolerance.relative.value_or(tolerance.scaled ? roundingAllowance(Scalar::Float) : 0)},
            {"scaled", tolerance.scaled}};
}

} // namespace cldeck
