#include "core/tuning/apply.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/compiler/embedded_source.h"
#include "core/compiler/source_defines.h"
#include "core/formats/project_file.h"
#include "core/project/launch_selection.h"
#include "core/project/project_store.h"
#include "core/project/settings.h"
#include "core/run/session.h"

namespace cldeck {
namespace {

/// The parts of a project that decide what its run does, as text to compare.
std::string runFingerprint(Project project)
{
    auto options = words(project.options);
    std::ranges::sort(options);
    project.options = join(options, " ");
    project.unusedOptions.clear();
    project.configurations.clear();
    project.encoding.clear();
    project.tune.reset();
    dropDisabledSteps(project);
    return formatProject(project);
}

Overlay textsOf(std::span<const SourceFile> files, Overlay edited)
{
    for (const SourceFile& file : files)
        edited.try_emplace(file.path, file.text);
    return edited;
}

tl::unexpected<Error> changedSinceSearch()
{
    return badInput(Message::tr(
        "The project or its source has changed since the search, so this candidate is not verified for it. Tune again."));
}

/// Repeats the winner's edit on the file as it is saved, so that its encoding and its line ends stay.
Result<std::string> bytesWithWinner(const Tuning& tuning, const SourceFile& edited)
{
    const SearchSpace& space = *tuning.space;
    CLDECK_TRY(const auto before, readFile(edited.path, sourceLimit));
    CLDECK_TRY(const auto saved, decodeText(before, space.project.encoding));
    const std::array files = {SourceFile{edited.path, saved.text}};
    std::string text = space.editedSources(space.candidates[tuning.best.value_or(0)], files)[edited.path];
    if (withUnixLineEnds(text) != edited.text) // This happens when a #define is continued over a CRLF line end.
        text = contains(saved.text, "\r\n") ? replaced(edited.text, "\n", "\r\n") : edited.text;
    return encodeText(text, saved.encoding, before);
}

} // namespace

Result<AppliedCandidate> applyCandidate(const Tuning& tuning, std::size_t candidate, const Project& project,
                                        const Overlay& overlay, const Project* searchedPart)
{
    const SearchSpace& space = *tuning.space;
    const Candidate& chosen = space.candidates[candidate];
    CLDECK_TRY(const Bundle bundle, bundleProject(project, overlay));
    AppliedCandidate applied{project, space.editedSources(chosen, bundle.files)};
    Project verified = space.project;
    CLDECK_CHECK(space.apply(chosen, applied.project));
    CLDECK_CHECK(space.apply(chosen, verified));
    Project part = searchedPart != nullptr ? *searchedPart : project;
    CLDECK_CHECK(space.apply(chosen, part));
    if (runFingerprint(part) != runFingerprint(verified) ||
        textsOf(bundle.files, applied.sources) != textsOf(space.files, space.editedSources(chosen, space.files)))
        return changedSinceSearch();
    for (const Define& define : tunedInSource(project, bundle.files)) {
        CLDECK_TRY(applied.project.options, withDefine(applied.project.options, define.name, {}));
    }
    for (const SourceFile& file : bundle.files) {
        if (const auto edited = applied.sources.find(file.path);
            edited != applied.sources.end() && !file.host.empty()) {
            CLDECK_TRY(edited->second, withEditsInHost(file, edited->second));
        }
    }
    return applied;
}

Result<> checkApplicable(const Project& searched, Project saved, const std::string& configuration)
{
    if (!configuration.empty())
        CLDECK_CHECK(useConfiguration(saved, configuration));
    if (runFingerprint(searched) != runFingerprint(saved))
        return badInput(Message::tr(
            "The winner would be verified with other parameters, options or tolerances than the project has. Put those into the project first."));
    return {};
}

Result<> saveWinner(const Tuning& tuning, const Project& saved, const std::string& configuration)
{
    CLDECK_TRY(const Project onDisk, openProject(saved.file));
    if (onDisk != saved)
        return changedSinceSearch();
    Project searched = tuning.space->project;
    if (!std::ranges::all_of(saved.steps, isStepEnabled)) // The search has left those out, and the file keeps them.
        std::tie(searched.steps, searched.variables) = std::tie(saved.steps, saved.variables);
    CLDECK_TRY(AppliedCandidate applied, applyCandidate(tuning, tuning.best.value_or(0), searched, {}));
    Project& project = applied.project;
    if (Configuration* own = findNamed(project.configurations, configuration)) {
        own->options = std::exchange(project.options, searched.options);
        if (runFingerprint(project) != runFingerprint(searched) || !applied.sources.empty())
            return badInput(
                Message::tr(
                    "The winner changes a size, a parameter or the source, which all configurations share, and it is verified for %1 alone.")
                    .with(configuration));
        project.options = saved.options;
        project.unusedOptions = saved.unusedOptions;
    }
    project.tune = saved.tune;
    project.encoding = saved.encoding;
    for (auto& [file, text] : applied.sources) {
        CLDECK_TRY(text, at(file.string(), bytesWithWinner(tuning, {file, text})));
    }
    for (const auto& [file, bytes] : applied.sources)
        CLDECK_CHECK(writeFileAtomically(file, bytes));
    CLDECK_CHECK(saveProject(project, saved.file));
    return {};
}

} // namespace cldeck
