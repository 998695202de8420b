#include "tests/support/host/host.h"

#include <iostream>

namespace cldeck::test {

void must(cl_int status)
{
    if (status == CL_SUCCESS)
        return;
    std::cerr << "an OpenCL call failed with " << status << '\n';
    std::_Exit(99);
}

Host::Host(const char* options, cl_command_queue_properties queueFlags)
{
    const char* source =
        "#ifdef HEADER\n#include \"outer.h\"\n#endif\nkernel void add(global int* v, int by) { v[get_global_id(0)] += by; }\n";
    cl_int status = CL_SUCCESS;
    must(clGetPlatformIDs(1, &platform, nullptr));
    must(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr));
    context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status);
    queue = clCreateCommandQueue(context, device, queueFlags, &status);
    must(status);
    program = clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
    must(clBuildProgram(program, 0, nullptr, options, nullptr, nullptr));
    kernel = clCreateKernel(program, "add", &status);
    must(status);
}

cl_mem Host::buffer(std::vector<cl_int> values, cl_mem_flags flags) const
{
    return clCreateBuffer(context, flags | CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, values.size() * sizeof(cl_int),
                          values.data(), nullptr);
}

cl_program Host::programOf(const char* source) const
{
    return clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
}

cl_kernel Host::build(const char* source, const char* name, const char* options) const
{
    cl_program built = programOf(source);
    must(clBuildProgram(built, 0, nullptr, options, nullptr, nullptr));
    return clCreateKernel(built, name, nullptr);
}

void Host::add(cl_mem memory, cl_int by, std::size_t count, const std::vector<cl_event>& after, cl_event* event) const
{
    must(setArgument(kernel, 0, memory));
    must(setArgument(kernel, 1, by));
    must(clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &count, nullptr, static_cast<cl_uint>(after.size()),
                                after.empty() ? nullptr : after.data(), event));
}

void Host::print(cl_mem memory, std::size_t count) const
{
    std::vector<cl_int> values(count);
    must(clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, count * sizeof(cl_int), values.data(), 0, nullptr, nullptr));
    for (const cl_int value : values)
        std::cout << value << ' ';
    std::cout << '\n' << std::flush;
}

} // namespace cldeck::test

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    auto scenarios = cldeck::test::apiScenarios();
    scenarios.merge(cldeck::test::processScenarios());
    scenarios.merge(cldeck::test::systemScenarios());
    scenarios.merge(cldeck::test::debuggerScenarios());
    scenarios.merge(cldeck::test::extractionScenarios());
    scenarios.merge(cldeck::test::putBackScenarios());
    scenarios.merge(cldeck::test::adviceScenarios());
    scenarios.merge(cldeck::test::problemScenarios());
    scenarios.merge(cldeck::test::extensionScenarios());
    scenarios.merge(cldeck::test::replayScenarios());
    scenarios.merge(cldeck::test::sanitizerScenarios());
    if (argc < 2 || !scenarios.contains(argv[1]))
        return 64;
    scenarios[argv[1]](argc > 2 ? argv[2] : "");
    return 0;
}
