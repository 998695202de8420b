// The kernel debugger, check, profile and probe in the real window.
#include "tests/support/window.h"
#include "ui/viewers/buffer_viewer.h"
#include "ui/widgets/banner.h"

#include <QChartView>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTreeView>

#define AWAIT_NEWS(window, part)                                                                                       \
    QTRY_VERIFY2_WITH_TIMEOUT(newsIn(window).contains(part), qPrintable(newsIn(window)), patience / 4)
#define AWAIT(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, patience / 4)

namespace cldeck::test {
namespace {

/// Empty while the debugger is on its way.
QString newsIn(Window& window)
{
    return window.shell().commands().get("debug.go")->isEnabled() ? window.child<QLabel>("debugNews").text()
                                                                  : QString();
}

QString shownValue(Window& window, const QString& name)
{
    const QAbstractItemModel& values = *window.child<QTreeView>("debugValues").model();
    const auto found = values.match(values.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly);
    return found.isEmpty() ? QString() : found.front().siblingAtColumn(1).data().toString();
}

void typeAndEnter(Window& window, const QString& field, const QString& text)
{
    window.typeInto(field, text);
    QTest::keyClick(&window.child<QLineEdit>(field), Qt::Key_Return);
}

bool hasMark(Window& window, int line, int mark)
{
    return (window.editor().markersAtLine(line - 1) >> static_cast<unsigned>(mark) & 1U) != 0;
}

} // namespace

class WindowSimulatorTest : public QObject {
    Q_OBJECT
private slots:

    void theReductionIsSteppedAcrossABarrier()
    {
        const Sandbox box;
        Window window;
        window.open(Sandbox::sourceFile("resources/examples/reduction.cldeck"));
        const auto sumOf = [](int item) {
            int sum = 0;
            for (int index = item; index < 1'000'000; index += 16384)
                sum += index % 10;
            return sum;
        };
        window.editor().goTo(23, 1);
        window.press("F9");
        QVERIFY(hasMark(window, 23, CodeEditor::breakMark));
        window.trigger("panel.debugger");
        typeAndEnter(window, "debugItem", "133");
        AWAIT_NEWS(window, "Work-item 133 is at the breakpoint on line 23.");
        AWAIT(shownValue(window, "mine"), QString::number(sumOf(133)));
        QCOMPARE(shownValue(window, "values"), "&values[0]");
        typeAndEnter(window, "debugWatch", "scratch[id + 64]");

        for (const auto& [key, line] :
             {std::pair{"F11", 7}, {"F10", 8}, {"F10", 9}, {"F10", 10}, {"F10", 11}, {"F10", 12}}) {
            window.press(key);
            AWAIT_NEWS(window, QString("before line %1.").arg(line));
            QVERIFY(hasMark(window, line, CodeEditor::arrowMark));
        }
        AWAIT(shownValue(window, "scratch[id + 64]"), QString::number(sumOf(197)));
        AWAIT(shownValue(window, "reach"), "64");
        QCOMPARE(window.child<QComboBox>("debugStack").itemText(1), "sum_shares, reduction.cl:23");

        window.press("F10");
        AWAIT_NEWS(window, "before line");
        typeAndEnter(window, "groupExpression", "scratch[id]");
        AWAIT(window.cell("groupValues", 5, 1), QString::number(sumOf(133) + sumOf(197)));
        QCOMPARE(window.cell("groupValues", 127, 1), QString::number(sumOf(255)));
        AWAIT(window.cell("bufferGrid", 0, 1), QString::number(sumOf(129) + sumOf(193)));
        typeAndEnter(window, "debugItem", "200");
        AWAIT(shownValue(window, "id"), "72");

        window.press("Shift+F11");
        AWAIT_NEWS(window, "before line 24.");
        window.editor().goTo(23, 38);
        window.trigger("edit.info");
        AWAIT(window.child<QLabel>("infoHint").text().contains(QString("uint mine = %1").arg(sumOf(200))), true);
        window.press("F5");
        AWAIT_NEWS(window, "sum_shares has ended. Work-groups simulated: 1 of 128.");
        QVERIFY(!hasMark(window, 24, CodeEditor::arrowMark));
    }

