// cldeck-cli check is clean only of what it has covered: loops, the driver's local size and macros, and named gaps.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QtEndian>

namespace cldeck::test {
namespace {

constexpr const char* twoBuffers =
    R"("variables": {"y": {"type": "int", "count": 64}, "c": {"type": "int", "count": 64}}, )";
constexpr const char* oneLaunch = R"({"kernel": "k", "global": [64], "local": [8], "args": ["y", "c"]})";

CliResult checkProject(const Sandbox& box, const QByteArray& source, const QByteArray& keys,
                       const QStringList& options = {})
{
    box.write("k.cl", source);
    box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], )" + keys + "}");
    return box.cli(QStringList{"check", "p.cldeck"} + options);
}

QByteArray kernelOf(const QByteArray& body)
{
    return "kernel void k(global int* y, global int* c) { const int i = get_global_id(0);\n" + body + "\n}\n";
}

QByteArray loopOf(int iterations, const QByteArray& more = {})
{
    return twoBuffers + (R"("launches": [{"loop": )" + QByteArray::number(iterations)) + R"(, "launches": [)" +
           oneLaunch + more + "]}]";
}

QString firstMessage(const CliResult& result)
{
    return result["findings"][0]["message"].toString();
}

} // namespace

class CliCheckCoverageTest : public QObject {
    Q_OBJECT
private slots:
    void everyIterationIsChecked()
    {
        const Sandbox box;
        const QByteArray source = kernelOf("if (c[i]++ >= 3 && i == 20) y[1L << 40] = 1;");
        const auto clean = checkProject(box, source, loopOf(3));
        VERIFY_STATUS(clean, 0);
        QVERIFY(clean["complete"] == true && clean["launches"][0]["iterations_run"] == 3);
        QVERIFY(clean["launches"][0]["first_turn_only"] == false);

        // The device would crash on the fourth, so the fifth and sixth show that it was not given that.
        const auto faulty = checkProject(box, source, loopOf(6));
        VERIFY_STATUS(faulty, 1);
        QCOMPARE(faulty["findings"].toArray().size(), 1);
        QVERIFY(faulty["findings"][0]["iteration"] == 4 && faulty["findings"][0]["count"] == 3 &&
                faulty["complete"] == true);

        // Swapped, each buffer counts every other iteration.
        QCOMPARE(checkProject(box, source, loopOf(8, R"(, {"swap": ["y", "c"]})"))["findings"][0]["iteration"].toInt(),
                 7);
    }

    void aVariableInALoopIsUnsetAgainEachTime()
    {
        const Sandbox box;
        const QByteArray loop = "for (int j = 0; j < 2; ++j) { int a; if (j == 0) a = i; y[i] += a; }";
        QCOMPARE(checkProject(box, kernelOf(loop), loopOf(1))["findings"][0]["kind"], "uninitialized");
        VERIFY_STATUS(checkProject(box, kernelOf("int a; " + QByteArray(loop).replace("int a;", "")), loopOf(1)), 0);
    }

    void aCompareAndSwapLoopIsNoRace()
    {
        const Sandbox box;
        const QByteArray start = "volatile global int* p = y; int old; ";
        VERIFY_STATUS(checkProject(box,
                                   kernelOf(start + "do old = *p; while (atomic_cmpxchg(p, old, old + i) != old);"),
                                   loopOf(1)),
                      0);
        QCOMPARE(checkProject(box, kernelOf(start + "c[i] = *p; atomic_inc(p);"), loopOf(1))["findings"][0]["kind"],
                 "data-race");
    }

    void theBudgetLeavesOutLaterIterationsAndSaysSo()
    {
        const Sandbox box;
        const QByteArray source = kernelOf("if (c[i]++ == 4) y[64] = 1; for (int n = 0; n < 20000; ++n) {}");
        const auto part = checkProject(box, source, loopOf(5), {"--engine", "simulator"});
        VERIFY_STATUS(part, 0);
        const int run = part["launches"][0]["iterations_run"].toInt();
        QVERIFY(run > 1 && run < 5 && part["launches"][0]["iterations_total"] == 5 && part["complete"] == false);
        for (const char* engine : {"simulator", "device"})
            QCOMPARE(box.cli({"check", "p.cldeck", "--groups", "all", "--timeout", "0", "--engine",
                              engine})["findings"][0]["iteration"]
                         .toInt(),
                     5);
    }

