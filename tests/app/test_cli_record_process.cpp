// Recording whatever a process does: however it finds its loader, and however it or the recording ends.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

#include <csignal>

namespace cldeck::test {
namespace {

QString systemLoader()
{
    return QFileInfo(CLDECK_OPENCL_LIBRARY).canonicalFilePath();
}

QStringList askingFromPython(const QString& library)
{
    return {
        "/usr/bin/python3", "-c",
        "import ctypes, sys; n = ctypes.c_uint(); ctypes.CDLL(sys.argv[1]).clGetPlatformIDs(0, None, ctypes.byref(n)); print(n.value)",
        library};
}

/// A loader that knows no layers, and says that there are 42 platforms.
bool buildOwnLoader(const Sandbox& box)
{
    box.write("own/loader.c",
              "int clGetPlatformIDs(unsigned n, void* list, unsigned* count) { *count = 42; return 0; }");
    box.write(
        "main.c",
        "#include <stdio.h>\nint clGetPlatformIDs(unsigned, void*, unsigned*);\nint main() { unsigned n; clGetPlatformIDs(0, 0, &n); printf(\"%u\\n\", n); }");
    return box.succeeds("own",
                        {"cc", "-shared", "-fPIC", "loader.c", "-o", "libOpenCL.so.1", "-Wl,-soname,libOpenCL.so.1"}) &&
           box.succeeds(
               {}, {"cc", "main.c", "own/libOpenCL.so.1", "-Wl,-rpath,$ORIGIN/own,-z,now", "-fno-plt", "-o", "linked"});
}

} // namespace

class CliRecordProcessTest : public QObject {
    Q_OBJECT
private slots:
    void theLoaderIsTheOneThatTheProgramWouldHaveGot()
    {
        const Sandbox box;
        QVERIFY(buildOwnLoader(box));
        const QList<std::pair<QStringList, QString>> cases = {
            {askingFromPython("libOpenCL.so"), "1\n"},
            {askingFromPython("libOpenCL.so.1"), "1\n"},
            {askingFromPython(systemLoader()), "1\n"},
            {askingFromPython(box.path("own/libOpenCL.so.1")), "42\n"},
            {{"./linked"}, "42\n"}};
        for (const auto& [command, output] : cases) {
            const Recorded recorded(box, command);
            QCOMPARE(recorded.run.out + recorded.run.err, output);
            QCOMPARE(recorded.counts(), (QMap<QString, int>{{"clGetPlatformIDs", 1}}));
        }
        QCOMPARE(Recorded(box, hostCommand("basic"), {"--layer-only"}).report["calls"].toInt(), 22);
    }

    void anEmptyRecordingSaysWhy()
    {
        const Sandbox box;
        QVERIFY(buildOwnLoader(box) && box.succeeds({}, {"cc", "-static", "main.c", "own/loader.c", "-o", "static"}));
        const auto why = [&box](const QStringList& command, const QStringList& options = {}) {
            const Recorded recorded(box, command, options);
            return recorded.run.err.contains(recorded.remarks()) && recorded.report.status == 0
                       ? recorded.remarks()
                       : "not the same in both";
        };
        VERIFY_CONTAINS(why({"true"}), "Nothing was recorded. No process loaded OpenCL.");
        VERIFY_CONTAINS(why(hostCommand("unknown")), "loaded OpenCL, but called none");
        VERIFY_CONTAINS(why({"./static"}), "linked statically");
        VERIFY_CONTAINS(why({"./linked"}, {"--layer-only"}), "may ignore layers");
    }

    void streamsAndStatusPassThrough()
    {
        const Sandbox box;
        const Recorded shell(
            box, {"sh", "-c", "printf '%s|' \"$@\"; echo err >&2; exit 7", "sh", "--json", "--", "", "[a,b]", "-o"});
        QCOMPARE(shell.run.status, 7);
        QCOMPARE(shell.run.out, "--json|--||[a,b]|-o|");
        QVERIFY(shell.run.err.startsWith("err\n"));
        const QByteArray earlier = box.read("t.cltrace");
        QCOMPARE(Recorded(box, {"no-such-program"}).run.status, 127);
        QCOMPARE(Recorded(box, {box.write("notes.txt", "mine")}).run.status, 126);
        QCOMPARE(box.read("t.cltrace"), earlier);
        for (const char* output : {"missing/t.cltrace", "notes.txt", "/dev/null"})
            VERIFY_STATUS(box.cli({"record", "-o", output, "--", "true"}, false), 125);
        VERIFY_STATUS(box.cli({"record", "-o", "t.cltrace"}, false), 125);
        QCOMPARE(box.read("notes.txt"), "mine");
    }

