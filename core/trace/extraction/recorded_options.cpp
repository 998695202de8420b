#include "core/trace/extraction/recorded_options.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/embedded_source.h"
#include "core/trace/calls/recorded_program.h"

namespace cldeck {
namespace {

/// The sources are not bundled, because that may need the very options that are looked for.
Result<std::vector<FunctionSpan>> functionsOf(const Project& project, const Overlay& overlay)
{
    std::vector<FunctionSpan> functions;
    for (const std::string& source : project.sources) {
        const fs::path file = project.resolve(source);
        CLDECK_TRY(const auto saved, overlay.contains(file) ? DecodedText{overlay.at(file), {}}
                                                            : readTextFile(file, sourceLimit, project.encoding));
        std::ranges::transform(functionsOfFile(file, saved.text), std::back_inserter(functions), &PlacedFunction::span);
    }
    // Where a macro stands for the qualifier, any function may be a kernel.
    if (std::ranges::any_of(functions, &FunctionSpan::isKernel))
        std::erase_if(functions, std::not_fn(&FunctionSpan::isKernel));
    return functions;
}

bool hasWord(std::string_view text, std::string_view word)
{
    for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !isWordCharacter(text[at - 1])) && (end == text.size() || !isWordCharacter(text[end])))
            return true;
    }
    return false;
}

} // namespace

Result<std::string> recordedOptionsFor(const fs::path& trace, const Project& project, const Overlay& overlay,
                                       const std::stop_token& stop)
{
    CLDECK_TRY(const auto kernels, functionsOf(project, overlay));
    CLDECK_TRY(const auto recorded, trace::Trace::read(trace, stop));
    std::ptrdiff_t most = 0;
    std::string options;
    const auto consider = [&](std::string_view code, const std::string& used) {
        const auto count =
            std::ranges::count_if(kernels, [code](const FunctionSpan& kernel) { return hasWord(code, kernel.name); });
        if (count > 0 && count >= most)
            std::tie(most, options) = std::pair(count, used);
    };
    for (trace::CallIndex call = 0; call < recorded->calls().size(); ++call) {
        if (!isBuild(recorded->calls()[call].function) || recorded->calls()[call].status != 0)
            continue;
        const RecordedProgram program = programOfBuild(*recorded, call);
        consider(program.binary, program.options);
        for (const RecordedUnit& unit : program.units)
            consider(unit.source, unit.options);
    }
    if (most == 0)
        return badInput(Message::tr("%1 has no build of any kernel of this source.").with(trace.string()));
    return changeIncludeFolders(options, [folder = recorded->invocation().folder](const std::string& include) {
        return normalized(fs::path(folder) / include).string();
    });
}

} // namespace cldeck
