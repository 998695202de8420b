// Reports of clinfo: against the live devices that they describe, and as people paste them.
#include "core/api/extensions.h"
#include "core/api/properties.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/devices/clinfo.h"
#include "core/devices/decode.h"
#include "core/devices/scan.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace cldeck::test {
namespace {

const char* const pastedClinfo =
    "\xEF\xBB\xBF```\r\n"
    "$ clinfo --raw\r\n"
    "  [NV/*]  CL_PLATFORM_NAME  NVIDIA CUDA\r\n"
    "  [NV/0]  CL_DEVICE_WARP_SIZE_NV  32\r\n"
    "  [NV/0]  CL_DEVICE_NAME  First card\r\n"
    "  [NV/0]  CL_DEVICE_OF_THE_FUTURE  1\r\n"
    "  [NV/0]  CL_DEVICE_PCI_BUS_INFO_KHR  PCI-E, 0000:2b:00.1\r\n"
    "  [NV/0]  CL_DEVICE_UUID_KHR  30313233-3435-3637-3839-616263646566\r\n"
    "  [NV/0]  CL_DEVICE_SEMAPHORE_TYPES_KHR  <printDeviceInfo:105: get it : error -30>\r\n"
    "  [NV/1]  CL_DEVICE_NAME  Second card\r\n"
    "  [NV/1]  CL_DEVICE_MAX_COMPUTE_UNITS  many\r\n"
    "  [ZZ/*]  CL_PLATFORM_NAME  Other\r\n"
    "```\r\n";

/// The names of the report's properties that are missing from the live ones, or differ.
QStringList differingFromLive(const Properties& report, const Properties& live)
{
    QStringList names;
    for (const Property& theirs : report.items) {
        const Property* ours = findNamed(live.items, theirs.name);
        if (ours == nullptr || ours->value != theirs.value || ours->error != theirs.error)
            names << textOf(theirs.name);
    }
    return names;
}

} // namespace

class CliClinfoTest : public QObject {
    Q_OBJECT
private slots:
    void aDeviceEqualsItsReport_data() { addRealDriverRows(); }
    void aDeviceEqualsItsReport()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        qputenv("POCL_MEMORY_LIMIT", "1");
        const auto live = scanDevices({});
        VERIFY_OK(live);
        const Platform& platform = live->platforms.at(0);
        for (const QString format : {"--json", "--raw"}) {
            const QString text = box.run({"clinfo", format}).out;
            const auto report = parseClinfo(text.toStdString());
            VERIFY_OK(report);
            const Platform& theirs = report->platforms.at(0);
            Properties ours = platform.devices.at(0).properties;
            Property* doubles = findNamed(ours.items, "CL_DEVICE_DOUBLE_FP_CONFIG");
            if (doubles != nullptr && format == "--raw") // It names this bit for floats alone.
                std::erase(std::get<std::vector<std::string>>(doubles->value), "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT");
            QCOMPARE(differingFromLive(theirs.properties, platform.properties), QStringList());
            QCOMPARE(differingFromLive(theirs.devices.at(0).properties, ours), QStringList());
            QCOMPARE(theirs.devices.at(0).name, platform.devices.at(0).name);

            const QRegularExpression key(R"((?:^ *|\] +|\x22)(CL_(?:PLATFORM|DEVICE|DRIVER)_\w+)(?: |\x22 :))",
                                         QRegularExpression::MultilineOption);
            for (const auto& match : key.globalMatch(text)) {
                const std::string name = match.captured(1).toStdString();
                const Properties& read =
                    name.starts_with("CL_PLATFORM_") ? theirs.properties : theirs.devices.at(0).properties;
                QVERIFY2(findNamed(read.items, name) != nullptr, name.c_str());
            }
        }
        for (const std::string& extension : platform.devices.at(0).properties.list("CL_DEVICE_EXTENSIONS"))
            QVERIFY2(!describeExtension(extension).empty(), extension.c_str());
    }

    void thePlainOutputAgreesWithTheRaw_data() { addRealDriverRows(); }
    void thePlainOutputAgreesWithTheRaw()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        qputenv("POCL_MEMORY_LIMIT", "1");
        const auto plain = parseClinfo(box.run({"clinfo"}).out.toStdString());
        const auto raw = parseClinfo(box.run({"clinfo", "--raw"}).out.toStdString());
        VERIFY_OK(plain);
        QCOMPARE(differingFromLive(plain->platforms.at(0).properties, raw->platforms.at(0).properties), QStringList());
        const Properties& read = plain->platforms.at(0).devices.at(0).properties;
        const Properties& all = raw->platforms.at(0).devices.at(0).properties;
        QCOMPARE(differingFromLive(read, all).join(' '), "");
        QCOMPARE_GE(read.items.size() * 10, all.items.size() * 9);
    }

    void aPastedReportIsRead()
    {
        const auto report = parseClinfo(pastedClinfo);
        VERIFY_OK(report);
        QCOMPARE(namesOf(report->platforms), (std::vector<std::string>{"NVIDIA CUDA", "Other"}));
        const auto& devices = report->platforms[0].devices;
        QCOMPARE(namesOf(devices), (std::vector<std::string>{"First card", "Second card"}));
        QVERIFY(devices[1].slot == (DeviceSlot{0, 1}) && devices[1].platformName == "NVIDIA CUDA");
        VERIFY_CONTAINS(devices[1].properties.items.at(1).error.render(), "many");

        const Properties live = decodeProperties(
            {{"CL_DEVICE_NAME", 0, 10, "First card"},
             {"CL_DEVICE_UUID_KHR", 0, 16, "0123456789abcdef"},
             {"CL_DEVICE_PCI_BUS_INFO_KHR", 0, 16, std::string("\0\0\0\0\x2b\0\0\0\0\0\0\0\1\0\0\0", 16)},
             {"CL_DEVICE_SEMAPHORE_TYPES_KHR", -30},
             {"CL_DEVICE_WARP_SIZE_NV", 0, 4, std::string("\x20\0\0\0", 4)}});
        QCOMPARE(namesOf(devices[0].properties.items), namesOf(live.items));
        QCOMPARE(differingFromLive(devices[0].properties, live), QStringList());
    }

    void otherTextIsRefused()
    {
        for (const char* text : {"", "hello", "[", "[/]", "#PLATFORMS 0", "\xFF\xFE", "{\"platforms\": [1, {}]}"})
            VERIFY_ERROR(parseClinfo(text), "Use the output of clinfo");
        VERIFY_ERROR(parseClinfo("{\"platforms\": [{\"CL_PLATFORM_NAME\": "), "cut short");
        VERIFY_ERROR(parseClinfo("{\"platforms\": " + std::string(100'000, '[')), "damaged");
    }

    void everyPropertyIsExplained()
    {
        for (const auto* table : {&platformProperties(), &deviceProperties()}) {
            for (const PropertySpec& spec : *table)
                QVERIFY2(!spec.help.empty() && findPropertySpec(spec.name) == &spec, spec.label.render().c_str());
        }
        QVERIFY(describeExtension("cl_nobody_knows").empty());
    }
};

CLDECK_SUITE(CliClinfoTest)

} // namespace cldeck::test

#include "test_cli_clinfo.moc"
