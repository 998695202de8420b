#include "core/devices/processor.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <map>

namespace cldeck {
namespace {

using Vendor = Processor::Vendor;

struct Architecture {
    Vendor vendor;
    int family;              // For Arm, the implementer.
    std::string_view models; // In hexadecimal, alone or as ranges. For Arm, the part.
    std::string_view name;
    std::string_view compilers;
    std::string_view promises;   // The CPU flags that code for this name relies on, and that a machine may lack.
    std::string_view needs = {}; // A CPU flag that tells this architecture from the next row's.
};

const auto architectures = std::to_array<Architecture>({
    {Vendor::Amd, 0x17, "0-2f", "znver1", "GCC 6, Clang 4", "avx2"},
    {Vendor::Amd, 0x17, "30-ff", "znver2", "GCC 9, Clang 9", "avx2"},
    {Vendor::Amd, 0x19, "10-1f 60-af", "znver4", "GCC 12.3, Clang 16, AOCC 4", "avx512vl"},
    {Vendor::Amd, 0x19, "0-f 20-5f", "znver3", "GCC 10.3, Clang 12, AOCC 3", "avx2"},
    {Vendor::Amd, 0x1a, "0-4f 60-7f d0-d7", "znver5", "GCC 14, Clang 19, AOCC 5", "avx512vl"},
    {Vendor::Intel, 6, "2a 2d", "sandybridge", "GCC 4.9, Clang 3.6", "avx"},
    {Vendor::Intel, 6, "3a 3e", "ivybridge", "GCC 4.9, Clang 3.6", "avx"},
    {Vendor::Intel, 6, "3c 3f 45 46", "haswell", "GCC 4.9, Clang 3.6", "avx2"},
    {Vendor::Intel, 6, "3d 47 4f 56", "broadwell", "GCC 4.9, Clang 3.6", "avx2"},
    {Vendor::Intel, 6, "4e 5e 8e 9e a5 a6", "skylake", "GCC 6, Clang 3.9", "avx2"},
    {Vendor::Intel, 6, "55", "cooperlake", "GCC 10, Clang 9", "avx512vl", "avx512_bf16"},
    {Vendor::Intel, 6, "55", "cascadelake", "GCC 9, Clang 8", "avx512vl", "avx512_vnni"},
    {Vendor::Intel, 6, "55", "skylake-avx512", "GCC 6, Clang 3.9", "avx512vl"},
    {Vendor::Intel, 6, "7d 7e", "icelake-client", "GCC 8, Clang 7", "avx512vl"},
    {Vendor::Intel, 6, "6a 6c", "icelake-server", "GCC 8, Clang 7", "avx512vl"},
    {Vendor::Intel, 6, "8c 8d", "tigerlake", "GCC 10, Clang 10", "avx512vl"},
    {Vendor::Intel, 6, "a7", "rocketlake", "GCC 11, Clang 13", "avx512vl"},
    {Vendor::Intel, 6, "97 9a aa ac b7 ba bf", "alderlake", "GCC 11, Clang 12", "avx2"},
    {Vendor::Intel, 6, "8f cf", "sapphirerapids", "GCC 11, Clang 12", "avx512vl avx512_fp16"},
    {Vendor::Intel, 6, "ad ae", "graniterapids", "GCC 13, Clang 16", "avx512vl avx512_fp16"},
    {Vendor::Intel, 6, "c5 c6", "arrowlake", "GCC 14, Clang 18", "avx2"},
    {Vendor::Arm, 0x41, "d08", "cortex-a72", "GCC 5, Clang 3.7", "asimd"},
    {Vendor::Arm, 0x41, "d0b", "cortex-a76", "GCC 9, Clang 9", "asimddp"},
    {Vendor::Arm, 0x41, "d0c", "neoverse-n1", "GCC 9, Clang 10", "asimddp"},
    {Vendor::Arm, 0x41, "d40", "neoverse-v1", "GCC 11, Clang 12", "sve"},
    {Vendor::Arm, 0x41, "d49", "neoverse-n2", "GCC 11, Clang 12", "sve2"},
    {Vendor::Arm, 0x41, "d4f", "neoverse-v2", "GCC 13, Clang 16", "sve2"},
    {Vendor::Arm, 0x46, "1", "a64fx", "GCC 11, Clang 11", "sve"},
});

bool isAmong(std::string_view models, int model)
{
    return std::ranges::any_of(words(models), [model](const std::string& range) {
        const auto ends = split(range, '-');
        return parseWhole<int>(ends.front(), 16) <= model && model <= parseWhole<int>(ends.back(), 16);
    });
}

int numberIn(std::string_view text)
{
    return (text.starts_with("0x") ? parseWhole<int>(text.substr(2), 16) : parseWhole<int>(text)).value_or(-1);
}

struct Cores {
    std::map<std::string_view, std::string_view> fields; // Of the first core.
    std::vector<std::string> flags;                      // Those that all cores have.
    bool isMixed = false;
};

Cores readCores(std::string_view cpuinfo)
{
    Cores cores;
    for (const std::string_view line : split(cpuinfo, '\n')) {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos)
            continue;
        const std::string_view key = trimmed(line.substr(0, colon));
        const std::string_view value = trimmed(line.substr(colon + 1));
        const auto [first, isNew] = cores.fields.emplace(key, value);
        cores.isMixed = cores.isMixed || ((key == "CPU part" || key == "CPU implementer") && first->second != value);
        if ((key == "flags" || key == "Features") && isNew)
            cores.flags = words(value);
        else if ((key == "flags" || key == "Features") && first->second != value)
            std::erase_if(cores.flags, [own = words(value)](const std::string& flag) { return !holds(own, flag); });
    }
    return cores;
}

/// For a machine whose kernel has not told the width of its vectors.
std::uint64_t sveBytesOf(std::string_view architecture)
{
    return architecture == "a64fx" ? 64 : architecture == "neoverse-v1" ? 32 : 16;
}

std::string armBaselineOf(const std::vector<std::string>& flags)
{
    if (!holds(flags, "atomics") || !holds(flags, "asimdrdm") || !holds(flags, "dcpop"))
        return holds(flags, "sve") ? "armv8.2-a+sve" : "armv8-a";
    std::string baseline = "armv8.2-a";
    for (const auto& [flag, feature] : {std::pair{"asimdhp", "+fp16"},
                                        {"asimddp", "+dotprod"},
                                        {"i8mm", "+i8mm"},
                                        {"bf16", "+bf16"},
                                        {"sve", "+sve"},
                                        {"sve2", "+sve2"}})
        baseline += holds(flags, flag) ? feature : "";
    return baseline;
}

/// The processor that PoCL compiles for, from a device's name such as "pthread-haswell-AMD EPYC".
std::string poclTarget(const Device& device)
{
    const std::string& name = device.name;
    const std::size_t start = name.find('-') + 1;
    if (!contains(device.properties.text("CL_DEVICE_VERSION"), "PoCL") || start == 0)
        return {};
    const std::size_t end =
        name.find('-', name.substr(start).starts_with("skylake-avx512") || name.substr(start).starts_with("icelake")
                           ? name.find('-', start) + 1
                           : start);
    return end != std::string::npos ? name.substr(start, end - start) : "";
}

Advice driverAdvice(const Processor& processor, const Device& device)
{
    const std::uint64_t used = device.properties.number("CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT") * 32;
    const bool narrow = used < processor.vectorBits;
    Message text =
        narrow
            ? Message::tr(
                  "The driver reports vectors of %1 bits, but the processor has %2. Kernels may leave much of it idle.")
                  .with(used, processor.vectorBits)
            : Message::tr("The driver uses the processor's full vector width.");
    if (const std::string target = poclTarget(device); !target.empty() && target != processor.architecture)
        text = joined(
            text, " ",
            Message::tr("It compiles for \"%1\", and so does not tune for %2.").with(target, processor.architecture));
    return {"driver", Message::tr("This driver"), text, narrow};
}

std::string oneApiFlags(const Processor& processor)
{
    const bool wide = processor.vectorBits == 512;
    if (processor.vendor == Vendor::Intel && !processor.compilers.empty() && processor.baseline.empty())
        return "-O3 -x" + processor.architecture + (wide ? " -qopt-zmm-usage=high" : "");
    if (holds(processor.extensions, "avx2"))
        return wide ? "-O3 -march=skylake-avx512 -mprefer-vector-width=512" : "-O3 -march=core-avx2";
    return "-O3";
}

} // namespace

