#include "core/project/project_bundle.h"

#include "core/compiler/source_defines.h"
#include "core/project/settings.h"
#include "core/project/trust.h"

namespace cldeck {

Result<Bundle> bundleProject(const Project& project, const Overlay& overlay)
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
    auto bundle = makeBundle(units, settings.options, project.folder, overlay, project.encoding);
    // A tuned name that the source defines gets no -D, which the source would only overrule with a warning.
    if (const auto own = bundle ? tunedInSource(project, bundle->files) : std::vector<Define>(); !own.empty()) {
        std::string options = settings.options;
        for (const Define& define : own) {
            CLDECK_TRY(options, withDefine(options, define.name, {}));
        }
        bundle = makeBundle(units, options, project.folder, overlay, project.encoding);
    }
    return project.file.empty() ? bundle : at(project.place("sources"), std::move(bundle));
}

} // namespace cldeck
