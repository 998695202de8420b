#include "core/editor_support/formatter.h"

#include "core/compiler/embedded_source.h"

namespace cldeck {
namespace {

std::string styleFor(const fs::path& file)
{
    for (fs::path folder = file; folder.has_relative_path();) {
        folder = folder.parent_path();
        for (const char* name : {".clang-format", "_clang-format"}) {
            if (isFile(folder / name))
                return "file:" + (folder / name).string();
        }
    }
    return "{BasedOnStyle: LLVM, IndentWidth: 4, ColumnLimit: 120, BreakBeforeBraces: Linux, PointerAlignment: Left, "
           "AllowShortFunctionsOnASingleLine: None, SortIncludes: false}";
}

} // namespace

Result<std::string> formatSource(const fs::path& file, std::string_view text, const ToolLimits& limits)
{
    if (!findEmbeddedSources(file, text).empty())
        return badInput(Message::tr("Only OpenCL C is formatted, and this file has it inside strings."));
    const auto tools = findVersionsOf("clang-format");
    if (tools.empty())
        return missingTool("clang-format", "clang-format");
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    CLDECK_CHECK(writeScratchFile(folder.path() / "input.cl", text));
    CLDECK_TRY(auto run,
               runTool(folder.path(), {tools.front().program, "--style=" + styleFor(file), "input.cl"}, limits));
    if (!run.ok())
        return toolFailed(tools.front().name(), run);
    return std::move(run.output);
}

} // namespace cldeck
