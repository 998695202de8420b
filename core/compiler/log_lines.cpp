#include "core/compiler/log_lines.h"

#include "core/base/strings.h"

#include <array>

namespace cldeck {
namespace {

using Parsed = std::optional<LogLine>;
constexpr auto nowhere = std::string_view::npos;

struct Labelled {
    Severity severity;
    std::string_view rest;
};

/// Reads "error: ", "Warning : ", "error #20: " and the like from the start.
std::optional<Labelled> takeSeverity(std::string_view text)
{
    using enum Severity;
    static constexpr std::array<std::pair<std::string_view, Severity>, 8> labels = {{{"error", Error},
                                                                                     {"fatal error", Error},
                                                                                     {"catastrophic error", Error},
                                                                                     {"internal error", Error},
                                                                                     {"fatal", Error},
                                                                                     {"warning", Warning},
                                                                                     {"note", Note},
                                                                                     {"remark", Note}}};
    const auto colon = text.substr(0, 40).find(':');
    if (colon == nowhere)
        return std::nullopt;
    const std::string label = lowercase(trimmed(text.substr(0, std::min(colon, text.find('#')))));
    for (const auto& [word, severity] : labels) {
        if (label == word)
            return Labelled{severity, trimmed(text.substr(colon + 1))};
    }
    return std::nullopt;
}

/// Reads all of "name:3:7" or "name:3". The name may be empty, a number, or hold colons.
std::optional<LogPlace> parsePlace(std::string_view text)
{
    const auto takeNumber = [&text]() -> std::optional<int> {
        const auto colon = text.rfind(':');
        const auto number = colon == nowhere ? std::nullopt : parseWhole<int>(text.substr(colon + 1));
        if (number)
            text = text.substr(0, colon);
        return number;
    };
    const auto last = takeNumber();
    if (!last)
        return std::nullopt;
    const auto before = takeNumber();
    return LogPlace{std::string(text), before.value_or(*last), before ? *last : 0};
}

/// PoCL: "error: name:3:7 <Spelling=name:1:2>: text". Also any compiler's "error: text".
Parsed parseSeverityFirst(std::string_view line)
{
    const auto labelled = takeSeverity(line);
    if (!labelled)
        return std::nullopt;
    const std::string_view rest = labelled->rest;
    for (auto end = rest.find(": "); end != nowhere; end = rest.find(": ", end + 1)) {
        constexpr std::string_view marker = " <Spelling=";
        const std::string_view where = rest.substr(0, end);
        const auto macro = where.find(marker);
        if (const auto place = parsePlace(where.substr(0, macro))) {
            LogLine result{labelled->severity, *place, std::string(rest.substr(end + 2))};
            if (macro != nowhere)
                result.spelling = parsePlace(where.substr(macro + marker.size(), end - macro - marker.size() - 1));
            return result;
        }
    }
    return LogLine{labelled->severity, {}, std::string(rest)};
}

/// Clang, and so nearly every driver: "name:3:7: error: text".
Parsed parsePlaceFirst(std::string_view line)
{
    for (auto end = line.find(": "); end != nowhere; end = line.find(": ", end + 1)) {
        const auto labelled = takeSeverity(line.substr(end + 2));
        if (const auto place = labelled ? parsePlace(line.substr(0, end)) : std::nullopt)
            return LogLine{labelled->severity, *place, std::string(labelled->rest)};
    }
    return std::nullopt;
}

/// Old AMD: "\"name\", line 3: error: text". NVIDIA's back end: "name(3): Warning: text".
Parsed parseLineOnly(std::string_view line)
{
    struct Form {
        std::string_view beforeLine;
        std::string_view afterLine;
    };
    for (const auto& [beforeLine, afterLine] : {Form{"\", line ", ": "}, Form{"(", "): "}}) {
        const auto start = line.find(beforeLine);
        const auto end = start == nowhere ? nowhere : line.find(afterLine, start);
        if (end == nowhere)
            continue;
        const std::string_view digits = line.substr(start + beforeLine.size(), end - start - beforeLine.size());
        const auto number = digits.empty() ? 0 : parseWhole<int>(digits);
        const auto labelled = takeSeverity(line.substr(end + afterLine.size()));
        if (!number || !labelled)
            continue;
        const bool quoted = line.starts_with('"');
        const LogPlace place{std::string(line.substr(0, start).substr(quoted && start > 0 ? 1 : 0)), *number};
        return LogLine{
            .severity = labelled->severity, .place = place, .text = std::string(labelled->rest), .wraps = quoted};
    }
    return std::nullopt;
}

/// "ptxas error   : text", perhaps with a line of the PTX, which is no line of the source.
Parsed parsePtxas(std::string_view line)
{
    if (!line.starts_with("ptxas "))
        return std::nullopt;
    auto labelled = takeSeverity(line.substr(6));
    if (const auto semicolon = line.find("; "); !labelled && semicolon != nowhere)
        labelled = takeSeverity(line.substr(semicolon + 2));
    return labelled ? Parsed(LogLine{labelled->severity, {}, std::string(labelled->rest)}) : std::nullopt;
}

/// ROCm's linker: "lld: error: text".
Parsed parseLinker(std::string_view line)
{
    const auto colon = line.find(": ");
    const auto labelled = colon != nowhere && line.substr(0, colon).ends_with("lld")
                              ? takeSeverity(line.substr(colon + 2))
                              : std::nullopt;
    return labelled ? Parsed(LogLine{labelled->severity, {}, std::string(labelled->rest)}) : std::nullopt;
}

/// Failures that come without the word "error".
Parsed parseBareFailure(std::string_view line)
{
    for (const std::string_view start :
         {"Cannot find symbol ", "Unresolved external reference to ", "Invalid build option"}) {
        if (const auto found = line.find(start); found != nowhere)
            return LogLine{Severity::Error, {}, std::string(line.substr(found))};
    }
    return std::nullopt;
}

std::string missingSymbol(std::string_view text)
{
    for (const std::string_view lead :
         {"Cannot find symbol ", "Unresolved external reference to \"", "Unresolved extern function '",
          "undefined symbol: ", "undefined hidden symbol: ", "undefined protected symbol: "}) {
        if (text.starts_with(lead)) {
            const std::string_view rest = text.substr(lead.size());
            return std::string(rest.substr(0, rest.find_first_of(" \"'")));
        }
    }
    return {};
}

} // namespace

std::optional<LogLine> parseLogLine(std::string_view line)
{
    // NVIDIA says this of every kernel.
    if (contains(line, "is a kernel, so overriding noinline attribute"))
        return std::nullopt;
    line = trimmed(line.substr(0, 4096));
    for (const auto parser :
         {parsePtxas, parseLinker, parseSeverityFirst, parsePlaceFirst, parseLineOnly, parseBareFailure}) {
        if (Parsed parsed = parser(line)) {
            parsed->symbol = missingSymbol(parsed->text);
            parsed->isRemark = parsed->severity == Severity::Note && contains(line, "remark: ");
            return parsed;
        }
    }
    return std::nullopt;
}

} // namespace cldeck
