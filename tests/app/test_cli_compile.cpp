// compile and link, and what build shows of a driver's code.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStandardPaths>

namespace cldeck::test {
namespace {

void writeKernel(const Sandbox& box)
{
    box.write("a b.h", "inline float half_of(float x)\n{\n    return x * 0.5f;\n}\n");
    box.write("k.cl",
              "#include \"a b.h\"\nkernel void k(global float* restrict o, global const float* restrict in, int n)\n{\n"
              "    for (int j = 0; j < n; ++j)\n        o[j] = sqrt(half_of(in[j]));\n}\n");
}

/// The lines of the listing that came from a line of source.
QString codeOf(const CliResult& result, const QString& file, int line)
{
    QString code;
    for (const QJsonValue row : result["listing"].toArray()) {
        if (row["file"].toString().endsWith("/" + file) && row["line"] == line)
            code += row["text"].toString() + "\n";
    }
    return code;
}

} // namespace

class CliCompileTest : public QObject {
    Q_OBJECT
private slots:
    void eachFormIsTiedToItsSource_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("product");
        QTest::addColumn<QByteArray>("inFile");
        QTest::newRow("llvm") << "llvm" << "fmul" << QByteArray("define dso_local spir_kernel void @k(");
        QTest::newRow("spir") << "spir --arch 32" << "fmul" << QByteArray("BC\xC0\xDE");
        QTest::newRow("spirv") << "spirv" << "OpFMul" << QByteArray("\x03\x02\x23\x07");
        QTest::newRow("ptx") << "ptx --arch sm_80" << "mul.rn.f32" << QByteArray(".target sm_80");
        QTest::newRow("amdgcn") << "amdgcn" << "v_mul_f32" << QByteArray("gfx906");
        QTest::newRow("haswell") << "asm" << "vmulps" << QByteArray("%ymm");
        QTest::newRow("cascadelake") << "asm --arch cascadelake --options -mprefer-vector-width=512" << "vmulps"
                                     << QByteArray("%zmm");
        QTest::newRow("aarch64") << "asm --arch aarch64" << "fmul" << QByteArray("fsqrt");
    }
    void eachFormIsTiedToItsSource()
    {
        QFETCH(QString, form);
        QFETCH(QString, product);
        QFETCH(QByteArray, inFile);
        const Sandbox box(QStringList{});
        writeKernel(box);
        const QStringList command = QStringList{"compile", "k.cl", "--to"} + form.split(' ');
        const CliResult listed = box.cli(command + QStringList{"--listing"});
        VERIFY_STATUS(listed, 0);
        VERIFY_CONTAINS(codeOf(listed, "a b.h", 3), product);
        QVERIFY(!codeOf(listed, "k.cl", 5).contains(product + " "));
        const CliResult written = box.cli(command + QStringList{"-o", "out"});
        VERIFY_STATUS(written, 0);
        QVERIFY(box.read("out").contains(inFile));
        if (form.startsWith("asm")) {
            VERIFY_CONTAINS(codeOf(listed, "k.cl", 4), "vectorized loop");
            QCOMPARE(written["diagnostics"][0]["line"].toInt(), 4);
        } else if (form == "spirv") {
            // The first try gives this version, so the loop's blocks have been put in order.
            QCOMPARE(box.read("out").mid(4, 4), QByteArray("\0\0\1\0", 4));
        } else if (form == "amdgcn") {
            QVERIFY(written["resources"][0]["registers"].toInt() > 1);
            QCOMPARE(written["resources"][0]["occupancy"].toInt(), 10);
        }
    }

