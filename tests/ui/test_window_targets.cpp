// Targets and batch jobs in the real window, through a real sshd and a real Slurm.
#include "tests/support/cluster.h"
#include "tests/support/parity.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace cldeck::test {
namespace {

void addFarCluster(QWidget* dialog)
{
    dialog->findChild<QLineEdit*>("targetName")->setText("lab");
    dialog->findChild<QComboBox*>("targetKind")->setCurrentIndex(1);
    dialog->findChild<QLineEdit*>("host")->setText("far");
    dialog->findChild<QLineEdit*>("partition")->setText("long");
    const auto* log = dialog->findChild<QPlainTextEdit*>("targetLog");
    const auto answers = [&](const char* button, const char* text) {
        dialog->findChild<QPushButton*>(button)->click();
        return QTest::qWaitFor([&] { return log->toPlainText().endsWith("Done."); }, patience / 2) &&
               log->toPlainText().contains(text);
    };
    const bool worked =
        answers("lookUp", "long: large,fast, 4 CPU") && answers("testTarget", "builds and runs a kernel correctly");
    const QString said = log->toPlainText();
    qobject_cast<QDialog*>(dialog)->accept();
    QVERIFY2(worked, qPrintable(said));
}

bool connectTo(Window& window, const QString& target)
{
    window.choose("devicePicker", "Connect to " + target);
    return QTest::qWaitFor(
        [&] { return window.child<QComboBox>("devicePicker").currentText().startsWith(target + "/"); }, patience / 2);
}

} // namespace

class WindowTargetsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Cluster> m_cluster;