Processor identifyProcessor(std::string_view cpuinfo)
{
    auto [fields, flags, isMixed] = readCores(cpuinfo);
    const bool arm = fields.contains("CPU implementer");
    const std::map<std::string_view, Vendor> vendors = {{"GenuineIntel", Vendor::Intel}, {"AuthenticAMD", Vendor::Amd}};
    Processor processor{arm ? Vendor::Arm : Vendor::Other, std::string(fields["model name"])};
    if (vendors.contains(fields["vendor_id"]))
        processor.vendor = vendors.at(fields["vendor_id"]);
    for (const std::string& flag : flags) {
        if (holds(words("sse2 sse4_2 fma f16c asimd asimdhp asimddp sve sve2 bf16 i8mm"), flag) ||
            flag.starts_with("avx") || flag.starts_with("amx"))
            processor.extensions.push_back(flag);
    }
    for (const auto& [flag, bits, level] : {std::tuple{"sse2", 128U, "x86-64"},
                                            {"sse4_2", 128U, "x86-64-v2"},
                                            {"avx", 256U, "x86-64-v2"},
                                            {"avx2", 256U, "x86-64-v3"},
                                            {"avx512vl", 512U, "x86-64-v4"},
                                            {"asimd", 128U, "generic"}}) {
        if (holds(flags, flag)) {
            processor.vectorBits = bits;
            processor.architecture = level;
        }
    }
    const auto* known = std::ranges::find_if(
        architectures, [&, &all = flags, family = numberIn(fields[arm ? "CPU implementer" : "cpu family"]),
                        model = numberIn(fields[arm ? "CPU part" : "model"])](const Architecture& row) {
            return row.vendor == processor.vendor && row.family == family && isAmong(row.models, model) &&
                   (row.needs.empty() || holds(all, row.needs));
        });
    const bool isKnown = known != architectures.end() && !isMixed;
    if (holds(flags, "sve"))
        processor.vectorBits = 8 * parseWhole<std::uint64_t>(fields["sve_default_vector_length"])
                                       .value_or(sveBytesOf(isKnown ? known->name : ""));
    const bool keepsPromises =
        isKnown && std::ranges::all_of(words(known->promises),
                                       [&all = flags](const std::string& flag) { return holds(all, flag); });
    if (!keepsPromises && (isKnown || arm))
        processor.baseline = arm ? armBaselineOf(flags) : processor.architecture;
    if (isKnown) {
        processor.architecture = known->name;
        processor.compilers = known->compilers;
    }
    return processor;
}

