#include "tests/support/host/host.h"

#include <CL/cl_ext.h>

#include <array>
#include <numeric>

namespace cldeck::test {

namespace {

constexpr const char* shiftSource =
    "kernel void shift(global int* to, global const int* from) { for (int i = 0; i < 2048; ++i) to[i] += from[i]; }";

std::vector<cl_int> countingUp(std::size_t count, cl_int first = 1)
{
    std::vector<cl_int> values(count);
    std::iota(values.begin(), values.end(), first);
    return values;
}

cl_mem partOf(cl_mem parent, std::size_t first, std::size_t count)
{
    const cl_buffer_region region{first * sizeof(cl_int), count * sizeof(cl_int)};
    return clCreateSubBuffer(parent, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, nullptr);
}

/// The kernel reads what it has written through the other argument.
void aliasedSubBuffers(const std::string&)
{
    const Host host;
    cl_mem parent = host.buffer(countingUp(8192));
    host.launch(host.build(shiftSource, "shift"), {1}, partOf(parent, 2048, 2048), partOf(parent, 1024, 2048));
    must(clFinish(host.queue));
}

void oneBufferTwice(const std::string&)
{
    const Host host;
    cl_mem buffer = host.buffer(countingUp(4), CL_MEM_HOST_NO_ACCESS);
    host.launch(host.build("kernel void twice(global int* a, global int* b) { a[0] += 5; b[1] = b[0]; }", "twice"), {1},
                buffer, buffer);
    must(clFinish(host.queue));
}

/// The kernel writes to a read-only buffer, which PoCL allows. The two parts have the same bytes.
void accessFlags(const std::string&)
{
    const Host host;
    std::vector<cl_int> values = countingUp(4);
    cl_mem constant = clCreateBuffer(host.context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, 16, values.data(), nullptr);
    cl_mem parent = host.buffer(values);
    const cl_buffer_region all{0, 16};
    host.launch(
        host.build(
            "kernel void k(global int* fixed, global const int* in, global int* out) { fixed[0] = 9; out[1] = in[2]; }",
            "k"),
        {1}, constant, clCreateSubBuffer(parent, CL_MEM_READ_ONLY, CL_BUFFER_CREATE_TYPE_REGION, &all, nullptr),
        clCreateSubBuffer(parent, CL_MEM_WRITE_ONLY, CL_BUFFER_CREATE_TYPE_REGION, &all, nullptr));
    must(clFinish(host.queue));
}

void sampledImages(const std::string&)
{
    const Host host;
    const cl_image_format format{CL_RGBA, CL_FLOAT};
    std::vector<float> pixels(std::size_t{4} * 8 * 4);
    std::iota(pixels.begin(), pixels.end(), 0.0F);
    cl_mem small = clCreateImage2D(host.context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, &format, 8, 4, 0,
                                   pixels.data(), nullptr);
    cl_mem large = clCreateImage2D(host.context, CL_MEM_WRITE_ONLY, &format, 20, 12, 0, nullptr, nullptr);
    cl_kernel scale =
        host.build(R"(kernel void scale(read_only image2d_t from, write_only image2d_t to, sampler_t how) {
        const int2 at = (int2)(get_global_id(0), get_global_id(1));
        write_imagef(to, at, read_imagef(from, how, convert_float2(at) / (float2)(16, 8))); })",
                   "scale");
    host.launch(scale, {20, 12}, small, large,
                clCreateSampler(host.context, CL_TRUE, CL_ADDRESS_REPEAT, CL_FILTER_NEAREST, nullptr));
    must(clFinish(host.queue));
}

