// Extracted launches reproduce what was recorded, and edits find their way back.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {

namespace {

constexpr const char* reduceAndScan = R"(
import numpy as np, pyopencl as cl, pyopencl.array
from pyopencl.scan import InclusiveScanKernel
queue = cl.CommandQueue(cl.create_some_context(interactive=False))
values = pyopencl.array.to_device(queue, np.arange(100000, dtype=np.int32) % 7)
print(pyopencl.array.sum(values).get())
print(InclusiveScanKernel(queue.context, np.int32, "a+b", "0")(values).get()[-1])
)";

constexpr const char* doubler = R"(
import numpy as np, pyopencl as cl, pyopencl.array
queue = cl.CommandQueue(cl.create_some_context(interactive=False))
values = pyopencl.array.to_device(queue, np.arange(4, dtype=np.int32))
cl.Program(queue.context, "kernel void k(global int* v) { v[get_global_id(0)] *= 2; }").build().k(queue, (4,), None, values.data)
print(values.get())
)";

/// Extracts into `folder` and runs that. Returns what went wrong.
QString replay(const Sandbox& box, const QString& launch, const QString& folder, const QStringList& options = {})
{
    const CliResult extracted = box.cli({"extract", "t.cltrace", "--launch", launch, "-o", folder});
    const CliResult run = box.cli(QStringList{"run", folder + "/launch.cldeck", "--repeat", "1"} + options);
    if (extracted.status != 0 || run.status != 0 || run["checks"].toArray().isEmpty())
        return "launch " + launch + ": " + extracted.dump() + run.dump() + box.read(folder + "/launch.cldeck");
    return {};
}

int launchCount(const Recorded& recorded)
{
    return recorded.counts()["clEnqueueNDRangeKernel"];
}

} // namespace

