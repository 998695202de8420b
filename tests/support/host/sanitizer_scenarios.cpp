// Applications whose kernels are checked while they run.
#include "tests/support/host/host.h"

#include <fstream>
#include <iostream>
#include <numeric>
#include <sstream>

namespace cldeck::test {
namespace {

constexpr std::size_t items = 64;

/// Launches each `kernel void name(global const int* in, global int* o, local int* t)` of a file in groups of 16, and
/// prints what it leaves in `o`. The variable OPTIONS has the build options.
void everyKernel(const std::string& file)
{
    const Host host;
    std::ostringstream read;
    read << std::ifstream(file).rdbuf();
    const std::string source = read.str();
    cl_program program = host.programOf(source.c_str());
    must(
        clBuildProgram(program, 0, nullptr, std::getenv("OPTIONS"), nullptr, nullptr)); // NOLINT(concurrency-mt-unsafe)
    std::array<cl_kernel, 256> kernels = {};
    must(clCreateKernelsInProgram(program, kernels.size(), kernels.data(), nullptr));
    std::vector<cl_int> indices(items);
    std::iota(indices.begin(), indices.end(), 0);
    const std::size_t local = 16;
    for (cl_kernel kernel : kernels) {
        if (kernel == nullptr)
            break;
        cl_mem out = host.buffer(std::vector<cl_int>(items));
        must(setArgument(kernel, 0, host.buffer(indices)));
        must(setArgument(kernel, 1, out));
        must(clSetKernelArg(kernel, 2, local * sizeof(cl_int), nullptr));
        must(clEnqueueNDRangeKernel(host.queue, kernel, 1, nullptr, &items, &local, 0, nullptr, nullptr));
        host.print(out, items);
    }
}

/// The host, a copy and a kernel each write a part of a buffer, which is then read whole. They leave out element 47.
void oneUnwritten(const std::string& variant)
{
    const Host host;
    const char* source =
        "kernel void mark(global int* v) { v[32 + get_global_id(0)] = 1; }\n"
        "kernel void pass(global const int* v, global int* o) { o[get_global_id(0)] = v[get_global_id(0)] & 0; }\n";
    cl_mem values = clCreateBuffer(host.context, 0, items * sizeof(cl_int), nullptr, nullptr);
    cl_mem out = host.buffer(std::vector<cl_int>(items));
    const std::array<cl_int, 32> given = {};
    must(clEnqueueWriteBuffer(host.queue, values, CL_TRUE, 0, sizeof given, given.data(), 0, nullptr, nullptr));
    host.launch(host.build(source, "mark"), {variant == "good" ? 16U : 15U}, values);
    must(
        clEnqueueCopyBuffer(host.queue, out, values, 0, 48 * sizeof(cl_int), 16 * sizeof(cl_int), 0, nullptr, nullptr));
    host.launch(host.build(source, "pass"), {items}, values, out);
    host.print(out, items);
}

/// One work-item fills a buffer that nothing has written.
void longLoop(const std::string& /*unused*/)
{
    const Host host;
    constexpr cl_int count = 30'000;
    cl_mem values = clCreateBuffer(host.context, 0, count * sizeof(cl_int), nullptr, nullptr);
    host.launch(host.build("kernel void k(global int* v, int n) { while (n-- > 0) v[n] = n + 1; }", "k"), {1}, values,
                count);
    host.print(values, 2);
}

/// One pointer is an argument into the middle of a shared allocation, and the other lies in shared memory.
void sharedAllocations(const std::string& variant)
{
    const Host host;
    cl_kernel kernel = host.build("typedef struct { global int* values; } List;\n"
                                  "kernel void sum(global int* middle, global List* list, int shift) {\n"
                                  "    middle[(int)get_global_id(0) - 32 - shift] = 1;\n"
                                  "    list->values[get_global_id(0) + shift] = 2;\n}",
                                  "sum");
    const auto allocate = [&host] {
        return static_cast<cl_int*>(
            clSVMAlloc(host.context, CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER, items * sizeof(cl_int), 0));
    };
    cl_int* direct = allocate();
    cl_int* listed = allocate();
    auto* list = reinterpret_cast<cl_int**>(allocate());
    *list = listed;
    const cl_int shift = variant == "good" ? 0 : 1;
    must(clSetKernelArgSVMPointer(kernel, 0, direct + 32));
    must(clSetKernelArgSVMPointer(kernel, 1, static_cast<void*>(list)));
    must(setArgument(kernel, 2, shift));
    must(clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, sizeof(void*), static_cast<void*>(&listed)));
    must(clEnqueueNDRangeKernel(host.queue, kernel, 1, nullptr, &items, nullptr, 0, nullptr, nullptr));
    must(clFinish(host.queue));
    std::cout << direct[1] << ' ' << listed[1] << '\n';
}

/// The fault is in a header of the second of two linked units.
void linkedUnits(const std::string& variant)
{
    const Host host;
    cl_program header = host.programOf("\nint at(global int* v, int i) { return v[i + SHIFT]; }");
    const char* name = "at.h";
    const std::array units = {
        host.programOf(
            "int next(global int* v);\nkernel void k(global int* v, global int* o) { o[get_global_id(0)] = next(v); }"),
        host.programOf("#include \"at.h\"\nint next(global int* v) { return at(v, get_global_id(0)); }")};
    for (cl_program unit : units)
        must(clCompileProgram(unit, 0, nullptr, variant == "good" ? "-DSHIFT=0" : "-DSHIFT=1", 1, &header, &name,
                              nullptr, nullptr));
    cl_program linked =
        clLinkProgram(host.context, 0, nullptr, "", units.size(), units.data(), nullptr, nullptr, nullptr);
    cl_mem out = host.buffer(std::vector<cl_int>(items));
    host.launch(clCreateKernel(linked, "k", nullptr), {items}, host.buffer(std::vector<cl_int>(items, 3)), out);
    host.print(out, 2);
}

/// Prints what an application can learn about its kernel after a launch, and launches one that cannot be checked.
void partlyUnchecked(const std::string& /*unused*/)
{
    const Host host;
    cl_mem values = host.buffer({1, 2});
    cl_event event = nullptr;
    host.add(values, 3, 2, {}, &event);
    std::array<cl_uint, 3> counts = {};
    std::size_t sourceSize = 0;
    must(clGetKernelInfo(host.kernel, CL_KERNEL_NUM_ARGS, sizeof(cl_uint), counts.data(), nullptr));
    must(clGetEventInfo(event, CL_EVENT_COMMAND_TYPE, sizeof(cl_uint), &counts[1], nullptr));
    must(clGetProgramInfo(host.program, CL_PROGRAM_REFERENCE_COUNT, sizeof(cl_uint), &counts[2], nullptr));
    must(clGetProgramInfo(host.program, CL_PROGRAM_SOURCE, 0, nullptr, &sourceSize));
    std::cout << counts[0] << ' ' << counts[1] << ' ' << counts[2] << ' ' << sourceSize << '\n';
    cl_kernel counter = host.build("global int total = 0;\nkernel void count(global int* v) { *v = ++total; }", "count",
                                   "-cl-std=CL2.0");
    host.launch(counter, {1}, values);
    host.launch(counter, {1}, values);
    host.print(values, 2);
}

} // namespace

Scenarios sanitizerScenarios()
{
    return {{"every-kernel", everyKernel},        {"long-loop", longLoop},       {"one-unwritten", oneUnwritten},
            {"shared-memory", sharedAllocations}, {"linked-units", linkedUnits}, {"unchecked", partlyUnchecked}};
}

} // namespace cldeck::test
