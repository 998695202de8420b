// A child that goes away harms no parent.
#include "core/base/process.h"
#include "tests/support/suite.h"

#include <atomic>
#include <csignal>

namespace cldeck::test {

class ProcessTest : public QObject {
    Q_OBJECT
private slots:
    void writingToAClosedInputReachesNoHandler()
    {
        static std::atomic<int> raised = 0;
        const auto before = std::signal(SIGPIPE, [](int) { ++raised; });
        const auto child = Process::start({"/bin/sh", "-c", "exec <&-; echo closed; exec sleep 60"});
        VERIFY_OK(child);
        QCOMPARE((*child)->wait({}, {}), Process::Wake::Output);
        (*child)->send("unread");
        (void)(*child)->wait(std::chrono::steady_clock::now() + std::chrono::milliseconds(100), {});
        (void)std::signal(SIGPIPE, before);
        QCOMPARE(raised.load(), 0);
    }
};

CLDECK_SUITE(ProcessTest)

} // namespace cldeck::test

#include "test_process.moc"
