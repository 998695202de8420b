// Sources and data files as people have them, and the launches that are guessed for them.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace cldeck::test {
namespace {

/// Writes a file of seeded noise, and in expected.bin the samples that OpenCV reads from it.
const char* const pictureWriter =
    "import sys, cv2, numpy\n"
    "file, type = sys.argv[1:]\n"
    "shape = (37, 53, 3) if file.startswith('colour') else (37, 53)\n"
    "data = (numpy.random.default_rng(1).random(shape) * 250).astype({'uchar': 'u1', 'ushort': 'u2'}.get(type, 'f4'))\n"
    "if file.endswith('.npz'):\n"
    "    numpy.savez_compressed(file, data)\n"
    "else:\n"
    "    cv2.imwrite(file, data)\n"
    "    data = cv2.imread(file, cv2.IMREAD_UNCHANGED)\n"
    "(data[..., ::-1] if len(shape) == 3 else data).copy().tofile('expected.bin')\n";

QByteArray oneVariable(const QString& type, const QString& contents)
{
    return QString(
               R"("variables": {"v": {"type": "%1", %2}}, "launches": [{"kernel": "k", "global": [1], "args": ["v"]}])")
        .arg(type, contents)
        .toUtf8();
}

} // namespace

class CliSourcesTest : public QObject {
    Q_OBJECT
private slots:
    void aHostFileHasDiagnosticsOnItsOwnLines()
    {
        const Sandbox box;
        box.write("app.cpp", "#include <stdio.h>\nconst char* s =\n  \"kernel void k(global int* o)\\n\"\n"
                             "  \"{ o[0] = missing; }\\n\";\n");
        const CliResult result = box.cli({"build", "app.cpp"}, false);
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result.err + result.out, "app.cpp:4:13: error: use of undeclared identifier");
        QVERIFY(box.edit("app.cpp", "missing", "1"));
        VERIFY_STATUS(box.cli({"run", "app.cpp"}), 0);
    }

    void oneOfSeveralStringsIsChosen()
    {
        const Sandbox box;
        box.write("app.py", "a = '''kernel void one(global int* o) { *o = 1; }'''\n"
                            "b = '''kernel void two(global int* o) { *o = 2; }'''\n");
        VERIFY_CONTAINS(box.cli({"run", "app.py"}).error(), "2, at line 2: two");
        QCOMPARE(box.cli({"run", "app.py", "--kernel", "two"})["launches"][0]["kernel"].toString(), "two");
        QCOMPARE(box.cli({"run", "app.py", "--string", "1"})["launches"][0]["kernel"].toString(), "one");
        box.write("p.cldeck", R"({"format": 1, "sources": ["app.py"], "strings": {"app.py": 2}})");
        QCOMPARE(box.cli({"run", "p.cldeck"})["launches"][0]["kernel"].toString(), "two");
    }

    void optionsAreTakenFromATrace()
    {
        const Sandbox box;
        box.write("app.py", "import pyopencl as cl\n"
                            "source = 'kernel void k(global int* o) { *o = SIZE; }'\n"
                            "cl.Program(cl.create_some_context(False), source).build('-DSIZE=5')\n");
        const Recorded recorded(box, {"/usr/bin/python3", "app.py"});
        VERIFY_STATUS(recorded.run, 0);
        VERIFY_STATUS(box.cli({"build", "app.py"}), 1);
        VERIFY_STATUS(box.cli({"run", "app.py", "--options-from", "t.cltrace", "--save", "o=o.bin"}), 0);
        QCOMPARE(box.read("o.bin").front(), 5);
        box.write("other.cl", "kernel void other() {}");
        VERIFY_CONTAINS(box.cli({"build", "other.cl", "--options-from", "t.cltrace"}).error(),
                        "no build of any kernel");
    }

    void aFileWithoutAKernelIsToldSo()
    {
        const Sandbox box;
        box.write("main.cpp", "#include <vector>\nint main() { return 0; }\n");
        const CliResult result = box.cli({"build", "main.cpp"});
        VERIFY_STATUS(result, 2);
        VERIFY_CONTAINS(result.error(), "holds no kernel");
    }

    void aGuardGivesTheGlobalSize_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QJsonArray>("global");
        const auto row = [](const char* name, const char* body, const QJsonArray& global) {
            QTest::newRow(name) << QByteArray(body) << global;
        };
        row("columns", "const int x = get_global_id(0); if (x >= width) return; COLUMN(x);", {40});
        row("rows", "int y = get_global_id(0); if (height > y) for (int x = 0; x < width; ++x) AT(x, y) = 1;", {24});
        row("in a macro", "int x = get_global_id(0); GUARD(x, width); COLUMN(x);", {40});
        row("in a function", "if (outside(get_global_id(0), width)) return; COLUMN(get_global_id(0));", {40});
        row("flattened", "size_t i = get_global_id(0); if (i < (size_t)width * height) o[i] = 1;", {960});
        row("transposed", "int y = get_global_id(0), x = get_global_id(1); if (x < width && y < height) AT(x, y) = 1;",
            {24, 40});
    }
    void aGuardGivesTheGlobalSize()
    {
        QFETCH(QByteArray, body);
        QFETCH(QJsonArray, global);
        const Sandbox box;
        box.write("k.cl", "#define AT(x, y) o[(y) * width + (x)]\n"
                          "#define COLUMN(x) for (int y = 0; y < height; ++y) AT(x, y) = 1\n"
                          "#define GUARD(a, b) if ((a) >= (b)) return\n"
                          "bool outside(int a, int b) { return a >= b; }\n"
                          "kernel void k(global uchar* o, int width, int height) { " +
                              body + " }\n");
        const CliResult result =
            box.cli({"run", "k.cl", "--set", "WIDTH=40", "--set", "HEIGHT=24", "--save", "o=o.bin"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["launches"][0]["global"].toArray(), global);
        QCOMPARE(box.read("o.bin"), QByteArray(960, 1));
    }

    void aLaunchThatChangesNothingIsNamed()
    {
        const Sandbox box;
        box.write("k.cl", "kernel void k(global int* o, int mode) { if (mode == 7) o[get_global_id(0)] = 1; }");
        QCOMPARE(box.cli({"run", "k.cl"})["remarks"][0]["kind"].toString(), "no-effect");
        QVERIFY(box.edit("k.cl", "==", "!="));
        QCOMPARE(box.cli({"run", "k.cl"})["remarks"].toArray(), QJsonArray());
    }

    void aStepThatIsSwitchedOffDoesNotRun()
    {
        const Sandbox box;
        const auto sumAfter = [&box](const QStringList& options) {
            const CliResult result = box.runProject(
                "kernel void a(global uchar* o) { *o += 1; } kernel void b(global uchar* o) { *o += 4; }",
                R"("variables": {"o": {"type": "uchar", "count": 1}}, "launches": [)"
                R"({"kernel": "a", "global": [1], "args": ["o"]},)"
                R"({"kernel": "b", "global": [1], "args": ["o"], "enabled": false}])",
                options + QStringList{"--save", "o=o.bin"});
            return result.status == 0 ? box.read("o.bin") : result.dump();
        };
        QCOMPARE(sumAfter({}), "\1");
        QCOMPARE(sumAfter({"--kernel", "b"}), "\4");
    }

    void picturesAndArchivesOfOtherProgramsLoad_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("type");
        for (const char* row : {"grey.jpg uchar", "colour.jpg uchar", "colour.tif uchar", "deep.tif ushort",
                                "real.tif float", "real.pfm float", "colour.pfm float", "one.npz float"})
            QTest::newRow(row) << QString(row).section(' ', 0, 0) << QString(row).section(' ', 1);
    }
    void picturesAndArchivesOfOtherProgramsLoad()
    {
        QFETCH(QString, file);
        QFETCH(QString, type);
        const Sandbox box;
        VERIFY_STATUS(box.run({"/usr/bin/python3", "-c", pictureWriter, file, type}), 0);
        const QByteArray keys = oneVariable(type, QString(R"("file": "%1")").arg(file));
        const QByteArray source = "kernel void k(global " + type.toUtf8() + "* v) {}";
        VERIFY_STATUS(box.runProject(source, keys, {"--save", "v=v.bin"}), 0);
        QCOMPARE(box.read("v.bin"), box.read("expected.bin"));

        box.write(file, box.read(file).left(box.read(file).size() / 2));
        VERIFY_CONTAINS(box.runProject(source, keys).error(), "not a valid");
    }

    void anArchiveOfSeveralArraysNeedsAName()
    {
        const Sandbox box;
        VERIFY_STATUS(box.run({"/usr/bin/python3", "-c", "import numpy; numpy.savez('a', x=[1, 2], y=[3])"}), 0);
        const auto run = [&box](const QString& array) {
            return box.runProject("kernel void k(global uchar* v) {}",
                                  oneVariable("uchar", R"("file": "a.npz")" + array), {"--save", "v=v.bin"});
        };
        VERIFY_CONTAINS(run("").error(), "x, y");
        VERIFY_STATUS(run(R"(, "array": "y")"), 0);
        QCOMPARE(box.read("v.bin"), "\3");
    }
};

CLDECK_SUITE(CliSourcesTest)

} // namespace cldeck::test

#include "test_cli_sources.moc"