class CliExtractTest : public QObject {
    Q_OBJECT

private slots:
    void hardLaunchesAreReproduced_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("argument");
        QTest::addColumn<QString>("mark");
        QTest::newRow("aliased sub-buffers") << "pocl" << "aliased" << "" << "\"count\": 3072";
        QTest::newRow("one buffer twice, closed to the host") << "pocl" << "twice" << "" << "[\"a\", \"a\"]";
        QTest::newRow("a normalised sampler, two sizes") << "pocl" << "sampled" << "" << "\"normalized\"";
        QTest::newRow("compile and link") << "pocl" << "linked" << "" << "\"link\"";
        QTest::newRow("typed values") << "pocl" << "typed" << "" << "\"big\": -9007199254740993";
        QTest::newRow("out of order") << "pocl" << "unordered" << "" << "\"add\"";
        QTest::newRow("svm") << "pocl" << "pointers" << "" << "\"offset\": 3";
        QTest::newRow("usm") << "intel" << "pointers" << "usm" << "\"offset\": 3";
        QTest::newRow("pipeline") << "pocl" << "pipeline" << "" << "\"part\": [8, 16, 32]";
        QTest::newRow("on rusticl") << "rusticl" << "twelve" << "" << "[\"v\", 7]";
    }
    void hardLaunchesAreReproduced()
    {
        QFETCH(QString, driver);
        QFETCH(QString, scenario);
        QFETCH(QString, argument);
        QFETCH(QString, mark);
        if (driver == "intel") {
            REQUIRE_INTEL();
        }
        const Sandbox box({driver});
        const Recorded recorded(box, Sandbox::withLibrariesOf(driver) + hostCommand(scenario, argument), {"--data"});
        VERIFY_STATUS(recorded.run, 0);
        const int count = launchCount(recorded);
        for (int launch = 0; launch < count && count > 1; ++launch)
            QCOMPARE(replay(box, QString::number(launch), QString("one%1").arg(launch)), "");
        QCOMPARE(replay(box, QString("0-%1").arg(count - 1), "all"), "");
        VERIFY_CONTAINS(QString(box.read("all/launch.cldeck")), mark);
    }

    void aPipelineCarriesAnEditThroughItsCopies()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("pipeline"), {"--data"});
        QCOMPARE(replay(box, "0-2", "p"), "");
        VERIFY_STATUS(box.cli({"export", "p/launch.cldeck", "--to", "python", "-o", "host"}), 0);
        QVERIFY(box.succeeds("host", {"/usr/bin/python3", "main.py"}));
        QCOMPARE(box.read("host/v2.out.bin"), box.read("p/data/v2-expected.bin"));

        // The second buffer has only what was copied from the first program's result: eight elements, less four that
        // the host then wrote.
        QVERIFY(box.edit("p/stage.cl", "+ base", "- base"));
        const CliResult run = box.cli({"run", "p/launch.cldeck"});
        VERIFY_STATUS(run, 1);
        QCOMPARE(run["checks"][1]["variable"], "v2");
        QCOMPARE(run["checks"][1]["mismatches"], 4);
    }

    void theLastFourOfTwelveBytesCount()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("twelve"), {"--data"});
        QCOMPARE(replay(box, "1", "p"), "");
        QVERIFY(box.edit("p/add.cl", "+= by", "+= by + (get_global_id(0) == 2)"));
        const CliResult run = box.cli({"run", "p/launch.cldeck"});
        VERIFY_STATUS(run, 1);
        QCOMPARE(run["checks"][0]["mismatches"], 1);
        QCOMPARE(run["checks"][0]["first_index"], 2);
    }

    void everyLaunchOfFfmpeg()
    {
        const Sandbox box;
        const Recorded recorded(box, ffmpegCommand(), {"--data"});
        QCOMPARE(launchCount(recorded), 45);
        for (int launch = 0; launch < 45; ++launch)
            QCOMPARE(replay(box, QString::number(launch), QString::number(launch)), "");
        QCOMPARE(replay(box, "0-44", "all"), "");

        QCOMPARE(replay(box, "0", "blur"), "");
        QVERIFY(box.edit("blur/avgblur.cl", "acc / count", "acc / (count + 1)"));
        VERIFY_STATUS(box.cli({"run", "blur/launch.cldeck"}), 1);
        const CliResult back = box.cli({"put-back", "blur/launch.cldeck", "-o", "after.cltrace"});
        VERIFY_STATUS(back, 1);
        QCOMPARE(back["first_difference"]["launch"], 0);
        QVERIFY(back.err.contains("MD5=") && !back.err.contains(recorded.run.out.trimmed()));
        QCOMPARE(back["comparison"].toArray().size(), 6);
    }

    void everyLaunchOfPyOpenClOnTwoDrivers()
    {
        const Sandbox box({"pocl", "oclgrind"});
        const Recorded recorded(
            box, {"env", "PYOPENCL_NO_CACHE=1", "PYOPENCL_CTX=portable", "/usr/bin/python3", "-c", reduceAndScan},
            {"--data"});
        QCOMPARE(recorded.run.out, "299995\n299995\n");
        const int count = launchCount(recorded);
        QVERIFY(count >= 5);
        for (int launch = 0; launch < count; ++launch)
            QCOMPARE(replay(box, QString::number(launch), QString::number(launch), {"--device", "portable"}), "");
        QCOMPARE(replay(box, QString("0-%1").arg(count - 1), "all", {"--device", "portable"}), "");
        QCOMPARE(replay(box, "1", "elsewhere", {"--device", "oclgrind"}), "");
    }

    void aCachedBinaryRunsAndCanBeRecordedAgain()
    {
        const Sandbox box;
        const QStringList command = {"env", "XDG_CACHE_HOME=" + box.path("cache"), "/usr/bin/python3", "-c", doubler};
        VERIFY_STATUS(box.run(command), 0);
        const Recorded recorded(box, command, {"--data"});
        const CliResult cached = box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "cached"});
        QVERIFY2(cached["from_binary"].toBool(), cached.dump());
        VERIFY_CONTAINS(cached.err, "--record-again");
        QCOMPARE(replay(box, "slowest", "binary"), "");
        VERIFY_CONTAINS(box.cli({"put-back", "binary/launch.cldeck", "--patch", "x"}).error(), "nothing to put back");

        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p", "--record-again"}), 0);
        QVERIFY(box.edit("p/k.cl", "*= 2", "*= 3"));
        VERIFY_CONTAINS(box.cli({"put-back", "p/launch.cldeck", "-o", "after.cltrace"}).err, "[0 3 6 9]");
        QCOMPARE(box.run(command).out, "[0 2 4 6]\n");
    }

    void withoutDataItRecordsThatLaunchAgain()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("twelve"));
        const CliResult refused = box.cli({"extract", "t.cltrace", "--launch", "1", "-o", "p"});
        VERIFY_STATUS(refused, 2);
        VERIFY_CONTAINS(refused.error(), "--record-again");
        QVERIFY(!QFileInfo::exists(box.path("p")));
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "1", "-o", "p", "--record-again"}), 0);
        VERIFY_STATUS(box.cli({"run", "p/launch.cldeck", "--save", "v=v.csv"}), 0);
        QCOMPARE(box.read("v.csv").simplified(), "13 14 15");
    }

    void aFailedBuildOpensWithItsOptions()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("broken"));
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--build", "1", "-o", "p"}), 0);
        const CliResult build = box.cli({"build", "p/launch.cldeck"});
        QCOMPARE(build["diagnostics"].toArray().size(), 1);
        QCOMPARE(build["diagnostics"][0]["line"], 2);
        VERIFY_CONTAINS(build["diagnostics"][0]["message"].toString(), "missing");
    }

    void launchesAreChosenByKernelOrAllFromInputs()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("solver"), {"--inputs"});
        const CliResult all = box.cli({"extract", "t.cltrace", "--all", "-o", "all"});
        QVERIFY2(all["projects"].toArray().size() == 2, all.dump());
        for (const char* kernel : {"scale", "smooth"}) {
            const CliResult run = box.cli({"run", QString("all/%1/launch.cldeck").arg(kernel), "--repeat", "1"});
            QVERIFY2(run.status == 0 && !run["checks"].toArray().isEmpty(), run.dump());
        }
        QCOMPARE(box.cli({"extract", "t.cltrace", "--kernel", "smooth", "-o", "one"})["kernels"][0], "smooth");
        VERIFY_CONTAINS(box.cli({"extract", "t.cltrace", "--kernel", "smoth", "-o", "p"}).error(), "smooth");
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--call", "0", "-o", "p"}), 2);
        // Both programs define both kernels, with other options.
        const Recorded apart(box, hostCommand("solver", "cancel"), {"--data"});
        QCOMPARE(replay(box, "0-6", "apart"), "");
    }

    void aSourceOfSingleTokensIsFormattedAndStillGoesBack()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("tokens"), {"--data"});
        QCOMPARE(replay(box, "0", "p"), "");
        VERIFY_CONTAINS(QString(box.read("p/advance.cl")), "kernel void advance(global int* v)");
        QVERIFY(box.edit("p/advance.cl", "STEP 3", "STEP 4"));
        const CliResult back = box.cli({"put-back", "p/launch.cldeck", "-o", "after.cltrace"});
        QCOMPARE(back["replaced"], 1);
        VERIFY_CONTAINS(back.err, "5 6 7 8");
    }

    void anEditedHeaderGoesBackAndIntoAPatch()
    {
        const Sandbox box;
        QDir(box.path()).mkpath("headers/deep");
        box.write("headers/outer.h", "#include \"deep/inner.h\"\n");
        box.write("headers/deep/inner.h", "#include \"../last.h\"\n");
        box.write("headers/last.h", "// Nothing yet.\n");
        const Recorded recorded(box, hostCommand("twelve", "-DHEADER -I headers"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        VERIFY_CONTAINS(box.cli({"put-back", "p/launch.cldeck", "-o", "after.cltrace"}).error(), "as it was extracted");

        QVERIFY(box.edit("p/include/last.h", "// Nothing yet.", "#define get_global_id(d) 0"));
        const CliResult back = box.cli({"put-back", "p/launch.cldeck", "-o", "after.cltrace", "--patch", "edit.patch"});
        QCOMPARE(back["agreement"], "different");
        QCOMPARE(back["replaced"], 1);
        VERIFY_CONTAINS(back.err, " 2 3 \n");
        QVERIFY(box.succeeds({}, {"patch", "-p1", "-i", "edit.patch"}));
        QCOMPARE(box.read("headers/last.h"), "#define get_global_id(d) 0\n");

        box.write("p/include/last.h", "\uFEFF#define get_global_id(d) 0\r\n");
        VERIFY_STATUS(box.cli({"put-back", "p/launch.cldeck", "--patch", "saved.patch"}), 0);
        QCOMPARE(box.read("saved.patch"), box.read("edit.patch"));

        QVERIFY(QDir(box.path("headers")).removeRecursively());
        VERIFY_STATUS(box.cli({"build", "p/launch.cldeck"}), 0);
    }

    void itSaysIfTheProgramNeverCameUp()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("twice"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        QVERIFY(box.edit("p/twice.cl", "+= 5", "+= 6"));
        QVERIFY(box.edit("p/origin.json", "\"twice\",", "\"twelve\","));
        const CliResult back = box.cli({"put-back", "p/launch.cldeck", "-o", "after.cltrace", "--trust"});
        VERIFY_STATUS(back, 1);
        VERIFY_CONTAINS(back.error(), "no launch that your edit fits");
    }

    void badRequestsAreNamed()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("twelve"), {"--data"});
        box.write("taken/mine.txt", "mine");
        for (const auto& [launch, folder, cause] : {std::tuple{"2", "p", "the trace has 2"},
                                                    {"1-0", "p", "3-7"},
                                                    {"x", "p", "slowest"},
                                                    {"0", "taken", "not empty"}}) {
            const CliResult result = box.cli({"extract", "t.cltrace", "--launch", launch, "-o", folder});
            VERIFY_STATUS(result, 2);
            VERIFY_CONTAINS(result.error(), cause);
        }
    }
};

CLDECK_SUITE(CliExtractTest)

} // namespace cldeck::test

#include "test_cli_extract.moc"
