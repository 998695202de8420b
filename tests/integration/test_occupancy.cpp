// Occupancy against the vendors' own calculations, and the findings that follow from a GPU's resources.
#include "core/compiler/offline.h"
#include "core/kernel_analysis/kernel_analysis.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#if __has_include(<cuda_occupancy.h>)
#include <cuda_occupancy.h>
#endif

namespace cldeck::test {
namespace {

using Amounts = std::map<Resource, std::uint64_t>;

Occupancy occupancyOn(const char* architecture, const Amounts& amounts, std::uint64_t groupSize)
{
    return occupancyOf(limitsOfArchitecture(architecture).value_or(GpuLimits()), {"k", amounts}, groupSize)
        .value_or(Occupancy());
}

/// The evidence and the action of each finding on an H100.
QString findingsOnH100(const Amounts& amounts, std::uint64_t groupSize, std::uint64_t items = 1U << 24U)
{
    const KernelAnalysis analysis{{"k", amounts}, {"k.cl", 3}, occupancyOn("sm_90", amounts, groupSize), 132};
    QString text;
    for (const PerformanceFinding& finding : findingsOf(analysis, {"k", {items}, {groupSize}, {}, {}}, {}))
        text += textOf(finding.evidence.render() + " " + finding.action.render() + "\n");
    return text;
}

} // namespace

class OccupancyTest : public QObject {
    Q_OBJECT
private slots:
    void nvidiasEqualsCudasCalculator()
    {
#if __has_include(<cuda_occupancy.h>)
        // The compute capability, and an SM's threads and KiB of shared memory, from CUDA's table of capabilities.
        const std::vector<std::array<int, 3>> gpus = {
            {50, 2048, 64},  {52, 2048, 96},   {53, 2048, 64},   {60, 2048, 64},  {61, 2048, 96},  {62, 2048, 64},
            {70, 2048, 96},  {75, 1024, 64},   {80, 2048, 164},  {86, 1536, 100}, {87, 1536, 164}, {89, 1536, 100},
            {90, 2048, 228}, {100, 2048, 228}, {110, 1536, 228}, {120, 1536, 100}};
        for (const auto& [capability, threads, shared] : gpus) {
            if (capability / 10 > __CUDA_OCC_MAJOR__ || (capability == 110 && __CUDA_OCC_MINOR__ == 0))
                continue;
            cudaOccDeviceProp device;
            device.computeMajor = capability / 10;
            device.computeMinor = capability % 10;
            device.maxThreadsPerBlock = 1024;
            device.maxThreadsPerMultiprocessor = threads;
            device.regsPerBlock = capability == 53 || capability == 62 ? 32768 : 65536;
            device.regsPerMultiprocessor = 65536;
            device.warpSize = 32;
            device.sharedMemPerBlock = device.sharedMemPerBlockOptin = 49152;
            device.sharedMemPerMultiprocessor = static_cast<std::size_t>(shared) * 1024;
            device.reservedSharedMemPerBlock = capability >= 80 ? 1024 : 0;
            device.numSms = 1;
            const std::string name = "sm_" + std::to_string(capability);
            const cudaOccDeviceState state;
            cudaOccFuncAttributes kernel;
            kernel.maxThreadsPerBlock = 1024;
            kernel.numBlockBarriers = 1;
            for (kernel.numRegs = 1; kernel.numRegs <= 255; kernel.numRegs += 1 + (kernel.numRegs % 3)) {
                for (const std::size_t bytes : {0U, 1U, 2048U, 3073U, 6272U, 6273U, 20000U, 49152U}) {
                    kernel.sharedSizeBytes = bytes;
                    const Occupancy ours = occupancyOn(name.c_str(),
                                                       {{Resource::Registers, kernel.numRegs},
                                                        { Resource::LocalBytes,
                                                          bytes }},
                                                       100);
                    std::vector<Residency> cases = ours.curve;
                    cases.push_back(ours.chosen);
                    QCOMPARE(cases.size(), 33);
                    for (const Residency& one : cases) {
                        cudaOccResult theirs = {};
                        cudaOccMaxActiveBlocksPerMultiprocessor(&theirs, &device, &kernel, &state,
                                                                static_cast<int>(one.groupSize), 0);
                        if (std::cmp_not_equal(one.groups, theirs.activeBlocksPerMultiprocessor))
                            QFAIL(qPrintable(QString("sm_%1, %2 registers, %3 bytes, size %4")
                                                 .arg(capability)
                                                 .arg(kernel.numRegs)
                                                 .arg(bytes)
                                                 .arg(one.groupSize)));
                    }
                }
            }
        }
#else
        QSKIP("CUDA's cuda_occupancy.h is not installed.");
#endif
    }

