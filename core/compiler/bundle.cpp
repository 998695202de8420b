#include "core/compiler/bundle.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/embedded_source.h"
#include "core/compiler/tokens.h"

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <chrono>

namespace cldeck {
namespace {

constexpr std::size_t fileLimit = 4096;

/// A range of a file that the compiler gets in another form.
struct Rewrite {
    std::size_t offset;
    std::size_t length;
    std::optional<std::size_t> header; // The file to include; without one, the range is blanked.
};

class Bundler {
public:
    Bundler(Options options, const fs::path& folder, const Overlay& overlay, const SourceReading& reading)
        : m_overlay(overlay), m_reading(reading)
    {
        for (const auto& include : options.includeFolders)
            addFolder(folder / (isFolder(folder / include) ? include : replaced(include, "\\", "/")));
        m_bundle.options = std::move(options);
    }

    Result<Bundle> gather(const std::vector<std::vector<fs::path>>& units)
    {
        for (const auto& paths : units) {
            auto& parts = m_bundle.units.emplace_back();
            for (const auto& path : paths) {
                CLDECK_TRY(const auto file, addFile(path));
                CLDECK_CHECK(at(path.string(), unwrap(m_bundle.files[file])));
                parts.push_back({file, 1});
                addFolder(path.parent_path());
            }
        }
        // Scanning a file can add more.
        while (m_rewrites.size() < m_bundle.files.size()) {
            CLDECK_TRY(auto rewrites, scan(m_bundle.files[m_rewrites.size()]));
            m_rewrites.push_back(std::move(rewrites));
        }
        CLDECK_CHECK(checkForKernel());
        nameHeaders();
        assemble();
        return std::move(m_bundle);
    }

private:
    void addFolder(const fs::path& path)
    {
        if (const std::string folder = normalized(path); !holds(m_bundle.program.folders, folder))
            m_bundle.program.folders.push_back(folder);
    }

    [[nodiscard]] Result<> unwrap(SourceFile& file) const
    {
        std::vector<EmbeddedSource> sources = findEmbeddedSources(file.path, file.text);
        if (sources.empty())
            return {};
        const auto number = m_reading.strings.find(file.path);
        CLDECK_TRY(
            const std::size_t chosen,
            chooseEmbeddedSource(sources, number != m_reading.strings.end() ? number->second : 0, m_reading.kernel));
        file.host = std::exchange(file.text, std::move(sources[chosen].text));
        file.hostLines = std::move(sources[chosen].hostLines);
        file.partAtLine = sources[chosen].isPart ? sources[chosen].firstLine : 0;
        return {};
    }

    /// A compiler would answer a host program with hundreds of errors that say nothing.
    [[nodiscard]] Result<> checkForKernel() const
    {
        const SourceFile& first = m_bundle.files.front();
        const auto mayHoldKernel = [](const SourceFile& file) {
            const auto tokens = tokenize(file.text);
            return std::ranges::adjacent_find(tokens, [](const Token& word, const Token& next) {
                       return word.text == "__kernel" || (word.text == "void" && next.text == "kernel") ||
                              (word.text == "kernel" && (next.text == "void" || next.text == "__attribute__"));
                   }) != tokens.end();
        };
        if (!first.host.empty() || !isHostFile(first.path, first.text) ||
            std::ranges::any_of(m_bundle.files, mayHoldKernel))
            return {};
        return badInput(Message::tr("%1 holds no kernel, neither as code nor in a string.").with(first.path.string()));
    }

    Result<std::size_t> addFile(const fs::path& path)
    {
        auto& files = m_bundle.files;
        if (const auto known = std::ranges::find(files, path, &SourceFile::path); known != files.end())
            return static_cast<std::size_t>(known - files.begin());
        if (files.size() == fileLimit)
            return badInput(Message::tr("The program has more files than the limit of %1.").with(fileLimit));
        if (const auto edited = m_overlay.find(path); edited != m_overlay.end()) {
            files.push_back({path, withUnixLineEnds(edited->second)});
        } else {
            CLDECK_TRY(auto decoded, readTextFile(path, sourceLimit, m_reading.encoding));
            CLDECK_CHECK(at(path.string(), checkBackslashes(decoded)));
            files.push_back({path, withUnixLineEnds(std::move(decoded.text))});
        }
        return files.size() - 1;
    }

    [[nodiscard]] std::optional<fs::path> findHeader(std::string_view spelling, const fs::path& includer) const
    {
        std::vector<std::string> folders = m_bundle.program.folders;
        if (spelling.front() == '"')
            folders.insert(folders.begin(), includer.parent_path());
        const std::string name = replaced(std::string(spelling.substr(1, spelling.size() - 2)), "\\", "/");
        for (const auto& folder : folders) {
            if (fs::path path = normalized(fs::path(folder) / name); m_overlay.contains(path) || isFile(path))
                return path;
        }
        return std::nullopt;
    }

