// cldeck-cli devices and the choice of a device, on real drivers and beside broken ones.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

QStringList platformNames(const CliResult& result)
{
    QStringList names;
    for (const auto platform : result["platforms"].toArray())
        names << platform.toObject().value("name").toString();
    return names;
}

} // namespace

class CliDevicesTest : public QObject {
    Q_OBJECT
private slots:
    void valuesAgreeWithClinfo_data() { addRealDriverRows(); }
    void valuesAgreeWithClinfo()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        const CliResult result = box.cli({"devices"});
        VERIFY_STATUS(result, 0);
        const QJsonValue properties = result["platforms"][0]["devices"][0]["properties"];
        QProcess clinfo;
        clinfo.start("clinfo", {"--raw"});
        QVERIFY(clinfo.waitForFinished(120'000));
        const QString raw = clinfo.readAllStandardOutput();
        const auto theirs = [&raw](const QString& name) {
            return QRegularExpression(name + " +(.*)").match(raw).captured(1).trimmed();
        };

        QCOMPARE(properties["CL_DEVICE_NAME"].toString("?"), theirs("CL_DEVICE_NAME"));
        QCOMPARE(properties["CL_DEVICE_LOCAL_MEM_TYPE"].toString("?"), theirs("CL_DEVICE_LOCAL_MEM_TYPE"));
        for (const char* name : {"CL_DEVICE_MAX_COMPUTE_UNITS", "CL_DEVICE_LOCAL_MEM_SIZE",
                                 "CL_DEVICE_MAX_WORK_GROUP_SIZE", "CL_DEVICE_ADDRESS_BITS"})
            QCOMPARE(QString::number(properties[name].toInteger(-1)), theirs(name));
        QCOMPARE(properties["CL_DEVICE_IMAGE_SUPPORT"], QJsonValue(theirs("CL_DEVICE_IMAGE_SUPPORT") == "CL_TRUE"));
        QCOMPARE(properties["CL_DEVICE_MAX_WORK_ITEM_SIZES"].toVariant().toStringList().join(' '),
                 theirs("CL_DEVICE_MAX_WORK_ITEM_SIZES"));
        QCOMPARE(properties["CL_DEVICE_SINGLE_FP_CONFIG"].toVariant().toStringList().join(" | "),
                 theirs("CL_DEVICE_SINGLE_FP_CONFIG"));
        QCOMPARE(properties["CL_DEVICE_EXTENSIONS"].toVariant().toStringList().join(' '),
                 theirs("CL_DEVICE_EXTENSIONS").simplified());
    }

    void platformsSortByNameAndAnEmptyOneIsExplained()
    {
        const Sandbox box({"rusticl", "pocl", "oclgrind", "clover"});
        qunsetenv("RUSTICL_ENABLE");
        const CliResult result = box.cli({"devices"});
        QCOMPARE(platformNames(result), (QStringList{"Clover", "Oclgrind", "Portable Computing Language", "rusticl"}));
        VERIFY_CONTAINS(result["platforms"][3]["advice"].toString(), "RUSTICL_ENABLE");
    }

    void aBrokenDriverIsNamedAndTheOthersList_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* script, const char* message) {
            QTest::newRow(script) << QByteArray(script) << message;
        };
        row("on load crash", "crashed (SIGSEGV) in clGetPlatformIDs");
        row("on load hang", "timed out: clGetPlatformIDs had not returned");
        row("on clGetPlatformIDs exit 0", "exited with status 0 in clGetPlatformIDs");
        row("on clGetDeviceInfo abort", "crashed (SIGABRT) in clGetDeviceInfo");
        row("on clGetPlatformIDs error -1001", "offers no platform");
    }

    void aBrokenDriverIsNamedAndTheOthersList()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, message);
        const Sandbox box;
        box.fakeDriver("bad", script);
        const CliResult result = box.cli({"devices", "--timeout", "4"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(platformNames(result), QStringList{"Portable Computing Language"});
        VERIFY_CONTAINS(result["failures"][0]["driver"].toString(), "libbad.so");
        VERIFY_CONTAINS(result["failures"][0]["message"].toString(), message);
        QCOMPARE(box.processes(), QStringList());
        QVERIFY(QDir(box.path("tmp")).isEmpty());
    }

    void faultsThatIsolationHidesDoNotShow()
    {
        const Sandbox box(QStringList{});
        box.fakeDriver("a", "exclusive yes\non unload crash\non load print Hello from the driver");
        box.fakeDriver("b", "exclusive yes\non unload hang");
        const CliResult result = box.cli({"devices"});
        QCOMPARE(platformNames(result), (QStringList{"a", "b"}));
        QCOMPARE(result["failures"].toArray().size(), 0);
        QCOMPARE(box.processes(), QStringList());
    }

    void driversAreAskedAtOnce()
    {
        // Asked one after the other, neither of the two would be found hanging while the other does.
        const Sandbox box(QStringList{});
        box.fakeDriver("a", "on load hang");
        box.fakeDriver("b", "on load hang");
        QProcess cli;
        cli.start(Sandbox::program("cldeck-cli"), {"devices", "--timeout", "0"});
        QTRY_COMPARE_WITH_TIMEOUT(box.processes().count("cldeck-worker"), 2, 60'000);
        cli.kill();
        cli.waitForFinished();
        QTRY_COMPARE(box.processes(), QStringList());
        QVERIFY(QDir(box.path("tmp")).isEmpty());
    }

    void anImpossibleSizeSpoilsOnlyItsProperty()
    {
        const Sandbox box(QStringList{});
        // The compute units, the global memory, the largest work-group and the name.
        box.fakeDriver("odd", "size 4098 0\nsize 4127 2\nsize 4100 1152921504606846976\nsize 4139 2");
        const QJsonValue device = box.cli({"devices"})["platforms"][0]["devices"][0];
        VERIFY_CONTAINS(device["errors"]["CL_DEVICE_MAX_COMPUTE_UNITS"].toString(), "size in bytes: 0");
        VERIFY_CONTAINS(device["errors"]["CL_DEVICE_GLOBAL_MEM_SIZE"].toString(), "size in bytes: 2");
        VERIFY_CONTAINS(device["errors"]["CL_DEVICE_MAX_WORK_GROUP_SIZE"].toString(), "1152921504606846976");
        VERIFY_CONTAINS(device["errors"]["CL_DEVICE_ADDRESS_BITS"].toString(), "CL_INVALID_VALUE");
        QVERIFY(device["properties"]["CL_DEVICE_GLOBAL_MEM_SIZE"].isUndefined());
        QVERIFY(device["errors"]["CL_DEVICE_SVM_CAPABILITIES"].isUndefined()); // Never asked of OpenCL 1.2.
        QCOMPARE(device["name"].toString(), "od");
        QCOMPARE(device["properties"]["CL_DEVICE_MAX_MEM_ALLOC_SIZE"].toInteger(), 1 << 28);
    }

    void findsDriversWhereEitherLoaderWould()
    {
        const Sandbox box;
        box.fakeDriver("named", "");
        QVERIFY(QFile::rename(box.path("vendors/named.icd"), box.path("named.icd")));
        qputenv("OCL_ICD_FILENAMES", box.path("libnamed.so").toUtf8() + ":libpocl.so.2"); // PoCL under a second name.
        QCOMPARE(platformNames(box.cli({"devices"})), (QStringList{"named", "Portable Computing Language"}));
        qunsetenv("OCL_ICD_FILENAMES");
        for (const char* single : {"named.icd", "libnamed.so"}) {
            qputenv("OCL_ICD_VENDORS", box.path(single).toUtf8());
            QCOMPARE(platformNames(box.cli({"devices"})), QStringList{"named"});
        }
    }

    void saysWhatToInstall()
    {
        const Sandbox box(QStringList{});
        CliResult result = box.cli({"devices"});
        VERIFY_STATUS(result, 3);
        VERIFY_CONTAINS(result.error(), "pocl-opencl-icd");
        box.write("vendors/gone.icd", "libgone.so\r\n");
        VERIFY_CONTAINS(box.cli({"devices"})["failures"][0]["message"].toString(),
                        "libgone.so: cannot open shared object file");
        VERIFY_CONTAINS(box.cli({"devices"}).error(), "is installed, but it failed");

        box.fakeDriver("empty", "devices 0");
        VERIFY_STATUS(box.cli({"devices"}), 0);
        VERIFY_STATUS(box.cli({"build", box.write("k.cl", "")}), 3);

        qputenv("LD_LIBRARY_PATH", QFileInfo(box.write("lib/libOpenCL.so.1", "")).path().toUtf8());
        result = box.cli({"devices"});
        VERIFY_STATUS(result, 3);
        VERIFY_CONTAINS(result.error(), "ocl-icd-libopencl1");
    }

    void choosesADevice()
    {
        const Sandbox box({"oclgrind"});
        const QString source = box.write("k.cl", "kernel void k(global float* out, float value) {}");
        box.fakeDriver("Zed", "");
        QCOMPARE(box.cli({"build", source})["device"].toString(), "Zed device");
        box.fakeDriver("Zulu", "type gpu");
        QCOMPARE(box.cli({"build", source})["device"].toString(), "Zulu device");
        QCOMPARE(box.cli({"build", source, "--device", "1:0"})["device"].toString(), "Zed device");
        QCOMPARE(box.cli({"build", source, "--device", "local/GRIND"})["device"].toString(), "Oclgrind Simulator");
        const CliResult ambiguous = box.cli({"build", source, "--device", "z"});
        VERIFY_STATUS(ambiguous, 2);
        VERIFY_CONTAINS(ambiguous.error(), "2:0  Zulu device");
        VERIFY_STATUS(box.cli({"build", source, "--device", "absent"}), 3);
        VERIFY_STATUS(box.cli({"build", source, "--target", "absent"}), 3);
    }

    void badUsageIsJsonToo()
    {
        const Sandbox box;
        for (const QStringList& line : QList<QStringList>{{"frobnicate"},
                                                          {"run"},
                                                          {"devices", "--timeout", "-1"},
                                                          {"run", "k.cl", "--repeat", "0"},
                                                          {"run", "absent.cl"}}) {
            const CliResult result = box.cli(line);
            VERIFY_STATUS(result, 2);
            QCOMPARE(result["ok"], QJsonValue(false));
            QVERIFY(!result.error().isEmpty());
        }
        VERIFY_CONTAINS(box.cli({"run", "--help"}, false).out, "--save VARIABLE=FILE");
    }
};

CLDECK_SUITE(CliDevicesTest)

} // namespace cldeck::test

#include "test_cli_devices.moc"
