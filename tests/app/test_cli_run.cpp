// cldeck-cli run: projects and bare sources, on each real driver.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

QString example(const QString& name)
{
    return Sandbox::sourceFile("resources/examples/" + name);
}

} // namespace

class CliRunTest : public QObject {
    Q_OBJECT
private slots:
    void theExamplesMeetTheirExpectations_data() { addRealDriverRows(); }
    void theExamplesMeetTheirExpectations()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        for (const auto& [name, size] : {std::pair{"saxpy", "N=1001"},
                                         {"reduction", "N=20003"},
                                         {"matmul_naive", "N=21"},
                                         {"matmul_tiled", "N=21"},
                                         {"nbody", "N=16"},
                                         {"pipeline", "N=1000"},
                                         {"blur", ""}}) {
            // The simulator is too slow for the full sizes, and odd ones test the edges.
            const QStringList resize = driver == "pocl" || *size == 0 ? QStringList() : QStringList{"--set", size};
            const CliResult result = box.cli(QStringList{"run", example(name) + ".cldeck", "--repeat", "2"} + resize);
            VERIFY_STATUS(result, 0);
            QCOMPARE(result["checks"][0]["ok"], QJsonValue(true));
            QVERIFY(result["checks"][0]["first_index"].isNull());
            QVERIFY(result["launches"][0]["median_ns"].toInteger() > 1);
            QCOMPARE(result["launches"][0]["clock"].toString(), driver == "rusticl" ? "host" : "device");
        }
    }

    void aBareKernelRunsInBounds_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("global");
        const auto row = [](const char* name, const char* global, const QByteArray& source) {
            QTest::newRow(name) << source << global;
        };
        row("saxpy", "65536",
            "kernel void k(float a, global const float* x, global float* y) { int i = get_global_id(0); y[i] += a * x[i]; }");
        row("transpose", "128 128",
            "kernel void k(global float* out, global const float* in, int width, int height) {"
            "int x = get_global_id(0), y = get_global_id(1); out[x * height + y] = in[y * width + x]; }");
        row("product", "128 128",
            "kernel void k(int M, int N, int K, global float* A, global float* B, global float* C) { int r = get_global_id(0), c = get_global_id(1);"
            "C[c * M + r] = A[(K - 1) * M + r] * B[c * K + K - 1] + A[0] * B[(N - 1) * K]; }");
        row("rows", "128",
            "kernel void k(global const float* a, global const float* v, global float* o, uint n) { size_t r = get_global_id(0); o[r] = a[r * n + n - 1] * v[n - 1]; }");
        row("flat", "16384",
            "kernel void k(global uchar4* p, int w, int h) { int i = get_global_id(0); p[i / w * w + (w - 1 - i % w)].x = h; }");
        row("tiles", "128 128",
            "#define T 8\n#define ID(d) get_local_id(d)\nint row(void) { return get_global_id(1); }\n"
            "kernel void k(global float* a, int n) { local float t[T][T + 1]; t[ID(1)][ID(0)] = 1; barrier(CLK_LOCAL_MEM_FENCE);"
            "a[row() * n + get_global_id(0)] = t[ID(0)][ID(1)]; }");
        row("strides", "65536",
            "kernel void k(global const float* a, global float* b, local float* s) { int i = get_global_id(0);"
            "s[2 * get_local_id(0) + 1] = 1; b[3 * i + 2] = vload4(i, a).w; }");
        row("required", "128 128",
            "kernel __attribute__((reqd_work_group_size(4, 2, 1))) void k(global int* a) { a[get_global_id(1) * get_global_size(0) + get_global_id(0)] = 1; }");
        row("macro pitch", "256 256",
            "#define W 256\nkernel void k(global int* a, global int* b) { int x = get_global_id(0), y = get_global_id(1); int i = y * W + x; b[x * W + y] = a[i]; }");
        row("hidden strides", "65536",
            "kernel void k(global float* a, global float* b) { int i = get_global_id(0) * 4; a[i + 3] = ((global float2*)b)[get_global_id(0)].y; }");
        row("mad24", "128", "kernel void k(global float* a, int n) { a[mad24((int)get_global_id(0), n, n - 1)] = 1; }");
        row("cube", "32 32 32",
            "kernel void k(global int* a, int nx, int ny, int nz) { a[(get_global_id(2) * ny + get_global_id(1)) * nx + get_global_id(0)] = nz; }");
    }

    void aBareKernelRunsInBounds()
    {
        // On the simulator, which reports every stray read and write.
        QFETCH(QByteArray, source);
        QFETCH(QString, global);
        const Sandbox box({"oclgrind"});
        const CliResult result = box.cli({"run", box.write("k.cl", source), "--repeat", "1"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["launches"][0]["global"].toVariant().toStringList().join(' '), global);
        VERIFY_CONTAINS(result.err, "Guessed k(");
    }

    void guessedInputsAreSeededAndNotZero()
    {
        const Sandbox box;
        for (const char* file : {"first.csv", "again.csv"})
            VERIFY_STATUS(box.cli({"run", "--set", "N=5", "--save", QString("x=") + file, example("saxpy.cl"), "--save",
                                   "y=y.csv"}),
                          0);
        QCOMPARE(box.read("first.csv"), box.read("again.csv"));
        QCOMPARE(box.read("first.csv").count('\n'), 5);
        QVERIFY(box.read("first.csv").split('\n').at(0).toDouble() > 0);
        QVERIFY(box.read("y.csv") != box.read("first.csv"));
    }

    void repeatsStartAfreshAndPrintOnce_data() { addRealDriverRows(); }
    void repeatsStartAfreshAndPrintOnce()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        const CliResult result = box.runProject(
            R"(kernel void add(global int* v, int by) { v[get_global_id(0)] += by; printf("v=%d\n", v[1]); })",
            R"("variables": {"v": {"type": "int", "values": [5, 1], "expect": {"values": [5, 31]}}}, )"
            R"("launches": [{"kernel": "add", "global": [1], "offset": [1], "args": ["v", 10]}, {"kernel": "add", "global": [1], "offset": [1], "args": ["v", 20]}])",
            {"--repeat", "7", "--save", "v=v.csv"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["output"].toString(), "v=11\nv=31\n");
        QCOMPARE(result["launches"][1]["repeats"].toInt(), 7);
        QCOMPARE(box.read("v.csv"), "5\n31\n");
    }

    void everyRepeatSeesTheInitialContents()
    {
        // A second pass over the same contents would follow a null pointer.
        const Sandbox box;
        const CliResult result = box.runProject(
            "kernel void k(global int* v, global int* none) { if (v[0]++ != 0) *none = 1; }",
            R"("variables": {"v": {"type": "int", "count": 1}}, "launches": [{"kernel": "k", "global": [1], "args": ["v", null]}])",
            {"--repeat", "3"});
        VERIFY_STATUS(result, 0);
    }

    void passesEveryKindOfArgument_data() { addRealDriverRows(); }
    void passesEveryKindOfArgument()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        const CliResult result = box.runProject(
            R"(typedef float real; )"
            R"(typedef enum { Off, On } Mode; )"
            R"(typedef struct { char tag; float3 at; short cells[2]; } Body; )"
            R"(kernel void k(global Body* out, real r, int3 v, Body b, Mode mode, local int* scratch, ulong big, global ulong* wide) { )"
            R"(scratch[3] = v.z; )"
            R"(out[1] = b; )"
            R"(out[1].at.x = r * scratch[3] + mode; )"
            R"(*wide = big; )"
            R"(})",
            R"("parameters": {"N": 4}, )"
            R"("variables": {"out": {"type": "Body", "count": 2, "expect": {"values": [[0, 0, 0, 0, 0, 0], [7, 7, 2, 3, -4, 5]]}}, )"
            R"("wide": {"type": "ulong", "count": 1, "expect": {"values": [18446744073709551615]}}}, )"
            R"("launches": [{"kernel": "k", "global": [1], "args": ["out", 1.5, {"value": [0, 0, "N"]}, {"value": {"tag": 7, "at": [1, 2, 3], "cells": [-4, 5]}}, )"
            R"(1, {"local": "4 * N"}, 18446744073709551615, "wide"]}])");
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["checks"].toArray().size(), 2);
    }

    void aMismatchIsCountedInElements()
    {
        const Sandbox box;
        const CliResult result = box.runProject(
            "kernel void k(global float2* v) { v[2] = 9; v[4].y = 0; }",
            R"("variables": {"v": {"type": "float2", "count": 5, "fill": "index", "expect": {"expression": "i"}}}, "launches": [{"kernel": "k", "global": [1], "args": ["v"]}])");
        VERIFY_STATUS(result, 1);
        QCOMPARE(result["ok"], QJsonValue(false));
        QCOMPARE(result["checks"][0], QJsonValue(QJsonObject{{"variable", "v"},
                                                             {"agreement", "different"},
                                                             {"ok", false},
                                                             {"mismatches", 2},
                                                             {"first_index", 2},
                                                             {"worst_ulp", 1091567616},
                                                             {"worst_abs", 9}}));
    }

    void oneKernelOfAProjectRunsAlone()
    {
        const Sandbox box;
        const CliResult result = box.cli({"run", example("matmul_tiled.cldeck"), "--kernel", "matmul_naive", "--set",
                                          "N=8", "--save", "c_naive=c.npy"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["launches"].toArray().size(), 1);
        QCOMPARE(result["checks"][0]["variable"].toString(), "c_naive");
        QVERIFY(box.read("c.npy").contains("'shape': (8, 8)"));
    }

    void aTunedDefineHasItsOptionOrItsFirstValue()
    {
        const Sandbox box;
        const CliResult result = box.runProject(
            "kernel void k(global int* v) { v[get_global_id(0)] = U * 10 + V; }",
            R"("options": "-DV=5", "tune": {"defines": {"U": [2, 3], "V": [1, 5]}}, "variables": {"v": {"type": "int", "count": "U", "expect": {"values": [25, 25]}}}, )"
            R"("launches": [{"kernel": "k", "global": ["V - 3"], "args": ["v"]}])");
        VERIFY_STATUS(result, 0);
    }

    void aFaultInTheProjectNamesItsKey()
    {
        const Sandbox box({"oclgrind"});
        const QByteArray good =
            R"("variables": {"v": {"type": "int", "count": 2}}, "launches": [{"kernel": "add", "global": [2], "args": ["v", 1]}])";
        const std::initializer_list<std::array<const char*, 3>> cases = {
            {"\"int\"", "\"itn\"", "variables.v.type: The source has no type \"itn\""},
            {"2}", "\"M\"}", "variables.v.count: The name \"M\" is unknown"},
            {"2}", "99999999999999}", "largest allocation"},
            {"2}", "2, \"values\": [1]}", "variables.v.values: The number of elements is 1, but the variable has 2"},
            {"2}", "2, \"file\": \"v.npy\"}", "variables.v.file: Cannot read"},
            {"\"add\"", "\"ad\"", "Did you mean \"add\"?"},
            {"[2]", "[0]", "launches[0].global: The value is 0"},
            {", 1]", "]", "launches[0].args: The number of arguments is 1"},
            {", 1]", ", 1.5]", "launches[0].args[1] (int by): 1.5 does not fit"},
            {"[\"v\"", "[3", "takes a buffer"}};
        for (const auto& [from, to, message] : cases) {
            const CliResult result =
                box.runProject("kernel void add(global int* v, int by) {}", QByteArray(good).replace(from, to));
            VERIFY_STATUS(result, 2);
            VERIFY_CONTAINS(result.error(), "p.cldeck: ");
            VERIFY_CONTAINS(result.error(), message);
        }
        VERIFY_CONTAINS(box.cli({"run", example("saxpy.cldeck"), "--set", "n=1"}).error(), "Did you mean \"N\"?");
        VERIFY_CONTAINS(box.cli({"run", example("saxpy.cldeck"), "--save", "y=y.txt"}).error(), ".npy, .csv");
    }
};

CLDECK_SUITE(CliRunTest)

} // namespace cldeck::test

#include "test_cli_run.moc"
