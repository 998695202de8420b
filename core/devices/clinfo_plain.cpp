#include "core/devices/clinfo_plain.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {
namespace {

enum class Spelling : std::uint8_t {
    Scalars, // One number for each property, with whatever unit behind it.
    Numbers, // A list.
    Text,
    Flag,
    Names, // The ends of constants' names.
    Cache,
    Versions, // A name and a version on this line and on each that continues it.
    Heading,  // The lines below it say Yes or No to each bit.
};

struct PlainLabel {
    std::string_view name;
    std::string_view properties;
    Spelling spelling = Spelling::Scalars;
    std::string_view prefix = {};
};

constexpr auto plainLabels = std::to_array<PlainLabel>({
    {"Platform Name", "CL_PLATFORM_NAME", Spelling::Text},
    {"Platform Vendor", "CL_PLATFORM_VENDOR", Spelling::Text},
    {"Platform Version", "CL_PLATFORM_VERSION", Spelling::Text},
    {"Platform Profile", "CL_PLATFORM_PROFILE", Spelling::Text},
    {"Platform Extensions", "CL_PLATFORM_EXTENSIONS", Spelling::Text},
    {"Platform Extensions with Version", "CL_PLATFORM_EXTENSIONS_WITH_VERSION", Spelling::Versions},
    {"Platform Numeric Version", "CL_PLATFORM_NUMERIC_VERSION"},
    {"Platform Extensions function suffix", "CL_PLATFORM_ICD_SUFFIX_KHR", Spelling::Text},
    {"Platform Host timer resolution", "CL_PLATFORM_HOST_TIMER_RESOLUTION"},
    {"Device Name", "CL_DEVICE_NAME", Spelling::Text},
    {"Device Vendor", "CL_DEVICE_VENDOR", Spelling::Text},
    {"Device Vendor ID", "CL_DEVICE_VENDOR_ID"},
    {"Device Version", "CL_DEVICE_VERSION", Spelling::Text},
    {"Device UUID", "CL_DEVICE_UUID_KHR", Spelling::Text},
    {"Driver UUID", "CL_DRIVER_UUID_KHR", Spelling::Text},
    {"Device Numeric Version", "CL_DEVICE_NUMERIC_VERSION"},
    {"Driver Version", "CL_DRIVER_VERSION", Spelling::Text},
    {"Device OpenCL C Version", "CL_DEVICE_OPENCL_C_VERSION", Spelling::Text},
    {"Device OpenCL C all versions", "CL_DEVICE_OPENCL_C_ALL_VERSIONS", Spelling::Versions},
    {"Device OpenCL C features", "CL_DEVICE_OPENCL_C_FEATURES", Spelling::Versions},
    {"Latest conformance test passed", "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED", Spelling::Text},
    {"Latest comfornace test passed", "CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED", Spelling::Text},
    {"Device Type", "CL_DEVICE_TYPE", Spelling::Names, "CL_DEVICE_TYPE_"},
    {"Device Board Name (AMD)", "CL_DEVICE_BOARD_NAME_AMD", Spelling::Text},
    {"Device Profile", "CL_DEVICE_PROFILE", Spelling::Text},
    {"Device Available", "CL_DEVICE_AVAILABLE", Spelling::Flag},
    {"Compiler Available", "CL_DEVICE_COMPILER_AVAILABLE", Spelling::Flag},
    {"Linker Available", "CL_DEVICE_LINKER_AVAILABLE", Spelling::Flag},
    {"Max compute units", "CL_DEVICE_MAX_COMPUTE_UNITS"},
    {"SIMD per compute unit (AMD)", "CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD"},
    {"SIMD width (AMD)", "CL_DEVICE_SIMD_WIDTH_AMD"},
    {"Max clock frequency", "CL_DEVICE_MAX_CLOCK_FREQUENCY"},
    {"Compute Capability (NV)", "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV"},
    {"Graphics IP (AMD)", "CL_DEVICE_GFXIP_MAJOR_AMD CL_DEVICE_GFXIP_MINOR_AMD"},
    {"Slices (Intel)", "CL_DEVICE_NUM_SLICES_INTEL"},
    {"Sub-slices per slice (Intel)", "CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL"},
    {"EUs per sub-slice (Intel)", "CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL"},
    {"Threads per EU (Intel)", "CL_DEVICE_NUM_THREADS_PER_EU_INTEL"},
    {"Max number of sub-devices", "CL_DEVICE_PARTITION_MAX_SUB_DEVICES"},
    {"Max work item dimensions", "CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS"},
    {"Max work item sizes", "CL_DEVICE_MAX_WORK_ITEM_SIZES", Spelling::Numbers},
    {"Max work group size", "CL_DEVICE_MAX_WORK_GROUP_SIZE"},
    {"Preferred work group size multiple (device)", "CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE"},
    {"Warp size (NV)", "CL_DEVICE_WARP_SIZE_NV"},
    {"Wavefront width (AMD)", "CL_DEVICE_WAVEFRONT_WIDTH_AMD"},
    {"Max sub-groups per work group", "CL_DEVICE_MAX_NUM_SUB_GROUPS"},
    {"Sub-group sizes (Intel)", "CL_DEVICE_SUB_GROUP_SIZES_INTEL", Spelling::Numbers},
    {"char", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR"},
    {"short", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT"},
    {"int", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT CL_DEVICE_NATIVE_VECTOR_WIDTH_INT"},
    {"long", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG"},
    {"half", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF"},
    {"float", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT"},
    {"double", "CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE"},
    {"Half-precision Floating-point support", "CL_DEVICE_HALF_FP_CONFIG", Spelling::Heading},
    {"Single-precision Floating-point support", "CL_DEVICE_SINGLE_FP_CONFIG", Spelling::Heading},
    {"Double-precision Floating-point support", "CL_DEVICE_DOUBLE_FP_CONFIG", Spelling::Heading},
    {"Address bits", "CL_DEVICE_ADDRESS_BITS"},
    {"Global memory size", "CL_DEVICE_GLOBAL_MEM_SIZE"},
    {"Error Correction support", "CL_DEVICE_ERROR_CORRECTION_SUPPORT", Spelling::Flag},
    {"Max memory allocation", "CL_DEVICE_MAX_MEM_ALLOC_SIZE"},
    {"Unified memory for Host and Device", "CL_DEVICE_HOST_UNIFIED_MEMORY", Spelling::Flag},
    {"Integrated memory (NV)", "CL_DEVICE_INTEGRATED_MEMORY_NV", Spelling::Flag},
    {"Shared Virtual Memory (SVM) capabilities", "CL_DEVICE_SVM_CAPABILITIES", Spelling::Heading},
    {"Minimum alignment for any data type", "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE"},
    {"Alignment of base address", "CL_DEVICE_MEM_BASE_ADDR_ALIGN"},
    {"SVM", "CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT"},
    {"Global", "CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT"},
    {"Local", "CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT"},
    {"Max size for global variable", "CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE"},
    {"Preferred total size of global vars", "CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE"},
    {"Global Memory cache type", "CL_DEVICE_GLOBAL_MEM_CACHE_TYPE", Spelling::Cache},
    {"Global Memory cache size", "CL_DEVICE_GLOBAL_MEM_CACHE_SIZE"},
    {"Global Memory cache line size", "CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE"},
    {"Image support", "CL_DEVICE_IMAGE_SUPPORT", Spelling::Flag},
    {"Max number of samplers per kernel", "CL_DEVICE_MAX_SAMPLERS"},
    {"Max size for 1D images from buffer", "CL_DEVICE_IMAGE_MAX_BUFFER_SIZE"},
    {"Max 1D or 2D image array size", "CL_DEVICE_IMAGE_MAX_ARRAY_SIZE"},
    {"Base address alignment for 2D image buffers", "CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT"},
    {"Pitch alignment for 2D image buffers", "CL_DEVICE_IMAGE_PITCH_ALIGNMENT"},
    {"Max 2D image size", "CL_DEVICE_IMAGE2D_MAX_WIDTH CL_DEVICE_IMAGE2D_MAX_HEIGHT"},
    {"Max 3D image size", "CL_DEVICE_IMAGE3D_MAX_WIDTH CL_DEVICE_IMAGE3D_MAX_HEIGHT CL_DEVICE_IMAGE3D_MAX_DEPTH"},
    {"Max number of read image args", "CL_DEVICE_MAX_READ_IMAGE_ARGS"},
    {"Max number of write image args", "CL_DEVICE_MAX_WRITE_IMAGE_ARGS"},
    {"Max number of read/write image args", "CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS"},
    {"Pipe support", "CL_DEVICE_PIPE_SUPPORT", Spelling::Flag},
    {"Max number of pipe args", "CL_DEVICE_MAX_PIPE_ARGS"},
    {"Max active pipe reservations", "CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS"},
    {"Max pipe packet size", "CL_DEVICE_PIPE_MAX_PACKET_SIZE"},
    {"Local memory type", "CL_DEVICE_LOCAL_MEM_TYPE", Spelling::Names, "CL_"},
    {"Local memory size", "CL_DEVICE_LOCAL_MEM_SIZE"},
    {"Local memory banks (AMD)", "CL_DEVICE_LOCAL_MEM_BANKS_AMD"},
    {"Registers per block (NV)", "CL_DEVICE_REGISTERS_PER_BLOCK_NV"},
    {"Max number of constant args", "CL_DEVICE_MAX_CONSTANT_ARGS"},
    {"Max constant buffer size", "CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE"},
    {"Generic address space support", "CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", Spelling::Flag},
    {"Max size of kernel argument", "CL_DEVICE_MAX_PARAMETER_SIZE"},
    {"Queue properties", "CL_DEVICE_QUEUE_PROPERTIES", Spelling::Heading},
    {"Queue properties (on host)", "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES", Spelling::Heading},
    {"Queue properties (on device)", "CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES", Spelling::Heading},
    {"Preferred size", "CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE"},
    {"Max size", "CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE"},
    {"Max queues on device", "CL_DEVICE_MAX_ON_DEVICE_QUEUES"},
    {"Max events on device", "CL_DEVICE_MAX_ON_DEVICE_EVENTS"},
    {"Prefer user sync for interop", "CL_DEVICE_PREFERRED_INTEROP_USER_SYNC", Spelling::Flag},
    {"Profiling timer resolution", "CL_DEVICE_PROFILING_TIMER_RESOLUTION"},
    {"Execution capabilities", "CL_DEVICE_EXECUTION_CAPABILITIES", Spelling::Heading},
    {"Non-uniform work-groups", "CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT", Spelling::Flag},
    {"Work-group collective functions", "CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", Spelling::Flag},
    {"Sub-group independent forward progress", "CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS", Spelling::Flag},
    {"Kernel execution timeout (NV)", "CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV", Spelling::Flag},
    {"Concurrent copy and kernel execution (NV)", "CL_DEVICE_GPU_OVERLAP_NV", Spelling::Flag},
    {"IL version", "CL_DEVICE_IL_VERSION", Spelling::Text},
    {"ILs with version", "CL_DEVICE_ILS_WITH_VERSION", Spelling::Versions},
    {"SPIR versions", "CL_DEVICE_SPIR_VERSIONS", Spelling::Text},
    {"printf() buffer size", "CL_DEVICE_PRINTF_BUFFER_SIZE"},
    {"Built-in kernels", "CL_DEVICE_BUILT_IN_KERNELS", Spelling::Text},
    {"Device Extensions", "CL_DEVICE_EXTENSIONS", Spelling::Text},
    {"Device Extensions with Version", "CL_DEVICE_EXTENSIONS_WITH_VERSION", Spelling::Versions},
});

constexpr auto plainBits = std::to_array<PlainLabel>({
    {"Denormals", "CL_FP_DENORM"},
    {"Infinity and NANs", "CL_FP_INF_NAN"},
    {"Round to nearest", "CL_FP_ROUND_TO_NEAREST"},
    {"Round to zero", "CL_FP_ROUND_TO_ZERO"},
    {"Round to infinity", "CL_FP_ROUND_TO_INF"},
    {"IEEE754-2008 fused multiply-add", "CL_FP_FMA"},
    {"Support is emulated in software", "CL_FP_SOFT_FLOAT"},
    {"Correctly-rounded divide and sqrt operations", "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT"},
    {"Coarse-grained buffer sharing", "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER"},
    {"Fine-grained buffer sharing", "CL_DEVICE_SVM_FINE_GRAIN_BUFFER"},
    {"Fine-grained system sharing", "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM"},
    {"Atomics", "CL_DEVICE_SVM_ATOMICS"},
    {"Out-of-order execution", "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE"},
    {"Profiling", "CL_QUEUE_PROFILING_ENABLE"},
    {"Run OpenCL kernels", "CL_EXEC_KERNEL"},
    {"Run native kernels", "CL_EXEC_NATIVE_KERNEL"},
});

std::vector<std::string> numbersIn(std::string value)
{
    if (value.starts_with("0x"))
        return {words(value).front()};
    std::ranges::replace_if(value, std::not_fn(isDigit), ' ');
    return words(value);
}

std::string constantsIn(std::string value, std::string_view prefix)
{
    std::ranges::transform(value, value.begin(), [](char c) {
        return c == ',' ? ' ' : isLetter(c) ? static_cast<char>(c & ~' ') : c;
    });
    std::vector<std::string> names = words(value);
    for (std::string& name : names)
        name.insert(0, prefix);
    return join(names, " | ");
}

/// "OpenCL C   0x400000 (1.0.0)" becomes "OpenCL C:0x400000 ".
std::string versionedName(std::string_view line)
{
    const auto number = line.rfind(" 0x");
    return number == std::string_view::npos
               ? ""
               : std::string(trimmed(line.substr(0, number))) + ":" + words(line.substr(number)).front() + " ";
}

class PlainReportReader {
public:
    PrintedReport read(std::string_view text)
    {
        for (std::string_view line : split(text, '\n')) {
            line = trimmed(line.substr(std::min(line.find_first_not_of(" \t>"), line.size())));
            if (line.starts_with("NULL platform behavior") || line.starts_with("ICD loader properties"))
                break;
            readLine(line);
        }
        return std::move(m_report);
    }

private:
    void readLine(std::string_view line)
    {
        const auto gap = std::min({line.find("  "), line.find('\t'), line.size()});
        const std::string_view name = line.substr(0, gap);
        const std::string value(trimmed(line.substr(gap)));
        const PlainLabel* label = findNamed(plainLabels, name);
        if (const PlainLabel* bit = findNamed(plainBits, name); bit != nullptr && m_open == Spelling::Heading) {
            m_list->append(value == "Yes" ? std::string(bit->properties) + " " : "");
        } else if (label == nullptr && m_open == Spelling::Versions && value.starts_with("0x")) {
            m_list->append(versionedName(line));
        } else {
            m_open = Spelling::Text;
            if (name == "Number of devices" && !m_report.empty())
                m_report[m_platform].listed = true;
            if (label != nullptr && (value != "(n/a)" || label->spelling != Spelling::Heading))
                store(*label, value == "(n/a)" ? "" : value, valuesFor(*label, value));
        }
    }

    /// Each platform is described first, and named again before its devices.
    Printed& valuesFor(const PlainLabel& label, const std::string& value)
    {
        if (label.properties == "CL_PLATFORM_NAME") {
            const auto known = std::ranges::find_if(m_report, [&](PrintedPlatform& platform) {
                return !platform.listed && platform.values["CL_PLATFORM_NAME"] == value;
            });
            m_platform = static_cast<std::size_t>(known - m_report.begin());
        }
        m_report.resize(std::max(m_report.size(), m_platform + 1));
        PrintedPlatform& platform = m_report[m_platform];
        if (label.properties.starts_with("CL_PLATFORM_"))
            return platform.values;
        const bool isNew = label.properties == "CL_DEVICE_NAME" || platform.devices.empty();
        return platform.devices[static_cast<std::uint32_t>(platform.devices.size() - (isNew ? 0 : 1))];
    }

    void store(const PlainLabel& label, const std::string& value, Printed& values)
    {
        const std::vector<std::string> properties = words(label.properties);
        std::string& first = values[properties.front()];
        const std::vector<std::string> numbers = numbersIn(value);
        if (value.starts_with('<') || label.spelling == Spelling::Text) { // A failed query stays as it is.
            first = value;
        } else if (label.spelling == Spelling::Scalars) {
            for (std::size_t index = 0; index < properties.size(); ++index)
                values[properties[index]] = index < numbers.size() ? numbers[index] : value;
            if (label.properties == "CL_DEVICE_ADDRESS_BITS" && value.ends_with("-Endian"))
                values["CL_DEVICE_ENDIAN_LITTLE"] = contains(value, "Little") ? "CL_TRUE" : "CL_FALSE";
        } else if (label.spelling == Spelling::Numbers || label.spelling == Spelling::Names) {
            first = label.spelling == Spelling::Numbers ? join(numbers, " ") : constantsIn(value, label.prefix);
        } else if (label.spelling == Spelling::Flag) {
            first = value == "Yes" ? "CL_TRUE" : value == "No" ? "CL_FALSE" : value;
        } else if (label.spelling == Spelling::Cache) {
            first = value == "None"            ? "CL_NONE"
                    : contains(value, "Write") ? "CL_READ_WRITE_CACHE"
                                               : "CL_READ_ONLY_CACHE";
        } else {
            first = label.spelling == Spelling::Versions ? versionedName(value) : "";
            m_open = label.spelling;
            m_list = &first;
        }
    }

    PrintedReport m_report;
    std::size_t m_platform = 0;
    Spelling m_open = Spelling::Text; // Versions or Heading while further lines belong to `m_list`.
    std::string* m_list = nullptr;
};

} // namespace

PrintedReport readPlainClinfo(std::string_view text)
{
    return contains(text, "Platform Name  ") || contains(text, "Device Name  ") ? PlainReportReader().read(text)
                                                                                : PrintedReport();
}

} // namespace cldeck
