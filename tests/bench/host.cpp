// The application that the benchmarks record. It prints the nanoseconds that each turn of its loop took.
// Usage: bench-host arguments|launches|mixed|busy|noise TURNS [THREADS] [profiled]
// For noise, NOISE_BYTES is the buffer's size and NOISE_CHANGED how much of it a launch changes, 4 MiB by default. With
// NOISE_KEPT the program itself reads what has changed, and compresses it.
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <thread>
#include <vector>

namespace {

void require(cl_int status)
{
    if (status == CL_SUCCESS)
        return;
    std::cerr << "an OpenCL call failed with " << status << '\n';
    std::_Exit(1);
}

/// The first GPU, or else the first device.
cl_device_id preferredDevice()
{
    std::array<cl_platform_id, 16> platforms = {};
    require(clGetPlatformIDs(platforms.size(), platforms.data(), nullptr));
    cl_device_id device = nullptr;
    for (const cl_device_type type : std::array<cl_device_type, 2>{CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL}) {
        for (cl_platform_id platform : platforms) {
            if (device == nullptr && platform != nullptr)
                clGetDeviceIDs(platform, type, 1, &device, nullptr);
        }
    }
    return device;
}

std::size_t sizeFrom(const char* variable, std::size_t fallback)
{
    const char* text = std::getenv(variable); // NOLINT(concurrency-mt-unsafe): nothing sets variables
    return text != nullptr ? std::stoull(text) : fallback;
}

/// Reads the start of a buffer and compresses it, in pieces of 16 MiB.
void keep(cl_command_queue queue, cl_mem buffer, std::size_t size)
{
    constexpr std::size_t piece = 16 << 20;
    static std::vector<char> plain(piece);
    static std::vector<char> packed(ZSTD_compressBound(piece));
    for (std::size_t offset = 0; offset < size; offset += piece) {
        const std::size_t length = std::min(piece, size - offset);
        require(clEnqueueReadBuffer(queue, buffer, CL_TRUE, offset, length, plain.data(), 0, nullptr, nullptr));
        ZSTD_compress(packed.data(), packed.size(), plain.data(), length, 1);
    }
}

struct Loop {
    cl_context context;
    cl_command_queue queue;
    cl_kernel kernel;
    bool profiled;

    void launch() const
    {
        const std::size_t size = 1;
        cl_event event = nullptr;
        require(
            clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &size, nullptr, 0, nullptr, profiled ? &event : nullptr));
        require(clFinish(queue));
        if (!profiled)
            return;
        for (const cl_uint stage : std::array<cl_uint, 2>{CL_PROFILING_COMMAND_START, CL_PROFILING_COMMAND_END}) {
            cl_ulong time = 0;
            require(clGetEventProfilingInfo(event, stage, sizeof time, &time, nullptr));
        }
        require(clReleaseEvent(event));
    }

    /// A buffer and an event, each used once.
    void fillNew(cl_int value) const
    {
        cl_mem buffer = clCreateBuffer(context, 0, sizeof value, nullptr, nullptr);
        cl_event event = nullptr;
        require(clEnqueueFillBuffer(queue, buffer, &value, sizeof value, 0, sizeof value, 0, nullptr, &event));
        require(clReleaseEvent(event));
        require(clReleaseMemObject(buffer));
    }

    /// Each launch leaves bytes that are new, and that cannot be compressed.
    void makeNoise(int turns) const
    {
        const char* source =
            "kernel void noise(global uint* v) { uint x = (v[get_global_id(0)] + get_global_id(0) + 1) * 2654435761u; v[get_global_id(0)] = (x ^ x >> 15) * 2246822519u; }";
        cl_program program = clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
        require(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr));
        cl_kernel noise = clCreateKernel(program, "noise", nullptr);
        const std::size_t size = sizeFrom("NOISE_BYTES", 4 << 20);
        const std::size_t count = sizeFrom("NOISE_CHANGED", size) / sizeof(cl_uint);
        const bool keeps = sizeFrom("NOISE_KEPT", 0) != 0;
        cl_mem buffer = clCreateBuffer(context, 0, size, nullptr, nullptr);
        const cl_uint zero = 0;
        require(clEnqueueFillBuffer(queue, buffer, &zero, sizeof zero, 0, size, 0, nullptr, nullptr));
        if (keeps)
            keep(queue, buffer, size);
        require(clSetKernelArg(noise, 0, sizeof(cl_mem), static_cast<const void*>(&buffer)));
        for (int turn = 0; turn <= turns; ++turn) {
            require(clEnqueueNDRangeKernel(queue, noise, 1, nullptr, &count, nullptr, 0, nullptr, nullptr));
            require(clFinish(queue));
            if (keeps)
                keep(queue, buffer, count * sizeof(cl_uint));
        }
    }

    void run(const std::string& kind, int turns) const
    {
        if (kind == "noise") {
            makeNoise(turns);
            return;
        }
        const bool launches = kind == "launches";
        const bool busy = kind == "busy";
        const bool mixed = busy || kind == "mixed";
        for (cl_int turn = 0; turn < turns; ++turn) {
            if (launches || (mixed && turn % 20 == 0))
                launch();
            else if (busy && turn % 100 == 1)
                fillNew(turn);
            else
                require(clSetKernelArg(kernel, 0, sizeof turn, &turn));
        }
    }
};

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    const std::vector<std::string> arguments(argv, argv + argc);
    const int turns = std::stoi(arguments.at(2));
    const bool profiled = arguments.back() == "profiled";
    cl_device_id device = preferredDevice();
    cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
    const char* source = "kernel void nothing(int value) {}";
    cl_program program = clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
    require(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr));
    std::vector<Loop> loops(argc > 3 ? std::stoul(arguments[3]) : 1);
    for (Loop& loop : loops) {
        loop = {context, clCreateCommandQueue(context, device, profiled ? CL_QUEUE_PROFILING_ENABLE : 0, nullptr),
                clCreateKernel(program, "nothing", nullptr), profiled};
        loop.run("arguments", 1);
        loop.run("launches", 20);
    }

    const auto start = std::chrono::steady_clock::now();
    {
        std::vector<std::jthread> threads(loops.size());
        std::ranges::transform(loops, threads.begin(),
                               [&](const Loop& loop) { return std::jthread(&Loop::run, loop, arguments[1], turns); });
    }
    const std::chrono::duration<double, std::nano> elapsed = std::chrono::steady_clock::now() - start;
    std::cout << "turn " << elapsed.count() / turns / static_cast<double>(loops.size()) << '\n';
    return 0;
}
