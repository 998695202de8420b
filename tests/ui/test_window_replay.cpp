// The Replay view, and what else the window does with a trace of inputs.
#include "tests/support/parity.h"
#include "tests/support/recorded.h"
#include "ui/trace/record_dialog.h"
#include "ui/viewers/buffer_viewer.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace cldeck::test {
namespace {

void chooseContaining(Window& window, const QString& name, const QString& text)
{
    auto& box = window.child<QComboBox>(name);
    box.setCurrentIndex(box.findText(text, Qt::MatchContains));
}

bool openForReplay(Window& window, const QString& file)
{
    window.open(file);
    return QTest::qWaitFor(
        [&] {
            return window.shell().commands().get("trace.replay")->isEnabled() && !window.shell().devices().isScanning();
        },
        patience);
}

} // namespace

class WindowReplayTest : public QObject {
    Q_OBJECT
private slots:
    void aDifferenceLeadsToItsElementAndToTheWorkbench()
    {
        const Sandbox box({"pocl", "rusticl"});
        const Recorded recorded(box, QStringList{"env", "OCL_ICD_VENDORS=pocl.icd"} + hostCommand("solver", "fault"),
                                {"--inputs"});
        Window window;
        QVERIFY(openForReplay(window, box.path("t.cltrace")));
        chooseContaining(window, "replayReference", "pthread");
        chooseContaining(window, "replayDevice", "llvmpipe");
        VERIFY_PARITY(reportAfter(window, "outcomes", "trace.replay"),
                      box.cli({"replay", "t.cltrace", "--device", "portable", "--device", "rusticl", "--list"}), "ns",
                      "total_ns", "list");
        VERIFY_CONTAINS(window.bannerText("replayVerdict"), "out[37]");
        auto& viewer = window.child<BufferViewer>("replayViewer");
        QTRY_COMPARE_WITH_TIMEOUT(viewer.currentOffset().value_or(0), 37 * sizeof(float), patience);
        QCOMPARE(window.child<QComboBox>("replayOutput").currentText(), "out");

        const QJsonObject blamed =
            reportAfter(window, "function", [&] { window.child<QAction>("replayBlame").trigger(); });
        QCOMPARE(blamed["launch"], 3);

        window.trigger("trace.extract");
        QTRY_VERIFY_WITH_TIMEOUT(!window.bannerText("originBanner").isEmpty(), patience);
        QVERIFY(window.waitUntilIdle());
        VERIFY_CONTAINS(window.editor().text(window.editor().cursorPlace().first - 1), "void smooth");

        window.trigger("mode.trace");
        QVERIFY(window.clickButton("Debug the Difference"));
        QTRY_VERIFY2_WITH_TIMEOUT(window.child<QLabel>("debugNews").text().contains("work-item 37: "),
                                  qPrintable(window.child<QLabel>("debugNews").text()), patience);
    }

    void aFindingLeadsToItsLine()
    {
        const Sandbox box;
        Window window;
        window.trigger("trace.record");
        auto& dialog = window.child<RecordDialog>();
        dialog.findChild<QLineEdit*>("program")->setText(Sandbox::program("test-host"));
        dialog.findChild<QLineEdit*>("arguments")->setText("linked-units");
        dialog.findChild<QCheckBox*>("checks")->setChecked(true);
        QTest::keyClick(&dialog, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(window.selectRow("problems", 0, "Fault in a kernel"), patience);
        VERIFY_CONTAINS(window.cell("problems", 0, 4), "in at.h: line 2 reads v[64]");
        window.child<QPushButton>("openFinding").click();
        QTRY_VERIFY_WITH_TIMEOUT(!window.bannerText("originBanner").isEmpty(), patience);
        QVERIFY(window.waitUntilIdle());
        VERIFY_CONTAINS(window.editor().text(window.editor().cursorPlace().first - 1), "v[i + SHIFT]");
        QCOMPARE(reportAfter(window, "findings", "debug.check")["findings"].toArray().at(0)["line"], 2);

        window.trigger("mode.trace");
        QVERIFY(window.selectRow("problems", 0, "Fault in a kernel"));
        window.child<QPushButton>("debugFinding").click();
        QTRY_VERIFY2_WITH_TIMEOUT(window.child<QLabel>("debugNews").text().contains("line 2 reads v[64]"),
                                  qPrintable(window.child<QLabel>("debugNews").text()), patience);
    }

    void theFirstNanIsFoundAsOnTheCommandLine()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("solver", "nan_at_5"), {"--inputs"});
        Window window;
        QVERIFY(openForReplay(window, box.path("t.cltrace")));
        const QJsonObject report = reportAfter(window, "outcomes", "trace.replayForNan");
        QCOMPARE(report["first_nan"]["launch"], 5);
        QCOMPARE(report["first_nan"], box.cli({"replay", "t.cltrace", "--find-nan"})["first_nan"]);
    }

    void aTraceIsCheckedByReplay()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("one-unwritten"), {"--inputs"});
        Window window;
        QVERIFY(openForReplay(window, box.path("t.cltrace")));
        VERIFY_PARITY(reportAfter(window, "findings", "trace.check"), box.cli({"check", "t.cltrace"}));
        QVERIFY(window.selectRow("problems", 0, "Fault in a kernel"));
    }

    void aTraceIsTrimmed()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("solver"), {"--data"});
        Window window;
        QVERIFY(openForReplay(window, box.path("t.cltrace")));
        Window::answerNextDialog([&box](QWidget* dialog) {
            dialog->findChild<QComboBox*>("trimContents")->setCurrentIndex(2);
            Window::chooseFileNext(box.path("window.cltrace"));
            QMetaObject::invokeMethod(dialog, "accept");
        });
        VERIFY_PARITY(reportAfter(window, "private", "trace.trim"),
                      box.cli({"trim", "t.cltrace", "-o", "cli.cltrace", "--no-data"}));
    }
};

CLDECK_SUITE(WindowReplayTest)

} // namespace cldeck::test

#include "test_window_replay.moc"
