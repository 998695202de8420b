// Long work says what it is doing, on a terminal and in a log.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {

class CliProgressTest : public QObject {
    Q_OBJECT
private slots:
    void aRunThatGoesOnSaysSo_data()
    {
        QTest::addColumn<bool>("onTerminal");
        QTest::newRow("terminal") << true;
        QTest::newRow("log") << false;
    }

    void aRunThatGoesOnSaysSo()
    {
        QFETCH(const bool, onTerminal);
        const Sandbox box;
        box.write("k.cl", "kernel void k(volatile global int* o) { while (o[0] != 12345678); }");
        const QString command = "stty cols 80 2>/dev/null; exec \"$CLI\" run k.cl --timeout 0 2>&1";
        qputenv("CLI", Sandbox::program("cldeck-cli").toUtf8());
        QProcess cli;
        cli.setWorkingDirectory(box.path());
        cli.start(onTerminal ? "script" : "sh",
                  onTerminal ? QStringList{"-qc", command, "/dev/null"} : QStringList{"-c", command});
        QByteArray shown;
        const bool said = QTest::qWaitFor(
            [&] { return (shown += cli.readAll()).contains(onTerminal ? "Running…\x1b" : "Running…"); }, 120'000);
        cli.terminate();
        QVERIFY(cli.waitForFinished());
        QVERIFY2(said, shown.constData());
        QCOMPARE(shown.contains(" s] Running…"), onTerminal);
        QCOMPARE(shown.contains('\x1b'), onTerminal);
    }
};

CLDECK_SUITE(CliProgressTest)

} // namespace cldeck::test

#include "test_cli_progress.moc"
