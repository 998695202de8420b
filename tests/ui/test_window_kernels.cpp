// The current kernel, its results and history, and what the window remembers of them.
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QWheelEvent>

namespace cldeck::test {
namespace {

const char* const scaleAndShift =
    "kernel void scale(global float* v, float gain)\n{\n    v[get_global_id(0)] *= gain;\n}\n"
    "kernel void shift(global float* v, float offset)\n{\n"
    "    v[get_global_id(0)] += offset;\n}\n";

QString tileText(Window& window, const char* name)
{
    QStringList parts;
    for (const QLabel* label : window.child(name).findChildren<QLabel*>())
        parts << label->text();
    return parts.join('|');
}

} // namespace

class WindowKernelsTest : public QObject {
    Q_OBJECT
private slots:
    void theCursorChoosesTheKernelAndEachKeepsItsArguments()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("k.cl", scaleAndShift));
        QVERIFY(window.waitUntilIdle());
        window.typeInto("launches.0.args.gain", "7");
        window.editor().setCursorPosition(5, 0);
        window.editor().setFocus();
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(window.child<QComboBox>("kernelPicker").currentText(), "shift");
        QCOMPARE(window.child<QAbstractItemView>("runHistory").model()->rowCount(), 1);
        QCOMPARE(window.cell("runHistory", 0, 1), "shift");

