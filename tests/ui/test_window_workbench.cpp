// The main job in the real window, on real PoCL.
#include "tests/support/window.h"

#include <QAbstractItemModelTester>
#include <QBarSet>
#include <QChartView>
#include <QComboBox>
#include <QDockWidget>
#include <QHorizontalBarSeries>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTreeView>
#include <QValueAxis>

namespace cldeck::test {
namespace {

constexpr const char* scale = "kernel void scale(global const float* in, global float* out, float factor, uint n)\n"
                              "{\n"
                              "    const size_t i = get_global_id(0);\n"
                              "    if (i < n)\n"
                              "        out[i] = factor * i;\n"
                              "}\n";

bool isUnderlined(CodeEditor& editor, int line, int column)
{
    return editor.SendScintilla(QsciScintilla::SCI_INDICATORVALUEAT, CodeEditor::errorMark,
                                long{editor.positionFromLineIndex(line - 1, column - 1)}) != 0;
}

} // namespace

class WindowWorkbenchTest : public QObject {
    Q_OBJECT
private slots:
    void breakFixRunAndRead()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("scale.cl", scale));
        QVERIFY(window.waitUntilIdle());
        const QAbstractItemModelTester diagnosticsTester(window.child<QTreeView>("diagnostics").model());
        const QAbstractItemModelTester gridTester(window.child<QTableView>("bufferGrid").model());
        QCOMPARE(window.fieldText("launches.0.args.n"), "N");
        QVERIFY(window.child("launches.0.args.factor").font().italic());

        QVERIFY(window.replaceInEditor("factor * i", "factr * i"));
        QVERIFY(window.finish("Ctrl+B"));
        QCOMPARE(window.cell("diagnostics", 0, 1), "scale.cl:5:18");
        QVERIFY(isInFront(window.child("diagnostics")));
        QCOMPARE(window.editor().markersAtLine(4), 1U << CodeEditor::errorMark);
        QVERIFY(isUnderlined(window.editor(), 5, 18) && isUnderlined(window.editor(), 5, 22));
        QVERIFY(!isUnderlined(window.editor(), 5, 17) && !isUnderlined(window.editor(), 5, 23));
        VERIFY_CONTAINS(window.editor().annotation(4), "undeclared identifier 'factr'");
        VERIFY_CONTAINS(window.child<QPlainTextEdit>("buildLog").toPlainText(), "undeclared identifier");

        QVERIFY(window.replaceInEditor("factr", "factor"));
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(window.editor().markersAtLine(4), 0U);
        QVERIFY(isInFront(window.child("bufferGrid")));
        QCOMPARE(window.child<QComboBox>("dataVariable").currentData(), "out");
        QTRY_COMPARE(window.cell("bufferGrid", 0, 3), "6");
        window.typeInto("bufferIndex", "65535");
        QTest::keyClick(&window.child("bufferIndex"), Qt::Key_Return);
        QTRY_COMPARE(window.child<QTableView>("bufferGrid").currentIndex().data(), "131070");

