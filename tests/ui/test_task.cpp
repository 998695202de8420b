// Background work: its order, stale answers, stopping and exceptions.
#include "core/workflows/doctor.h"
#include "tests/support/suite.h"
#include "ui/widgets/task.h"

#include <future>
#include <thread>

namespace cldeck::test {
namespace {

Result<> workUntilStopped(std::promise<void>& begun, const Task::Context& context)
{
    begun.set_value();
    while (!context.stop.stop_requested())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return {};
}

} // namespace

class TaskTest : public QObject {
    Q_OBJECT
private slots:
    void anExceptionBecomesAnErrorAndLaterWorkGoesOn()
    {
        QStringList outcomes;
        Task task;
        task.append([](const Task::Context&) -> Result<int> { throw std::out_of_range("planted"); },
                    [&](const Result<int>& result) { outcomes << errorOf(result); });
        task.append([](const Task::Context&) -> workflows::DoctorReport { throw std::bad_alloc(); },
                    [&](const workflows::DoctorReport& report) { outcomes << textOf(report.verdict.error.render()); });
        task.append([](const Task::Context&) { return Result<int>(7); },
                    [&](const Result<int>& result) { outcomes << QString::number(*result); });
        QTRY_COMPARE(outcomes.size(), 3);
        VERIFY_CONTAINS(outcomes[0], "planted");
        VERIFY_CONTAINS(outcomes[1], "memory");
        QCOMPARE(outcomes[2], "7");
    }

    void aNewStartDropsNewsAndAnswersThatAreOnTheirWay()
    {
        QStringList heard;
        std::promise<void> ended;
        Task task;
        task.start(
            [&](const Task::Context& context) {
                context.tell([&] { heard << "stale news"; });
                return Result<>();
            },
            [&](const Result<>&) { heard << "stale answer"; });
        task.append(
            [&](const Task::Context&) {
                ended.set_value();
                return Result<>();
            },
            [&](const Result<>&) { heard << "stale too"; });
        ended.get_future().wait();
        task.start([](const Task::Context&) { return Result<>(); }, [&](const Result<>&) { heard << "fresh"; });
        QTRY_COMPARE(heard, QStringList{"fresh"});
    }

    void stoppedWorkStillAnswers()
    {
        bool answered = false;
        std::promise<void> begun;
        Task task(Task::neverStop);
        task.start([&](const Task::Context& context) { return workUntilStopped(begun, context); },
                   [&](const Result<>&) { answered = true; });
        begun.get_future().wait();
        task.stop();
        QTRY_VERIFY(answered);
    }

    void destructionStopsWorkAndDropsItsAnswer()
    {
        bool answered = false;
        std::promise<void> begun;
        {
            Task task(Task::neverStop);
            task.start([&](const Task::Context& context) { return workUntilStopped(begun, context); },
                       [&](const Result<>&) { answered = true; });
            begun.get_future().wait();
        }
        QCoreApplication::processEvents();
        QVERIFY(!answered);
    }
};

CLDECK_SUITE(TaskTest)

} // namespace cldeck::test

#include "test_task.moc"
