// What cldeck-cli gives to CI services and to shells. app/vscode/test checks the first against their schemas.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QXmlStreamReader>

namespace cldeck::test {
namespace {

QJsonObject sarifRunOf(const Sandbox& box)
{
    return QJsonDocument::fromJson(box.read("r.sarif"))["runs"][0].toObject();
}

/// "rule level uri:line" for each result.
QStringList sarifResultsOf(const Sandbox& box)
{
    QStringList lines;
    for (const QJsonValue result : sarifRunOf(box)["results"].toArray()) {
        const QJsonValue place = result["locations"][0]["physicalLocation"];
        lines << QString("%1 %2 %3:%4")
                     .arg(result["ruleId"].toString(), result["level"].toString(),
                          place["artifactLocation"]["uri"].toString())
                     .arg(place["region"]["startLine"].toInt());
    }
    return lines;
}

/// "name" for a test that has passed, and "name=failure" for one that has not.
QString junitCasesOf(const Sandbox& box)
{
    QStringList cases;
    QXmlStreamReader reader(box.read("r.xml"));
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"testcase")
            cases << reader.attributes().value("name").toString();
        else if (QStringList{"failure", "error", "skipped"}.contains(reader.name()))
            cases.back() += "=" + reader.name().toString();
    }
    return reader.hasError() ? reader.errorString() : cases.join(", ");
}

} // namespace

class CliCiTest : public QObject {
    Q_OBJECT

private slots:
    void aFindingIsAResultOnItsLine()
    {
        const Sandbox box;
        box.write("my dir/k.cl", "kernel void k(global int* o)\n{\n    if (get_global_id(0) == 0) o[-1] = 1;\n}");
        VERIFY_STATUS(box.cli({"check", "my dir/k.cl", "--sarif", "r.sarif"}), 1);
        QCOMPARE(sarifResultsOf(box), QStringList("out-of-bounds error my%20dir/k.cl:3"));
        QCOMPARE(sarifRunOf(box).value("invocations")[0]["executionSuccessful"], true);
    }

    void whatWasNotCheckedIsNeverClean()
    {
        const Sandbox box;
        box.write("k.cl", "kernel void k(global int* o) { o[get_global_id(0)] = 1; }");
        VERIFY_STATUS(box.cli({"check", "k.cl", "--groups", "2", "--sarif", "r.sarif"}), 0);
        QCOMPARE(sarifRunOf(box).value("results"), QJsonArray());
        QCOMPARE(
            sarifRunOf(box).value("invocations")[0]["toolExecutionNotifications"].toArray().last().toObject()["level"],
            "warning");
        for (const QStringList& command : {QStringList{"check", "--sarif", "r.sarif", "missing.cl"},
                                           {"sanitize", "--sarif", "r.sarif", "-o", "t.cltrace", "--", "true"}}) {
            box.write("r.sarif", R"({"runs": [{"results": []}]})");
            (void)box.cli(command, false);
            QVERIFY(!sarifRunOf(box).contains("results"));
            QCOMPARE(sarifRunOf(box).value("invocations")[0]["executionSuccessful"], false);
        }
    }

    void aTracesProblemsAreOnTheHostsLines()
    {
        const Sandbox box;
        (void)box.cli({"record", "--stacks", "-o", "t.cltrace", "--", Sandbox::program("cldeck-faulty")}, false);
        const CliResult report = box.cli({"report", "t.cltrace", "--sarif", "r.sarif"});
        const QStringList results = sarifResultsOf(box);
        QCOMPARE(results.size(), report["problems"].toArray().size());
        QCOMPARE(results.filter(QRegularExpression("^missing-dependency .* file://.*/faulty/main.cpp:[1-9]")).size(),
                 1);
    }

    void aReportReplacesNoInput()
    {
        const Sandbox box;
        box.write("k.cl", "kernel void k() {}");
        VERIFY_STATUS(box.cli({"check", "k.cl", "--sarif", "k.cl"}), 2);
        VERIFY_STATUS(box.cli({"run", "k.cl", "--junit", "k.cl"}), 2);
        QCOMPARE(box.read("k.cl"), "kernel void k() {}");
        VERIFY_STATUS(box.cli({"run", "k.cl", "--junit", "no/folder/r.xml"}), 2);
    }

