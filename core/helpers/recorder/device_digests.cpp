#include "core/helpers/recorder/device_digests.h"

#include "core/helpers/recorder/handle_map.h"
#include "core/trace/format/format.h"
#include "core/trace/format/wire.h"

#include <memory>
#include <numeric>

namespace cldeck::recorder {
namespace {

constexpr std::size_t lanes = 128; // The work-items for each block.

/// Sums a hash of each word with its position. The mixing function is that of SplitMix64.
constexpr const char* digestSource = R"(
ulong mixed(ulong value, uint position)
{
    value += (position + 1) * 0x9E3779B97F4A7C15UL;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9UL;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBUL;
    return value ^ (value >> 31);
}

kernel void cldeck_digest(global const uchar* memory, ulong offset, ulong size, ulong blockSize, global ulong* sums)
{
    const ulong start = get_global_id(1) * blockSize;
    const uint length = min(size - start, blockSize);
    global const uchar* bytes = memory + offset + start;
    ulong sum = 0;
    for (uint word = get_global_id(0); word < length / 8; word += get_global_size(0))
        sum += mixed(((global const ulong*)bytes)[word], word);
    for (uint at = length / 8 * 8 + get_global_id(0); at < length; at += get_global_size(0))
        sum += mixed(bytes[at], at);
    sums[get_global_id(1) * get_global_size(0) + get_global_id(0)] = sum + length;
})";

constinit HandleMap<std::atomic<cl_program>> digestPrograms;

cl_kernel digestKernelIn(cl_context context)
{
    std::atomic<cl_program>& known = digestPrograms[context];
    if (known == nullptr) {
        const char* source = digestSource;
        cl_program program = loader.clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
        if (program == nullptr)
            return nullptr;
        loader.clBuildProgram(program, 0, nullptr, "", nullptr, nullptr);
        if (cl_program none = nullptr; !known.compare_exchange_strong(none, program))
            loader.clReleaseProgram(program);
    }
    return loader.clCreateKernel(known, "cldeck_digest", nullptr);
}

} // namespace

std::vector<std::uint64_t> digestsOnDevice(cl_command_queue queue, const Region& region)
{
    auto* memory = static_cast<cl_mem>(region.base);
    auto* device = ask<cl_device_id>(loader.clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    if (region.kind != Region::Kind::Object || region.size < trace::blockSize || region.offset % 8 != 0 ||
        (ask<cl_device_type>(loader.clGetDeviceInfo, device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) != 0 ||
        (ask<cl_mem_flags>(loader.clGetMemObjectInfo, memory, CL_MEM_FLAGS) & CL_MEM_WRITE_ONLY) != 0)
        return {};
    auto* context = ask<cl_context>(loader.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
    const std::array<std::size_t, 2> global = {lanes, (region.size + trace::blockSize - 1) / trace::blockSize};
    std::vector<std::uint64_t> sums(global[0] * global[1]);
    const std::size_t bytes = sums.size() * sizeof(std::uint64_t);
    const std::unique_ptr<_cl_kernel, decltype(loader.clReleaseKernel)> kernel(digestKernelIn(context),
                                                                               loader.clReleaseKernel);
    const std::unique_ptr<_cl_mem, decltype(loader.clReleaseMemObject)> results(
        loader.clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, nullptr, nullptr), loader.clReleaseMemObject);
    if (!kernel || !results)
        return {};
    for (cl_uint index = 0; const std::uint64_t value : {trace::bitsOf(memory), region.offset, region.size,
                                                         trace::blockSize, trace::bitsOf(results.get())})
        loader.clSetKernelArg(kernel.get(), index++, sizeof value, &value);
    cl_event done = nullptr;
    if (loader.clEnqueueNDRangeKernel(queue, kernel.get(), 2, nullptr, global.data(), nullptr, 0, nullptr, &done) !=
        CL_SUCCESS)
        return {};
    const cl_int status =
        loader.clEnqueueReadBuffer(queue, results.get(), CL_TRUE, 0, bytes, sums.data(), 1, &done, nullptr);
    loader.clReleaseEvent(done);
    std::vector<std::uint64_t> digests(status == CL_SUCCESS ? global[1] : 0);
    for (std::size_t block = 0; block < digests.size(); ++block)
        digests[block] = std::reduce(&sums[block * lanes], &sums[block * lanes] + lanes);
    return digests;
}

void forgetContext(cl_context context)
{
    if (auto* known = digestPrograms.find(context); known != nullptr && *known != nullptr)
        loader.clReleaseProgram(known->exchange(nullptr));
}

} // namespace cldeck::recorder
