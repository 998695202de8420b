#include "core/helpers/recorder/wanted_contents.h"

#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/helpers/recorder/loader.h"
#include "core/helpers/recorder/process.h"

namespace cldeck::recorder {
namespace {

std::uint64_t argumentNamed(const PlainCall& call, std::string_view name)
{
    const int position = apiFunction(call.id).find(name);
    return position >= 0 ? call.at(position) : 0;
}

bool wantsOutputsOf(const PlainCall& command)
{
    static const auto* const names = new auto(environmentVariable(trace::kernelsVariable));
    if ((options & trace::withSomeKernels) == 0 || !*names)
        return (options & trace::withData) != 0;
    return isLaunch(command.id) &&
           contains(**names,
                    ' ' + askForText(loader.clGetKernelInfo, command.at<cl_kernel>(1), CL_KERNEL_FUNCTION_NAME) + ' ');
}

/// The bytes that a transfer touches of the memory at `position`: of a rectangle its span, and of an image all.
std::optional<Region> touchedBy(const PlainCall& call, int position)
{
    const ApiFunction& function = apiFunction(call.id);
    auto region = regionAt(call.at(position));
    const std::string_view name = function.places.at(static_cast<std::size_t>(position)).name;
    const std::string side(name.starts_with("dst_") ? "dst_" : "");
    if (region && function.find("size") >= 0) {
        region->offset = call.at(position) - trace::bitsOf(region->base) + argumentNamed(call, side + "offset");
        region->size = argumentNamed(call, "size");
    } else if (const auto* extent = std::bit_cast<const std::size_t*>(argumentNamed(call, "region"));
               region && extent != nullptr && function.name.ends_with("Rect")) {
        const std::string own = side.empty() ? "buffer_" : side;
        const auto* origin = std::bit_cast<const std::size_t*>(argumentNamed(call, own + "origin"));
        const std::uint64_t row = std::max(argumentNamed(call, own + "row_pitch"), extent[0]);
        const std::uint64_t slice = std::max(argumentNamed(call, own + "slice_pitch"), row * extent[1]);
        region->offset = origin != nullptr ? origin[0] + (origin[1] * row) + (origin[2] * slice) : 0;
        region->size = extent[0] + ((extent[1] - 1) * row) + ((extent[2] - 1) * slice);
    }
    return region;
}

/// Null for a rectangle or a part of an image, whose snapshot holds more than the host does.
HostBytes hostSideOf(const PlainCall& call, const Region& region, std::uint64_t pointer)
{
    if (apiFunction(call.id).find("region") < 0)
        return {std::bit_cast<const char*>(pointer)};
    const auto* extent = std::bit_cast<const std::size_t*>(argumentNamed(call, "region"));
    if (const auto image = SnapshotLabel(0, true, region).image;
        image.empty() || extent == nullptr || !std::equal(extent, extent + 3, image.begin()))
        return {};
    return {std::bit_cast<const char*>(pointer), call.at(5), call.at(6)};
}

} // namespace

WantedContents contentsFor(const PlainCall& command)
{
    using enum FunctionId;
    const ApiFunction& function = apiFunction(command.id);
    const auto only = [](const std::optional<Region>& region) {
        return region ? std::vector{*region} : std::vector<Region>();
    };
    if (isLaunch(command.id) || command.id == clEnqueueCommandBufferKHR) {
        std::vector<Region> regions = regionsOfLaunch(command);
        if (!wantsOutputsOf(command))
            std::erase_if(regions, std::not_fn(&Region::isOpenToHost));
        return {regions, true};
    }
    if (command.id == clEnqueueUnmapMemObject || command.id == clEnqueueSVMUnmap)
        return {only(writtenThroughMap(command))};
    if (command.id == clEnqueueMapBuffer || command.id == clEnqueueMapImage || command.id == clEnqueueSVMMap) {
        const bool isShared = command.id == clEnqueueSVMMap;
        // CL_MAP_WRITE also brings the contents to the host, which may read them.
        if ((command.at(isShared ? 2 : 3) & CL_MAP_WRITE_INVALIDATE_REGION) != 0)
            return {};
        return {only(touchedBy(command, isShared ? 3 : 1)),
                false,
                true,
                {isShared ? command.at<const char*>(3) : nullptr},
                command.id == clEnqueueMapBuffer};
    }
    const int source = function.find("src_ptr");
    const bool isRead = contains(function.name, "Read") || (source >= 0 && !regionAt(command.at(changedBy(function))));
    const int position = !isRead ? changedBy(function) : source >= 0 ? source : 1;
    const auto region = position >= 0 ? touchedBy(command, position) : std::nullopt;
    if (!region)
        return {};
    const std::uint64_t pointer = argumentNamed(command, source < 0 ? "ptr" : isRead ? "dst_ptr" : "src_ptr");
    const auto other = regionAt(pointer);
    if (pointer != 0 && !other)
        return {{*region}, false, isRead, hostSideOf(command, *region, pointer)};
    const auto copied = regionAt(argumentNamed(command, "src_buffer") + argumentNamed(command, "src_image"));
    const bool comesFromHost = (other && other->isOpenToHost) || (copied && copied->isOpenToHost);
    if (comesFromHost || region->isOpenToHost || wantsOutputsOf(command))
        return {{*region}};
    return {};
}

HostBytes initialContentsOf(const PlainCall& creation)
{
    if (!hostPointerIsData(argumentNamed(creation, "flags")))
        return {};
    const auto* start = std::bit_cast<const char*>(argumentNamed(creation, "host_ptr"));
    if (const auto* image = std::bit_cast<const cl_image_desc*>(argumentNamed(creation, "image_desc")))
        return {start, image->image_row_pitch, image->image_slice_pitch};
    return {start, argumentNamed(creation, "image_row_pitch"), argumentNamed(creation, "image_slice_pitch")};
}

} // namespace cldeck::recorder
