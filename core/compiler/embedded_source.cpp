#include "core/compiler/embedded_source.h"

#include "core/base/encoding.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/host_strings.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

bool hasKernel(std::span<const FunctionSpan> functions)
{
    return std::ranges::any_of(functions, &FunctionSpan::isKernel);
}

/// Unlike countCharacters(), it adds up over any pieces of a text.
std::size_t columnsOf(std::string_view bytes)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(bytes, [](unsigned char byte) { return (byte & 0xC0U) != 0x80; }));
}

/// Writes a string's bytes one by one, each where the host has it if that keeps the string's meaning.
class Placer {
public:
    /// `lineStarts` has the offset of each of the host's lines.
    Placer(std::string_view host, const std::vector<std::size_t>& lineStarts) : m_host(host), m_starts(lineStarts) {}

    EmbeddedSource place(const HostString& string)
    {
        m_source.firstLine = lineAt(string.offsets.front());
        m_source.lastLine = lineAt(string.offsets.back());
        m_source.isPart = string.isPart;
        for (std::size_t index = 0; index < string.text.size(); ++index) {
            if (string.text[index] == '\n')
                ++m_breaks;
            else
                put(string.text[index], string.offsets[index]);
        }
        m_source.text += '\n';
        m_source.functions = FunctionIndex(m_source.text).functionsIn(0);
        for (FunctionSpan& function : m_source.functions) {
            for (int* line : {&function.firstLine, &function.lastLine})
                *line = m_lines.at(static_cast<std::size_t>(*line) - 1);
        }
        if (m_lines.back() != std::ssize(m_lines))
            m_source.hostLines = std::move(m_lines);
        return std::move(m_source);
    }

private:
    [[nodiscard]] int lineAt(std::size_t offset) const
    {
        return static_cast<int>(std::ranges::upper_bound(m_starts, offset) - m_starts.begin());
    }

    void put(char byte, std::size_t offset)
    {
        const int line = lineAt(offset);
        // After a backslash, the second line end is the one that ends a macro.
        const int needed = std::min(m_breaks, m_last == '\\' ? 2 : 1);
        if (needed > 0)
            m_inQuotes = false;
        for (int made = 0; made < needed || m_lines.back() < line; ++made) {
            m_source.text += needed > 0 || m_last == '\0' ? "\n" : "\\\n";
            m_lines.push_back(std::min(m_lines.back() + 1, line));
            m_column = 0;
        }
        // Counting on from the last byte keeps a long line linear.
        const std::size_t lineStart = m_starts[static_cast<std::size_t>(line) - 1];
        m_hostColumn = (m_offset < lineStart ? 0 : m_hostColumn) +
                       columnsOf(m_host.substr(std::max(m_offset, lineStart), offset - std::max(m_offset, lineStart)));
        m_offset = offset;
        const bool mayPad = !m_inQuotes && (needed > 0 || m_last == '\0' || isSpace(m_last) || isSpace(byte));
        if (mayPad && m_hostColumn > m_column)
            m_source.text.append(m_hostColumn - std::exchange(m_column, m_hostColumn), ' ');
        m_inQuotes = m_inQuotes != (byte == '"' && m_last != '\\');
        m_source.text += m_last = byte;
        m_column += columnsOf({&byte, 1});
        m_breaks = 0;
    }

    std::string_view m_host;
    const std::vector<std::size_t>& m_starts;
    EmbeddedSource m_source;
    std::vector<int> m_lines = {1};
    int m_breaks = 0; // The line ends since the last byte.
    char m_last = '\0';
    bool m_inQuotes = false;
    std::size_t m_column = 0;
    std::size_t m_offset = 0;
    std::size_t m_hostColumn = 0;
};

std::vector<HostString> sourceStringsOf(const fs::path& file, std::string_view text)
{
    const bool python = holds(std::array{".py", ".pyw", ".pyx"}, lowercase(file.extension().string()));
    if (!python && !contains(text, "\""))
        return {};
    HostStrings found = findHostStrings(text, python ? HostLanguageKind::Python : HostLanguageKind::C);
    if (!python && found.strings.size() == 1 && !found.strings.front().text.empty() &&
        found.code.find_first_not_of(" \t\r\n;") == std::string::npos)
        return std::move(found.strings);
    std::erase_if(found.strings, [](const HostString& string) {
        return !contains(string.text, "kernel") || !hasKernel(FunctionIndex(string.text).functionsIn(0));
    });
    if (!python && !found.strings.empty() && hasKernel(FunctionIndex(found.code).functionsIn(0)))
        return {};
    return std::move(found.strings);
}

} // namespace

std::vector<std::string> EmbeddedSource::kernels() const
{
    std::vector<std::string> names;
    for (const FunctionSpan& function : functions) {
        if (function.isKernel && !holds(names, function.name))
            names.push_back(function.name);
    }
    return names;
}

