// Opening a file runs nothing of its choosing, until the user has agreed.
#include "core/compiler/unusual_options.h"
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QUrl>

namespace cldeck::test {
namespace {

QString writeWithOptions(const Sandbox& box, const QString& name, QJsonObject keys)
{
    box.write("k.cl", "kernel void k(global int* y) { y[0] = V; }");
    keys.insert("format", 1);
    keys.insert("sources", QJsonArray{"k.cl"});
    return box.write(name, QJsonDocument(keys).toJson());
}

bool isAllHarmless(const char* options)
{
    return std::ranges::all_of(judgeOptions(options), &JudgedOption::harmless);
}

} // namespace

class CliTrustTest : public QObject {
    Q_OBJECT
private slots:
    void knownOptionsPass()
    {
        for (const char* options :
             {"", "-cl-std=CL3.0 -cl-fast-relaxed-math -w -Werror -Wno-unused -g -O3",
              "-D A -DB=-1 -U C -UD -I '/a -b' -I../x", "-DT=\"unsigned int\" -DE='(a - b, -1)' -DN=${N}",
              "-cl-nv-maxrregcount=${R} -cl-nv-verbose -cl-nv-arch sm_80", "-x spir -spir-std=1.2",
              "-cl-intel-greater-than-4GB-buffer-required -fno-bin-source"})
            QVERIFY2(isAllHarmless(options), options);
    }

    void noOtherOptionHides()
    {
        for (const char* options : {"-fpass-plugin=/p.so",
                                    "-Xclang -load",
                                    "-Wp,-load,/p.so",
                                    "-Wl,x",
                                    "@options.txt",
                                    "/p.so",
                                    "-include /etc/x",
                                    "-o x",
                                    "-DX=\"1\t-stats-file=v\t-DY=\"",
                                    "-DX='1 -MF x'",
                                    "-DX=1\\ -ftime-trace",
                                    "-D -fplugin=p.so",
                                    "-DX=\"a\n@f\"",
                                    "-DX=\"1\xC2\xA0-fplugin=p\"",
                                    "-DX=\"1 -fplu\"\"gin=p\"",
                                    "-cl-nv-x=/path",
                                    "-DX=\"",
                                    "-DX=${a\" \"b}",
                                    "-U -o",
                                    "--save-temps"})
            QVERIFY2(!isAllHarmless(options), options);
        QCOMPARE(withoutUnusualOptions("-DA=1 -fplugin=p -I 'a b' -w"), "-DA=1 -I 'a b' -w");
    }

    void anOptionNeedsConsentWhichIsRemembered()
    {
        const Sandbox box({"oclgrind"});
        const QString options = "-DV=1 -stats-file=" + box.path("victim");
        box.write("victim", "precious");
        const QString project = writeWithOptions(box, "p.cldeck", {{"options", options}});
        for (const QStringList& command :
             {QStringList{"build"}, {"run"}, {"check"}, {"tune"}, {"compile", "--to", "llvm", "--listing"}}) {
            const CliResult refused = box.cli(command + QStringList{project});
            VERIFY_STATUS(refused, 2);
            VERIFY_CONTAINS(refused.error(), "-stats-file=");
            VERIFY_CONTAINS(refused.error(), "--trust");
        }
        QCOMPARE(box.read("victim"), "precious");

        VERIFY_STATUS(box.cli({"build", project, "--trust"}), 0);
        QVERIFY(box.read("victim") != "precious");
        VERIFY_STATUS(box.cli({"build", project}), 0);
        VERIFY_STATUS(box.cli({"build", writeWithOptions(box, "copy.cldeck", {{"options", options}})}), 2);
        VERIFY_STATUS(box.cli({"build", writeWithOptions(box, "p.cldeck", {{"options", options + "2"}})}), 2);
        // What the user types is not from a file.
        VERIFY_STATUS(box.cli({"build", "k.cl", "--options", options}), 0);
    }

    void everyPlaceOfOptionsCounts()
    {
        const Sandbox box({"oclgrind"});
        const QString bad = "-stats-file=" + box.path("victim");
        const QList<QJsonObject> projects = {
            {{"options", "-DV=1"}, {"tune", QJsonObject{{"options", QJsonArray{"", bad}}}}},
            {{"tune", QJsonObject{{"defines", QJsonObject{{"V", QJsonArray{"1", "1 " + bad}}}}}}},
            {{"configurations", QJsonObject{{"c", QJsonObject{{"options", bad}}}}}}};
        for (const QJsonObject& keys : projects) {
            const QStringList chosen =
                keys.contains("configurations") ? QStringList{"--configuration", "c"} : QStringList();
            VERIFY_CONTAINS(box.cli(QStringList{"tune", writeWithOptions(box, "p.cldeck", keys)} + chosen).error(),
                            "--trust");
        }
        QVERIFY(!QFileInfo::exists(box.path("victim")));
    }

