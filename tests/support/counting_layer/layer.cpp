// An OpenCL layer that appends the name of each call to calls.txt: a count that owes nothing to the recorder's code.
#include "core/api/function_list.h"

#include <CL/cl_layer.h>

#include <cstdio>

namespace {

cl_icd_dispatch below;
cl_icd_dispatch counting;
std::FILE* names = nullptr;

template <auto Slot, typename Name, typename Result, typename... Arguments>
Result count(Arguments... arguments)
{
    (void)std::fputs(Name()(), names);
    return (below.*Slot)(arguments...);
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses)
cl_int clGetLayerInfo(cl_layer_info, std::size_t, void* value, std::size_t*)
{
    *static_cast<cl_layer_api_version*>(value) = CL_LAYER_API_VERSION_100;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint, const cl_icd_dispatch* target, cl_uint* entries, const cl_icd_dispatch** layer)
{
    names = std::fopen("calls.txt", "ae");
    counting = below = *target;
#define COUNT(name, ...)                                                                                               \
    []<typename Table>(Table& table) {                                                                                 \
        if constexpr (requires { table.name; })                                                                        \
            table.name = count<&Table::name, decltype([] { return #name "\n"; })>;                                     \
    }(counting);
#define IGNORE(...)
    CLDECK_FUNCTIONS(COUNT, IGNORE)
    *entries = sizeof counting / sizeof(void*);
    *layer = &counting;
    return CL_SUCCESS;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses)
