// Analysing a kernel from its driver's own code.
#include "core/base/lookup.h"
#include "core/devices/scan.h"
#include "core/devices/selection.h"
#include "core/kernel_analysis/kernel_analysis.h"
#include "core/run/session.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

Device firstDevice()
{
    return selectDevice(scanDevices({}).value(), "").value();
}

KernelAnalysis analysisOf(const Device& device, const QString& file, const LaunchPlan& launch)
{
    const auto build = Session(device).build(bundleProject(Project::forSource(file.toStdString()), {}).value(), {});
    return analyseKernel(device, *build.value(), launch, {}).value();
}

QStringList verdictsOf(const std::vector<AnalysedLoop>& loops)
{
    QStringList verdicts;
    for (const AnalysedLoop& loop : loops)
        verdicts << QString("%1 %2").arg(loop.place.line).arg(loop.vectorBits > 0 ? "vector" : "scalar");
    return verdicts;
}

constexpr const char* sumsAndScales = R"(float sum(global const float* x, int n) {
    float total = 0;
    for (int k = 0; k < n; ++k)
        total += x[k];
    return total;
}
kernel void scalar(global float* x, int n) { x[get_global_id(0)] = sum(x + get_global_id(0), n); }
kernel void scale(global float* restrict y, global const float* restrict x, int n) {
    for (int k = 0; k < n; ++k)
        y[k] = 3 * x[k];
})";

} // namespace

class KernelAnalysisTest : public QObject {
    Q_OBJECT
private slots:
    void aLoopEndsWithItsStatement()
    {
        const SourceFile file{"k.cl", "for (;;)\n if (a) b();\n else { c(); }\nd();\n#define L for (;;)\n"
                                      "do\n for (;;) e();\nwhile (f);\nif (g) while (h)\n i();\nelse j();\nfor ("};
        QStringList ranges;
        for (const AnalysedLoop& loop : loopsIn(file))
            ranges << QString("%1-%2").arg(loop.place.line).arg(loop.lastLine);
        QCOMPARE(ranges.join(' '), "1-3 6-8 7-7 9-10 12-12");
    }

    void aVerdictFollowsTheArithmetic_data()
    {
        QTest::addColumn<QStringList>("code");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("scalar") << QStringList{"vfmadd231ss (%r11),%xmm1,%xmm0", "vxorps %xmm0,%xmm0,%xmm0"}
                                << "1 scalar";
        QTest::newRow("remainder") << QStringList{"mulpd %xmm1,%xmm0", "mulsd %xmm1,%xmm0"} << "1 vector";
        QTest::newRow("addresses") << QStringList{"vpaddq %zmm1,%zmm1,%zmm0", "addss %xmm1,%xmm0"} << "1 scalar";
        QTest::newRow("integers") << QStringList{"vpmulld %ymm1,%ymm1,%ymm0"} << "1 vector";
        QTest::newRow("unsettled") << QStringList{"add $0x4,%rdi", "vmovss (%r10),%xmm1"} << "";
        QTest::newRow("neon") << QStringList{"fmla v0.4s, v1.4s, v2.4s"} << "1 vector";
        QTest::newRow("arm") << QStringList{"fmadd s0, s1, s2, s0"} << "1 scalar";
    }
    void aVerdictFollowsTheArithmetic()
    {
        QFETCH(QStringList, code);
        QFETCH(QString, verdict);
        Listing listing;
        for (const QString& instruction : code)
            listing.push_back({"10:\t" + instruction.toStdString(), {"k.cl", 2}});
        QCOMPARE(verdictsOf(judgeLoops(std::array{SourceFile{"k.cl", "for (;;)\n f();"}}, listing)).join(' '), verdict);
    }