    /// Takes a copy, because adding a file moves the others.
    Result<std::vector<Rewrite>> scan(const SourceFile file) // NOLINT(performance-unnecessary-value-param)
    {
        std::vector<Rewrite> rewrites;
        const auto tokens = tokenize(file.text);
        const auto spanOf = [&file](const Token& first, const Token& last) {
            const auto offset = static_cast<std::size_t>(first.text.data() - file.text.data());
            return Rewrite{offset, static_cast<std::size_t>(last.text.end() - first.text.begin()), {}};
        };
        for (const auto directive : directivesOf(tokens)) {
            // Some drivers honour #line and some do not. Without it, all report the lines that the user sees.
            if (directive[0].text == "line" || isDigit(directive[0].text.front()))
                rewrites.push_back(spanOf(directive.front(), directive.back()));
            if (directive[0].text != "include" || directive.size() < 2)
                continue;
            const auto close =
                directive[1].text == "<" ? std::ranges::find(directive, ">", &Token::text) : directive.begin() + 1;
            if (isIdentifier(directive[1].text)) {
                m_hasComputedInclude = true;
            } else if (close != directive.end()) {
                Rewrite rewrite = spanOf(directive[1], *close);
                if (const auto path = findHeader(file.text.substr(rewrite.offset, rewrite.length), file.path)) {
                    CLDECK_TRY(rewrite.header, addFile(*path));
                    rewrites.push_back(rewrite);
                }
            }
        }
        return rewrites;
    }

    void nameHeaders()
    {
        std::map<std::size_t, SourceFile*> headers;
        for (const auto& rewrites : m_rewrites) {
            for (const Rewrite& rewrite : rewrites) {
                if (rewrite.header)
                    headers[*rewrite.header] = &m_bundle.files[*rewrite.header];
            }
        }
        std::uint64_t hash = 0;
        for (const auto& [index, file] : headers)
            hash = XXH64(file->text.data(), file->text.size(), hash);
        for (const auto& [index, file] : headers) {
            std::string name = file->path.filename().string().substr(0, 80);
            std::ranges::replace_if(name, [](char c) { return !isWordCharacter(c) && c != '.'; }, '_');
            file->bundledName = fmt::format("{:012x}-{}-{}", hash >> 16U, index, name);
        }
    }

    [[nodiscard]] std::string rewritten(std::size_t file) const
    {
        const std::string_view text = m_bundle.files[file].text;
        std::string result;
        std::size_t done = 0;
        for (const auto& [offset, length, header] : m_rewrites[file]) {
            result += text.substr(done, offset - done);
            if (header)
                result += '"' + m_bundle.files[*header].bundledName + '"';
            else
                result.append(static_cast<std::size_t>(std::ranges::count(text.substr(offset, length), '\n')), '\n');
            done = offset + length;
        }
        result += text.substr(done);
        return result.ends_with('\n') ? result : result + '\n';
    }

    void assemble()
    {
        ProgramText& program = m_bundle.program;
        for (auto& parts : m_bundle.units) {
            std::string& unit = program.units.emplace_back();
            for (auto& part : parts) {
                part.firstLine = 1 + static_cast<int>(std::ranges::count(unit, '\n'));
                unit += rewritten(part.file);
            }
        }
        for (std::size_t file = 0; file < m_bundle.files.size(); ++file) {
            if (!m_bundle.files[file].bundledName.empty())
                program.headers.push_back({m_bundle.files[file].bundledName, rewritten(file)});
        }
        program.options = m_bundle.options.rest;
        // A header named by a macro is not in the hash, so this program must differ from every earlier one.
        if (m_hasComputedInclude)
            program.options +=
                fmt::format(" -DCLDECK_BUILD={}", std::chrono::system_clock::now().time_since_epoch().count());
    }

