// The Analysis mode: record, open the slowest launch, edit and run, and put it back.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "ui/analysis/timeline_view.h"
#include "ui/widgets/table.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cldeck::test {

namespace {

bool becomesEnabled(Window& window, const char* action)
{
    return QTest::qWaitFor([&] { return window.shell().commands().get(action)->isEnabled(); }, patience);
}

bool bannerSays(Window& window, const QString& banner, const QString& text)
{
    return QTest::qWaitFor([&] { return window.bannerText(banner).contains(text); }, patience);
}

void startAnalysis(Window& window, const QString& program, const QString& arguments,
                   const char* button = "startAnalysis")
{
    window.press("Ctrl+Shift+A");
    window.typeInto("program", program);
    window.typeInto("arguments", arguments);
    window.child<QPushButton>(button).click();
}

} // namespace

class WindowAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void threeStepsAndBack()
    {
        const Sandbox box;
        Window window;
        window.trigger("analysis.example");
        QVERIFY(becomesEnabled(window, "analysis.slowest"));
        VERIFY_CONTAINS(window.child<QLabel>("finding").text(), "smooth");
        QVERIFY(window.child<Table>("advice").model()->rowCount() >= 8);

        window.trigger("analysis.slowest");
        QVERIFY(bannerSays(window, "originBanner", "cldeck-wasteful"));
        QVERIFY(window.waitUntilIdle());
        VERIFY_CONTAINS(window.editor().text(window.editor().cursorPlace().first - 1), "void smooth");
        QVERIFY(
            window.replaceInEditor("int k = 0; k < SIDE", "int k = max(x - RADIUS, 0); k < min(x + RADIUS + 1, SIDE)"));
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.status(), "All results match");

        Window::chooseFileNext(box.path("edit.patch"));
        window.trigger("file.exportPatch");
        VERIFY_CONTAINS(QString(box.read("edit.patch")), "+    for (int k = max(x");

        QVERIFY(window.clickButton("Put Back and Compare"));
        QVERIFY(bannerSays(window, "shellBanner", "ran with your edit. The results are identical"));
        QTRY_COMPARE_WITH_TIMEOUT(window.child<Table>("kernelChanges").model()->rowCount(), 3, patience);
        QCOMPARE(window.cell("kernelChanges", 0, 0), "smooth");
        QCOMPARE(window.cell("kernelChanges", 0, 2), "12 → 12");
        QCOMPARE(window.child<QListWidget>("results").count(), 2);
    }

    void aRangeFiltersAndBecomesAPipeline()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("pipeline"), {"--data"});
        Window window;
        window.open(box.path("t.cltrace"));
        window.press("Ctrl+4");
        QVERIFY(becomesEnabled(window, "analysis.slowest"));
        QCOMPARE(window.cell("hotKernels", 0, 2), "3");
        auto& kernels = window.child<Table>("hotKernels");
        const QModelIndex group = kernels.model()->index(0, 0);
        kernels.expand(group);
        QCOMPARE(kernels.model()->rowCount(group), 3);

        auto& timeline = window.child<TimelineView>("timeline");
        const auto hotspots = loadHotspots(box.path("t.cltrace").toStdString(), {});
        const auto launch = [&](std::size_t number) {
            return *hotspots->timeline.commandOf(hotspots->trace->launches().at(number));
        };
        kernels.setFocus();
        kernels.setCurrentIndex(kernels.model()->index(2, 0, group));
        QVERIFY(timeline.shown().touches(launch(2)) &&
                timeline.shown().length() < hotspots->timeline.whole.length() / 2);
        timeline.viewport()->repaint();
        QVERIFY(timeline.arrowCount() > 0);
        window.trigger("analysis.showCall");
        QTRY_VERIFY(window.shell().commands().get("trace.extract")->isEnabled());
        window.press("Ctrl+4");

        timeline.showPeriod({launch(0).start, launch(1).end});
        QTest::mousePress(timeline.viewport(), Qt::LeftButton, {},
                          timeline.pointOf(0, launch(0).start).toPoint() - QPoint(5, 0));
        QTest::mouseMove(timeline.viewport(), QPoint(timeline.viewport()->width() + 5, 40));
        QTest::mouseRelease(timeline.viewport(), Qt::LeftButton, {}, QPoint(timeline.viewport()->width() + 5, 40));
        QTRY_COMPARE(window.cell("hotKernels", 0, 2), "2");
        QCOMPARE(window.child<Table>("hotMemory").model()->rowCount(), 2);
        Window::chooseFileNext(box.path("report.html"));
        window.trigger("analysis.html");
        QVERIFY(bannerSays(window, "shellBanner", "Wrote"));
        QVERIFY(box.read("report.html").contains("clEnqueueCopyBuffer") &&
                !box.read("report.html").contains("clBuildProgram"));

        window.trigger("analysis.extractRange");
        QVERIFY(bannerSays(window, "originBanner", "pipeline"));
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.status(), "All results match");
        QCOMPARE(window.fieldText("launches.2.part"), "8, 16, 32");
    }

    void oneClickRecordsALaunchAgain()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("twelve"));
        Window window;
        window.open(box.path("t.cltrace"));
        window.press("Ctrl+4");
        QVERIFY(becomesEnabled(window, "analysis.slowest"));
        window.trigger("analysis.slowest");
        QVERIFY(bannerSays(window, "shellBanner", "test-host twelve"));
        QVERIFY(window.clickButton("Record It Again"));
        QVERIFY(bannerSays(window, "originBanner", "twelve"));
        QVERIFY(window.finish("Ctrl+R"));
        VERIFY_CONTAINS(window.status(), "All results match");
    }

    void itStartsPausedAndTheResultIsKept()
    {
        const Sandbox box;
        const QByteArray host = Sandbox::program("test-host").toUtf8();
        box.write("app.sh", host + " twice; echo halfway; until [ -e " + box.path("go").toUtf8() +
                                " ]; do sleep 0.05; done; " + host + " twelve\n");
        {
            Window window;
            startAnalysis(window, "no-such-program", "x");
            VERIFY_CONTAINS(window.bannerText("analysisError"), "Cannot start");
            startAnalysis(window, "sh", box.path("app.sh"), "startPaused");
            QTRY_VERIFY_WITH_TIMEOUT(
                window.child<QPlainTextEdit>("analysisLiveOutput").toPlainText().contains("halfway"), patience);
            QTRY_VERIFY(window.child<QLabel>("analysisProgress").text().contains("1 launch"));
            window.trigger("analysis.resume");
            box.write("go", "");
            QVERIFY(becomesEnabled(window, "analysis.slowest"));
            QCOMPARE(window.child<Table>("hotKernels").model()->rowCount(), 1);
            QCOMPARE(window.cell("hotKernels", 0, 0), "add");
        }
        Window window;
        window.press("Ctrl+4");
        auto& results = window.child<QListWidget>("results");
        QCOMPARE(results.count(), 1);
        results.setCurrentRow(0);
        QVERIFY(becomesEnabled(window, "analysis.slowest"));
        VERIFY_CONTAINS(window.child<QPlainTextEdit>("analysisOutput").toPlainText(), "13 14 15");
        window.trigger("analysis.rerun");
        QVERIFY(becomesEnabled(window, "analysis.new"));
        QVERIFY(results.count() == 2 && results.item(0)->text().startsWith("sh 2\n"));
    }

    /// There is no board here, so a script stands in for the profiler.
    void aoclIsOfferedWhereItIsInstalled()
    {
        const Sandbox box;
        Window window;
        window.press("Ctrl+4");
        QVERIFY(!window.child<QCheckBox>("underAocl").isVisible());
        window.press("Ctrl+1");
        QFile::setPermissions(
            box.write("bin/aocl", "#!/bin/sh\n[ $1 = profile ] && shift && \"$@\" && cp \"$PROFILE\" profile.json\n"),
            QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", box.path("bin:").toUtf8() + qgetenv("PATH"));
        window.press("Ctrl+4");
        QVERIFY(window.child<QCheckBox>("underAocl").isVisible());
        window.child<QCheckBox>("underAocl").click();
        window.typeInto("folder", box.path());
        startAnalysis(window, Sandbox::program("test-host"), "twelve");
        QVERIFY(bannerSays(window, "shellBanner", "-Xsprofile"));

        qputenv("PROFILE", Sandbox::sourceFile("tests/data/synthetic_fpga_profile.json").toUtf8());
        window.trigger("analysis.rerun");
        QTRY_COMPARE_WITH_TIMEOUT(window.child<Table>("fpgaLines").model()->rowCount(), 3, patience);
        QVERIFY(isInFront(window.child("fpgaLines")));
        QCOMPARE(window.cell("fpgaLines", 1, 0) + " " + window.cell("fpgaLines", 1, 3), "design.cl:6 25.0%");
    }
};

CLDECK_SUITE(WindowAnalysisTest)

} // namespace cldeck::test

#include "test_window_analysis.moc"
