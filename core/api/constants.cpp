#include "core/api/constants.h"

#include "core/api/memory_names.h"
#include "core/api/named.h"
#include "core/api/properties.h"
#include "core/base/strings.h"

#include <CL/cl_ext.h>
#include <CL/cl_gl.h>

#include <algorithm>

#define PLAIN(constant) {constant, #constant}
#define TYPED(constant, meaning, size) {constant, #constant, Meaning::meaning, size}

namespace cldeck {
namespace {

constexpr auto constants = std::to_array<ApiConstant>({
    TYPED(CL_CONTEXT_REFERENCE_COUNT, Integer, 4),
    TYPED(CL_CONTEXT_DEVICES, DeviceHandle, 8),
    TYPED(CL_CONTEXT_PROPERTIES, PropertyList, 8),
    TYPED(CL_CONTEXT_NUM_DEVICES, Integer, 4),
    TYPED(CL_CONTEXT_PLATFORM, PlatformHandle, 8),
    TYPED(CL_CONTEXT_INTEROP_USER_SYNC, Bool, 4),
    TYPED(CL_DEVICE_PLATFORM, PlatformHandle, 8),
    TYPED(CL_DEVICE_PARENT_DEVICE, DeviceHandle, 8),
    TYPED(CL_DEVICE_REFERENCE_COUNT, Integer, 4),
    TYPED(CL_DEVICE_PARTITION_TYPE, PropertyList, 8),
    PLAIN(CL_DEVICE_PARTITION_EQUALLY),
    PLAIN(CL_DEVICE_PARTITION_BY_COUNTS),
    TYPED(CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, Pointer, 8),
    TYPED(CL_PLATFORM_ICD_SUFFIX_KHR, Text, 1),
    TYPED(CL_QUEUE_CONTEXT, ContextHandle, 8),
    TYPED(CL_QUEUE_DEVICE, DeviceHandle, 8),
    TYPED(CL_QUEUE_REFERENCE_COUNT, Integer, 4),
    TYPED(CL_QUEUE_PROPERTIES, QueueFlags, 8),
    TYPED(CL_QUEUE_SIZE, Integer, 4),
    TYPED(CL_QUEUE_DEVICE_DEFAULT, QueueHandle, 8),
    TYPED(CL_QUEUE_PROPERTIES_ARRAY, PropertyList, 8),
    TYPED(CL_QUEUE_PRIORITY_KHR, Integer, 4),
    TYPED(CL_QUEUE_THROTTLE_KHR, Integer, 4),
    PLAIN(CL_MEM_OBJECT_BUFFER),
    PLAIN(CL_MEM_OBJECT_IMAGE2D),
    PLAIN(CL_MEM_OBJECT_IMAGE3D),
    PLAIN(CL_MEM_OBJECT_IMAGE2D_ARRAY),
    PLAIN(CL_MEM_OBJECT_IMAGE1D),
    PLAIN(CL_MEM_OBJECT_IMAGE1D_ARRAY),
    PLAIN(CL_MEM_OBJECT_IMAGE1D_BUFFER),
    PLAIN(CL_MEM_OBJECT_PIPE),
    TYPED(CL_MEM_TYPE, Constant, 4),
    TYPED(CL_MEM_FLAGS, MemoryFlags, 8),
    PLAIN(CL_MEM_SIZE),
    TYPED(CL_MEM_HOST_PTR, Pointer, 8),
    TYPED(CL_MEM_MAP_COUNT, Integer, 4),
    TYPED(CL_MEM_REFERENCE_COUNT, Integer, 4),
    TYPED(CL_MEM_CONTEXT, ContextHandle, 8),
    TYPED(CL_MEM_ASSOCIATED_MEMOBJECT, MemoryHandle, 8),
    PLAIN(CL_MEM_OFFSET),
    TYPED(CL_MEM_USES_SVM_POINTER, Bool, 4),
    TYPED(CL_MEM_PROPERTIES, PropertyList, 8),
    TYPED(CL_IMAGE_FORMAT, ImageFormat, 4),
    PLAIN(CL_IMAGE_ELEMENT_SIZE),
    PLAIN(CL_IMAGE_ROW_PITCH),
    PLAIN(CL_IMAGE_SLICE_PITCH),
    PLAIN(CL_IMAGE_WIDTH),
    PLAIN(CL_IMAGE_HEIGHT),
    PLAIN(CL_IMAGE_DEPTH),
    PLAIN(CL_IMAGE_ARRAY_SIZE),
    TYPED(CL_IMAGE_BUFFER, MemoryHandle, 8),
    TYPED(CL_IMAGE_NUM_MIP_LEVELS, Integer, 4),
    TYPED(CL_IMAGE_NUM_SAMPLES, Integer, 4),
    TYPED(CL_PIPE_PACKET_SIZE, Integer, 4),
    TYPED(CL_PIPE_MAX_PACKETS, Integer, 4),
    TYPED(CL_PIPE_PROPERTIES, PropertyList, 8),
    PLAIN(CL_BUFFER_CREATE_TYPE_REGION),
    TYPED(CL_SAMPLER_REFERENCE_COUNT, Integer, 4),
    TYPED(CL_SAMPLER_CONTEXT, ContextHandle, 8),
    TYPED(CL_SAMPLER_NORMALIZED_COORDS, Bool, 4),
    TYPED(CL_SAMPLER_ADDRESSING_MODE, Constant, 4),
    TYPED(CL_SAMPLER_FILTER_MODE, Constant, 4),
    TYPED(CL_SAMPLER_PROPERTIES, PropertyList, 8),
    TYPED(CL_PROGRAM_REFERENCE_COUNT, Integer, 4),
    TYPED(CL_PROGRAM_CONTEXT, ContextHandle, 8),
    TYPED(CL_PROGRAM_NUM_DEVICES, Integer, 4),
    TYPED(CL_PROGRAM_DEVICES, DeviceHandle, 8),
    TYPED(CL_PROGRAM_SOURCE, Text, 1),
    PLAIN(CL_PROGRAM_BINARY_SIZES),
    TYPED(CL_PROGRAM_BINARIES, Pointer, 8),
    PLAIN(CL_PROGRAM_NUM_KERNELS),
    TYPED(CL_PROGRAM_KERNEL_NAMES, Text, 1),
    TYPED(CL_PROGRAM_IL, Binary, 1),
    TYPED(CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT, Bool, 4),
    TYPED(CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT, Bool, 4),
    TYPED(CL_PROGRAM_BUILD_STATUS, BuildState, 4),
    TYPED(CL_PROGRAM_BUILD_OPTIONS, Text, 1),
    TYPED(CL_PROGRAM_BUILD_LOG, Text, 1),
    TYPED(CL_PROGRAM_BINARY_TYPE, BinaryType, 4),
    PLAIN(CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE),
    TYPED(CL_KERNEL_FUNCTION_NAME, Text, 1),
    TYPED(CL_KERNEL_NUM_ARGS, Integer, 4),
    TYPED(CL_KERNEL_REFERENCE_COUNT, Integer, 4),
    TYPED(CL_KERNEL_CONTEXT, ContextHandle, 8),
    TYPED(CL_KERNEL_PROGRAM, ProgramHandle, 8),
    TYPED(CL_KERNEL_ATTRIBUTES, Text, 1),
    TYPED(CL_KERNEL_ARG_ADDRESS_QUALIFIER, Constant, 4),
    TYPED(CL_KERNEL_ARG_ACCESS_QUALIFIER, Constant, 4),
    TYPED(CL_KERNEL_ARG_TYPE_NAME, Text, 1),
    TYPED(CL_KERNEL_ARG_TYPE_QUALIFIER, Qualifiers, 8),
    TYPED(CL_KERNEL_ARG_NAME, Text, 1),
    PLAIN(CL_KERNEL_ARG_ADDRESS_GLOBAL),
    PLAIN(CL_KERNEL_ARG_ADDRESS_LOCAL),
    PLAIN(CL_KERNEL_ARG_ADDRESS_CONSTANT),
    PLAIN(CL_KERNEL_ARG_ADDRESS_PRIVATE),
    PLAIN(CL_KERNEL_ARG_ACCESS_READ_ONLY),
    PLAIN(CL_KERNEL_ARG_ACCESS_WRITE_ONLY),
    PLAIN(CL_KERNEL_ARG_ACCESS_READ_WRITE),
    PLAIN(CL_KERNEL_ARG_ACCESS_NONE),
    PLAIN(CL_KERNEL_WORK_GROUP_SIZE),
    PLAIN(CL_KERNEL_COMPILE_WORK_GROUP_SIZE),
    PLAIN(CL_KERNEL_LOCAL_MEM_SIZE),
    PLAIN(CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE),
    PLAIN(CL_KERNEL_PRIVATE_MEM_SIZE),
    PLAIN(CL_KERNEL_GLOBAL_WORK_SIZE),
    PLAIN(CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE),
    PLAIN(CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE),
    PLAIN(CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT),
    PLAIN(CL_KERNEL_MAX_NUM_SUB_GROUPS),
    PLAIN(CL_KERNEL_COMPILE_NUM_SUB_GROUPS),
    TYPED(CL_KERNEL_EXEC_INFO_SVM_PTRS, Pointer, 8),
    TYPED(CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, Bool, 4),
    TYPED(CL_EVENT_COMMAND_QUEUE, QueueHandle, 8),
    TYPED(CL_EVENT_COMMAND_TYPE, Constant, 4),
    TYPED(CL_EVENT_REFERENCE_COUNT, Integer, 4),
    TYPED(CL_EVENT_COMMAND_EXECUTION_STATUS, Execution, 4),
    TYPED(CL_EVENT_CONTEXT, ContextHandle, 8),
    PLAIN(CL_PROFILING_COMMAND_QUEUED),
    PLAIN(CL_PROFILING_COMMAND_SUBMIT),
    PLAIN(CL_PROFILING_COMMAND_START),
    PLAIN(CL_PROFILING_COMMAND_END),
    PLAIN(CL_PROFILING_COMMAND_COMPLETE),
    TYPED(CL_MEM_ALLOC_FLAGS_INTEL, Pointer, 8),
    TYPED(CL_MEM_ALLOC_TYPE_INTEL, Constant, 4),
    TYPED(CL_MEM_ALLOC_BASE_PTR_INTEL, Pointer, 8),
    PLAIN(CL_MEM_ALLOC_SIZE_INTEL),
    TYPED(CL_MEM_ALLOC_DEVICE_INTEL, DeviceHandle, 8),
    PLAIN(CL_MEM_TYPE_UNKNOWN_INTEL),
    PLAIN(CL_MEM_TYPE_HOST_INTEL),
    PLAIN(CL_MEM_TYPE_DEVICE_INTEL),
    PLAIN(CL_MEM_TYPE_SHARED_INTEL),
    TYPED(CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL, Bool, 4),
    TYPED(CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL, Bool, 4),
    TYPED(CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL, Bool, 4),
    TYPED(CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL, Pointer, 8),
    TYPED(CL_GL_CONTEXT_KHR, Pointer, 8),
    TYPED(CL_EGL_DISPLAY_KHR, Pointer, 8),
    TYPED(CL_GLX_DISPLAY_KHR, Pointer, 8),
    TYPED(CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR, DeviceHandle, 8),
    TYPED(CL_DEVICES_FOR_GL_CONTEXT_KHR, DeviceHandle, 8),
    PLAIN(CL_GL_OBJECT_BUFFER),
    PLAIN(CL_GL_OBJECT_TEXTURE2D),
    PLAIN(CL_GL_OBJECT_TEXTURE3D),
    PLAIN(CL_GL_OBJECT_RENDERBUFFER),
    TYPED(CL_GL_TEXTURE_TARGET, Pointer, 4),
    TYPED(CL_GL_MIPMAP_LEVEL, Integer, 4),
    PLAIN(CL_COMMAND_NDRANGE_KERNEL),
    PLAIN(CL_COMMAND_TASK),
    PLAIN(CL_COMMAND_NATIVE_KERNEL),
    PLAIN(CL_COMMAND_READ_BUFFER),
    PLAIN(CL_COMMAND_WRITE_BUFFER),
    PLAIN(CL_COMMAND_COPY_BUFFER),
    PLAIN(CL_COMMAND_READ_IMAGE),
    PLAIN(CL_COMMAND_WRITE_IMAGE),
    PLAIN(CL_COMMAND_COPY_IMAGE),
    PLAIN(CL_COMMAND_COPY_IMAGE_TO_BUFFER),
    PLAIN(CL_COMMAND_COPY_BUFFER_TO_IMAGE),
    PLAIN(CL_COMMAND_MAP_BUFFER),
    PLAIN(CL_COMMAND_MAP_IMAGE),
    PLAIN(CL_COMMAND_UNMAP_MEM_OBJECT),
    PLAIN(CL_COMMAND_MARKER),
    PLAIN(CL_COMMAND_ACQUIRE_GL_OBJECTS),
    PLAIN(CL_COMMAND_RELEASE_GL_OBJECTS),
    PLAIN(CL_COMMAND_READ_BUFFER_RECT),
    PLAIN(CL_COMMAND_WRITE_BUFFER_RECT),
    PLAIN(CL_COMMAND_COPY_BUFFER_RECT),
    PLAIN(CL_COMMAND_USER),
    PLAIN(CL_COMMAND_BARRIER),
    PLAIN(CL_COMMAND_MIGRATE_MEM_OBJECTS),
    PLAIN(CL_COMMAND_FILL_BUFFER),
    PLAIN(CL_COMMAND_FILL_IMAGE),
    PLAIN(CL_COMMAND_SVM_FREE),
    PLAIN(CL_COMMAND_SVM_MEMCPY),
    PLAIN(CL_COMMAND_SVM_MEMFILL),
    PLAIN(CL_COMMAND_SVM_MAP),
    PLAIN(CL_COMMAND_SVM_UNMAP),
    PLAIN(CL_COMMAND_SVM_MIGRATE_MEM),
    PLAIN(CL_COMMAND_MEMFILL_INTEL),
    PLAIN(CL_COMMAND_MEMCPY_INTEL),
    PLAIN(CL_COMMAND_MIGRATEMEM_INTEL),
    PLAIN(CL_COMMAND_MEMADVISE_INTEL),
    // Headers of different years lack some of these.
    {0x1293, "CL_COMMAND_BUFFER_FLAGS_KHR", Meaning::Pointer, 8},
    {0x1294, "CL_COMMAND_BUFFER_QUEUES_KHR", Meaning::QueueHandle, 8},
    {0x1295, "CL_COMMAND_BUFFER_NUM_QUEUES_KHR", Meaning::Integer, 4},
    {0x1296, "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR", Meaning::Integer, 4},
    {0x1297, "CL_COMMAND_BUFFER_STATE_KHR", Meaning::Integer, 4},
    {0x1298, "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR", Meaning::PropertyList, 8},
    {0x1299, "CL_COMMAND_BUFFER_CONTEXT_KHR", Meaning::ContextHandle, 8},
    {0x12A8, "CL_COMMAND_COMMAND_BUFFER_KHR"},
    {0x2039, "CL_SEMAPHORE_CONTEXT_KHR", Meaning::ContextHandle, 8},
    {0x203A, "CL_SEMAPHORE_REFERENCE_COUNT_KHR", Meaning::Integer, 4},
    {0x203B, "CL_SEMAPHORE_PROPERTIES_KHR", Meaning::PropertyList, 8},
    {0x203C, "CL_SEMAPHORE_PAYLOAD_KHR"},
    {0x203D, "CL_SEMAPHORE_TYPE_KHR", Meaning::Integer, 4},
    {0x2042, "CL_COMMAND_SEMAPHORE_WAIT_KHR"},
    {0x2043, "CL_COMMAND_SEMAPHORE_SIGNAL_KHR"},
    {0x2047, "CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR"},
    {0x2048, "CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR"},
    {0x2051, "CL_MEM_DEVICE_HANDLE_LIST_KHR", Meaning::DeviceHandle, 8},
});

constexpr std::array memoryFlags = {NAMED(CL_MEM_READ_WRITE),      NAMED(CL_MEM_WRITE_ONLY),
                                    NAMED(CL_MEM_READ_ONLY),       NAMED(CL_MEM_USE_HOST_PTR),
                                    NAMED(CL_MEM_ALLOC_HOST_PTR),  NAMED(CL_MEM_COPY_HOST_PTR),
                                    NAMED(CL_MEM_HOST_WRITE_ONLY), NAMED(CL_MEM_HOST_READ_ONLY),
                                    NAMED(CL_MEM_HOST_NO_ACCESS),  NAMED(CL_MEM_SVM_FINE_GRAIN_BUFFER),
                                    NAMED(CL_MEM_SVM_ATOMICS),     NAMED(CL_MEM_KERNEL_READ_AND_WRITE)};
constexpr std::array mapFlags = {NAMED(CL_MAP_READ), NAMED(CL_MAP_WRITE), NAMED(CL_MAP_WRITE_INVALIDATE_REGION)};
constexpr std::array migrationFlags = {NAMED(CL_MIGRATE_MEM_OBJECT_HOST),
                                       NAMED(CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED)};
constexpr std::array qualifierFlags = {NAMED(CL_KERNEL_ARG_TYPE_CONST), NAMED(CL_KERNEL_ARG_TYPE_RESTRICT),
                                       NAMED(CL_KERNEL_ARG_TYPE_VOLATILE), NAMED(CL_KERNEL_ARG_TYPE_PIPE)};
constexpr std::array executionStates = {NAMED(CL_COMPLETE), NAMED(CL_RUNNING), NAMED(CL_SUBMITTED), NAMED(CL_QUEUED)};
constexpr std::array buildStates = {NAMED(CL_BUILD_SUCCESS), NAMED(CL_BUILD_NONE), NAMED(CL_BUILD_ERROR),
                                    NAMED(CL_BUILD_IN_PROGRESS)};
constexpr std::array binaryTypes = {NAMED(CL_PROGRAM_BINARY_TYPE_NONE), NAMED(CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT),
                                    NAMED(CL_PROGRAM_BINARY_TYPE_LIBRARY), NAMED(CL_PROGRAM_BINARY_TYPE_EXECUTABLE)};
constexpr std::array truths = {NAMED(CL_FALSE), NAMED(CL_TRUE)};

} // namespace

const ApiConstant* findConstant(std::uint64_t value)
{
    const auto* found = std::ranges::find(constants, static_cast<std::int64_t>(value), &ApiConstant::value);
    return found != constants.end() ? found : nullptr;
}

std::string constantName(std::uint64_t value)
{
    if (const ApiConstant* constant = findConstant(value))
        return std::string(constant->name);
    for (const auto* properties : {&platformProperties(), &deviceProperties()}) {
        if (const auto found = std::ranges::find(*properties, value, &PropertySpec::id); found != properties->end())
            return std::string(found->name);
    }
    const auto number = static_cast<std::int64_t>(value);
    for (const NameTable table : {names::channelOrders, names::channelTypes, names::addressingModes}) {
        if (std::ranges::count(table, number, &NamedValue::value) > 0)
            return enumName(table, number);
    }
    return enumName(names::filterModes, number);
}

std::string namedValue(Meaning meaning, std::uint64_t value)
{
    using enum Meaning;
    const auto asInt = static_cast<std::int32_t>(value);
    const auto flags = [value](NameTable table) { return value == 0 ? "0" : join(bitNames(table, value), " | "); };
    switch (meaning) {
    case Bool:
    case Blocking:
        return enumName(truths, asInt);
    case Constant:
        return constantName(value);
    case Code:
        return errorName(asInt);
    case Execution:
        return asInt < 0 ? errorName(asInt) : enumName(executionStates, asInt);
    case BuildState:
        return enumName(buildStates, asInt);
    case BinaryType:
        return enumName(binaryTypes, asInt);
    case DeviceType:
        return value == CL_DEVICE_TYPE_ALL ? "CL_DEVICE_TYPE_ALL" : flags(names::deviceTypes);
    case MemoryFlags:
        return flags(memoryFlags);
    case QueueFlags:
        return flags(names::queueProperties);
    case MapFlags:
        return flags(mapFlags);
    case MigrationFlags:
        return flags(migrationFlags);
    case Qualifiers:
        return flags(qualifierFlags);
    default:
        return {};
    }
}

} // namespace cldeck
