#include "core/project/project_store.h"

#include "core/base/units.h"
#include "core/compiler/options.h"
#include "core/formats/json_merge.h"
#include "core/formats/project_file.h"

namespace cldeck {
namespace {

Result<> relocate(Project& project, const fs::path& folder)
{
    const fs::path old = std::exchange(project.folder, folder);
    const auto moved = [&](const std::string& path) {
        return fs::path(path).is_absolute() ? path : project.relative(old / path);
    };
    const auto moveFile = [&](Contents& contents) {
        if (contents.kind == Contents::Kind::File)
            contents.text = moved(contents.text);
    };
    for (auto* paths : {&project.sources, &project.link}) {
        for (std::string& path : *paths)
            path = moved(path);
    }
    for (const auto& [source, number] : std::exchange(project.strings, {}))
        project.strings[moved(source)] = number;
    for (Variable& variable : project.variables) {
        moveFile(variable.contents);
        if (variable.expect)
            moveFile(variable.expect->contents);
    }
    std::vector<std::string*> lines = {&project.options, &project.unusedOptions};
    for (Configuration& configuration : project.configurations)
        lines.insert(lines.end(), {&configuration.options, &configuration.unusedOptions});
    for (std::string* line : lines) {
        CLDECK_TRY(*line, at("options", changeIncludeFolders(*line, moved)));
    }
    return {};
}

/// Merges only the changes into the stored text. If the merged text would parse to another project, as when keys have
/// changed their order, whole top-level values are replaced, or else the whole text.
std::string withStoredLayout(const fs::path& file, const std::string& before, const std::string& after)
{
    const std::string stored = readFile(file, 64 * mebibyte).value_or("");
    for (const int depth : {8, 1}) {
        std::string merged = mergeJsonText(stored, before, after, depth);
        if (parseProject(merged).map(formatProject) == after)
            return merged;
    }
    return after;
}

} // namespace

Result<Project> saveProject(Project project, const fs::path& file)
{
    project.bareSource.clear();
    project.file = normalized(file);
    if (project.file.parent_path() != project.folder)
        CLDECK_CHECK(relocate(project, project.file.parent_path()));
    const std::string text = formatProject(project);
    // Never replace a good file by one that would not open.
    CLDECK_CHECK(parseProject(text));
    const auto before = openProject(project.file).map(formatProject);
    if (before != text)
        CLDECK_CHECK(writeFileAtomically(project.file, before ? withStoredLayout(project.file, *before, text) : text));
    return project;
}

bool renameSource(Project& project, const fs::path& from, const fs::path& to)
{
    if (project.bareSource == from) {
        project.bareSource = to;
        (void)relocate(project, to.parent_path()); // Options that cannot be read stay, and the build reports them.
    }
    bool isFound = false;
    for (auto* paths : {&project.sources, &project.link}) {
        for (std::string& path : *paths) {
            if (project.resolve(path) != from)
                continue;
            if (auto number = project.strings.extract(std::exchange(path, project.relative(to))))
                project.strings[path] = number.mapped();
            isFound = true;
        }
    }
    return isFound;
}

} // namespace cldeck
