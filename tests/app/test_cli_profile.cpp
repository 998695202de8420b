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

/// Each kind of statement and of access that the device's pass rewrites.
constexpr const char* constructs = R"(typedef struct { float a; float b[3]; } Pair;
constant float weights[2] = {1, 2};
float twice(global float* p, int i)
{
    if (i & 1)
        return p[i] * 2;
    return *(p + i) + p[i];
}
kernel void k(global float* o, global float4* v, global Pair* s, global int* n)
{
    local float t[64];
    const int i = get_local_id(0);
    float f = i > 3 && o[i] < 1 ? twice(o, i) : weights[i & 1];
    event_t copied = async_work_group_copy(t, o, 64, 0); wait_group_events(1, &copied);

    for (int turn = 0; turn < 40; ++turn) {
        if (turn == i)
            break;
        if (turn % 3 == 0)
            continue;
        f += t[turn] * v[i].y;
    }
    int left = i % 5;
    while (left > 2)
        f /= left--;
    do
        f -= s[i].b[left];
    while (--left > 0);
    switch (i % 4) {
    case 0:
        f += dot(vload4(i / 4, o), v[i]);
    case 1:
        f *= (s + i)->a;
        break;
    default:
        atomic_add(n + i % 2, 2);
    }
    if (i == 7)
        return;
    s[i + 64] = s[i];
    v[64 + get_global_id(0)] += (float4)(f, 1, 2, 3);
    vstore2((float2)(f), 64 + i, o);
})";

CliResult profileSource(const Sandbox& box, const char* source, const QByteArray& launch, const QStringList& options)
{
    box.write("k.cl", source);
    box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], "variables": {"o": {"type": "float4", "count": 256},
        "v": {"type": "float4", "count": 256}, "s": {"type": "float4", "count": 256}, "n": {"type": "int", "count": 64}},
        "launches": [{"kernel": "k", )" +
                              launch + "}]}");
    return box.cli(QStringList{"profile", "p.cldeck"} + options);
}

/// The counts that both engines define alike, a line of text for each line of source that has any.
QString sharedCountsOf(const CliResult& result)
{
    QString text = result.error();
    for (const QJsonValue line : result["lines"].toArray()) {
        QString counts;
        for (const char* key : {"flops", "global_bytes", "local_bytes", "atomics"})
            counts += " " + QString::number(line[key].toInteger());
        if (counts != " 0 0 0 0")
            text += QString("%1: %2%3\n").arg(line["line"].toInt()).arg(line["executions"].toInteger()).arg(counts);
    }
    return text;
}