        window.trigger("panel.timings");
        const QChart* chart = window.child<QChartView>("timingChart").chart();
        QVERIFY(isInFront(window.child("timingChart")));
        const QBarSet* bars = qobject_cast<QHorizontalBarSeries*>(chart->series().at(0))->barSets().at(0);
        QCOMPARE(bars->count(), 1);
        QCOMPARE(window.cell("timings", 0, 0), "scale");
        const QStringList median = window.cell("timings", 0, 1).split(' ');
        QVERIFY(std::abs((bars->at(0) / median.at(0).toDouble()) - 1) < 0.01);
        QCOMPARE(chart->axes(Qt::Horizontal).at(0)->titleText(), "Median time, " + median.at(1));
        QCOMPARE(box.read("scale.cl"), scale);
    }

    void editsResizeSurviveAndAreSaved()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("scale.cl", scale));
        QVERIFY(window.waitUntilIdle());
        window.typeInto("parameters.0.value", "4");
        window.typeInto("launches.0.args.factor", "0.5");
        window.trigger("panel.variables");
        window.typeInto("variables.1.expect", "0, 0.5, 1, 99");
        QVERIFY(!window.child("launches.0.args.factor").font().italic());

        QVERIFY(window.replaceInEditor("global const", "int first, global const"));
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(window.fieldText("launches.0.args.factor"), "0.5");
        QCOMPARE(window.fieldText("launches.0.args.first"), "0");
        QCOMPARE(window.child<QLabel>("dataVerdict").text(), "out[3] is 1.5 instead of 99. Mismatches in all: 1.");

        window.typeInto("launches.0.global", "(N");
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.bannerText("failureBanner"), "Global size: The brackets");
        window.typeInto("launches.0.global", "N");
        window.typeInto("launches.0.local", "3");
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.bannerText("failureBanner"), "local size 3 does not divide global size 4");
        window.trigger("edit.undoProject");
        QCOMPARE(window.fieldText("launches.0.local"), "");

        Window::chooseFileNext(box.path("saved"));
        window.trigger("file.saveProjectAs");
        QVERIFY(!window.shell().isWindowModified());
        const CliResult result = box.cli({"run", "saved.cldeck"});
        QCOMPARE(result["checks"][0]["first_index"].toInt(), 3);
    }

    void anExampleRunsAndGoesStale()
    {
        const Sandbox box;
        Window window;
        window.trigger("example.reduction");
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.status(), "All results match");
        QCOMPARE(window.child<QPlainTextEdit>("output").toPlainText(), "The sum is 4500000\n");
        QVERIFY(window.cell("timings", 1, 4).toInt() > 1);
        QCOMPARE(window.bannerText("staleBanner"), "");
        QVERIFY(!window.shell().isWindowModified());

        QVERIFY(window.replaceInEditor("The sum", "Total"));
        VERIFY_CONTAINS(window.bannerText("staleBanner"), "Stale");
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(window.bannerText("staleBanner"), "");
        window.typeInto("parameters.0.value", "10");
        VERIFY_CONTAINS(window.bannerText("staleBanner"), "Stale");
    }

    void headersAreMarkedAndNeverStale()
    {
        const Sandbox box;
        box.write("inc/value.h", "\nint value(void) { return wrong; }\n");
        Window window;
        window.open(box.write("k.cl", "#include \"inc/value.h\"\nkernel void k(global int* o) { o[0] = value(); }\n"));
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(window.editor().cursorPlace(), std::pair(2, 26));
        QVERIFY(isUnderlined(window.editor(), 2, 26));

        QVERIFY(window.replaceInEditor("wrong", "41"));
        QVERIFY(window.finish("Ctrl+R"));
        QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "41");
        window.press("Ctrl+S");
        QCOMPARE(window.bannerText("staleBanner"), "");
        window.press("Ctrl+W");
        box.write("inc/value.h", "int value(void) { return 42; }\n");
        QTRY_VERIFY(window.bannerText("staleBanner").contains("Stale"));
        QVERIFY(window.finish("Ctrl+R"));
        QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "42");
    }

    void crashesAndHangsCostNothing()
    {
        const Sandbox box;
        {
            Window window;
            window.open(box.write("k.cl", "kernel void k(volatile global int* o) { o[0] = 7; }\n"));
            QVERIFY(window.replaceInEditor("o[0] = 7;", "o[1L << 40] = 7;"));
            QVERIFY(window.finish("Ctrl+R"));
            VERIFY_CONTAINS(window.bannerText("failureBanner"), "while it ran the kernel \"k\"");

            QVERIFY(window.replaceInEditor("o[1L << 40] = 7;", "while (1) o[0] = 8;"));
            window.press("Ctrl+R");
            QTRY_COMPARE_WITH_TIMEOUT(window.status(), "Running…", patience);
            QTest::qWait(500);
            window.press("Ctrl+.");
            QCOMPARE(window.status(), "Stopped.");
            // The worker is gone; the helper of the editor stays.
            QTRY_COMPARE(box.processes().filter(QRegularExpression("^(?!cldeck-lsp$)")), QStringList());

            // A new request replaces one that would never end.
            window.press("Ctrl+R");
            QTRY_COMPARE_WITH_TIMEOUT(window.status(), "Running…", patience);
            QVERIFY(window.replaceInEditor("while (1) ", ""));
            QVERIFY(window.finish("Ctrl+R"));
            QCOMPARE(window.bannerText("failureBanner"), "");
            QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "8");
        }
        QCOMPARE(box.processes(), QStringList());
    }

    void aLargeBufferIsReadWhereItIsLookedAt()
    {
        const Sandbox box;
        box.write("k.cl", "kernel void k(global uchar* o) { o[39999999] = 9; }");
        Window window;
        window.open(
            box.write("p.cldeck",
                      R"({"format": 1, "sources": ["k.cl"], "variables": {"o": {"type": "uchar", "count": 40000000}}, )"
                      R"("launches": [{"kernel": "k", "global": [1], "args": ["o"]}]})"));
        QVERIFY(window.finish("Ctrl+R"));
        const auto& grid = window.child<QTableView>("bufferGrid");
        QCOMPARE(grid.model()->rowCount(), 200'000);
        window.typeInto("bufferIndex", "40000000 - 1");
        QTest::keyClick(&window.child("bufferIndex"), Qt::Key_Return);
        QTRY_COMPARE(grid.currentIndex().data(), "9");
    }
};

CLDECK_SUITE(WindowWorkbenchTest)

} // namespace cldeck::test

#include "test_window_workbench.moc"
