#include "core/extraction/put_back.h"

#include "core/analysis/recorded_program.h"
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/base/tool.h"
#include "core/trace/call_fields.h"
#include "core/workbench/settings.h"

#include <set>

namespace cldeck {

namespace {

tl::unexpected<Error> nothingEdited()
{
    return badInput(Message::tr("The source is as it was extracted, so there is nothing to put back."));
}

Result<Provenance> editableProvenance(const Project& project)
{
    CLDECK_TRY(auto provenance, readProvenance(project.folder));
    if (provenance.files.empty())
        return badInput(
            Message::tr("This project has no source of the application's, so there is nothing to put back."));
    return provenance;
}

/// As its file would be if it were saved.
Result<std::string> editedBytes(const Project& project, const Overlay& overlay, const std::string& name)
{
    const fs::path file = project.resolve(name);
    if (!overlay.contains(file))
        return readFile(file, sourceLimit);
    CLDECK_TRY(const auto saved, readTextFile(file, sourceLimit));
    return encodeText(overlay.at(file), saved.encoding);
}

} // namespace

Result<Substitution> Substitution::create(const Project& project, const Overlay& overlay)
{
    CLDECK_TRY(auto provenance, editableProvenance(project));
    CLDECK_TRY(auto folder, TemporaryFolder::create());
    CLDECK_TRY(const auto settings, resolveSettings(project));
    Overlay originals;
    for (const Provenance::File& file : provenance.files) {
        CLDECK_TRY(auto original, readTextFile(project.folder / originalsFolder / file.name, sourceLimit));
        originals[project.resolve(file.name)] = std::move(original.text);
    }

    bool any = false;
    for (const Provenance::File& file : provenance.files) {
        if (file.fingerprint.empty())
            continue;
        std::vector<fs::path> sources = {project.resolve(file.name)};
        CLDECK_TRY(const auto before, makeBundle({sources}, settings.options, project.folder, originals));
        if (project.link.empty()) {
            sources.resize(project.sources.size());
            std::ranges::transform(project.sources, sources.begin(), std::bind_front(&Project::resolve, &project));
        }
        CLDECK_TRY(auto edited, makeBundle({sources}, settings.options, project.folder, overlay));
        if (edited.program.units == before.program.units)
            continue;
        // By their whole paths, since the application's options know nothing of this folder.
        std::string& text = edited.program.units.front();
        for (const Header& header : edited.program.headers) {
            CLDECK_CHECK(writeScratchFile(folder.path() / header.name, header.text));
            text = replaced(std::move(text), '"' + header.name, '"' + (folder.path() / header.name).string());
        }
        CLDECK_CHECK(writeScratchFile(folder.path() / file.fingerprint, text));
        any = true;
    }
    if (!any)
        return nothingEdited();
    return Substitution(std::move(provenance), std::move(folder));
}

RecordOptions Substitution::optionsFor(const fs::path& trace) const
{
    RecordOptions options{.trace = trace, .substitutes = m_folder.path()};
    if (const auto first = trace::RecordReader::open(m_provenance.trace)) {
        const trace::FileHeader& header = first->header();
        options.data = (header.options & trace::withData) != 0 && header.endLaunch == 0;
        options.dataBudget = options.data ? header.dataBudget : options.dataBudget;
        options.stacks = (header.options & trace::withStacks) != 0;
        options.layerOnly = header.obstacle == trace::Obstacle::NoLayers;
    }
    return options;
}

SubstitutionOutcome outcomeOfSubstitution(const trace::Trace& trace)
{
    SubstitutionOutcome outcome;
    std::set<trace::CallIndex> edited; // The calls that made them.
    bool failed = false;
    bool binaryTaken = false;
    bool anyBinary = false;
    for (trace::CallIndex call = 0; call < trace.calls().size(); ++call) {
        const trace::Call& entry = trace.calls()[call];
        anyBinary = anyBinary || entry.function == FunctionId::clCreateProgramWithBinary;
        if (entry.function == FunctionId::clCreateProgramWithSource &&
            std::ranges::any_of(trace.notesOf(call),
                                [](const trace::Record& note) { return note.is(trace::Code::Substitute); }))
            edited.insert(call);
        if (!isBuild(entry.function) && entry.function != FunctionId::clGetProgramInfo)
            continue;
        const auto program = trace.processOf(call).handles.find(trace::CallFields(trace, call).at(0), call);
        if (program != trace::none && edited.contains(trace.objects()[program].created)) {
            failed = failed || (isBuild(entry.function) && entry.status != 0);
            binaryTaken = binaryTaken || (!isBuild(entry.function) && !trace.notesOf(call).empty());
        }
    }
    outcome.replaced = edited.size();
    outcome.ok = !edited.empty() && !failed;
    if (edited.empty())
        outcome.remarks.push_back(
            joined(Message::tr("The program never came up, so the application ran without your edit."), " ",
                   anyBinary ? Message::tr("It loaded a binary, perhaps from a cache of its own.")
                             : Message::tr("Its source may have changed, or it took another path.")));
    if (failed)
        outcome.remarks.push_back(
            Message::tr("The edited source did not build with the application's options. The new trace has the log."));
    if (binaryTaken)
        outcome.remarks.push_back(
            Message::tr("The application asked for the edited program's binary. If it keeps a cache, clear that."));
    return outcome;
}

Result<std::string> patchOf(const Project& project, const Overlay& overlay)
{
    CLDECK_TRY(const auto provenance, editableProvenance(project));
    const fs::path diff = findProgram("diff");
    if (diff.empty())
        return missingTool("diff", "diffutils");
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    std::string patch;
    for (const Provenance::File& file : provenance.files) {
        CLDECK_TRY(std::string before, readFile(project.folder / originalsFolder / file.name, sourceLimit));
        CLDECK_TRY(std::string after, editedBytes(project, overlay, file.name));
        // The line that names an embedded file is no part of that file.
        const std::string named = before.substr(0, before.starts_with("#line 1 ") ? before.find('\n') + 1 : 0);
        before.erase(0, named.size());
        after.erase(0, after.starts_with(named) ? named.size() : 0);
        CLDECK_CHECK(writeScratchFile(folder.path() / "before", before));
        CLDECK_CHECK(writeScratchFile(folder.path() / "after", after));

        fs::path name = file.path.empty() ? file.name : file.path;
        if (const fs::path inside = name.lexically_relative(provenance.invocation.folder); name.is_absolute())
            name = inside.empty() || *inside.begin() == ".." ? name.relative_path() : inside;
        CLDECK_TRY(const auto run, runTool(folder.path(),
                                           {diff, "--text", "--unified", "--label=a/" + name.string(),
                                            "--label=b/" + name.string(), "before", "after"},
                                           {}));
        if (run.status.signal != 0 || run.status.code > 1)
            return toolFailed("diff", run);
        patch += run.output;
    }
    if (patch.empty())
        return nothingEdited();
    return patch;
}

} // namespace cldeck
