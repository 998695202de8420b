// Programs that fork, get signals and load libraries.
#include "tests/support/host/host.h"

#include <CL/cl_icd.h>

#include <csignal>
#include <thread>

#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cldeck::test {
namespace {

/// Asks for the platforms 1 time, then 10 times in a forked child, 100 in one that has been replaced, and 1000 again.
void family(const std::string&)
{
    askForPlatforms(1);
    for (const bool replace : {false, true}) {
        if (::fork() == 0) {
            if (replace)
                ::execl("/proc/self/exe", "test-host", "ask", "100",
                        nullptr); // NOLINT(cppcoreguidelines-pro-type-vararg)
            askForPlatforms(10);
            ::_exit(0);
        }
        ::wait(nullptr);
    }
    askForPlatforms(1000);
}

/// Dies by this signal inside clWaitForEvents.
void die(const std::string& signal)
{
    const Host host;
    cl_mem memory = host.buffer({1});
    host.add(memory, 1, 1);
    host.print(memory, 1);
    cl_event never = clCreateUserEvent(host.context, nullptr);
    const std::jthread killer([&signal] {
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        (void)std::signal(std::stoi(signal), SIG_DFL);
        ::kill(::getpid(), std::stoi(signal));
    });
    clWaitForEvents(1, &never);
}

/// Plays a loader that takes the layer in the argument as Khronos's does, and is closed and opened again.
void layerProtocol(const std::string& file)
{
    const Host host;
    const auto* driver = *reinterpret_cast<const cl_icd_dispatch* const*>(host.platform);
    void* layer = ::dlopen(file.c_str(), RTLD_NOW);
    using Init = cl_int (*)(cl_uint, const cl_icd_dispatch*, cl_uint*, const cl_icd_dispatch**, const void*);
    const auto init = reinterpret_cast<Init>(::dlsym(layer, "clInitLayerWithProperties"));
    const auto deinit = reinterpret_cast<cl_int (*)()>(::dlsym(layer, "clDeinitLayer"));
    if (init == nullptr || deinit == nullptr)
        std::_Exit(1);
    for (int round = 0; round < 2; ++round) {
        cl_uint count = 0;
        const cl_icd_dispatch* table = nullptr;
        must(init(sizeof *driver / sizeof(void*), driver, &count, &table, nullptr));
        must(table->clEnqueueMarkerWithWaitList(host.queue, 0, nullptr, nullptr));
        must(clFinish(host.queue));
        must(deinit());
    }
}

} // namespace

Scenarios systemScenarios()
{
    return {{"family", family}, {"die", die}, {"layer-protocol", layerProtocol}};
}

} // namespace cldeck::test
