#include "core/formats/tolerance_json.h"

#include <nlohmann/json.hpp>

namespace cldeck {

Json toleranceInJson(const Tolerance& tolerance)
{
    return {{"ulp", tolerance.ulp.value_or(0)},
            {"abs", tolerance.absolute.value_or(0)},
            {"rel", tolerance.relative.value_or(tolerance.scaled ? roundingAllowance(Scalar::Float) : 0)},
            {"scaled", tolerance.scaled}};
}

} // namespace cldeck
