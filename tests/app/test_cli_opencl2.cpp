// Pipes, device-side enqueue, uneven work-groups, SPIR-V and fine-grained SVM: where a device has them, and where not.
#include "tests/support/opencl2_project.h"
#include "tests/support/suite.h"

namespace cldeck::test {

class CliOpenCl2Test : public QObject {
    Q_OBJECT
private slots:
    void allOfThemRunOnIntel()
    {
        REQUIRE_INTEL();
        const Sandbox box({"intel"});
        const CliResult result = box.runProject(openCl2Source, openCl2Keys, {"--repeat", "3"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["checks"].toArray().size(), 2);
        VERIFY_STATUS(box.cli({"run", "k.cl", "--options", "-cl-std=CL2.0", "--kernel", "produce"}), 0);
        VERIFY_CONTAINS(
            box.runProject(openCl2Source, QByteArray(openCl2Keys).replace(R"(["p", "sum"])", R"(["sum", "sum"])"))
                .error(),
            "of another kind: buffer");
        VERIFY_CONTAINS(box.cli({"build", "k.cl"})["diagnostics"][0]["message"].toString(),
                        "need the option -cl-std=CL2.0");
    }

    void elsewhereTheCapabilityIsNamed_data() { addRealDriverRows(); }
    void elsewhereTheCapabilityIsNamed()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        const CliResult built = box.cli({"build", box.write("k.cl", openCl2Source)});
        VERIFY_STATUS(built, 1);
        VERIFY_CONTAINS(built.out, "lacks CL_DEVICE_PIPE_SUPPORT");
        VERIFY_CONTAINS(built.out, "lacks CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES");
        VERIFY_CONTAINS(
            box.runProject("kernel void k() {}", R"("variables": {"p": {"kind": "pipe", "type": "int", "packets": 1}})")
                .error(),
            "lacks CL_DEVICE_PIPE_SUPPORT");
        VERIFY_CONTAINS(box.runProject("kernel void k() {}",
                                       R"("launches": [{"kernel": "k", "global": [5], "local": [2], "args": []}])")
                            .error(),
                        "lacks CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT");
    }

    void spirVRunsOnIntelOnly()
    {
        const Sandbox box({"pocl", "intel"});
        QVERIFY(writeSpirVProject(box));
        VERIFY_CONTAINS(box.cli({"run", "p.cldeck", "--device", "portable"}).error(), "lacks SPIR-V");
        REQUIRE_INTEL();
        const CliResult result = box.cli({"run", "p.cldeck", "--device", "intel(r) opencl"});
        VERIFY_STATUS(result, 0);
        QVERIFY(result["checks"][0]["ok"].toBool());
    }
};

CLDECK_SUITE(CliOpenCl2Test)

} // namespace cldeck::test

#include "test_cli_opencl2.moc"