Processor processorOf(const Device& device)
{
    return identifyProcessor(device.cpuinfo);
}

std::string compilerFlagsFor(const Processor& processor)
{
    const bool arm = processor.vendor == Processor::Vendor::Arm;
    std::string flags = (arm ? "-O3 -mcpu=" : "-O3 -march=") + processor.architecture;
    if (!processor.baseline.empty())
        flags = "-O3 -march=" + processor.baseline +
                (processor.compilers.empty() ? "" : " -mtune=" + processor.architecture);
    // Compilers keep to 256 bits on Intel's processors unless they are told otherwise.
    return flags + (!arm && processor.vectorBits == 512 ? " -mprefer-vector-width=512" : "");
}

std::vector<Advice> adviceFor(const Processor& processor, const Device& device)
{
    if (!device.isCpu() || device.isSimulator() || processor.architecture.empty())
        return {};
    const bool arm = processor.vendor == Vendor::Arm;
    const Message flags = Message::verbatim(compilerFlagsFor(processor));
    std::vector<Advice> advice = {
        {"architecture", Message::tr("Microarchitecture"), Message::verbatim(processor.architecture)},
        {"extensions", Message::tr("Vector extensions"), Message::verbatim(join(processor.extensions, " "))},
        driverAdvice(processor, device),
        {"gcc", Message::verbatim("GCC"), flags},
        {"clang", Message::verbatim(processor.vendor == Vendor::Amd ? "Clang, AOCC" : "Clang"), flags}};
    if (!arm)
        advice.push_back({"oneapi", Message::verbatim("Intel oneAPI"), Message::verbatim(oneApiFlags(processor))});
    if (!processor.compilers.empty())
        advice.push_back({"compilers", Message::tr("Supported since"), Message::verbatim(processor.compilers)});
    advice.push_back(
        {"native", Message::verbatim(arm ? "-mcpu=native" : "-march=native"),
         Message::tr(
             "It describes the machine that compiles, not the one that runs. On a cluster, name the architecture of the compute nodes."),
         true});
    if (!arm)
        advice.push_back(
            {"intel_only", Message::verbatim("-x…"),
             Message::tr(
                 "A program built with Intel's -x flags, such as -xCORE-AVX2, refuses to start on AMD processors. Use -march where it may meet one."),
             true});
    return advice;
}

} // namespace cldeck