/// Each unit has its own value of one macro, and the header is no file.
void compiledAndLinked(const std::string&)
{
    const Host host;
    cl_program header = host.programOf("int scaled(int value);\n");
    const char* name = "scaled.h";
    const std::array units = {
        host.programOf(
            "#include \"scaled.h\"\nkernel void use(global int* v) { v[get_global_id(0)] = scaled(v[get_global_id(0)]) + K; }\n"),
        host.programOf("#include \"scaled.h\"\nint scaled(int value) { return value * K; }\n")};
    must(clCompileProgram(units[0], 0, nullptr, "-DK=100", 1, &header, &name, nullptr, nullptr));
    must(clCompileProgram(units[1], 0, nullptr, "-D K=3", 1, &header, &name, nullptr, nullptr));
    cl_mem buffer = host.buffer(countingUp(3));
    host.launch(clCreateKernel(clLinkProgram(host.context, 0, nullptr, "", 2, units.data(), nullptr, nullptr, nullptr),
                               "use", nullptr),
                {3}, buffer);
    host.print(buffer, 3);
}

void typedValues(const std::string&)
{
    const Host host;
    const struct {
        cl_char tag;
        cl_long big;
        std::array<cl_float, 2> pair;
    } settings{-3, -9007199254740993, {0.1F, -0.0F}};
    cl_kernel kernel = host.build(R"(typedef struct { char tag; long big; float pair[2]; } Settings; typedef float real;
        typedef struct { int key; float value; } Item;
        kernel void typed(global Item* out, Settings s, real r, int4 v, float odd, global int* nothing, local int* scratch) {
            scratch[3] = v.w; const int i = get_global_id(0) - get_global_offset(0);
            out[i].key = s.tag + s.big % 1000 + scratch[3] + (nothing == 0) + as_int(odd) + signbit(s.pair[1]) + get_global_id(0); out[i].value = r * s.pair[0]; })",
                                  "typed");
    must(clSetKernelArg(kernel, 6, 16, nullptr));
    must(clSetKernelArg(kernel, 5, sizeof(cl_mem), nullptr));
    must(setArgument(kernel, 0, host.buffer(countingUp(4))));
    must(setArgument(kernel, 1, settings));
    must(setArgument(kernel, 2, 2.5F));
    must(setArgument(kernel, 3, std::array<cl_int, 4>{1, 2, 3, 4}));
    must(setArgument(kernel, 4, cl_uint{0x7FC01234})); // A NaN that carries a number.
    const std::array<std::size_t, 3> sizes = {7, 2, 1};
    must(clEnqueueNDRangeKernel(host.queue, kernel, 1, sizes.data(), &sizes[1], &sizes[2], 0, nullptr, nullptr));
    must(clFinish(host.queue));
}

