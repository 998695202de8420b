// Programs that load the loader themselves.
#include "tests/support/host/host.h"

#include <CL/cl_layer.h>

#include <bit>
#include <iostream>

#include <windows.h>

namespace cldeck::test {
namespace {

template <typename Function>
Function exportOf(const char* library, const char* name)
{
    return std::bit_cast<Function>(::GetProcAddress(::LoadLibraryA(library), name));
}

/// Plays a loader that takes the layer in OPENCL_LAYERS, which Wine's does not.
void layerProtocol(const std::string&)
{
    std::array<char, MAX_PATH> layer = {};
    ::GetEnvironmentVariableA("OPENCL_LAYERS", layer.data(), layer.size());
    const auto init = exportOf<pfn_clInitLayer>(layer.data(), "clInitLayer");
    must(init != nullptr ? CL_SUCCESS : CL_INVALID_VALUE);
    cl_icd_dispatch next = {};
    next.clGetPlatformIDs = clGetPlatformIDs;
    next.clGetPlatformInfo = clGetPlatformInfo;
    next.clGetDeviceIDs = clGetDeviceIDs;
    next.clGetDeviceInfo = clGetDeviceInfo;
    cl_uint count = 0;
    const cl_icd_dispatch* table = nullptr;
    must(init(sizeof next / sizeof(void*), &next, &count, &table));
    for (int round = 0; round < 3; ++round)
        must(table->clGetPlatformIDs(0, nullptr, &count));
}

void fetch(const std::string&)
{
    cl_uint count = 0;
    must(exportOf<decltype(&clGetPlatformIDs)>("OpenCL.dll", "clGetPlatformIDs")(0, nullptr, &count));
    std::cout << "fetched\n";
}

} // namespace

Scenarios systemScenarios()
{
    return {{"layer-protocol", layerProtocol}, {"fetch", fetch}};
}

} // namespace cldeck::test