    void aRunIsASuiteOfTests()
    {
        const Sandbox box;
        const auto casesOf = [&box](const QByteArray& body, const QStringList& more = {}) {
            (void)box.runProject("kernel void k(global int* a, global int* b, global int* c) { " + body + " }", R"(
                "variables": {"a": {"type": "int", "count": 1, "expect": {"values": [1]}},
                              "b": {"type": "int", "count": 1, "expect": {"values": [2]}},
                              "c": {"type": "int", "count": 1, "expect": {"values": [0]}}},
                "launches": [{"kernel": "k", "global": [1], "args": ["a", "b", "c"]}])",
                                 QStringList{"--junit", "r.xml"} + more);
            return junitCasesOf(box);
        };
        QCOMPARE(casesOf(R"(*a = *b = 1; printf("<&\x01");)"),
                 "build, launch 0: k, expect a, expect b=failure, expect c=skipped");
        QCOMPARE(casesOf("oops"), "build=failure");
        QCOMPARE(casesOf("a[1L << 40] = 1;"), "build, run=error");
        VERIFY_CONTAINS(casesOf("a[1] = 1;"), "run=failure");
        box.write("b.json", R"({"launches": [{"kernel": "k", "median_ns": 0.001}]})");
        QCOMPARE(casesOf("*a = 1; *b = 2;", {"--baseline", "b.json"}),
                 "build, launch 0: k=failure, expect a, expect b, expect c=skipped");
        for (const char* file : {"r.xml", "b.json"})
            VERIFY_STATUS(box.cli({"run", "k.cl", "--junit", file, "--timeout", "abc"}), 2);
        QCOMPARE(box.read("r.xml"), "");
        VERIFY_CONTAINS(box.read("b.json"), "median_ns");
    }

    void shellsComplete_data()
    {
        // Each script prints the candidates for the line in $1, with the completion in $0 loaded.
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("script");
        QTest::newRow("bash") << "cldeck-cli.bash"
                              << R"(. "$0"; read -ra COMP_WORDS <<<"$1"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            compopt() { compgen -f "${COMP_WORDS[-1]}"; }; _cldeck_cli "${COMP_WORDS[0]}"; echo "${COMPREPLY[@]}")";
        QTest::newRow("fish") << "cldeck-cli.fish" << "source $argv[1]; complete -C $argv[2]";
        QTest::newRow("zsh") << "_cldeck-cli" << R"(zmodload zsh/zpty; zpty z zsh -f; export TERM=dumb
            zpty -w z "fpath=(${0:h} \$fpath); autoload compinit; compinit -uD; bindkey -e; bindkey -s '^T' '^Aprint ^E E{N,}D^M'"
            zpty -w -n z "$1"$'\t\x14'; zpty -r z shown '*END'; print -r -- $shown; zpty -d z)";
    }
    void shellsComplete()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, script);
        const Sandbox box;
        box.write("kernels.cl", "");
        const QString path = QFileInfo(Sandbox::program("cldeck-cli")).path() + ":" + qEnvironmentVariable("PATH");
        for (const auto& [line, wanted] : {std::pair{"sani", "sanitize"},
                                           {"target sur", "survey"},
                                           {"check --sa", "--sarif"},
                                           {"check --engine s", "simulator"},
                                           {"run ker", "kernels.cl"}})
            VERIFY_CONTAINS(
                box.run({"env", "PATH=" + path, "timeout", "60", QTest::currentDataTag(), "-c", script,
                         Sandbox::sourceFile("resources/packaging/completions/" + file), QString("cldeck-cli ") + line})
                    .out,
                wanted);
    }
};

CLDECK_SUITE(CliCiTest)

} // namespace cldeck::test

#include "test_cli_ci.moc"
