// cldeck-cli check: every kind of finding, and correct kernels that look like faulty ones.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

/// The kernel's body is on line 3. It has 64 work-items in groups of 16, and buffers of 64 elements.
CliResult checkBody(const Sandbox& box, const QByteArray& body, const QByteArray& before = {},
                    const QStringList& options = {})
{
    box.write(
        "k.cl",
        before +
            "\nkernel void k(global const int* in, global int* o, local int* t) { const int i = get_global_id(0), x = get_local_id(0);\n" +
            body + "\n}\n");
    box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"],
        "variables": {"source": {"type": "int", "count": 64, "fill": "index"}, "target": {"type": "int", "count": 64}},
        "launches": [{"kernel": "k", "global": [64], "local": [16], "args": ["source", "target", {"local": 64}]}]})");
    return box.cli(QStringList{"check", "p.cldeck"} + options);
}

void addCase(const char* name, const char* body, const char* kind, const char* message, const char* before = "")
{
    QTest::newRow(name) << QByteArray(body) << QString(kind) << QString(message) << QByteArray(before);
}

void addFaults()
{
    const char* bounds = "out-of-bounds";
    addCase("below", "o[i] = in[i - 1];", bounds, "line 3 reads in[-1]; in holds 64 ints; work-item 0");
    addCase("repeats", "o[i + 60] = 1;", bounds, "writes o[64]; o holds 64 ints; work-item 4 (times: 60)");
    addCase("wide", "if (i == 0) vstore4((int4)1, 0, o + 62);", bounds, "writes o[64]");
    addCase("local", "t[x + 1] = 1;", bounds, "writes t[16]; t holds 16 ints; work-item 15 (times: 4)");
    addCase("private", "int a[4] = {0}; o[i] = a[i % 5];", bounds, "reads a[4]; a holds 4 ints; work-item 4");
    addCase("constant", "o[i] = c[i % 3];", bounds, "reads c[2]; c holds 2 ints", "constant int c[] = {1, 2};");
    addCase("inner", "int a[2][4] = {0}; o[i] = a[0][i % 5];", bounds, "reads a at subscript 4, in an array of 4");
    addCase("null", "global int* p = 0; p[i] = 1;", bounds, "writes through a pointer that is null");
    addCase("atomic", "atomic_inc(&o[64]);", bounds, "writes o[64]; o holds 64 ints; work-item 0 (times: 64)");
    addCase("failed exchange", "atomic_cmpxchg(o + 64, 5, 1);", bounds, "writes o[64]");
    const char* race = "data-race";
    addCase("two writes", "o[i / 2] = i;", race,
            "line 3 writes o[0] in work-item 0, and line 3 writes o[0] in work-item 1");
    addCase("across groups", "o[i] = i; barrier(CLK_GLOBAL_MEM_FENCE); int v = o[i ^ 16];", race, "reads o[");
    addCase("wrong fence", "t[x] = i; barrier(CLK_GLOBAL_MEM_FENCE); o[i] = t[15 - x];", race,
            "writes t[0] in work-item 0");
    addCase("read first", "t[x] = i; barrier(CLK_LOCAL_MEM_FENCE); int v = t[0]; if (x == 15) t[0] = 99;", race,
            "writes t[0] in work-item 15");
    addCase("plain and atomic", "if (x == 0) t[0] = 0; atomic_inc(t);", race, "writes t[0] in work-item 0");
    addCase("atomic and read",
            "if (x == 0) t[0] = 0; barrier(CLK_LOCAL_MEM_FENCE); atomic_inc(t); if (x == 15) o[i] = t[0];", race,
            "reads t[0] in work-item 15");
    const char* unset = "uninitialized";
    addCase("branch", "int v; if (i > 3) v = 1; if (v) o[i] = 1;", unset,
            "branches on an uninitialized value; it comes from v");
    addCase("address", "int v; o[i] = 1; int w = in[v & 1];", unset, "takes an address");
    addCase("local memory", "if (x < 8) t[x] = 1; barrier(CLK_LOCAL_MEM_FENCE); o[i] = t[x];", unset,
            "it comes from t, read on line 3; work-item 8 (times: 32)");
    addCase("lane", "int2 v; v.x = 1; o[i] = twice(v.yx).x;", unset, "writes an uninitialized value",
            "int2 twice(int2 a) { return a + a; }");
    addCase("field", "S s; s.a = 1; if (i == 0) *(global S*)o = s;", unset, "it comes from s",
            "typedef struct { int a, b; } S;");
    addCase("char field", "S s[2]; s[1].a = 1; o[i] = s[1].c[1];", unset, "it comes from s",
            "typedef struct { char c[2]; int a; } S;");
    addCase("one barrier", "if (x < 3) barrier(CLK_LOCAL_MEM_FENCE);", "barrier-divergence",
            "only 3 of a group's 16 work-items reach the barrier on line 3");
    addCase(
        "two barriers", "if (x < 3) wait(); else barrier(CLK_LOCAL_MEM_FENCE);", "barrier-divergence",
        "work-item 3 waits at the barrier on line 3, while work-item 0 of the same group waits at the one on line 1",
        "void wait() { barrier(CLK_LOCAL_MEM_FENCE); }");
    const char* apart = "wait at the barrier on line 1, but in different calls or iterations";
    addCase("two calls", "if (x < 3) wait(); else wait();", "barrier-divergence", apart,
            "void wait() { barrier(CLK_LOCAL_MEM_FENCE); }");
    addCase("two iterations", "for (int n = 0; n < 2; ++n) if (n == x % 2) wait();", "barrier-divergence", apart,
            "void wait() { barrier(CLK_LOCAL_MEM_FENCE); }");
    addCase("copy without a barrier",
            "t[x] = i; event_t e = async_work_group_copy(o + i - x, t, 16, 0); wait_group_events(1, &e);", race,
            "reads t[0] in an asynchronous copy");
    addCase("read before the wait",
            "event_t e = async_work_group_copy(t, in, 16, 0); barrier(CLK_LOCAL_MEM_FENCE); int v = t[x]; "
            "barrier(CLK_LOCAL_MEM_FENCE); wait_group_events(1, &e);",
            race, "writes t[0] in an asynchronous copy");
    addCase(
        "copy of what is unset",
        "if (x > 0) t[x] = i; barrier(CLK_LOCAL_MEM_FENCE); event_t e = async_work_group_copy(o + i - x, t, 16, 0); "
        "wait_group_events(1, &e);",
        unset, "it comes from t");
    addCase("misaligned", "if (i == 0) *o = *(global const int*)((global const char*)in + 1);", "other", "not aligned");
}