    const Overlay& m_overlay;
    const SourceReading& m_reading;
    Bundle m_bundle;
    std::vector<std::vector<Rewrite>> m_rewrites; // By file.
    bool m_hasComputedInclude = false;
};

/// The inverse of SourceFile::hostLineOf(). Of several lines on one of the host's, it is the first to reach the column.
int ownLineOf(const SourceFile& file, const Location& location)
{
    if (file.hostLines.empty())
        return location.line;
    const auto [first, end] = std::ranges::equal_range(file.hostLines, location.line);
    int line = 1 + static_cast<int>(first - file.hostLines.begin());
    while (line < end - file.hostLines.begin() && std::ssize(lineOf(file.text, line)) + 1 < location.column)
        ++line;
    return line;
}

Location placeIn(const SourceFile& file, int line, int byteColumn)
{
    std::string_view text = file.text;
    int reached = 1;
    for (auto end = text.find('\n'); reached < line && end != std::string_view::npos && end + 1 < text.size();
         end = text.find('\n')) {
        text.remove_prefix(end + 1);
        ++reached;
    }
    text = text.substr(0, text.find('\n'));
    // A diagnostic about the end of the input lies after the line ends that were appended to the file.
    const std::size_t before = reached < line ? text.size() : static_cast<std::size_t>(std::max(byteColumn, 1) - 1);
    return {file.path, file.hostLineOf(reached),
            byteColumn > 0 ? 1 + static_cast<int>(countCharacters(text.substr(0, before))) : 0};
}

} // namespace

Location Bundle::locate(std::size_t unit, std::string_view name, int line, int byteColumn) const
{
    const auto& parts = units[std::min(unit, units.size() - 1)];
    if (line <= 0 || name == "<built-in>" || name == "<command line>" || name == "<scratch space>")
        return {files[parts.front().file].path};
    for (const SourceFile& file : files) {
        if (!file.bundledName.empty() && name.ends_with(file.bundledName))
            return placeIn(file, line, byteColumn);
    }
    for (std::size_t folder = 0; folder < program.folders.size(); ++folder) {
        const std::string alias = folderAlias(folder) + "/";
        if (const auto found = name.find(alias); found != std::string_view::npos)
            return {normalized(fs::path(program.folders[folder]) / name.substr(found + alias.size())), line,
                    byteColumn};
    }
    if (name.ends_with(".h")) // One of the compiler's own headers.
        return {std::string(name), line, byteColumn};
    const auto part = std::ranges::upper_bound(parts, line, {}, &Part::firstLine) - 1;
    return placeIn(files[part->file], line - part->firstLine + 1, byteColumn);
}

std::vector<fs::path> Bundle::paths() const
{
    std::vector<fs::path> all(files.size());
    std::ranges::transform(files, all.begin(), &SourceFile::path);
    return all;
}

Bundle::TextPosition Bundle::positionOf(const Location& location) const
{
    const auto file = std::ranges::find(files, fs::path(location.file), &SourceFile::path);
    const auto offsetIn = [&](std::string_view text, int firstLine) {
        const std::string_view line = lineOf(text, firstLine + ownLineOf(*file, location) - 1);
        return static_cast<std::size_t>(line.data() - text.data()) +
               offsetOfCharacter(line, static_cast<std::size_t>(std::max(location.column, 1) - 1));
    };
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        for (const Part& part : units[unit]) {
            if (files[part.file].path == location.file)
                return {unit, {}, offsetIn(program.units[unit], part.firstLine)};
        }
    }
    const Header* header = file != files.end() ? findNamed(program.headers, file->bundledName) : nullptr;
    if (header == nullptr)
        return {};
    const auto user =
        std::ranges::find_if(program.units, [header](const std::string& text) { return contains(text, header->name); });
    return {static_cast<std::size_t>(user - program.units.begin()) % units.size(), header->name,
            offsetIn(header->text, 1)};
}

std::string Bundle::withUsersNames(std::string text) const
{
    for (const SourceFile& file : files)
        text = replaced(std::move(text), file.bundledName, file.path.filename().string());
    return text;
}

std::optional<Location> Bundle::findUse(std::string_view name) const
{
    std::optional<Location> declaration;
    for (const SourceFile& file : files) {
        int depth = 0;
        for (const Token& token : tokenize(file.text)) {
            depth += (token.text == "{" ? 1 : 0) - (token.text == "}" ? 1 : 0);
            if (token.text != name)
                continue;
            const std::string_view before(file.text.data(), token.text.data());
            const auto column = before.size() - (before.rfind('\n') + 1) + 1;
            declaration =
                placeIn(file, 1 + static_cast<int>(std::ranges::count(before, '\n')), static_cast<int>(column));
            if (depth > 0)
                return declaration;
        }
    }
    return declaration;
}

ProgramForm programFormOf(const fs::path& file)
{
    const std::string extension = lowercase(file.extension().string());
    if (extension == ".bc" || extension == ".spir")
        return ProgramForm::Spir;
    if (extension == ".clbin" || extension == ".ptx")
        return ProgramForm::DeviceBinary;
    return extension == ".spv" ? ProgramForm::SpirV : ProgramForm::Source;
}

bool isHeaderFile(const fs::path& file)
{
    return holds(std::array{".h", ".hpp", ".clh", ".inc"}, lowercase(file.extension().string()));
}

Result<Bundle> makeBundle(const std::vector<std::vector<fs::path>>& units, std::string_view options,
                          const fs::path& folder, const Overlay& overlay, const SourceReading& reading)
{
    CLDECK_TRY(auto parsed, parseOptions(options));
    const fs::path& first = units.front().front();
    if (const ProgramForm form = programFormOf(first); form != ProgramForm::Source) {
        if (units.size() > 1 || units.front().size() > 1)
            return badInput(
                Message::tr("%1 is a compiled program, so it must be the only source.").with(first.string()));
        CLDECK_TRY(auto bytes, readFile(first, 16 * sourceLimit));
        return Bundle{{{std::move(bytes)}, {}, {}, parsed.rest, form}, parsed, {{first, {}}}, {{{0, 1}}}};
    }
    // Clang takes the language from this extension, which a driver never sees.
    if (lowercase(first.extension().string()) == ".clcpp" && !contains(options, "-cl-std=")) {
        CLDECK_TRY(parsed, parseOptions(std::string(options) + " -cl-std=CLC++"));
    }
    return Bundler(std::move(parsed), folder, overlay, reading).gather(units);
}

} // namespace cldeck
