// What the history says of one run against an earlier one, and what it keeps.
#include "core/project/kept_project.h"
#include "core/run/run_history.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

PastRun pastRun(double nanoseconds, const char* before, const char* after)
{
    PastRun run;
    run.total.median = nanoseconds;
    run.total.low = nanoseconds * 0.99;
    run.total.high = nanoseconds * 1.01;
    run.digests = {before, after};
    run.project = formatKeptProject(Project::forSource("/p/k.cl"));
    return run;
}

} // namespace

class RunHistoryTest : public QObject {
    Q_OBJECT
private slots:
    void aSpeedUpNeedsTheSameWorkAndAConfirmation()
    {
        const PastRun before = pastRun(100, "in", "out");
        const auto edited = [](const char* input, const char* output, std::optional<double> confirmed = 4) {
            PastRun run = pastRun(25, input, output);
            run.sources["/p/k.cl"] = std::make_shared<std::string>("edited");
            run.speedUp = confirmed;
            return run;
        };
        QCOMPARE(changeBetween(before, edited("in", "out")).text.render(), "4.00× faster");
        QCOMPARE(changeBetween(before, edited("in", "out", 1)).text.render(), "no measurable difference");
        QCOMPARE(changeBetween(before, edited("in", "out", {})).text.render(), "not confirmed, 0.25× the time");
        QCOMPARE(changeBetween(before, pastRun(25, "in", "out")).text.render(), "nothing was edited");
        QVERIFY(!changeBetween(before, edited("in", "other")).speedUp);
        QVERIFY(!changeBetween(before, edited("other", "out")).speedUp);
        QVERIFY(!changeBetween(pastRun(100, "in", ""), edited("in", "")).speedUp);

        PastRun judged = edited("in", "other");
        judged.agreement = Agreement::Close;
        QCOMPARE(changeBetween(before, judged).speedUp, 4.0);
        judged.digests.unchecked = "another variable";
        QVERIFY(!changeBetween(before, judged).speedUp);
        judged.agreement = Agreement::Different;
        judged.digests.after = "out";
        QVERIFY(!changeBetween(before, judged).speedUp);
    }

    void aRunIsComparedWithItsOwnKernelAndDevice()
    {
        RunHistory history;
        for (const auto& [kernel, device] : {std::pair{"a", "x"}, {"b", "x"}, {"a", "y"}, {"a", "x"}}) {
            PastRun run = pastRun(1, "", "");
            run.kernel = kernel;
            run.device = device;
            history.add(run);
        }
        QCOMPARE(history.predecessorOf(history.runs()[3])->number, 1U);
        QVERIFY(history.predecessorOf(history.runs()[2]) == nullptr);
    }

    void theNewestRunsAreKeptWithTheirSources()
    {
        const Sandbox box;
        const fs::path opened = box.path("k.cl").toStdString();
        RunHistory history;
        for (std::size_t count = 1; count <= RunHistory::limit + 2; ++count) {
            PastRun run = pastRun(static_cast<double>(count), "in", "out");
            run.sources[opened] = std::make_shared<std::string>("\xFF\nline " + std::to_string(count) + "\n");
            history.add(run);
        }
        VERIFY_OK(history.save(opened));
        const auto runs = RunHistory::load(opened).runs();
        QCOMPARE(runs.size(), RunHistory::limit);
        QCOMPARE(runs[0].total.median, 3.0);
        QVERIFY(differenceBetween(runs[0], runs[1]).ends_with(" \xFF\n-line 3\n+line 4\n"));
        QVERIFY(RunHistory::load(box.path("other.cl").toStdString()).runs().empty());
    }
};

CLDECK_SUITE(RunHistoryTest)

} // namespace cldeck::test

#include "test_run_history.moc"
