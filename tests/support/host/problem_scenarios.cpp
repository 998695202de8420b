// Programs with one fault each, and look-alikes without it. They release nothing.
#include "tests/support/host/host.h"

#include <array>
#include <atomic>
#include <thread>

namespace cldeck::test {
namespace {

constexpr const char* bodies =
    "typedef struct { int id; float3 at; } Body;\n"
    "kernel void one(global float* out, Body body) { out[0] = body.at.x; }\n"
    "kernel void each(global Body* b, int n) { int i = get_global_id(0); if (i < n) b[i].id = i; }\n"
    "kernel void counted(global Body* b, int n) { b[get_global_id(0)].id = 1; *(global int*)(b + n) = n; }\n";
constexpr const char* copies =
    "kernel void copy(global const int* x, global int* y, int wanted) { if (wanted) y[get_global_id(0)] = x[get_global_id(0)]; }";

cl_mem emptyBuffer(const Host& host, std::size_t bytes, cl_mem_flags flags = 0)
{
    return clCreateBuffer(host.context, flags, bytes, nullptr, nullptr);
}

void writeInts(const Host& host, cl_mem buffer, const std::vector<cl_int>& values, cl_bool blocking,
               const cl_event* after = nullptr)
{
    must(clEnqueueWriteBuffer(host.queue, buffer, blocking, 0, values.size() * sizeof(cl_int), values.data(),
                              after != nullptr ? 1 : 0, after, nullptr));
}

void argumentSize(const Host& host, bool good)
{
    cl_kernel one = host.build(bodies, "one");
    if (good)
        host.launch(one, {1}, emptyBuffer(host, 4), std::array<cl_int, 8>());
    else
        host.launch(one, {1}, emptyBuffer(host, 4), std::array<cl_int, 4>());
}

/// The good one has sizes from a pool, which are no multiples either; a scratch buffer for two types; and a trailer.
void bufferSize(const Host& host, bool good)
{
    host.launch(host.build(bodies, "each"), {64}, emptyBuffer(host, good ? 1023 : 31 * 36), 31);
    if (!good)
        return;
    cl_mem scratch = host.buffer(std::vector<cl_int>(251));
    host.add(scratch, 1, 251);
    host.launch(host.build(bodies, "each"), {64}, scratch, 31);
    host.launch(host.build(bodies, "counted"), {31}, emptyBuffer(host, (31 * 32) + 4), 31);
}

/// The good one passes an empty buffer too, which the kernel is told to leave alone.
void unwrittenArgument(const Host& host, bool good)
{
    host.launch(host.build(copies, "copy"), {64}, emptyBuffer(host, 256), emptyBuffer(host, 256), good ? 0 : 1);
}

/// A count of elements is passed for a count of bytes.
void partlyWritten(const Host& host, bool good)
{
    cl_mem input = emptyBuffer(host, 256);
    writeInts(host, input, std::vector<cl_int>(good ? 60 : 16), CL_TRUE);
    host.launch(host.build(copies, "copy"), {64}, input, emptyBuffer(host, 256), 1);
}

void unwrittenRead(const Host& host, bool good)
{
    cl_mem output = emptyBuffer(host, 256);
    if (good)
        host.launch(host.build(copies, "copy"), {64}, host.buffer(std::vector<cl_int>(64)), output, 1);
    host.print(output, 1);
}

void aliasedImage(const Host& host, bool good)
{
    const auto image = [&host] {
        std::array<float, 256> pixels = {};
        const cl_image_format format = {CL_RGBA, CL_FLOAT};
        return clCreateImage2D(host.context, CL_MEM_COPY_HOST_PTR, &format, 8, 8, 0, pixels.data(), nullptr);
    };
    cl_mem first = image();
    host.launch(
        host.build(
            "kernel void k(read_only image2d_t a, write_only image2d_t b) { write_imagef(b, (int2)(0), read_imagef(a, (int2)(1))); }",
            "k"),
        {1}, first, good ? image() : first);
}

/// The good one has a read-only buffer for a pointer that could be written through, and is not.
void conflictingFlags(const Host& host, bool good)
{
    std::array<cl_int, 64> values = {};
    cl_mem readOnly =
        clCreateBuffer(host.context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, sizeof values, values.data(), nullptr);
    host.launch(host.build(copies, "copy"), {64}, host.buffer(std::vector<cl_int>(64)), readOnly, good ? 0 : 1);
}

/// The good one changes the memory too: by a read that comes before the write, and before it sets the event that a
/// write waits for.
void reuseAfterDestructor(const Host& host, std::vector<cl_int>& staging)
{
    static std::atomic<bool> destroyed = false;
    cl_mem target = emptyBuffer(host, 1024);
    must(clSetMemObjectDestructorCallback(target, [](cl_mem, void*) { destroyed = true; }, nullptr));
    writeInts(host, target, staging, CL_FALSE);
    must(clReleaseMemObject(target));
    must(clFlush(host.queue));
    while (!destroyed)
        std::this_thread::yield();
    staging[0] = 3;
}

void hostMemoryChanged(const Host& host, bool good)
{
    std::vector<cl_int> staging(256);
    cl_mem target = emptyBuffer(host, 1024);
    cl_event gate = good ? clCreateUserEvent(host.context, nullptr) : nullptr;
    writeInts(host, target, staging, CL_FALSE, good ? &gate : nullptr);
    staging[0] = 1;
    if (good) {
        must(clSetUserEventStatus(gate, CL_COMPLETE));
        must(clFinish(host.queue));
        host.add(target, 5, 256);
        must(clEnqueueReadBuffer(host.queue, target, CL_FALSE, 0, 1024, staging.data(), 0, nullptr, nullptr));
        writeInts(host, emptyBuffer(host, 1024), staging, CL_FALSE);
    }
    must(clFinish(host.queue));
    if (good)
        reuseAfterDestructor(host, staging);
    staging[0] = 2;
    must(clFinish(host.queue));
}

/// The good one shares the kernel too, but launches it before the other thread comes.
void replacedArgument(const Host& host, bool good)
{
    const std::size_t count = 4;
    const auto launch = [&] {
        must(clEnqueueNDRangeKernel(host.queue, host.kernel, 1, nullptr, &count, nullptr, 0, nullptr, nullptr));
    };
    must(setArgument(host.kernel, 0, host.buffer({1, 2, 3, 4})));
    must(setArgument(host.kernel, 1, 1));
    if (good)
        launch();
    std::thread([&host] { host.add(host.buffer({1, 2, 3, 4}), 1, 4); }).join();
    if (!good)
        launch();
}

/// The good one polls.
void earlyTimes(const Host& host, bool good)
{
    cl_event gate = clCreateUserEvent(host.context, nullptr);
    cl_event event = nullptr;
    cl_ulong end = 0;
    host.add(host.buffer({1}), 1, 1, {gate}, &event);
    const auto ask = [&] {
        return clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr);
    };
    if (!good)
        ask();
    must(clSetUserEventStatus(gate, CL_COMPLETE));
    must(clFlush(host.queue));
    while (good && ask() != CL_SUCCESS)
        std::this_thread::yield();
}

/// The good one tries again with more room.
void smallAnswer(const Host& host, bool good)
{
    std::array<char, 512> name = {};
    if (clGetDeviceInfo(host.device, CL_DEVICE_NAME, 3, name.data(), nullptr) != CL_SUCCESS && good)
        must(clGetDeviceInfo(host.device, CL_DEVICE_NAME, name.size(), name.data(), nullptr));
}

/// Each iteration has a new buffer, of another size.
void faultInLoop(const Host& host, bool good)
{
    std::array<char, 4096> bytes = {};
    for (std::size_t size = 64; size < 1024; size += 32)
        clEnqueueWriteBuffer(host.queue, emptyBuffer(host, size), CL_TRUE, 0, good ? size : size + 1, bytes.data(), 0,
                             nullptr, nullptr);
}

} // namespace

Scenarios problemScenarios()
{
    const std::map<std::string, std::function<void(const Host&, bool)>> faults = {
        {"argument-size", argumentSize},
        {"buffer-size", bufferSize},
        {"unwritten-argument", unwrittenArgument},
        {"partly-written", partlyWritten},
        {"unwritten-read", unwrittenRead},
        {"aliased-image", aliasedImage},
        {"conflicting-flags", conflictingFlags},
        {"host-memory-changed", hostMemoryChanged},
        {"replaced-argument", replacedArgument},
        {"early-times", earlyTimes},
        {"small-answer", smallAnswer},
        {"fault-in-loop", faultInLoop}};
    Scenarios scenarios;
    for (const auto& [name, fault] : faults) {
        scenarios[name] = [fault](const std::string& argument) {
            const Host host("", CL_QUEUE_PROFILING_ENABLE);
            fault(host, argument == "good");
            must(clFinish(host.queue));
        };
    }
    return scenarios;
}

} // namespace cldeck::test
