// The names of OpenCL's error codes.
#include "core/api/named.h"
#include "core/api/names.h"

#include <CL/cl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace cldeck {
namespace {

constexpr std::array errorRows = {NAMED(CL_SUCCESS),
                                  NAMED(CL_DEVICE_NOT_FOUND),
                                  NAMED(CL_DEVICE_NOT_AVAILABLE),
                                  NAMED(CL_COMPILER_NOT_AVAILABLE),
                                  NAMED(CL_MEM_OBJECT_ALLOCATION_FAILURE),
                                  NAMED(CL_OUT_OF_RESOURCES),
                                  NAMED(CL_OUT_OF_HOST_MEMORY),
                                  NAMED(CL_PROFILING_INFO_NOT_AVAILABLE),
                                  NAMED(CL_MEM_COPY_OVERLAP),
                                  NAMED(CL_IMAGE_FORMAT_MISMATCH),
                                  NAMED(CL_IMAGE_FORMAT_NOT_SUPPORTED),
                                  NAMED(CL_BUILD_PROGRAM_FAILURE),
                                  NAMED(CL_MAP_FAILURE),
                                  NAMED(CL_MISALIGNED_SUB_BUFFER_OFFSET),
                                  NAMED(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST),
                                  NAMED(CL_COMPILE_PROGRAM_FAILURE),
                                  NAMED(CL_LINKER_NOT_AVAILABLE),
                                  NAMED(CL_LINK_PROGRAM_FAILURE),
                                  NAMED(CL_DEVICE_PARTITION_FAILED),
                                  NAMED(CL_KERNEL_ARG_INFO_NOT_AVAILABLE),
                                  NAMED(CL_INVALID_VALUE),
                                  NAMED(CL_INVALID_DEVICE_TYPE),
                                  NAMED(CL_INVALID_PLATFORM),
                                  NAMED(CL_INVALID_DEVICE),
                                  NAMED(CL_INVALID_CONTEXT),
                                  NAMED(CL_INVALID_QUEUE_PROPERTIES),
                                  NAMED(CL_INVALID_COMMAND_QUEUE),
                                  NAMED(CL_INVALID_HOST_PTR),
                                  NAMED(CL_INVALID_MEM_OBJECT),
                                  NAMED(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR),
                                  NAMED(CL_INVALID_IMAGE_SIZE),
                                  NAMED(CL_INVALID_SAMPLER),
                                  NAMED(CL_INVALID_BINARY),
                                  NAMED(CL_INVALID_BUILD_OPTIONS),
                                  NAMED(CL_INVALID_PROGRAM),
                                  NAMED(CL_INVALID_PROGRAM_EXECUTABLE),
                                  NAMED(CL_INVALID_KERNEL_NAME),
                                  NAMED(CL_INVALID_KERNEL_DEFINITION),
                                  NAMED(CL_INVALID_KERNEL),
                                  NAMED(CL_INVALID_ARG_INDEX),
                                  NAMED(CL_INVALID_ARG_VALUE),
                                  NAMED(CL_INVALID_ARG_SIZE),
                                  NAMED(CL_INVALID_KERNEL_ARGS),
                                  NAMED(CL_INVALID_WORK_DIMENSION),
                                  NAMED(CL_INVALID_WORK_GROUP_SIZE),
                                  NAMED(CL_INVALID_WORK_ITEM_SIZE),
                                  NAMED(CL_INVALID_GLOBAL_OFFSET),
                                  NAMED(CL_INVALID_EVENT_WAIT_LIST),
                                  NAMED(CL_INVALID_EVENT),
                                  NAMED(CL_INVALID_OPERATION),
                                  NAMED(CL_INVALID_GL_OBJECT),
                                  NAMED(CL_INVALID_BUFFER_SIZE),
                                  NAMED(CL_INVALID_MIP_LEVEL),
                                  NAMED(CL_INVALID_GLOBAL_WORK_SIZE),
                                  NAMED(CL_INVALID_PROPERTY),
                                  NAMED(CL_INVALID_IMAGE_DESCRIPTOR),
                                  NAMED(CL_INVALID_COMPILER_OPTIONS),
                                  NAMED(CL_INVALID_LINKER_OPTIONS),
                                  NAMED(CL_INVALID_DEVICE_PARTITION_COUNT),
                                  NAMED(CL_INVALID_PIPE_SIZE),
                                  NAMED(CL_INVALID_DEVICE_QUEUE),
                                  NAMED(CL_INVALID_SPEC_ID),
                                  NAMED(CL_MAX_SIZE_RESTRICTION_EXCEEDED)};

// Headers of different years lack some of the extensions' codes. Where Intel's name shares a number, Khronos's is
// taken.
constexpr auto extensionErrorRows = std::to_array<NamedValue>({
    {-1000, "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR"},
    {-1001, "CL_PLATFORM_NOT_FOUND_KHR"},
    {-1002, "CL_INVALID_D3D10_DEVICE_KHR"},
    {-1003, "CL_INVALID_D3D10_RESOURCE_KHR"},
    {-1004, "CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR"},
    {-1005, "CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR"},
    {-1006, "CL_INVALID_D3D11_DEVICE_KHR"},
    {-1007, "CL_INVALID_D3D11_RESOURCE_KHR"},
    {-1008, "CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR"},
    {-1009, "CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR"},
    {-1010, "CL_INVALID_DX9_MEDIA_ADAPTER_KHR"},
    {-1011, "CL_INVALID_DX9_MEDIA_SURFACE_KHR"},
    {-1012, "CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR"},
    {-1013, "CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR"},
    {-1057, "CL_DEVICE_PARTITION_FAILED_EXT"},
    {-1058, "CL_INVALID_PARTITION_COUNT_EXT"},
    {-1059, "CL_INVALID_PARTITION_NAME_EXT"},
    {-1092, "CL_EGL_RESOURCE_NOT_ACQUIRED_KHR"},
    {-1093, "CL_INVALID_EGL_OBJECT_KHR"},
    {-1094, "CL_INVALID_ACCELERATOR_INTEL"},
    {-1095, "CL_INVALID_ACCELERATOR_TYPE_INTEL"},
    {-1096, "CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL"},
    {-1097, "CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL"},
    {-1098, "CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL"},
    {-1099, "CL_INVALID_VA_API_MEDIA_SURFACE_INTEL"},
    {-1100, "CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL"},
    {-1101, "CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL"},
    {-1106, "CL_PIPE_FULL_INTEL"},
    {-1107, "CL_PIPE_EMPTY_INTEL"},
    {-1108, "CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM"},
    {-1121, "CL_CONTEXT_TERMINATED_KHR"},
    {-1122, "CL_ERROR_RESERVED0_IMG"},
    {-1123, "CL_ERROR_RESERVED1_IMG"},
    {-1124, "CL_ERROR_RESERVED2_IMG"},
    {-1125, "CL_ERROR_RESERVED3_IMG"},
    {-1126, "CL_CANCELLED_IMG"},
    {-1127, "CL_PAGE_FAULT_IMG"},
    {-1128, "CL_SAFETY_FAULT_IMG"},
    {-1129, "CL_GENERAL_FAULT_IMG"},
    {-1130, "CL_ECC_UNRECOVERED_IMG"},
    {-1138, "CL_INVALID_COMMAND_BUFFER_KHR"},
    {-1139, "CL_INVALID_SYNC_POINT_WAIT_LIST_KHR"},
    {-1140, "CL_INCOMPATIBLE_COMMAND_QUEUE_KHR"},
    {-1141, "CL_INVALID_MUTABLE_COMMAND_KHR"},
    {-1142, "CL_INVALID_SEMAPHORE_KHR"},
});

} // namespace

std::string errorName(std::int32_t code)
{
    const NameTable table = code > -1000 ? NameTable(errorRows) : NameTable(extensionErrorRows);
    const auto found = std::ranges::find(table, code, &NamedValue::value);
    return found != table.end() ? fmt::format("{} ({})", found->name, code) : std::to_string(code);
}

} // namespace cldeck