    void theDeviceStepsBackwardsAcrossABarrier()
    {
        const Sandbox box;
        Window window;
        window.open(Sandbox::sourceFile("resources/examples/reduction.cldeck"));
        window.editor().goTo(12, 1);
        window.press("F9");
        window.trigger("panel.debugger");
        window.choose("debugEngine", "Device");
        typeAndEnter(window, "debugWatch", "scratch[id]");
        typeAndEnter(window, "debugItem", "133");
        AWAIT_NEWS(window, "Work-item 133 is at the breakpoint on line 12.");
        AWAIT(shownValue(window, "scratch[id]"), "310");
        window.press("F5");
        AWAIT(shownValue(window, "reach"), "32");
        AWAIT(shownValue(window, "scratch[id]"), "618");
        for (const int line : {11, 10, 9, 12}) {
            window.press("Ctrl+F10");
            AWAIT_NEWS(window, QString("line %1.").arg(line));
            QVERIFY(hasMark(window, line, CodeEditor::arrowMark));
        }
        AWAIT(shownValue(window, "reach"), "64");
        AWAIT(shownValue(window, "scratch[id]"), "310");
        typeAndEnter(window, "groupExpression", "scratch[id]");
        AWAIT(window.cell("groupValues", 69, 1), "308");
        AWAIT(window.cell("bufferGrid", 0, 5), "310");

        QVERIFY(window.selectRow("debugValues", 0, "scratch[id]"));
        window.child<QAction>("debugAssignment").trigger();
        AWAIT_NEWS(window, "Work-item 133 is about to assign scratch[id], on line 8.");
        window.press("Ctrl+Shift+F5");
        AWAIT_NEWS(window, "at the start of the kernel");
    }

    void aBreakpointMovesWithItsLineAndPicksItsLaunch()
    {
        const Sandbox box;
        Window window;
        window.open(Sandbox::sourceFile("resources/examples/reduction.cldeck"));
        window.editor().goTo(31, 1);
        Window::answerNextDialog([](QWidget* dialog) {
            qobject_cast<QInputDialog*>(dialog)->setTextValue("sum > 4000000");
            qobject_cast<QInputDialog*>(dialog)->accept();
        });
        window.trigger("debug.condition");
        window.editor().insertAt("\n", 0, 0);
        QVERIFY(hasMark(window, 32, CodeEditor::conditionMark));
        window.trigger("debug.go");
        AWAIT_NEWS(window, "Work-item 0 is at the breakpoint on line 32.");
        AWAIT(shownValue(window, "sum"), "4500000");
        window.trigger("run.stop");
        QTRY_VERIFY(!window.shell().commands().get("debug.stop")->isEnabled());
        window.editor().undo();
    }

    void aFindingIsADiagnosticAndStopsTheDebugger()
    {
        const Sandbox box;
        Window window;
        window.open(Sandbox::sourceFile("resources/faulty/out_of_bounds.cldeck"));
        QVERIFY(window.finish("F7"));
        QCOMPARE(window.cell("diagnostics", 0, 2), "line 6 writes o[1000]; o holds 1000 floats; work-item 1000");
        QVERIFY(hasMark(window, 6, CodeEditor::errorMark));
        VERIFY_CONTAINS(window.bannerText("failureBanner"), "all work-groups (16");
        QVERIFY(window.clickButton("Debug the First"));
        AWAIT_NEWS(window, "line 6 writes o[1000]");
        QVERIFY(hasMark(window, 6, CodeEditor::arrowMark));
        AWAIT(shownValue(window, "i"), "1000");
    }

