#include "core/editor_support/lsp_server.h"

#include "core/base/strings.h"
#include "core/editor_support/formatter.h"
#include "core/editor_support/lsp_client.h"
#include "core/editor_support/lsp_terms.h"
#include "core/editor_support/rename.h"
#include "core/formats/project_file.h"
#include "core/project/trust.h"
#include "core/run/session.h"

#include <nlohmann/json.hpp>

#include <set>

namespace cldeck::lsp {
namespace {

constexpr int parseError = -32700;
constexpr int invalidRequest = -32600;
constexpr int methodNotFound = -32601;
constexpr int invalidParams = -32602;
constexpr int notInitialized = -32002;
constexpr int requestFailed = -32803;

Json capabilities(const Client& client)
{
    return {{"textDocumentSync", {{"openClose", true}, {"change", 2}, {"save", true}}},
            {"completionProvider", {{"triggerCharacters", {".", ">"}}}},
            {"signatureHelpProvider", {{"triggerCharacters", {"(", ","}}}},
            {"hoverProvider", true},
            {"definitionProvider", true},
            {"referencesProvider", true},
            {"renameProvider", true},
            {"codeActionProvider", client.takesActions() ? Json{{"codeActionKinds", {"quickfix"}}} : Json(false)},
            {"documentSymbolProvider", true},
            {"documentFormattingProvider", true}};
}

class Server {
public:
    Server(const EditorStream& stream, const ServerOptions& options) : m_stream(stream), m_options(options) {}

    Result<bool> run()
    {
        for (;;) {
            // Publish diagnostics only while no input is pending, since the next key press would outdate them.
            while (!m_unchecked.empty() && !m_shutDown &&
                   !m_stream.waitForInput(std::chrono::milliseconds(m_typing ? 100 : 0)))
                publish(m_unchecked.contains(m_latest) ? m_latest : *m_unchecked.begin());
            CLDECK_TRY(const auto text, m_stream.read());
            const auto message = text ? parseJson(*text) : Json();
            if (!text || (message && message->is_object() && message->value("method", Json()) == "exit"))
                return m_shutDown;
            if (!message)
                refuse(nullptr, parseError, message.error().message.render());
            else if (!message->is_object())
                refuse(nullptr, invalidRequest, "A message must be an object.");
            else if (message->contains("method"))
                handle(*message);
        }
    }

private:
    void write(Json message) const
    {
        message["jsonrpc"] = "2.0";
        m_stream.write(message);
    }

    void refuse(const Json& id, int code, const std::string& why) const
    {
        write({{"id", id}, {"error", {{"code", code}, {"message", why}}}});
    }

    void handle(const Json& message)
    {
        const Json id = message.value("id", Json());
        try {
            const auto method = message.at("method").get<std::string>();
            const Json params = message.value("params", Json::object());
            if (!message.contains("id"))
                notice(method, params);
            else if (m_shutDown || (m_client && method == "initialize"))
                refuse(id, invalidRequest,
                       m_shutDown ? "The server has been shut down." : "The server is initialized already.");
            else if (!m_client && method != "initialize")
                refuse(id, notInitialized, "The first request must be initialize.");
            else if (const auto result = answer(method, params); !result)
                refuse(id, methodNotFound, "There is no method " + abbreviated(method) + ".");
            else if (!*result)
                refuse(id, requestFailed, result->error().message.render());
            else
                write({{"id", id}, {"result", m_client.value_or(Client()).adapted(method, **result)}});
        } catch (const Json::exception& error) {
            if (message.contains("id"))
                refuse(id, invalidParams, error.what());
        }
    }

