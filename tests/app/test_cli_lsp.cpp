// cldeck-cli lsp, with Neovim and with messages of our own.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QUrl>

namespace cldeck::test {
namespace {

class Client {
public:
    Client() { m_server.start(Sandbox::program("cldeck-cli"), {"lsp"}); }

    void sendText(const QByteArray& text)
    {
        m_server.write("Content-Length: " + QByteArray::number(text.size()) + "\r\n\r\n" + text);
    }
    void notify(const QString& method, const QJsonObject& params)
    {
        sendText(QJsonDocument({{"method", method}, {"params", params}}).toJson());
    }
    /// The whole reply.
    QJsonValue request(const QString& method, const QJsonObject& params = {})
    {
        sendText(QJsonDocument({{"id", 1}, {"method", method}, {"params", params}}).toJson());
        return next("id");
    }
    /// The next message that has this key.
    QJsonValue next(const char* key)
    {
        for (;;) {
            const qsizetype start = m_input.indexOf("\r\n\r\n") + 4;
            const qsizetype length = m_input.left(start).mid(16).trimmed().toLongLong();
            if (start < 4 || m_input.size() < start + length) {
                if (!m_server.waitForReadyRead(120'000))
                    return {};
                m_input += m_server.readAllStandardOutput();
                continue;
            }
            QJsonObject message = QJsonDocument::fromJson(m_input.mid(start, length)).object();
            m_input.remove(0, start + length);
            if (message.contains(key))
                return message;
        }
    }
    int finish()
    {
        notify("exit", {});
        return m_server.waitForFinished() ? m_server.exitCode() : -1;
    }

private:
    QProcess m_server;
    QByteArray m_input;
};

QJsonObject positionOf(int line, int character)
{
    return {{"line", line}, {"character", character}};
}

QJsonObject modernClient()
{
    return QJsonDocument::fromJson(
               R"({"capabilities": {"textDocument": {"hover": {"contentFormat": ["markdown"]}, "codeAction": {"codeActionLiteralSupport": {}},
        "signatureHelp": {"signatureInformation": {"parameterInformation": {"labelOffsetSupport": true}}}}}})")
        .object();
}

} // namespace

