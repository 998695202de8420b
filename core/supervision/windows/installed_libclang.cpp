// Finds libclang.dll where LLVM's installer and MSYS2 put it: in a `bin`, with clang's headers in the `lib` beside
// that.
#include "core/base/files.h"
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/supervision/libclang.h"

namespace cldeck {
namespace {

/// Empty unless they are of version 15 or later.
fs::path headersBeside(const fs::path& programs)
{
    constexpr int oldest = 15;
    std::error_code ignored;
    for (fs::directory_iterator entry(normalized(programs / "../lib/clang"), ignored);
         entry != fs::directory_iterator(); entry.increment(ignored)) {
        const std::string version = entry->path().filename();
        if (parseWhole<int>(split(version, '.').front()).value_or(0) >= oldest &&
            isFile(entry->path() / "include/opencl-c-base.h"))
            return entry->path() / "include";
    }
    return {};
}

} // namespace

Message libclangAdvice()
{
    return Message::tr(
        "This needs libclang. Install LLVM 15 or later for Windows, in its usual folder or with its bin folder in PATH.");
}

Result<Environment> findLibclang()
{
    const std::string path = environmentVariable("PATH").value_or("");
    const std::string search = path + ";" + environmentVariable("ProgramFiles").value_or("") + "/LLVM/bin";
    for (const std::string_view folder : split(search, ';')) {
        const fs::path headers = isFile(fs::path(folder) / "libclang.dll") ? headersBeside(folder) : fs::path();
        if (!headers.empty() && isFile(helperProgram("cldeck-lsp")))
            return Environment{{"PATH", replaced(std::string(folder), "/", "\\") + ";" + path},
                               {"CLDECK_CLANG_HEADERS", headers}};
    }
    return fail(Fault::Driver, libclangAdvice());
}

} // namespace cldeck
