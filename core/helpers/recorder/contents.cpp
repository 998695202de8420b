#include "core/helpers/recorder/contents.h"

#include "core/base/lookup.h"
#include "core/helpers/recorder/loader.h"
#include "core/helpers/recorder/process.h"
#include "core/trace/format/block_store.h"

namespace cldeck::recorder {
namespace {

struct ProcessBlocks {
    trace::BlockStore store{traceDestination()};
};

} // namespace

SnapshotLabel::SnapshotLabel(std::uint64_t ofCall, bool isAfter, Region taken)
    : call(ofCall), after(isAfter), region(taken)
{
    if (region.kind != Region::Kind::Object || region.size != 0)
        return;
    auto* memory = static_cast<cl_mem>(region.base);
    const auto type = ask<cl_mem_object_type>(loader.clGetMemObjectInfo, memory, CL_MEM_TYPE);
    if (type == CL_MEM_OBJECT_BUFFER) {
        region.size = ask<std::size_t>(loader.clGetMemObjectInfo, memory, CL_MEM_SIZE);
        return;
    }
    const auto size = [memory](cl_uint name) {
        return std::max<std::size_t>(ask<std::size_t>(loader.clGetImageInfo, memory, name), 1);
    };
    const auto format = ask<cl_image_format>(loader.clGetImageInfo, memory, CL_IMAGE_FORMAT);
    image = {size(CL_IMAGE_WIDTH), size(type == CL_MEM_OBJECT_IMAGE1D_ARRAY ? CL_IMAGE_ARRAY_SIZE : CL_IMAGE_HEIGHT),
             size(type == CL_MEM_OBJECT_IMAGE2D_ARRAY ? CL_IMAGE_ARRAY_SIZE : CL_IMAGE_DEPTH),
             format.image_channel_order, format.image_channel_data_type};
    region.size = image[0] * image[1] * image[2] * size(CL_IMAGE_ELEMENT_SIZE);
}

bool wantsContents(bool forLaunch)
{
    const trace::FileHeader& header = *traceHeader();
    const std::uint64_t next = trace::shared(header.launches);
    const bool inRange =
        header.endLaunch == 0 || (next < header.endLaunch && next + (forLaunch ? 1 : 0) > header.firstLaunch);
    const bool spent = (trace::shared(header.state) & trace::budgetSpent) != 0 || trace::shared(header.stopCause) != 0;
    return inRange && !spent &&
           ((options & trace::withData) == 0 || trace::readClock(header.clock) >= trace::shared(header.pausedUntil));
}

Blocks storeBlocks(std::string_view bytes)
{
    return singleton<ProcessBlocks>().store.store(bytes);
}

void noteSnapshot(const SnapshotLabel& label, const Blocks& blocks)
{
    const Region& region = label.region;
    stream().write(trace::Code::Snapshot, label.call, label.after ? 1U : 0U, trace::bitsOf(region.base), region.offset,
                   region.size, trace::List<std::uint64_t>{label.image.data(), label.image.size()},
                   trace::List<std::uint64_t>{holds(blocks, 0U) ? nullptr : blocks.data(), blocks.size()});
}

void storeSnapshot(const SnapshotLabel& label, const HostBytes& bytes)
{
    const std::uint64_t size = label.region.size;
    if (bytes.start == nullptr || label.image.empty() || (bytes.rowPitch == 0 && bytes.slicePitch == 0)) {
        noteSnapshot(label, bytes.start != nullptr ? storeBlocks({bytes.start, size}) : Blocks());
        return;
    }
    const std::uint64_t rows = label.image[1];
    const std::uint64_t width = size / (rows * label.image[2]);
    const bool isArrayOfRows =
        ask<cl_mem_object_type>(loader.clGetMemObjectInfo, static_cast<cl_mem>(label.region.base), CL_MEM_TYPE) ==
        CL_MEM_OBJECT_IMAGE1D_ARRAY;
    const std::uint64_t rowPitch = std::max({width, bytes.rowPitch, isArrayOfRows ? bytes.slicePitch : 0});
    std::string dense;
    dense.reserve(size);
    for (std::uint64_t row = 0; row < rows * label.image[2]; ++row)
        dense.append(bytes.start + (row / rows * std::max(bytes.slicePitch, rows * rowPitch)) + (row % rows * rowPitch),
                     width);
    noteSnapshot(label, storeBlocks(dense));
}

} // namespace cldeck::recorder