    void notice(const std::string& method, const Json& params)
    {
        if (!m_client || m_shutDown ||
            (!method.starts_with("textDocument/did") && !method.starts_with("workspace/did")))
            return;
        m_typing = method == "textDocument/didChange";
        if (params.contains("textDocument")) {
            const auto uri = params["textDocument"].at("uri").get<std::string>();
            m_latest = pathOf(uri);
            if (method == "textDocument/didOpen") {
                m_texts[m_latest] = params["textDocument"].at("text").get<std::string>();
                m_uris[m_latest] = uri;
            } else if (method == "textDocument/didClose") {
                m_texts.erase(m_latest);
                send(uri, Json::array());
            } else if (m_typing && m_texts.contains(m_latest)) {
                for (const Json& change : params.at("contentChanges"))
                    apply(change, m_texts[m_latest]);
            }
        }
        // Any other open file may include this one, and must then be checked again.
        std::erase_if(m_unchecked, [this](const fs::path& file) { return !m_texts.contains(file); });
        for (const auto& [file, text] : m_texts) {
            if (!m_typing || file == m_latest || m_reads[file].contains(m_latest))
                m_unchecked.insert(file);
        }
    }

    static void apply(const Json& change, std::string& text)
    {
        const bool partial = change.contains("range");
        const std::size_t start = partial ? offsetIn(text, change["range"].at("start")) : 0;
        const std::size_t end = partial ? offsetIn(text, change["range"].at("end")) : text.size();
        text.replace(start, std::max(start, end) - start, change.at("text").get<std::string>());
    }

    /// Returns nullopt for a method that we do not implement.
    std::optional<Result<Json>> answer(const std::string& method, const Json& params)
    {
        static const std::map<std::string, Question> questions = {
            {"textDocument/completion", Question::Complete},
            {"textDocument/signatureHelp", Question::SignatureHelp},
            {"textDocument/hover", Question::Hover},
            {"textDocument/definition", Question::Definition},
            {"textDocument/references", Question::Uses}};
        const auto file = [&params] { return pathOf(params.at("textDocument").at("uri").get<std::string>()); };
        m_shutDown = m_shutDown || method == "shutdown";
        if (method == "initialize")
            return Json{{"capabilities", capabilities(m_client.emplace(
                                             params.is_object() ? params.value("capabilities", Json()) : Json()))},
                        {"serverInfo", {{"name", "cldeck"}, {"version", CLDECK_VERSION}}}};
        if (method == "shutdown")
            return Json();
        if (const auto question = questions.find(method); question != questions.end())
            return ask(question->second, file(), params.at("position"));
        if (method == "textDocument/codeAction")
            return ask(Question::Fixes, file(), params.at("range").at("start"));
        if (method == "textDocument/rename")
            return rename(file(), params.at("position"), params.at("newName").get<std::string>());
        if (method == "textDocument/documentSymbol")
            return analyse(file(), describeSymbols);
        if (method == "cldeck/kernels")
            return kernelsIn(file());
        if (method == "textDocument/formatting")
            return format(file());
        return std::nullopt;
    }

    Result<Bundle> bundleFor(const fs::path& file, Overlay edited = {})
    {
        if (!m_texts.contains(file))
            return badInput(Message::verbatim(file.string() + " has not been opened."));
        CLDECK_TRY(Project project, projectBeside(file, m_texts));
        if (m_options.trustsProjects)
            trust(project);
        trustTyped(project, m_options.options);
        project.options += " " + m_options.options;
        if (!m_options.encoding.empty())
            project.encoding = m_options.encoding;
        edited.insert(m_texts.begin(), m_texts.end());
        CLDECK_TRY(Bundle bundle, bundleProject(project, edited));
        m_reads[file].clear();
        for (const SourceFile& read : bundle.files)
            m_reads[file].insert(read.path);
        return bundle;
    }

