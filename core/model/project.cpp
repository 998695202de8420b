#include "core/model/project.h"

namespace cldeck {

Project Project::forSource(const fs::path& source)
{
    Project project;
    project.folder = normalized(source).parent_path();
    project.sources = {normalized(source).filename().string()};
    return project;
}

std::string Project::relative(const fs::path& path) const
{
    const fs::path target = normalized(path);
    const fs::path way = target.lexically_relative(folder);
    // Climbing out of a folder that is a symbolic link leads elsewhere.
    return resolve(way) == target ? way : target;
}

std::string Project::place(const std::string& key) const
{
    return file.empty() ? key : file.filename().string() + ": " + key;
}

} // namespace cldeck
