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

/// The keys that each kernel has once in AMD's metadata. The first three are missing from the assembly's comments.
constexpr auto amdKeys = std::to_array<Phrase>({{".max_flat_workgroup_size", Resource::WorkGroup},
                                                {".vgpr_spill_count", Resource::SpilledRegisters},
                                                {".wavefront_size", Resource::VectorWidth},
                                                {".vgpr_count", Resource::Registers},
                                                {".sgpr_count", Resource::ScalarRegisters},
                                                {".private_segment_fixed_size", Resource::PrivateBytes},
                                                {".group_segment_fixed_size", Resource::LocalBytes}});

/// What follows each occurrence of a key, to the end of the text.
std::vector<std::string_view> textsAfter(std::string_view text, std::string_view key)
{
    std::vector<std::string_view> rests;
    for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + key.size()))
        rests.push_back(text.substr(at + key.size()));
    return rests;
}

/// Reads a MessagePack integer, or the length of a string, and moves past it.
std::uint64_t takePacked(std::string_view& bytes)
{
    const auto take = [&bytes] {
        const unsigned byte = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(bytes.empty() ? 0 : 1);
        return byte;
    };
    const unsigned tag = take();
    if (tag < 0xC0)
        return tag < 0x80 ? tag : tag & 0x1FU;
    std::uint64_t value = 0;
    for (int size = tag == 0xCC || tag == 0xD9 ? 1 : tag == 0xCD || tag == 0xDA ? 2 : 4; size > 0; --size)
        value = value << 8U | take();
    return value;
}

std::vector<KernelResources> resourcesInCodeObject(std::string_view notes)
{
    const auto valuesOf = [notes](std::string_view key) {
        return textsAfter(notes, static_cast<char>(0xA0 + key.size()) + std::string(key));
    };
    std::vector<KernelResources> all;
    for (std::string_view symbol : valuesOf(".symbol")) {
        const std::uint64_t length = takePacked(symbol);
        all.push_back({replaced(std::string(symbol.substr(0, length)), ".kd", "")});
    }
    for (const auto& [key, resource] : amdKeys) {
        std::vector<std::string_view> values = valuesOf(key);
        for (std::size_t index = 0; values.size() == all.size() && index < all.size(); ++index)
            all[index].amounts[resource] = takePacked(values[index]);
    }
    return all;
}

/// `yaml` starts with the first entry of the list "kernels" in the section .ze_info.
std::vector<KernelResources> resourcesInZeInfo(std::string_view yaml)
{
    using enum Resource;
    static constexpr auto keys = std::to_array<Phrase>({{"grf_count:", Registers},
                                                        {"simd_size:", VectorWidth},
                                                        {"slm_size:", LocalBytes},
                                                        {"barrier_count:", Barriers},
                                                        {"spill_size:", SpillBytes},
                                                        {"private_size:", PrivateBytes}});
    std::vector<KernelResources> all;
    bool inPrivateSpace = false; // An older compiler lists private memory as a buffer, with its use before its size.
    for (const std::string_view line : split(yaml.substr(0, yaml.find('\0')), '\n')) {
        std::vector<std::string> parts = words(line);
        if (!line.starts_with(' ') || parts.empty())
            break;
        if (std::exchange(inPrivateSpace, parts.back() == "private_space") && parts[0] == "size:")
            parts[0] = "private_size:";
        if (line.starts_with("  - name:"))
            all.push_back({parts.back()});
        for (const auto& [key, resource] : keys) {
            if (!all.empty() && parts.size() == 2 && parts[0] == key)
                all.back().amounts[resource] = parseWhole<std::uint64_t>(parts[1]).value_or(0);
        }
    }
    return all;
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
                                        {"barriers", Message::tr("Barriers")},
                                        {"vector_width", Message::tr("Vector width")}})
        .at(static_cast<std::size_t>(resource));
}

void noteResourcesInLog(std::vector<KernelResources>& all, std::string_view log)
{
    using enum Resource;
    static constexpr auto phrases = std::to_array<Phrase>({{"Used # registers", Registers},
                                                           {" # bytes spill stores", SpillBytes},
                                                           {" # bytes stack frame", PrivateBytes},
                                                           {" # bytes smem", LocalBytes},
                                                           {"successfully vectorized (#)", VectorWidth},
                                                           {"compiled SIMD#", VectorWidth},
                                                           {"allocated # regs", Registers},
                                                           {"spilled around #", SpilledRegisters}});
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
}

std::vector<KernelResources> resourcesOf(const std::vector<Kernel>& kernels, std::string_view log)
{
    using enum Resource;
    std::vector<KernelResources> all;
    all.reserve(kernels.size());
    for (const Kernel& kernel : kernels)
        all.push_back(
            {kernel.name,
             {{WorkGroup, kernel.maxWorkGroup}, {PrivateBytes, kernel.privateBytes}, {LocalBytes, kernel.localBytes}}});
    noteResourcesInLog(all, log);
    return all;
}

std::vector<KernelResources> resourcesInAmdgcn(std::string_view assembly)
{
    using enum Resource;
    static constexpr auto phrases = std::to_array<Phrase>({{"; NumVgprs: #", Registers},
                                                           {"; TotalNumVgprs: #", Registers},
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
    for (const auto& [key, resource] : std::span(amdKeys).first(3)) {
        const std::vector<std::string_view> values = textsAfter(assembly, " " + std::string(key) + ":");
        for (std::size_t index = 0; values.size() == all.size() && index < all.size(); ++index)
            all[index].amounts[resource] = parseWhole<std::uint64_t>(trimmed(lineOf(values[index], 1))).value_or(0);
    }
    return all;
}

std::vector<KernelResources> resourcesInPtxasLog(std::string_view log)
{
    std::vector<KernelResources> all;
    for (const std::string_view rest : textsAfter(log, "entry function '"))
        all.push_back({std::string(rest.substr(0, rest.find('\'')))});
    noteResourcesInLog(all, log);
    return all;
}

std::vector<KernelResources> resourcesInBinary(std::string_view binary)
{
    if (!binary.starts_with("\177ELF"))
        return {};
    if (const auto notes = textsAfter(binary, "amdhsa.kernels"); !notes.empty())
        return resourcesInCodeObject(notes.front());
    const auto lists = textsAfter(binary, "\nkernels:\n");
    return lists.empty() ? std::vector<KernelResources>() : resourcesInZeInfo(lists.front());
}

void updateResources(std::vector<KernelResources>& kernels, const std::vector<KernelResources>& more)
{
    for (const auto& [name, amounts] : more) {
        KernelResources* known = findNamed(kernels, name);
        for (const auto& [resource, amount] : amounts) {
            if (known != nullptr)
                known->amounts[resource] = amount;
        }
    }
}

} // namespace cldeck
