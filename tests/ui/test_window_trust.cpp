// The window asks before it runs what a file has chosen, and says what a result proves.
#include "tests/support/filter_kernel.h"
#include "tests/support/recorded.h"
#include "tests/support/window.h"

#include <QLabel>

namespace cldeck::test {

class WindowTrustTest : public QObject {
    Q_OBJECT
private slots:
    void unusualOptionsWaitForConsent()
    {
        const Sandbox box({"oclgrind"});
        box.write("k.cl", "kernel void k(global int* y) { y[0] = 1; }");
        box.write("victim", "precious");
        box.write("p.cldeck", QString(R"({"format": 1, "sources": ["k.cl"], "options": "-stats-file=%1"})")
                                  .arg(box.path("victim"))
                                  .toUtf8());
        Window window;
        window.open(box.path("p.cldeck"));
        QTRY_VERIFY_WITH_TIMEOUT(window.bannerText("failureBanner").contains("-stats-file="), patience);
        QVERIFY(window.finish("Ctrl+R"));
        QCOMPARE(box.read("victim"), "precious");
        QVERIFY(window.clickButton("Trust and Build"));
        QTRY_VERIFY_WITH_TIMEOUT(window.status().contains("Built in"), patience);
        QVERIFY(box.read("victim") != "precious");
        VERIFY_STATUS(box.cli({"build", "p.cldeck"}), 0);
    }

    void codeThatLoadingCouldRunIsNotShownUnasked()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("k.cl", "kernel void k(global int* y) { y[0] = 1; __asm__ volatile(\"\"); }"));
        window.press("Ctrl+Shift+C");
        QTRY_VERIFY_WITH_TIMEOUT(window.bannerText("codeBanner").contains("may run a part of it"), patience);
        // The panel may compile once more, and the button is gone meanwhile.
        QVERIFY(QTest::qWaitFor([&window] { return window.clickButton("Show the Code"); }, patience));
        QTRY_VERIFY_WITH_TIMEOUT(window.child<QLabel>("codeSummary").text().contains("pthread"), patience);
    }

    void anotherUsersCommandIsShownAndItsResultsAreJudged()
    {
        const Sandbox box({"oclgrind"});
        box.write("app.cl", filterSource());
        const Recorded recorded(box, hostCommand("filter"));
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p", "--record-again"}), 0);
        QVERIFY(box.edit("p/filter.cl", "k < TAPS", "k < TAPS - 3"));
        QVERIFY(QDir(box.path("home/data/cldeck/trust")).removeRecursively());
        Window window;
        window.open(box.path("p/launch.cldeck"));
        const auto says = [&window](const char* text) {
            return QTest::qWaitFor([&] { return window.bannerText("shellBanner").contains(text); }, patience);
        };
        window.trigger("run.putBack");
        QVERIFY(says("test-host filter"));
        QVERIFY(window.clickButton("Trust and Run"));
        QVERIFY(says("Not verified"));
        QVERIFY(!window.cell("kernelChanges", 0, 7).contains("as fast"));
        QVERIFY(window.clickButton("Record Both with Data"));
        QVERIFY(says("The results differ. After launch 0, of filter: out[0]"));
        VERIFY_CONTAINS(window.bannerText("resultsVerdict"), "The results differ");
    }

    void applyEditsTheSourceAndRefusesAChangedOne()
    {
        const Sandbox box({"oclgrind"});
        box.write("k.cl",
                  "#define V 900\nkernel void k(global volatile int* y) { for (int j = 0; j < V; ++j) y[0] = 5; }\n");
        Window window;
        window.open(box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], "tune": {"defines": {"V": [1]}},)"
                                          R"("variables": {"y": {"type": "int", "count": 1}},)"
                                          R"("launches": [{"kernel": "k", "global": [1], "args": ["y"]}]})"));
        QVERIFY(window.waitUntilIdle());
        QVERIFY(window.finish("Ctrl+T"));
        // Which candidate wins is a matter of timing, so the test chooses one.
        QVERIFY(window.selectRow("candidates", 2, "1"));
        window.trigger("run.applyTuning");
        QVERIFY(window.editor().text().startsWith("#define V 1\n"));
        QVERIFY(window.replaceInEditor("= 5", "= 6"));
        window.trigger("run.applyTuning");
        VERIFY_CONTAINS(window.bannerText("shellBanner"), "has changed since the search");
    }
};

CLDECK_SUITE(WindowTrustTest)

} // namespace cldeck::test

#include "test_window_trust.moc"