constexpr const char* correctKernel = R"(
    if (i < 0) o[99] = 1;
    uchar4 bytes = 1; ((global uchar*)o)[i] = bytes.x;
    o[16] = 7;
    atomic_add(&o[17], i);
    for (int n = x; n < x + 2; ++n) { for (int m = 0; m < x % 3; ++m) abs(m); if (n < 0) continue; barrier(CLK_LOCAL_MEM_FENCE); }
    float3 p; p.x = 1; p.yz = 2; float4 half_set; half_set.xy = p.xy;
    int unused = t[x]; barrier(CLK_LOCAL_MEM_FENCE);
    int maybe; if (x > 3) maybe = abs(x - 9);
    const int chosen = (x > 3 ? maybe : 0) + select(0, maybe, x > 3);
    event_t copy = async_work_group_copy(t, in, 16, 0); wait_group_events(1, &copy);
    S s; s.c = 1; s.v = p; S other = s;
    if (i == 0) *(global S*)(o + 32) = other;
    union { int small; long large; } either, copied; either.small = 1; copied = either;
    if (i == 1) o[18] = as_uchar16(half_set).s7 + shuffle(half_set, (uint2)(1, 0)).x + copied.small + chosen + t[15 - x] + sum(other) + half_set.y;
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (i == 2) o[19] = o[18];)";

/// The first launch writes the indices that the second follows, of which the last is one too many.
QString writeTwoLaunches(const Sandbox& box, const QByteArray& first)
{
    box.write("k.cl",
              "kernel void a(global int* at) { const int i = get_global_id(0); " + first +
                  " }\n"
                  "kernel void b(global const int* at, global float* part) { part[at[get_global_id(0)]] = 1; }");
    return box.write("p.cldeck",
                     R"({"format": 1, "sources": ["k.cl"], "variables": {"at": {"type": "int", "count": 256},
        "whole": {"type": "float", "count": 1024}, "part": {"kind": "sub-buffer", "type": "float", "parent": "whole", "count": 256}},
        "launches": [{"kernel": "a", "global": [256], "local": [8], "args": ["at"]}, {"kernel": "b", "global": [256], "local": [8], "args": ["at", "part"]}]})");
}

} // namespace

class CliCheckTest : public QObject {
    Q_OBJECT
private slots:
    void eachFaultyExampleHasItsOneFinding()
    {
        const Sandbox box;
        for (const auto& [name, line] :
             {std::pair{"out_of_bounds", 6}, {"data_race", 6}, {"uninitialized", 8}, {"barrier_divergence", 10}}) {
            const auto result =
                box.cli({"check", Sandbox::sourceFile(QString("resources/faulty/%1.cldeck").arg(name))});
            VERIFY_STATUS(result, 1);
            QCOMPARE(result["findings"].toArray().size(), 1);
            const QJsonValue finding = result["findings"][0];
            QCOMPARE(finding["kind"].toString(), QString(name).replace('_', '-'));
            QCOMPARE(finding["line"].toInt(), line);
            QVERIFY(finding["file"].toString().endsWith(name + QString(".cl")) &&
                    result["complete"] == (finding["kind"] != "barrier-divergence"));
            if (finding["kind"] == "out-of-bounds")
                QCOMPARE(finding["argument"].toString() + QString::number(finding["index"].toInt()), "o1000");
            if (finding["kind"] == "data-race")
                QCOMPARE(finding["other"]["line"].toInt(), 7);
        }
    }

