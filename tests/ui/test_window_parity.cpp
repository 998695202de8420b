// Each workflow gives the same report in the window as on the command line. test_window_targets.cpp has those that need
// a cluster.
#include "tests/support/parity.h"
#include "tests/support/recorded.h"
#include "tests/support/suite.h"
#include "tests/support/tuning_project.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>

namespace cldeck::test {
namespace {

const char* const twoKernels = R"(
kernel void first(global int* a) { a[get_global_id(0)] = 1; if (get_global_id(0) == 0) printf("first\n"); }
kernel void second(global int* b, int n) { b[get_global_id(0)] = n; }
)";

const char* const wrongExpectation = R"("variables": {"b": {"type": "int", "count": 8, "expect": {"expression": "3"}}},
    "launches": [{"kernel": "second", "global": [8], "args": ["b", 4]}])";

/// Opening the new project starts a build, whose report soon takes the place of the extraction's.
QJsonObject extractSlowest(Window& window)
{
    QJsonObject report;
    const auto watching = QObject::connect(&window.shell(), &Shell::openRequested, [&] {
        report = QJsonDocument::fromJson(QByteArray::fromStdString(window.shell().lastReport().json())).object();
    });
    window.trigger("analysis.slowest");
    (void)QTest::qWaitFor([&] { return !report.isEmpty(); }, patience);
    QObject::disconnect(watching);
    return report;
}

} // namespace

class WindowParityTest : public QObject {
    Q_OBJECT
private slots:
    void aDifferenceIsFound()
    {
        const QJsonObject one{{"ok", true}, {"runs", QJsonArray{QJsonObject{{"median_ns", 1}, {"kernel", "a"}}}}};
        const QJsonObject other{{"runs", QJsonArray{QJsonObject{{"median_ns", 2}, {"kernel", "b"}}}}};
        QCOMPARE(differences(one, other).size(), 2);
        QCOMPARE(differences(one, other, {"kernel"}).size(), 1);
    }

    void devicesDoctorAndPeaks()
    {
        const Sandbox box({"oclgrind"});
        Window window;
        QTRY_VERIFY_WITH_TIMEOUT(!window.shell().devices().isScanning(), patience);
        Window::chooseFileNext(box.path("devices.json"));
        window.trigger("devices.exportJson");
        VERIFY_PARITY(QJsonDocument::fromJson(box.read("devices.json")).object(), box.cli({"devices"}), "processor");
        VERIFY_PARITY(reportAfter(window, "checks", "devices.doctor"), box.cli({"doctor"}));
        VERIFY_PARITY(reportAfter(window, "bandwidth_gbps", "devices.peaks"), box.cli({"peak"}));
    }

    void buildCompileAndLink()
    {
        const Sandbox box({"pocl", "oclgrind"});
        Window window;
        const QString source = box.write("k.cl", "kernel void k(global int* o)\n{\n    o[0] == 1;\n}\n");
        QTRY_VERIFY_WITH_TIMEOUT(!window.shell().devices().isScanning(), patience);
        window.open(source);
        VERIFY_PARITY(reportAfter(window, "kernels", "run.build"), box.cli({"build", source}), "log");
        VERIFY_PARITY(reportAfter(window, "devices", "run.buildAll"), box.cli({"build", source, "--all-devices"}),
                      "log");
        window.trigger("panel.code");
        VERIFY_PARITY(reportAfter(window, "listing", [&] { window.choose("codeForm", "LLVM IR"); }),
                      box.cli({"compile", source, "--to", "llvm", "--listing"}));

        VERIFY_STATUS(box.cli({"compile", source, "--to", "spir", "-o", "k.bc"}), 0);
        Window::answerNextDialog([&box](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(box.path("k.bc"));
            QMetaObject::invokeMethod(dialog, "accept");
            Window::chooseFileNext(box.path("window.bc"));
        });
        VERIFY_PARITY(reportAfter(window, "compiler", "run.link"), box.cli({"link", "k.bc", "-o", "cli.bc"}));
        QCOMPARE(box.read("window.bc"), box.read("cli.bc"));
    }

