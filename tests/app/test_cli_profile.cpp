// cldeck-cli profile against counts worked out on paper, and probe against values that are known.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

CliResult profileOf(const Sandbox& box, const char* example, const QStringList& options)
{
    return box.cli(QStringList{"profile", Sandbox::sourceFile(QString("resources/examples/%1.cldeck").arg(example))} +
                   options);
}

/// Over a file's lines, or on one of them.
double countIn(const CliResult& result, const char* key, const QString& file, int line = 0)
{
    double sum = 0;
    for (const QJsonValue entry : result["lines"].toArray())
        sum +=
            entry["file"].toString().endsWith(file) && (line == 0 || entry["line"] == line) ? entry[key].toDouble() : 0;
    return sum;
}

constexpr const char* patterns =
    R"(kernel void k(global float* o, global float4* v) { local float t[2048]; const int i = get_global_id(0);
    o[i] = 1;
    o[i * 8] = 1;
    t[i] = 1;
    t[i * 2] = 1;
    t[i * 32] = 1;
    float f = t[0];
    if (i % 2) f = -f;
    if (i < 32) f = -f;
    v[i] = fma(v[i], 2.0f, f) + dot(v[i], (float4)f);
})";

constexpr const char* probed = R"(#include "h.h"
kernel void k(global float4* o)
{
    const int i = get_global_id(0) + 4 * get_global_id(1);
    float4 v = i;
    for (int turn = 0; turn < i % 3; ++turn)
        v.y += SCALED(turn + 1);
    o[i] = v;
})";

CliResult probeAt(const Sandbox& box, const char* place, const char* expression, const QStringList& options = {})
{
    box.write("h.h",
              "long scaled(int by);\n#define SCALED(n) scaled(n)\nlong scaled(int by)\n{\n    return by * 10L;\n}\n");
    box.write("k.cl", probed);
    box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], "variables": {"o": {"type": "float4", "count": 8}},
        "launches": [{"kernel": "k", "global": [4, 2], "args": ["o"]}, {"kernel": "k", "global": [2, 1], "args": ["o"]}]})");
    return box.cli(QStringList{"probe", "p.cldeck", "--at", place, "--expression", expression} + options);
}

QString valuesOf(const CliResult& result)
{
    QStringList values;
    for (const QJsonValue entry : result["probes"][0]["values"].toArray())
        values << entry["value"].toString();
    return values.isEmpty() ? result.error() : values.join(' ');
}

} // namespace

class CliProfileTest : public QObject {
    Q_OBJECT
private slots:
    void saxpyIsTwoFlopsAndTwelveBytesAnElement()
    {
        const auto result = profileOf(Sandbox(), "saxpy", {"--set", "N=1000"});
        VERIFY_STATUS(result, 0);
        QVERIFY(result["groups_run"] == 16 && result["groups_total"] == 16 && result["simulated"] == true);
        QCOMPARE(countIn(result, "flops", "saxpy.cl", 8), 2000.0);
        QCOMPARE(countIn(result, "flops", "saxpy.cl"), 2000.0);
        QCOMPARE(countIn(result, "global_bytes", "saxpy.cl"), 12000.0);
        QCOMPARE(countIn(result, "divergence", "saxpy.cl", 7), 1.0 / 32);
    }

    void theMatrixProductsAreAsOnPaper()
    {
        constexpr double n = 32;
        constexpr double tile = 16;
        const auto result = profileOf(Sandbox(), "matmul_tiled", {"--set", "N=32"});
        QCOMPARE(countIn(result, "flops", "naive.cl"), 2 * n * n * n);
        QCOMPARE(countIn(result, "global_bytes", "naive.cl"), 4 * ((2 * n * n * n) + (n * n)));
        QCOMPARE(countIn(result, "flops", "tiled.cl"), 2 * n * n * n);
        QCOMPARE(countIn(result, "global_bytes", "tiled.cl"), 4 * ((2 * n * n * n / tile) + (n * n)));
        QCOMPARE(countIn(result, "local_bytes", "tiled.cl"), 4 * ((2 * n * n * n / tile) + (2 * n * n * n)));
    }

