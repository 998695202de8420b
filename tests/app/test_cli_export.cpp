// Exported programs are built and run, and give what cldeck gives.
#include "tests/support/opencl2_project.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

constexpr const char* oddlyNamedVariables =
    R"("variables": {"../\u0022\n": {"type": "int", "count": 1}, "y": {"type": "int", "count": 1}}, )"
    R"("launches": [{"kernel": "k", "global": [1], "args": ["y"]}])";

/// `prefix` goes before each exported program's command.
void verifyExports(const Sandbox& box, const QString& project, const QString& variable, const QStringList& prefix = {})
{
    VERIFY_STATUS(box.cli({"run", project, "--save", variable + "=ours.bin"}), 0);
    for (const char* language : {"cpp", "python"})
        VERIFY_STATUS(box.cli({"export", project, "--to", language, "-o", language}), 0);
    QVERIFY(box.succeeds("cpp", {"cmake", "-G", "Ninja", "-B", "b"}) && box.succeeds("cpp", {"cmake", "--build", "b"}));
    QVERIFY(box.succeeds("cpp", prefix + QStringList{box.path("cpp/b/host")}));
    QVERIFY(box.succeeds("python", prefix + QStringList{"/usr/bin/python3", "main.py"}));
    QVERIFY(!box.read("ours.bin").isEmpty());
    QCOMPARE(box.read("cpp/" + variable + ".out.bin"), box.read("ours.bin"));
    QCOMPARE(box.read("python/" + variable + ".out.bin"), box.read("ours.bin"));
}

} // namespace

class CliExportTest : public QObject {
    Q_OBJECT
private slots:
    void theExamples_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("variable");
        for (const auto& [name, variable] :
             {std::pair{"blur", "blurred"}, {"nbody", "headings"}, {"pipeline", "totals"}, {"reduction", "total"}})
            QTest::newRow(name) << name << variable;
    }

    void theExamples()
    {
        QFETCH(QString, name);
        QFETCH(QString, variable);
        const Sandbox box;
        const QString project = Sandbox::sourceFile("resources/examples/" + name + ".cldeck");
        verifyExports(box, project, variable);
        VERIFY_CONTAINS(box.cli({"export", project, "--to", "cpp", "-o", "."}).error(), "is not empty");
    }

    void linkedUnitsAndImagesOfAnyShape()
    {
        const Sandbox box;
        box.write("twice.cl", "int twice(int x) { return 2 * x; }");
        VERIFY_STATUS(
            box.runProject(
                "int twice(int x);\nkernel void k(read_only image3d_t a, read_only image2d_array_t b, read_only image1d_t c, global int* out)\n"
                "{ *out = twice(read_imagei(a, (int4)1).x) + read_imagei(b, (int4)(1, 0, 1, 0)).x + read_imagei(c, 2).x; }",
                R"("link": ["twice.cl"], "variables": {"a": {"kind": "image", "image": "3d", "channel": "CL_SIGNED_INT32", "shape": [2, 2, 2], "fill": "index"}, )"
                R"("b": {"kind": "image", "image": "2d_array", "channel": "CL_SIGNED_INT32", "shape": [2, 2, 2]}, "c": {"kind": "image", "image": "1d", "channel": "CL_SIGNED_INT32", "shape": [3]}, )"
                R"("out": {"type": "int", "count": 1, "expect": {"values": [176]}}}, "launches": [{"copy": "a", "to": "b"}, {"fill": "c", "value": 100}, )"
                R"({"kernel": "k", "global": [1], "args": ["a", "b", "c", "out"]}])"),
            0);
        verifyExports(box, "p.cldeck", "out");
    }

    void optionsKeepTheirQuotes_data() { addRealDriverRows(); }

    void optionsKeepTheirQuotes()
    {
        QFETCH(const QString, driver);
        const Sandbox box({driver});
        box.write("inc/seven.h", "#define SEVEN 7\n");
        // rusticl 22 crashes on a double quote.
        const QByteArray define = driver == "rusticl" ? "-DS='a'" : "-DS=\\\"1 + 2\\\"";
        const QByteArray keys = "\"options\": \"-I inc -DNAME=<seven.h> " + define + "\", " + oddlyNamedVariables;
        VERIFY_STATUS(
            box.runProject("/* caf\xE9 */\n#include NAME\nkernel void k(global int* y) { *y = S + SEVEN; }", keys), 0);
        verifyExports(box, "p.cldeck", "y", Sandbox::withLibrariesOf(driver));
    }

    void aJobHasConsentAndReadsItsSourcesAsWeDid()
    {
        const Sandbox box;
        box.write("k.cl", "kernel void k(global int* y) { *y = sizeof(\"\x95\x5C\"); }");
        box.write(
            "p.cldeck",
            R"({"format": 1, "sources": ["k.cl"], "encoding": "CP932", "variables": {"y": {"type": "int", )"
            R"("count": 1, "expect": {"values": [4]}}}, "launches": [{"kernel": "k", "global": [1], "args": ["y"]}], )"
            R"("tune": {"options": ["-fsome-plugin"]}})");
        const QStringList command = {"export", "p.cldeck", "--to", "sbatch", "-o", "job"};
        VERIFY_CONTAINS(box.cli(command).error(), "-fsome-plugin");
        QVERIFY(!QFile::exists(box.path("job")));
        VERIFY_STATUS(box.cli(command + QStringList{"--trust"}), 0);
        VERIFY_STATUS(box.run({"sh", "job.sh"}, "job"), 0);
    }

    void pipesAndDeviceQueues()
    {
        REQUIRE_INTEL();
        const Sandbox box({"intel"});
        VERIFY_STATUS(box.runProject(openCl2Source, openCl2Keys), 0);
        verifyExports(box, "p.cldeck", "spread", Sandbox::withLibrariesOf("intel"));
    }

    void spirV()
    {
        REQUIRE_INTEL();
        const Sandbox box({"intel"});
        QVERIFY(writeSpirVProject(box));
        verifyExports(box, "p.cldeck", "v", Sandbox::withLibrariesOf("intel"));
    }
};

CLDECK_SUITE(CliExportTest)

} // namespace cldeck::test

#include "test_cli_export.moc"
