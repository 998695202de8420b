#include "core/helpers/recorder/direct_read.h"

#include "core/helpers/recorder/device_copy.h"
#include "core/helpers/recorder/device_digests.h"
#include "core/helpers/recorder/process.h"

#include <unordered_map>

namespace cldeck::recorder {
namespace {

using OwnBuffer = std::unique_ptr<_cl_mem, decltype(loader.clReleaseMemObject)>;

struct DigestedBlocks {
    std::mutex mutex;
    std::unordered_map<std::uint64_t, std::uint64_t> records; // By the device's digest.
};

OwnBuffer newBuffer(cl_command_queue queue, std::uint64_t size)
{
    return {loader.clCreateBuffer(ask<cl_context>(loader.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT),
                                  CL_MEM_READ_WRITE, size, nullptr, nullptr),
            loader.clReleaseMemObject};
}

/// Waits for a command of our own, if it was accepted.
bool completes(cl_int status, const cl_event& event)
{
    if (status != CL_SUCCESS)
        return false;
    status = loader.clWaitForEvents(1, &event);
    loader.clReleaseEvent(event);
    return status == CL_SUCCESS;
}

bool readPiece(const Region& region, cl_command_queue queue, std::uint64_t at, std::span<char> into)
{
    at += region.offset;
    if (region.kind != Region::Kind::Object) {
        const auto copy = sharedCopyFor(region.kind, queue);
        return copy != nullptr && copy(queue, CL_TRUE, into.data(), static_cast<char*>(region.base) + at, into.size(),
                                       0, nullptr, nullptr) == CL_SUCCESS;
    }
    const auto read = [&](cl_mem from, std::uint64_t offset) {
        return loader.clEnqueueReadBuffer(queue, from, CL_TRUE, offset, into.size(), into.data(), 0, nullptr,
                                          nullptr) == CL_SUCCESS;
    };
    auto* memory = static_cast<cl_mem>(region.base);
    if ((ask<cl_mem_flags>(loader.clGetMemObjectInfo, memory, CL_MEM_FLAGS) &
         (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY)) == 0)
        return read(memory, at);
    const OwnBuffer staging = newBuffer(queue, into.size());
    cl_event copied = nullptr;
    return staging &&
           completes(loader.clEnqueueCopyBuffer(queue, memory, staging.get(), at, 0, into.size(), 0, nullptr, &copied),
                     copied) &&
           read(staging.get(), 0);
}

Blocks readRegion(const Region& region, cl_command_queue queue)
{
    constexpr std::uint64_t blocksInPiece = 24;
    const std::vector<std::uint64_t> digests = digestsOnDevice(queue, region);
    const auto knownRecord = [&digests](std::uint64_t block) {
        return digests.empty() ? 0 : Locked<DigestedBlocks>()->records[digests[block]];
    };
    Blocks blocks((region.size + trace::blockSize - 1) / trace::blockSize);
    const auto piece = // NOLINTNEXTLINE(modernize-avoid-c-arrays): it is not to be cleared
        std::make_unique_for_overwrite<char[]>(std::min(region.size, blocksInPiece * trace::blockSize));
    for (std::uint64_t first = 0, end = 1; first < blocks.size(); first = end++) {
        blocks[first] = knownRecord(first);
        if (blocks[first] != 0)
            continue;
        while (end < std::min(blocks.size(), first + blocksInPiece) && knownRecord(end) == 0 &&
               (digests.empty() || digests[end] != digests[end - 1]))
            ++end;
        const std::uint64_t at = first * trace::blockSize;
        const std::uint64_t size = std::min(end * trace::blockSize, region.size) - at;
        if (!readPiece(region, queue, at, {piece.get(), size}))
            return {};
        for (std::uint64_t block = first; const std::uint64_t record : storeBlocks({piece.get(), size})) {
            if (record == 0)
                return {};
            if (!digests.empty())
                Locked<DigestedBlocks>()->records[digests[block]] = record;
            blocks[block++] = record;
        }
    }
    return blocks;
}

} // namespace

bool awaitEvents(std::span<const cl_event> events)
{
    for (cl_event event : events) {
        if (auto* queue = ask<cl_command_queue>(loader.clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE))
            loader.clFlush(queue);
    }
    return events.empty() || loader.clWaitForEvents(static_cast<cl_uint>(events.size()), events.data()) == CL_SUCCESS;
}

Blocks readDirectly(const SnapshotLabel& label, cl_command_queue queue)
{
    if (label.image.empty())
        return readRegion(label.region, queue);
    const OwnBuffer pixels = newBuffer(queue, label.region.size);
    cl_event copied = nullptr;
    if (!pixels || !completes(enqueueCopy(label, queue, pixels.get(), {}, copied), copied))
        return {};
    return readRegion({.base = pixels.get(), .size = label.region.size}, queue);
}

} // namespace cldeck::recorder