    void theLocalSizeIsTheDrivers_data()
    {
        addRealDriverRows();
        QTest::newRow("intel") << "intel";
    }
    void theLocalSizeIsTheDrivers()
    {
        QFETCH(const QString, driver);
        if (driver == "intel") {
            REQUIRE_INTEL();
        }
        const Sandbox box({driver});
        const QByteArray body = "(global int* y) { y[0] = get_local_size(0); y[1] = get_local_size(1); }\n";
        for (const QByteArray& source :
             {"kernel void k" + body, "#define NAMED(a) a\nkernel void NAMED(k)" + body,
              "#define MAKE(name) kernel void name" + body + "MAKE(k)",
              "kernel void k(global int* y);\nkernel void outer(global int* y) { k(y); }\nkernel void k" + body}) {
            const auto result = checkProject(box, source, R"("variables": {"y": {"type": "int", "count": 2}},
                "launches": [{"kernel": "k", "global": [96, 40], "args": ["y"]}])");
            QVERIFY2(result["complete"] == true, result.dump());
            VERIFY_STATUS(box.cli({"run", "p.cldeck", "--repeat", "1", "--save", "y=y.bin"}), 0);
            const QByteArray sizes = box.read("y.bin");
            QCOMPARE(result["launches"][0]["local"].toArray(),
                     (QJsonArray{qFromUnaligned<int>(sizes.data()), qFromUnaligned<int>(sizes.data() + 4)}));
        }
    }

    void askingForTheLocalSizeRunsNoBody()
    {
        const auto result = checkProject(
            Sandbox(), kernelOf("y[(1L << 40) + get_local_id(0)] = 1;"),
            twoBuffers + QByteArray(R"("launches": [{"kernel": "k", "global": [64], "args": ["y", "c"]}])"));
        VERIFY_STATUS(result, 1);
        QVERIFY2(result["complete"] == true, result.dump());
    }

    void theDevicesMacrosSelectTheCode()
    {
        const Sandbox box;
        for (const char* condition : {"#ifdef POCL_DEVICE_ADDRESS_BITS", "#if RECENT", "#ifndef __SPIR__"}) {
            const auto result = checkProject(box,
                                             "#define RECENT __OPENCL_VERSION__ > 120\n" +
                                                 kernelOf(condition + QByteArray("\ny[64] = 1;\n#endif")),
                                             loopOf(1));
            VERIFY_CONTAINS(firstMessage(result), "line 4 writes y[64]");
        }
    }

