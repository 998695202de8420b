// What a recording holds, and that the application cannot tell.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

void addDriverRows()
{
    addRealDriverRows();
    QTest::newRow("intel") << "intel";
}

} // namespace

class CliRecordTest : public QObject {
    Q_OBJECT
private slots:
    void theDriverIsAskedForParametersOnlyWithoutLibclang()
    {
        const Sandbox box;
        for (const char* file : {"cldeck-cli", "libcldeck-audit.so", "libcldeck-recorder.so"})
            QVERIFY(QFile::copy(Sandbox::program(file), box.path(file)));
        for (const QString& cli : {Sandbox::program("cldeck-cli"), box.path("cldeck-cli")}) {
            VERIFY_STATUS(box.run(QStringList{cli, "record", "-o", "t.cltrace", "--"} + hostCommand("basic")), 0);
            QCOMPARE(box.cli({"report", "t.cltrace", "--match", "int by = 255"})["list"].toArray().size(), 1);
            const auto reader = trace::RecordReader::open(box.path("t.cltrace").toStdString());
            QCOMPARE((reader->header().options & trace::withArgumentInfo) != 0, cli == box.path("cldeck-cli"));
        }
    }

    void callsAreDecoded()
    {
        const Sandbox box;
        box.write("my headers/outer.h", "#include \"sub/inner.h\"\n");
        box.write("my headers/sub/inner.h", "#warning inner\n");
        QFile::link(box.path("my headers"), box.path("inc"));
        const Recorded recorded(box, hostCommand("basic", "-DHEADER -I inc"), {"--stacks"});
        VERIFY_STATUS(recorded.run, 0);
        QCOMPARE(recorded.run.out, "-49\n251 252 253 254 \n");
        QVERIFY(!recorded.run.err.contains("cldeck"));
        QVERIFY(recorded.report["complete"].toBool());
        QCOMPARE(recorded.report["calls"].toInt(), 22);
        QCOMPARE(QFile::permissions(box.path("t.cltrace")) & ~(QFile::ReadUser | QFile::WriteUser),
                 QFile::ReadOwner | QFile::WriteOwner);
        const QStringList settings = recorded.lines("clSetKernelArg");
        QCOMPARE(settings.value(0), "kernel#1(add), global int* v = buffer#1 = CL_SUCCESS");
        QCOMPARE(settings.value(3), "kernel#1(add), int by = -5 = CL_SUCCESS");
        QCOMPARE(settings.value(6), "kernel#1(add), arg 9 = <00 00 c0 3f>, arg_size=4 = CL_INVALID_ARG_INDEX (-49)");
        QCOMPARE(recorded.lines("clEnqueueNDRangeKernel").value(1),
                 "queue#1, kernel#1(add), global={4}, after={event#1} = CL_SUCCESS");
        VERIFY_CONTAINS(recorded.lines("clCreateBuffer").value(0),
                        "flags=CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, size=16");
        QCOMPARE(recorded.detail("clEnqueueNDRangeKernel", 0, "int by"), "255");
        QCOMPARE(recorded.detail("clEnqueueNDRangeKernel", 2, "global int* v"), "buffer#2");
        QCOMPARE(recorded.detail("clBuildProgram", 0, "options"), "\"-DHEADER -I inc\"");
        VERIFY_CONTAINS(recorded.detail("clBuildProgram", 0, "Source"), "+= by; }\n");
        VERIFY_CONTAINS(recorded.detail("clBuildProgram", 0, "#include sub/inner.h"), "\n#warning inner");
        VERIFY_CONTAINS(recorded.detail("clBuildProgram", 0, "Log of"), "inner.h:1");
        QVERIFY(recorded.detail("clEnqueueNDRangeKernel", 0, "cldeck::test::Host::add").startsWith("host.cpp:"));
        QCOMPARE(recorded.report["problems"][0]["kind"].toString(), "api-error");
    }

    void aMarkerWithoutAWaitListIsTimed()
    {
        const Sandbox box({"pocl"});
        const Recorded recorded(box, hostCommand("marker"));
        VERIFY_CONTAINS(recorded.detail("clEnqueueMarker", 0, "Ended at"), " ms");
    }

