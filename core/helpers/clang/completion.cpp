#include "core/helpers/clang/completion.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/tokens.h"
#include "core/helpers/clang/outline.h"

#include <fmt/format.h>

#include <set>

namespace cldeck {
namespace {

struct Candidate {
    Signature signature;
    SymbolKind kind = SymbolKind::Keyword;
    bool isCalled = false;
    unsigned priority = 0;
};

std::vector<Candidate> candidatesIn(const ClangUnit::Completions& results)
{
    std::vector<Candidate> candidates;
    for (const CXCompletionResult& result :
         results ? std::span(results->Results, results->NumResults) : std::span<CXCompletionResult>()) {
        CXCompletionString parts = result.CompletionString;
        Candidate candidate{{},
                            symbolKindOf(result.CursorKind).value_or(SymbolKind::Keyword),
                            false,
                            clang_getCompletionPriority(parts)};
        for (unsigned index = 0; index < clang_getNumCompletionChunks(parts); ++index) {
            const auto text = [=] { return takeString(clang_getCompletionChunkText(parts, index)); };
            const CXCompletionChunkKind kind = clang_getCompletionChunkKind(parts, index);
            if (kind == CXCompletionChunk_TypedText)
                candidate.signature.name = text();
            else if (kind == CXCompletionChunk_ResultType)
                candidate.signature.result = withPlainQualifiers(text());
            else if (kind == CXCompletionChunk_Placeholder)
                candidate.signature.parameters.push_back(withPlainQualifiers(text()));
            candidate.isCalled |= kind == CXCompletionChunk_LeftParen;
        }
        if (result.CursorKind != CXCursor_OverloadCandidate && isIdentifier(candidate.signature.name))
            candidates.push_back(std::move(candidate));
    }
    return candidates;
}

std::vector<Completion> swizzlesOf(int width, const std::string& scalar)
{
    std::vector<Completion> swizzles;
    const auto add = [&](std::string name, int count) {
        swizzles.push_back({std::move(name), SymbolKind::Field, count == 1 ? scalar : scalar + std::to_string(count)});
    };
    for (int index = 0; index < width && width <= 4; ++index)
        add({"xyzw"[index]}, 1);
    for (const std::string_view name : {"xy", "yx", "yz", "xyz", "zyx", "yzx", "zw", "xyzw", "wzyx"}) {
        if (width <= 4 && name.find_first_not_of(std::string_view("xyzw").substr(0, static_cast<std::size_t>(width))) ==
                              std::string_view::npos)
            add(std::string(name), static_cast<int>(name.size()));
    }
    for (int index = 0; index < width; ++index)
        add(fmt::format("s{:x}", index), 1);
    for (const char* half : {"lo", "hi", "even", "odd"})
        add(half, (width + 1) / 2);
    return swizzles;
}

/// libclang completes no swizzle and gives no type for an unfinished expression. But its diagnostic for "->" in place
/// of the dot names the vector type.
std::vector<Completion> swizzlesAt(const ClangUnit& unit, UnitTexts texts, const std::string& header, std::size_t dot)
{
    const std::string_view probe = "->x +";
    std::string& text = texts.named(header);
    text.replace(dot, 1, probe);
    const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, dot), '\n');
    const auto results = unit.complete(std::move(texts), header, dot + probe.size());
    for (unsigned index = results ? clang_codeCompleteGetNumDiagnostics(results.get()) : 0; index-- > 0;) {
        CXDiagnostic found = clang_codeCompleteGetDiagnostic(results.get(), index);
        const std::string message = takeString(clang_getDiagnosticSpelling(found));
        constexpr std::string_view lead = "(vector of ";
        const auto at = message.find(lead);
        if (locationOf(clang_getDiagnosticLocation(found)).line != line || at == std::string::npos ||
            !message.ends_with("is not a pointer"))
            continue;
        const auto parts = split(std::string_view(message).substr(at + lead.size()), '\'');
        if (const auto width = parseWhole<int>(trimmed(parts.front())); width && parts.size() > 1)
            return swizzlesOf(*width, replaced(std::string(parts[1]), "unsigned ", "u"));
    }
    return {};
}

struct OpenCall {
    std::string_view name;
    std::uint32_t argument = 0;
};