    void threadsForksAndExecsAllCount()
    {
        const Sandbox box;
        const Recorded threads(box, hostCommand("threads"));
        QCOMPARE(threads.counts()["clSetKernelArg"], 160'000);
        QCOMPARE(threads.report["threads"].toInt(), 9);
        QCOMPARE(box.cli({"report", "t.cltrace", "--match", "by 19999"})["list"].toArray().size(), 8);
        QVERIFY(QFileInfo(box.path("t.cltrace")).size() < 160'000LL * 32);

        const Recorded family(box, hostCommand("family"));
        QVERIFY(family.report["complete"].toBool());
        QList<qsizetype> calls;
        for (const char* thread : {"1", "2", "3"})
            calls << box.cli({"report", "t.cltrace", "--thread", thread})["list"].toArray().size();
        QCOMPARE(calls, (QList<qsizetype>{1001, 10, 100}));
    }

    void callbacksAndExitHandlersAreRecorded()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("callbacks"));
        VERIFY_STATUS(recorded.run, 0);
        QCOMPARE(recorded.lines("clRetainProgram") + recorded.lines("clRetainEvent") + recorded.lines("clRetainKernel"),
                 (QStringList{"program#2 = CL_SUCCESS", "event#1 = CL_SUCCESS", "kernel#1(add) = CL_SUCCESS"}));
        VERIFY_CONTAINS(recorded.detail("clBuildProgram", 1, "Log of"), "seen");
        QCOMPARE(recorded.report["kernels"][0]["timed"].toInt(), 1);
        QVERIFY(recorded.report["complete"].toBool());
    }

    void callbacksNeitherHangNorStayAway()
    {
        for (const char* driver : {"pocl", "rusticl"}) {
            const Sandbox box({driver});
            for (const QStringList& options : {QStringList(), QStringList{"--data"}}) {
                QCOMPARE(Recorded(box, hostCommand("chain"), options).run.out, "201\n200 \n");
                QCOMPARE(Recorded(box, hostCommand("destructor"), options).run.out, "1\n");
            }
        }
    }

    void aProgramThatPollsFindsItsMemoryFree()
    {
        const Sandbox box;
        const Recorded recorded(box, QStringList{"timeout", "60"} + hostCommand("impatient"), {"--data"});
        VERIFY_STATUS(recorded.run, 0);
        QCOMPARE(recorded.run.out, "-54\n");
        const QString after = recorded.memory("clEnqueueNDRangeKernel", 0, 1 << 22).value(1);
        QVERIFY(after.startsWith("v (buffer#1), after: 2 2") && !after.contains("77"));
    }

    void muchStaticThreadStorageStillFits()
    {
        const Sandbox box;
        box.write(
            "big.c",
            "__attribute__((tls_model(\"initial-exec\"))) __thread char room[100000]; int first(void) { return room[0]; }");
        box.write(
            "main.c",
            "#include <stdlib.h>\nint first(void);\nint main(int n, char** words) { return first() + system(words[1]); }");
        QVERIFY(box.succeeds({}, {"cc", "-shared", "-fPIC", "big.c", "-o", "libbig.so"}) &&
                box.succeeds({}, {"cc", "main.c", "-L.", "-lbig", "-Wl,-rpath,$ORIGIN", "-o", "big"}));
        const Recorded recorded(box, {"./big", "echo once $GLIBC_TUNABLES"});
        VERIFY_STATUS(recorded.run, 0);
        QVERIFY2(recorded.run.out.count("once") == 1 && recorded.run.out.endsWith("=0x00000200\n"),
                 recorded.run.dump().constData());
    }

