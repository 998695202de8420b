#include "tests/support/host/host.h"

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <numeric>

#include <thread>

namespace cldeck::test {
namespace {

constexpr std::size_t signalLength = 64;

std::string contentsOfFile(const char* name)
{
    std::ifstream file(name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::string binaryOfProgram(cl_program program)
{
    std::size_t size = 0;
    must(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr));
    std::string binary(size, '\0');
    char* into = binary.data();
    must(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof into, static_cast<void*>(&into), nullptr));
    return binary;
}

cl_program programFromBinary(const Host& host, const std::string& binary)
{
    const std::size_t size = binary.size();
    const auto* bytes = reinterpret_cast<const unsigned char*>(binary.data());
    cl_program program = clCreateProgramWithBinary(host.context, 1, &host.device, &size, &bytes, nullptr, nullptr);
    must(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr));
    return program;
}

cl_program filterProgram(const Host& host, const std::string& mode)
{
    if (const std::string cached = contentsOfFile("cache.bin"); !cached.empty())
        return programFromBinary(host, cached);
    const std::string source = contentsOfFile("app.cl");
    const char* text = source.c_str();
    cl_program program = clCreateProgramWithSource(host.context, 1, &text, nullptr, nullptr);
    if (mode == "linked cache") {
        must(clCompileProgram(program, 0, nullptr, "-DTAPS=4", 0, nullptr, nullptr, nullptr, nullptr));
        program = clLinkProgram(host.context, 0, nullptr, "", 1, &program, nullptr, nullptr, nullptr);
    } else {
        must(clBuildProgram(program, 0, nullptr, "-DTAPS=4", nullptr, nullptr));
    }
    if (mode.ends_with("cache"))
        std::ofstream("cache.bin", std::ios::binary) << binaryOfProgram(program);
    return program;
}

void readAsImage(const Host& host, cl_mem buffer, float* into)
{
    const cl_image_format format{CL_RGBA, CL_FLOAT};
    cl_image_desc description{};
    description.image_type = CL_MEM_OBJECT_IMAGE1D_BUFFER;
    description.image_width = signalLength / 4;
    description.buffer = buffer;
    const std::array<std::size_t, 3> origin{};
    const std::array<std::size_t, 3> region{signalLength / 4, 1, 1};
    must(clEnqueueReadImage(host.queue, clCreateImage(host.context, 0, &format, &description, nullptr, nullptr),
                            CL_TRUE, origin.data(), region.data(), 0, 0, into, 0, nullptr, nullptr));
}

/// Launches filter(out, scratch, in) of app.cl three times, and prints `out`. Modes: "cache" and "linked cache" keep
/// the binary in a file, "zeros" and "random" choose the input, and "strict" aborts on a zero.
/// "pointers" lets the kernel reach other memory, and "address" does so unannounced. "image" reads `scratch` too,
/// "copy" reads its first element, and "map" overwrites it. "undefined" does not fill `out`, and "pool" makes it a
/// little longer too.
void filter(const std::string& mode)
{
    const Host host;
    cl_program program = filterProgram(host, mode);
    cl_kernel kernel = clCreateKernel(program, "filter", nullptr);
    std::array<float, signalLength> values = {};
    const auto bufferOfValues = [&] {
        return clCreateBuffer(host.context, CL_MEM_COPY_HOST_PTR, sizeof values, values.data(), nullptr);
    };
    cl_mem out = mode == "undefined" || mode == "pool"
                     ? clCreateBuffer(host.context, 0, sizeof values + (mode == "pool" ? 15 : 0), nullptr, nullptr)
                     : bufferOfValues();
    cl_mem scratch = bufferOfValues();
    for (std::size_t index = 0; index < values.size() && mode != "zeros"; ++index)
        values.at(index) =
            1e-7F * std::sin(static_cast<float>(index * index) + static_cast<float>(mode == "random" ? ::getpid() : 1));
    cl_mem in = bufferOfValues();
    if (mode == "pointers") {
        void* shared = clSVMAlloc(host.context, CL_MEM_READ_WRITE, sizeof values, 0);
        must(clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, sizeof shared, static_cast<void*>(&shared)));
    }
    if (mode == "address") {
        void* shared = clSVMAlloc(host.context, CL_MEM_READ_WRITE, sizeof values, 0);
        must(clEnqueueWriteBuffer(host.queue, scratch, CL_TRUE, 0, sizeof shared, static_cast<void*>(&shared), 0,
                                  nullptr, nullptr));
    }
    for (int iteration = 0; iteration < 3; ++iteration)
        host.launch(kernel, {signalLength}, out, scratch, in);
    if (mode == "move")
        host.launch(clCreateKernel(program, "move", nullptr), {signalLength}, out, scratch);
    if (mode == "copy") {
        must(clEnqueueCopyBuffer(host.queue, scratch, in, 0, 0, sizeof(float), 0, nullptr, nullptr));
        must(clEnqueueReadBuffer(host.queue, in, CL_TRUE, 0, sizeof(float), values.data(), 0, nullptr, nullptr));
    }
    if (mode == "map") {
        void* mapped = clEnqueueMapBuffer(host.queue, scratch, CL_TRUE, CL_MAP_WRITE_INVALIDATE_REGION, 0,
                                          sizeof values, 0, nullptr, nullptr, nullptr);
        must(clEnqueueUnmapMemObject(host.queue, scratch, mapped, 0, nullptr, nullptr));
    }
    if (mode == "image")
        readAsImage(host, scratch, values.data());
    must(clEnqueueReadBuffer(host.queue, out, CL_TRUE, 0, sizeof values, values.data(), 0, nullptr, nullptr));
    for (const float value : values)
        std::cout << std::setprecision(9) << value << ' ';
    std::cout << '\n' << std::flush;
    if (mode == "strict" && values[1] == 0)
        std::abort();
}

