#include "tests/support/host/host.h"

#include <atomic>
#include <filesystem>
#include <iostream>
#include <thread>

namespace cldeck::test {
namespace {

void awaitFile(const std::string& file)
{
    std::cout << "waiting\n" << std::flush;
    for (int tries = 0; tries < 12'000 && !std::filesystem::exists(file); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

/// Eight of them, each setting an argument 20,000 times.
void threads(const std::string&)
{
    const Host host;
    std::array<std::jthread, 8> all;
    for (std::jthread& thread : all) {
        thread = std::jthread([kernel = clCreateKernel(host.program, "add", nullptr)] {
            for (cl_int value = 0; value < 20'000; ++value)
                must(setArgument(kernel, 1, value));
        });
    }
}

/// Calls from a build's callback, an event's, and an exit handler. The last launch is never waited for.
void callbacks(const std::string&)
{
    static std::atomic<bool> called = false;
    static cl_kernel kept = nullptr;
    (void)std::atexit([] { must(clRetainKernel(kept)); });
    const Host host;
    kept = host.kernel;
    const char* source = "#warning seen\nkernel void other() {}";
    const auto onBuilt = [](cl_program built, void*) {
        must(clRetainProgram(built));
        called = true;
        called.notify_all();
    };
    must(clBuildProgram(clCreateProgramWithSource(host.context, 1, &source, nullptr, nullptr), 0, nullptr, nullptr,
                        onBuilt, nullptr));
    called.wait(false);
    called = false;
    cl_event event = nullptr;
    host.add(host.buffer({1}), 1, 1, {}, &event);
    const auto onComplete = [](cl_event complete, cl_int, void*) {
        must(clRetainEvent(complete));
        called = true;
        called.notify_all();
    };
    must(clSetEventCallback(event, CL_COMPLETE, onComplete, nullptr));
    must(clFlush(host.queue));
    called.wait(false);
}

void awaitFlag(const std::atomic<int>& flag, int value)
{
    for (int tries = 0; tries < 20'000 && flag != value; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    std::cout << flag << '\n' << std::flush;
    if (flag != value)
        std::_Exit(1);
}

/// 200 launches, each enqueued by the callback of the one before.
void chain(const std::string&)
{
    static const Host host;
    static cl_mem memory = host.buffer({0});
    static std::atomic<int> launches = 0;
    static void (*const next)(cl_event, cl_int, void*) = [](cl_event, cl_int, void*) {
        if (++launches > 200)
            return;
        cl_event event = nullptr;
        host.add(memory, 1, 1, {}, &event);
        must(clSetEventCallback(event, CL_COMPLETE, next, nullptr));
        must(clFlush(host.queue));
    };
    next(nullptr, 0, nullptr);
    awaitFlag(launches, 201);
    host.print(memory, 1);
}

/// Releases a buffer that a launch has yet to use, and makes no call until it has been destroyed.
void destructor(const std::string&)
{
    static std::atomic<int> destroyed = 0;
    const Host host;
    cl_mem memory = host.buffer({0});
    cl_event gate = clCreateUserEvent(host.context, nullptr);
    must(clSetMemObjectDestructorCallback(memory, [](cl_mem, void*) { ++destroyed; }, nullptr));
    const cl_int zero = 0;
    must(clEnqueueFillBuffer(host.queue, memory, &zero, sizeof zero, 0, sizeof zero, 1, &gate, nullptr));
    must(clFlush(host.queue));
    must(clReleaseMemObject(memory));
    must(clSetUserEventStatus(gate, CL_COMPLETE));
    awaitFlag(destroyed, 1);
}

/// Learns of a launch's end by polling and at once overwrites its memory; then has a launch refused behind a user
/// event.
void impatient(const std::string&)
{
    constexpr std::size_t count = std::size_t{1} << 22U;
    const Host host;
    std::vector<cl_int> values(count, 1);
    cl_mem memory = clCreateBuffer(host.context, CL_MEM_USE_HOST_PTR, count * sizeof(cl_int), values.data(), nullptr);
    cl_event event = nullptr;
    host.add(memory, 1, count, {}, &event);
    must(clFlush(host.queue));
    for (cl_int state = CL_QUEUED; state != CL_COMPLETE;)
        must(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, nullptr));
    for (auto value = values.rbegin(); value != values.rend(); ++value)
        *value = 77;
    cl_event never = clCreateUserEvent(host.context, nullptr);
    const std::size_t uneven = 3;
    std::cout << clEnqueueNDRangeKernel(host.queue, host.kernel, 1, nullptr, &count, &uneven, 1, &never, nullptr)
              << '\n';
    must(clFinish(host.queue));
}

/// One launch, and another once the file exists.
void pause(const std::string& file)
{
    const Host host;
    cl_mem memory = host.buffer({1});
    host.add(memory, 1, 1);
    must(clFinish(host.queue));
    awaitFile(file);
    host.add(memory, 40, 1);
    host.print(memory, 1);
}

} // namespace

void askForPlatforms(int times)
{
    for (cl_uint count = 0; times > 0; --times)
        must(clGetPlatformIDs(0, nullptr, &count));
}

Scenarios processScenarios()
{
    const auto ask = [](const std::string& times) {
        askForPlatforms(std::stoi(times));
        std::cout << "asked\n";
    };
    return {{"threads", threads},    {"ask", ask},     {"callbacks", callbacks},
            {"pause", pause},        {"chain", chain}, {"destructor", destructor},
            {"impatient", impatient}};
}

} // namespace cldeck::test
