#include "core/kernel_analysis/gpu_limits.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace cldeck {
namespace {

constexpr std::uint64_t kibibyte = 1024;

/// The row whose `names` has this word.
template <typename Rows>
auto rowNaming(const Rows& rows, std::string_view name) -> decltype(&*rows.begin())
{
    const auto found = std::ranges::find_if(rows, [name](const auto& row) { return holds(words(row.names), name); });
    return found == rows.end() ? nullptr : &*found;
}

std::optional<GpuLimits> nvidiaLimits(std::string_view name)
{
    struct Row {
        std::string_view names;
        std::uint64_t warps;
        std::uint64_t blocks;
        std::uint64_t sharedKibibytes;
    };
    static constexpr auto rows = std::to_array<Row>({{"50 53 60 62", 64, 32, 64},
                                                     {"52 61 70 72", 64, 32, 96},
                                                     {"75", 32, 16, 64},
                                                     {"80", 64, 32, 164},
                                                     {"86 88", 48, 16, 100},
                                                     {"87", 48, 16, 164},
                                                     {"89 120 121", 48, 24, 100},
                                                     {"90 100 103", 64, 32, 228},
                                                     {"101 110", 48, 24, 228}});
    // A letter after the number, as in sm_90a, adds instructions and changes no limit.
    const std::string_view digits = name.substr(3, name.find_first_not_of("0123456789", 3) - 3);
    const Row* row = rowNaming(rows, digits);
    if (row == nullptr)
        return std::nullopt;
    const int capability = parseWhole<int>(digits).value_or(0);
    const std::uint64_t schedulers = capability == 60 ? 2 : 4;
    return GpuLimits{.vendor = GpuLimits::Vendor::Nvidia,
                     .architecture = std::string(name),
                     .lanes = 32,
                     .schedulers = schedulers,
                     .wavesPerScheduler = row->warps / schedulers,
                     .registers = 64 * kibibyte / 32 / schedulers,
                     .registerStep = 8,
                     .localBytes = row->sharedKibibytes * kibibyte,
                     .localStep = capability >= 80 ? 128U : 256U,
                     .localReserved = capability >= 80 ? kibibyte : 0,
                     .groups = row->blocks,
                     .groupRegisters = (capability == 53 || capability == 62 ? 32 : 64) * kibibyte};
}

std::optional<GpuLimits> amdLimits(std::string_view name)
{
    struct Row {
        std::string_view names;
        std::uint64_t lanes;
        std::uint64_t waves;
        std::uint64_t registers;
        std::uint64_t step;
    };
    static constexpr auto rows =
        std::to_array<Row>({{"801 802 803 805 810 900 902 904 906 908 909 90c", 64, 10, 256, 4},
                            {"90a 940 941 942", 64, 8, 512, 8},
                            {"1010 1011 1012 1013", 32, 20, 1024, 8},
                            {"1030 1031 1032 1033 1034 1035 1036", 32, 16, 1024, 16},
                            {"1102 1103 1150 1152", 32, 16, 1024, 16},
                            {"1100 1101 1151 1200 1201", 32, 16, 1536, 24}});
    name = name.substr(0, name.find(':')); // ROCm adds features, as in gfx90a:xnack-.
    const Row* row = rowNaming(rows, name.substr(3));
    if (row == nullptr)
        return std::nullopt;
    // RDNA gives a work-group a pair of compute units, with the local memory and the barriers of both.
    const std::uint64_t units = row->lanes == 32 ? 2 : 1;
    return GpuLimits{.vendor = GpuLimits::Vendor::Amd,
                     .architecture = std::string(name),
                     .lanes = row->lanes,
                     .schedulers = 4,
                     .wavesPerScheduler = row->waves,
                     .registers = row->registers,
                     .registerStep = row->step,
                     .localBytes = units * 64 * kibibyte,
                     .localStep = 512,
                     .groups = units * 16};
}

struct IntelFamily {
    std::string_view names; // The family's, and then ocloc's.
    std::uint64_t engines;
    std::uint64_t threads;
    std::uint64_t localKibibytes;
    std::uint64_t barriers;
    std::uint64_t largestGroup;
};

constexpr auto intelFamilies = std::to_array<IntelFamily>(
    {{"Gen9/Gen11 gen9 gen11 skl kbl cfl whl aml cml icllp", 8, 7, 64, 32, 256},
     {"Xe-LP gen12lp tgllp rkl adl-s adl-p adl-n dg1", 16, 7, 64, 64, 512},
     {"Xe-HPG dg2 dg2-g10 dg2-g11 dg2-g12 acm-g10 acm-g11 acm-g12 ats-m150 ats-m75", 16, 8, 128, 128, 1024},
     {"Xe-HPC pvc", 8, 8, 128, 64, 1024}});

GpuLimits intelLimits(const IntelFamily& family, std::string name)
{
    constexpr std::uint64_t threadRegisters = 128; // A thread in the mode with 256 takes the place of two.
    std::vector<std::uint64_t> sizes = {1, 2, 4, 8, 16, 32, 64};
    if (family.names.starts_with("Xe-HPC"))
        sizes = {1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128};
    for (std::uint64_t& size : sizes)
        size *= kibibyte;
    return {.vendor = GpuLimits::Vendor::Intel,
            .architecture = std::move(name),
            .lanes = 16,
            .schedulers = family.engines,
            .wavesPerScheduler = family.threads,
            .registers = family.threads * threadRegisters,
            .registerStep = threadRegisters,
            .localBytes = family.localKibibytes * kibibyte,
            .localSizes = std::move(sizes),
            .groups = family.barriers,
            .largestGroup = family.largestGroup};
}

} // namespace

std::optional<GpuLimits> limitsOfArchitecture(std::string_view name)
{
    if (name.starts_with("sm_"))
        return nvidiaLimits(name);
    if (name.starts_with("gfx"))
        return amdLimits(name);
    const IntelFamily* family = rowNaming(intelFamilies, name);
    return family != nullptr ? std::optional(intelLimits(*family, std::string(name))) : std::nullopt;
}

std::optional<GpuLimits> limitsOfDevice(const Device& device)
{
    const Properties& properties = device.properties;
    if (!device.isGpu() || device.isSimulator())
        return std::nullopt;
    if (const std::uint64_t major = properties.number("CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV"); major > 0)
        return nvidiaLimits(fmt::format("sm_{}{}", major, properties.number("CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV")));
    if (device.name.starts_with("gfx"))
        return amdLimits(device.name);
    for (const IntelFamily& family : intelFamilies) {
        if (properties.number("CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL") == family.engines &&
            properties.number("CL_DEVICE_NUM_THREADS_PER_EU_INTEL") == family.threads)
            return intelLimits(family, device.name);
    }
    return std::nullopt;
}

} // namespace cldeck