    Result<Json> ask(Question question, const fs::path& file, const Json& position)
    {
        CLDECK_TRY(const Bundle bundle, bundleFor(file));
        const std::string_view text = m_texts[file];
        CLDECK_TRY(CodeAnswer answer, m_assistant.ask(question, bundle, m_options.dialect,
                                                      locationIn(file, text, position), m_options.supervision));
        const std::string_view before = text.substr(0, offsetIn(text, position));
        const std::string_view word(std::ranges::find_if_not(before.rbegin(), before.rend(), isWordCharacter).base(),
                                    before.end());
        // A ">" asks for members only as part of "->".
        answer.completions = before.ends_with('>') && !before.ends_with("->")
                                 ? std::vector<Completion>()
                                 : matchingCompletions(answer.completions, word);
        return describeAnswer(question, answer, bundle);
    }

    Result<Json> rename(const fs::path& file, const Json& position, const std::string& name)
    {
        CLDECK_TRY(const Bundle bundle, bundleFor(file));
        const RenameRequest request{[&](const Overlay& edited) { return bundleFor(file, edited); }, m_options.dialect,
                                    locationIn(file, m_texts[file], position), name};
        CLDECK_TRY(const auto edits, renameSymbol(m_assistant, request, m_options.supervision));
        return describeEdits(edits, bundle);
    }

    Result<Json> analyse(const fs::path& file, Json (*describe)(const Analysis&, const fs::path&, const Bundle&))
    {
        CLDECK_TRY(const Bundle bundle, bundleFor(file));
        CLDECK_TRY(const Analysis analysis,
                   m_assistant.analyse(bundle, m_options.dialect, file, m_options.supervision));
        return describe(analysis, file, bundle);
    }

    /// The kernels that the file defines, and the file to give to a command that is to run one of them.
    Result<Json> kernelsIn(const fs::path& file)
    {
        CLDECK_TRY(Json kernels, analyse(file, describeKernels));
        CLDECK_TRY(const Project near, projectBeside(file, m_texts));
        // A project that only lends its options has been given other sources.
        const auto stored = near.file.empty() ? near : openProject(near.file);
        const bool isOwn = !near.file.empty() && stored && stored->sources == near.sources;
        return Json{{"program", (isOwn ? near.file : near.resolve(near.sources.front())).string()},
                    {"kernels", std::move(kernels)}};
    }

    Result<Json> format(const fs::path& file)
    {
        CLDECK_CHECK(bundleFor(file));
        const std::string& text = m_texts[file];
        CLDECK_TRY(const auto formatted, formatSource(file, text, {{}, m_options.supervision.timeout}));
        const Json whole = {{"start", {{"line", 0}, {"character", 0}}},
                            {"end", {{"line", std::ranges::count(text, '\n') + 1}, {"character", 0}}}};
        return formatted == text ? Json::array() : Json::array({{{"range", whole}, {"newText", formatted}}});
    }

    void send(const std::string& uri, const Json& diagnostics) const
    {
        write(
            {{"method", "textDocument/publishDiagnostics"},
             {"params",
              {{"uri", uri},
               {"diagnostics", m_client.value_or(Client()).adapted("textDocument/publishDiagnostics", diagnostics)}}}});
    }

    /// Takes a copy, because `file` may be the element of m_unchecked that is erased.
    void publish(const fs::path file) // NOLINT(performance-unnecessary-value-param)
    {
        m_unchecked.erase(file);
        const auto found = analyse(file, describeDiagnostics);
        send(m_uris[file],
             found ? *found
                   : describeDiagnostics({{{Severity::Error, {file}, found.error().message}}, {}, {}}, file, {}));
    }

    const EditorStream& m_stream;
    const ServerOptions& m_options;
    std::optional<Client> m_client; // From `initialize` on.
    Assistant m_assistant;
    Overlay m_texts;
    std::map<fs::path, std::string> m_uris; // As the client spells them.
    std::map<fs::path, std::set<fs::path>> m_reads;
    std::set<fs::path> m_unchecked;
    fs::path m_latest;
    bool m_typing = false;
    bool m_shutDown = false;
};

} // namespace

Result<bool> serve(const EditorStream& stream, const ServerOptions& options)
{
    return Server(stream, options).run();
}

} // namespace cldeck::lsp
