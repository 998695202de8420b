#include "core/tuning/space.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/tokens.h"
#include "core/project/settings.h"
#include "core/tuning/dependence.h"

#include <fmt/format.h>

#include <cmath>

namespace cldeck {

std::string alternativeIn(const std::string& options, const std::vector<std::string>& alternatives)
{
    std::string found;
    for (const std::string& alternative : alternatives) {
        if (alternative.size() > found.size() && contains(" " + options + " ", " " + alternative + " "))
            found = alternative;
    }
    return found;
}

std::vector<std::string> SearchSpace::parameters() const
{
    std::vector<std::string> names = namesOf(wanted.defines);
    if (tunesLocal)
        names.insert(names.end(), localNames.begin(), localNames.begin() + static_cast<std::ptrdiff_t>(dimensions));
    if (!wanted.options.empty())
        names.emplace_back("options");
    return names;
}

std::vector<std::string> SearchSpace::valuesOf(const Candidate& candidate) const
{
    std::vector<std::string> values = candidate.values;
    for (std::size_t axis = 0; tunesLocal && axis < dimensions; ++axis)
        values.push_back(axis < candidate.local.size() ? std::to_string(candidate.local[axis]) : "auto");
    if (!wanted.options.empty())
        values.push_back(candidate.options);
    return values;
}

std::string SearchSpace::label(const Candidate& candidate) const
{
    std::string text;
    for (std::size_t index = 0; index < candidate.values.size(); ++index)
        text += wanted.defines[index].name + "=" + candidate.values[index] + " ";
    text += "local=" + (candidate.local.empty() ? "auto" : fmt::to_string(fmt::join(candidate.local, "×")));
    return candidate.options.empty() ? text : text + " " + candidate.options;
}

Overlay SearchSpace::editedSources(const Candidate& candidate, std::span<const SourceFile> sources) const
{
    std::vector<Define> defines;
    for (std::size_t index = 0; index < candidate.values.size(); ++index) {
        if (candidate.values[index] != valueAsWritten)
            defines.push_back({wanted.defines[index].name, candidate.values[index]});
    }
    return withDefines(sources, defines, idleDefines);
}

bool SearchSpace::varies(std::string_view expression) const
{
    return std::ranges::any_of(varying, std::bind_front(mentions, expression));
}

Result<> SearchSpace::apply(const Candidate& candidate, Project& target) const
{
    if (const std::string present = alternativeIn(target.options, wanted.options); present != candidate.options) {
        const std::string padded = " " + target.options + " ";
        const std::string rest = present.empty() ? padded : replaced(padded, " " + present + " ", " ");
        target.options = trimmed(rest + candidate.options);
    }
    for (std::size_t index = 0; index < candidate.values.size(); ++index) {
        const std::string& name = wanted.defines[index].name;
        if (candidate.values[index] == valueAsWritten)
            continue;
        if (Setting* setting = findNamed(target.settings, name))
            *setting = {name, candidate.values[index]};
        CLDECK_TRY(target.options, withDefine(target.options, name, candidate.values[index]));
    }
    for (Launch& launch : target.launches()) {
        if (!tunesLocal || launch.kernel != kernel || launch.global.size() != dimensions)
            continue;
        launch.local.clear();
        for (const std::uint64_t size : candidate.local)
            launch.local.push_back(std::to_string(size));
        launch.localGuessed = false;
    }
    return {};
}

std::vector<std::string> suggestValues(const std::string& present)
{
    std::vector<std::string> values = {present};
    const std::uint32_t number = parseWhole<std::uint16_t>(present).value_or(0);
    if (present == "0" || present == "1")
        values.emplace_back(present == "0" ? "1" : "2");
    for (const std::uint32_t other : {number / 4, number / 2, number * 2, number * 4}) {
        if (other > 0 && (number % other == 0 || other > number) && !holds(values, std::to_string(other)))
            values.push_back(std::to_string(other));
    }
    return values;
}

std::optional<TunedDefine> defineToTune(std::string_view line)
{
    const std::array files = {SourceFile{{}, std::string(line) + "\n"}};
    const std::vector<Token> tokens = tokenize(files.front().text);
    const auto defines = tokens.size() > 3 ? findDefines(files, tokens[2].text) : std::vector<SourceDefine>();
    if (defines.empty() || defines.front().hasParameters)
        return std::nullopt;
    return TunedDefine{std::string(tokens[2].text), suggestValues(defines.front().value)};
}

std::vector<std::string> sortedValues(std::vector<std::string> values)
{
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    const auto order = [](const std::string& text) {
        const auto number = parseWhole<double>(text);
        return std::pair(number && std::isfinite(*number) ? number : std::nullopt, text);
    };
    std::ranges::sort(values, {}, order);
    return values;
}

} // namespace cldeck
