#include "core/editor_support/lsp_client.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace cldeck::lsp {
namespace {

/// Undoes the markup of a hover: a block of code, and then text with escapes.
std::string plainText(const std::string& markdown)
{
    constexpr std::string_view opening = "```c\n";
    constexpr std::string_view closing = "\n```";
    const std::size_t end = markdown.find(closing);
    std::string text = markdown.substr(opening.size(), end - opening.size());
    for (std::size_t at = end + closing.size(); at < markdown.size(); ++at) {
        at += markdown[at] == '\\' ? 1U : 0U;
        text += markdown[at];
    }
    return std::string(trimmed(text));
}

/// The first versions of the protocol had 18 kinds of each. Those that we use beyond them get the nearest.
void useOldKinds(Json& items, const std::map<int, int>& nearest)
{
    for (Json& item : items) {
        if (const auto found = nearest.find(item["kind"].get<int>()); found != nearest.end())
            item["kind"] = found->second;
    }
}

} // namespace

Client::Client(const Json& capabilities)
{
    const auto stated = [&capabilities](const std::string& path) {
        const Json::json_pointer pointer("/textDocument/" + path);
        return capabilities.contains(pointer) ? capabilities[pointer] : Json();
    };
    m_takesMarkdown = holds(stated("hover/contentFormat"), "markdown");
    m_takesOffsets = stated("signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport") == true;
    m_takesRelated = stated("publishDiagnostics/relatedInformation") == true;
    m_takesActions = stated("codeAction/codeActionLiteralSupport").is_object();
    m_takesAllCompletionKinds = stated("completion/completionItemKind/valueSet").is_array();
    m_takesAllSymbolKinds = stated("documentSymbol/symbolKind/valueSet").is_array();
}

Json Client::adapted(std::string_view method, Json result) const
{
    if (result.is_null())
        return result;
    if (method == "textDocument/hover" && !m_takesMarkdown) {
        result["contents"] = {{"kind", "plaintext"},
                              {"value", plainText(result["contents"]["value"].get<std::string>())}};
    } else if (method == "textDocument/signatureHelp" && !m_takesOffsets) {
        for (Json& signature : result["signatures"]) {
            for (Json& parameter : signature["parameters"]) {
                const auto start = parameter["label"][0].get<std::size_t>();
                parameter["label"] = signature["label"].get<std::string>().substr(
                    start, parameter["label"][1].get<std::size_t>() - start);
            }
        }
    } else if (method == "textDocument/publishDiagnostics" && !m_takesRelated) {
        for (Json& diagnostic : result)
            diagnostic.erase("relatedInformation");
    } else if (method == "textDocument/codeAction" && !m_takesActions) {
        result = Json::array();
    } else if (method == "textDocument/completion" && !m_takesAllCompletionKinds) {
        useOldKinds(result["items"], {{20, 12}, {21, 12}, {22, 7}});
    } else if (method == "textDocument/documentSymbol" && !m_takesAllSymbolKinds) {
        useOldKinds(result, {{20, 14}, {22, 14}, {23, 5}});
    }
    return result;
}

} // namespace cldeck::lsp
