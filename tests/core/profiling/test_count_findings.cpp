// The findings that depend on a launch's time, and the traits of devices, with numbers in place of a device.
#include "core/profiling/count_findings.h"
#include "tests/support/unit/unit.h"

namespace cldeck::test {
namespace {

constexpr DeviceTraits judgedGpu{true, 32, 32, 32, 132, 4 * mebibyte};
constexpr Roofline judgedRoofs{60000, 3000};

std::string kindsFor(std::uint64_t groups, LineCounts counts, std::uint64_t bufferBytes, double nanoseconds)
{
    LaunchCost launch{{"k", groups, groups, {256}}};
    launch.counts = counts;
    launch.bufferBytes = bufferBytes;
    launch.nanoseconds = nanoseconds;
    std::vector<std::string> kinds;
    for (const PerformanceFinding& finding : findingsOfCounts(launch, judgedGpu, judgedRoofs))
        kinds.emplace_back(nameOf(finding.kind));
    return join(kinds, " ");
}

} // namespace

TEST_CASE("a launch is too small only if it takes long")
{
    REQUIRE_EQ(kindsFor(4, {}, 0, 1e6), "small-launch");
    REQUIRE_EQ(kindsFor(4, {}, 0, 1e4), "");
    REQUIRE_EQ(kindsFor(132, {}, 0, 1e6), "");
}

TEST_CASE("the arithmetic roof needs a rate near it")
{
    const LineCounts counts{.flops = 50'000'000'000};
    REQUIRE_EQ(kindsFor(1000, counts, 0, 1e6), "at-roof");
    REQUIRE_EQ(kindsFor(1000, counts, 0, 2e6), "");
    REQUIRE_EQ(kindsFor(1000, counts, 0, 1e5), ""); // The compiler has removed the work.
}

TEST_CASE("what fits the cache is not at the roof of memory")
{
    const LineCounts counts{.globalBytes = 2'700'000'000};
    REQUIRE_EQ(kindsFor(1000, counts, 2'000'000'000, 1e6), "at-roof");
    REQUIRE_EQ(kindsFor(1000, counts, mebibyte, 1e6), "");
    REQUIRE_EQ(kindsFor(1000, counts, 200 * mebibyte, 1e6), ""); // Each byte is read many times.
}

TEST_CASE("a device is judged by what it reports")
{
    const auto traitsWith = [](const char* memory, std::vector<Property> more) {
        Device device;
        device.properties.items = std::move(more);
        device.properties.items.push_back({"CL_DEVICE_TYPE", std::vector<std::string>{"CL_DEVICE_TYPE_GPU"}, {}});
        device.properties.items.push_back({"CL_DEVICE_LOCAL_MEM_TYPE", std::string(memory), {}});
        device.properties.items.push_back({"CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE", std::uint64_t{128}, {}});
        const Kernel kernel{.name = "k", .parameters = {}, .preferredMultiple = 16};
        const DeviceTraits traits = traitsOf(device, &kernel);
        return fmt::format("{} {} {}", traits.lanes, traits.sectorSize, traits.banks);
    };
    const Property banks{"CL_DEVICE_LOCAL_MEM_BANKS_AMD", std::uint64_t{32}, {}};
    REQUIRE_EQ(traitsWith("CL_LOCAL", {{"CL_DEVICE_WARP_SIZE_NV", std::uint64_t{32}, {}}}), "32 32 32");
    REQUIRE_EQ(traitsWith("CL_LOCAL", {{"CL_DEVICE_WAVEFRONT_WIDTH_AMD", std::uint64_t{64}, {}}, banks}), "64 128 32");
    REQUIRE_EQ(traitsWith("CL_LOCAL", {{"CL_DEVICE_VENDOR_ID", std::uint64_t{0x8086}, {}}}), "16 128 16");
    REQUIRE_EQ(traitsWith("CL_GLOBAL", {banks}), "16 128 0");
}

} // namespace cldeck::test
