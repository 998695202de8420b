// An OpenCL application for the recorder's tests. `test-host SCENARIO [ARGUMENT]` plays one of its scenarios.
#pragma once

#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_ext.h>

#include <array>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace cldeck::test {

/// Ends the program unless the status is CL_SUCCESS.
void must(cl_int status);

template <typename T>
cl_int setArgument(cl_kernel kernel, cl_uint index, const T& value)
{
    constexpr std::size_t size = sizeof(T); // NOLINT(bugprone-sizeof-expression): T may be a handle
    return clSetKernelArg(kernel, index, size, static_cast<const void*>(&value));
}

/// The first device, with `kernel void add(global int* v, int by)` built.
struct Host {
    explicit Host(const char* options = "", cl_command_queue_properties queueFlags = 0);

    [[nodiscard]] cl_mem buffer(std::vector<cl_int> values, cl_mem_flags flags = 0) const;
    [[nodiscard]] cl_program programOf(const char* source) const;
    [[nodiscard]] cl_kernel build(const char* source, const char* name, const char* options = "") const;
    template <typename... Values>
    void launch(cl_kernel which, const std::vector<std::size_t>& global, const Values&... values) const
    {
        cl_uint index = 0;
        (must(setArgument(which, index++, values)), ...);
        must(clEnqueueNDRangeKernel(queue, which, static_cast<cl_uint>(global.size()), nullptr, global.data(), nullptr,
                                    0, nullptr, nullptr));
    }
    /// Adds to the first `count` ints.
    void add(cl_mem memory, cl_int by, std::size_t count, const std::vector<cl_event>& after = {},
             cl_event* event = nullptr) const;
    void print(cl_mem memory, std::size_t count) const;

    cl_platform_id platform = nullptr;
    cl_device_id device = nullptr;
    cl_context context = nullptr;
    cl_command_queue queue = nullptr;
    cl_program program = nullptr;
    cl_kernel kernel = nullptr;
};

void askForPlatforms(int times);

using Scenarios = std::map<std::string, std::function<void(const std::string& argument)>>;

/// What the API is used for, and what the process does meanwhile.
Scenarios apiScenarios();
Scenarios processScenarios();
Scenarios systemScenarios();
Scenarios debuggerScenarios();
/// Launches that are hard to replay.
Scenarios extractionScenarios();
/// An application to put edits back into.
Scenarios putBackScenarios();
/// Each has one fault, unless its argument is "good".
Scenarios problemScenarios();
/// Command buffers, and the extensions of tests/support/vendor_layer.
Scenarios extensionScenarios();
/// Each wastes time in one way, unless its argument is "good".
Scenarios adviceScenarios();
Scenarios replayScenarios();
/// Kernels with a fault that needs the host's part to be seen, unless the argument is "good".
Scenarios sanitizerScenarios();

} // namespace cldeck::test