        window.open(box.write("other.cl", "kernel void other(global int* o) { *o = 1; }"));
        QVERIFY(window.waitUntilIdle());
        QCOMPARE(window.child<QAbstractItemView>("runHistory").model()->rowCount(), 0);
        window.open(box.path("k.cl"));
        QVERIFY(window.waitUntilIdle());
        window.choose("kernelPicker", "scale");
        QTRY_COMPARE(window.editor().cursorPlace().first, 1);
        QTRY_COMPARE(window.fieldText("launches.0.args.gain"), "7");
        QCOMPARE(QDir(box.path()).entryList({"*.cldeck"}), QStringList());
    }

    void theHistoryShowsAChangeAndGoesBack()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("k.cl", scaleAndShift));
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(tileText(window, "changeTile"), "first run");
        VERIFY_CONTAINS(tileText(window, "bandwidthTile"), "B/s");
        VERIFY_CONTAINS(tileText(window, "correctnessTile"), "Not verified");
        QVERIFY(window.replaceInEditor("*= gain", "+= gain"));
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(tileText(window, "changeTile"), "Results differ from run 1.");
        VERIFY_CONTAINS(window.child<QPlainTextEdit>("runDifference").toPlainText(),
                        "+    v[get_global_id(0)] += gain");

        window.choose("kernelPicker", "shift");
        QCoreApplication::processEvents();
        window.typeInto("launches.0.args.offset", "77");
        QVERIFY(window.selectRow("runHistory", 0, "1"));
        window.trigger("run.goBack");
        QCOMPARE(window.editor().text(), scaleAndShift);
        QCOMPARE(window.child<QComboBox>("kernelPicker").currentText(), "scale");
        window.choose("kernelPicker", "shift");
        QCoreApplication::processEvents();
        QCOMPARE(window.shell().findChildren<QLineEdit*>(QRegularExpression("args.offset$")).back()->text(), "77");
    }

    void aHostFileThatChangesKeepsItsStringBreakpointsAndOwnCode()
    {
        const Sandbox box;
        const auto string = [](const QByteArray& value) {
            return "s = \"\"\"kernel void k(global int* o)\n{ *o = " + value + "; }\"\"\"\n";
        };
        Window window;
        window.open(box.write("a.py", string("1") + string("2")));
        window.editor().setCursorPosition(3, 2);
        window.press("F9");
        QVERIFY(window.finish("Ctrl+R"));
        QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "2");
        box.write("a.py", string("0") + string("1") + string("2") + "print(s)\n");
        QTRY_VERIFY(window.editor().text().contains("print"));
        QVERIFY(window.editor().markersAtLine(5) != 0 && window.editor().markersAtLine(3) == 0);
        QVERIFY(window.finish("Ctrl+R"));
        QTRY_COMPARE(window.cell("bufferGrid", 0, 0), "2");

        QVERIFY(window.replaceInEditor("= 2", "= 3"));
        QVERIFY(window.selectRow("runHistory", 0, "1"));
        window.trigger("run.goBack");
        QCOMPARE(window.editor().text(), box.read("a.py"));
    }

    void aCheckStaysWithItsKernelAndGoesWithAnEdit()
    {
        const Sandbox box;
        Window window;
        window.open(box.write(
            "k.cl", "kernel void a(global int* o) { o[-1] = 1; }\nkernel void b(global int* o) { *o = 1; }\n"));
        QVERIFY(window.finish("F7"));
        window.choose("kernelPicker", "b");
        QCoreApplication::processEvents();
        QVERIFY(window.clickButton("Debug the First"));
        QTRY_VERIFY_WITH_TIMEOUT((window.editor().markersAtLine(0) & (1U << CodeEditor::arrowMark)) != 0, patience);
        window.trigger("debug.stop");

        QVERIFY(window.replaceInEditor("-1", "get_global_id(0)"));
        QVERIFY(window.finish("F7"));
        QVERIFY(!window.bannerText("failureBanner").isEmpty());
        QVERIFY(window.replaceInEditor("(0)]", "(0) + 9]"));
        QCOMPARE(window.bannerText("failureBanner"), "");
    }

    void aGainIsShownOnceItIsConfirmed()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("k.cl", "kernel void k(global int* o)\n"
                                      "{ for (volatile int i = 0; i < 2000; ++i); o[get_global_id(0)] = 1; }\n"));
        QVERIFY(window.finish("Ctrl+R"));
        QVERIFY(window.replaceInEditor("2000", "0"));
        QVERIFY(window.finish("Ctrl+R"));
        QTRY_VERIFY_WITH_TIMEOUT(tileText(window, "changeTile").contains("× faster"), patience);
        VERIFY_CONTAINS(window.cell("runHistory", 0, 3), "× faster");
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(tileText(window, "changeTile"), "Nothing was edited");
    }

    void theWindowReopensAsItWasLeft()
    {
        const Sandbox box;
        {
            Window window;
            window.open(box.write("other.cl", "\n"));
            window.open(box.write("k.cl", scaleAndShift));
            window.editor().setCursorPosition(6, 4);
            window.press("F9");
            QVERIFY(window.finish("Ctrl+R"));
            window.typeInto("parameters.0.value", "512");
            QVERIFY(window.shell().close());
        }
        Window window;
        window.shell().reopen();
        QVERIFY(window.waitUntilIdle());
        QVERIFY(window.editor().isVisible());
        QCOMPARE(window.editor().cursorPlace(), std::pair(7, 5));
        QVERIFY(window.editor().markersAtLine(6) != 0);
        QCOMPARE(window.child<QComboBox>("kernelPicker").currentText(), "shift");
        QCOMPARE(window.fieldText("parameters.0.value"), "512");
        QCOMPARE(window.cell("runHistory", 0, 1), "shift");
        window.press("Ctrl+PgUp");
        QCOMPARE(window.editor().text(), "\n");
    }

    void aStepIsSwitchedOffAndTheWheelRebindsNothing()
    {
        const Sandbox box;
        box.write("k.cl", scaleAndShift);
        Window window;
        window.open(box.write("p.cldeck",
                              R"({"format": 1, "sources": ["k.cl"], "variables": {"a": {"type": "float", "count": 4},)"
                              R"( "b": {"type": "float", "count": 4}}, "launches": [)"
                              R"({"kernel": "scale", "global": [4], "args": ["a", 2]},)"
                              R"({"kernel": "shift", "global": [4], "args": ["b", 2]}]})"));
        QVERIFY(window.waitUntilIdle());
        auto& choice = window.child<QComboBox>("launches.0.args.v");
        const QString bound = choice.currentText();
        QWheelEvent wheel({}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&choice, &wheel);
        QCOMPARE(choice.currentText(), bound);

        window.child<QCheckBox>("launches.0.enabled").click();
        QTRY_COMPARE(window.child<QComboBox>("kernelPicker").currentText(), "shift");
        window.trigger("file.save");
        const CliResult result = box.cli({"run", "p.cldeck"});
        QCOMPARE(result["launches"].toArray().size(), 1);
        QCOMPARE(result["launches"][0]["kernel"].toString(), "shift");
    }

    void anExampleIsRestored()
    {
        const Sandbox box;
        Window window;
        window.trigger("example.saxpy");
        QVERIFY(window.waitUntilIdle());
        const QString original = window.editor().text();
        QVERIFY(window.replaceInEditor("kernel", "broken"));
        window.typeInto("parameters.0.value", "7");
        window.press("Ctrl+S");
        Window::answerNextDialog(
            [](QWidget* dialog) { qobject_cast<QMessageBox*>(dialog)->button(QMessageBox::Yes)->click(); });
        window.trigger("file.restoreExample");
        QCOMPARE(window.editor().text(), original);
        QVERIFY(window.fieldText("parameters.0.value") != "7");
    }

    void whatASourceLacksIsFoundBesideIt()
    {
        const Sandbox box;
        box.write("common.opencl", "R\"(\ntypedef float real;\n)\"\n");
        Window window;
        window.open(box.write("level1/k.opencl", "R\"(\nkernel void k(global real* o) { *o = 1; }\n)\"\n"));
        QVERIFY(window.waitUntilIdle());
        QVERIFY(window.clickButton("Add These Files First"));
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(window.cell("runHistory", 0, 1), "k");
    }
};

CLDECK_SUITE(WindowKernelsTest)

} // namespace cldeck::test

#include "test_window_kernels.moc"
