// Images, samplers, sub-buffers, shared memory, and the steps that are no launches.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {

class CliVariablesTest : public QObject {
    Q_OBJECT
private slots:
    void imagesOfEveryDimension_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("shape");
        QTest::addColumn<QByteArray>("last");
        const auto row = [](const char* type, const char* shape, const char* last) {
            QTest::newRow(type) << QByteArray(type) << QByteArray(shape) << QByteArray(last);
        };
        row("1d", "24", "23");
        row("1d_buffer", "24", "23");
        row("1d_array", "6, 4", "(int2)(5, 3)");
        row("2d", "6, 4", "(int2)(5, 3)");
        row("2d_array", "4, 3, 2", "(int4)(3, 2, 1, 0)");
        row("3d", "4, 3, 2", "(int4)(3, 2, 1, 0)");
    }

    void imagesOfEveryDimension()
    {
        QFETCH(QByteArray, type);
        QFETCH(QByteArray, shape);
        QFETCH(QByteArray, last);
        const Sandbox box({"oclgrind"});
        const CliResult result = box.runProject(
            "kernel void k(read_only image" + type + "_t in, global uint4* out) { *out = read_imageui(in, " + last +
                "); }",
            R"("variables": {"out": {"type": "uint4", "count": 1, "expect": {"values": [46, 47, 0, 1]}}, "in": {"kind": "image", "order": "CL_RG", )"
            R"("channel": "CL_UNSIGNED_INT16", "fill": "index", "image": ")" +
                type + R"(", "shape": [)" + shape +
                "]}}, "
                R"("launches": [{"kernel": "k", "global": [1], "args": ["in", "out"]}])");
        VERIFY_STATUS(result, 0);
        QVERIFY(result["checks"][0]["ok"].toBool());
    }

    void aBareImageKernelRuns()
    {
        const Sandbox box;
        const CliResult result =
            box.cli({"run", Sandbox::sourceFile("resources/examples/blur.cl"), "--save", "blurred=out.png"});
        VERIFY_STATUS(result, 0);
        QVERIFY(box.read("out.png").size() > 10'000);
    }

    void memoryOfEveryKindGoesThroughEveryStep()
    {
        const Sandbox box;
        const QByteArray source =
            "kernel void add(global const int* in, global int* out) { out[get_global_id(0)] = in[get_global_id(0)] + 1; }";
        const QByteArray keys =
            R"("variables": {"whole": {"type": "int", "count": 66, "expect": {"expression": "i < 64 ? 0 : 14"}}, )"
            R"("tail": {"kind": "sub-buffer", "parent": "whole", "offset": 64, "type": "int", "count": 2, "expect": {"values": [14, 14]}}, )"
            R"("a": {"type": "int", "count": 2, "host": "CL_MEM_USE_HOST_PTR"}, "b": {"type": "int", "count": 2, "host": "CL_MEM_ALLOC_HOST_PTR"}, )"
            R"("shared": {"kind": "svm", "type": "int", "count": 2, "expect": {"values": [13, 13]}}}, )"
            R"("launches": [{"fill": "a", "value": 7}, {"loop": 2, "launches": [{"loop": 3, "launches": [)"
            R"({"kernel": "add", "global": [2], "args": ["a", "b"]}, {"swap": ["a", "b"]}]}]}, {"copy": "a", "to": "shared"}, )"
            R"({"kernel": "add", "global": [2], "args": ["shared", "tail"]}])";
        CliResult result = box.runProject(source, keys, {"--repeat", "2"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["checks"].toArray().size(), 3);
        QCOMPARE(result["launches"][0]["repeats"].toInt(), 12);
        VERIFY_STATUS(box.cli({"run", "p.cldeck", "--until", "4", "--save", "b=b.csv"}), 0);
        QCOMPARE(box.read("b.csv"), "8\n8\n");

        const auto errorWith = [&](const char* from, const char* to) {
            return box.runProject(source, QByteArray(keys).replace(from, to)).error();
        };
        VERIFY_CONTAINS(errorWith(": 64,", ": 1,"), "starts at byte 4, but the device needs a multiple of 128");
        VERIFY_CONTAINS(errorWith(": 64,", ": 96,"), "its parent has 264");
        VERIFY_CONTAINS(errorWith("\"to\": \"shared\"", "\"to\": \"whole\""),
                        "launches[2]: Both must be equally large");
        VERIFY_CONTAINS(errorWith("[\"a\", \"b\"]}, {\"swap", "[\"a\"]}, {\"swap"),
                        "launches[1].launches[0].launches[0].args");
        VERIFY_CONTAINS(
            errorWith("\"svm\", \"type\": \"int\"",
                      "\"image\", \"image\": \"1d\", \"order\": \"CL_R\", \"channel\": \"CL_SIGNED_INT32\""),
            "of another kind: image 1d");
    }

    void aMissingCapabilityIsNamed()
    {
        const Sandbox box({"oclgrind"});
        const CliResult result =
            box.runProject("kernel void k() {}", R"("variables": {"v": {"kind": "svm", "type": "int", "count": 1}})");
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result.error(), "lacks CL_DEVICE_SVM_COARSE_GRAIN_BUFFER");
    }

    void theSchemaTakesTheExamplesAndRefusesATypo()
    {
        const Sandbox box;
        const auto isValid = [](const QString& file) {
            QProcess validator;
            validator.start("/usr/bin/python3",
                            {"-m", "jsonschema", "-i", file, Sandbox::sourceFile("resources/cldeck.schema.json")});
            return validator.waitForFinished(60'000) && validator.exitCode() == 0;
        };
        for (const QFileInfo& file : QDir(Sandbox::sourceFile("resources/examples")).entryInfoList({"*.cldeck"}))
            QVERIFY2(isValid(file.filePath()), qPrintable(file.fileName()));
        QVERIFY(!isValid(box.write(
            "p.cldeck", R"({"format": 1, "sources": ["k.cl"], "variables": {"v": {"type": "int", "cuont": 1}}})")));
    }
};

CLDECK_SUITE(CliVariablesTest)

} // namespace cldeck::test

#include "test_cli_variables.moc"
