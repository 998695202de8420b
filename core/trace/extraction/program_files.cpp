#include "core/trace/extraction/program_files.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/options.h"
#include "core/compiler/unusual_options.h"
#include "core/editor_support/formatter.h"
#include "core/run/session.h"
#include "core/trace/format/include_lines.h"

#include <fmt/format.h>
#include <set>

namespace cldeck {

namespace {

/// A name from a trace must not lead out of the project.
std::string harmlessName(std::string name)
{
    std::ranges::replace_if(name, [](char c) { return !isWordCharacter(c) && c != '.' && c != '-'; }, '_');
    return name.empty() || name.front() == '.' ? "file" + name.substr(0, 100) : name.substr(0, 100);
}

fs::path placeForHeader(const std::string& name)
{
    fs::path place = "include";
    const fs::path given = fs::path(name).lexically_normal();
    const fs::path kept = given.is_absolute() || contains(name, "..") ? given.filename() : given;
    for (const std::string_view part : split(kept.native(), '/'))
        place /= harmlessName(std::string(part));
    return place;
}

/// Tools that embed a file in a program put its name in a first line of `#line 1 "name"`.
std::string embeddedPath(std::string_view source)
{
    const auto parts = split(lineOf(source, 1), '"');
    return parts.size() == 3 && trimmed(parts[0]) == "#line 1" ? std::string(parts[1]) : "";
}

/// Some applications put each token on a line of its own, which is formatted. Any other source stays as it is.
std::string readable(const std::string& source)
{
    std::string text;
    std::size_t lines = 0;
    for (bool inDirective = false; const std::string_view line : split(source, '\n')) {
        const bool isDirective = inDirective || trimmed(line).starts_with('#');
        if (!isDirective && words(line).size() > 1)
            lines -= std::min<std::size_t>(lines, 10);
        lines += isDirective || line.empty() ? 0 : 1;
        inDirective = isDirective && line.ends_with('\\');
        const bool ends = isDirective || contains(line, "//") || line.ends_with('\\') || line.ends_with(';') ||
                          line.ends_with('{') || line.ends_with('}');
        text.append(isDirective && !text.ends_with('\n') && !text.empty() ? "\n" : "")
            .append(line)
            .append(ends ? "\n" : " ");
    }
    if (lines < 100 || lines * 2 < static_cast<std::size_t>(std::ranges::count(source, '\n')) ||
        contains(source, "__LINE__"))
        return source;
    return formatSource("/source.cl", text, {{}, std::chrono::seconds(20)}).value_or(text);
}

class SourceLayout {
public:
    explicit SourceLayout(Draft& draft) : m_draft(draft) {}

    /// Returns the name of the unit's source file.
    std::string add(const RecordedUnit& unit, const std::string& stem)
    {
        const std::string path = embeddedPath(unit.source);
        const std::string name =
            m_draft.addFile(harmlessName(path.empty() ? stem : fs::path(path).stem().string()) + ".cl", {});
        m_draft.provenance.files.push_back({name, unit.fingerprint, path, unit.options});
        for (const IncludedFile& header : unit.headers)
            m_draft.provenance.files.back().includes[header.path.empty() ? header.name : header.path] =
                trace::fingerprintOf(header.text);
        m_draft.files[name] =
            withHeaders(unit, {name, {}, m_draft.keepsLines ? unit.source : readable(unit.source)}, name);
        return name;
    }

