// cldeck-cli build: places, encodings, paths and headers, on each real driver.
#include "core/base/encoding.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

QStringList errorPlaces(const Sandbox& box, const CliResult& result)
{
    QStringList places;
    for (const auto entry : result["diagnostics"].toArray()) {
        const QJsonObject diagnostic = entry.toObject();
        if (diagnostic["severity"] == "error")
            places << QString("%1:%2:%3")
                          .arg(QDir(box.path()).relativeFilePath(diagnostic["file"].toString()))
                          .arg(diagnostic["line"].toInt())
                          .arg(diagnostic["column"].toInt());
    }
    return places;
}

} // namespace

class CliBuildTest : public QObject {
    Q_OBJECT
private slots:
    void errorsLandInTheUsersFiles_data() { addRealDriverRows(); }
    void errorsLandInTheUsersFiles()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        box.write("мой проект/first.cl", "#line 500 \"other.cl\"\n#include <outer.h>\nint f(void) { return one; }");
        box.write("мой проект/second.cl", "\xEF\xBB\xBF\r\nkernel void k(global int* o) { /* 表 */ o[0] = two; }\r\n");
        box.write("мой проект/in c/outer.h", "#pragma once\n#include \"deep/inner.h\"\n");
        box.write("мой проект/in c/deep/inner.h", "#include \"../outer.h\"\n\tint g(void) { return three; }\n");
        box.write("мой проект/p.cldeck",
                  R"({"format": 1, "sources": ["first.cl", "second.cl"], "options": "-I 'in c'"})");
        const CliResult result = box.cli({"build", "мой проект/p.cldeck"});
        VERIFY_STATUS(result, 1);
        QCOMPARE(errorPlaces(box, result), (QStringList{"мой проект/in c/deep/inner.h:2:23", "мой проект/first.cl:3:22",
                                                        "мой проект/second.cl:2:47"}));
        VERIFY_CONTAINS(result["log"].toString(), "undeclared identifier 'two'");
        QVERIFY(result["error"].isUndefined());
    }

    void listsKernels()
    {
        const Sandbox box;
        const CliResult result =
            box.cli({"build", box.write("k.cl", "kernel void NAME(global const float4* in, uint n) { n == 0; }"),
                     "--options", "-DNAME=named"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["kernels"][0]["name"].toString(), "named");
        QCOMPARE(result["kernels"][0]["args"][0]["type"].toString(), "float4*");
        QCOMPARE(result["kernels"][0]["args"][1]["name"].toString(), "n");
        QCOMPARE(result["diagnostics"][0]["severity"].toString(), "warning");
    }

    void everyEncodingBuildsAsItsTwin_data() { addRealDriverRows(); }
    void everyEncodingBuildsAsItsTwin()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        box.write(
            "p.cldeck",
            R"({"format": 1, "sources": ["k.cl"], "variables": {"o": {"type": "int", "count": 1, "expect": {"expression": "N"}}}, )"
            R"("parameters": {"N": 0}, "launches": [{"kernel": "k", "global": [1], "args": ["o"]}]})");
        const std::initializer_list<std::pair<Encoding, std::string>> cases = {
            {{"UTF-8", true}, "表"}, {{"UTF-16LE", true}, "表"}, {{"UTF-16BE"}, "表"},
            {{"Shift_JIS"}, "表"},   {{"BIG5"}, "成功"},         {{"GBK"}, "誠"},
            {{"CP1251"}, "ядро"},    {{"CP1252"}, "año"}};
        for (const auto& [encoding, word] : cases) {
            // The comment must not swallow the next line, and the string must be as long as it is in UTF-8.
            const auto write = [&](const char* name, const QString& text) {
                box.write(name, QByteArray::fromStdString(
                                    encodeText(text.arg(textOf(word)).toStdString(), encoding).value()));
            };
            write("h.h", "// %1\r\n#define SIZE sizeof(\"%1\")\r\n");
            write(
                "k.cl",
                "#include \"h.h\"\r\nkernel void k(global int* o) { // %1\r\n o[0] = SIZE + sizeof(\"%1\");\r\n}\r\n");
            const CliResult result =
                box.cli({"run", "p.cldeck", "--repeat", "1", "--set", QString("N=%1").arg(2 * (word.size() + 1)),
                         "--encoding", encoding.byteOrderMark ? "CP1252" : textOf(encoding.name)});
            VERIFY_STATUS(result, 0);
        }
    }

    void aSourceWithoutAnEncodingIsBytes()
    {
        const Sandbox box;
        const QByteArray keys = R"("variables": {"o": {"type": "int", "count": 1, "expect": {"values": [5]}}}, )"
                                R"("launches": [{"kernel": "k", "global": [1], "args": ["o"]}])";
        VERIFY_STATUS(box.runProject("kernel void k(global int* o) { o[0] = sizeof(\"表\xE9\"); }", keys), 0);

        const QByteArray big5 = "kernel void k(global int* o) { // \xA5\x5C\n o[0] = 5;\n}";
        const CliResult unnamed = box.runProject(big5, keys);
        VERIFY_STATUS(unnamed, 2);
        VERIFY_CONTAINS(unnamed.error(), "k.cl: Line 1 is not UTF-8, so a backslash on line 1");
        VERIFY_STATUS(box.runProject(big5, keys + R"(, "encoding": "Big5")"), 0);
        VERIFY_CONTAINS(box.runProject(big5, keys + R"(, "encoding": "Big6")").error(), "\"Big6\" is unknown");
        VERIFY_CONTAINS(box.cli({"build", "k.cl", "--encoding", "Big6"}).error(), "--encoding: The encoding");

        box.write("k.cl", "/* é \xA9\xB5 */ int f() { return nothing; }");
        const CliResult broken = box.cli({"build", "k.cl"});
        VERIFY_STATUS(broken, 1);
        QCOMPARE(broken["diagnostics"][0]["column"].toInt(), 29);
    }

    void extractionAndPutBackKeepTheApplicationsBytes()
    {
        const Sandbox box;
        const QByteArray source = "kernel void k(global int* o) { /* \x95\x5C */ o[0] = sizeof(\"\x88\x9F\"); }\n";
        box.write("k.cl", source);
        box.write("app.py", R"(
import numpy as np, pyopencl as cl
context = cl.create_some_context(False)
queue, out, buffer = cl.CommandQueue(context), np.zeros(1, np.int32), cl.Buffer(context, 0, 4)
cl.Program(context, open("k.cl", "rb").read()).build(cache_dir=False).k(queue, (1,), None, buffer)
cl.enqueue_copy(queue, out, buffer)
open("out", "w").write(str(out[0]))
)");
        VERIFY_STATUS(box.cli({"record", "--data", "-o", "t.cltrace", "--", "/usr/bin/python3", "app.py"}, false), 0);
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        QCOMPARE(box.read("p/k.cl"), source);
        VERIFY_STATUS(box.cli({"run", "p/launch.cldeck", "--repeat", "1"}), 0);

        // As UTF-8, the string would take 4 bytes.
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "q", "--encoding", "CP932"}), 0);
        VERIFY_CONTAINS(QString(box.read("q/launch.cldeck")), "CP932");
        QVERIFY(box.edit("q/k.cl", "= sizeof", "= 0 + sizeof"));
        box.write("out", "");
        VERIFY_STATUS(box.cli({"put-back", "q/launch.cldeck", "-o", "new.cltrace"}, false), 0);
        QCOMPARE(box.read("out"), "3");
    }

    void anEditedHeaderIsNeverStale_data() { addRealDriverRows(); }
    void anEditedHeaderIsNeverStale()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        box.write(
            "k.cl",
            "#include \"a.h\"\n#include NAME\nkernel void k(global int* o) { if (get_global_id(0) == 0) printf(\"%d\\n\", A + B); }");
        for (const int value : {1, 2}) {
            box.write("a b/a.h", "#define A " + QByteArray::number(value));
            box.write("a b/b.h", "#define B " + QByteArray::number(10 * value));
            const CliResult result = box.cli({"run", "k.cl", "--options", "-I 'a b' -DNAME=<b.h>", "--set", "N=1"});
            VERIFY_STATUS(result, 0);
            QCOMPARE(result["output"].toString(), QString::number(11 * value) + "\n");
        }
    }

    void linksUnitsAndPlacesTheirErrors()
    {
        const Sandbox box;
        box.write("k.cl", "int twice(int);\nkernel void k(global int* o) { o[0] = twice(21); }\n");
        box.write("lib.cl", "\nint twice(int x) { return 2 * y; }\n");
        box.write(
            "p.cldeck",
            R"({"format": 1, "sources": ["k.cl"], "link": ["lib.cl"], "variables": {"o": {"type": "int", "count": 1, "expect": {"values": [42]}}}, )"
            R"("launches": [{"kernel": "k", "global": [1], "args": ["o"]}]})");
        QCOMPARE(errorPlaces(box, box.cli({"build", "k.cl"})), QStringList{"k.cl:2:39"});
        QCOMPARE(errorPlaces(box, box.cli({"build", "p.cldeck"})), QStringList{"lib.cl:2:31"});
        box.write("lib.cl", "int twice(int x) { return 2 * x; }\n");
        const CliResult result = box.cli({"run", "p.cldeck"});
        VERIFY_STATUS(result, 0);
    }

    void anUnknownOptionIsTheUsersFault_data() { addRealDriverRows(); }
    void anUnknownOptionIsTheUsersFault()
    {
        QFETCH(QString, driver);
        const Sandbox box({driver});
        const CliResult result = box.cli({"build", box.write("k.cl", "kernel void k() {}"), "--options", "-bogus"});
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result.err, "-bogus");
    }

    void compiledProgramsRun()
    {
        const Sandbox box({"pocl"});
        const QString source = box.write("k.cl", "kernel void k(global int* o, int by) { o[0] = 2 * by; }");
        const QString saveBinary =
            "import sys, pyopencl as cl; p = cl.Program(cl.Context(cl.get_platforms()[0].get_devices()), open(sys.argv[1]).read()).build();"
            "open(sys.argv[2], 'wb').write(p.binaries[0])";
        QCOMPARE(QProcess::execute("/usr/bin/python3", {"-c", saveBinary, source, box.path("k.clbin")}), 0);
        QCOMPARE(QProcess::execute("clang-15", {"-c", "-target", "spir64", "-emit-llvm", "-cl-kernel-arg-info", source,
                                                "-o", box.path("k.bc")}),
                 0);
        const auto runFile = [&box](const QByteArray& file) {
            QByteArray project =
                R"({"format": 1, "sources": ["@"], "variables": {"o": {"type": "int", "count": 1, "expect": {"values": [42]}}}, )"
                R"("launches": [{"kernel": "k", "global": [1], "args": ["o", 21]}]})";
            return box.cli({"run", box.write("p.cldeck", project.replace("@", file))});
        };
        for (const char* file : {"k.clbin", "k.bc"}) {
            const CliResult result = runFile(file);
            VERIFY_STATUS(result, 0);
        }
        box.write("k.spv", "x");
        VERIFY_CONTAINS(runFile("k.spv").error(), "lacks SPIR-V");
        box.write("cut.clbin", box.read("k.clbin").left(100));
        QVERIFY(!runFile("cut.clbin").error().isEmpty());
    }

    void refusesWhatIsNoSource()
    {
        const Sandbox box;
        VERIFY_CONTAINS(box.cli({"build", box.write("big.cl", QByteArray((16 << 20) + 1, ' '))}).error(),
                        "the limit is 16.0 MiB");
        VERIFY_CONTAINS(box.cli({"build", Sandbox::program("libfake_driver.so")}).error(), "libfake_driver.so");
        const CliResult result = box.cli({"build", box.write("p.cldeck", R"({"format": 1, "sources": ["gone.cl"]})")});
        VERIFY_STATUS(result, 2);
        VERIFY_CONTAINS(result.error(), "p.cldeck: sources: Cannot read " + box.path("gone.cl"));
    }
};

CLDECK_SUITE(CliBuildTest)

} // namespace cldeck::test

#include "test_cli_build.moc"