    void aKilledApplicationLeavesItsLastCallMarked()
    {
        const Sandbox box;
        for (const int signal : {SIGKILL, SIGSEGV}) {
            const Recorded recorded(box, hostCommand("die", QString::number(signal)));
            QCOMPARE(recorded.run.status, 128 + signal);
            VERIFY_STATUS(recorded.report, 0);
            QVERIFY(!recorded.report["complete"].toBool());
            QCOMPARE(recorded.report["in_flight"].toArray(), QJsonArray{13});
            QCOMPARE(recorded.report["kernels"][0]["timed"].toInt(), 1);
            VERIFY_CONTAINS(recorded.remarks(), "Call 13, clWaitForEvents, never returned.");
        }
        const Recorded wrapped(box, QStringList{"sh", "-c", "\"$@\"; true", "sh"} + hostCommand("die", "9"));
        VERIFY_STATUS(wrapped.run, 0);
        QVERIFY(!wrapped.report["complete"].toBool());
    }

    void theApplicationOutlivesAKilledRecordingCommand()
    {
        const Sandbox box;
        QProcess command;
        command.setStandardOutputFile(box.path("out"));
        command.start(Sandbox::program("cldeck-cli"),
                      QStringList{"record", "-o", box.path("t.cltrace"), "--"} + hostCommand("pause", box.path("go")));
        QTRY_COMPARE_WITH_TIMEOUT(box.read("out"), "waiting\n", 60'000);
        command.kill();
        QVERIFY(command.waitForFinished());
        const auto report = [&box] { return box.cli({"report", "t.cltrace"}); };
        VERIFY_CONTAINS(report().err, "still being recorded");
        VERIFY_CONTAINS(box.cli({"record", "-o", "t.cltrace", "--", "true"}, false).err, "is still being recorded");
        box.write("go", "");
        QTRY_VERIFY_WITH_TIMEOUT(report().err.contains("The recording command was ended before the program."), 60'000);
        QCOMPARE(box.read("out"), "waiting\n42 \n");
        QVERIFY(!report()["complete"].toBool());
        QCOMPARE(report()["kernels"][0]["count"].toInt(), 2);
    }

    void theApplicationCarriesOnWhenTheFileCannotGrow()
    {
        const Sandbox box;
        const Recorded recorded(box, QStringList{"sh", "-c", "ulimit -f 400; exec \"$@\"", "sh"} +
                                         hostCommand("ask", "100000"));
        VERIFY_STATUS(recorded.run, 0);
        QCOMPARE(recorded.run.out, "asked\n");
        VERIFY_CONTAINS(recorded.run.err, "Recording stopped early, and the program went on");
        QVERIFY(!recorded.report["complete"].toBool());
        QVERIFY(recorded.report["calls"].toInt() > 5000 && recorded.report["calls"].toInt() < 100'000);
    }

    void theApplicationCarriesOnWhenTheDiskIsFull()
    {
        const Sandbox box;
        const auto onSmallDisk = [&box](const QString& script) {
            return box.run({"unshare", "--mount", "--map-root-user", "sh", "-c",
                            "mkdir -p disk && mount -t tmpfs -o size=256k none disk && " + script, "sh",
                            Sandbox::program("cldeck-cli"), Sandbox::program("test-host")});
        };
        if (onSmallDisk("true").status != 0)
            QSKIP("This system does not let a user mount a small disk.");
        const CliResult result =
            onSmallDisk("\"$1\" record -o disk/t.cltrace -- \"$2\" ask 100000 && cp disk/t.cltrace .");
        VERIFY_STATUS(result, 0);
        QCOMPARE(result.out, "asked\n");
        const CliResult report = box.cli({"report", "t.cltrace"});
        VERIFY_CONTAINS(report.err, "the disk is full");
        QVERIFY(report["calls"].toInt() > 5000 && !report.err.contains("damaged"));
        // What comes later goes unchecked, which must not pass in CI.
        VERIFY_STATUS(onSmallDisk("\"$1\" sanitize -o disk/t.cltrace -- \"$2\" ask 100000"), 125);
    }
};

CLDECK_SUITE(CliRecordProcessTest)

} // namespace cldeck::test

#include "test_cli_record_process.moc"
