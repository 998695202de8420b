#include "core/compiler/build_log.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/log_lines.h"

namespace cldeck {
namespace {

constexpr std::size_t diagnosticLimit = 1000;

bool isCaretLine(std::string_view line)
{
    return contains(line, "^") && line.find_first_not_of(" \t\r^~|") == std::string_view::npos;
}

/// An excerpt of the source can hold anything, "error: " included. The caret below gives it away.
bool isExcerpt(std::span<const std::string_view> lines, std::size_t index)
{
    return isCaretLine(lines[index]) || (index + 1 < lines.size() && isCaretLine(lines[index + 1]));
}

/// Old AMD indents the rest of a message by ten columns, and its excerpt by two more than the source.
void appendWrapped(std::span<const std::string_view> lines, std::size_t& index, std::string& text)
{
    while (index + 1 < lines.size() && lines[index + 1].starts_with("    ") && !isExcerpt(lines, index + 1))
        text.append(text.empty() ? "" : " ").append(trimmed(lines[++index]));
}

Diagnostic place(const LogLine& line, std::size_t unit, const Bundle& bundle)
{
    const auto locate = [&](const LogPlace& at) { return bundle.locate(unit, at.name, at.line, at.column); };
    Diagnostic diagnostic{line.severity, locate(line.place), Message::verbatim(bundle.withUsersNames(line.text))};
    if (line.place.line == 0 && !line.symbol.empty())
        diagnostic.location = bundle.findUse(line.symbol).value_or(diagnostic.location);
    if (line.spelling && locate(*line.spelling).line > 0)
        diagnostic.notes.push_back({Severity::Note, locate(*line.spelling), Message::tr("expanded from this macro")});
    return diagnostic;
}

} // namespace

bool isSameDiagnostic(const Diagnostic& one, const Diagnostic& other)
{
    const auto& [file, line, column] = one.location;
    return one.severity == other.severity && file == other.location.file && line == other.location.line &&
           (one.message == other.message || (column > 0 && column == other.location.column));
}

std::vector<Diagnostic> parseBuildLogs(const std::vector<std::string>& logs, const Bundle& bundle)
{
    std::vector<Diagnostic> found;
    for (std::size_t unit = 0; unit < logs.size(); ++unit) {
        const auto lines = split(logs[unit], '\n');
        for (std::size_t index = 0; index < lines.size() && found.size() < diagnosticLimit; ++index) {
            auto line = isExcerpt(lines, index) ? std::nullopt : parseLogLine(lines[index]);
            if (!line || (line->isRemark && line->place.line == 0))
                continue;
            if (line->wraps)
                appendWrapped(lines, index, line->text);
            const bool isNote = line->severity == Severity::Note && !line->isRemark && !found.empty();
            (isNote ? found.back().notes : found).push_back(place(*line, unit, bundle));
        }
    }
    std::vector<Diagnostic> distinct;
    for (Diagnostic& diagnostic : found) {
        if (!holds(distinct, diagnostic))
            distinct.push_back(std::move(diagnostic));
    }
    return distinct;
}

} // namespace cldeck