/// Launches k(in, out) of app.cl on 64 ints, reads `in`, and sees `out` through a map for writing. The headers are in
/// the folder "inc".
void mapped(const std::string& /*unused*/)
{
    constexpr std::size_t count = 64;
    const Host host;
    cl_mem in = host.buffer(std::vector(count, 1));
    cl_mem out = host.buffer(std::vector(count, 0));
    host.launch(host.build(contentsOfFile("app.cl").c_str(), "k", "-I inc"), {count}, in, out);
    host.print(in, 1);
    void* seen = clEnqueueMapBuffer(host.queue, out, CL_TRUE, CL_MAP_WRITE, 0, count * sizeof(cl_int), 0, nullptr,
                                    nullptr, nullptr);
    std::cout << *static_cast<cl_int*>(seen) << '\n';
    must(clEnqueueUnmapMemObject(host.queue, out, seen, 0, nullptr, nullptr));
    must(clFinish(host.queue));
}

/// Launches k(out) of app.cl, whose result nothing reads, and then a kernel whose result is read.
void unread(const std::string& /*unused*/)
{
    const Host host;
    host.launch(host.build(contentsOfFile("app.cl").c_str(), "k"), {4}, host.buffer({0, 0, 0, 0}));
    cl_mem other = host.buffer({1, 2});
    host.add(other, 1, 2);
    host.print(other, 2);
}

/// Launches shaped(out, n, tile) of app.cl for an n of 64, 64 and 128, and prints four ints after each. "cache" keeps
/// the binary in a file, and "wait" repeats the first launch until its result changes.
void shaped(const std::string& mode)
{
    const Host host;
    cl_program program = filterProgram(host, mode);
    cl_kernel kernel = clCreateKernel(program, "shaped", nullptr);
    cl_mem out = host.buffer(std::vector(128, 0));
    const auto launch = [&](cl_int count) {
        const std::array<std::size_t, 2> sizes = {static_cast<std::size_t>(count), 16};
        must(setArgument(kernel, 0, out));
        must(setArgument(kernel, 1, count));
        must(clSetKernelArg(kernel, 2, 64, nullptr));
        must(clEnqueueNDRangeKernel(host.queue, kernel, 1, nullptr, sizes.data(), &sizes[1], 0, nullptr, nullptr));
        cl_int first = 0;
        must(clEnqueueReadBuffer(host.queue, out, CL_TRUE, 0, sizeof first, &first, 0, nullptr, nullptr));
        return first;
    };
    for (const cl_int count : {64, 64, 128}) {
        const cl_int first = launch(count);
        host.print(out, 4);
        std::cout.flush();
        for (int turn = 0; mode == "wait" && turn < 1200 && launch(count) == first; ++turn)
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        if (mode == "wait")
            return host.print(out, 4);
    }
    must(clReleaseKernel(kernel));
    must(clReleaseProgram(program));
}

