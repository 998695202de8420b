#include "core/compiler/vendor_tools.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/build_log.h"
#include "core/compiler/offline_target.h"
#include "core/protocol/staging.h"

#include <algorithm>

namespace cldeck {
namespace {

tl::unexpected<Error> unknownToVendor(std::string_view tool, std::string_view architecture)
{
    return badInput(Message::tr("%1 does not know the architecture \"%2\".").with(tool, architecture));
}

/// Writes the file that ocloc compiles, and returns its options. ocloc splits those by rules of its own, so macros are
/// defined in the file, where no value can become an option.
Result<std::vector<std::string>> stageForOcloc(const Bundle& bundle, const fs::path& folder,
                                               std::vector<std::string>& ignored)
{
    CLDECK_TRY(std::vector<std::string> options, protocol::stage(bundle.program, folder));
    std::string start;
    for (const std::string& word : standardOptions(bundle.options, ignored)) {
        const std::size_t equals = std::min(word.find('='), word.size());
        if (word.starts_with("-D"))
            start += "#define " + word.substr(2, equals - 2) + " " +
                     (equals < word.size() ? word.substr(equals + 1) : "1") + "\n";
        else if (word.starts_with("-U"))
            start += "#undef " + word.substr(2) + "\n";
        else if ((word.starts_with("-cl-") && words(word).size() == 1) || word == "-w" || word == "-Werror")
            options.push_back(word);
    }
    if (constexpr const char* largeFile = "-cl-intel-256-GRF-per-thread"; std::erase(ignored, largeFile) > 0)
        options.emplace_back(largeFile);
    CLDECK_CHECK(writeScratchFile(folder / unitFileName(0), bundle.program.units.front()));
    CLDECK_CHECK(writeScratchFile(folder / "start.cl", start + "#include \"" + unitFileName(0) + "\"\n"));
    return options;
}

/// Leaves the machine code in the folder as made.cubin, and returns the log.
Result<std::string> runPtxas(const fs::path& folder, std::string_view ptx, const std::string& architecture,
                             const ToolLimits& limits)
{
    CLDECK_CHECK(writeScratchFile(folder / "made.ptx", ptx));
    CLDECK_TRY(auto run, runTool(folder,
                                 {findProgram("ptxas"), "-v", "-lineinfo", "-arch=" + architecture, "made.ptx", "-o",
                                  "made.cubin"},
                                 limits));
    if (contains(run.errors, "is not defined for option"))
        return unknownToVendor("ptxas", architecture);
    if (!run.ok())
        return toolFailed("ptxas", run);
    return std::move(run.errors);
}

} // namespace

Result<CompilerOutput> compileWithOcloc(const Bundle& bundle, std::string_view spirv, const std::string& architecture,
                                        const ToolLimits& limits)
{
    CLDECK_TRY(const auto scratch, TemporaryFolder::create());
    const fs::path folder = scratch.path() / "work";
    std::vector<std::string> ignored;
    CLDECK_TRY(const auto options, stageForOcloc(bundle, folder, ignored));
    std::vector<std::string> command = {
        findProgram("ocloc"), "compile",  "-device",          architecture, "--format", "zebin", "-output", "made",
        "-output_no_suffix",  "-options", join(options, " "), "-file",      "start.cl"};
    if (!spirv.empty()) {
        command.back() = "linked.spv";
        CLDECK_CHECK(writeScratchFile(folder / command.back(), spirv));
        command.emplace_back("-spirv_input");
    }
    CLDECK_TRY(auto run, runTool(folder, command, limits));
    run.errors = run.output + run.errors;
    CompilerOutput output{run.ok(), "ocloc", run.errors, parseBuildLogs({run.errors}, bundle)};
    if (!run.ok() && !contains(output.log, "Build failed")) {
        const bool isUnknown = contains(output.log, "HW Info") || contains(output.log, "device target");
        return isUnknown ? unknownToVendor("ocloc", architecture) : toolFailed("ocloc", run);
    }
    warnOfIgnoredOptions(bundle, ignored, output);
    if (!output.ok)
        return output;
    CLDECK_TRY(const Bytes binary, readFile(folder / (isFile(folder / "made") ? "made" : "made.bin"), 256 * mebibyte));
    output.kernels = resourcesInBinary(binary);
    noteResourcesInLog(output.kernels, output.log);
    if (!output.kernels.empty()) {
        CLDECK_TRY(output.bytes, disassembleIntelGpu(scratch.path(), binary, limits));
    }
    return output;
}

Result<> checkNvidiaTools()
{
    for (const char* tool : {"ptxas", "nvdisasm"}) {
        if (findProgram(tool).empty())
            return fail(
                Fault::Driver,
                Message::tr("This needs %1 from NVIDIA's CUDA toolkit. Install that, and add its bin folder to PATH.")
                    .with(tool));
    }
    return {};
}

Result<std::vector<KernelResources>> resourcesOfPtx(std::string_view ptx, const std::string& architecture,
                                                    const ToolLimits& limits)
{
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    return runPtxas(folder.path(), ptx, architecture, limits).map(resourcesInPtxasLog);
}

Result<CompilerOutput> withSass(CompilerOutput ptx, const std::string& architecture, Wanted wanted,
                                const ToolLimits& limits)
{
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    CLDECK_TRY(const std::string log, runPtxas(folder.path(), ptx.bytes, architecture, limits));
    std::vector<std::string> command = {findProgram("nvdisasm"), "--print-code", "made.cubin"};
    if (wanted == Wanted::Lines)
        command.emplace_back("--print-line-info");
    CLDECK_TRY(auto run, runTool(folder.path(), command, limits));
    if (!run.ok())
        return toolFailed("nvdisasm", run);
    ptx.compiler += " + ptxas";
    ptx.log += log;
    ptx.kernels = resourcesInPtxasLog(log);
    ptx.bytes = std::move(run.output);
    return ptx;
}

} // namespace cldeck