private slots:
    void initTestCase()
    {
        if (const QString obstacle = Cluster::obstacle(); !obstacle.isEmpty())
            QSKIP(qPrintable(obstacle));
        m_cluster = std::make_unique<Cluster>();
        QCOMPARE(m_cluster->failure(), "");
    }

    void cleanup()
    {
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster->jobs(), QStringList(), patience / 4);
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster->processes(), QStringList(), patience / 4);
    }

    void cleanupTestCase() { m_cluster.reset(); }

    void oneAllocationServesEveryEditUntilStop()
    {
        const Sandbox box;
        Window window;
        const qsizetype before = m_cluster->logins();
        Window::answerNextDialog(addFarCluster);
        window.trigger("targets.edit");
        window.open(box.write("k.cl", "kernel void k(volatile global int* o)\n{\n    o[0] = 41;\n}\n"));
        QVERIFY(connectTo(window, "lab"));
        QVERIFY(window.finish("Ctrl+R"));
        QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "41");
        QTRY_COMPARE(m_cluster->jobs().size(), 1);
        const QStringList held = m_cluster->jobs();
        QVERIFY(window.replaceInEditor("41", "42") && window.finish("Ctrl+R"));
        QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "42");
        QCOMPARE(m_cluster->jobs(), held);
        QCOMPARE(m_cluster->logins() - before, 1);

        QVERIFY(window.replaceInEditor("o[0] = 42;", "while (o[0] >= 0);"));
        window.press("Ctrl+R");
        QTRY_VERIFY_WITH_TIMEOUT(window.status().contains("Running"), patience);
        window.press("Ctrl+.");
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster->jobs(), QStringList(), patience / 4);
        QVERIFY(window.replaceInEditor("while (o[0] >= 0);", "o[0] = 43;") && window.finish("Ctrl+R"));
        QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "43");
    }

    void stopLeavesTheAllocationToARecording()
    {
        const Sandbox box;
        VERIFY_STATUS(box.cli({"target", "add", "lab", "--ssh", "far", "--slurm"}), 0);
        const QByteArray host = Sandbox::program("test-host").toUtf8();
        box.write("app.sh", "touch " + box.path("begun").toUtf8() + "; until [ -e " + box.path("go").toUtf8() +
                                " ]; do sleep 0.05; done; " + host + " twelve\n");
        Window window;
        window.open(box.write("k.cl", "kernel void k(volatile global int* o) { while (o[0] != 12345678); }\n"));
        QVERIFY(connectTo(window, "lab"));
        window.press("Ctrl+4");
        window.child<QComboBox>("analysisTarget").setCurrentIndex(1);
        window.typeInto("program", "sh");
        window.typeInto("arguments", box.path("app.sh"));
        window.child<QPushButton>("startAnalysis").click();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(box.path("begun")), patience);

        window.trigger("run.run");
        QTRY_VERIFY_WITH_TIMEOUT(window.status().contains("Running"), patience);
        window.trigger("run.stop");
        QVERIFY(window.waitUntilIdle());
        const QJsonObject report = reportAfter(window, "summary", [&] { box.write("go", ""); });
        QCOMPARE(report["complete"], true);
        QCOMPARE(report["kernels"][0]["count"], 2);
    }

    void reportsAreThoseOfTheCommandLine()
    {
        const Sandbox box;
        VERIFY_STATUS(box.cli({"target", "add", "lab", "--ssh", "far", "--slurm", "--idle", "2"}), 0);
        Window window;
        QJsonObject partitions;
        QJsonObject test;
        Window::answerNextDialog([&](QWidget* dialog) {
            partitions = reportAfter(window, "kinds", [&] { dialog->findChild<QPushButton*>("lookUp")->click(); });
            test = reportAfter(window, "checks", [&] { dialog->findChild<QPushButton*>("testTarget")->click(); });
            qobject_cast<QDialog*>(dialog)->accept();
        });
        window.trigger("targets.edit");
        VERIFY_PARITY(partitions, box.cli({"target", "partitions", "lab"}));
        VERIFY_PARITY(test, box.cli({"target", "test", "lab"}));
        QVERIFY(connectTo(window, "lab"));
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster->jobs(), QStringList(), patience / 4);
        VERIFY_PARITY(reportAfter(window, "kinds", "targets.survey"), box.cli({"target", "survey", "lab"}),
                      "processor");

        const QString project = Sandbox::sourceFile("resources/examples/saxpy.cldeck");
        window.open(project);
        Window::answerNextDialog([](QWidget* dialog) { qobject_cast<QDialog*>(dialog)->accept(); });
        VERIFY_PARITY(reportAfter(window, "job", "jobs.submit"), box.cli({"job", "submit", project, "--target", "lab"}),
                      "id", "folder", "slurm_ids", "message", "state");
        for (const int row : {0, 1})
            QTRY_COMPARE_WITH_TIMEOUT(window.cell("jobs", row, 2), "Done.", patience);
        VERIFY_PARITY(reportAfter(window, "jobs", "jobs.refresh"), box.cli({"job", "list"}));
    }

    void anIdleAllocationIsReleasedAndAClusterSurveyed()
    {
        const Sandbox box;
        VERIFY_STATUS(box.cli({"target", "add", "lab", "--ssh", "far", "--idle", "2"}), 0);
        Window window;
        QVERIFY(connectTo(window, "lab"));
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster->jobs(), QStringList(), patience / 4);
        window.trigger("targets.survey");
        const QTreeWidget& tree = window.child<QTreeWidget>("platformTree");
        QTRY_COMPARE_WITH_TIMEOUT(tree.findItems(" CPU)", Qt::MatchEndsWith).size(), 2, patience);
    }

    void aJobOutlivesTheWindow()
    {
        const Sandbox box;
        VERIFY_STATUS(box.cli({"target", "add", "lab", "--ssh", "far", "--slurm"}), 0);
        {
            Window window;
            window.open(Sandbox::sourceFile("resources/examples/saxpy.cldeck"));
            Window::answerNextDialog([](QWidget* dialog) { qobject_cast<QDialog*>(dialog)->accept(); });
            window.trigger("jobs.submit");
            QTRY_COMPARE_WITH_TIMEOUT(window.cell("jobs", 0, 1), "saxpy.cldeck", patience);
        }
        Window window;
        window.trigger("jobs.refresh");
        QTRY_COMPARE_WITH_TIMEOUT(window.cell("jobs", 0, 2), "Done.", patience);
        const QAbstractItemModel& results = *window.child<QTreeView>("jobResults").model();
        QCOMPARE(results.index(1, 2, results.index(0, 0)).data().toString(), "y matches its expectation.");
    }

    void oneRankBringsTheOthers()
    {
        const Sandbox box;
        QVERIFY(box.succeeds({}, {"srun", "-n", "2", Sandbox::program("cldeck-cli"), "record", "-o", "app.cltrace",
                                  "--", Sandbox::program("bench-host"), "launches", "5"}));
        Window window;
        window.open(box.path("app.rank1.cltrace"));
        QTRY_VERIFY_WITH_TIMEOUT(window.cell("deviceUse", 1, 0).startsWith("Rank 1: "), patience / 4);
    }

    void anApplicationIsAnalysedThere()
    {
        const Sandbox box;
        VERIFY_STATUS(box.cli({"target", "add", "lab", "--ssh", "far"}), 0);
        Window window;
        window.press("Ctrl+4");
        window.choose("analysisTarget", "lab — ssh far");
        window.typeInto("program", Sandbox::program("cldeck-wasteful"));
        window.child<QPushButton>("startAnalysis").click();
        QTRY_VERIFY_WITH_TIMEOUT(window.shell().commands().get("analysis.slowest")->isEnabled(), patience);
        QCOMPARE(QDir(m_cluster->path("home/.cache/cldeck/data")).entryList({"*.cltrace"}), QStringList());
    }
};

CLDECK_SUITE(WindowTargetsTest)

} // namespace cldeck::test

#include "test_window_targets.moc"
