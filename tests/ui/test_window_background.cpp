// Work in the background must neither swallow other work nor skip its checks.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"
#include "ui/widgets/banner.h"

namespace cldeck::test {

class WindowBackgroundTest : public QObject {
    Q_OBJECT
private slots:
    void runDuringAnExportDoesBoth()
    {
        const Sandbox box;
        Window window;
        window.open(box.write("k.cl", "kernel void k(global int* o) { o[0] = 41; }\n"));
        QVERIFY(window.waitUntilIdle());
        Window::chooseFileNext(box.path("host"));
        // Without a turn of the event loop between them, the export cannot have ended.
        window.shell().commands().get("file.exportCpp")->trigger();
        window.shell().commands().get("run.run")->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(window.cell("bufferGrid", 0, 0), "41", patience);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(box.path("host/main.cpp")), patience);
    }

    void aJobIsRefusedWhileAFieldIsInvalid()
    {
        const Sandbox box;
        VERIFY_STATUS(box.cli({"target", "add", "lab", "--ssh", "far.invalid", "--slurm"}), 0);
        Window window;
        window.open(box.write("k.cl", "kernel void k(global int* o) { o[0] = 41; }\n"));
        QVERIFY(window.finish("Ctrl+R"));
        window.typeInto("launches.0.global", "(N");
        for (const char* action : {"jobs.submit", "jobs.tune", "file.exportSbatch"}) {
            window.shell().banner().clear();
            window.trigger(action);
            VERIFY_CONTAINS(window.bannerText("shellBanner"), "Global size");
        }
    }
};

CLDECK_SUITE(WindowBackgroundTest)

} // namespace cldeck::test

#include "test_window_background.moc"