std::vector<EmbeddedSource> findEmbeddedSources(const fs::path& file, std::string_view text)
{
    const std::vector<HostString> strings = sourceStringsOf(file, text);
    std::vector<std::size_t> lineStarts = {0};
    for (std::size_t at = 0; !strings.empty() && (at = text.find('\n', at)) != std::string_view::npos;)
        lineStarts.push_back(++at);
    std::vector<EmbeddedSource> sources;
    sources.reserve(strings.size());
    for (const HostString& string : strings)
        sources.push_back(Placer(text, lineStarts).place(string));
    return sources;
}

Result<std::size_t> chooseEmbeddedSource(std::span<const EmbeddedSource> sources, std::size_t number,
                                         const std::string& kernel)
{
    const auto definesIt = [&kernel](const EmbeddedSource& source) { return holds(source.kernels(), kernel); };
    if (number > 0 && number <= sources.size())
        return number - 1;
    if (number == 0 && sources.size() == 1)
        return 0;
    if (number == 0 && std::ranges::count_if(sources, definesIt) == 1)
        return std::ranges::find_if(sources, definesIt) - sources.begin();
    Message text =
        Message::tr("Choose one of the file's strings with kernels, by --string or by \"strings\" in a project:");
    for (int count = 0; const EmbeddedSource& source : sources)
        text = joined(text, "\n",
                      Message::tr("%1, at line %2: %3").with(++count, source.firstLine, join(source.kernels(), ", ")));
    return badInput(text);
}

std::vector<PlacedFunction> functionsOfFile(const fs::path& file, const std::string& text)
{
    const std::string plain = withUnixLineEnds(text);
    std::vector<EmbeddedSource> sources = findEmbeddedSources(file, plain);
    if (sources.empty())
        sources.emplace_back().functions = FunctionIndex(plain).functionsIn(0);
    std::vector<PlacedFunction> functions;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        std::erase_if(sources[index].text, isSpace);
        const std::size_t hash = std::hash<std::string>()(sources[index].text);
        for (FunctionSpan& function : sources[index].functions)
            functions.push_back({std::move(function), sources.size() > 1 ? index + 1 : 0, hash});
    }
    return functions;
}

std::string embeddedBytesOf(const fs::path& file, std::string_view text)
{
    std::string bytes;
    for (const HostString& string : sourceStringsOf(file, text)) {
        bytes.resize(text.size());
        for (std::size_t index = 0; index < string.text.size(); ++index)
            bytes[string.offsets[index]] = string.text[index];
    }
    return bytes;
}

bool isHostFile(const fs::path& file, std::string_view text)
{
    const std::string extension = lowercase(file.extension().string());
    if (holds(sourceExtensions, extension))
        return false;
    // People also keep OpenCL C under these names, but OpenCL C has no system headers.
    return !holds(std::array{".c", ".h", ".hpp", ".inc"}, extension) || contains(text, "#include <");
}

std::string withPastString(const fs::path& file, const std::string& now, std::size_t numberNow, const std::string& past,
                           std::size_t number)
{
    const auto linesOfString = [&file](std::string_view text, std::size_t wanted) {
        const auto sources = findEmbeddedSources(file, text);
        return chooseEmbeddedSource(sources, wanted, {}).map([&](std::size_t index) {
            const std::string_view last = lineOf(text, sources[index].lastLine);
            return std::string_view(lineOf(text, sources[index].firstLine).begin(), last.end());
        });
    };
    const auto old = linesOfString(past, number);
    const auto own = linesOfString(now, numberNow);
    if (!old || !own)
        return past;
    return std::string(now).replace(static_cast<std::size_t>(own->data() - now.data()), own->size(), *old);
}

Result<std::string> withEditsInHost(const SourceFile& file, std::string_view edited)
{
    const auto before = split(file.text, '\n');
    const auto after = split(edited, '\n');
    const auto hostLines = split(file.host, '\n');
    std::vector<std::string> lines(hostLines.begin(), hostLines.end());
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (before.size() == after.size() && before[index] == after[index])
            continue;
        std::string& line = lines.at(static_cast<std::size_t>(file.hostLineOf(static_cast<int>(index) + 1)) - 1);
        const std::string_view old = trimmed(before[index]);
        const std::size_t at = line.find(old);
        if (before.size() != after.size() || at == std::string::npos || at != line.rfind(old) ||
            after[index].find_first_of("\\\"'{}%") != std::string_view::npos)
            return badInput(Message::tr("%1: This change cannot be written into the string. Make it by hand: %2")
                                .with(file.path.string(), trimmed(after[std::min(index, after.size() - 1)])));
        line.replace(at, old.size(), trimmed(after[index]));
    }
    return join(lines, "\n");
}

} // namespace cldeck
