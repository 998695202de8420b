// A window that stays open all day does not grow. CLDECK_CYCLES=1000 makes the long run.
#include "tests/support/window.h"

#include <csignal>
#include <malloc.h>
#include <random>

namespace cldeck::test {
namespace {

struct Usage {
    qsizetype heap = 0; // Bytes in use.
    qsizetype descriptors = 0;
    qsizetype threads = 0;
    qsizetype children = 0; // With those that were never waited for.
    qsizetype scratchFolders = 0;
};

QStringList entriesOf(const QString& folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
}

/// The name of each, by its process id.
QMap<int, QString> childProcesses()
{
    static const QRegularExpression head(R"(^\d+ \((.*)\) . (\d+) )");
    QMap<int, QString> found;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile file("/proc/" + id + "/stat");
        const auto match = head.match(file.open(QIODevice::ReadOnly) ? QString(file.readAll()) : QString());
        if (match.captured(2).toInt() == QCoreApplication::applicationPid())
            found[id.toInt()] = match.captured(1);
    }
    return found;
}

Usage usageIn(const Sandbox& box)
{
    QTest::qWait(2000); // Abandoned work has a moment to end.
    const auto heap = mallinfo2();
    return {static_cast<qsizetype>(heap.uordblks + heap.hblkhd), entriesOf("/proc/self/fd").size(),
            entriesOf("/proc/self/task").size(), childProcesses().size(), entriesOf(box.path("tmp")).size()};
}

} // namespace

class WindowEnduranceTest : public QObject {
    Q_OBJECT
private slots:
    void cyclesWithKilledWorkersLeaveNothingBehind()
    {
        const Sandbox box({"oclgrind"}); // It builds in milliseconds, and has no cache that would spare it a build.
        Window window;
        window.open(box.write("k.cl", "kernel void k(global int* o)\n{\n    o[get_global_id(0)] = 0;\n}\n"));
        QVERIFY(window.finish("Ctrl+B"));
        window.typeInto("parameters.0.value", "64");

        std::mt19937 random(1);
        int value = 0;
        int interrupted = 0;
        const auto cycle = [&](bool kill) {
            QVERIFY(window.replaceInEditor(QString("= %1;").arg(value), QString("= %1;").arg(value + 1)));
            ++value;
            window.press("Ctrl+R");
            if (kill) {
                QTest::qWait(static_cast<int>(random() % 60));
                for (const int worker : childProcesses().keys("cldeck-worker"))
                    ::kill(worker, SIGKILL);
            }
            QVERIFY(window.waitUntilIdle());
            if (window.bannerText("failureBanner").isEmpty() && !kill)
                QTRY_COMPARE(window.cell("bufferGrid", 0, 0), QString::number(value));
            interrupted += window.bannerText("failureBanner").isEmpty() ? 0 : 1;
        };
        const auto run = [&](int cycles) {
            for (int turn = 0; turn < cycles && !QTest::currentTestFailed(); ++turn)
                cycle(turn < cycles - 2 && random() % 3 == 0);
            return usageIn(box);
        };

        // The history of timings is full after 50 runs.
        const Usage before = run(70);
        const int cycles = std::max(qEnvironmentVariableIntValue("CLDECK_CYCLES"), 60);
        const Usage after = run(cycles);
        qInfo(
            "%d cycles after 70, %d of all cut short. Heap %lld to %lld KiB, descriptors %lld to %lld, threads %lld to %lld, processes %lld to %lld",
            cycles, interrupted, before.heap / 1024, after.heap / 1024, before.descriptors, after.descriptors,
            before.threads, after.threads, before.children, after.children);
        QVERIFY(interrupted > 0);
        QCOMPARE(window.bannerText("failureBanner"), "");
        QCOMPARE(after.descriptors, before.descriptors);
        QCOMPARE(after.children, before.children);
        QCOMPARE(after.scratchFolders, before.scratchFolders);
        QVERIFY(after.threads <= before.threads);
        QVERIFY(after.heap - before.heap < qsizetype{2} * 1024 * 1024); // The editor keeps every edit to undo.
    }
};

CLDECK_SUITE(WindowEnduranceTest)

} // namespace cldeck::test

#include "test_window_endurance.moc"
