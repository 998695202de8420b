// The findings that depend on a launch's time, and the traits of devices, with numbers in place of a device.
#include "core/profiling/count_findings.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

constexpr DeviceTraits judgedGpu{true, 32, 32, 32, 132, 4 * mebibyte};
constexpr Roofline judgedRoofs{60000, 3000};

QString kindsFor(std::uint64_t groups, LineCounts counts, std::uint64_t bufferBytes, double nanoseconds)
{
    LaunchCost launch{{"k", groups, groups, {256}}};
    launch.counts = counts;
    launch.bufferBytes = bufferBytes;
    launch.nanoseconds = nanoseconds;
    QStringList kinds;
    for (const PerformanceFinding& finding : findingsOfCounts(launch, judgedGpu, judgedRoofs))
        kinds << QString::fromUtf8(nameOf(finding.kind));
    return kinds.join(' ');
}

} // namespace

class CountFindingsTest : public QObject {
    Q_OBJECT
private slots:
    void aLaunchIsTooSmallOnlyIfItTakesLong()
    {
        QCOMPARE(kindsFor(4, {}, 0, 1e6), "small-launch");
        QCOMPARE(kindsFor(4, {}, 0, 1e4), "");
        QCOMPARE(kindsFor(132, {}, 0, 1e6), "");
    }

    void theArithmeticRoofNeedsARateNearIt()
    {
        const LineCounts counts{.flops = 50'000'000'000};
        QCOMPARE(kindsFor(1000, counts, 0, 1e6), "at-roof");
        QCOMPARE(kindsFor(1000, counts, 0, 2e6), "");
        QCOMPARE(kindsFor(1000, counts, 0, 1e5), ""); // The compiler has removed the work.
    }

    void whatFitsTheCacheIsNotAtTheRoofOfMemory()
    {
        const LineCounts counts{.globalBytes = 2'700'000'000};
        QCOMPARE(kindsFor(1000, counts, 2'000'000'000, 1e6), "at-roof");
        QCOMPARE(kindsFor(1000, counts, mebibyte, 1e6), "");
        QCOMPARE(kindsFor(1000, counts, 200 * mebibyte, 1e6), ""); // Each byte is read many times.
    }

    void aDeviceIsJudgedByWhatItReports()
    {
        const auto traitsWith = [](const char* memory, std::vector<Property> more) {
            Device device;
            device.properties.items = std::move(more);
            device.properties.items.push_back({"CL_DEVICE_TYPE", std::vector<std::string>{"CL_DEVICE_TYPE_GPU"}, {}});
            device.properties.items.push_back({"CL_DEVICE_LOCAL_MEM_TYPE", std::string(memory), {}});
            device.properties.items.push_back({"CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE", std::uint64_t{128}, {}});
            const Kernel kernel{.name = "k", .parameters = {}, .preferredMultiple = 16};
            const DeviceTraits traits = traitsOf(device, &kernel);
            return QString("%1 %2 %3").arg(traits.lanes).arg(traits.sectorSize).arg(traits.banks);
        };
        const Property banks{"CL_DEVICE_LOCAL_MEM_BANKS_AMD", std::uint64_t{32}, {}};
        QCOMPARE(traitsWith("CL_LOCAL", {{"CL_DEVICE_WARP_SIZE_NV", std::uint64_t{32}, {}}}), "32 32 32");
        QCOMPARE(traitsWith("CL_LOCAL", {{"CL_DEVICE_WAVEFRONT_WIDTH_AMD", std::uint64_t{64}, {}}, banks}),
                 "64 128 32");
        QCOMPARE(traitsWith("CL_LOCAL", {{"CL_DEVICE_VENDOR_ID", std::uint64_t{0x8086}, {}}}), "16 128 16");
        QCOMPARE(traitsWith("CL_GLOBAL", {banks}), "16 128 0");
    }
};

CLDECK_SUITE(CountFindingsTest)

} // namespace cldeck::test

#include "test_count_findings.moc"
