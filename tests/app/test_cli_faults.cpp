// Kernels and drivers that go wrong: each gets a message that names it, and leaves no process behind.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

CliResult launch(const Sandbox& box, const QByteArray& source, const QByteArray& keys, const QStringList& options = {})
{
    box.write("k.cl", source);
    box.write(
        "p.cldeck",
        R"({"format": 1, "sources": ["k.cl"], "variables": {"v": {"type": "float", "count": 1000}}, "launches": [{"kernel": "k", )" +
            keys + "}]}");
    return box.cli(QStringList{"run", "p.cldeck"} + options);
}

CliResult launchOnFake(const Sandbox& box, const QByteArray& script)
{
    box.fakeDriver("Faulty", script);
    return launch(box, "kernel void k(global float* out, float value) {}", R"("global": [1], "args": ["v", 7])",
                  {"--timeout", "3", "--save", "v=v.csv"});
}

} // namespace

class CliFaultsTest : public QObject {
    Q_OBJECT
private slots:
    void aRefusedLaunchHasItsNumbers_data() { addRealDriverRows(); }
    void aRefusedLaunchHasItsNumbers()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        const QByteArray source = "kernel void k(global float* v, local float* s) { s[0] = 1; v[0] = s[0]; }";
        const std::initializer_list<std::pair<const char*, const char*>> cases = {
            {R"("global": [1000], "local": [48], "args": ["v", {"local": 4}])",
             "local size 48 does not divide global size 1000"},
            {R"("global": [8, 10], "local": [4, 4], "args": ["v", {"local": 4}])",
             "local size 4 does not divide global size 10 in dimension 1"},
            {R"("global": [512, 512], "local": [512, 512], "args": ["v", {"local": 4}])",
             "work-groups of 262144, and the device's limit is"},
            {R"("global": [1], "args": ["v", {"local": "64 << 20"}])", "needs 64.0 MiB"}};
        for (const auto& [keys, message] : cases) {
            const CliResult result = launch(box, source, keys);
            VERIFY_STATUS(result, 1);
            VERIFY_CONTAINS(result.error(), message);
        }
        VERIFY_CONTAINS(launch(box, "kernel __attribute__((reqd_work_group_size(8, 1, 1))) void k() {}",
                               R"("global": [8], "local": [4])")
                            .error(),
                        "4 is not the 8 × 1 × 1");
    }

    void aWritePastTheEndIsCaught_data() { addRealDriverRows(); }
    void aWritePastTheEndIsCaught()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        const CliResult result = launch(box, "kernel void k(global float* out) { out[get_global_id(0)] = 0; }",
                                        R"("global": [1001], "args": ["v"])");
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result.error(),
                        driver == "oclgrind" ? "Invalid write of size 4" : "argument \"out\": to element 1000");
    }

    void aCrashingKernelIsNamed()
    {
        const Sandbox box;
        const CliResult result =
            launch(box, "kernel void k(global float* v) { printf(\"before\\n\"); v[1L << 40] = 1; }",
                   R"("global": [1], "args": ["v"])");
        VERIFY_STATUS(result, 3);
        VERIFY_CONTAINS(result.error(),
                        "\"Portable Computing Language\" crashed (SIGSEGV) while it ran the kernel \"k\"");
        QCOMPARE(box.processes(), QStringList());
    }

    void anEndlessKernelTimesOut()
    {
        const Sandbox box({"oclgrind"});
        const CliResult result =
            launch(box, "kernel void k(volatile global float* v) { while (v[0] == 0) printf(\"again and again\\n\"); }",
                   R"("global": [1], "args": ["v"])", {"--timeout", "3"});
        VERIFY_STATUS(result, 3);
        VERIFY_CONTAINS(result.error(), "the kernel \"k\" had not finished after 3.00 s");
        QVERIFY(result["output"].toString().startsWith("again and again\n"));
        QVERIFY(result["output"].toString().size() < 5'000'000);
        QCOMPARE(box.processes(), QStringList());
        QVERIFY(QDir(box.path("tmp")).isEmpty());
    }

    void aFaultyDriverIsNamed_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* script, int status, const char* message) {
            QTest::newRow(script) << QByteArray(script) << status << message;
        };
        row("on clCreateContext error -2", 3, "clCreateContext returned CL_DEVICE_NOT_AVAILABLE (-2)");
        row("on clBuildProgram exit 1", 3, "\"Faulty\" exited with status 1 in clBuildProgram");
        row("on clBuildProgram abort", 3, "\"Faulty\" crashed (SIGABRT) in clBuildProgram");
        row("on clBuildProgram hang", 3, "\"Faulty\" timed out: clBuildProgram had not returned after 3.00 s");
        row("on clBuildProgram error -11", 1, "CL_BUILD_PROGRAM_FAILURE (-11). The driver's log is empty");
        row("on clBuildProgram error -42\nlog no good", 1, "CL_INVALID_BINARY (-42). no good");
        row("on clCreateBuffer error -4", 3,
            "variable \"v\" (3.91 KiB). clCreateBuffer returned CL_MEM_OBJECT_ALLOCATION_FAILURE");
        row("on clSetKernelArg error -51", 1, "does not take 4 bytes for the argument \"value\"");
        row("on clEnqueueNDRangeKernel error -5", 1,
            "global size 1 with local size automatic. clEnqueueNDRangeKernel returned CL_OUT_OF_RESOURCES");
        row("on clFinish error -9999", 3, "The kernel \"k\" failed on the device. clFinish returned -9999");
    }

    void aFaultyDriverIsNamed()
    {
        QFETCH(QByteArray, script);
        QFETCH(int, status);
        QFETCH(QString, message);
        const Sandbox box(QStringList{});
        const CliResult result = launchOnFake(box, script);
        VERIFY_STATUS(result, status);
        VERIFY_CONTAINS(result.error(), message);
        QCOMPARE(box.processes(), QStringList());
    }

    void aQuirkyDriverStillRuns_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("clock");
        for (const char* script : {"arguments unnamed", "arguments unknown", "on unload crash", "on unload hang",
                                   "on clBuildProgram print CLDK noise", "log input.cl:1:1: error: not really"})
            QTest::newRow(script) << QByteArray(script) << "device";
        for (const char* script : {"clock reversed", "clock zero"})
            QTest::newRow(script) << QByteArray(script) << "host";
    }

    void aQuirkyDriverStillRuns()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, clock);
        const Sandbox box(QStringList{});
        const CliResult result = launchOnFake(box, script);
        VERIFY_STATUS(result, 0);
        QVERIFY(box.read("v.csv").startsWith("7\n0\n"));
        QCOMPARE(result["output"].toString("?"), "");
        QCOMPARE(result["launches"][0]["clock"].toString(), clock);
        QCOMPARE(result["launches"][0]["median_ns"] == 500, clock == "device");
        QCOMPARE(box.cli({"build", "k.cl"})["kernels"][0]["args"][1]["name"].toString(), "value");
    }

    void libclangCrashingCostsOnlyTheNames()
    {
        const Sandbox box(QStringList{});
        box.fakeDriver("Nameless", "arguments unnamed");
        const CliResult result =
            box.cli({"build", box.write("k.cl", "kernel void k(global float* out, float value) { *out = " +
                                                    QByteArray(200000, '!') + "1; }")});
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["kernels"][0]["args"][1]["name"].toString(), "arg1");
        VERIFY_CONTAINS(result["diagnostics"][0]["message"].toString(), "could not be analysed");
    }
};

CLDECK_SUITE(CliFaultsTest)

} // namespace cldeck::test

#include "test_cli_faults.moc"
