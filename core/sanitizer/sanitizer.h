// Launches instrumented kernels in place of others, and collects what they find. It is the same in a worker and in
// the user's application.
#pragma once

#include "core/sanitizer/checked_program.h"
#include "core/sanitizer/kernel_argument.h"
#include "core/sanitizer/shadows.h"

#include <list>

namespace cldeck::sanitizer {

struct Launch {
    std::uint64_t id = 0; // Comes back with the findings.
    cl_command_queue queue = nullptr;
    std::string kernel = {};
    Sizes global = {};
    Sizes local = {};
    Sizes offset = {};
    std::vector<KernelArgument> arguments = {};
    std::span<const cl_event> waitList = {};
    cl_kernel original = nullptr; // With its arguments.
    /// False if the launch may be held up until the caller has done something else.
    bool mayWait = true;
    /// All shared allocations, in the order of their addresses.
    std::function<std::vector<SharedRange>()> allocations = {};
    /// Gives the kernel any information for its execution.
    std::function<cl_int(cl_kernel)> configure = {};
};

/// For any thread, but not within a driver's callback. It never waits for the caller's queues while it holds a lock.
class Sanitizer {
public:
    explicit Sanitizer(Host host) : m_host(std::move(host)) {}

    [[nodiscard]] Shadows& shadows() { return m_shadows; }
    [[nodiscard]] const DriverCalls& calls() const { return m_host.cl; }

    /// Returns the launch's event, which the caller must release. After an error, nothing has been enqueued, and the
    /// caller is to launch the original.
    Result<cl_event> enqueue(CheckedProgram& program, const Launch& launch);
    /// Call it for a launch that is not checked. What that writes is not seen.
    void skip(std::span<const KernelArgument> arguments);
    /// The launches that have ended since the last call, by their ids.
    std::vector<std::pair<std::uint64_t, LaunchCheck>> collect();
    /// Releases what is held in a context.
    void forget(cl_context context);

    Result<Instrumented> instrument(cl_command_queue queue, InstrumentRequest request);

private:
    struct Device {
        OwnQueue own;
        bool isAlone = true; // In its context. Shadows could not be shared.
        std::multimap<std::size_t, Owned<cl_mem>> cleanLogs = {};
    };

    struct Running {
        std::uint64_t id = 0;
        std::shared_ptr<Device> device;
        std::shared_ptr<const CheckedKernel> kernel;
        Sizes global;
        Sizes offset;
        std::pair<std::size_t, Owned<cl_mem>> log = {};
        std::vector<ArgumentFacts> arguments = {};
        std::vector<std::pair<cl_mem, Owned<cl_mem>>> buffers = {}; // Each shadow, with the buffer that it is for.
        bool missesUnwritten = false;
        bool hasOtherGroups = false;
        Owned<cl_event> event = {};
    };

    Result<std::shared_ptr<Device>> deviceOf(cl_command_queue queue);
    Result<> setArguments(const Launch& launch, Running& running);
    cl_mem shadowFor(cl_mem memory, const Launch& launch, Running& running);
    Result<Running> start(CheckedProgram& program, const Launch& launch, bool fixesLocalSize);
    LaunchCheck finish(Running& running, cl_int state);

    Host m_host;
    Shadows m_shadows{m_host};
    std::mutex m_mutex;
    KnownMacros m_macros;
    std::map<std::pair<cl_context, cl_device_id>, std::shared_ptr<Device>> m_devices;
    std::list<Running> m_running;
};

} // namespace cldeck::sanitizer
