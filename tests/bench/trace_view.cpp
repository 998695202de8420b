// What scrolling, selecting a call and finding problems cost at ten million calls, beside a hundred thousand. It needs
// a display.
#include "core/trace/capture/recording.h"
#include "tests/bench/bench.h"
#include "ui/trace/call_list.h"
#include "ui/trace/details_panel.h"
#include "ui/trace/history_panel.h"
#include "ui/trace/objects_panel.h"
#include "ui/trace/problems_panel.h"
#include "ui/trace/queue_panel.h"
#include "ui/trace/usage_panel.h"

#include <QApplication>
#include <QGridLayout>
#include <QRandomGenerator>
#include <QScrollBar>

namespace cldeck::bench {
namespace {

struct Side {
    TraceDocument document;
    CallList list{document};
    LiveRecording recording;
    Preferences preferences;
    Shell shell{preferences};
    Banner banner{"jobs"};
    TraceJobs jobs{shell, document, banner};
    QWidget views;
    QRandomGenerator random{1};

    Result<> load(const fs::path& file, int turns)
    {
        auto recorded =
            RecordedApplication::start({file}, {{programFolder() / "bench-host", "busy", std::to_string(turns)}});
        if (!recorded)
            return badInput(recorded.error().message);
        recorded->recording.finish(recorded->application.wait());
        list.resize(1000, 600);
        list.show();
        auto* grid = new QGridLayout(&views);
        for (QWidget* view : std::initializer_list<QWidget*>{
                 new ObjectsPanel(document, {}), new DetailsPanel(DetailsPanel::Subject::Call, document),
                 new DetailsPanel(DetailsPanel::Subject::Object, document), new QueuePanel(document),
                 new ProblemsPanel(document), new HistoryPanel(HistoryPanel::Sort::Buffers, document, recording, jobs),
                 new HistoryPanel(HistoryPanel::Sort::Images, document, recording, jobs), new UsagePanel(document)})
            grid->addWidget(view, grid->count() / 4, grid->count() % 4);
        views.resize(1600, 800);
        views.show();
        CLDECK_CHECK(document.open(file));
        do
            QApplication::processEvents(QEventLoop::AllEvents, 100);
        while (document.isBusy());
        return {};
    }

    /// Twenty calls anywhere, with every view painted for each.
    Result<> select()
    {
        for (int jump = 0; jump < 20; ++jump) {
            document.select(random.bounded(static_cast<trace::CallIndex>(document.trace().calls().size())));
            (void)list.grab();
            (void)views.grab();
        }
        return {};
    }

    [[nodiscard]] Result<> findProblems(int times) const
    {
        for (; times > 0; --times)
            Ledger(document.trace(), Ledger::Depth::Problems).advance(UINT64_MAX, true);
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
    CLDECK_CHECK(large.load(folder.path() / "large.cltrace", 9'259'260));
    CLDECK_CHECK(small.load(folder.path() / "small.cltrace", 92'593));
    CLDECK_CHECK(race(
        "20 selections in the large trace", [&large] { return large.select(); }, "in the small",
        [&small] { return small.select(); }, 7));
    CLDECK_CHECK(race(
        "Problems in the large trace", [&large] { return large.findProblems(1); }, "100 times in the small",
        [&small] { return small.findProblems(100); }, 5));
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
