#include "core/tuning/idle_defines.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/tuning/dependence.h"

namespace cldeck {
namespace {

std::string markOfSite(std::size_t number)
{
    return "cldeck_site_" + std::to_string(number) + "_";
}

/// Whether these #if conditions may differ between candidates. A tuned name is defined in every candidate.
bool followsTuning(const std::string& conditions, const TuningSpace& space)
{
    const std::string options = replaced(" " + join(space.options, " "), " -D", " ");
    const std::string tuned = join(namesOf(space.defines), " ") + options;
    return std::ranges::any_of(words(conditions), [&](const std::string& word) {
        return word.starts_with("-D") ? word.size() > 2 && mentions(options, word.substr(2))
                                      : isIdentifier(word) && mentions(tuned, word);
    });
}

} // namespace

Result<std::vector<DefineSite>> findIdleDefines(Session& session, const Project& project, const Overlay& overlay,
                                                const Build& build, const Supervision& supervision)
{
    const TuningSpace space = project.tune.value_or(TuningSpace());
    std::vector<DefineSite> sites;
    Overlay marked = overlay;
    for (SourceFile file : build.bundle.files) {
        for (const TunedDefine& define : space.defines) {
            const auto places = findDefines({&file, 1}, define.name);
            for (std::size_t ordinal = places.size(); ordinal-- > 0;) {
                const SourceDefine& place = places[ordinal];
                if (place.isDefault || !place.isConditional || followsTuning(place.conditions, space))
                    continue;
                file.text.insert(place.offset + place.value.size(), "\n#error " + markOfSite(sites.size()) + " ");
                marked[file.path] = file.text;
                sites.push_back({file.path, define.name, ordinal});
            }
        }
    }
    if (sites.empty())
        return sites;
    CLDECK_TRY(Bundle bundle, bundleProject(project, marked));
    CLDECK_TRY(const auto probe, session.build(std::move(bundle), supervision));
    std::vector<DefineSite> idle;
    for (std::size_t number = 0; number < sites.size(); ++number) {
        if (!contains(probe->log, markOfSite(number)))
            idle.push_back(sites[number]);
    }
    // If the build failed and its log names no mark, the result is inconclusive.
    return !probe->ok && idle.size() == sites.size() ? std::vector<DefineSite>() : idle;
}

} // namespace cldeck
