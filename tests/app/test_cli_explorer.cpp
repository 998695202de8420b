// The doctor on broken installations, peaks, reports side by side, and advice on processors.
#include "core/devices/hardware.h"
#include "core/devices/processor.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace cldeck::test {
namespace {

/// Each failure as "name: message / advice".
QString failuresOf(const CliResult& result)
{
    QStringList lines;
    for (const QJsonValue check : result["checks"].toArray()) {
        if (!check["ok"].toBool())
            lines << check["name"].toString() + ": " + check["message"].toString() + " / " +
                         check["advice"].toString("no advice");
    }
    return lines.join('\n');
}

Device cpuDevice(const std::string& name, std::uint64_t floats)
{
    return {name,
            {},
            {},
            {},
            {{{"CL_DEVICE_TYPE", std::vector<std::string>{"CL_DEVICE_TYPE_CPU"}, {}},
              {"CL_DEVICE_VERSION", std::string("OpenCL 3.0 PoCL"), {}},
              {"CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT", floats, {}}}}};
}

QMap<QString, QString> adviceOn(const char* cpuinfo, const Device& device)
{
    QMap<QString, QString> texts;
    for (const Advice& advice : adviceFor(identifyProcessor(cpuinfo), device))
        texts[textOf(advice.name)] = textOf(advice.text.render());
    return texts;
}

} // namespace

class CliExplorerTest : public QObject {
    Q_OBJECT
private slots:
    void aSoundInstallationHasNoFailure()
    {
        const Sandbox box({"pocl", "rusticl", "oclgrind"});
        const CliResult result = box.cli({"doctor"});
        // The machine's own hardware is not the test's to set up.
        QVERIFY2(!failuresOf(result).contains(
                     QRegularExpression("^(loader|driver|variable|device):", QRegularExpression::MultilineOption)),
                 result.dump().constData());
        QCOMPARE(result.out.count("builds and runs a kernel correctly"), 3);
        VERIFY_CONTAINS(result["checks"][0]["message"].toString(), "The loader is ");
        qunsetenv("RUSTICL_ENABLE");
        VERIFY_CONTAINS(box.cli({"doctor"}).out, "only if the variable RUSTICL_ENABLE");
    }