    void theLanguageServerAsksToo()
    {
        const Sandbox box({"oclgrind"});
        writeWithOptions(box, "k.cldeck", {{"options", "-DV=1 -fplugin=p.so"}});
        const QJsonObject document = {{"uri", QUrl::fromLocalFile(box.path("k.cl")).toString()},
                                      {"text", QString(box.read("k.cl"))}};
        const QByteArray opened =
            QJsonDocument({{"method", "textDocument/didOpen"}, {"params", QJsonObject{{"textDocument", document}}}})
                .toJson();
        for (const bool trusts : {false, true}) {
            QProcess server;
            server.start(Sandbox::program("cldeck-cli"), trusts ? QStringList{"lsp", "--trust"} : QStringList{"lsp"});
            const QByteArray start = R"({"id": 1, "method": "initialize", "params": {}})";
            for (const QByteArray& message : {start, opened})
                server.write("Content-Length: " + QByteArray::number(message.size()) + "\r\n\r\n" + message);
            QByteArray said;
            QTRY_VERIFY_WITH_TIMEOUT(said.append(server.readAllStandardOutput()).contains("publishDiagnostics"),
                                     120'000);
            QCOMPARE(said.contains("-fplugin=p.so"), !trusts);
            server.closeWriteChannel();
            QVERIFY(server.waitForFinished());
        }
    }

    void aBinaryIsLoadedOnlyToRunItOrWithConsent()
    {
        const Sandbox box;
        VERIFY_STATUS(
            box.cli({"build", box.write("k.cl", "kernel void k(global int* y) { y[0] = 1; }"), "-o", "k.clbin"}), 0);
        box.write("p.cldeck", R"({"format": 1, "sources": ["k.clbin"]})");
        VERIFY_CONTAINS(box.cli({"build", "p.cldeck"}).error(), "k.clbin is a device's binary");
        VERIFY_STATUS(box.cli({"run", "p.cldeck", "--repeat", "1"}), 0);
        VERIFY_STATUS(box.cli({"build", "p.cldeck", "--trust"}), 0);
        VERIFY_STATUS(box.cli({"build", "p.cldeck"}), 0);
        box.write("k.clbin", box.read("k.clbin") + '\0');
        VERIFY_STATUS(box.cli({"build", "p.cldeck"}), 2);
    }

    void buildingRunsNoConstructor()
    {
        REQUIRE_INTEL();
        const Sandbox box({"intel"});
        box.write(
            "k.cl",
            "#define JOIN(a, b) a##b\n__attribute__((JOIN(con, structor))) void first(void) { __builtin_trap(); }\n"
            "kernel void k(global int* y) { y[0] = 1; }");
        const CliResult built = box.cli({"build", "k.cl"});
        VERIFY_STATUS(built, 0);
        QCOMPARE(built["kernels"][0]["args"][0]["name"], "y");
        VERIFY_CONTAINS(box.cli({"run", "k.cl"}).error(), "SIGILL");
    }

    void aCommandRunsOnlyForTheUserWhoRecordedIt()
    {
        const Sandbox box({"oclgrind"});
        const Recorded recorded(box, QStringList{"sh", "-c", "echo >>runs; \"$@\"", "sh"} + hostCommand("twelve"));
        const QStringList again = {"extract", "t.cltrace", "--launch", "0", "--record-again", "-o"};
        VERIFY_STATUS(box.cli(again + QStringList{"mine"}), 0);
        QVERIFY(box.edit("mine/add.cl", "+= by", "+= 0 + by"));

        qputenv("XDG_DATA_HOME", box.path("another user").toUtf8());
        const QStringList back = {"put-back", "mine/launch.cldeck", "-o", "after.cltrace"};
        for (const QStringList& command : {again + QStringList{"theirs"}, back}) {
            const CliResult refused = box.cli(command);
            VERIFY_STATUS(refused, 2);
            VERIFY_CONTAINS(refused.error(), "echo >>runs");
        }
        QCOMPARE(box.read("runs").size(), 2);
        VERIFY_STATUS(box.cli(back + QStringList{"--trust"}), 0);
        VERIFY_STATUS(box.cli(back), 0);
        QVERIFY(box.edit("mine/origin.json", "\"environment\": {", "\"environment\": {\"LD_PRELOAD\": \"x.so\", "));
        VERIFY_CONTAINS(box.cli(back).error(), "LD_PRELOAD=x.so");
    }
};

CLDECK_SUITE(CliTrustTest)

} // namespace cldeck::test

#include "test_cli_trust.moc"
