#include "core/project/prerequisites.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/embedded_source.h"
#include "core/project/used_names.h"

namespace cldeck {
namespace {

struct NamesOfFile {
    fs::path path;
    UsedNames defined; // Its macros, typedefs and functions.
    UsedNames used;
    bool hasKernel = false;
};

NamesOfFile namesOfFile(const fs::path& path, std::string_view text)
{
    NamesOfFile names{path, {}, {}};
    const FunctionIndex index(text);
    for (const FunctionSpan& function : index.functionsIn(0)) {
        names.defined.insert(function.name);
        names.hasKernel = names.hasKernel || function.isKernel;
    }
    for (const auto& [macro, body] : index.macroBodies())
        names.defined.emplace(macro);
    int depth = 0;
    bool inTypedef = false;
    std::string_view before;
    for (const Token& token : index.tokensOf(0)) {
        depth += (token.text == "{" ? 1 : 0) - (token.text == "}" ? 1 : 0);
        inTypedef = inTypedef || (token.text == "typedef" && depth == 0);
        if (token.text == ";" && depth == 0 && std::exchange(inTypedef, false))
            names.defined.emplace(before);
        before = token.text;
        if (isIdentifier(token.text))
            names.used.emplace(token.text);
    }
    return names;
}

std::vector<NamesOfFile> candidatesFor(const Bundle& bundle)
{
    constexpr std::size_t mostFiles = 400;
    const fs::path& first = bundle.files.front().path;
    std::vector<NamesOfFile> candidates;
    for (const fs::path& folder : {first.parent_path().parent_path(), first.parent_path()}) {
        std::set<fs::path> paths;
        std::error_code error;
        for (fs::directory_iterator entry(folder, error);
             !error && entry != fs::directory_iterator() && paths.size() < mostFiles; entry.increment(error)) {
            if (entry->path().extension() == first.extension() && !holds(bundle.paths(), entry->path()))
                paths.insert(entry->path());
        }
        for (const fs::path& path : paths) {
            const std::string text = withUnixLineEnds(readTextFile(path, mebibyte, {}).value_or(DecodedText()).text);
            const auto strings = findEmbeddedSources(path, text);
            if (strings.empty() && isHostFile(path, text))
                continue;
            if (NamesOfFile names = namesOfFile(path, strings.empty() ? text : strings.front().text); !names.hasKernel)
                candidates.push_back(std::move(names));
        }
    }
    return candidates;
}

UsedNames unknownNamesIn(const std::vector<Diagnostic>& diagnostics)
{
    UsedNames names;
    for (const Diagnostic& diagnostic : diagnostics) {
        const std::string text = diagnostic.message.render();
        const auto parts = split(text, '\'');
        if (parts.size() > 2 &&
            (contains(text, "unknown type") || contains(text, "undeclared") || contains(text, "implicit declaration")))
            names.emplace(parts[1]);
    }
    return names;
}

} // namespace

std::vector<fs::path> findPrerequisites(const Build& build)
{
    const UsedNames unknown = unknownNamesIn(build.diagnostics);
    if (build.ok || unknown.empty())
        return {};
    NamesOfFile program;
    const auto take = [&program](const NamesOfFile& file) {
        program.defined.insert(file.defined.begin(), file.defined.end());
        program.used.insert(file.used.begin(), file.used.end());
    };
    for (const SourceFile& file : build.bundle.files)
        take(namesOfFile(file.path, file.text));
    const auto gain = [&program](const NamesOfFile& file) {
        return std::ranges::count_if(file.defined, [&](const std::string& name) {
            return program.used.contains(name) && !program.defined.contains(name);
        });
    };
    const std::vector<NamesOfFile> candidates = candidatesFor(build.bundle);
    std::set<const NamesOfFile*> chosen;
    for (auto best = candidates.end();
         (best = std::ranges::max_element(candidates, {}, gain)) != candidates.end() && gain(*best) > 0; take(*best))
        chosen.insert(&*best);
    const bool helps = std::ranges::any_of(chosen, [&unknown](const NamesOfFile* file) {
        return std::ranges::any_of(unknown, [file](const std::string& name) { return file->defined.contains(name); });
    });
    std::vector<fs::path> paths;
    for (const NamesOfFile* file : helps ? chosen : std::set<const NamesOfFile*>())
        paths.push_back(file->path);
    return paths;
}

} // namespace cldeck