/// Most work-items of `smear` are padding, and work as hard as the others. `tally` needs all of its work-group.
void padded(const std::string& /*argument*/)
{
    const Host host;
    const char* source = R"(
uint churn(uint value) { for (int turn = 0; turn < 6000; ++turn) value = (value ^ value >> 7) * 2654435761u; return value; }
kernel void smear(global uint* v, int height, local uint* column) {
    const int y = get_global_id(1);
    column[get_local_id(1)] = churn(v[min(y, height - 1)]);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (y < height) v[64 + get_global_id(0) * height + y] = column[y] + column[y / 2];
}
kernel void tally(global uint* v, int height, local uint* column) {
    column[get_local_id(1)] = churn(v[get_global_id(1) % height] + get_global_id(1));
    barrier(CLK_LOCAL_MEM_FENCE);
    uint sum = 0;
    for (int y = 0; get_local_id(1) == 0 && y < get_local_size(1); ++y) sum += column[y];
    if (get_local_id(1) == 0) v[32 + get_global_id(0)] = sum;
})";
    std::vector<cl_int> values(1024);
    std::iota(values.begin(), values.end(), 1);
    cl_mem memory = host.buffer(values);
    for (const char* name : {"smear", "tally"}) {
        cl_kernel kernel = host.build(source, name);
        const std::array<std::size_t, 4> sizes = {16, 2048, 1, 2048};
        must(setArgument(kernel, 0, memory));
        must(setArgument(kernel, 1, cl_int{30}));
        must(clSetKernelArg(kernel, 2, 2048 * sizeof(cl_uint), nullptr));
        for (int repeat = 0; repeat < 3; ++repeat)
            must(clEnqueueNDRangeKernel(host.queue, kernel, 2, nullptr, sizes.data(), &sizes[2], 0, nullptr, nullptr));
    }
    host.print(memory, 64 + (16 * 30));
}

/// `advance` has padding, but for one launch among many. Its results are in shared memory, which the host just looks
/// at.
void outlier(const std::string& /*argument*/)
{
    const Host host;
    cl_kernel kernel = host.build(R"(kernel void advance(global uint* v, global const int* count, int gain) {
    uint value = v[get_global_id(0)];
    for (int turn = 0; turn < 3000; ++turn) value = (value ^ value >> 7) * 2654435761u + gain;
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (get_global_id(0) < *count) v[get_global_id(0)] = value; })",
                                  "advance");
    const std::array<std::size_t, 2> sizes = {4096, 64};
    auto* values =
        static_cast<cl_uint*>(clSVMAlloc(host.context, CL_MEM_SVM_FINE_GRAIN_BUFFER, sizes[0] * sizeof(cl_uint), 0));
    std::iota(values, values + sizes[0], 1);
    must(clSetKernelArgSVMPointer(kernel, 0, values));
    must(setArgument(kernel, 2, cl_int{100}));
    for (const cl_int count : {50, 3000, 50, 50, 50}) {
        must(setArgument(kernel, 1, host.buffer({count})));
        must(clEnqueueNDRangeKernel(host.queue, kernel, 1, nullptr, sizes.data(), &sizes[1], 0, nullptr, nullptr));
        must(clFinish(host.queue));
    }
    cl_mem unrelated = host.buffer({1});
    host.add(unrelated, 1, 1);
    host.print(unrelated, 1);
    std::cout << values[2000] << '\n';
}

} // namespace

Scenarios putBackScenarios()
{
    return {{"filter", filter}, {"mapped", mapped}, {"unread", unread},
            {"shaped", shaped}, {"padded", padded}, {"outlier", outlier}};
}

} // namespace cldeck::test
