#include "core/helpers/worker/extras.h"

#include "core/api/memory_names.h"
#include "core/api/properties.h"
#include "core/helpers/worker/peak_bench.h"
#include "core/helpers/worker/peak_kernels.h"

namespace cldeck {

DeviceExtras queryExtras(const OpenDevice& device, const Announce& announce)
{
    DeviceExtras extras;
    const int version =
        parseOpenClVersion(fetchText(std::bind_front(clGetDeviceInfo, device.device(), CL_DEVICE_VERSION)));
    const std::array<cl_mem_flags, 3> accesses = {CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY, CL_MEM_KERNEL_READ_AND_WRITE};
    announce({"clGetSupportedImageFormats"});
    for (const NamedValue& type :
         device.device.getInfo<CL_DEVICE_IMAGE_SUPPORT>() != 0 ? names::imageTypes : NameTable()) {
        for (std::uint32_t access = 0; access < (version >= 200 ? 3U : 2U); ++access) {
            const auto kind = static_cast<cl_mem_object_type>(type.value);
            std::vector<cl_image_format> formats(1024);
            cl_uint count = 0;
            if (clGetSupportedImageFormats(device.context(), accesses.at(access), kind,
                                           static_cast<cl_uint>(formats.size()), formats.data(), &count) != CL_SUCCESS)
                continue;
            for (const cl_image_format& format : std::span(formats).first(std::min<std::size_t>(count, formats.size())))
                extras.imageFormats.push_back({kind, format.image_channel_order, format.image_channel_data_type,
                                               static_cast<OfferedFormat::Access>(access)});
        }
    }
    if (const auto kernel = PeakBench(device, announce, true).build(peak::nothing, "measure"))
        extras.preferredGroupMultiple =
            kernel->getWorkGroupInfo<CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>(device.device);
    return extras;
}

} // namespace cldeck