    void neighboursAreJudgedTogether()
    {
        const Sandbox box({"oclgrind"});
        box.write("k.cl", patterns);
        box.write(
            "p.cldeck",
            R"({"format": 1, "sources": ["k.cl"], "variables": {"o": {"type": "float4", "count": 128}}, "launches": [{"kernel": "k", "global": [64], "args": ["o", "o"]}]})");
        const auto result = box.cli({"profile", "p.cldeck"});
        const auto at = [&result](const char* key, int line) { return countIn(result, key, "k.cl", line); };
        QCOMPARE((QList{at("coalescing", 2), at("coalescing", 3)}), (QList{1.0, 0.125}));
        QCOMPARE(
            (QList{at("bank_conflicts", 4), at("bank_conflicts", 5), at("bank_conflicts", 6), at("bank_conflicts", 7)}),
            (QList{1.0, 2.0, 32.0, 1.0}));
        QCOMPARE((QList{at("divergence", 8), at("divergence", 9)}), (QList{1.0, 0.0}));
        QCOMPARE(at("flops", 10), 64.0 * (8 + 7 + 4));
        VERIFY_CONTAINS(result["launches"][0]["bound"].toString(), "no time on a real device");
    }

    void aSampleIsScaledUpAndMeetsTheRoofline()
    {
        const Sandbox box;
        const QStringList options = {"--set", "N=65536", "--groups", "8"};
        const auto result = profileOf(box, "saxpy", options);
        QCOMPARE(countIn(result, "flops", "saxpy.cl"), 8.0 * 64 * 2);
        QCOMPARE(result["launches"][0]["estimated_flops"].toDouble(), 2.0 * 65536);
        VERIFY_CONTAINS(result["launches"][0]["bound"].toString(), "Measure the device's peaks");
        const auto peaks = box.cli({"peak"});
        const auto roofed = profileOf(box, "saxpy", options);
        QCOMPARE(roofed["roofline"]["fp32_gflops"], peaks["fp32_gflops"]);
        VERIFY_CONTAINS(roofed["launches"][0]["bound"].toString(), "memory");
    }

    void aProbeHasEachWorkItemsValue_data() { addRealDriverRows(); }
    void aProbeHasEachWorkItemsValue()
    {
        QFETCH(const QString, driver);
        const Sandbox box({driver});
        QCOMPARE(valuesOf(probeAt(box, "8", "v.y")), "0 11 32 3 14 35 6 17");
        QCOMPARE(valuesOf(probeAt(box, "8", "v", {"--launch", "1"})), "(0, 0, 0, 0) (1, 11, 1, 1)");
        QCOMPARE(valuesOf(probeAt(box, "7", "turn")), "0 1 0 1 0");
        QCOMPARE(valuesOf(probeAt(box, "5", "i", {"--options", "-cl-std=CL1.1 -Dvalue=3"})), "0 1 2 3 4 5 6 7");
        QCOMPARE(valuesOf(probeAt(box, "h.h:5", "by * 5000000000L", {"--visit", "1"})),
                 QString("5000000000 ").repeated(5).trimmed());
    }

    void aProbeComparesDevicesAndExplainsARefusal()
    {
        const Sandbox box({"pocl", "oclgrind"});
        const auto result = probeAt(box, "8", "i == 6 ? __OPENCL_VERSION__ : 0",
                                    {"--device", "portable", "--device", "oclgrind", "-o", "v.csv"});
        VERIFY_CONTAINS(result["probes"][1]["difference"].toString(), "differ: 1. The first is (2, 1).");
        VERIFY_CONTAINS(QString(box.read("v.csv")), "0,0,300,0");
        VERIFY_CONTAINS(probeAt(box, "1", "i").error(), "No launch leads to a statement that starts on line 1");
        VERIFY_CONTAINS(probeAt(box, "8", "turn").error(), "k.cl:8: use of undeclared identifier 'turn'");
        VERIFY_CONTAINS(probeAt(box, "8", "o").error(), "a number or a vector");
        VERIFY_STATUS(probeAt(box, "other.cl:8", "i"), 2);
    }
};

CLDECK_SUITE(CliProfileTest)

} // namespace cldeck::test

#include "test_cli_profile.moc"