    void portableFormsGiveTheSourcesResults_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("file");
        QTest::newRow("spir") << "pocl" << "k.bc";
        QTest::newRow("spirv") << "intel" << "k.spv";
    }
    void portableFormsGiveTheSourcesResults()
    {
        QFETCH(QString, driver);
        QFETCH(QString, file);
        if (driver == "intel") {
            REQUIRE_INTEL();
        }
        const Sandbox box({driver});
        for (const auto& [example, result] : {std::pair{"saxpy", "y"}, {"reduction", "total"}, {"matmul_tiled", "c"}}) {
            const QString project = Sandbox::sourceFile(QString("resources/examples/%1.cldeck").arg(example));
            const CliResult compiled = box.cli({"compile", project, "--to", QTest::currentDataTag(), "-o", file});
            VERIFY_STATUS(compiled, 0);
            QFile original(project);
            QVERIFY(original.open(QIODevice::ReadOnly));
            box.write("p.cldeck",
                      QString(original.readAll())
                          .replace(QRegularExpression("\"sources\": .*,"), "\"sources\": [\"" + file + "\"],")
                          .toUtf8());
            for (const auto& [input, output] :
                 {std::pair{project, "source.bin"}, {QString("p.cldeck"), "compiled.bin"}}) {
                const CliResult ran =
                    box.cli({"run", input, "--repeat", "1", "--save", QString("%1=%2").arg(result, output)});
                VERIFY_STATUS(ran, 0);
            }
            QVERIFY(!box.read("source.bin").isEmpty());
            QVERIFY2(box.read("compiled.bin") == box.read("source.bin"), example);
        }
    }

    void realKernelsCompileToEveryForm()
    {
        // It has native_ functions, which LLVM alone cannot make PTX of, and code that the first tries at SPIR-V fail
        // on.
        const QString file = "/usr/share/darktable/kernels/filmic.cl";
        if (!QFile::exists(file))
            QSKIP("The package darktable is not installed.");
        const Sandbox box(QStringList{});
        for (const char* form : {"spir", "spirv", "ptx", "amdgcn", "asm"}) {
            const CliResult result = box.cli({"compile", file, "--to", form, "-o", "out"});
            VERIFY_STATUS(result, 0);
            QVERIFY(box.read("out").contains("filmicrgb_split"));
        }
    }

    void objectsLinkIntoALibraryAndAProgram()
    {
        const Sandbox box;
        box.write("main.cl", "int twice(int);\nkernel void k(global int* o) { o[0] = twice(20); }");
        box.write("twice.cl", "int next(int);\nint twice(int x) { return 2 * next(x); }");
        box.write("next.cl", "int next(int x) { return x + 1; }");
        for (const QString name : {"main", "twice", "next"})
            QCOMPARE(box.cli({"compile", name + ".cl", "--to", "spir", "-o", name + ".bc"}).status, 0);
        QCOMPARE(box.cli({"link", "main.bc", "twice.bc", "--library", "-o", "library.bc"}).status, 0);
        QCOMPARE(box.cli({"link", "library.bc", "next.bc", "-o", "program.bc"}).status, 0);
        box.write("units.cldeck", R"({"format": 1, "sources": ["main.cl"], "link": ["twice.cl", "next.cl"]})");
        QCOMPARE(box.cli({"compile", "units.cldeck", "--to", "spir", "-o", "units.bc"}).status, 0);
        for (const char* file : {"program.bc", "units.bc"}) {
            QByteArray project =
                R"({"format": 1, "sources": ["@"], "variables": {"o": {"type": "int", "count": 1, "expect": {"values": [42]}}}, )"
                R"("launches": [{"kernel": "k", "global": [1], "args": ["o"]}]})";
            const CliResult ran = box.cli({"run", box.write("p.cldeck", project.replace("@", file))});
            VERIFY_STATUS(ran, 0);
        }

        CliResult failed = box.cli({"link", "library.bc", "-o", "program.bc"});
        VERIFY_STATUS(failed, 1);
        VERIFY_CONTAINS(failed.err, "No object defines the function \"next\"");
        QVERIFY(!QFile::exists(box.path("program.bc")));
        failed = box.cli({"link", "library.bc", "twice.bc", "next.bc", "-o", "program.bc"});
        VERIFY_STATUS(failed, 1);
        VERIFY_CONTAINS(failed.err, "multiply defined");
        VERIFY_CONTAINS(box.cli({"link", "main.cl", "-o", "x.bc"}).error(), "main.cl is not an object file");
        QCOMPARE(box.cli({"compile", "next.cl", "--to", "spir", "--arch", "32", "-o", "next.bc"}).status, 0);
        VERIFY_CONTAINS(box.cli({"link", "library.bc", "next.bc", "-o", "x.bc"}).error(), "another address width");
    }

    void aFailureLeavesNoOldOutput()
    {
        const Sandbox box;
        box.write("k.cl", "\nkernel void k(global int* o) { o[0] = VALUE; }");
        for (const QStringList& command :
             {QStringList{"compile", "k.cl", "--to", "llvm", "-o", "out"}, {"build", "k.cl", "-o", "out"}}) {
            QCOMPARE(box.cli(command + QStringList{"--options", "-DVALUE=1"}).status, 0);
            QVERIFY(!box.read("out").isEmpty());
            const CliResult failed = box.cli(command + QStringList{"--style", "msvc"});
            VERIFY_STATUS(failed, 1);
            VERIFY_CONTAINS(failed.err, "k.cl(2,39): error: use of undeclared");
            QVERIFY(!QFile::exists(box.path("out")));
        }
        const CliResult swapped = box.cli({"compile", box.write("other.cl", "x"), "--to", "llvm", "-o", "k.cl"});
        VERIFY_STATUS(swapped, 2);
        QVERIFY(box.read("k.cl").contains("VALUE"));
    }

    void aMissingToolIsNamed()
    {
        const Sandbox box(QStringList{});
        writeKernel(box);
        const auto compile = [&box](const QString& form) {
            return box.cli(QStringList{"compile", "k.cl", "-o", "out", "--to"} + form.split(' '));
        };
        VERIFY_CONTAINS(compile("asm --arch pentium9").error(), "does not know the architecture \"pentium9\"");
        QDir(box.path()).mkdir("bin");
        QFile::link(QStandardPaths::findExecutable("clang-15"), box.path("bin/clang-15"));
        qputenv("PATH", box.path("bin").toUtf8());
        const CliResult missing = compile("asm --arch znver5");
        VERIFY_STATUS(missing, 3);
        VERIFY_CONTAINS(missing.error(), "Install the package clang-19");
        VERIFY_CONTAINS(compile("spirv").error(), "llvm-spirv-15");
        // A newer one that crashes gives way.
        QFile::setPermissions(box.write("bin/clang-20", "#!/bin/sh\nkill -SEGV $$\n"),
                              QFile::ExeOwner | QFile::ReadOwner);
        QCOMPARE(compile("asm --arch znver3")["compiler"].toString(), "clang-15");
        VERIFY_CONTAINS(compile("asm --arch znver5").error(), "clang-20 failed: SIGSEGV");
    }

    void aDriverShowsItsCode_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("product");
        QTest::newRow("pocl") << "code" << "mulss";
        QTest::newRow("intel") << "code" << "mul";
        QTest::newRow("oclgrind") << "llvm" << "fmul";
        QTest::newRow("rusticl") << "spirv" << "";
    }
    void aDriverShowsItsCode()
    {
        QFETCH(QString, form);
        QFETCH(QString, product);
        const QString driver = QTest::currentDataTag();
        if (driver == "intel") {
            REQUIRE_INTEL();
        }
        const Sandbox box({driver});
        box.write("k.cl",
                  "kernel void k(global float* o)\n{\n    local float l[8];\n    l[get_local_id(0)] = o[1] * o[2];\n"
                  "    barrier(CLK_LOCAL_MEM_FENCE);\n    o[get_global_id(0)] = l[0];\n}\n");
        const CliResult shown = box.cli({"build", "k.cl", "--show", form});
        VERIFY_STATUS(shown, 0);
        QVERIFY(shown["resources"][0]["work_group_limit"].toInt() > 0);
        QVERIFY(shown["resources"][0]["local_bytes"].toInt() >= 32);
        // rusticl's binary tells no lines.
        VERIFY_CONTAINS(product.isEmpty() ? shown.out : codeOf(shown, "k.cl", 4),
                        product.isEmpty() ? "OpFMul" : product);
    }

    void thePreprocessedSourceUsesAConfiguration()
    {
        const Sandbox box;
        box.write("k.cl", "#ifdef cl_khr_fp64\nint a = SIZE;\n#endif\n#ifdef cl_khr_fp16\nint b;\n#endif\n");
        box.write(
            "p.cldeck",
            R"({"format": 1, "sources": ["k.cl"], "options": "-DSIZE=1", "configurations": {"big": {"options": "-DSIZE=99"}}})");
        const CliResult shown = box.cli({"build", "p.cldeck", "--show", "preprocessed", "--configuration", "big"});
        QCOMPARE(codeOf(shown, "k.cl", 2), "int a = 99;\n");
        QVERIFY(!shown.out.contains("int b"));
        VERIFY_CONTAINS(box.cli({"build", "p.cldeck", "--configuration", "bog"}).error(), "Did you mean \"big\"");
    }

    void allDevicesSayWhichRaisedEachDiagnostic()
    {
        const Sandbox box({"pocl", "rusticl", "oclgrind"});
        box.write("k.cl",
                  "#ifndef cl_khr_fp64\n#error no doubles\n#endif\nkernel void k(global int* o) { o[0] = VALUE; }");
        CliResult result = box.cli({"build", "k.cl", "--all-devices"});
        VERIFY_STATUS(result, 1);
        QMap<int, qsizetype> devicesByLine;
        for (const QJsonValue issue : result["diagnostics"].toArray())
            devicesByLine[issue["line"].toInt()] = issue["devices"].toArray().size();
        QCOMPARE(devicesByLine[4], 3);
        QCOMPARE(devicesByLine[2], 1);
        VERIFY_CONTAINS(result.err, "no doubles [llvmpipe");
        box.fakeDriver("Broken", "on clBuildProgram crash");
        result =
            box.cli({"build", box.write("good.cl", "kernel void k(global int* o) { o[0] = 1; }"), "--all-devices"});
        VERIFY_STATUS(result, 3);
        VERIFY_CONTAINS(result.err, "SIGSEGV");
        QCOMPARE(result.out.count("\"ok\": true"), 3);
    }
};

CLDECK_SUITE(CliCompileTest)

} // namespace cldeck::test

#include "test_cli_compile.moc"
