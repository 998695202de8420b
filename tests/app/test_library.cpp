// The installed library, as a program of its users calls it.
#include "core/library/cldeck.h"
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

#include <future>
#include <numeric>

namespace cldeck::test {
namespace {

const char* const saxpy = R"(
kernel void saxpy(float a, global const float* x, global float* y)
{
    y[get_global_id(0)] += a * x[get_global_id(0)];
})";

const char* const scratchProject =
    R"({"format": 1, "sources": ["k.cl"], "variables": {"y": {"type": "int", "count": 1}},
    "tune": {"defines": {"N": [50000, 1]}, "scratch": ["y"]}})";

/// Empty unless the call fails with this cause.
QString failureOf(Failure::Cause cause, const std::function<void()>& call)
{
    try {
        call();
    } catch (const Failure& failure) {
        return failure.cause() == cause ? failure.what() : "";
    }
    return {};
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT
private slots:
    void devicesAreThoseOfTheCommandLine()
    {
        const Sandbox box({"pocl", "oclgrind"});
        const DeviceList list = listDevices();
        const CliResult cli = box.cli({"devices"});
        QCOMPARE(list.platforms.size(), 2U);
        for (int platform = 0; platform < 2; ++platform) {
            const DeviceInfo& device = list.platforms[static_cast<std::size_t>(platform)].devices.at(0);
            QCOMPARE(textOf(device.id), cli["platforms"][platform]["devices"][0]["id"].toString());
            QCOMPARE(device.properties.at("CL_DEVICE_NAME"), device.name);
        }
    }

    void aBuildErrorIsAResultWithItsPlace()
    {
        const Sandbox box;
        const Program program{.source = "kernel void k(global int* o)\n{\n    o[0] = nothing;\n}\n"};
        const BuildInfo built = build(program);
        QVERIFY(!built.ok);
        QCOMPARE(built.diagnostics.at(0).line, 3);
        const RunInfo ran = cldeck::run(program);
        QVERIFY(!ran.ok);
        VERIFY_CONTAINS(ran.message, "nothing");
    }

    void aRunWritesBackOnceAndOnlyWhatIsWritable()
    {
        const Sandbox box;
        const std::vector<float> x = {1, 2, 3};
        std::vector<float> y = {10, 20, 30};
        const RunInfo ran = cldeck::run({.source = saxpy, .call = {{"saxpy", {3}, {2, x, y}}}});
        QVERIFY2(ran.ok, ran.message.c_str());
        QCOMPARE(y, (std::vector<float>{12, 24, 36}));
        QCOMPARE(ran.agreement, "unverified");
        QVERIFY(ran.launches.at(0).medianNanoseconds > 0);

        QVERIFY(cldeck::run({.source = saxpy, .call = {{"saxpy", {3}, {2, x, std::as_const(y)}}}}).ok);
        QCOMPARE(y, (std::vector<float>{12, 24, 36}));
        QVERIFY(cldeck::run({.source = saxpy, .call = {{"saxpy", {3}, {1, y, y}}}}).ok);
        QCOMPARE(y, (std::vector<float>{24, 48, 72}));
    }

    void wrongArgumentsAreRefusedByName()
    {
        const Sandbox box;
        std::vector<float> floats(4);
        std::vector<double> doubles(4);
        const auto refusal = [](std::vector<KernelArgument> arguments) {
            return failureOf(Failure::Cause::Input,
                             [&] { cldeck::run({.source = saxpy, .call = {{"saxpy", {3}, arguments}}}); });
        };
        VERIFY_CONTAINS(refusal({2, floats}), "takes 3");
        VERIFY_CONTAINS(refusal({2, doubles, floats}), "x: The memory holds 64-bit floats");
        VERIFY_CONTAINS(refusal({floats, floats, floats}), "a: This parameter takes a value, and no buffer");
        VERIFY_CONTAINS(refusal({2, std::span(floats).first(3), std::span(floats).last(3)}), "overlaps");
    }

    void aFaultyKernelLeavesTheCallerAndItsMemoryWhole()
    {
        const Sandbox box;
        std::vector<float> y(4, 1);
        const Program stray{.source = "kernel void k(global float* y) { y[4] = y[0] = 7; }", .call = {{"k", {1}, {y}}}};
        VERIFY_CONTAINS(cldeck::run(stray).message, "past the end");
        const Program crash{.source = "kernel void k(global float* y) { y[0] = 7; *(volatile global int*)8 = 1; }",
                            .call = {{"k", {1}, {y}}}};
        VERIFY_CONTAINS(failureOf(Failure::Cause::Driver, [&] { cldeck::run(crash); }), "\"k\"");
        QCOMPARE(y, std::vector<float>(4, 1));
    }

    void aTypeThatTheDriversMacrosChooseIsTheDrivers()
    {
        const Sandbox box;
        std::vector<double> out = {0};
        const Program program{
            .source = "#ifdef POCL_DEVICE_ADDRESS_BITS\ntypedef double real;\n#else\ntypedef int real;\n#endif\n"
                      "kernel void k(global real* o, real a, global void* none) { o[0] = none ? 0 : a; }",
            .call = {{"k", {1}, {out, 2.5, nullptr}}}};
        QVERIFY(cldeck::run(program, {}, {.timeout = std::chrono::milliseconds::max()}).ok);
        QCOMPARE(out[0], 2.5);
    }

    void anOverrunOnEveryDeviceIsNoAgreement()
    {
        const Sandbox box;
        std::vector<float> y(4);
        const Program stray{.source = "kernel void k(global float* y) { y[4] = y[0] = 7; }", .call = {{"k", {1}, {y}}}};
        for (const ComparisonInfo compared = compare(stray, {"0:0", "0:0"});
             const DeviceTrial& trial : compared.devices)
            QCOMPARE(trial.agreement, "different");
    }

    void aCallDoesNotInheritTheProjectsScratchVariables()
    {
        const Sandbox box;
        box.write(
            "k.cl",
            "kernel void k(volatile global int* y, global int* z) { for (int i = 0; i < N; ++i) y[0] += 1; z[0] = 9; }");
        const QString file = box.write("p.cldeck", scratchProject);
        std::vector<int> y = {0};
        std::vector<int> z = {0};
        QCOMPARE(tune({.file = file.toStdString(), .call = {{"k", {1}, {y, z}}}}).defines.at("N"), "50000");
    }

    void stopEndsAnEndlessKernel()
    {
        const Sandbox box;
        std::vector<int> flag = {0};
        const std::stop_source stop;
        const CallOptions options{.stop = stop.get_token(), .onProgress = [&stop](const std::string& progress) {
                                      if (progress.starts_with("Running"))
                                          stop.request_stop();
                                  }};
        const Program endless{.source = "kernel void k(volatile global int* f) { while (f[0] == 0); }",
                              .call = {{"k", {1}, {flag}}}};
        QCOMPARE(failureOf(Failure::Cause::Stopped, [&] { cldeck::run(endless, {}, options); }), "Stopped.");
    }

    void threadsDoNotDisturbEachOther()
    {
        const Sandbox box;
        const auto scale = [](int factor) {
            std::vector<float> y = {1};
            cldeck::run({.source = saxpy, .call = {{"saxpy", {1}, {factor, y, y}}}});
            return y[0];
        };
        auto first = std::async(std::launch::async, scale, 2);
        auto second = std::async(std::launch::async, scale, 5);
        QCOMPARE(first.get(), 3.0F);
        QCOMPARE(second.get(), 6.0F);
    }

    void aComparisonFindsADeviceThatDiffers()
    {
        const Sandbox box({"pocl", "oclgrind"});
        std::vector<int> out(4);
        for (const auto& [value, agreement] : {std::pair{"7", "identical"}, {"__OPENCL_VERSION__", "different"}}) {
            const Program program{.source = "kernel void k(global int* o) { o[get_global_id(0)] = V; }",
                                  .options = std::string("-DV=") + value,
                                  .call = {{"k", {4}, {out}}}};
            const ComparisonInfo compared = compare(program, {"portable", "oclgrind"});
            QCOMPARE(compared.devices.at(1).agreement, agreement);
            QCOMPARE(compared.ok, compared.devices[1].agreement == "identical");
        }
        QCOMPARE(out, std::vector<int>(4));
    }

    void aWrongCandidateCannotWin()
    {
        const Sandbox box;
        std::vector<float> data(4);
        std::iota(data.begin(), data.end(), 1.0F);
        const Program program{
            .source =
                "kernel void k(volatile global float* d) { for (int i = 0; i < STEPS; ++i) d[get_global_id(0)] += 1; }",
            .options = "-DSTEPS=5000",
            .call = {{"k", {4}, {data}}}};
        const TuningInfo tuned = tune(program, {.defines = {{"STEPS", {"5000", "1"}}}});
        QVERIFY2(tuned.ok, tuned.message.c_str());
        QCOMPARE(tuned.defines.at("STEPS"), "5000");
    }

    void aRecordingReadsAsOnTheCommandLine()
    {
        const Sandbox box;
        const std::string file = box.path("t.cltrace").toStdString();
        QCOMPARE(record({Sandbox::program("test-host").toStdString(), "twelve"}, file).status, 0);
        const std::stop_source stop;
        stop.request_stop();
        QCOMPARE(failureOf(Failure::Cause::Stopped, [&] { record({"true"}, file, {}, {.stop = stop.get_token()}); }),
                 "Stopped.");
        const TraceInfo trace = readTrace(file);
        QCOMPARE(textOf(trace.json).trimmed(), box.cli({"report", "t.cltrace"}).out.trimmed());
        QVERIFY(trace.complete);
        QCOMPARE(trace.kernels.at(0).launches, 2U);
        QCOMPARE(trace.call(0).function, "clGetPlatformIDs");
        QVERIFY(!failureOf(Failure::Cause::Input, [&] { trace.call(trace.calls); }).isEmpty());
        VERIFY_CONTAINS(failureOf(Failure::Cause::Input, [&] { readTrace(box.write("k.cl", "text").toStdString()); }),
                        "trace");
    }
};

CLDECK_SUITE(LibraryTest)

} // namespace cldeck::test

#include "test_library.moc"