    void aFaultIsNamedInTheUsersTerms_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QByteArray>("before");
        addFaults();
    }

    void aFaultIsNamedInTheUsersTerms()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const QString, kind);
        QFETCH(const QString, message);
        QFETCH(const QByteArray, before);
        const auto result = checkBody(Sandbox({"oclgrind"}), body, before);
        VERIFY_STATUS(result, 1);
        QVERIFY2(result["findings"].toArray().size() == 1, result.err.toUtf8());
        VERIFY_CONTAINS(result["findings"][0]["message"].toString(), message);
        QCOMPARE(result["findings"][0]["kind"].toString(), kind);
    }

    void correctKernelsHaveNoFinding()
    {
        const Sandbox box;
        VERIFY_STATUS(
            checkBody(box, correctKernel,
                      "typedef struct { char c; float3 v; } S; static inline float sum(S s) { return s.c + s.v.z; }"),
            0);
        for (const QFileInfo& file : QDir(Sandbox::sourceFile("resources/examples")).entryInfoList({"*.cldeck"})) {
            const auto result = box.cli({"check", file.filePath(), "--groups", "2"});
            VERIFY_STATUS(result, 0);
            QVERIFY(result["groups_run"].toInt() >= 2);
        }
    }

    void aSampleHasTheFirstAndLastAndSaysThatItIsOne()
    {
        const Sandbox box({"oclgrind"});
        const auto ends =
            checkBody(box, "if (i == 0) o[64] = 1;\nif (i == 63) o[65] = get_num_groups(0);", {}, {"--groups", "1"});
        QCOMPARE(ends["findings"].toArray().size(), 2);
        const auto missed = checkBody(box, "if (i == 20) o[64] = 1;", {}, {"--groups", "2"});
        VERIFY_STATUS(missed, 0);
        QVERIFY(missed["groups_run"] == 2 && missed["groups_total"] == 4 && missed["complete"] == false);
        const QString text = box.cli({"check", "p.cldeck", "--groups", "2"}, false).out;
        VERIFY_CONTAINS(text, "only a sample of the work-groups (2 of 4");
        VERIFY_CONTAINS(text, "The rest is unchecked.");
        VERIFY_STATUS(box.cli({"check", "p.cldeck", "--groups", "all"}), 1);
        VERIFY_STATUS(box.cli({"check", "p.cldeck", "--groups", "0"}), 2);
    }

    void aLaterLaunchGetsWhatAllOfTheEarlierLeft()
    {
        const Sandbox box;
        const auto result =
            box.cli({"check", writeTwoLaunches(box, "at[(i + 100) % 256] = (i + 100) % 256 + 1;"), "--groups", "2"});
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result["findings"][0]["message"].toString(),
                        "line 2 writes part[256]; part holds 256 floats; work-item 255");

        // A launch with a fault is not given to the device, where it could crash.
        const QString faulty = writeTwoLaunches(box, "at[i] = i + 1; at[1L << 40] = 1;");
        QCOMPARE(box.cli({"check", faulty})["findings"].toArray().size(), 2);
        VERIFY_CONTAINS(box.cli({"check", faulty, "--groups", "2"})["launches"][1]["error"]["message"].toString(),
                        "a launch with a fault");
    }

    void whatTheSimulatorCannotRunIsNeverClean()
    {
        const Sandbox box;
        for (const char* body : {"o[i] = __builtin_popcount(i);", "o[i] = _cl_abs(i);"}) {
            const auto result = checkBody(box, body, {}, {"--engine", "simulator"});
            VERIFY_STATUS(result, 3);
            VERIFY_CONTAINS(result.error(), "The simulator cannot run this");
            QVERIFY(result["complete"] == false);
            const auto withDevice = checkBody(box, body);
            VERIFY_STATUS(withDevice, 0);
            VERIFY_CONTAINS(withDevice.out, "The simulator cannot run this");
            QVERIFY(withDevice["complete"] == false);
        }
        VERIFY_CONTAINS(checkBody(box, "while (in[0] == 0) {}", {}, {"--timeout", "4"}).error(), "endless loop");
        QCOMPARE(box.processes(), QStringList());
    }
};

CLDECK_SUITE(CliCheckTest)

} // namespace cldeck::test

#include "test_cli_check.moc"
