// Tuning an application, and swapping an edit into one that runs, in the real window.
#include "tests/support/filter_kernel.h"
#include "tests/support/parity.h"
#include "tests/support/recorded.h"
#include "ui/trace/record_dialog.h"
#include "ui/widgets/banner.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace cldeck::test {

class WindowOverridesTest : public QObject {
    Q_OBJECT
private slots:
    void anApplicationIsTunedAndRunWithItsOverrides()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("padded"), {"--inputs"});
        Window window;
        window.open(box.path("t.cltrace"));
        QVERIFY(!reportAfter(window, "summary", "mode.analysis").isEmpty());
        Window::chooseFileNext(box.path("o.json"));
        QCOMPARE(reportAfter(window, "overrides", "analysis.tune")["agreement"], "identical");
        VERIFY_CONTAINS(window.bannerText("overridesBanner"), "cldeck-cli apply");
        QVERIFY(window.selectRow("tunedKernels", 6, "New sizes: 16 × 32 / 1 × 32."));

        Window::chooseFileNext(box.path("o.json"));
        QVERIFY(!reportAfter(window, "summary", "analysis.runWithOverrides").isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(window.selectRow("hotKernels", 1, "16 × 32 / 1 × 32"), patience);
        // It is compared with the run that it was started from.
        QTRY_VERIFY_WITH_TIMEOUT(window.selectRow("kernelChanges", 0, "smear"), patience);
        VERIFY_CONTAINS(window.bannerText("resultsVerdict"), "identical");
        QVERIFY(!window.cell("kernelChanges", 0, 7).contains("Not comparable"));
    }

    void aBannerDoesNotOutliveItsResult()
    {
        const Sandbox box;
        VERIFY_STATUS(box.cli(QStringList{"sanitize", "-o", "s.cltrace", "--"} + hostCommand("linked-units"), false),
                      1);
        const Recorded plain(box, hostCommand("twelve"));
        Window window;
        for (const char* trace : {"t.cltrace", "s.cltrace"}) {
            window.open(box.path(trace));
            QVERIFY(!reportAfter(window, "summary", "mode.analysis").isEmpty());
        }
        VERIFY_CONTAINS(window.shell().banner().text(), "finding");
        auto& results = window.child<QAbstractItemView>("results");
        results.setCurrentIndex(results.model()->index(1, 0));
        QCOMPARE(window.shell().banner().text(), "");
    }

    void aSavedEditReachesTheRunningApplication()
    {
        const Sandbox box;
        box.write("app.cl", shapedSource);
        const Recorded recorded(box, hostCommand("shaped"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        Window window;
        window.trigger("trace.record");
        auto& dialog = window.child<RecordDialog>();
        dialog.findChild<QLineEdit*>("folder")->setText(box.path());
        dialog.findChild<QLineEdit*>("program")->setText(Sandbox::program("test-host"));
        dialog.findChild<QLineEdit*>("arguments")->setText("shaped wait");
        dialog.accept();
        const QPlainTextEdit& output = window.child<QPlainTextEdit>("traceOutput");
        QTRY_VERIFY_WITH_TIMEOUT(output.toPlainText().contains("7 4 64 16"), patience);

        window.open(box.path("p/launch.cldeck"));
        window.trigger("run.swapOnSave");
        QVERIFY(window.waitUntilIdle() && window.replaceInEditor("MARK 7", "MARK 9"));
        window.trigger("file.save");
        QTRY_VERIFY_WITH_TIMEOUT(output.toPlainText().contains("9 4 64 16"), patience);
    }

    void aDefineIsTunedFromItsLine()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("k.cl", "#define TILE 16\nkernel void k(global int* o) { o[0] = TILE > 0; }\n"));
        QVERIFY(window.waitUntilIdle());
        QString offered;
        Window::answerNextDialog([&offered](QWidget* dialog) {
            offered = dialog->findChild<QPlainTextEdit*>("tunedDefines")->toPlainText();
            qobject_cast<QDialog*>(dialog)->reject();
        });
        window.trigger("edit.tuneDefine");
        QCOMPARE(offered, "TILE = 16, 4, 8, 32, 64");
    }
};

CLDECK_SUITE(WindowOverridesTest)

} // namespace cldeck::test

#include "test_window_overrides.moc"
