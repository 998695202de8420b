#include "core/helpers/recorder/facts.h"

#include "core/base/strings.h"
#include "core/helpers/recorder/overhead.h"
#include "core/helpers/recorder/process.h"

namespace cldeck::recorder {
namespace {

using trace::bitsOf;
using trace::blobOf;

std::vector<cl_device_id> devicesOf(cl_program program)
{
    return askForList<cl_device_id>(loader.clGetProgramInfo, program, CL_PROGRAM_DEVICES);
}

std::vector<std::size_t> binarySizesOf(cl_program program)
{
    return askForList<std::size_t>(loader.clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES);
}

} // namespace

constinit std::atomic<bool> anySpecialization = false;

void noteDevices(cl_context context)
{
    const OwnTime own;
    for (cl_device_id device : askForList<cl_device_id>(loader.clGetContextInfo, context, CL_CONTEXT_DEVICES)) {
        std::vector<cl_uint> names = {CL_DEVICE_NAME,
                                      CL_DEVICE_TYPE,
                                      CL_DEVICE_VENDOR_ID,
                                      CL_DEVICE_VERSION,
                                      CL_DRIVER_VERSION,
                                      CL_DEVICE_MAX_COMPUTE_UNITS,
                                      CL_DEVICE_MAX_WORK_GROUP_SIZE,
                                      CL_DEVICE_MAX_WORK_ITEM_SIZES,
                                      CL_DEVICE_GLOBAL_MEM_SIZE,
                                      CL_DEVICE_MAX_MEM_ALLOC_SIZE,
                                      CL_DEVICE_LOCAL_MEM_SIZE,
                                      CL_DEVICE_MEM_BASE_ADDR_ALIGN,
                                      CL_DEVICE_HOST_UNIFIED_MEMORY,
                                      CL_DEVICE_IMAGE_SUPPORT,
                                      CL_DEVICE_IMAGE2D_MAX_WIDTH,
                                      CL_DEVICE_IMAGE2D_MAX_HEIGHT,
                                      CL_DEVICE_ADDRESS_BITS,
                                      CL_DEVICE_EXTENSIONS};
        if (askForText(loader.clGetDeviceInfo, device, CL_DEVICE_VERSION).starts_with("OpenCL 3"))
            names.push_back(CL_DEVICE_OPENCL_C_FEATURES);
        if (contains(askForText(loader.clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS),
                     "cl_intel_device_attribute_query"))
            names.push_back(CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL);
        for (const cl_uint name : names) {
            const auto bytes = askForList<char>(loader.clGetDeviceInfo, device, name);
            stream().write(trace::Code::Fact, bitsOf(device), name, blobOf({bytes.data(), bytes.size()}));
        }
    }
}

bool knowsArgumentInfo(cl_program program)
{
    return std::ranges::none_of(devicesOf(program), [](cl_device_id device) {
        const std::string version = askForText(loader.clGetDeviceInfo, device, CL_DEVICE_VERSION);
        return version.starts_with("OpenCL 1.0") || version.starts_with("OpenCL 1.1");
    });
}

void noteSignature(cl_kernel kernel)
{
    const OwnTime own;
    constexpr cl_uint parameterLimit = 8192;
    const cl_uint count = std::min(ask<cl_uint>(loader.clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS), parameterLimit);
    trace::Packed signature;
    signature.add(blobOf(askForText(loader.clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME)), count);
    const auto query = knowsArgumentInfo(ask<cl_program>(loader.clGetKernelInfo, kernel, CL_KERNEL_PROGRAM))
                           ? loader.clGetKernelArgInfo
                           : Loader().clGetKernelArgInfo;
    for (cl_uint index = 0; index < count; ++index) {
        signature.add(blobOf(askForText(query, kernel, index, CL_KERNEL_ARG_NAME)),
                      blobOf(askForText(query, kernel, index, CL_KERNEL_ARG_TYPE_NAME)),
                      ask<cl_uint>(query, kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER),
                      ask<cl_uint>(query, kernel, index, CL_KERNEL_ARG_ACCESS_QUALIFIER),
                      ask<cl_ulong>(query, kernel, index, CL_KERNEL_ARG_TYPE_QUALIFIER));
    }
    if (count > 0 && askForText(query, kernel, 0U, CL_KERNEL_ARG_TYPE_NAME).empty() && traceHeader() != nullptr)
        trace::shared(traceHeader()->state) |= trace::lacksParameters;
    const auto devices = devicesOf(ask<cl_program>(loader.clGetKernelInfo, kernel, CL_KERNEL_PROGRAM));
    if (devices.size() == 1) {
        const auto limit = loader.clGetKernelWorkGroupInfo;
        const auto required =
            ask<std::array<std::size_t, 3>>(limit, kernel, devices.front(), CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
        signature.add(ask<std::size_t>(limit, kernel, devices.front(), CL_KERNEL_WORK_GROUP_SIZE),
                      ask<cl_ulong>(limit, kernel, devices.front(), CL_KERNEL_LOCAL_MEM_SIZE),
                      trace::List<std::size_t>{required.data(), required[0] != 0 ? required.size() : 0},
                      ask<std::size_t>(limit, kernel, devices.front(), CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE));
    }
    stream().write(trace::Code::Signature, bitsOf(kernel), signature);
}

void noteBuild(std::uint64_t call, cl_program program)
{
    const OwnTime own;
    bool built = true;
    for (cl_device_id device : devicesOf(program)) {
        const auto state = ask<cl_build_status>(loader.clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_STATUS);
        built = built && state == CL_BUILD_SUCCESS;
        if (state != CL_BUILD_NONE)
            stream().write(trace::Code::BuildLog, call, bitsOf(device), trace::fromStatus(state),
                           blobOf(askForText(loader.clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_LOG)));
    }
    // The constants that specialise an intermediate language are in nothing but the binary.
    if (std::size_t size = 0; built && (options & trace::withInputs) != 0 &&
                              loader.clGetProgramInfo(program, CL_PROGRAM_IL, 0, nullptr, &size) == CL_SUCCESS &&
                              size > 0 && anySpecialization)
        noteOwnBinaries(call, program);
}

void noteOwnBinaries(std::uint64_t call, cl_program program)
{
    if ((options & trace::withInputs) == 0)
        return;
    const OwnTime own;
    std::vector<std::vector<unsigned char>> binaries;
    std::vector<unsigned char*> places;
    for (const std::size_t size : binarySizesOf(program))
        places.push_back(binaries.emplace_back(size).data());
    if (loader.clGetProgramInfo(program, CL_PROGRAM_BINARIES, places.size() * sizeof(void*),
                                static_cast<void*>(places.data()), nullptr) == CL_SUCCESS)
        noteBinaries(call, program, places);
}

void noteBinaries(std::uint64_t call, cl_program program, std::span<unsigned char* const> binaries)
{
    const OwnTime own;
    const auto devices = devicesOf(program);
    const auto sizes = binarySizesOf(program);
    for (std::size_t index = 0; index < std::min({devices.size(), sizes.size(), binaries.size()}); ++index) {
        if (binaries[index] != nullptr)
            stream().write(trace::Code::Binary, call, bitsOf(devices[index]),
                           trace::Blob{binaries[index], sizes[index]});
    }
}

} // namespace cldeck::recorder
