// An application that cldeck starts again, to extract, put back or tune.
#include "tests/support/filter_kernel.h"
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

/// Runs `test-host twelve` if the shell's condition holds, and else `otherwise`.
QStringList hostIf(const QString& condition, const QString& otherwise)
{
    return {"sh", "-c", QString("if %1; then \"$0\" twelve; else %2; fi").arg(condition, otherwise),
            Sandbox::program("test-host")};
}

} // namespace

class CliRerunsTest : public QObject {
    Q_OBJECT
private slots:
    void aSwitchForOpenClIsKeptAndAMissingOneIsExplained()
    {
        for (const char* name : {"APP_USE_OPENCL", "APP_USE_GPU"}) {
            const Sandbox box;
            qputenv(name, "1");
            const Recorded recorded(box, hostIf("[ $APP_USE_OPENCL$APP_USE_GPU ]", "true"));
            qunsetenv(name);
            const CliResult again = box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p", "--record-again"});
            const bool isKept = QString(name).endsWith("OPENCL");
            VERIFY_STATUS(again, isKept ? 0 : 2);
            QCOMPARE(again.error().contains("neither its input nor most variables"), !isKept);
        }
    }

    void aSignalEndsTheApplicationToo()
    {
        const Sandbox box;
        const Recorded recorded(box, hostIf("[ ! -e again ]", "sleep 100"));
        box.write("again", "");
        QProcess cli;
        cli.setWorkingDirectory(box.path());
        cli.start(Sandbox::program("cldeck-cli"), {"tune", "t.cltrace", "-o", "o.json"});
        QTRY_VERIFY_WITH_TIMEOUT(box.processes().contains("sleep"), 60'000);
        cli.terminate();
        QVERIFY(cli.waitForFinished());
        QTRY_COMPARE(box.processes(), QStringList());
    }

    void anInterruptedRunGivesNoVerdict_data()
    {
        QTest::addColumn<QString>("interruption");
        QTest::newRow("dies") << "kill -INT $$";
        QTest::newRow("handles it") << "trap \"exit 0\" INT; sleep 1; kill -INT $PPID; while :; do sleep 0.1; done";
    }

    void anInterruptedRunGivesNoVerdict()
    {
        QFETCH(const QString, interruption);
        const Sandbox box;
        const Recorded recorded(box, hostIf("[ ! -e again ]", interruption), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        QVERIFY(box.edit("p/add.cl", "{", "{ "));
        box.write("again", "");
        // A test that runs in the background ignores SIGINT, and so would its children.
        const CliResult result =
            box.run({"env", "--default-signal=INT", "sh", "-c", "\"$0\" put-back p/launch.cldeck -o u.cltrace; echo $?",
                     Sandbox::program("cldeck-cli")});
        QCOMPARE(result.out, "130\n");
    }

    void aKilledRunLeavesNoEarlierReport()
    {
        const Sandbox box;
        const QStringList sanitize = {"sanitize", "--sarif", "s.sarif", "-o", "t.cltrace", "--"};
        VERIFY_STATUS(box.cli(sanitize + hostCommand("twelve"), false), 0);
        QVERIFY(QFile::exists(box.path("s.sarif")));
        QCOMPARE(box.cli(sanitize + QStringList{"sh", "-c", "test -e s.sarif; echo $?"}, false).out, "1\n");
    }

    void anEditThatEndsAnOverrunIsNotBlamedForIt()
    {
        const Sandbox box;
        box.write("app.cl", filterSource("out[i] = in[i]; scratch[i + 1] = 1;"));
        const Recorded recorded(box, hostCommand("filter"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        QVERIFY(box.edit("p/filter.cl", "[i + 1]", "[min(i + 1, 63)]"));
        VERIFY_CONTAINS(QString(box.cli({"put-back", "p/launch.cldeck", "-o", "u.cltrace"}, false).dump()),
                        "the original writes out of bounds, and the edit does not");
    }

    void aNegativeOffsetIsExtracted()
    {
        const Sandbox box;
        VERIFY_STATUS(
            box.runProject("kernel void k(global int* o) { o[(int)get_global_id(0) + 2] = get_global_id(0); }",
                           R"("variables": {"o": {"type": "int", "count": 3, "expect": {"values": [-2, -1, 0]}}}, )"
                           R"("launches": [{"kernel": "k", "global": [3], "offset": [-2], "args": ["o"]}])"),
            0);
        VERIFY_STATUS(
            box.cli({"record", "--data", "-o", "t.cltrace", "--", Sandbox::program("cldeck-cli"), "run", "p.cldeck"},
                    false),
            0);
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        VERIFY_CONTAINS(QString(box.read("p/launch.cldeck")), "\"offset\": [-2]");
        QCOMPARE(box.cli({"run", "p/launch.cldeck"})["agreement"], "identical");
    }
};

CLDECK_SUITE(CliRerunsTest)

} // namespace cldeck::test

#include "test_cli_reruns.moc"