std::optional<OpenCall> callAtEndOf(std::string_view text)
{
    const auto tokens = tokenize(text);
    int depth = 0;
    std::uint32_t commas = 0;
    for (std::size_t index = std::max<std::size_t>(tokens.size(), 1) - 1;
         index > 0 && !contains(";{}", tokens[index].text); --index) {
        const std::string_view token = tokens[index].text;
        if (token == ")" || token == "]") {
            ++depth;
        } else if (token == "," && depth == 0) {
            ++commas;
        } else if ((token == "(" || token == "[") && depth-- == 0) {
            if (token == "(" && isIdentifier(tokens[index - 1].text))
                return OpenCall{tokens[index - 1].text, commas};
            depth = 0; // A group or a vector's literal, within an argument.
            commas = 0;
        }
    }
    return std::nullopt;
}

} // namespace

Result<CodeAnswer> complete(ParsedSource& source, const Builtins& builtins, const std::string& header,
                            std::size_t offset)
{
    CLDECK_TRY(const ClangUnit* unit, source.anyUnit());
    UnitTexts texts = source.texts();
    const std::string_view text = texts.named(header);
    while (offset > 0 && isWordCharacter(text[offset - 1]))
        --offset;
    const std::string_view before = text.substr(0, text.substr(0, offset).find_last_not_of(" \t\n") + 1);

    const auto results = unit->complete(texts, header, offset);
    std::vector<Candidate> candidates = candidatesIn(results);
    std::ranges::sort(candidates, {}, [](const Candidate& one) { return std::tie(one.priority, one.signature.name); });
    const bool isExpression = results &&
                              (clang_codeCompleteGetContexts(results.get()) & CXCompletionContext_AnyValue) != 0 &&
                              clang_codeCompleteGetContexts(results.get()) != CXCompletionContext_Unknown;
    const bool isMember = before.ends_with('.') || before.ends_with("->");
    CodeAnswer answer;
    std::set<std::string_view> seen;
    for (const auto& [signature, kind, isCalled, priority] : candidates) {
        const bool fits = !isMember || kind == SymbolKind::Field || kind == SymbolKind::Function;
        if (fits && !(isExpression && builtins.all().contains(signature.name) && kind == SymbolKind::Function) &&
            seen.insert(signature.name).second)
            answer.completions.push_back({signature.name, kind, isCalled ? signature.text() : signature.result});
    }
    if (before.ends_with('.') && answer.completions.empty())
        answer.completions = swizzlesAt(*unit, texts, header, before.size() - 1);
    if (!isExpression || isMember)
        return answer;
    // Built-ins go after the user's own names, and before the macros.
    std::vector<Completion> more;
    for (const auto& [name, overloads] : builtins.all()) {
        if (!seen.contains(name))
            more.push_back({name, SymbolKind::Builtin, overloads.front().text()});
    }
    answer.completions.insert(std::ranges::find(answer.completions, SymbolKind::Macro, &Completion::kind), more.begin(),
                              more.end());
    return answer;
}

Result<CodeAnswer> helpWithCall(ParsedSource& source, const Builtins& builtins, const std::string& header,
                                std::size_t offset)
{
    UnitTexts texts = source.texts();
    const std::string_view text = texts.named(header);
    const auto call = callAtEndOf(text.substr(0, offset));
    CodeAnswer answer;
    if (!call)
        return answer;
    answer.argument = call->argument;
    if (const auto found = builtins.all().find(call->name); found != builtins.all().end()) {
        answer.builtin = found->first;
        answer.signatures = found->second;
    } else {
        CLDECK_TRY(const ClangUnit* unit, source.anyUnit());
        const auto start = static_cast<std::size_t>(call->name.data() - text.data());
        for (const Candidate& candidate : candidatesIn(unit->complete(texts, header, start))) {
            if (candidate.isCalled && candidate.kind != SymbolKind::Keyword && candidate.signature.name == call->name)
                answer.signatures.push_back(candidate.signature);
        }
    }
    const auto takesEnough = [&call](const Signature& one) { return one.parameters.size() > call->argument; };
    if (std::ranges::any_of(answer.signatures, takesEnough))
        std::erase_if(answer.signatures, std::not_fn(takesEnough));
    return answer;
}

} // namespace cldeck
