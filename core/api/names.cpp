#include "core/api/names.h"

#include "core/api/named.h"

#include <CL/cl_ext.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace cldeck {
namespace {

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

// Extensions' constants are given by number: headers of different years lack some of them, or have dropped them.
constexpr auto platformCommandBuffersRows =
    std::to_array<NamedValue>({{0x1, "CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR"},
                               {0x2, "CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR"},
                               {0x4, "CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR"}});
constexpr auto commandBuffersRows =
    std::to_array<NamedValue>({{0x1, "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR"},
                               {0x2, "CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR"},
                               {0x4, "CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR"},
                               {0x8, "CL_COMMAND_BUFFER_CAPABILITY_OUT_OF_ORDER_KHR"},
                               {0x10, "CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR"}});
constexpr auto mutableDispatchRows = std::to_array<NamedValue>({{0x1, "CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR"},
                                                                {0x2, "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR"},
                                                                {0x4, "CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR"},
                                                                {0x8, "CL_MUTABLE_DISPATCH_ARGUMENTS_KHR"},
                                                                {0x10, "CL_MUTABLE_DISPATCH_EXEC_INFO_KHR"}});
constexpr auto svmTypeCapabilitiesRows =
    std::to_array<NamedValue>({{0x1, "CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR"},
                               {0x2, "CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR"},
                               {0x4, "CL_SVM_CAPABILITY_DEVICE_OWNED_KHR"},
                               {0x8, "CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR"},
                               {0x10, "CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR"},
                               {0x20, "CL_SVM_CAPABILITY_HOST_OWNED_KHR"},
                               {0x40, "CL_SVM_CAPABILITY_HOST_READ_KHR"},
                               {0x80, "CL_SVM_CAPABILITY_HOST_WRITE_KHR"},
                               {0x100, "CL_SVM_CAPABILITY_HOST_MAP_KHR"},
                               {0x200, "CL_SVM_CAPABILITY_DEVICE_READ_KHR"},
                               {0x400, "CL_SVM_CAPABILITY_DEVICE_WRITE_KHR"},
                               {0x800, "CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR"},
                               {0x1000, "CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR"},
                               {0x2000, "CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR"},
                               {0x4000, "CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR"}});
constexpr auto memoryHandlesRows =
    std::to_array<NamedValue>({{0x2060, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR"},
                               {0x2061, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR"},
                               {0x2062, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR"},
                               {0x2067, "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR"},
                               {0x2069, "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR"},
                               {0x2070, "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR"},
                               {0x2063, "CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KHR"},
                               {0x2064, "CL_EXTERNAL_MEMORY_HANDLE_D3D11_TEXTURE_KMT_KHR"},
                               {0x2065, "CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR"},
                               {0x2066, "CL_EXTERNAL_MEMORY_HANDLE_D3D12_RESOURCE_KHR"}});
constexpr auto semaphoreTypesRows = std::to_array<NamedValue>({{1, "CL_SEMAPHORE_TYPE_BINARY_KHR"}});
constexpr auto semaphoreHandlesRows =
    std::to_array<NamedValue>({{0x2055, "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR"},
                               {0x2056, "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR"},
                               {0x2057, "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR"},
                               {0x2058, "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR"},
                               {0x2059, "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR"},
                               {0x2068, "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR"}});
constexpr auto kernelClocksRows = std::to_array<NamedValue>({{0x1, "CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR"},
                                                             {0x2, "CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR"},
                                                             {0x4, "CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR"}});
constexpr auto fissionTypesRows = std::to_array<NamedValue>({{0x4050, "CL_DEVICE_PARTITION_EQUALLY_EXT"},
                                                             {0x4051, "CL_DEVICE_PARTITION_BY_COUNTS_EXT"},
                                                             {0x4052, "CL_DEVICE_PARTITION_BY_NAMES_INTEL"},
                                                             {0x4053, "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT"}});
constexpr auto fissionDomainsRows = std::to_array<NamedValue>({{0x1, "CL_AFFINITY_DOMAIN_L1_CACHE_EXT"},
                                                               {0x2, "CL_AFFINITY_DOMAIN_L2_CACHE_EXT"},
                                                               {0x3, "CL_AFFINITY_DOMAIN_L3_CACHE_EXT"},
                                                               {0x4, "CL_AFFINITY_DOMAIN_L4_CACHE_EXT"},
                                                               {0x10, "CL_AFFINITY_DOMAIN_NUMA_EXT"},
                                                               {0x100, "CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT"}});
constexpr auto floatAtomicsRows = std::to_array<NamedValue>({{0x1, "CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT"},
                                                             {0x2, "CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT"},
                                                             {0x4, "CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT"},
                                                             {0x10000, "CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT"},
                                                             {0x20000, "CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT"},
                                                             {0x40000, "CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT"}});
constexpr auto dotProductInputsRows =
    std::to_array<NamedValue>({{0x1, "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR"},
                               {0x2, "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR"}});
constexpr auto dotProductAccelerationRows =
    std::to_array<NamedValue>({{0x1, "signed_accelerated"},
                               {0x2, "unsigned_accelerated"},
                               {0x4, "mixed_signedness_accelerated"},
                               {0x8, "accumulating_saturating_signed_accelerated"},
                               {0x10, "accumulating_saturating_unsigned_accelerated"},
                               {0x20, "accumulating_saturating_mixed_signedness_accelerated"}});
constexpr auto terminationRows = std::to_array<NamedValue>({{0x1, "CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR"}});
constexpr auto intelFeaturesRows =
    std::to_array<NamedValue>({{0x1, "CL_DEVICE_FEATURE_FLAG_DP4A_INTEL"}, {0x2, "CL_DEVICE_FEATURE_FLAG_DPAS_INTEL"}});
constexpr auto usmCapabilitiesRows =
    std::to_array<NamedValue>({{0x1, "CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL"},
                               {0x2, "CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL"},
                               {0x4, "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL"},
                               {0x8, "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL"}});
constexpr auto interopsRows = std::to_array<NamedValue>({{0x2008, "CL_GL_CONTEXT_KHR"},
                                                         {0x2009, "CL_EGL_DISPLAY_KHR"},
                                                         {0x200A, "CL_GLX_DISPLAY_KHR"},
                                                         {0x200B, "CL_WGL_HDC_KHR"},
                                                         {0x200C, "CL_CGL_SHAREGROUP_KHR"},
                                                         {0x2025, "CL_CONTEXT_ADAPTER_D3D9_KHR"},
                                                         {0x2026, "CL_CONTEXT_ADAPTER_D3D9EX_KHR"},
                                                         {0x2027, "CL_CONTEXT_ADAPTER_DXVA_KHR"},
                                                         {0x4014, "CL_CONTEXT_D3D10_DEVICE_KHR"},
                                                         {0x401D, "CL_CONTEXT_D3D11_DEVICE_KHR"},
                                                         {0x4026, "CL_CONTEXT_D3D9_DEVICE_INTEL"},
                                                         {0x4072, "CL_CONTEXT_D3D9EX_DEVICE_INTEL"},
                                                         {0x4073, "CL_CONTEXT_DXVA_DEVICE_INTEL"},
                                                         {0x4097, "CL_CONTEXT_VA_API_DISPLAY_INTEL"}});
constexpr auto armSchedulingRows =
    std::to_array<NamedValue>({{0x1, "CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM"},
                               {0x2, "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM"},
                               {0x4, "CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM"},
                               {0x8, "CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM"},
                               {0x10, "CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM"},
                               {0x20, "CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM"},
                               {0x40, "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM"},
                               {0x80, "CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM"}});
constexpr auto armTerminationRows = std::to_array<NamedValue>({{0x1, "CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM"},
                                                               {0x2, "CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM"},
                                                               {0x4, "CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM"}});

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
constinit const NameTable platformCommandBuffers = platformCommandBuffersRows;
constinit const NameTable commandBuffers = commandBuffersRows;
constinit const NameTable mutableDispatch = mutableDispatchRows;
constinit const NameTable svmTypeCapabilities = svmTypeCapabilitiesRows;
constinit const NameTable memoryHandles = memoryHandlesRows;
constinit const NameTable semaphoreTypes = semaphoreTypesRows;
constinit const NameTable semaphoreHandles = semaphoreHandlesRows;
constinit const NameTable kernelClocks = kernelClocksRows;
constinit const NameTable fissionTypes = fissionTypesRows;
constinit const NameTable fissionDomains = fissionDomainsRows;
constinit const NameTable floatAtomics = floatAtomicsRows;
constinit const NameTable dotProductInputs = dotProductInputsRows;
constinit const NameTable dotProductAcceleration = dotProductAccelerationRows;
constinit const NameTable termination = terminationRows;
constinit const NameTable intelFeatures = intelFeaturesRows;
constinit const NameTable usmCapabilities = usmCapabilitiesRows;
constinit const NameTable interops = interopsRows;
constinit const NameTable armScheduling = armSchedulingRows;
constinit const NameTable armTermination = armTerminationRows;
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

} // namespace cldeck
