#include "core/model/project.h"

#include "core/base/lookup.h"
#include "core/data/layout.h"

namespace cldeck {
namespace {

template <typename Found, typename Steps>
std::vector<std::reference_wrapper<Found>> launchesAmong(Steps& steps)
{
    std::vector<std::reference_wrapper<Found>> launches;
    for (auto& step : steps) {
        if (Found* launch = std::get_if<Launch>(&step))
            launches.emplace_back(*launch);
    }
    return launches;
}

} // namespace

std::vector<std::string> operandsOf(const Step& step)
{
    using Texts = std::vector<std::string>;
    const auto concatenated = [](Texts first, const Texts& second) {
        first.insert(first.end(), second.begin(), second.end());
        return first;
    };
    return std::visit(
        Overloaded{[&](const Launch& launch) {
                       return concatenated(concatenated(launch.global, launch.local), launch.offset);
                   },
                   [&](const CopyStep& copy) { return concatenated({copy.source, copy.destination}, copy.part); },
                   [](const FillStep& fill) { return Texts{fill.variable, fill.value}; },
                   [](const SwapStep& swap) { return Texts{swap.variable, swap.other}; },
                   [](const LoopStart& loop) { return Texts{loop.iterations}; }, [](LoopEnd) { return Texts(); }},
        step);
}

std::vector<std::reference_wrapper<Launch>> Project::launches()
{
    return launchesAmong<Launch>(steps);
}

std::vector<std::reference_wrapper<const Launch>> Project::launches() const
{
    return launchesAmong<const Launch>(steps);
}

Project Project::forSource(const fs::path& source)
{
    Project project;
    project.folder = normalized(source).parent_path();
    project.sources = {normalized(source).filename().string()};
    project.bareSource = normalized(source);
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

bool isStepEnabled(const Step& step)
{
    return std::visit(Overloaded{[](const auto& kind) { return kind.enabled; }, [](LoopEnd) { return true; }}, step);
}

void setStepEnabled(Step& step, bool enabled)
{
    std::visit(Overloaded{[enabled](auto& kind) { kind.enabled = enabled; }, [](LoopEnd&) {}}, step);
    if (Launch* launch = std::get_if<Launch>(&step))
        launch->provisional = false;
}

std::vector<std::string> ownTypesOf(const Project& project)
{
    std::vector<std::string> ownTypes;
    for (const Variable& variable : project.variables) {
        if (!variable.type.empty() && !builtinLayout(variable.type) && !holds(ownTypes, variable.type))
            ownTypes.push_back(variable.type);
    }
    return ownTypes;
}

Extent extentOf(std::span<const std::uint64_t> sizes)
{
    Extent extent(sizes.size());
    std::ranges::transform(sizes, extent.begin(),
                           [](std::uint64_t size) { return std::to_string(static_cast<std::int64_t>(size)); });
    return extent;
}

} // namespace cldeck
