// Tuning and sweeping in the real window.
#include "tests/support/tuning_project.h"
#include "tests/support/window.h"
#include "ui/widgets/heat_map.h"

#include <QChartView>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTreeView>
#include <QXYSeries>

namespace cldeck::test {

class WindowTuningTest : public QObject {
    Q_OBJECT
private slots:
    void aSpaceIsEditedSearchedAppliedAndExported()
    {
        const Sandbox box;
        Window window;
        window.open(writeTunable(box, R"({"local": [8]})"));
        QTRY_COMPARE_WITH_TIMEOUT(window.child<QLabel>("spaceSize").text(), "2 candidates", patience);
        Window::answerNextDialog([](QWidget* dialog) {
            auto* defines = dialog->findChild<QPlainTextEdit*>("tunedDefines");
            defines->setPlainText("WORK 40");
            VERIFY_CONTAINS(dialog->findChild<QLabel*>("spaceCount")->text(), "TILE = 8, 16, 32");
            defines->setPlainText("WORK = 2000, 40\nMODE = 0, 1");
            qobject_cast<QDialog*>(dialog)->accept();
        });
        window.trigger("run.tuningSpace");
        QTRY_COMPARE_WITH_TIMEOUT(window.child<QLabel>("spaceSize").text(), "8 candidates", patience);

        QVERIFY(window.finish("Ctrl+T"));
        const QString summary = window.child<QLabel>("tuningSummary").text();
        VERIFY_CONTAINS(summary, "Best: WORK=40 MODE=0");
        VERIFY_CONTAINS(summary,
                        "Tried: 8 of 8. Failed: 4. Each must match the untuned run, floats within the rounding");
        QCOMPARE(window.cell("candidates", 0, 0), "Best");
        VERIFY_CONTAINS(window.cell("candidates", 7, 5), "out[0] is 2 instead of 3");
        const HeatMap::Cells& cells = window.child<HeatMap>().cells();
        QCOMPARE(cells.size(), 4U);
        QVERIFY(cells.at({0, 0}) < cells.at({1, 0}) && cells.at({0, 1}) == 0);

        Window::chooseFileNext(box.path("best.h"));
        window.trigger("file.exportTuning");
        VERIFY_CONTAINS(QString(box.read("best.h")), "#define WORK 40\n#define MODE 0\n");
        window.trigger("run.applyTuning");
        window.press("Ctrl+S");
        VERIFY_CONTAINS(QString(box.read("p.cldeck")), "-DWORK=40 -DMODE=0");
    }

    void aStoppedSearchKeepsItsResultsAndGoesOn()
    {
        const Sandbox box;
        Window window;
        window.open(writeTunable(box, R"({"local": "auto", "defines": {"WORK": [2000, 40]}})"));
        window.press("Ctrl+T");
        const QLabel& summary = window.child<QLabel>("tuningSummary");
        QTRY_VERIFY_WITH_TIMEOUT(summary.text().contains("Time left"), patience);
        window.press("Ctrl+.");
        VERIFY_CONTAINS(summary.text(), "Best so far");
        VERIFY_CONTAINS(summary.text(), "Tune again to go on.");
        QVERIFY(window.finish("Ctrl+T"));
        VERIFY_CONTAINS(summary.text(), "Tried: 16 of 16. Failed: 0. From an earlier search");
    }

    void theSettingsFixTheRepeatsAndABudgetOfZeroTriesAll()
    {
        const Sandbox box({"oclgrind"});
        Window window;
        QString values = "1";
        for (int value = 2; value <= 101; ++value)
            values += QString(", %1").arg(value);
        (void)box.write("k.cl", "kernel void k(global int* o) { o[0] = SIZE > 0; }");
        window.open(
            box.write("p.cldeck", QString(R"({"format": 1, "sources": ["k.cl"], "tune": {"defines": {"SIZE": [%1]}},)"
                                          R"("variables": {"o": {"type": "int", "count": 1}},)"
                                          R"("launches": [{"kernel": "k", "global": [1], "args": ["o"]}]})")
                                      .arg(values)
                                      .toUtf8()));
        window.shell().preferences().setRepeats(7);
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(window.cell("timings", 0, 4), "7");

        window.child<QSpinBox>("tuningBudget").setValue(0);
        QVERIFY(window.finish("Ctrl+T"));
        VERIFY_CONTAINS(window.child<QLabel>("tuningSummary").text(), "Tried: 101 of 101.");
    }

    void aSweepHasALineForEachKernel()
    {
        const Sandbox box;
        Window window;
        window.open(Sandbox::sourceFile("resources/examples/matmul_tiled.cldeck"));
        window.trigger("panel.sweep");
        QCOMPARE(window.fieldText("sweptValues"), "256..1024");
        window.typeInto("sweptValues", "16..64");
        window.trigger("run.sweep");
        QVERIFY(window.waitUntilIdle());
        const auto series = window.child<QChartView>("sweepChart").chart()->series();
        QCOMPARE(series.size(), 2);
        QCOMPARE(series.back()->name(), "matmul_naive");
        QCOMPARE(qobject_cast<QXYSeries*>(series.back())->at(2).x(), 64.0);
        QCOMPARE(window.cell("sweepPoints", 5, 0), "64");
    }
};

CLDECK_SUITE(WindowTuningTest)

} // namespace cldeck::test

#include "test_window_tuning.moc"
