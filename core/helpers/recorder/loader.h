// The real OpenCL beneath the recorder. Calls made through it are not recorded.
#pragma once

#include "core/api/functions.h"

#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_USE_DEPRECATED_OPENCL_2_0_APIS
#define CL_USE_DEPRECATED_OPENCL_2_1_APIS
#define CL_USE_DEPRECATED_OPENCL_2_2_APIS
#include <CL/cl_layer.h>

#include <algorithm>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#ifndef CL_VERSION_3_1
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" cl_int clGetKernelSuggestedLocalWorkSize(cl_command_queue, cl_kernel, cl_uint, const std::size_t*,
                                                    const std::size_t*, std::size_t*);
#endif

#define CLDECK_IGNORE(...)

namespace cldeck::recorder {

/// Stands in for a function that an old loader lacks.
template <typename Result, typename... Arguments>
Result absent(Arguments...)
{
    if constexpr (std::is_same_v<Result, cl_int>)
        return CL_INVALID_OPERATION;
    else
        return Result();
}

struct Loader {
#define CLDECK_SLOT(name, ...) decltype(&::name) name = absent; /* NOLINT(bugprone-macro-parentheses) */
    CLDECK_FUNCTIONS(CLDECK_SLOT, CLDECK_IGNORE)
#undef CLDECK_SLOT
};

extern constinit Loader loader;
/// The loader's file, or empty if the recorder is a layer.
extern constinit const char* loaderFile;

/// An address in the loader's code if the recorder is a layer, or else null.
extern constinit const void* layerHost;

/// OpenCL's constants are ints, and its parameters unsigned.
template <typename T>
auto asParameter(T argument)
{
    if constexpr (std::is_same_v<T, int>)
        return static_cast<cl_uint>(argument);
    else
        return argument;
}

/// The answer to a clGet*Info call, or zero.
template <typename T, typename Query, typename... Arguments>
T ask(Query query, Arguments... arguments)
{
    constexpr std::size_t size = sizeof(T); // NOLINT(bugprone-sizeof-expression): T may be a handle
    T value{};
    return query(asParameter(arguments)..., size, static_cast<void*>(&value), nullptr) == CL_SUCCESS ? value : T{};
}

template <typename T, typename Query, typename... Arguments>
std::vector<T> askForList(Query query, Arguments... arguments)
{
    constexpr std::size_t limit = std::size_t{256} << 20U;
    constexpr std::size_t each = sizeof(T); // NOLINT(bugprone-sizeof-expression)
    std::size_t size = 0;
    if (query(asParameter(arguments)..., 0, nullptr, &size) != CL_SUCCESS || size == 0 || size > limit)
        return {};
    std::vector<T> items(size / each);
    return query(asParameter(arguments)..., items.size() * each, static_cast<void*>(items.data()), nullptr) ==
                   CL_SUCCESS
               ? items
               : std::vector<T>();
}

template <typename Query, typename... Arguments>
std::string askForText(Query query, Arguments... arguments)
{
    const auto text = askForList<char>(query, arguments...);
    return {text.begin(), std::ranges::find(text, '\0')};
}

/// Answers a clGet*Info call in place of the driver.
inline cl_int answer(const void* bytes, std::size_t size, std::size_t room, void* into, std::size_t* sizeReturned)
{
    if (into != nullptr && room < size)
        return CL_INVALID_VALUE;
    if (into != nullptr && size > 0)
        std::memcpy(into, bytes, size);
    if (sizeReturned != nullptr)
        *sizeReturned = size;
    return CL_SUCCESS;
}

} // namespace cldeck::recorder
