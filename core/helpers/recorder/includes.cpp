#include "core/helpers/recorder/includes.h"

#include "core/base/files.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/helpers/recorder/process.h"
#include "core/trace/format/include_lines.h"

#include <set>

namespace cldeck::recorder {
namespace {

std::vector<fs::path> includeFolders(std::string_view buildOptions)
{
    std::vector<fs::path> folders;
    const std::string padded = " " + std::string(buildOptions);
    for (auto at = padded.find(" -I"); at != std::string::npos; at = padded.find(" -I", at + 1)) {
        const std::string_view rest = trimmed(std::string_view(padded).substr(at + 3));
        folders.emplace_back(rest.starts_with('"') ? rest.substr(1, rest.find('"', 1) - 1)
                                                   : rest.substr(0, rest.find(' ')));
    }
    folders.emplace_back(".");
    return folders;
}

struct IncludeSearch {
    std::vector<fs::path> folders;
    trace::IncludeMacros macros;
    std::set<fs::path> scanned = {};
    std::set<std::pair<fs::path, std::string>> saved = {}; // Each file, with the macro that named it, if any.
    std::vector<IncludedFile> found = {};

    void scan(std::string_view text, const fs::path& ownFolder)
    {
        for (const std::string_view line : split(text, '\n')) {
            macros.see(line);
            std::vector<std::string_view> operands = trace::testedIncludes(line);
            if (const std::string_view operand = trace::includeOperand(line); !operand.empty())
                operands.push_back(operand);
            for (const std::string_view operand : operands) {
                for (const std::string& name : macros.namesOf(operand))
                    save(name, trace::literalName(operand).empty() ? operand : "", ownFolder);
            }
        }
    }

    void save(const std::string& name, std::string_view macro, const fs::path& ownFolder)
    {
        constexpr std::size_t fileLimit = 512;
        fs::path file = ownFolder.empty() ? fs::path() : ownFolder / name;
        for (auto folder = folders.begin(); folder != folders.end() && !isFile(file); ++folder)
            file = *folder / name;
        if (file = normalized(file); !isFile(file) || saved.size() >= fileLimit || !saved.emplace(file, macro).second)
            return;
        if (const auto contents = readFile(file, 16 * mebibyte)) {
            found.push_back({name, file, *contents, std::string(macro)});
            if (scanned.insert(file).second)
                scan(*contents, file.parent_path());
        }
    }
};

} // namespace

std::vector<IncludedFile> findIncludes(std::string_view source, std::string_view buildOptions)
{
    const NoCancellation undisturbed;
    if (!contains(source, "include"))
        return {};
    IncludeSearch search{includeFolders(buildOptions), trace::IncludeMacros(buildOptions)};
    search.scan(source, {});
    return std::move(search.found);
}

void noteIncludes(std::uint64_t call, std::string_view source, std::string_view buildOptions)
{
    for (const auto& [name, path, text, macro] : findIncludes(source, buildOptions))
        stream().write(trace::Code::Include, call, trace::blobOf(name), trace::blobOf(path), trace::blobOf(text),
                       trace::blobOf(macro));
}

} // namespace cldeck::recorder
