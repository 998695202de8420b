#include "core/editor_support/assistant.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/editor_support/builtin_notes.h"
#include "core/editor_support/text_edits.h"
#include "core/formats/project_file.h"
#include "core/run/session.h"

namespace cldeck {
namespace {

bool listsAsSource(const Project& project, const fs::path& file)
{
    const auto isIt = [&](const std::string& source) { return project.resolve(source) == file; };
    return std::ranges::any_of(project.sources, isIt) || std::ranges::any_of(project.link, isIt);
}

bool hasFile(const Result<Bundle>& bundle, const fs::path& file)
{
    return bundle && bundle->program.form == ProgramForm::Source &&
           std::ranges::count(bundle->files, file, &SourceFile::path) > 0;
}

std::vector<fs::path> filesBeside(const fs::path& file, std::span<const char* const> extensions)
{
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(file.parent_path(), error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (holds(extensions, lowercase(entry->path().extension().string())))
            paths.push_back(entry->path());
    }
    return paths;
}

/// The source that includes this header, which often relies on its includer's declarations. Otherwise the file itself.
fs::path sourceUsing(const fs::path& file, const Overlay& overlay)
{
    std::vector<fs::path> sources = isHeaderFile(file) ? filesBeside(file, sourceExtensions) : std::vector<fs::path>();
    std::ranges::sort(sources);
    for (const fs::path& source : sources) {
        if (!isHeaderFile(source) && usesFile(Project::forSource(source), file, overlay))
            return source;
    }
    return file;
}

void relocate(Location& location, const Bundle& bundle, std::size_t unit)
{
    // A file that could not be bundled, or one of clang's own, goes by its real path.
    if (location.line <= 0 || !isFile(location.file))
        location = bundle.locate(unit, location.file, location.line, location.column);
}

void relocate(Diagnostic& diagnostic, const Bundle& bundle, std::size_t unit)
{
    relocate(diagnostic.location, bundle, unit);
    diagnostic.message.text = bundle.withUsersNames(std::move(diagnostic.message.text));
    for (Diagnostic& note : diagnostic.notes)
        relocate(note, bundle, unit);
}

} // namespace

Result<Bundle> bundleAround(const fs::path& file, const Project& project, const Overlay& overlay)
{
    if (!project.sources.empty()) {
        auto bundle = bundleProject(project, overlay);
        if (hasFile(bundle, file) || (!bundle && listsAsSource(project, file)))
            return bundle;
    }
    CLDECK_TRY(const Project own, projectBeside(file, overlay));
    return bundleProject(own, overlay);
}

bool usesFile(Project project, const fs::path& file, const Overlay& overlay)
{
    if (project.sources.empty())
        return false;
    if (listsAsSource(project, file) || hasFile(bundleProject(project, overlay), file))
        return true;
    project.encoding = utf8Name;
    return hasFile(bundleProject(project, overlay), file);
}

Result<Project> projectBeside(const fs::path& file, const Overlay& overlay)
{
    std::vector<fs::path> paths = filesBeside(file, std::array{".cldeck"});
    std::ranges::sort(paths, {}, [&file](const fs::path& path) { return std::pair(path.stem() != file.stem(), path); });
    std::vector<Project> projects;
    for (const fs::path& path : paths) {
        auto project = openProject(path);
        if (project ? listsAsSource(*project, file) : path.stem() == file.stem())
            return project;
        if (project)
            projects.push_back(std::move(*project));
    }
    for (const Project& project : projects) {
        if (usesFile(project, file, overlay))
            return project;
    }
    const fs::path source = sourceUsing(file, overlay);
    if (projects.empty())
        return Project::forSource(source);
    projects.front().sources = {source.filename()};
    projects.front().link.clear();
    projects.front().apart.clear();
    return projects.front();
}

Result<Analysis> Assistant::analyse(const Bundle& bundle, const Dialect& dialect, const fs::path& file,
                                    const Supervision& supervision)
{
    const std::size_t unit = bundle.positionOf({file, 1, 1}).unit;
    CLDECK_TRY(Analysis analysis, m_helper.ask(protocol::Analyse{{bundle.program, dialect, unit}}, supervision));
    for (Diagnostic& diagnostic : analysis.diagnostics)
        relocate(diagnostic, bundle, unit);
    for (Symbol& symbol : analysis.symbols)
        relocate(symbol.location, bundle, unit);
    for (SourceRange& range : analysis.inactive) {
        relocate(range.start, bundle, unit);
        relocate(range.end, bundle, unit);
    }
    return analysis;
}

Result<CodeAnswer> Assistant::ask(Question question, const Bundle& bundle, const Dialect& dialect,
                                  const Location& place, const Supervision& supervision)
{
    const auto [unit, header, offset] = bundle.positionOf(place);
    CLDECK_TRY(
        CodeAnswer answer,
        m_helper.ask(protocol::AskAboutCode{{bundle.program, dialect, unit}, question, header, offset}, supervision));
    if (answer.definition)
        relocate(*answer.definition, bundle, unit);
    for (Location& use : answer.uses)
        relocate(use, bundle, unit);
    for (Fix& fix : answer.fixes) {
        for (TextEdit& edit : fix.edits) {
            relocate(edit.range.start, bundle, unit);
            relocate(edit.range.end, bundle, unit);
        }
    }
    std::erase_if(answer.fixes, [&bundle](const Fix& fix) { return !fitsFiles(fix.edits, bundle); });
    if (!answer.builtin.empty())
        answer.remark = noteOnBuiltin(answer.builtin);
    return answer;
}

std::vector<Completion> matchingCompletions(const std::vector<Completion>& all, std::string_view prefix)
{
    const std::string folded = lowercase(prefix);
    std::array<std::vector<Completion>, 3> ranks;
    for (const Completion& completion : all) {
        const auto at = lowercase(completion.name).find(folded);
        const bool hidden = completion.name.starts_with('_') && !prefix.starts_with('_');
        if (!hidden && (at == 0 || (at != std::string::npos && prefix.size() > 2)))
            ranks.at(completion.name.starts_with(prefix) ? 0 : 1 + (at > 0 ? 1 : 0)).push_back(completion);
    }
    for (const std::size_t rank : {1U, 2U})
        std::ranges::move(ranks.at(rank), std::back_inserter(ranks.front()));
    // An exact match comes before the longer names that start with it.
    if (const auto exact = std::ranges::find(ranks.front(), prefix, &Completion::name); exact != ranks.front().end())
        std::rotate(ranks.front().begin(), exact, exact + 1);
    return std::move(ranks.front());
}

std::string hoverCode(const CodeAnswer& answer)
{
    constexpr std::size_t shown = 8;
    std::vector<std::string> lines;
    if (!answer.declaration.empty())
        lines.push_back(answer.declaration);
    if (!answer.expansion.empty())
        lines.push_back("→ " + answer.expansion);
    if (answer.signatures.size() == 1)
        lines = {answer.signatures.front().text()};
    else if (!lines.empty() && !answer.signatures.empty())
        lines.emplace_back();
    for (std::size_t index = 0; answer.signatures.size() > 1 && index < std::min(shown, answer.signatures.size());
         ++index)
        lines.push_back(answer.signatures[index].text());
    if (answer.signatures.size() > shown)
        lines.push_back("… +" + std::to_string(answer.signatures.size() - shown));
    return join(lines, "\n");
}

} // namespace cldeck