    void theDoctorNamesEachCause_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const char* name, const char* damage, const char* pattern) {
            QTest::newRow(name) << damage << pattern;
        };
        row("removed", "echo /nowhere/libgone.so >vendors/x.icd",
            "driver: .*No such file.* / Install the driver again.*x.icd");
        row("empty", ": >vendors/x.icd", "driver: .*names no library. / An .icd file must");
        row("no library", "seq 500 >libx.so; echo $PWD/libx.so >vendors/x.icd",
            "driver: .*invalid ELF header / That file is no library");
        row("no driver", "echo libm.so.6 >vendors/x.icd",
            "driver: .*offers no platform. / The library is no OpenCL driver");
        row("dependency",
            ": >e.c; cc -shared e.c -o libdep.so; cc -shared e.c -Wl,--no-as-needed -L. -ldep -o libx.so; rm libdep.so; echo $PWD/libx.so >vendors/x.icd",
            "driver: .*libdep.so: cannot open.* / The driver needs a library");
        row("nothing installed", "rm vendors/*", "device: .* / No OpenCL driver is installed");
        row("vendors", "export OCL_ICD_VENDORS=/nowhere/",
            "variable: OCL_ICD_VENDORS names /nowhere/, which does not exist");
        row("filenames", "export OCL_ICD_FILENAMES=libpocl.so.2",
            "variable: OCL_ICD_FILENAMES.* / This loader ignores it");
        row("hidden", "export CUDA_VISIBLE_DEVICES=", "variable: CUDA_VISIBLE_DEVICES= / It hides every GPU");
        row("loader", ": >libOpenCL.so.1; export LD_LIBRARY_PATH=$PWD", "loader: .*ocl-icd-libopencl1");
        row("fpga",
            "mkdir bin; printf '#!/bin/sh\\necho DIAGNOSTIC_FAILED\\n' >bin/aocl; chmod +x bin/aocl; export INTELFPGAOCLSDKROOT=$PWD",
            "aocl: .*DIAGNOSTIC_FAILED / Install the board");
    }

    void theDoctorNamesEachCause()
    {
        QFETCH(QString, damage);
        QFETCH(QString, pattern);
        const Sandbox box;
        const CliResult result =
            box.run({"sh", "-c", damage + "; exec \"$0\" doctor --json", Sandbox::program("cldeck-cli")});
        VERIFY_STATUS(result, 3);
        QVERIFY2(failuresOf(result).contains(QRegularExpression(pattern)), qPrintable(failuresOf(result)));
    }

    void aDriverThatCrashesOrMiscalculatesIsCaught()
    {
        const Sandbox box(QStringList{});
        box.fakeDriver("Early", "on load crash");
        box.fakeDriver("Late", "on clBuildProgram abort");
        box.fakeDriver("Idle", "");
        const QString failures = failuresOf(box.cli({"doctor"}));
        VERIFY_CONTAINS(failures, "it can take down any program");
        VERIFY_CONTAINS(failures, "crashed (SIGABRT) in clBuildProgram");
        VERIFY_CONTAINS(failures, "Idle device: A simple kernel gave a wrong result.");
        const CliResult peak = box.cli({"peak", "--device", "idle"});
        VERIFY_STATUS(peak, 3);
        VERIFY_CONTAINS(peak.error(), "fp32: The device computed a wrong result");
        QVERIFY(peak["fp32_gflops"].isNull());
    }

    void aGpuWithoutADriverAndAClosedNodeAreNamed()
    {
        const Sandbox box;
        for (const auto& [slot, vendor, kind] :
             {std::tuple{"a", "0x10de", "0x030200"}, {"b", "0x1002", "0x030000"}, {"c", "0x8086", "0x020000"}}) {
            box.write(QString("sys/bus/pci/devices/%1/vendor").arg(slot), vendor);
            box.write(QString("sys/bus/pci/devices/%1/class").arg(slot), kind);
        }
        QFile::link("../../drivers/amdgpu", box.path("sys/bus/pci/devices/b/driver"));
        box.write("dev/dri/renderD128", "");
        QFile::setPermissions(box.write("dev/kfd", ""), {});
        QStringList lines;
        for (const Finding& finding : examineHardware(box.path().toStdString(), {}))
            lines << (finding.ok ? "ok" : textOf(finding.message.render() + " " + finding.advice.render()));
        QCOMPARE(lines.size(), 4);
        VERIFY_CONTAINS(lines[0], "NVIDIA a is not bound to its vendor's kernel module");
        VERIFY_CONTAINS(
            lines[1],
            "has the kernel module amdgpu, but no OpenCL driver offers it. Install one of these packages: rocm");
        QCOMPARE(lines[2], "ok");
        VERIFY_CONTAINS(lines[3], "dev/kfd. Join the group");
    }

    void peaksAreMeasuredAndKept_data() { addRealDriverRows(); }
    void peaksAreMeasuredAndKept()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        const CliResult result = box.cli({"peak", "--timeout", "0"});
        VERIFY_STATUS(result, 0);
        for (const char* key : {"bandwidth_gbps", "local_bandwidth_gbps", "fp32_gflops", "int32_giops",
                                "pinned_download_gbps", "launch_latency_ns"})
            QVERIFY2(result[key].toDouble() > 0, key);
        const QStringList kept = QDir(box.path("home/data/cldeck/peaks")).entryList(QDir::Files);
        QCOMPARE(kept.size(), 1);
        QCOMPARE(QJsonDocument::fromJson(box.read("home/data/cldeck/peaks/" + kept.front()))["fp32_gflops"],
                 result["fp32_gflops"]);
    }

    void aSavedReportComesBackAndIsCompared()
    {
        const Sandbox box({"oclgrind"});
        const CliResult live = box.cli({"devices"});
        box.write("mine.json", live.out.toUtf8());
        QCOMPARE(box.cli({"devices", "--report", "mine.json"})["platforms"][0]["devices"],
                 live["platforms"][0]["devices"]);
        QCOMPARE(box.cli({"devices", "--report", "mine.json", "--differences"})["comparison"].toArray().size(), 0);
        box.write("other.json", live.out.toUtf8()
                                    .replace("_LOCAL_MEM_SIZE\": 32768", "_LOCAL_MEM_SIZE\": 32769")
                                    .replace("Oclgrind Simulator", "A|B"));
        const CliResult table = box.cli(
            {"devices", "--report", "other.json", "--compare", "0:0", "--compare", "1:0", "--differences"}, false);
        VERIFY_CONTAINS(table.out, "| `CL_DEVICE_LOCAL_MEM_SIZE` | 32768 | 32769 |\n");
        VERIFY_CONTAINS(table.out, "| `CL_DEVICE_NAME` | Oclgrind Simulator | A\\|B |\n");
        QCOMPARE(table.out.count("CL_DEVICE"), 2);
        VERIFY_CONTAINS(box.cli({"devices", "--report",
                                 box.write("new.json", live.out.toUtf8().replace("\"format\": 1", "\"format\": 2"))})
                            .error(),
                        "has the format 2");
        VERIFY_STATUS(box.cli({"devices", "--report", box.write("notes.txt", "hello")}), 2);
    }

    void imageFormatsComeOnRequest()
    {
        const Sandbox box;
        QVERIFY(!box.cli({"devices"}).out.contains("image_formats"));
        const QJsonValue device = box.cli({"devices", "--extras"})["platforms"][0]["devices"][0];
        QVERIFY(device["image_formats"].toArray().contains(
            QJsonObject{{"image", "2d"}, {"order", "CL_RGBA"}, {"channel", "CL_FLOAT"}, {"access", "RW+"}}));
        VERIFY_CONTAINS(box.run({"clinfo", "--raw"}).out.simplified(),
                        "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE " +
                            QString::number(device["preferred_work_group_size_multiple"].toInt()) + " ");
        VERIFY_CONTAINS(device["processor"]["gcc"].toString(), "-O3 -m");
    }

    void aFailingDriverHidesNoOthersExtras()
    {
        const Sandbox box;
        box.fakeDriver("Crashing", "on clCreateContext crash");
        box.fakeDriver("Hanging", "on clCreateContext hang");
        const CliResult listed = box.cli({"devices", "--extras", "--timeout", "15"});
        VERIFY_STATUS(listed, 0);
        QVERIFY(!listed["platforms"][2]["devices"][0]["image_formats"].toArray().isEmpty());
        QCOMPARE(listed["failures"].toArray().size(), 2);
        VERIFY_CONTAINS(listed["failures"][0]["message"].toString(), "Crashing device");
        const CliResult examined = box.cli({"doctor", "--timeout", "15"});
        VERIFY_STATUS(examined, 3);
        QCOMPARE(examined.out.count("builds and runs a kernel correctly"), 1);
    }

    void processorsGetTheirFlags()
    {
        const auto epyc = adviceOn("vendor_id : AuthenticAMD\ncpu family : 25\nmodel : 1\nflags : sse2 avx avx2 fma\n",
                                   cpuDevice("pthread-haswell-AMD EPYC", 8));
        QCOMPARE(epyc["clang"], "-O3 -march=znver3");
        QCOMPARE(epyc["oneapi"], "-O3 -march=core-avx2");
        VERIFY_CONTAINS(epyc["driver"],
                        "full vector width. It compiles for \"haswell\", and so does not tune for znver3.");
        const auto xeon =
            adviceOn("vendor_id : GenuineIntel\ncpu family : 6\nmodel : 85\nflags : avx2 avx512vl avx512_vnni\n",
                     cpuDevice("Xeon", 8));
        QCOMPARE(xeon["gcc"], "-O3 -march=cascadelake -mprefer-vector-width=512");
        QVERIFY(xeon["oneapi"].startsWith("-O3 -xcascadelake"));
        VERIFY_CONTAINS(xeon["driver"], "vectors of 256 bits, but the processor has 512");
        QCOMPARE(adviceOn("vendor_id : AuthenticAMD\ncpu family : 99\nmodel : 1\nflags : sse2 avx2\n",
                          cpuDevice("New", 8))["gcc"],
                 "-O3 -march=x86-64-v3");
        QCOMPARE(adviceOn("CPU implementer : 0x41\nCPU part : 0xd4f\nFeatures : asimd sve sve2\n",
                          cpuDevice("Grace", 4))["gcc"],
                 "-O3 -mcpu=neoverse-v2");
    }

    void flagsFollowWhatAllCoresReallyHave()
    {
        const auto flagsFor = [](const std::string& cpuinfo) { return compilerFlagsFor(identifyProcessor(cpuinfo)); };
        const std::string zen4 = "vendor_id : AuthenticAMD\ncpu family : 25\nmodel : 17\nflags : avx avx2";
        QCOMPARE(flagsFor(zen4), "-O3 -march=x86-64-v3 -mtune=znver4");
        QCOMPARE(flagsFor(zen4 + " avx512vl\n\nflags : avx avx2"), "-O3 -march=x86-64-v3 -mtune=znver4");
        const std::string arm =
            "CPU implementer : 0x41\nCPU part : 0xd40\nFeatures : asimd atomics asimdrdm dcpop asimddp";
        QCOMPARE(flagsFor(arm), "-O3 -march=armv8.2-a+dotprod -mtune=neoverse-v1");
        QCOMPARE(flagsFor(arm + " sve\n\nCPU part : 0xd05"), "-O3 -march=armv8.2-a+dotprod+sve");
        QCOMPARE(identifyProcessor(arm + " sve").vectorBits, 256U);
        QCOMPARE(identifyProcessor(arm + " sve\nsve_default_vector_length : 64").vectorBits, 512U);
        QCOMPARE(flagsFor("CPU implementer : 0x46\nCPU part : 0x001\nFeatures : asimd sve"), "-O3 -mcpu=a64fx");
    }
};

CLDECK_SUITE(CliExplorerTest)

} // namespace cldeck::test

#include "test_cli_explorer.moc"
