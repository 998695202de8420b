#include "core/compiler/resources.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

namespace cldeck {
namespace {

struct Phrase {
    std::string_view pattern; // # stands for the number.
    Resource resource;
};

void noteAmounts(std::string_view line, std::span<const Phrase> phrases, KernelResources& kernel)
{
    for (const auto& [pattern, resource] : phrases) {
        const auto sides = split(pattern, '#');
        for (std::size_t start = 0; start < line.size(); ++start) {
            const std::size_t end = std::min(line.find_first_not_of("0123456789", start), line.size());
            const auto amount = parseWhole<std::uint64_t>(line.substr(start, end - start));
            if (amount && line.substr(0, start).ends_with(sides[0]) && line.substr(end).starts_with(sides[1]))
                kernel.amounts[resource] = *amount;
            start = end;
        }
    }
}

} // namespace

ResourceName nameOf(Resource resource)
{
    return std::to_array<ResourceName>({{"work_group_limit", Message::tr("Work-group limit")},
                                        {"private_bytes", Message::tr("Private bytes")},
                                        {"local_bytes", Message::tr("Local bytes")},
                                        {"registers", Message::tr("Registers")},
                                        {"scalar_registers", Message::tr("Scalar registers")},
                                        {"spill_bytes", Message::tr("Spilled bytes")},
                                        {"spilled_registers", Message::tr("Spilled registers")},
                                        {"occupancy", Message::tr("Waves per SIMD")},
                                        {"vector_width", Message::tr("Vector width")}})
        .at(static_cast<std::size_t>(resource));
}

std::vector<KernelResources> resourcesOf(const std::vector<Kernel>& kernels, std::string_view log)
{
    using enum Resource;
    static constexpr auto phrases = std::to_array<Phrase>({{"Used # registers", Registers},
                                                           {" # bytes spill stores", SpillBytes},
                                                           {"successfully vectorized (#)", VectorWidth},
                                                           {"compiled SIMD#", VectorWidth},
                                                           {"allocated # regs", Registers},
                                                           {"spilled around #", SpilledRegisters}});
    std::vector<KernelResources> all;
    all.reserve(kernels.size());
    for (const Kernel& kernel : kernels)
        all.push_back(
            {kernel.name,
             {{WorkGroup, kernel.maxWorkGroup}, {PrivateBytes, kernel.privateBytes}, {LocalBytes, kernel.localBytes}}});
    KernelResources* subject = nullptr;
    for (const std::string_view line : split(log, '\n')) {
        for (const std::string_view lead :
             {"entry function '", "Function properties for ", "Kernel \"", "warning: kernel "}) {
            if (const auto at = line.find(lead); at != std::string_view::npos) {
                const std::string_view rest = line.substr(at + lead.size());
                subject = findNamed(all, rest.substr(0, rest.find_first_of("'\" \r")));
            }
        }
        if (subject != nullptr)
            noteAmounts(line, phrases, *subject);
    }
    return all;
}

std::vector<KernelResources> resourcesInAmdgcn(std::string_view assembly)
{
    using enum Resource;
    static constexpr auto phrases = std::to_array<Phrase>({{"; NumVgprs: #", Registers},
                                                           {"; NumSgprs: #", ScalarRegisters},
                                                           {"; TotalNumSgprs: #", ScalarRegisters},
                                                           {"; ScratchSize: #", PrivateBytes},
                                                           {"; LDSByteSize: #", LocalBytes},
                                                           {"; Occupancy: #", Occupancy}});
    std::vector<KernelResources> all;
    bool inKernel = false;
    for (const std::string_view line : split(assembly, '\n')) {
        if (trimmed(line).starts_with(".amdhsa_kernel "))
            all.push_back({words(line).back()});
        inKernel = line.starts_with("; Kernel info") || (inKernel && line.starts_with(';'));
        if (inKernel && !all.empty())
            noteAmounts(line, phrases, all.back());
    }
    return all;
}

} // namespace cldeck
