#include "core/compiler/offline_target.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/dialect.h"
#include "core/compiler/vendor_tools.h"

namespace cldeck {
namespace {

int firstClangThatKnows(std::string_view architecture)
{
    for (const auto& [name, version] :
         {std::pair{"znver4", 16}, {"znver5", 19}, {"sm_89", 16}, {"sm_90", 16}, {"gfx1100", 15}, {"gfx942", 17}}) {
        if (architecture == name)
            return version;
    }
    return 14;
}

Result<fs::path> findLibclc(const std::string& file)
{
    for (const char* folder : {"/usr/lib/clc", "/usr/lib64/clc", "/usr/share/clc", "/usr/local/share/clc"}) {
        if (isFile(fs::path(folder) / file))
            return fs::path(folder) / file;
    }
    return missingTool("libclc", "libclc-15");
}

Result<> chooseArguments(OfflineTarget& target)
{
    const std::string& name = target.architecture;
    if (target.form == OfflineForm::Ptx || target.form == OfflineForm::Sass) {
        // ptxas takes older PTX for a GPU that clang does not know yet, and only a .file with a single path.
        const bool isNewer = target.form == OfflineForm::Sass && name.starts_with("sm_1");
        target.arguments = {"-target", "nvptx64-unknown-nvidiacl", "-march=" + (isNewer ? "sm_80" : name),
                            "-fno-dwarf-directory-asm"};
        CLDECK_TRY(target.builtins, findLibclc("nvptx64--nvidiacl.bc"));
    } else if (target.form == OfflineForm::Amdgcn) {
        target.arguments = {"-target", "amdgcn-unknown-amdhsa", "-nogpulib", "-mcpu=" + name};
        CLDECK_TRY(target.builtins, findLibclc("amdgcn--amdhsa.bc"));
    } else if (target.form != OfflineForm::Assembly) {
        if (!holds(std::array{"32", "64", "spir", "spir32", "spir64"}, name))
            return badInput(Message::tr("The architecture of this form is 32 or 64, and not \"%1\".").with(name));
        target.arguments = {"-target", name.ends_with("64") ? "spir64" : "spir", "-cl-kernel-arg-info"};
    } else if (name == "aarch64" || name.starts_with("neoverse-") || name.starts_with("cortex-") ||
               name.starts_with("apple-")) {
        target.arguments = {"-target", "aarch64-linux-gnu", "-mcpu=" + (name == "aarch64" ? "generic" : name)};
    } else {
        target.arguments = {"-target", "x86_64-linux-gnu", "-march=" + name};
    }
    return {};
}

Result<> chooseCompilers(OfflineTarget& target)
{
    std::vector<Tool>& tools = target.compilers;
    tools = findVersionsOf("clang");
    const int first = firstClangThatKnows(target.architecture);
    // Drivers read no bitcode that is newer than their own LLVM, and SPIR 1.2 has typed pointers.
    const int last = target.form == OfflineForm::Spir ? 15 : 99;
    std::erase_if(tools, [&](const Tool& tool) {
        return tool.version == 0 ? last == 15 : tool.version < first || tool.version > last;
    });
    if (tools.empty()) {
        const std::string package = "clang-" + std::to_string(std::max(first, 15));
        return missingTool(package, package);
    }
    if (target.form == OfflineForm::Spirv) {
        std::erase_if(tools, [](const Tool& tool) { return translatorFor(tool).empty(); });
        if (tools.empty())
            return missingTool("llvm-spirv", "llvm-spirv-15 clang-15");
        if (findProgram("spirv-val").empty())
            return missingTool("spirv-val", "spirv-tools");
    }
    return {};
}

} // namespace

const std::vector<OfflineFormat>& offlineFormats()
{
    using enum OfflineForm;
    static const std::vector<OfflineFormat> formats = {
        {"llvm", Llvm, Message::verbatim("LLVM IR"), ".ll", {"64", "32"}},
        {"spir", Spir, Message::verbatim("SPIR 1.2"), ".bc", {"64", "32"}},
        {"spirv", Spirv, Message::verbatim("SPIR-V"), ".spv", {"64", "32"}},
        {"ptx", Ptx, Message::verbatim("PTX"), ".ptx", words("sm_70 sm_52 sm_61 sm_80 sm_86 sm_89 sm_90")},
        {"sass", Sass, Message::tr("NVIDIA machine code"), ".sass",
         words("sm_80 sm_75 sm_86 sm_89 sm_90 sm_100 sm_120")},
        {"amdgcn", Amdgcn, Message::verbatim("AMDGCN"), ".s",
         words("gfx906 gfx900 gfx908 gfx90a gfx942 gfx1030 gfx1100")},
        {"intel", IntelGpu, Message::tr("Intel GPU assembly"), ".asm", words("dg2 skl tgllp pvc")},
        {"asm", Assembly, Message::tr("CPU assembly"), ".s",
         words("haswell cascadelake znver3 znver4 znver5 aarch64")}};
    return formats;
}

fs::path translatorFor(const Tool& clang)
{
    return findProgram(clang.version == 0 ? "llvm-spirv" : "llvm-spirv-" + std::to_string(clang.version));
}

Result<OfflineTarget> findOfflineTarget(std::string_view format, std::string architecture)
{
    const OfflineFormat* found = findNamed(offlineFormats(), format);
    if (found == nullptr)
        return badInput(
            withSuggestion(Message::tr("The name \"%1\" is unknown.").with(format), format, namesOf(offlineFormats())));
    OfflineTarget target{found->form, std::move(architecture)};
    if (target.architecture.empty())
        target.architecture = found->architectures.front();
    if (target.form == OfflineForm::IntelGpu)
        return findProgram("ocloc").empty() ? missingTool("ocloc", "intel-opencl-icd") : Result<OfflineTarget>(target);
    if (target.form == OfflineForm::Sass)
        CLDECK_CHECK(checkNvidiaTools());
    CLDECK_CHECK(chooseArguments(target));
    CLDECK_CHECK(chooseCompilers(target));
    return target;
}

std::vector<std::string> standardOptions(const Options& options, std::vector<std::string>& ignored)
{
    std::vector<std::string> arguments = semanticOptions(options);
    const std::vector<std::string> meaning = arguments;
    for (std::size_t index = 0; index < options.words.size(); ++index) {
        const std::string& word = options.words[index];
        // A project may come from anyone, so no option is passed that could load a plug-in or write a file.
        const bool known =
            holds(words("-cl-opt-disable -cl-mad-enable -cl-no-signed-zeros -cl-unsafe-math-optimizations "
                        "-cl-denorms-are-zero -cl-fp32-correctly-rounded-divide-sqrt -cl-strict-aliasing "
                        "-cl-uniform-work-group-size -cl-kernel-arg-info -g -O0 -O1 -O2 -O3 -Os -ffast-math "
                        "-fno-vectorize -fno-slp-vectorize -funroll-loops -fno-unroll-loops"),
                  word) ||
            word.starts_with("-mprefer-vector-width=") || word.starts_with("-ffp-contract=");
        if (word == "-D" || word == "-U")
            ++index;
        else if (known)
            arguments.push_back(word);
        else if (!holds(meaning, word))
            ignored.push_back(word);
    }
    return arguments;
}

std::vector<std::string> offlineOptions(const Options& options, std::vector<std::string>& ignored)
{
    std::vector<std::string> arguments = standardOptions(options, ignored);
    arguments.insert(arguments.begin(),
                     {"-D__IMAGE_SUPPORT__=1", holds(options.words, "-cl-std=CL3.0")   ? "-D__OPENCL_VERSION__=300"
                                               : holds(options.words, "-cl-std=CL2.0") ? "-D__OPENCL_VERSION__=200"
                                                                                       : "-D__OPENCL_VERSION__=120"});
    // By the rules of C99, an inline function that is not inlined is defined nowhere.
    if (!isCxxForOpenCl(options))
        arguments.emplace_back("-Dinline=inline __attribute__((always_inline))");
    return arguments;
}

} // namespace cldeck