class CliLspTest : public QObject {
    Q_OBJECT
private slots:
    void neovimGetsADiagnosticAndACompletion()
    {
        const Sandbox box;
        box.write("k.cl", "kernel void k(global float4* out)\n{\n    out[FROM_PROJECT] = missing;\n    get_gl\n}\n");
        box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], "options": "-DFROM_PROJECT=1"})");
        // The set-up is the manual's own.
        QFile manual(Sandbox::sourceFile("docs/other-editors.md"));
        QVERIFY(manual.open(QIODevice::ReadOnly));
        box.write("init.lua", QString(manual.readAll()).section("```lua\n", 1).section("```", 0, 0).toUtf8());
        box.write(
            "ask.lua",
            "vim.wait(120000, function() return #vim.diagnostic.get(0) > 0 end)\n"
            "local first = vim.diagnostic.get(0)[1]\n"
            "local place = {textDocument = {uri = vim.uri_from_bufnr(0)}, position = {line = 3, character = 10}}\n"
            "local items = vim.lsp.buf_request_sync(0, 'textDocument/completion', place, 120000)[1].result.items\n"
            "io.stdout:write(first.lnum, ':', first.col, ' ', first.message, ' ', items[1].label)\n");
        qputenv("PATH", Sandbox::program({}).toUtf8() + ":" + qgetenv("PATH"));
        const CliResult result = box.run(
            {"nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua", "k.cl", "-c", "luafile ask.lua", "-c", "qa!"});
        QVERIFY2(result.out == "2:24 use of undeclared identifier 'missing' get_global_id", result.dump());
    }

    void answersInTheProtocolsTerms()
    {
        const Sandbox box(QStringList{});
        Client client;
        QVERIFY(client.request("initialize", modernClient())["result"]["capabilities"]["hoverProvider"].toBool());
        const QString header = box.write("表 h.h", "float twice(float v) { return 2 * v; }\n");
        const QString uri = QUrl::fromLocalFile(box.path("a b.cl")).toEncoded();
        const QString text = "#include \"表 h.h\"\r\nkernel void k(global float* o) { /*😀*/ *o = twice(x); }\r\n";
        client.notify("textDocument/didOpen", {{"textDocument", QJsonObject{{"uri", uri}, {"text", text}}}});
        const QJsonValue range = client.next("method")["params"]["diagnostics"][0]["range"];
        QCOMPARE(range["start"].toObject(), positionOf(1, 51));

        const QJsonObject document{{"uri", uri}};
        const auto ask = [&](const QString& what, int character) {
            return client.request("textDocument/" + what,
                                  {{"textDocument", document}, {"position", positionOf(1, character)}})["result"];
        };
        QCOMPARE(QUrl(ask("definition", 47)["uri"].toString()).toLocalFile(), header);
        VERIFY_CONTAINS(ask("hover", 46)["contents"]["value"].toString(), "float twice(float v)");
        QCOMPARE(ask("signatureHelp", 51)["signatures"][0]["parameters"][0]["label"].toArray(), QJsonArray({12, 19}));
        QCOMPARE(ask("documentSymbol", 0)[0]["name"].toString(), "k");
        VERIFY_CONTAINS(ask("formatting", 0)[0]["newText"].toString(), "o)\r\n{");
        client.notify(
            "textDocument/didChange",
            {{"textDocument", document}, {"contentChanges", QJsonArray{QJsonObject{{"range", range}, {"text", "1"}}}}});
        QCOMPARE(client.next("method")["params"]["diagnostics"], QJsonArray());

        box.write("a b.cldeck", "{");
        client.notify("textDocument/didSave", {{"textDocument", document}});
        VERIFY_CONTAINS(client.next("method")["params"]["diagnostics"][0]["message"].toString(), "a b.cldeck");
        QVERIFY(client.request("shutdown")["result"].isNull());
        QCOMPARE(client.finish(), 0);
    }

    void findsUsesRenamesAndFixes()
    {
        const Sandbox box(QStringList{});
        Client client;
        QVERIFY(client.request("initialize", modernClient())["result"]["capabilities"]["renameProvider"].toBool());
        const QString header = QUrl::fromLocalFile(box.write("h.h", "float twice(float v);\n")).toEncoded();
        const QString uri = QUrl::fromLocalFile(box.path("k.cl")).toEncoded();
        const QString text = "#include \"h.h\"\n"
                             "float twice(float v) { return 2 * v; }\n"
                             "kernel void k(global float* v) { *v = twice(*v); /* twice */ }\n"
                             "kernel void l(global int* o) { *o = 1 }\n"
                             "constant int gain = 100;\n"
                             "#define SCALE(a) ((a) * gain)\n"
                             "int m(int gain, int a) { return SCALE(a); }\n";
        client.notify("textDocument/didOpen", {{"textDocument", QJsonObject{{"uri", uri}, {"text", text}}}});
        const auto ask = [&](const QString& what, int line, int character, const char* name = "") {
            const QJsonObject place = positionOf(line, character);
            return client.request("textDocument/" + what, {{"textDocument", QJsonObject{{"uri", uri}}},
                                                           {"position", place},
                                                           {"range", QJsonObject{{"start", place}, {"end", place}}},
                                                           {"newName", name}});
        };
        QCOMPARE(ask("references", 2, 28)["result"].toArray().size(), 3);
        const QJsonValue changes = ask("rename", 2, 40, "doubled")["result"]["changes"];
        QCOMPARE(changes[uri].toArray().size(), 2);
        QCOMPARE(changes[header][0]["range"]["end"].toObject(), positionOf(0, 11));
        VERIFY_CONTAINS(ask("rename", 2, 40, "k")["error"]["message"].toString(), "in use");
        VERIFY_CONTAINS(ask("rename", 2, 40, "2x")["error"]["message"].toString(), "no valid name");
        VERIFY_CONTAINS(ask("rename", 6, 11, "g")["error"]["message"].toString(), "The macro SCALE uses");
        VERIFY_CONTAINS(ask("rename", 6, 20, "local")["error"]["message"].toString(), "would cause an error");
        QCOMPARE(ask("rename", 6, 20, "b")["result"]["changes"][uri].toArray().size(), 2);
        const QJsonValue fix = ask("codeAction", 3, 0)["result"][0]["edit"]["changes"][uri][0];
        QCOMPARE(fix["newText"].toString(), ";");
        QCOMPARE(fix["range"]["start"].toObject(), positionOf(3, 37));
    }

    void aPlainClientGetsPlainAnswersUntilShutdown()
    {
        const Sandbox box(QStringList{});
        Client client;
        QCOMPARE(client.request("initialize")["result"]["capabilities"]["codeActionProvider"], false);
        const QJsonObject document{{"uri", "file:///k.cl"},
                                   {"text", "struct S { int a; };\nint f(int v);\nint g() { return f(x); }\n"}};
        client.notify("textDocument/didOpen", {{"textDocument", document}});
        const QJsonObject diagnostic = client.next("method")["params"]["diagnostics"][0].toObject();
        QVERIFY(diagnostic.contains("message") && !diagnostic.contains("relatedInformation"));
        const auto ask = [&](const QString& what, int character) {
            return client.request("textDocument/" + what,
                                  {{"textDocument", document}, {"position", positionOf(2, character)}});
        };
        QCOMPARE(ask("hover", 17)["result"]["contents"].toObject(),
                 QJsonObject({{"kind", "plaintext"}, {"value", "int f(int v)"}}));
        QCOMPARE(ask("signatureHelp", 19)["result"]["signatures"][0]["parameters"][0]["label"], "int v");
        QCOMPARE(ask("documentSymbol", 0)["result"][0]["kind"], 5);
        client.request("shutdown");
        QCOMPARE(ask("hover", 17)["error"]["code"], -32600);
        QCOMPARE(client.finish(), 0);
    }

    void badMessagesGetErrors()
    {
        const Sandbox box(QStringList{});
        Client client;
        client.sendText("{nonsense");
        QCOMPARE(client.next("error")["error"]["code"].toInt(), -32700);
        client.sendText("[1]");
        QCOMPARE(client.next("error")["error"]["code"].toInt(), -32600);
        QCOMPARE(client.request("textDocument/hover")["error"]["code"].toInt(), -32002);
        client.request("initialize");
        client.notify("textDocument/didOpen", {{"textDocument", 5}});
        QCOMPARE(client.request("textDocument/moniker")["error"]["code"].toInt(), -32601);
        QCOMPARE(client.request("textDocument/hover")["error"]["code"].toInt(), -32602);
        const QJsonObject unopened{{"textDocument", QJsonObject{{"uri", "file:///k.cl"}}},
                                   {"position", positionOf(0, 0)}};
        VERIFY_CONTAINS(client.request("textDocument/hover", unopened)["error"]["message"].toString(),
                        "has not been opened");
        QCOMPARE(client.finish(), 1);
    }
};

CLDECK_SUITE(CliLspTest)

} // namespace cldeck::test

#include "test_cli_lsp.moc"