    void run_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("guessed") << QByteArray(twoKernels) << QByteArray();
        QTest::newRow("a project without launches") << QByteArray(twoKernels) << QByteArray(R"("options": "-DA")");
        QTest::newRow("one kernel of two") << QByteArray(twoKernels) << QByteArray(wrongExpectation);
        QTest::newRow("an overrun") << QByteArray("kernel void k(global int* o) { o[get_global_id(0) + 1] = 1; }")
                                    << QByteArray();
    }

    void run()
    {
        QFETCH(const QByteArray, source);
        QFETCH(const QByteArray, keys);
        const Sandbox box;
        QString file = box.write("k.cl", source);
        if (!keys.isEmpty())
            file = box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], )" + keys + "}");
        Window window;
        window.open(file);
        // Without a pipeline the window runs its current kernel, and the command line all of them.
        const bool guessesTwo = source == twoKernels && !keys.contains("launches");
        VERIFY_PARITY(
            reportAfter(window, "output", "run.run"),
            box.cli(QStringList{"run", file} + (guessesTwo ? QStringList{"--kernel", "first"} : QStringList())));
        window.trigger("file.copyReport");
        QCOMPARE(QApplication::clipboard()->text().toStdString(), window.shell().lastReport().json());
    }

    void compareExplainAndExport()
    {
        const Sandbox box({"pocl", "oclgrind"});
        const QString file = writeTunable(box, R"({"local": [[1]]})");
        Window window;
        window.open(file);
        QTRY_VERIFY_WITH_TIMEOUT(!window.shell().devices().isScanning(), patience);
        const QString device = textOf(window.shell().devices().current()->name);
        VERIFY_PARITY(reportAfter(window, "runs", "run.compare"),
                      box.cli({"compare", file, "--device", device, "--device", "oclgrind"}));
        VERIFY_PARITY(reportAfter(window, "runs", "run.explain"), box.cli({"explain", file}));
        Window::chooseFileNext(box.path("window"));
        VERIFY_PARITY(reportAfter(window, "files", "file.exportCpp"),
                      box.cli({"export", file, "--to", "cpp", "-o", "cli"}));
        QVERIFY(box.succeeds({}, {"diff", "-r", "window", "cli"}));
    }

    void tuneAndSweep()
    {
        const Sandbox box;
        const QString file = writeTunable(box, R"({"defines": {"MODE": [0, 1, 4]}})");
        Window window;
        window.open(file);
        VERIFY_PARITY(reportAfter(window, "best", "run.tune"), box.cli({"tune", file, "--restart"}));
        window.trigger("panel.sweep");
        window.typeInto("sweptValues", "16,32");
        VERIFY_PARITY(reportAfter(window, "points", "run.sweep"), box.cli({"sweep", file, "--over", "N=16,32"}));
    }

    void checkProfileAndProbe()
    {
        const Sandbox box;
        const QString file = box.write(
            "k.cl",
            "kernel void k(global int* o)\n{\n    o[get_global_id(0)] = o[get_global_id(0) == 0 ? -1 : get_global_id(0)];\n}\n");
        Window window;
        window.open(file);
        VERIFY_PARITY(reportAfter(window, "findings", "debug.check"), box.cli({"check", file, "--sarif", "cli.sarif"}));
        Window::chooseFileNext(box.path("window.sarif"));
        window.trigger("file.saveReport");
        QTRY_COMPARE(box.read("window.sarif"), box.read("cli.sarif"));
        VERIFY_PARITY(reportAfter(window, "lines", "debug.profile"), box.cli({"profile", file}), "bound");
        window.editor().goTo(3, 1);
        window.trigger("debug.probe");
        window.typeInto("probeExpression", "get_global_id(0)");
        const auto ask = [&] { QTest::keyClick(&window.child("probeExpression"), Qt::Key_Return); };
        VERIFY_PARITY(reportAfter(window, "probes", ask),
                      box.cli({"probe", file, "--at", "3", "--expression", "get_global_id(0)"}));
    }

    void analyseConvertAndExtract()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("pipeline"), {"--data"});
        Window window;
        window.open(box.path("t.cltrace"));
        VERIFY_PARITY(reportAfter(window, "summary", "mode.analysis"), recorded.report);
        Window::chooseFileNext(box.path("window.csv"));
        VERIFY_PARITY(reportAfter(window, "rows", "analysis.csv"),
                      box.cli({"convert", "t.cltrace", "--to", "csv", "-o", "cli.csv"}));
        QCOMPARE(box.read("window.csv"), box.read("cli.csv"));
        VERIFY_PARITY(extractSlowest(window), box.cli({"extract", "t.cltrace", "--launch", "slowest", "-o", "cli"}),
                      "project");
    }

    void record()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("twelve"));
        Window window;
        window.press("Ctrl+Shift+A");
        window.typeInto("program", Sandbox::program("test-host"));
        window.typeInto("arguments", "twelve");
        QJsonObject report =
            reportAfter(window, "summary", [&] { window.child<QPushButton>("startAnalysis").click(); });
        for (const char* key : {"ok", "complete", "remarks", "calls", "threads", "problems", "kernels"})
            QCOMPARE(differences(report[key], recorded.report[key]), QStringList());
    }

    void putBack_data()
    {
        QTest::addColumn<QString>("edit");
        QTest::addColumn<bool>("isRight");
        QTest::newRow("right") << " /* same */ +=" << true;
        QTest::newRow("wrong") << " -=" << false;
    }

    void putBack()
    {
        QFETCH(const QString, edit);
        QFETCH(const bool, isRight);
        const Sandbox box;
        const Recorded recorded(box, hostCommand("twelve"), {"--data"});
        Window window;
        window.open(box.path("t.cltrace"));
        QVERIFY(!reportAfter(window, "summary", "mode.analysis").isEmpty());
        const QString project = extractSlowest(window)["project"].toString();
        QVERIFY(window.waitUntilIdle() && window.replaceInEditor(" +=", edit));
        window.trigger("file.save");
        const QJsonObject report = reportAfter(window, "replaced", "run.putBack");
        QCOMPARE(report["ok"], isRight);
        VERIFY_PARITY(report, box.cli({"put-back", project, "-o", "after.cltrace"}));
    }
};

CLDECK_SUITE(WindowParityTest)

} // namespace cldeck::test

#include "test_window_parity.moc"
