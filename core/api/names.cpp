#include "core/api/names.h"

#include "core/api/named.h"

#include <CL/cl_ext.h>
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
                                  NAMED(CL_MAX_SIZE_RESTRICTION_EXCEEDED),
                                  NAMED(CL_PLATFORM_NOT_FOUND_KHR)};
constexpr std::array deviceTypesRows = {NAMED(CL_DEVICE_TYPE_DEFAULT), NAMED(CL_DEVICE_TYPE_CPU),
                                        NAMED(CL_DEVICE_TYPE_GPU), NAMED(CL_DEVICE_TYPE_ACCELERATOR),
                                        NAMED(CL_DEVICE_TYPE_CUSTOM)};
constexpr std::array floatingPointConfigRows = {
    NAMED(CL_FP_DENORM),           NAMED(CL_FP_INF_NAN),
    NAMED(CL_FP_ROUND_TO_NEAREST), NAMED(CL_FP_ROUND_TO_ZERO),
    NAMED(CL_FP_ROUND_TO_INF),     NAMED(CL_FP_FMA),
    NAMED(CL_FP_SOFT_FLOAT),       NAMED(CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT)};
constexpr std::array cacheTypesRows = {NAMED(CL_NONE), NAMED(CL_READ_ONLY_CACHE), NAMED(CL_READ_WRITE_CACHE)};
constexpr std::array localMemoryTypesRows = {NAMED(CL_NONE), NAMED(CL_LOCAL), NAMED(CL_GLOBAL)};
constexpr std::array executionCapabilitiesRows = {NAMED(CL_EXEC_KERNEL), NAMED(CL_EXEC_NATIVE_KERNEL)};
constexpr std::array queuePropertiesRows = {NAMED(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE),
                                            NAMED(CL_QUEUE_PROFILING_ENABLE), NAMED(CL_QUEUE_ON_DEVICE),
                                            NAMED(CL_QUEUE_ON_DEVICE_DEFAULT)};
constexpr std::array svmCapabilitiesRows = {NAMED(CL_DEVICE_SVM_COARSE_GRAIN_BUFFER),
                                            NAMED(CL_DEVICE_SVM_FINE_GRAIN_BUFFER),
                                            NAMED(CL_DEVICE_SVM_FINE_GRAIN_SYSTEM), NAMED(CL_DEVICE_SVM_ATOMICS)};
constexpr std::array atomicCapabilitiesRows = {
    NAMED(CL_DEVICE_ATOMIC_ORDER_RELAXED),    NAMED(CL_DEVICE_ATOMIC_ORDER_ACQ_REL),
    NAMED(CL_DEVICE_ATOMIC_ORDER_SEQ_CST),    NAMED(CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM),
    NAMED(CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP), NAMED(CL_DEVICE_ATOMIC_SCOPE_DEVICE),
    NAMED(CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES)};
constexpr std::array enqueueCapabilitiesRows = {NAMED(CL_DEVICE_QUEUE_SUPPORTED),
                                                NAMED(CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT)};
constexpr std::array partitionTypesRows = {NAMED(CL_DEVICE_PARTITION_EQUALLY), NAMED(CL_DEVICE_PARTITION_BY_COUNTS),
                                           NAMED(CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN)};
constexpr std::array affinityDomainsRows = {
    NAMED(CL_DEVICE_AFFINITY_DOMAIN_NUMA),     NAMED(CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE),
    NAMED(CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE), NAMED(CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE),
    NAMED(CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE), NAMED(CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE)};

} // namespace

namespace names {
constinit const NameTable deviceTypes = deviceTypesRows;
constinit const NameTable floatingPointConfig = floatingPointConfigRows;
constinit const NameTable cacheTypes = cacheTypesRows;
constinit const NameTable localMemoryTypes = localMemoryTypesRows;
constinit const NameTable executionCapabilities = executionCapabilitiesRows;
constinit const NameTable queueProperties = queuePropertiesRows;
constinit const NameTable svmCapabilities = svmCapabilitiesRows;
constinit const NameTable atomicCapabilities = atomicCapabilitiesRows;
constinit const NameTable enqueueCapabilities = enqueueCapabilitiesRows;
constinit const NameTable partitionTypes = partitionTypesRows;
constinit const NameTable affinityDomains = affinityDomainsRows;
} // namespace names

std::string enumName(NameTable table, std::int64_t value)
{
    const auto found = std::ranges::find(table, value, &NamedValue::value);
    return found != table.end() ? std::string(found->name) : fmt::format("{:#x}", value);
}

std::vector<std::string> bitNames(NameTable table, std::uint64_t bits)
{
    std::vector<std::string> result;
    for (const auto& [value, name] : table) {
        const auto bit = static_cast<std::uint64_t>(value);
        if ((bits & bit) != 0)
            result.emplace_back(name);
        bits &= ~bit;
    }
    if (bits != 0)
        result.push_back(fmt::format("{:#x}", bits));
    return result;
}

std::string errorName(std::int32_t code)
{
    const auto* found = std::ranges::find(errorRows, code, &NamedValue::value);
    return found != errorRows.end() ? fmt::format("{} ({})", found->name, code) : std::to_string(code);
}

} // namespace cldeck