    void amdsEqualsLlvms()
    {
        const Sandbox box(QStringList{});
        QByteArray source;
        for (const int vector : {1, 24, 28, 40, 64, 84, 96, 120, 128, 168, 200, 255})
            source += QString("kernel void v%1() { __asm volatile(\"\" ::: \"v%1\"); }\n").arg(vector).toUtf8();
        for (const int scalar : {70, 80, 90, 100})
            source += QString("kernel void s%1() { __asm volatile(\"\" ::: \"s%1\"); }\n").arg(scalar).toUtf8();
        const Bundle bundle = makeBundle({{box.write("k.cl", source).toStdString()}}, "", {}, {}).value();
        for (const char* name :
             {"gfx803", "gfx906", "gfx90a", "gfx942", "gfx1010", "gfx1030", "gfx1100", "gfx1102", "gfx1200"}) {
            const auto output = compileOffline(bundle, findOfflineTarget("amdgcn", name).value(), Wanted::File, {});
            VERIFY_OK(output);
            QCOMPARE(output->kernels.size(), 16);
            for (const KernelResources& kernel : output->kernels) {
                const std::uint64_t perSimd = occupancyOn(name, kernel.amounts, 1).chosen.waves / 4;
                QVERIFY2(perSimd == kernel.amountOf(Resource::Occupancy), (name + (" " + kernel.name)).c_str());
            }
        }
    }

    void intelRoundsLocalMemoryUpAndCountsBarriers()
    {
        using enum Resource;
        const Residency rounded =
            occupancyOn("dg2", {{Registers, 128}, {VectorWidth, 16}, {LocalBytes, 17000}}, 256).chosen;
        QCOMPARE(rounded.groups, 4);
        QCOMPARE(rounded.limiter, Limiter::LocalMemory);
        QCOMPARE(occupancyOn("tgllp", {{Registers, 128}, {VectorWidth, 16}}, 16).chosen.groups, 112);
        QCOMPARE(occupancyOn("tgllp", {{Registers, 128}, {VectorWidth, 16}, {Barriers, 1}}, 16).chosen.groups, 64);
        QCOMPARE(occupancyOn("pvc", {{Registers, 256}, {VectorWidth, 16}}, 256).chosen.waves, 32);
    }

    void nothingIsClaimedWithoutLimitsOrRegisters()
    {
        for (const char* name : {"sm_", "sm_35", "gfx", "gfx9999", "haswell", "64", ""})
            QVERIFY2(!limitsOfArchitecture(name), name);
        QVERIFY(occupancyOn("sm_90", {{Resource::LocalBytes, 64}}, 64).curve.empty());
    }

    void eachFindingNamesItsOwnRemedy()
    {
        using enum Resource;
        VERIFY_CONTAINS(findingsOnH100({{Registers, 16}, {LocalBytes, 40960}}, 64), "less local memory than 40");
        VERIFY_CONTAINS(findingsOnH100({{Registers, 16}}, 8), "Try work-groups of 256, which reach 100%.");
        VERIFY_CONTAINS(findingsOnH100({{Registers, 200}}, 128), "than the 200 registers hold");
        VERIFY_CONTAINS(findingsOnH100({{Registers, 64}, {SpillBytes, 400}}, 128), "at 64, and spilled 400 B");
        VERIFY_CONTAINS(findingsOnH100({{Registers, 32}, {PrivateBytes, 512}}, 128), "512 B of private data");
    }

    void harmlessCasesAreSilent()
    {
        using enum Resource;
        QCOMPARE(findingsOnH100({{Registers, 128}}, 256), "");
        QCOMPARE(findingsOnH100({{Registers, 32}, {SpillBytes, 8}, {PrivateBytes, 40}}, 256), "");
        QCOMPARE(findingsOnH100({{Registers, 16}, {LocalBytes, 40960}}, 64, 6400), "");
    }
};

CLDECK_SUITE(OccupancyTest)

} // namespace cldeck::test

#include "test_occupancy.moc"