    void aLaterIterationIsCheckedAndDebugged()
    {
        const Sandbox box;
        box.write("k.cl",
                  "kernel void k(global int* c)\n{\n    local int t[64];\n    const int n = c[get_global_id(0)]++;\n"
                  "    if (n == 2) t[get_local_id(0)] = n;\n}\n");
        Window window;
        window.open(box.write("p.cldeck",
                              R"({"format": 1, "sources": ["k.cl"], "variables": {"c": {"type": "int", "count": 4096}},
            "launches": [{"loop": 3, "launches": [{"kernel": "k", "global": [4096], "args": ["c"]}]}]})"));
        QVERIFY(window.finish("F7"));
        VERIFY_CONTAINS(window.cell("diagnostics", 0, 2),
                        "line 5 writes t[64]; t holds 64 ints; work-item 64; iteration 3");
        VERIFY_CONTAINS(window.bannerText("failureBanner"), "In all iterations of its loop (3).");
        QVERIFY(window.clickButton("Debug the First"));
        AWAIT_NEWS(window, "line 5 writes t[64]");
        AWAIT(shownValue(window, "n"), "2");
    }

    void whoWroteThisStopsAtTheWriter()
    {
        const Sandbox box;
        Window window;
        window.open(Sandbox::sourceFile("resources/examples/saxpy.cldeck"));
        QVERIFY(window.finish("Ctrl+R"));
        window.child<BufferViewer>().goTo(765'432);
        window.trigger("debug.whoWrote");
        AWAIT_NEWS(window, "Work-item 765432 has just written it, on line 8.");
    }

    void anEndlessKernelStopsAtOnce()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("k.cl", "kernel void k(global int* o)\n{\n    while (o[0] >= 0) {}\n}\n"));
        window.press("F5");
        AWAIT_NEWS(window, "before line 3.");
        window.press("F5");
        window.press("Shift+F5");
        AWAIT_NEWS(window, "press F9");
        QTRY_VERIFY(!box.processes().join(' ').contains("oclgrind"));
    }

    void aProfileHeatsTheMarginAndDrawsTheRoofline()
    {
        const Sandbox box;
        Window window;
        window.open(Sandbox::sourceFile("resources/faulty/uninitialized.cldeck"));
        QVERIFY(window.finish("F8"));
        QCOMPARE(window.cell("lineCosts", 0, 0) + " " + window.cell("lineCosts", 1, 0) + " " +
                     window.cell("lineCosts", 1, 4),
                 "uninitialized.cl:6 uninitialized.cl:7 1018");
        VERIFY_CONTAINS(window.child<QLabel>("profileSummary").text(), "running_sum: all work-groups");
        VERIFY_CONTAINS(window.child<QLabel>("profileSummary").text(), "Counted on ");
        QStringList labels;
        for (const QAbstractSeries* series : window.child<QChartView>("roofline").chart()->series())
            labels << series->name();
        for (const char* label : {"running_sum|", "fp32 ", "L1 ", "Memory "})
            VERIFY_CONTAINS(labels.join('|'), label);
        QVERIFY(window.editor().marginWidth(CodeEditor::heatMargin) > 0);

        // The peaks are known by now.
        window.open(Sandbox::sourceFile("tests/data/findings/uncoalesced-before.cldeck"));
        QVERIFY(window.finish("F8"));
        window.trigger("run.run");
        QVERIFY(window.waitUntilIdle());
        const auto strided = [&window] {
            return std::ranges::count_if(window.shell().findChildren<Banner*>("performanceFinding"),
                                         [](const Banner* one) { return one->text().contains("Strided access: add"); });
        };
        AWAIT(strided(), 2); // In the Profile panel, and on the Result page.
    }

    void aProbeShowsTwoDevicesSideBySide()
    {
        const Sandbox box({"pocl", "oclgrind"});
        Window window;
        window.open(Sandbox::sourceFile("resources/faulty/data_race.cldeck"));
        window.editor().goTo(7, 1);
        window.press("F6");
        AWAIT(window.child<QComboBox>("probeBeside").count(), 3);
        window.choose("probeBeside", "Oclgrind Simulator");
        typeAndEnter(window, "probeExpression", "x + __OPENCL_VERSION__");
        QVERIFY(window.waitUntilIdle());
        AWAIT(window.cell("bufferGrid", 0, 1), "301");
        AWAIT(window.cell("besideGrid", 0, 1), "121");
        VERIFY_CONTAINS(window.child<QLabel>("probeSummary").text(),
                        "before line 7. Work-items whose values differ: 256.");
    }
};

CLDECK_SUITE(WindowSimulatorTest)

} // namespace cldeck::test

#include "test_window_simulator.moc"