    [[nodiscard]] bool hasHeaders() const { return !m_headers.empty(); }

private:
    /// An #include is changed only if it would not find its header otherwise.
    std::string withHeaders(const RecordedUnit& unit, const IncludedFile& file, const fs::path& place)
    {
        std::string text;
        const char* copied = file.text.data();
        for (const std::string_view line : split(file.text, '\n')) {
            for (const std::string_view tested : trace::testedIncludes(line)) {
                if (const IncludedFile* header = headerFor(unit, file.path, tested))
                    placeOf(unit, *header);
            }
            const std::string_view operand = trace::includeOperand(line);
            const IncludedFile* header = operand.empty() ? nullptr : headerFor(unit, file.path, operand);
            if (header == nullptr) {
                placeAlternatives(unit, operand);
                continue;
            }
            const fs::path stored = placeOf(unit, *header);
            const std::string_view name = trace::literalName(operand);
            if (name.empty()) {
                text.append(copied, operand.data()).append('"' + stored.lexically_relative("include").string() + '"');
                copied = operand.data() + operand.size();
                continue;
            }
            const fs::path beside = (place.parent_path() / name).lexically_normal();
            if (stored == beside || (stored == "include" / fs::path(name) && !m_draft.files.contains(beside)))
                continue;
            text.append(copied, name.data()).append(stored.lexically_relative("include"));
            copied = name.data() + name.size();
        }
        return text.append(copied, file.text.data() + file.text.size());
    }

    /// A macro that can name several files is left to the compiler, which finds each by its name.
    void placeAlternatives(const RecordedUnit& unit, std::string_view operand)
    {
        for (const IncludedFile& header : operand.empty() ? std::span<const IncludedFile>() : unit.headers) {
            if (header.macro == operand)
                placeOf(unit, header);
        }
    }

    std::string placeOf(const RecordedUnit& unit, const IncludedFile& header)
    {
        const auto [known, isNew] =
            m_headers.try_emplace({header.path.empty() ? header.name : header.path, header.text});
        if (isNew) {
            known->second = m_draft.addFile(placeForHeader(header.name), {});
            m_draft.provenance.files.push_back({known->second, {}, known->first.first});
            m_draft.files[known->second] = withHeaders(unit, header, known->second);
        }
        return known->second;
    }

