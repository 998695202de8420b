#include "core/project/kept_project.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/units.h"
#include "core/formats/json_reader.h"
#include "core/formats/project_file.h"

#include <nlohmann/json.hpp>

namespace cldeck {
namespace {

/// Visits the flags and the names that a project file does not have, always in the same order.
template <typename AnyProject, typename Visit>
void visitUnsaved(AnyProject& project, const Visit& visit)
{
    for (auto& setting : project.settings)
        visit(setting.guessed);
    for (auto& variable : project.variables)
        visit(variable.guessed);
    for (auto launch : project.launches()) {
        visit(launch.get().globalGuessed);
        visit(launch.get().localGuessed);
        for (auto& argument : launch.get().arguments) {
            visit(argument.guessed);
            visit(argument.parameter);
            visit(argument.parameterType);
        }
    }
}

} // namespace

std::string formatKeptProject(const Project& project)
{
    Json unsaved = Json::array();
    visitUnsaved(project, [&unsaved](const auto& value) { unsaved.push_back(value); });
    return inlineJson(
        {{"format", 1}, {"project", formatProject(project)}, {"unsaved", unsaved}, {"trusted", project.trusted}});
}

Result<Project> parseKeptProject(std::string_view text)
{
    CLDECK_TRY(const Json document, parseJson(text));
    const JsonNode root(document);
    std::string saved;
    std::vector<JsonNode> unsaved;
    CLDECK_CHECK(root.get("project", saved, &JsonNode::text));
    CLDECK_CHECK(root.get("unsaved", unsaved, &JsonNode::items));
    CLDECK_TRY(Project project, parseProject(saved));
    CLDECK_CHECK(root.get("trusted", project.trusted,
                          [](const JsonNode& list) { return list.list<std::string>(&JsonNode::text); }));
    auto next = unsaved.begin();
    visitUnsaved(project, [&]<typename T>(T& value) {
        if (next == unsaved.end())
            return;
        if constexpr (std::is_same_v<T, bool>)
            value = next++->flag().value_or(false);
        else
            value = next++->text().value_or("");
    });
    return project;
}

fs::path keptFileFor(const fs::path& opened, std::string_view topic)
{
    const fs::path folder = userDataFolder() / topic;
    std::error_code ignored; // Writing the file reports it.
    fs::create_directories(folder, ignored);
    return folder / (digestOf(opened.string()) + ".json");
}

Result<> keepProject(const Project& project, const std::string& onDisk)
{
    if (!project.file.empty())
        CLDECK_CHECK(writeFileAtomically(keptFileFor(project.file, "edited-from"), onDisk, Privacy::OwnerOnly));
    return writeFileAtomically(keptFileFor(project.mainFile(), "arguments"), formatKeptProject(project),
                               Privacy::OwnerOnly);
}

void forgetKeptProject(const fs::path& opened)
{
    std::error_code ignored; // Most often there is none.
    for (const char* topic : {"arguments", "edited-from"})
        fs::remove(keptFileFor(opened, topic), ignored);
}

std::optional<KeptProject> keptProjectFor(const Project& opened)
{
    const auto read = [&opened](const char* topic) {
        return readFile(keptFileFor(opened.mainFile(), topic), 256 * mebibyte);
    };
    auto kept = read("arguments").and_then(parseKeptProject);
    if (!kept)
        return std::nullopt;
    std::tie(kept->file, kept->folder, kept->bareSource) = std::tie(opened.file, opened.folder, opened.bareSource);
    return KeptProject{std::move(*kept), opened.file.empty() ? "" : read("edited-from").value_or("")};
}

} // namespace cldeck
