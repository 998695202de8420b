#include "core/trace/extraction/tested_options.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/source_defines.h"
#include "core/compiler/unusual_options.h"
#include "core/formats/project_file.h"
#include "core/project/settings.h"
#include "core/run/session.h"
#include "core/trace/extraction/program_files.h"

namespace cldeck {
namespace {

/// Drops the options that cannot change the program: warnings, defines without effect, and include folders, whose
/// headers are put back with the edit.
std::vector<std::string> decisiveOptions(std::string_view text, std::span<const SourceFile> files)
{
    std::map<std::string, std::string> defines;
    std::vector<std::string> options;
    for (const JudgedOption& option : judgeOptions(text)) {
        const std::string& word = option.meant;
        const auto equals = std::min(word.find('='), word.size());
        if (word.starts_with("-D"))
            defines[word.substr(2, equals - 2)] = equals < word.size() ? word.substr(equals + 1) : "1";
        else if (!word.starts_with("-I") && !word.starts_with("-W") && word != "-w")
            options.push_back(word);
    }
    for (const auto& [name, value] : defines) {
        const auto own = findDefines(files, name);
        const bool isSettledBySource = fixedValueOf(files, name) || (own.size() == 1 && own.front().value == value);
        if (!isSettledBySource && mayUseMacro(files, name))
            options.push_back(defineOption(name, value));
    }
    std::ranges::sort(options);
    options.erase(std::ranges::unique(options).begin(), options.end());
    return options;
}

} // namespace

/// The options at extraction: from the saved copy of the project or, if there is none, from the trace.
Result<Project> extractedProject(const Project& project, const Provenance& provenance, const std::stop_token& stop)
{
    if (const fs::path copy = project.folder / originalsFolder / extractedProjectName; isFile(copy))
        return openProject(copy);
    const auto read = trace::Trace::read(provenance.trace, stop);
    if (!read)
        return badInput(joined(Message::tr("The application's own options are not known. Extract the launch again."),
                               " ", read.error().message));
    const auto& trace = *read;
    std::vector<UsedProgram> programs;
    for (trace::CallIndex call = 0; call < trace->calls().size(); ++call) {
        RecordedProgram program =
            isBuild(trace->calls()[call].function) ? programOfBuild(*trace, call) : RecordedProgram();
        if (std::ranges::any_of(program.units, [&provenance](const RecordedUnit& unit) {
                return std::ranges::count(provenance.files, unit.fingerprint, &Provenance::File::fingerprint) > 0;
            }))
            programs.push_back({std::move(program)});
    }
    Draft draft;
    draft.project.folder = project.folder;
    CLDECK_CHECK(addPrograms(draft, programs));
    Project extracted = project;
    extracted.options = draft.project.options;
    return extracted;
}

Result<std::optional<std::string>> changedOptions(const Project& project, const Project& extracted,
                                                  const Overlay& overlay, const Provenance& provenance)
{
    CLDECK_TRY(const auto settings, resolveSettings(project));
    // Nothing is compiled here, so the options need no consent.
    Project reading = project;
    reading.options = withoutUnusualOptions(settings.options);
    reading.tune.reset();
    CLDECK_TRY(const Bundle bundle, bundleProject(reading, overlay));
    // The wrapper file with a linked unit's own defines stands for the application's options too.
    for (const SourceFile& file : project.link.empty() ? std::vector<SourceFile>() : bundle.files) {
        const std::string name = project.relative(file.path);
        const bool isUnit = holds(project.sources, name) || holds(project.link, name);
        if (isUnit && findNamed(provenance.files, name) == nullptr &&
            readFile(project.folder / originalsFolder / name, sourceLimit).value_or("") != file.text &&
            isFile(project.folder / originalsFolder / extractedProjectName))
            return badInput(
                Message::tr("%1 is no source of the application's, so what it changes cannot be put back.").with(name));
    }
    if (project.apart == extracted.apart &&
        decisiveOptions(settings.options, bundle.files) == decisiveOptions(extracted.options, bundle.files))
        return std::nullopt;
    std::set<std::optional<std::string>> own;
    for (const Provenance::File& file : provenance.files) {
        if (!file.fingerprint.empty())
            own.insert(file.builtWith);
    }
    if (own.size() != 1 || project.apart != extracted.apart)
        return badInput(Message::tr(
            "Other options can be put back only into sources that the application builds alike. Extract a single launch."));
    CLDECK_TRY(const Bundle tested, bundleProject(project, overlay));
    // A header that a macro names is not bundled.
    std::string options = tested.program.options;
    for (const std::string& folder :
         tested.program.folders.empty() ? std::vector<std::string>() : tested.options.includeFolders)
        options += " -I " + quotedIfNeeded(project.resolve(folder));
    return std::string(trimmed(options));
}

} // namespace cldeck
