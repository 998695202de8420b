#include "core/project/project_bundle.h"

#include "core/base/lookup.h"
#include "core/compiler/source_defines.h"
#include "core/project/settings.h"
#include "core/project/trust.h"

namespace cldeck {

Result<Bundle> bundleProject(const Project& project, const Overlay& overlay, const std::string& kernel)
{
    CLDECK_TRY(const auto settings, resolveSettings(project));
    if (const Message untrusted = describeUntrusted(project); !untrusted.empty())
        return badInput(joined(untrusted, "\n",
                               Message::tr("If you trust %1, say so with --trust or in the window.")
                                   .with(project.file.empty() ? project.sources.front() : project.file.string())));
    std::vector<std::vector<fs::path>> units(1);
    for (const auto& source : project.sources)
        units.front().push_back(project.resolve(source));
    for (const auto& source : project.link)
        units.push_back({project.resolve(source)});
    if (!project.apart.empty() && project.apart.size() != units.size())
        return at(
            project.place("apart"),
            Result<Bundle>(badInput(Message::tr("It needs one entry for the sources, and one for each of \"link\"."))));
    SourceReading reading{project.encoding, {}, kernel};
    for (const auto& [source, number] : project.strings)
        reading.strings[project.resolve(source)] = number;
    if (const Launch* launch = tunedLaunch(project); launch != nullptr && kernel.empty())
        reading.kernel = launch->kernel;
    auto bundle = makeBundle(units, settings.options, project.folder, overlay, reading);
    // A tuned name that the source defines gets no -D, which the source would only overrule with a warning.
    if (const auto own = bundle ? tunedInSource(project, bundle->files) : std::vector<Define>(); !own.empty()) {
        std::string options = settings.options;
        for (const Define& define : own) {
            CLDECK_TRY(options, withDefine(options, define.name, {}));
        }
        bundle = makeBundle(units, options, project.folder, overlay, reading);
    }
    if (bundle)
        bundle->program.apart = project.apart;
    return project.file.empty() ? bundle : at(project.place("sources"), std::move(bundle));
}

Result<Project> withValuesInSource(const Project& project, std::span<const SourceFile> files)
{
    Project followed = project;
    for (const auto& [name, value] : tunedInSource(project, files)) {
        if (Setting* setting = parseNumber(value) ? findNamed(followed.settings, name) : nullptr)
            setting->value = value;
        CLDECK_TRY(followed.options, withDefine(followed.options, name, value));
    }
    return followed;
}

} // namespace cldeck
