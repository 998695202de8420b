#include "core/editor_support/lsp_terms.h"

#include "core/base/encoding.h"
#include "core/base/markup.h"
#include "core/base/platform.h"
#include "core/base/strings.h"
#include "core/editor_support/assistant.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck::lsp {
namespace {

constexpr std::string_view scheme = "file://";

std::size_t bytesOfCharacter(char lead)
{
    return static_cast<std::size_t>(std::clamp(std::countl_one(static_cast<unsigned char>(lead)), 1, 4));
}

Json positionAt(int line, std::size_t units)
{
    return {{"line", std::max(line - 1, 0)}, {"character", units}};
}

/// The protocol's CompletionItemKind and SymbolKind for one of our kinds.
std::pair<int, int> numbersOf(SymbolKind kind)
{
    return std::array<std::pair<int, int>, 9>{
        {{3, 12}, {3, 12}, {22, 23}, {6, 13}, {5, 8}, {20, 22}, {21, 14}, {3, 12}, {14, 20}}}
        .at(static_cast<std::size_t>(kind));
}

Json describeCompletions(const CodeAnswer& answer)
{
    Json items = Json::array();
    for (const auto& [name, kind, detail] : answer.completions)
        items.push_back({{"label", name},
                         {"kind", numbersOf(kind).first},
                         {"detail", detail},
                         {"sortText", fmt::format("{:05}", items.size())}});
    // The items are filtered by what is typed so far, so the client must ask again as that changes.
    return {{"isIncomplete", true}, {"items", std::move(items)}};
}

Json describeCall(const CodeAnswer& answer)
{
    Json signatures = Json::array();
    for (const Signature& signature : answer.signatures) {
        Json parameters = Json::array();
        std::size_t at = signature.text().find(signature.name + "(") + signature.name.size() + 1;
        for (const std::string& parameter : signature.parameters) {
            parameters.push_back({{"label", {at, at + parameter.size()}}});
            at += parameter.size() + 2;
        }
        signatures.push_back(
            {{"label", signature.text()}, {"documentation", answer.remark.render()}, {"parameters", parameters}});
    }
    if (signatures.empty())
        return nullptr;
    return {{"signatures", signatures}, {"activeSignature", 0}, {"activeParameter", answer.argument}};
}

Json describeHover(const CodeAnswer& answer)
{
    const std::string code = hoverCode(answer);
    if (code.empty())
        return nullptr;
    // A comment from the source is text, and no markup.
    std::string remark;
    for (const char c : answer.remark.render())
        remark.append(contains("\\`*_[]<>#!&", {&c, 1}) ? "\\" : "") += c;
    return {
        {"contents", {{"kind", "markdown"}, {"value", "```c\n" + replaced(code, "```", "'''") + "\n```\n" + remark}}}};
}

} // namespace

std::string uriOf(const fs::path& file)
{
    return fileUri(file.string());
}

fs::path pathOf(std::string_view uri)
{
    if (!uri.starts_with(scheme))
        return fs::path("/cldeck-unsaved") / (replaced(std::string(uri), "/", "_") + ".cl");
    // Past the name of the host, if there is one.
    uri.remove_prefix(std::min(uri.find('/', scheme.size()), uri.size()));
    std::string path;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        const auto byte = uri[at] == '%' ? parseWhole<unsigned char>(uri.substr(at + 1, 2), 16) : std::nullopt;
        path += byte ? static_cast<char>(*byte) : uri[at];
        at += byte ? 2U : 0U;
    }
    const bool hasDrive = platform::isWindows && path.size() > 2 && path[2] == ':';
    return normalized(path.substr(hasDrive ? 1 : 0));
}

std::size_t offsetIn(std::string_view text, const Json& position)
{
    std::size_t at = 0;
    for (auto line = position.at("line").get<std::int64_t>(); line > 0 && at < text.size(); --line) {
        at = std::min(text.find_first_of("\r\n", at), text.size());
        at = std::min(at + (text.substr(at).starts_with("\r\n") ? 2 : 1), text.size());
    }
    for (auto units = position.at("character").get<std::int64_t>();
         units > 0 && at < text.size() && text[at] != '\r' && text[at] != '\n';) {
        const std::size_t bytes = bytesOfCharacter(text[at]);
        units -= bytes == 4 ? 2 : 1;
        at = std::min(at + bytes, text.size());
    }
    return at;
}

