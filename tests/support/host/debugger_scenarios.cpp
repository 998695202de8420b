// What the API debugger is tried on.
#include "tests/support/host/host.h"

#include <array>

namespace cldeck::test {
namespace {

constexpr std::size_t wholeBytes = 256 * sizeof(cl_int);

cl_mem halfOf(cl_mem whole, std::size_t half)
{
    const cl_buffer_region region = {half * wholeBytes / 2, wholeBytes / 2};
    return clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, nullptr);
}

/// A kernel and then a fill of its buffer, with `link` between them. "ooo-" puts both into one out-of-order queue.
void order(const std::string& link)
{
    const bool oneQueue = link.starts_with("ooo-");
    const Host host("", oneQueue ? CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE : 0);
    cl_command_queue other = oneQueue ? host.queue : clCreateCommandQueue(host.context, host.device, 0, nullptr);
    cl_mem whole = host.buffer(std::vector<cl_int>(256));
    const bool halves = link == "halves";
    cl_event added = nullptr;
    host.add(halves || link == "part" ? halfOf(whole, 0) : whole, 1, 128, {}, &added);
    cl_event awaited = nullptr;
    if (link.ends_with("event")) {
        awaited = added;
    } else if (link == "finish") {
        must(clFinish(host.queue));
    } else if (link == "read") {
        host.print(host.buffer({1}), 1);
    } else if (link == "poll") {
        must(clFlush(host.queue));
        for (cl_int state = CL_QUEUED; state != CL_COMPLETE;)
            must(clGetEventInfo(added, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, nullptr));
    } else if (link == "ooo-barrier") {
        must(clEnqueueBarrierWithWaitList(host.queue, 0, nullptr, nullptr));
    } else if (link.find("marker") != std::string::npos) {
        must(clEnqueueMarkerWithWaitList(host.queue, 0, nullptr, link == "marker" ? &awaited : nullptr));
    } else if (link == "user") {
        awaited = clCreateUserEvent(host.context, nullptr);
    }
    const cl_int value = 9;
    must(clEnqueueFillBuffer(other, halves ? halfOf(whole, 1) : whole, &value, sizeof value, 0,
                             halves ? wholeBytes / 2 : wholeBytes, awaited != nullptr ? 1 : 0,
                             awaited != nullptr ? &awaited : nullptr, nullptr));
    must(clFinish(host.queue));
    if (link == "user")
        must(clSetUserEventStatus(awaited, CL_COMPLETE));
    must(clFinish(other));
}

/// One buffer changed through a sub-buffer, a map and a partial write; and a buffer of structs.
void history(const std::string& /*unused*/)
{
    const Host host;
    cl_mem whole = host.buffer(std::vector<cl_int>(256, 1));
    host.add(halfOf(whole, 1), 10, 2);
    auto* mapped = static_cast<cl_int*>(
        clEnqueueMapBuffer(host.queue, whole, CL_TRUE, CL_MAP_WRITE, 0, 8, 0, nullptr, nullptr, nullptr));
    mapped[0] = 5;
    must(clEnqueueUnmapMemObject(host.queue, whole, mapped, 0, nullptr, nullptr));
    const cl_int value = 7;
    must(clEnqueueWriteBuffer(host.queue, whole, CL_TRUE, 129 * sizeof value, sizeof value, &value, 0, nullptr,
                              nullptr));

    const char* source =
        "typedef struct { int age; float mass; } Body;\nkernel void weigh(global Body* b) { b->mass = 2.5f; }";
    cl_program program = clCreateProgramWithSource(host.context, 1, &source, nullptr, nullptr);
    must(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr));
    cl_kernel weigh = clCreateKernel(program, "weigh", nullptr);
    must(setArgument(weigh, 0, host.buffer({3, 0})));
    must(clEnqueueTask(host.queue, weigh, 0, nullptr, nullptr));
    must(clFinish(host.queue));
}

/// Calls that break limits of the device, and a context that a leaked buffer keeps alive.
void limits(const std::string& /*unused*/)
{
    const Host host;
    const std::size_t size = 1U << 20U;
    cl_mem memory = host.buffer({1});
    must(setArgument(host.kernel, 0, memory));
    must(setArgument(host.kernel, 1, 1));
    clEnqueueNDRangeKernel(host.queue, host.kernel, 1, nullptr, &size, &size, 0, nullptr, nullptr);
    clCreateBuffer(host.context, 0, std::size_t{1} << 50U, nullptr, nullptr);
    clCreateKernel(host.program, "absent", nullptr);
    clGetDeviceIDs(host.platform, CL_DEVICE_TYPE_ACCELERATOR, 0, nullptr, std::array<cl_uint, 1>().data());
    must(clReleaseKernel(host.kernel));
    must(clReleaseProgram(host.program));
    must(clReleaseCommandQueue(host.queue));
    must(clReleaseContext(host.context));
    // It is still there, and may be taken up again.
    must(clRetainContext(host.context));
    must(clReleaseContext(host.context));
}

} // namespace

Scenarios debuggerScenarios()
{
    return {{"order", order}, {"history", history}, {"limits", limits}};
}

} // namespace cldeck::test
