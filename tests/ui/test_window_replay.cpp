// The Replay view, and what else the window does with a trace of inputs.
#include "tests/support/parity.h"
#include "tests/support/recorded.h"
#include "ui/viewers/buffer_viewer.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLabel>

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
