#include "core/trace/extraction/put_back.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/compiler/line_diff.h"
#include "core/project/settings.h"
#include "core/trace/extraction/extraction.h"
#include "core/trace/extraction/tested_options.h"
#include "core/trace/extraction/trace_agreement.h"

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

} // namespace

Result<Substitution> Substitution::create(const Project& project, const Overlay& overlay, const std::stop_token& stop)
{
    CLDECK_TRY(auto provenance, editableProvenance(project));
    CLDECK_TRY(auto folder, TemporaryFolder::create());
    CLDECK_TRY(const auto settings, resolveSettings(project));
    Overlay originals;
    Overlay edits = overlay;
    for (const Provenance::File& file : provenance.files) {
        CLDECK_TRY(auto original, readTextFile(project.folder / originalsFolder / file.name, sourceLimit));
        originals[project.resolve(file.name)] = std::move(original.text);
        if (auto saved = readTextFile(project.resolve(file.name), sourceLimit))
            edits.try_emplace(project.resolve(file.name), std::move(saved->text));
    }

    bool any = false;
    for (const Provenance::File& file : provenance.files) {
        if (file.fingerprint.empty())
            continue;
        std::vector<fs::path> sources = {project.resolve(file.name)};
        CLDECK_TRY(const auto before, makeBundle({sources}, settings.options, project.folder, originals, {utf8Name}));
        if (project.link.empty()) {
            sources.resize(project.sources.size());
            std::ranges::transform(project.sources, sources.begin(), std::bind_front(&Project::resolve, &project));
        }
        CLDECK_TRY(auto edited, bundleAsSaved(project, sources, settings.options, overlay));
        if (edited.program.units == before.program.units)
            continue;
        // Include headers by absolute path, since the application's options know nothing of this folder.
        std::string& text = edited.program.units.front();
        for (const Header& header : edited.program.headers) {
            CLDECK_CHECK(writeScratchFile(folder.path() / header.name, header.text));
            text = replaced(std::move(text), '"' + header.name, '"' + (folder.path() / header.name).string());
        }
        CLDECK_CHECK(writeScratchFile(folder.path() / file.fingerprint, text));
        any = true;
    }
    CLDECK_CHECK(checkBuiltAsExtracted(project, overlay, provenance, stop));
    if (!any)
        return nothingEdited();
    return Substitution(std::move(provenance), std::move(folder), project, {std::move(originals), std::move(edits)});
}

std::vector<std::string> Substitution::kernels() const
{
    std::vector<std::string> kernels;
    for (const Launch& launch : m_project.launches())
        kernels.push_back(launch.kernel);
    return kernels;
}

RecordOptions Substitution::optionsFor(const fs::path& trace) const
{
    RecordOptions options{.trace = trace, .substitutes = m_folder.path()};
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
    options.substitutes = edited ? options.substitutes : fs::path();
    return options;
}

Result<std::string> patchOf(const Project& project, const Overlay& overlay)
{
    CLDECK_TRY(const auto provenance, editableProvenance(project));
    std::string patch;
    for (const Provenance::File& file : provenance.files) {
        CLDECK_TRY(std::string before, readFile(project.folder / originalsFolder / file.name, sourceLimit));
        CLDECK_TRY(std::string after, editedBytes(project, overlay, file.name));
        // The line that names an embedded file is no part of that file.
        const std::string named = before.substr(0, before.starts_with("#line 1 ") ? before.find('\n') + 1 : 0);
        before.erase(0, named.size());
        after.erase(0, after.starts_with(named) ? named.size() : 0);
        fs::path name = file.path.empty() ? file.name : file.path;
        if (const fs::path inside = name.lexically_relative(provenance.invocation.folder); name.is_absolute())
            name = inside.empty() || *inside.begin() == ".." ? name.relative_path() : inside;
        patch += unifiedDiff(name, before, after);
    }
    if (patch.empty())
        return nothingEdited();
    return patch;
}

} // namespace cldeck