/// The lines of the findings of this kind.
QString findingsIn(const Sandbox& box, const QString& project, const QString& kind, const QStringList& options)
{
    const auto result =
        box.cli(QStringList{"profile", Sandbox::sourceFile("tests/data/findings/" + project + ".cldeck"), "--engine",
                            "device"} +
                options);
    QStringList lines(result.status == 0 ? 0 : 1, result.error());
    for (const QJsonValue finding : result["findings"].toArray()) {
        if (finding["kind"] == kind && finding["file"].toString().endsWith(project + ".cl"))
            lines << QString::number(finding["line"].toInt());
    }
    return lines.join(' ');
}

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
        const auto result = profileOf(Sandbox(), "saxpy", {"--set", "N=1000", "--engine", "simulator"});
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

    void theEnginesAgreeOnTheExamples_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("saxpy") << QStringList{"--set", "N=1000"};
        QTest::newRow("matmul_tiled") << QStringList{"--set", "N=32"};
        QTest::newRow("reduction") << QStringList{"--set", "N=4096"};
        QTest::newRow("nbody") << QStringList{"--set", "N=64"};
    }
    void theEnginesAgreeOnTheExamples()
    {
        QFETCH(const QStringList, options);
        const Sandbox box;
        const auto device = profileOf(box, QTest::currentDataTag(), options);
        const auto simulator = profileOf(box, QTest::currentDataTag(), options + QStringList{"--groups", "all"});
        QVERIFY2(device["engine"] == "device" && simulator["engine"] == "simulator", device.dump());
        QCOMPARE(sharedCountsOf(device), sharedCountsOf(simulator));
    }

    void theEnginesAgreeOnEachConstruct_data() { addRealDriverRows(); }
    void theEnginesAgreeOnEachConstruct()
    {
        QFETCH(const QString, driver);
        const Sandbox box({driver});
        const QByteArray launch = R"("global": [64], "local": [64], "args": ["o", "v", "s", "n"])";
        const auto device = profileSource(box, constructs, launch, {"--engine", "device"});
        VERIFY_STATUS(device, 0);
        QCOMPARE(sharedCountsOf(device),
                 sharedCountsOf(profileSource(box, constructs, launch, {"--engine", "simulator"})));
        QCOMPARE(countIn(device, "contention", "k.cl", 36), 16.0);
        QCOMPARE(device["launches"][0]["not_covered"], QJsonArray{"divergence at the switch on line 29"});
    }

    void componentsAndStructsAreAsOnPaper_data() { neighboursAreJudgedTogether_data(); }
    void componentsAndStructsAreAsOnPaper()
    {
        QFETCH(const QString, engine);
        const char* source = R"(typedef struct { float a[8]; } T;
            kernel void k(global float3* o, global float4* v, global T* s) { float4 f = 0;
                f.x = v[0].x + v[0].y + v[0].z + v->w;
                f.xy += v[1].hi;
                f.xyz += v[2].xyz;
                o[2] = o[0]; o[3] = 0;
                f.x += o[1].z;
                f += (float4)(v[3].x, v[4].y, v[5].zw);
                v[6].x += f.x;
                v[7].xyz = f.xyz;
                v[8].xy = v[9].zw;
                s[1] = s[0];
                T own = s[2];
                s[3] = own; })";
        const auto result =
            profileSource(Sandbox(), source, R"("global": [1], "args": ["o", "v", "s"])", {"--engine", engine});
        const auto from = [&result](const char* key, int line) {
            QStringList counts;
            for (; line <= 14; ++line)
                counts << QString::number(countIn(result, key, "k.cl", line));
            return counts.join(' ');
        };
        QCOMPARE(from("global_bytes", 3), "16 8 12 36 4 16 8 12 16 64 32 32");
        QCOMPARE(from("operations", 12), "2 1 1");
    }

    void aCpusCacheLinesAreJudgedOnlyOnEvidence_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("local");
        QTest::addColumn<double>("coalescing"); // 0 for none.
        QTest::addColumn<bool>("fires");
        QTest::newRow("used after the sample")
            << "FOR(c, 16) FOR(j, 32) f += a[i * 512 + j * 16 + c];" << 64 << 0.0 << false;
        QTest::newRow("used by another access")
            << "f = a[i * 512];\nFOR(j, 512) f += a[i * 512 + 511 - j];" << 64 << 0.0 << false;
        QTest::newRow("used within the sample") << "FOR(j, 512) f += a[i * 512 + j];" << 64 << 1.0 << false;
        QTest::newRow("never used") << "FOR(j, 32) f += a[i * 512 + j * 16];" << 64 << 0.0625 << true;
        QTest::newRow("a narrow group") << "FOR(j, 16) f += a[j * 64 + i];" << 2 << 0.125 << false;
    }
    void aCpusCacheLinesAreJudgedOnlyOnEvidence()
    {
        QFETCH(const QString, body);
        QFETCH(const int, local);
        QFETCH(const double, coalescing);
        QFETCH(const bool, fires);
        const Sandbox box;
        box.write("k.cl", "#define FOR(i, n) for (int i = 0; i < n; ++i)\n"
                          "kernel void k(global float* a, global float* b) { int i = get_global_id(0); float f = 0;\n" +
                              body.toUtf8() + "\nb[i] = f; }");
        box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"],
            "variables": {"a": {"type": "float", "count": 32768}, "b": {"type": "float", "count": 64}},
            "launches": [{"kernel": "k", "global": [64], "args": ["a", "b"], "local": [)" +
                                  QByteArray::number(local) + "]}]}");
        const auto result = box.cli({"profile", "p.cldeck", "--engine", "device"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(countIn(result, "coalescing", "k.cl", 3), coalescing);
        QCOMPARE(result.out.contains("\"uncoalesced\""), fires);
    }

    void theDeviceCountsEveryVisitOfALongLoop()
    {
        const char* source = R"(kernel void k(global float* o) { float f = 0;
            for (int turn = 0; turn < 40000; ++turn)
                if (turn >= 30000 && (get_global_id(0) & 1))
                    f += 1;
            o[get_global_id(0)] = f; })";
        const auto result = profileSource(Sandbox(), source, R"("global": [64], "local": [64], "args": ["o"])", {});
        QCOMPARE(countIn(result, "executions", "k.cl", 4), 32.0 * 10000);
        QCOMPARE(countIn(result, "divergence", "k.cl", 3), 0.25);
        QVERIFY(result["complete"] == true);
    }

    void halfAndSubGroupsAreCountedAndGenericPointersAreNotGuessed()
    {
        REQUIRE_INTEL();
        const char* source = R"(float get(const float* p) { return *p; }
            kernel void k(global float* o, global half* v) { const float own = get(o);
                vstore_half(sub_group_reduce_add(get(&own)) * 2, get_global_id(0), v); })";
        const auto result =
            profileSource(Sandbox({"intel"}), source, R"("global": [64], "local": [64], "args": ["o", "v"])",
                          {"--engine", "device", "--options", "-cl-std=CL2.0"});
        QCOMPARE(sharedCountsOf(result), "3: 64 64 128 0 0\n");
        VERIFY_CONTAINS(result["launches"][0]["not_covered"][0].toString(), "generic pointers");
    }

    void totalsPass32Bits()
    {
        // The compiler turns this loop, and its counters, into products.
        const char* source = R"(kernel void k(global int* n) { uint sum = 0;
            for (uint turn = 0; turn < 3000000000U; ++turn)
                sum += 3;
            n[get_global_id(0)] = sum; })";
        const auto result = profileSource(Sandbox(), source, R"("global": [8], "local": [8], "args": ["n"])", {});
        QCOMPARE(countIn(result, "executions", "k.cl", 3), 24e9);
    }

    void theSimulatorCountsWhatTheDeviceCannot()
    {
        const Sandbox box;
        const char* source = "kernel void k(global int* n) { n[get_global_id(0) + 1] = 1; }";
        const QByteArray launch = R"("global": [64], "args": ["n"])";
        const auto result = profileSource(box, source, launch, {});
        QCOMPARE(result["engine"], "simulator");
        QCOMPARE(countIn(result, "executions", "k.cl", 1), 64.0);
        const auto forced = profileSource(box, source, launch, {"--engine", "device"});
        VERIFY_STATUS(forced, 1);
        QCOMPARE(result["device_error"]["message"], forced.error());
    }

    void onlyTheSimulatorTakesASample()
    {
        VERIFY_STATUS(profileOf(Sandbox(), "saxpy", {"--engine", "device", "--groups", "2"}), 2);
    }

    void aFindingFiresBeforeItsRemedyAndNotAfter_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("line");
        // Oclgrind's device is judged as a GPU is.
        QTest::newRow("uncoalesced") << "pocl" << QStringList{"--set", "N=256"} << "6";
        QTest::newRow("bank-conflicts") << "oclgrind" << QStringList{"--set", "N=64", "--set", "TURNS=64"} << "11";
        QTest::newRow("atomic-contention") << "pocl" << QStringList{"--set", "N=16384"} << "5";
        QTest::newRow("divergence") << "oclgrind" << QStringList{"--set", "N=256", "--set", "TURNS=100"} << "7";
        QTest::newRow("not-vectorized") << "pocl" << QStringList{"--set", "N=64"} << "8";
        QTest::newRow("accidental-double") << "pocl" << QStringList{"--set", "N=64"} << "6";
    }
    void aFindingFiresBeforeItsRemedyAndNotAfter()
    {
        QFETCH(const QString, driver);
        QFETCH(const QStringList, options);
        QFETCH(const QString, line);
        const Sandbox box({driver});
        const QString kind = QTest::currentDataTag();
        QCOMPARE(findingsIn(box, kind + "-before", kind, options), line);
        QCOMPARE(findingsIn(box, kind + "-after", kind, options), "");
    }

    void aCpuIsNotBlamedForWhatOnlyAGpuMinds()
    {
        const Sandbox box;
        for (const char* engine : {"device", "simulator"}) {
            const auto result =
                box.cli({"profile", Sandbox::sourceFile("tests/data/findings/bank-conflicts-before.cldeck"), "--set",
                         "N=128", "--engine", engine});
            VERIFY_STATUS(result, 0);
            QVERIFY(!result.out.contains("\"bank-conflicts\""));
            QCOMPARE(countIn(result, "bank_conflicts", "before.cl", 11), result["simulated"] == true ? 32.0 : 0.0);
        }
    }

    void neighboursAreJudgedTogether_data()
    {
        QTest::addColumn<QString>("engine");
        QTest::newRow("device") << "device";
        QTest::newRow("simulator") << "simulator";
    }
    void neighboursAreJudgedTogether()
    {
        QFETCH(const QString, engine);
        const Sandbox box({"oclgrind"});
        box.write("k.cl", patterns);
        box.write(
            "p.cldeck",
            R"({"format": 1, "sources": ["k.cl"], "variables": {"o": {"type": "float4", "count": 128}}, "launches": [{"kernel": "k", "global": [64], "local": [64], "args": ["o", "o"]}]})");
        const auto result = box.cli({"profile", "p.cldeck", "--engine", engine});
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
        QCOMPARE(valuesOf(probeAt(box, "7", "turn", {"--visit", "2"})), "1 1");
        QCOMPARE(valuesOf(probeAt(box, "5", "i", {"--options", "-cl-std=CL1.1 -Dvalue=3"})), "0 1 2 3 4 5 6 7");
        QCOMPARE(valuesOf(probeAt(box, "h.h:5", "by * 5000000000L", {"--visit", "1"})),
                 QString("5000000000 ").repeated(5).trimmed());
    }

    void aProbeOfManyWorkItemsTakesSeveralLaunches()
    {
        const Sandbox box;
        box.write("k.cl", "kernel void k(global int* o)\n{\n    o[0] = 1;\n}");
        box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], "variables": {"o": {"type": "int", "count": 1}},
            "launches": [{"kernel": "k", "global": [1024, 1024], "local": [16, 4], "args": ["o"]}]})");
        const auto result = box.cli({"probe", "p.cldeck", "--at", "3", "--expression",
                                     "(long16)(get_global_id(0) + 1024 * get_global_id(1))", "-o", "v.bin"});
        QCOMPARE(result["probes"][0]["reached"].toInt(), 1 << 20);
        const auto values = readFile(box.path("v.bin").toStdString(), UINT32_MAX).value_or("");
        QCOMPARE(values.size(), std::size_t{128} << 20U);
        for (std::int64_t item = 0; item < 1 << 20; item += 1021)
            QCOMPARE(loadAs<std::int64_t>(&values[(128 * static_cast<std::size_t>(item)) + 120]), item);
    }

    void aChangedResultIsNamed()
    {
        const Sandbox box;
        // A copy is on another line.
        box.write("k.cl", "kernel void k(global int* o) { o[get_global_id(0)] = __builtin_LINE(); }");
        VERIFY_CONTAINS(box.cli({"probe", "k.cl", "--at", "1", "--expression", "1"})["probes"][0]["caveats"].toString(),
                        "Logging changed the launch's result.");
        VERIFY_CONTAINS(box.cli({"profile", "k.cl", "--engine", "device"}).error(),
                        "Counting changed the launch's result");
        const auto fallen = box.cli({"profile", "k.cl"});
        QCOMPARE(fallen["engine"], "simulator");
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
