// Where the time went: the summary, the advice, the exports, and programs in SYCL or for an FPGA.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {

namespace {

constexpr const char* syclSource = R"(
#include <sycl/sycl.hpp>
int main() {
    sycl::queue queue{sycl::property::queue::in_order()};
    std::vector<int> host(4096, 1);
    int* values = sycl::malloc_device<int>(4096, queue);
    queue.memcpy(values, host.data(), 16384);
    queue.submit([&](sycl::handler& h) { h.parallel_for<class AddIndex>(sycl::nd_range<1>(4096, 64), [=](sycl::nd_item<1> i) { values[i.get_global_id(0)] += i.get_global_id(0); }); });
    queue.memcpy(host.data(), values, 8192).wait();
    return host[5] == 6 ? 0 : 1;
}
)";

QStringList adviceOf(const CliResult& report)
{
    QStringList kinds;
    for (const QJsonValue advice : report["advice"].toArray())
        kinds << advice["kind"].toString();
    return kinds;
}

QJsonValue entryWith(const QJsonValue& list, const char* key, const QJsonValue& value)
{
    for (const QJsonValue entry : list.toArray()) {
        if (entry[key] == value)
            return entry;
    }
    return {};
}

} // namespace

class CliHotspotsTest : public QObject {
    Q_OBJECT

private slots:
    void adviceFiresAndStaysSilent_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind :
             {"repeated-build", "repeated-upload", "tiny-transfers", "tiny-launches", "needless-finish",
              "needless-blocking", "allocation-in-loop", "serial-transfers", "copy-on-shared-memory",
              "misaligned-host-pointer", "local-size", "few-work-groups", "padding", "fetched-binaries"})
            QTest::newRow(kind) << kind;
    }
    void adviceFiresAndStaysSilent()
    {
        QFETCH(QString, kind);
        // Of the drivers here, only the simulator has memory of its own.
        const Sandbox box({kind == "serial-transfers" ? "oclgrind" : "pocl"});
        qputenv("POCL_MAX_PTHREAD_COUNT", "4");
        if (kind == "fetched-binaries") // A binary in the driver's cache takes no time.
            qputenv("POCL_CACHE_DIR", box.path("cold").toUtf8());
        const QStringList options = kind == "repeated-upload" ? QStringList{"--data"} : QStringList();
        const Recorded good(box, hostCommand(kind, "good"), options);
        VERIFY_STATUS(good.run, 0);
        QCOMPARE(adviceOf(good.report), QStringList());

        const Recorded bad(box, hostCommand(kind), options);
        QCOMPARE(adviceOf(bad.report), QStringList{kind});
        const QJsonValue advice = bad.report["advice"][0];
        QVERIFY(advice["stake_ns"].toInteger() > 0 &&
                advice["stake_ns"].toInteger() < bad.report["summary"]["total_ns"].toInteger());
        QVERIFY(advice["evidence"].toString().contains(QRegularExpression("\\d")));
        VERIFY_STATUS(box.cli({"report", "t.cltrace", "--call", QString::number(advice["calls"][0].toInt(-1))}), 0);
    }

    void theExampleHasWhatIsPlantedInIt()
    {
        const Sandbox box;
        const Recorded recorded(box, {Sandbox::program("cldeck-wasteful")}, {"--data"});
        QStringList kinds = adviceOf(recorded.report);
        kinds.sort();
        QCOMPARE(
            kinds.join(' '),
            "allocation-in-loop copy-on-shared-memory needless-blocking needless-finish repeated-build repeated-upload tiny-launches tiny-transfers");
        QCOMPARE(recorded.report["kernel_sizes"][0]["name"], "smooth");
        QCOMPARE(entryWith(recorded.report["transfers"], "direction", "download")["bytes"], 12 << 20);

        const QJsonValue summary = recorded.report["summary"];
        const auto time = [&summary](const QString& key) { return summary[key + "_ns"].toInteger(); };
        QCOMPARE(time("kernels") + time("transfers") + time("builds") + time("api") + time("host"), time("total"));
        QCOMPARE(time("device_idle"), recorded.report["devices"][0]["idle_ns"].toInteger());
        QVERIFY(time("builds") > 0 &&
                time("builds") <=
                    entryWith(recorded.report["functions"], "name", "clBuildProgram")["total_ns"].toInteger());
    }

    void aKernelThatIsTiedToItsLocalSizeGetsNoAdviceOnIt()
    {
        const Sandbox box;
        for (const QString option : {"-DFREE", "-DREQUIRED", "-DUSED"})
            QCOMPARE(adviceOf(Recorded(box, hostCommand("tied-local-size", option)).report).contains("local-size"),
                     option == "-DFREE");
    }

    void anUploadIsNeededAfterAKernelThatCastsConstAway()
    {
        const Sandbox box;
        for (const auto& [statement, isRepeated] : {std::pair("((global uint*)out)[i] = *(global const uint*)in", true),
                                                    std::pair("((global int*)in)[i] = 7", false)})
            QCOMPARE(adviceOf(Recorded(box, hostCommand("const-upload", statement), {"--inputs"}).report)
                         .contains("repeated-upload"),
                     isRepeated);
    }

    void timesWithDataAreNotComparedWithPlainOnes()
    {
        const Sandbox box;
        const Recorded plain(box, hostCommand("needless-finish"));
        QVERIFY(QFile::rename(box.path("t.cltrace"), box.path("plain.cltrace")));
        const Recorded withData(box, hostCommand("needless-finish"), {"--data"});
        QVERIFY(box.cli({"report", "t.cltrace", "--against", "plain.cltrace"})["comparison"][0]["trend"].isNull());
        QVERIFY(box.cli({"report", "t.cltrace", "--against", "t.cltrace"})["comparison"][0]["trend"].isString());
        VERIFY_CONTAINS(box.cli({"report", "t.cltrace", "--against", "plain.cltrace"}, false).out, "Not comparable");
    }

    void aWorkGroupFillsASubSliceOfIntelsGpu()
    {
        const Sandbox box;
        qputenv("OPENCL_LAYERS", Sandbox::program("libvendor_layer.so").toUtf8());
        qputenv("VENDOR", "intel");
        const Recorded recorded(box, hostCommand("few-work-groups"));
        VERIFY_STATUS(recorded.run, 0);
        QCOMPARE(adviceOf(recorded.report), QStringList());
    }

    void aPeriodFiltersTheReports()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("needless-finish"));
        const QJsonValue tenth = box.cli({"report", "t.cltrace", "--function", "clEnqueueNDRangeKernel"})["list"][10];
        const CliResult late =
            box.cli({"report", "t.cltrace", "--since", QString::number(tenth["start_ns"].toDouble() / 1e9, 'f', 9)});
        QCOMPARE(late["kernel_sizes"][0]["count"], 10);
        QCOMPARE(late["summary"]["builds_ns"], 0);
        VERIFY_STATUS(box.cli({"report", "t.cltrace", "--since", "2", "--until", "1"}), 2);
    }

    void whatIsPausedCountsInNoTotal()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("twelve"), {"--data", "--resume-after", "1000"});
        QCOMPARE(recorded.run.out, "13 14 15 \n");
        QCOMPARE(recorded.report["calls"], 0);
        VERIFY_CONTAINS(recorded.remarks(), "paused");
        VERIFY_CONTAINS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}).error(), "lacks the contents");
    }

    void perfettoGetsSlicesAndArrows()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("unordered"));
        VERIFY_STATUS(box.cli({"convert", "t.cltrace", "--to", "perfetto", "-o", "t.json"}), 0);
        QMap<QString, int> counts;
        for (const QJsonValue event : QJsonDocument::fromJson(box.read("t.json"))["traceEvents"].toArray())
            ++counts[event["ph"].toString() + " " +
                     (event["ph"] == "X" && event["pid"] == 1 ? "host" : event["name"].toString())];
        QCOMPARE(counts["X host"], recorded.report["calls"].toInt());
        QCOMPARE(counts["X add"], 2);
        QCOMPARE(counts["s enqueue"], 4);
        QCOMPARE(counts["f enqueue"], 4);
        QCOMPARE(counts["f event"], 1);
    }

    void htmlStandsAloneAndNamesStayText()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("repeated-build", "<script>alert(1)</script>"));
        VERIFY_STATUS(box.cli({"convert", "t.cltrace", "--to", "html", "-o", "t.html"}), 0);
        const QString page = box.read("t.html");
        for (const char* part : {"&lt;script&gt;", "The same program is built again", "<svg", "clBuildProgram"})
            VERIFY_CONTAINS(page, part);
        QVERIFY(!page.contains(QRegularExpression("<script|src=|href=|url\\(")));
        VERIFY_STATUS(box.cli({"convert", "t.cltrace", "--to", "html", "-o", "t.cltrace"}), 2);
    }

    void anFpgaProfileIsReadByLine()
    {
        const Sandbox box;
        const QString file = Sandbox::sourceFile("tests/data/synthetic_fpga_profile.json");
        const CliResult report = box.cli({"report", file});
        VERIFY_STATUS(report, 0);
        QCOMPARE(report["summary"]["kernels_ns"], 5'000'000);
        QCOMPARE(report["summary"]["transfers_ns"], 500'000);
        QCOMPARE(entryWith(report["lines"], "line", 5)["occupancy"], 0.9);
        QVERIFY(entryWith(report["lines"], "line", 5)["stall"].isNull());
        const QJsonValue load = entryWith(report["lines"], "line", 6);
        QCOMPARE(load["stall"], 0.25);
        QCOMPARE(load["idle"], 0.1);
        QCOMPARE(load["bandwidth_mbps"], 700);
        QCOMPARE(entryWith(report["lines"], "line", 7)["mean_depth"], 5);
        QCOMPARE(entryWith(report["lines"], "line", 7)["max_depth"], 16);
        for (const char* format : {"perfetto", "csv", "html"}) {
            const CliResult converted = box.cli({"convert", file, "--to", format, "-o", "out"});
            VERIFY_STATUS(converted, 0);
            QCOMPARE(converted["rows"], 3);
        }

        VERIFY_CONTAINS(box.cli({"report", box.write("other.json", "{}")}).error(), "json_type");
        QVERIFY(QFile::copy(file, box.path("bad.json")) && box.edit("bad.json", "\"7000000\"", "\"7\""));
        VERIFY_CONTAINS(box.cli({"report", "bad.json"}).error(), "kernels.nodes[1]");
    }

    void theFpgaEmulatorGetsTheDeviceView()
    {
        const QString folder = Sandbox::intelFolder() + "-fpga/lib";
        if (!QFileInfo::exists(folder))
            QSKIP("Intel's FPGA emulator is not in build/intel-fpga. docs/architecture.md says how to get it.");
        const Sandbox box;
        const Recorded recorded(box,
                                QStringList{"env", "OCL_ICD_VENDORS=" + folder + "/intel-ocl-cpu/libintelocl_emu.so",
                                            "LD_LIBRARY_PATH=" + folder + "/intel-ocl-cpu:" + folder} +
                                    hostCommand("twelve"));
        QCOMPARE(recorded.run.out, "13 14 15 \n");
        QVERIFY(recorded.report["devices"][0]["fpga"].toBool());
        QCOMPARE(recorded.report["devices"][0]["downloaded_bytes"], 12);
        VERIFY_CONTAINS(box.cli({"report", "t.cltrace"}, false).out, "The host was in clBuildProgram");
    }

    void aSyclProgramHasReadableNamesAndItsTransfers()
    {
        const QString folder = Sandbox::intelFolder() + "-sycl";
        if (!QFileInfo::exists(folder + "/bin/icpx"))
            QSKIP("DPC++ is not in build/intel-sycl. docs/architecture.md says how to get it.");
        const Sandbox box;
        qputenv("OCL_ICD_VENDORS", (folder + "/etc/OpenCL/vendors").toUtf8());
        box.write("main.cpp", syclSource);
        QVERIFY(box.succeeds({}, {folder + "/bin/icpx", "-fsycl", "main.cpp", "-o", "main"}));
        const Recorded recorded(box, {"env", "LD_LIBRARY_PATH=" + folder + "/lib", "./main"}, {"--data"});
        VERIFY_STATUS(recorded.run, 0);
        QCOMPARE(recorded.report["kernels"][0]["name"], "AddIndex");
        QCOMPARE(entryWith(recorded.report["transfers"], "direction", "upload")["bytes"], 16384);
        QCOMPARE(entryWith(recorded.report["transfers"], "direction", "download")["bytes"], 8192);
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        const CliResult run = box.cli({"run", "p/launch.cldeck"});
        VERIFY_STATUS(run, 0);
        QCOMPARE(run["checks"].toArray().size(), 1);
    }
};

CLDECK_SUITE(CliHotspotsTest)

} // namespace cldeck::test

#include "test_cli_hotspots.moc"