Location locationIn(const fs::path& file, std::string_view text, const Json& position)
{
    const std::string before = withUnixLineEnds(std::string(text.substr(0, offsetIn(text, position))));
    return {file, 1 + static_cast<int>(std::ranges::count(before, '\n')),
            1 + static_cast<int>(countCharacters(std::string_view(before).substr(before.rfind('\n') + 1)))};
}

Json rangeOf(const Location& location, const Bundle& bundle)
{
    const auto file = std::ranges::find(bundle.files, fs::path(location.file), &SourceFile::path);
    const std::string line = validUtf8(file != bundle.files.end() ? lineOf(file->asWritten(), location.line) : "");
    std::string_view rest = line;
    std::size_t units = 0;
    for (int column = 1; column < location.column; ++column) {
        const std::size_t bytes = rest.empty() ? 1 : bytesOfCharacter(rest.front());
        units += bytes == 4 ? 2 : 1;
        rest.remove_prefix(std::min(bytes, rest.size()));
    }
    const auto word = static_cast<std::size_t>(std::ranges::find_if_not(rest, isWordCharacter) - rest.begin());
    return {{"start", positionAt(location.line, units)},
            {"end", positionAt(location.line, units + std::max<std::size_t>(word, rest.empty() ? 0 : 1))}};
}

Json describeLocation(const Location& location, const Bundle& bundle)
{
    return {{"uri", uriOf(location.file)}, {"range", rangeOf(location, bundle)}};
}

Json describeDiagnostics(const Analysis& analysis, const fs::path& file, const Bundle& bundle)
{
    Json all = Json::array();
    for (const Diagnostic& diagnostic : analysis.diagnostics) {
        const Location& place = diagnostic.location;
        const bool own = place.file == file;
        if (!own && diagnostic.severity != Severity::Error)
            continue;
        std::vector<Diagnostic> notes = diagnostic.notes;
        if (!own)
            notes.insert(notes.begin(), diagnostic);
        Json related = Json::array();
        for (const Diagnostic& note : notes)
            related.push_back(
                {{"location", describeLocation(note.location, bundle)}, {"message", note.message.render()}});
        const std::string lead =
            own ? "" : fmt::format("{}:{}: ", fs::path(place.file).filename().string(), place.line);
        all.push_back({{"range", rangeOf(own ? place : Location{file, 1, 1}, bundle)},
                       {"severity", 3 - static_cast<int>(diagnostic.severity)},
                       {"source", "cldeck"},
                       {"message", lead + diagnostic.message.render()},
                       {"relatedInformation", related}});
    }
    return all;
}

Json describeSymbols(const Analysis& analysis, const fs::path& file, const Bundle& bundle)
{
    Json all = Json::array();
    for (const auto& [name, kind, location] : analysis.symbols) {
        if (location.file == file)
            all.push_back(
                {{"name", name}, {"kind", numbersOf(kind).second}, {"location", describeLocation(location, bundle)}});
    }
    return all;
}

Json describeKernels(const Analysis& analysis, const fs::path& file, const Bundle& bundle)
{
    Json all = Json::array();
    for (const auto& [name, kind, location] : analysis.symbols) {
        if (location.file == file && kind == SymbolKind::Kernel)
            all.push_back({{"name", name}, {"range", rangeOf(location, bundle)}});
    }
    return all;
}

Json describeEdits(std::span<const TextEdit> edits, const Bundle& bundle)
{
    Json changes = Json::object();
    for (const auto& [range, text] : edits)
        changes[uriOf(range.start.file)].push_back(
            {{"range",
              {{"start", rangeOf(range.start, bundle)["start"]}, {"end", rangeOf(range.end, bundle)["start"]}}},
             {"newText", text}});
    return {{"changes", changes}};
}

Json describeAnswer(Question question, const CodeAnswer& answer, const Bundle& bundle)
{
    if (question == Question::Uses || question == Question::Fixes) {
        Json all = Json::array();
        for (const Location& use : answer.uses)
            all.push_back(describeLocation(use, bundle));
        for (const auto& [title, edits] : answer.fixes)
            all.push_back({{"title", title}, {"kind", "quickfix"}, {"edit", describeEdits(edits, bundle)}});
        return all;
    }
    if (question == Question::Complete)
        return describeCompletions(answer);
    if (question == Question::Definition)
        return answer.definition ? describeLocation(*answer.definition, bundle) : Json();
    return question == Question::Hover ? describeHover(answer) : describeCall(answer);
}

} // namespace cldeck::lsp
