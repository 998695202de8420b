#include "core/api/function_table.h"

namespace cldeck {

std::span<const ApiFunction> apiFunctions()
{
#define CLDECK_ROW(name, ...) functionOf<FunctionId::name>,
    static constexpr std::array<ApiFunction, functionCount> functions = {CLDECK_FUNCTIONS(CLDECK_ROW, CLDECK_ROW)};
#undef CLDECK_ROW
    return functions;
}

bool isProbe(FunctionId id, std::int32_t status)
{
    constexpr std::int32_t deviceNotFound = -1;
    return apiFunction(id).name.starts_with("clGet") || status == deviceNotFound;
}

} // namespace cldeck
