#include "core/compiler/compiler_output.h"

#include "core/base/strings.h"

namespace cldeck {
namespace {

/// The output of the first of the tools that can read the bytes.
Result<std::string> readWith(const std::string& tool, std::string_view package, std::vector<std::string> arguments,
                             const fs::path& folder, std::string_view bytes, const ToolLimits& limits)
{
    CLDECK_CHECK(writeScratchFile(folder / "piece", bytes));
    arguments.insert(arguments.begin(), "");
    arguments.emplace_back("piece");
    std::optional<Error> newest;
    for (const Tool& found : findVersionsOf(tool)) {
        arguments.front() = found.program;
        CLDECK_TRY(auto run, runTool(folder, arguments, limits));
        if (run.ok())
            return std::move(run.output);
        newest = newest.value_or(toolFailed(found.name(), run).value());
    }
    return newest ? fail(*newest) : missingTool(tool, package);
}

} // namespace

std::string unitFileName(std::size_t unit)
{
    return "cldeck-unit-" + std::to_string(unit) + ".cl";
}

PlaceFinder placeFinderFor(const Bundle& bundle)
{
    using Known = std::map<std::pair<std::string, int>, Location>;
    return [&bundle, known = std::make_shared<Known>()](std::string_view name, int line) {
        const auto [entry, isNew] = known->try_emplace({std::string(name), line});
        if (!isNew || line <= 0 || name.empty())
            return entry->second;
        std::size_t unit = 0;
        while (unit < bundle.units.size() && !name.ends_with(unitFileName(unit)))
            ++unit;
        const Location place = bundle.locate(unit, name, line, 0);
        const auto file = std::ranges::find(bundle.files, fs::path(place.file), &SourceFile::path);
        if (file != bundle.files.end() &&
            (unit < bundle.units.size() || bundle.units.size() == 1 || !file->bundledName.empty()))
            entry->second = place;
        return entry->second;
    };
}

void warnOfIgnoredOptions(const Bundle& bundle, const std::vector<std::string>& ignored, CompilerOutput& output)
{
    if (!ignored.empty())
        output.diagnostics.push_back({Severity::Warning,
                                      {bundle.files.front().path},
                                      Message::tr("These options were left out, as they are not standard: %1")
                                          .with(abbreviated(join(ignored, " "), 300))});
}

Result<std::string> disassembleBitcode(const fs::path& folder, std::string_view bytes, const ToolLimits& limits)
{
    // Clang overrides the module's target with its own, so pass the target that the module most likely has.
    std::vector<std::string> arguments = words("-S -emit-llvm -Xclang -disable-llvm-passes -w -o - -x ir");
    if (contains(bytes, "spir64") || contains(bytes, "spir-unknown"))
        arguments.insert(arguments.end(), {"-target", contains(bytes, "spir64") ? "spir64" : "spir"});
    // LLVM finds fault with PoCL's debug information, and would drop it all. An older clang cannot be told not to.
    std::vector<std::string> lenient = words("-Xclang -disable-llvm-verifier -mllvm -disable-auto-upgrade-debug-info");
    lenient.insert(lenient.end(), arguments.begin(), arguments.end());
    auto text = readWith("clang", "clang-15", lenient, folder, bytes, limits);
    return text ? text : readWith("clang", "clang-15", arguments, folder, bytes, limits);
}

Result<std::string> disassembleSpirv(const fs::path& folder, std::string_view bytes, const ToolLimits& limits)
{
    return readWith("spirv-dis", "spirv-tools", {"--no-indent"}, folder, bytes, limits);
}

Result<std::string> disassembleElf(const fs::path& folder, std::string_view bytes, const ToolLimits& limits)
{
    // GNU's objdump does not know AMD's GPUs.
    constexpr std::uint16_t amdGpu = 224;
    const bool isAmd = bytes.size() >= 20 && loadAs<std::uint16_t>(&bytes[18]) == amdGpu;
    return readWith(isAmd ? "llvm-objdump" : "objdump", isAmd ? "llvm-19" : "binutils",
                    {"--disassemble", "--line-numbers", "--no-show-raw-insn", "--demangle"}, folder, bytes, limits);
}

Result<std::string> disassembleIntelGpu(const fs::path& folder, std::string_view bytes, const ToolLimits& limits)
{
    CLDECK_CHECK(readWith("ocloc", "intel-opencl-icd", {"disasm", "-dump", "./", "-file"}, folder, bytes, limits));
    // It writes ".text.KERNEL.asm" or "KERNEL_KernelHeap.asm" for each kernel.
    std::map<std::string, std::string> kernels;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == ".asm") {
            CLDECK_TRY(kernels[replaced(replaced(entry.path().stem(), ".text.", ""), "_KernelHeap", "")],
                       readFile(entry.path(), 256 * mebibyte));
        }
    }
    if (kernels.empty())
        return missingTool("libiga64.so", "libigc-dev");
    std::string text;
    for (const auto& [kernel, code] : kernels) {
        text.append(kernel).append(":\n");
        for (const std::string_view line : split(code, '\n')) {
            if (trimmed(line) != "illegal") // The padding after a kernel.
                text.append(line.substr(0, line.find_last_not_of(' ') + 1)) += '\n';
        }
    }
    return text;
}

} // namespace cldeck
