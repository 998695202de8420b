// Recording extensions, the newer loaders' layers, headers that macros name, and stripped libraries.
#include "core/api/names.h"
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

void useVendorLayer()
{
    qputenv("OPENCL_LAYERS", Sandbox::program("libvendor_layer.so").toUtf8());
}

} // namespace

class CliRecordExtensionsTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandBufferRunsAsKernelsAndHasAnOrder()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("command-buffer"), {"--data"});
        QCOMPARE(recorded.run.out, "7 7 \n");
        QCOMPARE(recorded.faults(), QStringList());
        QCOMPARE(recorded.report["passed_through"].toArray(), QJsonArray());
        VERIFY_CONTAINS(recorded.lines("clCommandFillBufferKHR").join(""),
                        "buffer#1, pattern=<04 00 00 00>, offset=0, size=262144");
        QCOMPARE(recorded.report["kernels"][0]["name"], "[add]");
        QCOMPARE(recorded.report["kernels"][0]["timed"], 3);
        VERIFY_CONTAINS(recorded.memory("clEnqueueCommandBufferKHR", 0, 1).join(""), "after: 7");
        VERIFY_CONTAINS(box.cli({"extract", "t.cltrace", "--launch", "slowest", "-o", "p"}).error(),
                        "runs a command buffer");
        QCOMPARE(box.cli({"report", "t.cltrace", "--against", "t.cltrace"})["agreement"], "unverified");
        VERIFY_CONTAINS(Recorded(box, hostCommand("command-buffer", "race")).faults().join(""), "missing-dependency");
    }

    void semaphoresAndUnknownCommandsMayOrderQueues()
    {
        const Sandbox box;
        useVendorLayer();
        for (const QString link : {"semaphore", "early-wait", "unknown", "nothing"}) {
            const Recorded recorded(box, hostCommand("hand-over", link));
            VERIFY_STATUS(recorded.run, 0);
            QCOMPARE(recorded.faults().size(), link == "nothing" ? 1 : 0);
            QCOMPARE(recorded.remarks().contains("are not looked for"), link == "unknown");
        }
    }

    void objectsOfFetchedFunctionsExtractOrAreRefused()
    {
        const Sandbox box;
        for (const QString creator : {"clCreateBuffer", "clCreateBufferWithPropertiesINTEL", "clCreateBufferVENDOR"}) {
            useVendorLayer();
            const Recorded recorded(box, hostCommand("fetched-objects", creator), {"--data"});
            qunsetenv("OPENCL_LAYERS");
            const bool isKnown = !creator.endsWith("VENDOR");
            QCOMPARE(recorded.run.out, "11 12 \n");
            QCOMPARE(recorded.faults(), QStringList());
            QCOMPARE(recorded.counts().value(creator), isKnown ? 1 : 0);
            QCOMPARE(recorded.report["kernels"][0]["clock"], "device");
            const CliResult extracted = box.cli({"extract", "t.cltrace", "--launch", "0", "-o", creator});
            if (isKnown)
                VERIFY_STATUS(box.cli({"run", creator + "/launch.cldeck"}), 0);
            else
                VERIFY_CONTAINS(extracted.error(), "no recorded function has made");
        }
    }

    void aDescriptorIsNotReadAsData()
    {
        const Sandbox box;
        useVendorLayer();
        const Recorded recorded(box, hostCommand("descriptors"), {"--data"});
        VERIFY_STATUS(recorded.run, 0);
        QCOMPARE(recorded.faults(), QStringList());
    }

    void theLayerStartsAndEndsAsKhronosLoaderAsks()
    {
        const Sandbox box;
        const Recorded recorded(box,
                                QStringList{"env", "-u", "OPENCL_LAYERS"} +
                                    hostCommand("layer-protocol", Sandbox::program("libcldeck-recorder.so")),
                                {"--layer-only"});
        VERIFY_STATUS(recorded.run, 0);
        QCOMPARE(recorded.counts(), (QMap<QString, int>{{"clEnqueueMarkerWithWaitList", 2}}));
        QVERIFY(box.cli({"report", "t.cltrace", "--calls"})["list"][1]["device"].isObject());
        VERIFY_CONTAINS(box.cli({"doctor"}).out, "Recording works, also as a layer.");
    }

    void headersThatMacrosNameAreRecorded()
    {
        const Sandbox box;
        box.write(
            "kernels/first.h",
            "#define FIRST 40\n#ifdef OTHER\n#define NEXT \"other.h\"\n#else\n#define NEXT \"second.h\"\n#endif\n#include NEXT\n");
        box.write("kernels/other.h", "#define SECOND 1\n");
        box.write("kernels/second.h", "#define SECOND 2\n");
        QCOMPARE(Recorded(box, hostCommand("macro-headers", "-D FOLDER=" + box.path("kernels")), {"--data"}).run.out,
                 "42 \n");
        QVERIFY(QDir(box.path("kernels")).removeRecursively());
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        VERIFY_STATUS(box.cli({"run", "p/launch.cldeck"}), 0);
    }

    void aFrameOutsideEverySymbolHasNoName()
    {
        const Sandbox box;
        box.write(
            "lib.c",
            "int clGetPlatformIDs(int, void*, int*);\nint bystander(void) { return 1; }\n"
            "static int hidden(void) { int n; return clGetPlatformIDs(0, 0, &n); }\nint entry(void) { return hidden(); }\n");
        box.write("main.c", "int entry(void);\nint main(void) { return entry(); }\n");
        QVERIFY(box.succeeds({}, {"cc", "-shared", "-fPIC", "-s", "-fno-toplevel-reorder", "lib.c", "-o", "libs.so",
                                  CLDECK_OPENCL_LIBRARY}));
        QVERIFY(box.succeeds({}, {"cc", "main.c", box.path("libs.so"), "-o", "app"}));
        VERIFY_STATUS(Recorded(box, {"./app"}, {"--stacks"}).run, 0);
        const QString details = box.cli({"report", "t.cltrace", "--call", "0"}).out;
        QVERIFY(details.contains("\"entry\"") && !details.contains("bystander"));
    }

    void extensionsErrorsHaveNames()
    {
        QCOMPARE(errorName(-1138), "CL_INVALID_COMMAND_BUFFER_KHR (-1138)");
        QCOMPARE(errorName(-1001), "CL_PLATFORM_NOT_FOUND_KHR (-1001)");
        QCOMPARE(errorName(-9999), "-9999");
    }
};

CLDECK_SUITE(CliRecordExtensionsTest)

} // namespace cldeck::test

#include "test_cli_record_extensions.moc"
