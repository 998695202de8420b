// bench-viewer: the window on a buffer of 1 GiB, beside the same on one of 1 MiB. It needs no display.
#include "core/base/files.h"
#include "core/base/strings.h"
#include "tests/bench/bench.h"
#include "ui/desktop.h"
#include "ui/viewers/buffer_grid.h"
#include "ui/workbench/results/data_panel.h"

#include <QApplication>
#include <QFile>
#include <QLabel>

namespace cldeck::bench {
namespace {

double residentMebibytes()
{
    QFile status("/proc/self/statm");
    return status.open(QIODevice::ReadOnly) ? status.readAll().split(' ').value(1).toDouble() / 256 : 0;
}

void waitFor(const std::function<bool()>& done)
{
    while (!done())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// A window that has run a project with one buffer of floats.
class Viewer {
public:
    Result<> run(const fs::path& folder, std::uint64_t count)
    {
        m_count = count;
        const fs::path file = folder / fmt::format("{}.cldeck", count);
        CLDECK_CHECK(writeScratchFile(folder / "k.cl", "kernel void k(global float* v) { v[get_global_id(0)] = 1; }"));
        CLDECK_CHECK(writeScratchFile(
            file, replaced(R"({"format": 1, "sources": ["k.cl"], "variables": {"v": {"type": "float", "count": @}},)"
                           R"("launches": [{"kernel": "k", "global": [@], "args": ["v"]}]})",
                           "@", std::to_string(count))));
        Shell& window = m_desktop.window();
        window.show();
        emit window.openRequested(file);
        window.commands().get("run.run")->trigger();
        waitFor([&] { return !window.commands().get("run.stop")->isEnabled(); });
        if (child<BufferGrid>("bufferGrid")->elements().buffer().count() != count)
            return fail(Fault::Driver, Message::verbatim(window.findChild<QLabel*>("status")->text().toStdString()));
        waitFor([&] { return !child<QLabel>("bufferFooter")->text().isEmpty(); });
        return {};
    }

    /// To the start, with nothing else cached.
    void rewind()
    {
        auto* grid = child<BufferGrid>("bufferGrid");
        grid->goTo(0);
        grid->display(ViewedBuffer(grid->elements().buffer()), Radix::Decimal);
        waitFor([grid] { return grid->currentIndex().data() == "1"; });
        QApplication::processEvents();
    }

    /// Until the last element is painted.
    Result<> jump()
    {
        auto* grid = child<BufferGrid>("bufferGrid");
        grid->goTo(m_count - 1);
        waitFor([grid] { return grid->currentIndex().data() == "1"; });
        grid->viewport()->repaint();
        return {};
    }

private:
    /// The debugger and the trace have viewers too.
    template <typename Widget>
    Widget* child(const char* name)
    {
        return m_desktop.window().findChild<DataPanel*>()->findChild<Widget*>(name);
    }

    Desktop m_desktop;
    std::uint64_t m_count = 0;
};

Result<> measureViewer(const fs::path& folder)
{
    Viewer small;
    Viewer large;
    CLDECK_CHECK(small.run(folder, std::uint64_t{1} << 18U));
    const double before = residentMebibytes();
    CLDECK_CHECK(large.run(folder, std::uint64_t{1} << 28U));
    CLDECK_CHECK(race(
        "a jump to the end of 1 GiB", [&] { return large.jump(); }, "of 1 MiB", [&] { return small.jump(); }, 21,
        [&] {
            small.rewind();
            large.rewind();
        }));
    fmt::print("The window's process grew by {:.1f} MiB.\n", residentMebibytes() - before);
    return {};
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    const auto folder = cldeck::TemporaryFolder::create();
    if (!folder)
        return cldeck::bench::exitStatus(cldeck::fail(folder.error()));
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, folder->path().c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return cldeck::bench::exitStatus(cldeck::bench::measureViewer(folder->path()));
}