    Draft& m_draft;
    std::map<std::pair<std::string, std::string>, std::string> m_headers;
};

/// Adds the names of a laid-out unit's functions and variables. Macros may define them, so this needs libclang.
void addGlobalNames(const Draft& draft, const std::string& file, const std::string& options, Helper& language,
                    std::set<std::string>& names)
{
    const auto bundle = changeIncludeFolders(options, [](const std::string&) {
                            return "include";
                        }).and_then([&](const std::string& line) {
        return makeBundle({{draft.project.resolve(file)}}, line + " -I include", draft.project.folder, draft.overlay());
    });
    const auto analysis = bundle.and_then(
        [&language](const Bundle& whole) { return language.ask(protocol::Analyse{{whole.program, {}}}, {}); });
    for (const Symbol& symbol : analysis.value_or(Analysis()).symbols) {
        if (holds(std::array{SymbolKind::Kernel, SymbolKind::Function, SymbolKind::Variable}, symbol.kind))
            names.insert(symbol.name);
    }
}

Result<> addBinary(Draft& draft, const RecordedProgram& program)
{
    if (program.binary.empty())
        return badInput(
            Message::tr("The trace has no binary of this program. Record with memory contents to get one."));
    draft.project.sources = {draft.addFile(
        std::array{"", "program.bc", "program.spv", "program.clbin"}.at(static_cast<std::size_t>(program.form)),
        program.binary)};
    if (const auto options = parseOptions(program.options); options && program.form != ProgramForm::Spir)
        draft.project.options = options->rest;
    draft.provenance.loadedAsBinary = program.loadedAsBinary;
    draft.provenance.binaries = {trace::fingerprintOf(program.binary)};
    draft.remark(
        program.loadedAsBinary
            ? Message::tr(
                  "The application loaded this program as a binary, as from a cache. It runs from that binary, on the same device, and cannot be edited.")
            : Message::tr(
                  "The application gave no source for this program, so it runs from compiled code and cannot be edited."));
    return {};
}

/// Adds the options that all units share to the project, and returns the #define lines for this unit alone.
std::string splitOptions(Draft& draft, const RecordedUnit& unit, bool shared)
{
    Project& project = draft.project;
    const auto addOnce = [](std::string& line, const std::string& option) {
        if (!contains(" " + line + " ", " " + option + " "))
            line += (line.empty() ? "" : " ") + option;
    };
    // Options that cannot be read may be just why the build failed.
    const Options options = parseOptions(unit.options).value_or(Options{{}, {}, {}, unit.options});
    for (const std::string& folder : options.includeFolders)
        addOnce(project.unusedOptions, "-I " + quotedIfNeeded(draft.provenance.invocation.folder / folder));
    if (shared) {
        project.options = options.rest;
        return {};
    }
    for (std::size_t index = 0; index < options.words.size(); ++index) {
        if (!options.words[index].starts_with("-D") && (index == 0 || options.words[index - 1] != "-D"))
            addOnce(project.apart.empty() ? project.options : project.apart.back(),
                    quotedIfNeeded(options.words[index]));
    }
    std::string lines;
    for (const auto& [name, value] : options.defines)
        lines += fmt::format("#define {} {}\n", name, value);
    return lines;
}

} // namespace

Result<> addPrograms(Draft& draft, std::vector<UsedProgram>& programs)
{
    if (programs.size() == 1 && programs.front().program.units.empty())
        return addBinary(draft, programs.front().program);
    std::set<std::string> optionLines;
    for (const UsedProgram& used : programs) {
        if (used.program.units.empty())
            return badInput(Message::tr(
                "These launches use several programs, and one has no source. Only sources can be joined in one project."));
        for (const RecordedUnit& unit : used.program.units)
            optionLines.insert(unit.options);
    }

    const bool areApart = programs.size() > 1 && std::ranges::all_of(programs, [](const UsedProgram& used) {
                              return used.program.units.size() == 1;
                          });
    SourceLayout layout(draft);
    std::set<std::string> taken;
    Helper language = Helper::languageServer();
    for (std::size_t number = 1; UsedProgram & used : programs) {
        std::vector<std::string> files;
        std::set<std::string> names;
        for (const RecordedUnit& unit : used.program.units) {
            const bool alone = used.program.units.size() == 1 && !used.kernels.empty();
            files.push_back(layout.add(unit, alone ? used.kernels.begin()->first : "program"));
            if (programs.size() > 1)
                addGlobalNames(draft, files.back(), unit.options, language, names);
        }
        for (const auto& [kernel, ignored] : used.kernels)
            names.insert(kernel);
        std::string renames;
        for (const std::string& name : names) {
            if (taken.insert(name).second)
                continue;
            renames += fmt::format("#define {0} {0}_{1}\n", name, number);
            if (used.kernels.contains(name))
                used.kernels[name] = fmt::format("{}_{}", name, number);
        }
        for (std::size_t index = 0; const RecordedUnit& unit : used.program.units) {
            std::string file = files[index++];
            if (areApart)
                draft.project.apart.emplace_back();
            if (const std::string lines = splitOptions(draft, unit, optionLines.size() == 1) + renames; !lines.empty())
                file = draft.addFile(
                    fs::path(file).stem().string() + "-unit.cl",
                    fmt::format("// What sets {0} apart from the units that it is linked with.\n{1}#include \"{0}\"\n",
                                file, lines));
            (draft.project.sources.empty() ? draft.project.sources : draft.project.link).push_back(file);
        }
        ++number;
    }
    if (layout.hasHeaders())
        draft.project.options = trimmed(draft.project.options + " -I include");
    return {};
}

std::vector<Kernel> parseKernels(const Draft& draft, const std::stop_token& stop)
{
    Project project = draft.project;
    project.options = withoutUnusualOptions(project.options);
    const auto described = bundleProject(project, draft.overlay()).and_then([&stop](const Bundle& bundle) {
        return Helper::languageServer().ask(protocol::Describe{bundle.program, {}, {}, true}, {stop});
    });
    return described ? described->kernels : std::vector<Kernel>();
}

} // namespace cldeck