/// The launch that is enqueued first runs last.
void outOfOrder(const std::string&)
{
    const Host host("", CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    cl_mem buffer = host.buffer(countingUp(4));
    cl_event gate = clCreateUserEvent(host.context, nullptr);
    cl_event added = nullptr;
    host.add(buffer, 10, 4, {gate}, &added);
    cl_kernel twice = host.build("kernel void twice(global int* v) { v[get_global_id(0)] *= 2; }", "twice");
    const std::size_t count = 4;
    cl_event doubled = nullptr;
    must(setArgument(twice, 0, buffer));
    must(clEnqueueNDRangeKernel(host.queue, twice, 1, nullptr, &count, nullptr, 0, nullptr, &doubled));
    must(clWaitForEvents(1, &doubled));
    must(clSetUserEventStatus(gate, CL_COMPLETE));
    host.add(buffer, 1, 4, {added});
    must(clFinish(host.queue));
    host.print(buffer, 4);
}

void sharedPointers(const std::string& sort)
{
    const Host host;
    const auto fetch = [&host](const char* name) {
        return clGetExtensionFunctionAddressForPlatform(host.platform, name);
    };
    constexpr std::size_t bytes = 4096 * sizeof(cl_int);
    const bool unified = sort == "usm";
    auto* memory =
        static_cast<cl_int*>(unified ? reinterpret_cast<clDeviceMemAllocINTEL_fn>(fetch("clDeviceMemAllocINTEL"))(
                                           host.context, host.device, nullptr, bytes, 0, nullptr)
                                     : clSVMAlloc(host.context, CL_MEM_READ_WRITE, bytes, 0));
    const auto copy =
        unified ? reinterpret_cast<clEnqueueMemcpyINTEL_fn>(fetch("clEnqueueMemcpyINTEL")) : clEnqueueSVMMemcpy;
    const auto point = unified
                           ? reinterpret_cast<clSetKernelArgMemPointerINTEL_fn>(fetch("clSetKernelArgMemPointerINTEL"))
                           : clSetKernelArgSVMPointer;
    std::vector<cl_int> values = countingUp(4096);
    must(copy(host.queue, CL_TRUE, memory, values.data(), bytes, 0, nullptr, nullptr));
    cl_kernel shift = host.build(shiftSource, "shift");
    must(point(shift, 0, memory + 3));
    must(point(shift, 1, memory));
    host.launch(shift, {1});
    must(copy(host.queue, CL_TRUE, values.data(), memory, bytes, 0, nullptr, nullptr));
}

/// Two programs that have names in common, and every way to change memory between their launches.
void pipeline(const std::string&)
{
    const Host host;
    const char* source =
        "constant int base = 7;\nint helper(int v) { return v * K + base; }\nkernel void stage(global int* v) { v[get_global_id(0)] = helper(v[get_global_id(0)]); }";
    cl_kernel twice = host.build(source, "stage", "-DK=2");
    cl_kernel thrice = host.build(source, "stage", "-DK=3");
    cl_mem first = host.buffer(countingUp(16));
    cl_mem second = host.buffer(countingUp(16, 100));
    cl_mem between = host.buffer(countingUp(16, 500));
    const std::vector<cl_int> patch = countingUp(16, -50);
    host.launch(twice, {16}, first);
    must(clEnqueueCopyBuffer(host.queue, first, between, 0, 0, 64, 0, nullptr, nullptr));
    must(clEnqueueCopyBuffer(host.queue, between, second, 8, 16, 32, 0, nullptr, nullptr));
    must(clEnqueueWriteBuffer(host.queue, second, CL_TRUE, 20, 4, patch.data(), 0, nullptr, nullptr));
    host.launch(thrice, {16}, second);
    const std::array<std::size_t, 3> origin = {4, 1, 0};
    const std::array<std::size_t, 3> region = {8, 2, 1};
    must(clEnqueueCopyBufferRect(host.queue, second, first, origin.data(), origin.data(), region.data(), 16, 0, 20, 0,
                                 0, nullptr, nullptr));
    must(clEnqueueWriteBufferRect(host.queue, second, CL_TRUE, origin.data(), origin.data(), region.data(), 16, 0, 12,
                                  0, patch.data(), 0, nullptr, nullptr));
    must(clEnqueueFillBuffer(host.queue, first, patch.data(), 4, 56, 8, 0, nullptr, nullptr));
    auto* mapped = static_cast<cl_int*>(clEnqueueMapBuffer(host.queue, first, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                                                           64, 0, nullptr, nullptr, nullptr));
    mapped[2] = 999;
    must(clEnqueueUnmapMemObject(host.queue, first, mapped, 0, nullptr, nullptr));
    host.launch(twice, {16}, first);
    host.print(first, 16);
}

void twelveBytes(const std::string& options)
{
    const Host host(options.c_str());
    cl_mem buffer = host.buffer(countingUp(3));
    host.add(buffer, 5, 3);
    host.add(buffer, 7, 3);
    host.print(buffer, 3);
}

void failedBuild(const std::string&)
{
    const Host host;
    const char* source = "kernel void broken(global int* v) {\n    v[0] = WIDTH + missing;\n}\n";
    clBuildProgram(clCreateProgramWithSource(host.context, 1, &source, nullptr, nullptr), 0, nullptr,
                   "-DWIDTH=4 -cl-mad-enable", nullptr, nullptr);
}

} // namespace

Scenarios extractionScenarios()
{
    return {{"aliased", aliasedSubBuffers}, {"twice", oneBufferTwice}, {"sampled", sampledImages},
            {"linked", compiledAndLinked},  {"typed", typedValues},    {"unordered", outOfOrder},
            {"pointers", sharedPointers},   {"pipeline", pipeline},    {"twelve", twelveBytes},
            {"broken", failedBuild},        {"flags", accessFlags}};
}

} // namespace cldeck::test
