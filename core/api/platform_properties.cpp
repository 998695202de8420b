// The properties of a platform.
// A row gives its key as a number where older OpenCL headers lack the constant.
#include "core/api/names.h"
#include "core/api/properties.h"

#include <CL/cl_ext.h>

#define KEY(constant) #constant, constant

namespace cldeck {

const std::vector<PropertySpec>& platformProperties() // NOLINT(readability-function-size): a table
{
    using enum PropertyGroup;
    using enum PropertyType;
    static const std::vector<PropertySpec> table = {
        {KEY(CL_PLATFORM_NAME), Identity, Text, Message::tr("Name"), Message::tr("The name that the driver gives it.")},
        {KEY(CL_PLATFORM_VENDOR), Identity, Text, Message::tr("Vendor"), Message::tr("Who makes it.")},
        {KEY(CL_PLATFORM_VERSION), Identity, Text, Message::tr("OpenCL version"),
         Message::tr("Decides which API calls exist.")},
        {KEY(CL_PLATFORM_NUMERIC_VERSION),
         Identity,
         UInt,
         Message::tr("Numeric version"),
         Message::tr("The version as a number that code can compare."),
         {.unit = Unit::Version, .since = 300, .earlierWith = "cl_khr_extended_versioning"}},
        {KEY(CL_PLATFORM_PROFILE), Identity, Text, Message::tr("Profile"),
         Message::tr("The embedded profile has lower limits and precision.")},
        {KEY(CL_PLATFORM_EXTENSIONS), Identity, Words, Message::tr("Extensions"),
         Message::tr("What it offers beyond core OpenCL.")},
        {KEY(CL_PLATFORM_EXTENSIONS_WITH_VERSION),
         Identity,
         NameVersions,
         Message::tr("Extensions with versions"),
         Message::tr("The same list, with each entry's version."),
         {.since = 300, .earlierWith = "cl_khr_extended_versioning"}},
        {KEY(CL_PLATFORM_HOST_TIMER_RESOLUTION),
         Identity,
         ULong,
         Message::tr("Host timer resolution"),
         Message::tr("The step of clGetHostTimer; 0 if there is none."),
         {.unit = Unit::Nanosecond, .since = 210}},
        {KEY(CL_PLATFORM_ICD_SUFFIX_KHR),
         Identity,
         Text,
         Message::tr("Suffix of extension functions"),
         Message::tr("The loader finds the vendor's functions by this ending."),
         {.extension = "cl_khr_icd"}},
        {"CL_PLATFORM_UNLOADABLE_KHR",
         0x0921,
         Identity,
         Bool,
         Message::tr("Can be unloaded"),
         Message::tr("Whether the loader may unload the driver."),
         {.extension = "cl_khr_icd_unloadable"}},
        {"CL_PLATFORM_MAX_KEYS_AMD",
         0x403C,
         Identity,
         Size,
         Message::tr("Metadata keys"),
         Message::tr("How many keys can attach your data to objects."),
         {.extension = "cl_amd_object_metadata"}},
        {"CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR",
         0x0908,
         Queues,
         Bits,
         Message::tr("Command buffers"),
         Message::tr("What a recorded sequence of commands may do."),
         {.names = names::platformCommandBuffers, .extension = "cl_khr_command_buffer_multi_device"}},
        {"CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR",
         0x0909,
         Sharing,
         BitsList,
         Message::tr("Types of SVM"),
         Message::tr("How far host and kernels can share pointers."),
         {.names = names::svmTypeCapabilities, .extension = "cl_khr_unified_svm"}},
        {KEY(CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR),
         Sharing,
         UIntEnums,
         Message::tr("Memory import"),
         Message::tr("The handles that it takes from APIs such as Vulkan."),
         {.names = names::memoryHandles, .extension = "cl_khr_external_memory"}},
        {KEY(CL_PLATFORM_SEMAPHORE_TYPES_KHR),
         Sharing,
         UIntEnums,
         Message::tr("Semaphore types"),
         Message::tr("The semaphores that queues can signal and wait for."),
         {.names = names::semaphoreTypes, .extension = "cl_khr_semaphore"}},
        {KEY(CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR),
         Sharing,
         UIntEnums,
         Message::tr("Semaphore import"),
         Message::tr("The handles that it takes from APIs such as Vulkan."),
         {.names = names::semaphoreHandles, .extension = "cl_khr_external_semaphore"}},
        {KEY(CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR),
         Sharing,
         UIntEnums,
         Message::tr("Semaphore export"),
         Message::tr("The handles that it gives to APIs such as Vulkan."),
         {.names = names::semaphoreHandles, .extension = "cl_khr_external_semaphore"}},
    };
    return table;
}

} // namespace cldeck