    void whatIsNotCoveredIsNamed_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<QString>("gap");
        const auto row = [](const char* gap, const QByteArray& source, const QByteArray& options = {}) {
            QTest::newRow(gap) << source << options << gap;
        };
        row("unions", kernelOf("union { int a; float b; } u; y[i] = u.a;"));
        row("const", "kernel void k(global const int* y, global int* c) { ((global int*)y)[0] = get_global_id(0); }");
        row("program-scope", "global int last;\n" + kernelOf("last = i;"), "-cl-std=CL2.0");
        row("-cl-fast-relaxed-math", kernelOf("if (!isnan(as_float(c[i]))) y[i] = 1;"), "-cl-fast-relaxed-math");
        row("-cl-single-precision-constant", kernelOf("y[i] = 0.1 * i;"), "-cl-single-precision-constant");
        row("macros select (POCL_DEVICE_ADDRESS_BITS)",
            kernelOf("#ifdef POCL_DEVICE_ADDRESS_BITS\ny[i] = _cl_abs(i);\n#endif"));
        row("the local size that the driver chooses",
            "#define BEGIN {\nkernel void k(global int* y, global int* c) BEGIN y[0] = get_local_size(0); }");
    }
    void whatIsNotCoveredIsNamed()
    {
        QFETCH(const QByteArray, source);
        QFETCH(const QByteArray, options);
        QFETCH(const QString, gap);
        const Sandbox box;
        const auto result = checkProject(box, source,
                                         twoBuffers + ("\"options\": \"" + options + '"') +
                                             R"(, "launches": [{"kernel": "k", "global": [64], "args": ["y", "c"]}])");
        VERIFY_STATUS(result, 0);
        QVERIFY(result["complete"] == false);
        VERIFY_CONTAINS(result["launches"][0]["not_covered"][0].toString(), gap);
        const QString text = box.cli({"check", "p.cldeck"}, false).out;
        QVERIFY2(text.contains("Not covered: ") && !text.contains("No fault"), qPrintable(text));
    }

    void anAccessMayNotLandInAnotherArgument()
    {
        const Sandbox box;
        const auto check = [&box](const QByteArray& body, const QByteArray& kind = "buffer") {
            return checkProject(box, "global int* next(global int* p) { return p + 1; }\n" + kernelOf(body),
                                R"("variables": {"all": {"kind": )" + ('"' + kind + '"') +
                                    R"(, "type": "int", "count": 512},
                "y": {"kind": "sub-buffer", "type": "int", "parent": "all", "count": 256},
                "c": {"kind": "sub-buffer", "type": "int", "parent": "all", "count": 256, "offset": 256}},
                "launches": [{"kernel": "k", "global": [256], "local": [8], "args": ["y", "c"]}])");
        };
        VERIFY_CONTAINS(firstMessage(check("global int* p = i < 0 ? c : y; next(p)[i] = 1;")),
                        "writes y[256]; y holds 256 ints");
        VERIFY_CONTAINS(firstMessage(check("atomic_inc(c + i - 1);")), "writes c[-1]");
        const auto clean = check("global int* p = i % 2 ? c : y; p[i] = 1;");
        QVERIFY2(clean.status == 0 && clean["complete"] == true, clean.dump());
        QVERIFY(check("*(global int*)((size_t)y + 4 * i) = 1;")["complete"] == false);
        VERIFY_STATUS(check("c[i - 1] = 1;", "svm"), 0); // A shared pointer may reach all of its allocation.
    }

    void anImageHasEdges()
    {
        const Sandbox box;
        const auto check = [&box](const QByteArray& body) {
            return checkProject(
                box,
                "constant sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST, none = CLK_ADDRESS_NONE | CLK_FILTER_NEAREST | CLK_NORMALIZED_COORDS_TRUE;\n"
                "kernel void k(read_only image2d_t from, write_only image2d_array_t to) { int2 at = (int2)(get_global_id(0), get_global_id(1)); " +
                    body + " }",
                R"("variables": {"a": {"kind": "image", "shape": [8, 4]}, "b": {"kind": "image", "image": "2d_array", "shape": [8, 4, 2]}},
                "launches": [{"kernel": "k", "global": [8, 4], "args": ["a", "b"]}])",
                {"--engine", "simulator"});
        };
        VERIFY_STATUS(
            check("write_imagef(to, (int4)(at, 1, 0), read_imagef(from, edge, at + 1) + read_imagef(from, at));"), 0);
        VERIFY_CONTAINS(firstMessage(check("read_imagef(from, at + (int2)(0, 1));")),
                        "reads from at subscript 4, in an array of 4");
        VERIFY_CONTAINS(firstMessage(check("read_imagef(from, none, (float2)(1.1f, 0));")),
                        "reads from at subscript 8");
        VERIFY_CONTAINS(firstMessage(check("write_imagef(to, (int4)(at.x, at.y + 1, 0, 0), (float4)1);")),
                        "writes to at subscript 4");
    }
};

CLDECK_SUITE(CliCheckCoverageTest)

} // namespace cldeck::test

#include "test_cli_check_coverage.moc"
