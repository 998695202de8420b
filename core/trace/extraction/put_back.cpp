#include "core/trace/extraction/put_back.h"

#include "core/base/consent.h"
#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/line_diff.h"
#include "core/compiler/unusual_options.h"
#include "core/project/project_bundle.h"
#include "core/project/settings.h"
#include "core/supervision/helper.h"
#include "core/trace/extraction/extraction.h"
#include "core/trace/extraction/overridden_launches.h"
#include "core/trace/extraction/tested_options.h"
#include "core/trace/extraction/trace_agreement.h"

namespace cldeck {

namespace {

tl::unexpected<Error> nothingEdited()
{
    return badInput(Message::tr("The project is as it was extracted, so there is nothing to put back."));
}

bool isUnedited(const Result<Substitution>& edit)
{
    return !edit && edit.error().message == nothingEdited().value().message;
}

Result<Provenance> editableProvenance(const Project& project)
{
    CLDECK_TRY(auto provenance, readProvenance(project.folder));
    if (provenance.files.empty() && provenance.binaries.empty())
        return badInput(
            Message::tr("This project has no source of the application's, so there is nothing to put back."));
    return provenance;
}

/// Returns the bytes that the file would have if it were saved.
Result<std::string> editedBytes(const Project& project, const Overlay& overlay, const std::string& name)
{
    const fs::path file = project.resolve(name);
    if (!overlay.contains(file))
        return readFile(file, sourceLimit);
    CLDECK_TRY(const auto before, readFile(file, sourceLimit));
    CLDECK_TRY(const auto saved, at(file.string(), decodeText(before, project.encoding)));
    return at(file.string(), encodeText(overlay.at(file), saved.encoding, before));
}

/// Undoes what an editor did to all line ends, or to a byte-order mark, so that a patch has only the edit.
std::string savedLike(std::string_view original, std::string edited)
{
    constexpr std::string_view mark = "\uFEFF";
    edited.replace(0, edited.starts_with(mark) ? mark.size() : 0, original.starts_with(mark) ? mark : "");
    if (!contains(original, "\r\n"))
        return replaced(std::move(edited), "\r\n", "\n");
    const bool isMixed = contains(replaced(std::string(original), "\r\n", ""), "\n");
    return isMixed ? edited : replaced(replaced(std::move(edited), "\r\n", "\n"), "\n", "\r\n");
}

/// The application gives the driver its files' bytes, whatever encoding the project names.
Result<Bundle> bundleAsSaved(const Project& project, const std::vector<fs::path>& sources, std::string_view options,
                             Overlay overlay)
{
    for (auto& [file, text] : overlay) {
        // A file that is new, or no part of the program, may have no bytes in this encoding.
        if (const auto bytes = editedBytes(project, overlay, file)) {
            CLDECK_TRY(auto unmarked, decodeText(*bytes));
            text = std::move(unmarked.text);
        }
    }
    return makeBundle({sources}, options, project.folder, overlay, {utf8Name});
}

/// Each of the application's sources, with its new text if that or the options have changed.
Result<std::vector<OverriddenProgram>> programsOf(const Project& project, const Provenance& provenance,
                                                  const Overlay& originals, const Overlay& overlay,
                                                  const std::optional<std::string>& options)
{
    CLDECK_TRY(const auto settings, resolveSettings(project));
    std::vector<OverriddenProgram> programs;
    for (const Provenance::File& file : provenance.files) {
        if (file.fingerprint.empty())
            continue;
        OverriddenProgram& program = programs.emplace_back(OverriddenProgram{file.fingerprint, file.builtWith});
        program.includes = file.includes;
        std::vector<fs::path> sources = {project.resolve(file.name)};
        CLDECK_TRY(const auto before, makeBundle({sources}, settings.options, project.folder, originals, {utf8Name}));
        if (project.link.empty()) {
            sources.resize(project.sources.size());
            std::ranges::transform(project.sources, sources.begin(), std::bind_front(&Project::resolve, &project));
        }
        CLDECK_TRY(const auto edited, bundleAsSaved(project, sources, settings.options, overlay));
        if (options || edited.program.units != before.program.units)
            std::tie(program.source, program.headers, program.options) =
                std::tie(edited.program.units.front(), edited.program.headers, options);
    }
    if (programs.size() <= 1)
        (programs.empty() ? programs.emplace_back() : programs.front()).binaries = provenance.binaries;
    return programs;
}

Result<Overrides> overridesWithSizes(const Project& project, const Project& extracted, const Overlay& overlay,
                                     const Provenance& provenance, const Override& common, const std::stop_token& stop)
{
    Project reading = project;
    reading.options = withoutUnusualOptions(project.options);
    const Bundle bundle =
        common.programs.front().fingerprint.empty() ? Bundle() : bundleProject(reading, overlay).value_or(Bundle());
    CLDECK_TRY(const Project followed, withValuesInSource(project, bundle.files));
    std::vector<Kernel> kernels;
    if (!bundle.files.empty())
        kernels = Helper::languageServer()
                      .ask(protocol::Describe{bundle.program, {}, {}}, {stop})
                      .value_or(protocol::Described())
                      .kernels;
    const auto trace = trace::Trace::read(provenance.trace, stop);
    // Without libclang, the driver may have told the parameters.
    for (trace::ObjectIndex object = 0; trace && object < (*trace)->objects().size(); ++object) {
        if (const Kernel* recorded = (*trace)->signatureOf(object);
            recorded != nullptr && findNamed(kernels, recorded->name) == nullptr)
            kernels.push_back(*recorded);
    }
    return overridesOfLaunches(
        {followed, extracted, kernels, trace ? trace->get() : nullptr, provenance.launches.value_or(std::pair(0, 0))},
        common);
}

} // namespace

Result<Substitution> Substitution::create(const Project& project, const Overlay& overlay, const std::stop_token& stop,
                                          bool isForThisLaunch)
{
    Substitution made;
    CLDECK_TRY(made.m_provenance, editableProvenance(project));
    const Provenance& provenance = made.m_provenance;
    CLDECK_TRY(const Project extracted, extractedProject(project, provenance, stop));
    made.m_edited = {project, overlay};
    made.m_hasOtherValues = hasOtherValues(project, extracted);
    made.m_original = {withExtractedSizes(project, extracted)};
    for (const Provenance::File& file : provenance.files) {
        CLDECK_TRY(auto original, readTextFile(project.folder / originalsFolder / file.name, sourceLimit));
        made.m_original.texts[project.resolve(file.name)] = std::move(original.text);
        if (auto saved = readTextFile(project.resolve(file.name), sourceLimit))
            made.m_edited.texts.try_emplace(project.resolve(file.name), std::move(saved->text));
    }
    CLDECK_TRY(const auto options, provenance.files.empty() ? std::optional<std::string>()
                                                            : changedOptions(project, extracted, overlay, provenance));
    made.m_original.project.options = options ? extracted.options : project.options;
    made.m_original.project.tune.reset();
    Override common{.replacesProgram = provenance.mayNotBuild, .device = provenance.device};
    CLDECK_TRY(common.programs, programsOf(project, provenance, made.m_original.texts, overlay, options));
    if (isForThisLaunch || hasOtherSizes(project, extracted)) {
        CLDECK_TRY(made.m_overrides, overridesWithSizes(project, extracted, overlay, provenance, common, stop));
    } else if (common.changesCode()) {
        // A corrected source is meant for wherever the application builds it.
        common.forAnyOptions = !options;
        common.device = options ? common.device : "";
        made.m_overrides = {std::move(common)};
    }
    if (made.m_overrides.empty())
        return nothingEdited();
    return made;
}

std::vector<Message> Substitution::account() const
{
    std::vector<Message> steps;
    for (const Override& entry : m_overrides)
        std::ranges::move(describeForHost(entry), std::back_inserter(steps));
    if (m_hasOtherValues)
        steps.push_back(Message::tr("The values of arguments are not put back. They stay the application's own."));
    return steps;
}

std::vector<std::string> Substitution::kernels() const
{
    std::vector<std::string> kernels;
    for (const Launch& launch : m_edited.project.launches())
        kernels.push_back(launch.kernel);
    return kernels;
}

RecordOptions Substitution::optionsFor(const fs::path& trace) const
{
    RecordOptions options{.trace = trace, .overrides = m_overrides};
    if (const auto first = trace::RecordReader::open(m_provenance.trace)) {
        const trace::FileHeader& header = first->header();
        options.data = hasAllData(header);
        options.dataBudget = options.data ? header.dataBudget : options.dataBudget;
        options.stacks = (header.options & trace::withStacks) != 0;
        options.layerOnly = header.obstacle == trace::Obstacle::NoLayers;
    }
    return options;
}

RecordOptions Substitution::optionsWithData(const fs::path& trace, bool edited) const
{
    RecordOptions options = optionsFor(trace);
    options.data = true;
    options.dataBudget = secondRecordingBudget;
    if (!edited)
        options.overrides.reset();
    return options;
}

Result<Overrides> savedOverridesOf(const Project& project, const std::stop_token& stop)
{
    const auto edit = Substitution::create(project, {}, stop);
    return isUnedited(edit) ? Overrides() : edit.map(&Substitution::overrides);
}

Result<std::string> patchOf(const Project& project, const Overlay& overlay)
{
    CLDECK_TRY(const auto provenance, editableProvenance(project));
    const auto edit = Substitution::create(project, overlay, {});
    std::string patch;
    for (const Message& step : edit ? edit->account() : std::vector<Message>())
        patch += "# " + withVisibleControls(replaced(step.render(), "\n", " ")) + "\n";
    for (const Provenance::File& file : provenance.files) {
        CLDECK_TRY(std::string before, readFile(project.folder / originalsFolder / file.name, sourceLimit));
        CLDECK_TRY(std::string after, editedBytes(project, overlay, file.name));
        after = savedLike(before, std::move(after));
        // The line that names an embedded file is no part of that file.
        const std::string named = before.substr(0, before.starts_with("#line 1 ") ? before.find('\n') + 1 : 0);
        before.erase(0, named.size());
        after.erase(0, after.starts_with(named) ? named.size() : 0);
        fs::path name = file.path.empty() ? file.name : file.path;
        if (const fs::path inside = name.lexically_relative(provenance.invocation.folder); name.is_absolute())
            name = inside.empty() || inside.native().starts_with("../") ? name.relative_path() : inside;
        patch += unifiedDiff(name, before, after);
    }
    if (edit || isUnedited(edit))
        return patch.empty() ? nothingEdited() : Result<std::string>(patch);
    return fail(edit.error());
}

} // namespace cldeck