    void theScalarProductIsFoundAndTheVectorOneIsNot()
    {
        const Sandbox box;
        const Device device = firstDevice();
        const LaunchPlan launch{"product", {256, 256}, {}, {}, {}};
        const QString before = Sandbox::sourceFile("tests/data/findings/not-vectorized-before.cl");
        const KernelAnalysis slow = analysisOf(device, before, launch);
        const std::vector<Location> hot = {{slow.place.file, 8}};
        const auto findings = findingsOf(slow, launch, hot);
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].kind, PerformanceFinding::Kind::NotVectorized);
        QCOMPARE(findings[0].place, hot[0]);
        QVERIFY(findingsOf(slow, launch, {}).empty());
        QCOMPARE(verdictsOf(analysisOf(device, before, {"product", {256, 256}, {32, 2}, {}, {}}).loops),
                 QStringList{"7 scalar"});

        const KernelAnalysis fast = analysisOf(device, QString(before).replace("before", "after"), launch);
        QCOMPARE(verdictsOf(fast.loops), QStringList{"7 vector"});
        QVERIFY(findingsOf(fast, launch, std::array{Location{fast.place.file, 8}}).empty());
    }

    void onlyTheKernelsOwnLoopsCount()
    {
        const Sandbox box;
        const Device device = firstDevice();
        const QString file = box.write("k.cl", sumsAndScales);
        QCOMPARE(verdictsOf(analysisOf(device, file, {"scalar", {8}, {1}, {}, {}}).loops), QStringList{"3 scalar"});
        QCOMPARE(verdictsOf(analysisOf(device, file, {"scale", {8}, {1}, {}, {}}).loops), QStringList{"9 vector"});
    }

    void intelVectorizesTheProductByItself()
    {
        REQUIRE_INTEL();
        const Sandbox box({"intel"});
        const KernelAnalysis analysis =
            analysisOf(firstDevice(), Sandbox::sourceFile("tests/data/findings/not-vectorized-before.cl"),
                       {"product", {256, 256}, {}, {}, {}});
        QVERIFY(analysis.resources.amountOf(Resource::VectorWidth) > 1);
        QCOMPARE(verdictsOf(analysis.loops), QStringList{"7 vector"});
    }

    void aMissingToolIsARemark()
    {
        const Sandbox box;
        const Device device = firstDevice();
        // PoCL names its linker by its path.
        qputenv("PATH", box.path().toUtf8());
        const KernelAnalysis analysis =
            analysisOf(device, box.write("k.cl", sumsAndScales), {"scale", {8}, {1}, {}, {}});
        VERIFY_CONTAINS(analysis.remark.render(), "binutils");
        QVERIFY(analysis.loops.empty());
    }

    void amdsCodeObjectGivesTheLaunchsOccupancy()
    {
        const Sandbox box;
        box.write("a.cl", "kernel void other() {}\nkernel void k() { __asm volatile(\"\" ::: \"v199\"); }");
        QVERIFY(box.succeeds({}, {"clang-19", "-c", "-target", "amdgcn-amd-amdhsa", "-mcpu=gfx1030", "-nogpulib",
                                  "a.cl", "-o", "code.o"}));
        Device device = firstDevice();
        device.name = "gfx1030";
        findNamed(device.properties.items, "CL_DEVICE_TYPE")->value = std::vector<std::string>{"CL_DEVICE_TYPE_GPU"};
        qputenv("OPENCL_LAYERS", Sandbox::program("libvendor_layer.so").toUtf8());
        qputenv("BINARY", box.path("code.o").toUtf8());
        const QString file = box.write("k.cl", "\nkernel void k(local int* x) {}");
        LaunchPlan launch{"k", {1U << 20U}, {64}, {}, {{ArgumentPlan::Kind::Local, {}, 256}}};
        const KernelAnalysis analysis = analysisOf(device, file, launch);
        QCOMPARE(analysis.resources.amountOf(Resource::Registers), 200);
        QCOMPARE(analysis.place.line, 2);
        QCOMPARE(describeAnalysis(analysis).at(1).render(),
                 "Occupancy on gfx1030 is 25.0% with work-groups of 64: 16 of 64 waves. Limited by: Registers.");
        launch.arguments[0].number = 60000;
        VERIFY_CONTAINS(describeAnalysis(analysisOf(device, file, launch)).at(1).render(),
                        "4 of 64 waves. Limited by: Local");
    }
};

CLDECK_SUITE(KernelAnalysisTest)

} // namespace cldeck::test

#include "test_kernel_analysis.moc"