    void deviceTimesAreOnTheHostsClock_data() { addDriverRows(); }
    void deviceTimesAreOnTheHostsClock()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        if (driver == "intel") {
            REQUIRE_INTEL();
        }
        const Recorded recorded(box, Sandbox::withLibrariesOf(driver) + hostCommand("basic"));
        VERIFY_STATUS(recorded.run, 0);
        const QJsonValue kernel = recorded.report["kernels"][0];
        QCOMPARE(kernel["name"].toString(), "add");
        QCOMPARE(kernel["timed"].toInt(), 3);
        QCOMPARE(kernel["clock"].toString(), driver == "rusticl" ? "host" : "device");
        const QJsonArray calls = box.cli({"report", "t.cltrace", "--calls"})["list"].toArray();
        qint64 total = 0;
        for (const QJsonValue call : calls) {
            if (call["function"] != "clEnqueueNDRangeKernel")
                continue;
            // Each began after its own call did, and ended before the call that follows the blocking read.
            QVERIFY(call["start_ns"].toInteger() <= call["device"]["start_ns"].toInteger());
            QVERIFY(call["device"]["end_ns"].toInteger() <= calls[20]["start_ns"].toInteger());
            total += call["device"]["end_ns"].toInteger() - call["device"]["start_ns"].toInteger();
        }
        QVERIFY(total > 0);
        QCOMPARE(kernel["total_ns"].toInteger(), total);
    }

    void theApplicationCannotTell_data() { addDriverRows(); }
    void theApplicationCannotTell()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        if (driver == "intel") {
            REQUIRE_INTEL();
        }
        const QStringList command = Sandbox::withLibrariesOf(driver) + hostCommand("curious", "reckless");
        const CliResult plain = box.run(command);
        VERIFY_STATUS(plain, 0);
        for (const QStringList& options : {QStringList(), QStringList{"--data", "--layer-only"}})
            QCOMPARE(Recorded(box, command, options).run.out.split('\n'), plain.out.split('\n'));
    }

    void contentsAreTakenAroundEachCommand()
    {
        const Sandbox box;
        const Recorded held(box, hostCommand("held"), {"--data"});
        QCOMPARE(held.run.out, "0 111 \n");
        QCOMPARE(held.memory("clEnqueueNDRangeKernel", 0, 1),
                 (QStringList{"v (buffer#1), before: 1", "v (buffer#1), after: 11"}));
        QCOMPARE(held.memory("clEnqueueNDRangeKernel", 1, 1),
                 (QStringList{"v (buffer#1), before: 11", "v (buffer#1), after: 111"}));
        QCOMPARE(held.memory("clEnqueueCopyBuffer", 0, 1), QStringList{"buffer#2 + 4, after: 111"});
        QCOMPARE(held.memory("clCreateBuffer", 0, 2), QStringList{"buffer#1, after: 1 0"});

        const Recorded image(box, hostCommand("image"), {"--data"});
        VERIFY_CONTAINS(image.lines("clCreateImage").value(0),
                        "{CL_RGBA, CL_UNSIGNED_INT8}, image_desc={CL_MEM_OBJECT_IMAGE2D, width: 3, height: 2}");
        QCOMPARE(image.memory("clEnqueueFillImage", 0, 1), QStringList{"image#1, after: (1, 2, 3, 4)"});
    }

    void sharedMemoryIsFollowed_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::newRow("svm") << "pocl";
        QTest::newRow("usm") << "intel";
    }

    void sharedMemoryIsFollowed()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        if (driver == "intel") {
            REQUIRE_INTEL();
        }
        const Recorded recorded(box, Sandbox::withLibrariesOf(driver) + hostCommand("shared", QTest::currentDataTag()),
                                {"--data"});
        QCOMPARE(recorded.run.out, "13\n");
        QCOMPARE(recorded.counts()[driver == "intel" ? "clEnqueueMemcpyINTEL" : "clEnqueueSVMMemcpy"], 2);
        QCOMPARE(recorded.memory("clEnqueueNDRangeKernel", 0, 3),
                 (QStringList{"v (), before: 1 2 3", "v (), after: 1 12 13"}));
        QCOMPARE(recorded.report["passed_through"].toArray(), QJsonArray{"clIcdGetPlatformIDsKHR"});
        VERIFY_CONTAINS(recorded.remarks(), "pass through unrecorded: clIcdGetPlatformIDsKHR");
    }

    void contentsAreStoredOnceAndWithinTheBudget()
    {
        const Sandbox box;
        const auto mebibytes = [&box] { return QFileInfo(box.path("t.cltrace")).size() >> 20; };
        const Recorded same(box, hostCommand("noise"), {"--data"});
        QCOMPARE(same.memory("clEnqueueWriteBuffer", 9, 4), same.memory("clEnqueueWriteBuffer", 0, 4));
        QCOMPARE(mebibytes(), 1);
        const Recorded fresh(box, hostCommand("noise", "fresh"), {"--data-budget", "3500KiB"});
        QCOMPARE(mebibytes(), 3);
        VERIFY_CONTAINS(fresh.run.err, "budget of 3.42 MiB for memory contents was spent");
        VERIFY_CONTAINS(fresh.memory("clEnqueueWriteBuffer", 3, 1).value(0), "were not recorded");
        QCOMPARE(fresh.counts()["clEnqueueWriteBuffer"], 10);
    }

    void aWorkbenchRunIsTracedWithItsChoresFolded()
    {
        const Sandbox box;
        VERIFY_STATUS(box.cli({"run", Sandbox::sourceFile("resources/examples/saxpy.cldeck"), "--set", "N=256",
                               "--repeat", "5", "--trace", "t.cltrace"}),
                      0);
        const CliResult report = box.cli({"report", "t.cltrace"});
        QVERIFY(report["complete"].toBool());
        QCOMPARE(report["kernels"][0]["count"].toInt(), 1);
        const auto listed = [&box](const QStringList& options) {
            return box.cli(QStringList{"report", "t.cltrace"} + options)["list"].toArray().size();
        };
        QCOMPARE(listed({"--function", "clEnqueueWriteBuffer"}), 2);
        QCOMPARE(listed({"--function", "clEnqueueReadBuffer"}), 0);
        QCOMPARE(listed({"--function", "clEnqueueReadBuffer", "--folded"}), 8);
        QCOMPARE(listed({"--function", "clEnqueueNDRangeKernel", "--folded"}), 8);
    }

    void theReportFiltersAndExports()
    {
        const Sandbox box;
        VERIFY_STATUS(Recorded(box, hostCommand("basic")).run, 0);
        const auto listed = [&box](const QStringList& options) {
            QList<int> calls;
            for (const QJsonValue call : box.cli(QStringList{"report", "t.cltrace"} + options)["list"].toArray())
                calls << call["call"].toInt();
            return calls;
        };
        QCOMPARE(listed({"--errors"}), QList{18});
        QCOMPARE(listed({"--object", "buffer#2"}), (QList{14, 15, 17}));
        QCOMPARE(listed({"--object", "event#1"}), (QList{10, 13, 20}));
        QCOMPARE(listed({"--hex", "--match", "SETKERNEL 000000ff"}), QList{9});
        VERIFY_CONTAINS(box.cli({"report", "t.cltrace", "--function", "clFinnish"}).error(), "clFinish");
        VERIFY_STATUS(box.cli({"report", "t.cltrace", "--object", "buffer#3"}), 2);
        VERIFY_STATUS(box.cli({"report", "t.cltrace", "--thread", "2"}), 2);
        VERIFY_STATUS(box.cli({"convert", "t.cltrace", "--to", "csv", "-o", "t.cltrace"}), 2);
        QCOMPARE(box.cli({"convert", "t.cltrace", "--to", "csv", "-o", "t.csv", "--function", "clCreateKernel"})["rows"]
                     .toInt(),
                 1);
        VERIFY_CONTAINS(QString(box.read("t.csv")),
                        ",clCreateKernel,\"program#1, kernel_name=\"\"add\"\"\",\"kernel#1(add)\",,,\n");
    }
};

CLDECK_SUITE(CliRecordTest)

} // namespace cldeck::test

#include "test_cli_record.moc"
