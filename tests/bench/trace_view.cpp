// What scrolling costs in the Trace view at ten million calls, beside a hundred thousand. It needs a display.
#include "core/analysis/recording.h"
#include "tests/bench/bench.h"
#include "ui/trace/call_list.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QScrollBar>

namespace cldeck::bench {
namespace {

struct Side {
    TraceDocument document;
    CallList list{document};
    QRandomGenerator random{1};

    Result<> load(const fs::path& file, int turns)
    {
        auto recorded =
            RecordedApplication::start({file}, {{programFolder() / "bench-host", "mixed", std::to_string(turns)}});
        if (!recorded)
            return badInput(recorded.error().message);
        recorded->recording.finish(recorded->application.wait());
        list.resize(1000, 600);
        list.show();
        CLDECK_CHECK(document.open(file));
        do
            QApplication::processEvents(QEventLoop::AllEvents, 100);
        while (document.isBusy());
        return {};
    }

    /// To twenty places anywhere, each painted.
    Result<> scroll()
    {
        auto* bar = list.findChild<QScrollBar*>("callsBar");
        for (int jump = 0; jump < 20; ++jump) {
            bar->setValue(random.bounded(bar->maximum()));
            (void)list.grab();
        }
        return {};
    }
};

Result<> benchScrolling()
{
    CLDECK_TRY(const auto folder, TemporaryFolder::create());
    Side large;
    Side small;
    CLDECK_CHECK(large.load(folder.path() / "large.cltrace", 9'523'810));
    CLDECK_CHECK(small.load(folder.path() / "small.cltrace", 95'238));
    return race(
        fmt::format("20 jumps in {} calls", large.document.shown().size()), [&large] { return large.scroll(); },
        fmt::format("in {}", small.document.shown().size()), [&small] { return small.scroll(); }, 15);
}

} // namespace
} // namespace cldeck::bench

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    const QApplication application(argc, argv);
    return cldeck::bench::exitStatus(cldeck::bench::benchScrolling());
}
