// What run, compare and the tuner call a match, and what they leave unverified.
#include "tests/support/suite.h"
#include "tests/support/tuning_project.h"

#include <QDirIterator>

namespace cldeck::test {
namespace {

/// k(y, a) on 64 elements, with the define V.
CliResult tuneOverV(const Sandbox& box, const QByteArray& source, const QByteArray& variables,
                    const QByteArray& tune = {}, const QStringList& options = {})
{
    box.write("k.cl", source);
    box.write(
        "p.cldeck",
        R"({"format": 1, "sources": ["k.cl"], "variables": {)" + variables +
            R"(}, "launches": [{"kernel": "k", "global": [64], "args": ["y", "a"]}], "tune": {"defines": {"V": [0, 1, 2]})" +
            tune + "}}");
    return box.cli(QStringList{"tune", "p.cldeck"} + options);
}

QByteArray bothOf(const QByteArray& type, const QByteArray& ofY = {}, const QByteArray& ofA = {})
{
    const QByteArray common = QByteArray(R"({"count": 64, "type": "@")").replace("@", type);
    return "\"a\": " + common + ofA + "}, \"y\": " + common + ofY + "}";
}

/// In the order of V.
QString statusesOf(const CliResult& tuning)
{
    QMap<int, QString> statuses;
    for (const QJsonValue result : tuning["results"].toArray())
        statuses[result["defines"]["V"].toInt()] = result["status"].toString();
    return statuses.isEmpty() ? QString(tuning.dump()) : statuses.values().join(' ');
}

} // namespace

class CliVerdictsTest : public QObject {
    Q_OBJECT
private slots:
    void aRunSaysWhatItsExpectationProves()
    {
        const Sandbox box({"oclgrind"});
        const auto run = [&box](const QByteArray& value, const QByteArray& fill, const QStringList& options = {}) {
            return box.runProject(
                "kernel void k(global float* y) { y[0] = " + value + "; }",
                R"("variables": {"y": {"type": "float", "count": 1, "expect": {"values": [1]}, "fill": )" + fill +
                    R"(}}, "launches": [{"kernel": "k", "global": [1], "args": ["y"]}])",
                options);
        };
        QCOMPARE(run("1", "0")["agreement"], "identical");
        const CliResult idle = run("1", "1");
        VERIFY_STATUS(idle, 0);
        QCOMPARE(idle["agreement"], "unverified");
        VERIFY_CONTAINS(box.cli({"run", "p.cldeck"}, false).out, "y is not verified");
        VERIFY_STATUS(run("1.001f", "0"), 1);
        QCOMPARE(run("1.001f", "0", {"--tolerance", "rel 1e-2"})["agreement"], "close");
        VERIFY_CONTAINS(run("1", "0", {"--tolerance", "roughly"}).error(), "--tolerance: Write it as");
        for (const char* value : {"INFINITY", "NAN"})
            QCOMPARE(run(value, "0")["checks"][0]["worst_abs"].toDouble(), std::numeric_limits<double>::max());
    }

    void devicesAgreeByTypeAndMagnitude_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("value"); // D is 1 on PoCL, and 0 on Oclgrind.
        QTest::addColumn<QString>("agreement");
        QTest::newRow("tiny") << "float" << "D ? 5e-7f : -3e-7f" << "different";
        QTest::newRow("double as float") << "double" << "D ? (float)(1.0 / (i + 3)) : 1.0 / (i + 3)" << "different";
        QTest::newRow("beside a marker") << "float" << "i > 3 ? FLT_MAX : i + 1 + D * 0.01f" << "different";
        QTest::newRow("cancellation") << "float" << "i * 1e6f + D * 0.5f" << "close";
        QTest::newRow("two scales") << "float" << "i % 4 ? 1e7f + i * 1e4f : 0.01f * i + D" << "different";
        QTest::newRow("a quiet channel") << "float" << "(i < 8 ? 0.001f * i : i) + D * 1e-5f" << "close";
        QTest::newRow("nothing written") << "float" << "y[i]" << "unverified";
    }

    void devicesAgreeByTypeAndMagnitude()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, value);
        QFETCH(const QString, agreement);
        const Sandbox box({"pocl", "oclgrind"});
        box.write("k.cl", QString("#ifdef POCL_DEVICE_ADDRESS_BITS\n#define D 1\n#else\n#define D 0\n#endif\n"
                                  "kernel void k(global %1* y) { int i = get_global_id(0); y[i] = %2; }")
                              .arg(type, value)
                              .toUtf8());
        const CliResult result = box.cli({"compare", "k.cl", "--set", "N=64"});
        VERIFY_STATUS(result, agreement == "different" ? 1 : 0);
        QCOMPARE(result["runs"][1]["agreement"].toString(), agreement);
        if (type == "double")
            QCOMPARE(box.cli({"compare", "k.cl", "--set", "N=64", "--tolerance", "rel 1e-6"})["runs"][1]["agreement"],
                     "close");
    }

    void aCandidateThatSkipsWorkIsWrong_data()
    {
        QTest::addColumn<QByteArray>("source"); // V=1 is as good as V=0, and V=2 only looks so.
        QTest::addColumn<QByteArray>("variables");
        const auto kernel = [](const QByteArray& type, const QByteArray& body) {
            return "kernel void k(global " + type + "* y, global " + type + "* a) { int i = get_global_id(0); " + body +
                   " }";
        };
        const QByteArray sum = "y[i] = a[i] + (V == 2 ? a[i] : a[63 - i]);";
        const QByteArray skip = "if (V != 2 || i != 9) y[i] = 2 * a[i];";
        QTest::newRow("zeros") << kernel("float", sum) << bothOf("float");
        QTest::newRow("integers all alike") << kernel("int", sum) << bothOf("int", {}, R"(, "fill": 7)");
        QTest::newRow("expected zeros") << kernel("float", sum)
                                        << bothOf("float", R"(, "expect": {"expression": "0"})");
        QTest::newRow("the answer is there")
            << kernel("int", skip) << bothOf("int", R"(, "fill": "2 * i")", R"(, "fill": "i")");
        QTest::newRow("in one buffer") << kernel("float", "if (i < 32 && (V != 2 || i != 9)) y[i + 32] = y[i] + 32;")
                                       << bothOf("float", R"(, "fill": "i")");
        QTest::newRow("less precise") << kernel("double", "y[i] = V == 2 ? 1.0f / (i + 3) : 1.0 / (i + 3);")
                                      << bothOf("double");
        // An ordered input must stay so, or V=1 would be wrong.
        QTest::newRow("sorted input")
            << kernel(
                   "int",
                   "int n = 0; for (int j = 0; j < 64 - V / 2; ++j) { if (a[j] <= i) ++n; else if (V) break; } y[i] = n;")
            << bothOf("int", {}, R"(, "fill": "i")");
    }

    void aCandidateThatSkipsWorkIsWrong()
    {
        QFETCH(const QByteArray, source);
        QFETCH(const QByteArray, variables);
        const Sandbox box({"oclgrind"});
        QCOMPARE(statusesOf(tuneOverV(box, source, variables)), "ok ok wrong");
    }

    void dataThatACandidateMayRelyOnKeepsItsRules_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("variables");
        QTest::addColumn<QByteArray>("tune");
        QTest::addColumn<QString>("statuses");
        const auto withA = [](const QByteArray& a) {
            return R"("y": {"type": "int", "count": 64}, "a": {"type": "int", )" + a + "}";
        };
        QTest::newRow("a mask") << QByteArray("y[i] = V ? a[i] * i : a[i] ? i : 0;")
                                << withA(R"("count": 64, "fill": "i % 3 == 0")") << QByteArray() << "ok ok ok";
        QTest::newRow("unique targets") << QByteArray("i = V ? 63 - i : i; if (a[i] >= 0) y[a[i]] = i + 1;")
                                        << withA(R"("count": 64, "fill": "i % 4 == 0 ? i : -1")") << QByteArray()
                                        << "ok ok ok";
        QTest::newRow("a few zeros") << QByteArray("y[i] = i + (V < 2 ? a[i % 9] : 0);") << withA(R"("count": 9)")
                                     << QByteArray() << "ok ok unverified";
        QTest::newRow("a few outputs") << QByteArray("y[i] = i; if (i < 9) a[i] = (V < 2 ? 0 : a[i]) + 5;")
                                       << withA(R"("count": 9)") << QByteArray() << "ok ok wrong";
        QTest::newRow("scratch that follows V")
            << QByteArray("if (V < 2) a[i] = 0; a[i] += i; y[i] = a[i];") << withA(R"("count": "64 + V")")
            << QByteArray(R"(, "scratch": ["a"])") << "ok ok wrong";
        QTest::newRow("zeros that follow V") << QByteArray("y[i] = i + (V < 2 ? a[i] : 0);")
                                             << withA(R"("count": "64 + V / 2")") << QByteArray() << "ok ok unverified";
        QTest::newRow("scratch with an expectation")
            << QByteArray("a[i] = V; y[i] = i;") << withA(R"("count": 64, "expect": {"expression": "0"})")
            << QByteArray(R"(, "scratch": ["a"])") << "ok ok ok";
    }

    void dataThatACandidateMayRelyOnKeepsItsRules()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const QByteArray, variables);
        QFETCH(const QByteArray, tune);
        const Sandbox box({"oclgrind"});
        const QByteArray a = body.contains("a[i] = ") ? "global int* a" : "global const int* a";
        const QByteArray source = "kernel void k(global int* y, " + a + ") { int i = get_global_id(0); " + body + " }";
        QTEST(statusesOf(tuneOverV(box, source, variables, tune)), "statuses");
    }

    void noiseIsNotCalledWrong()
    {
        const Sandbox box({"oclgrind"});
        const QByteArray source = "kernel void k(global float* y, global float* a) { float s = V / 2 * 0.01f;"
                                  "for (int j = 0; j < 64; ++j) s += a[V ? j * 5 % 64 : j]; y[get_global_id(0)] = s; }";
        const QByteArray variables = bothOf("float", {}, ", \"fill\": \"sin(2 * pi * i / 64 + 1)\"");
        QCOMPARE(statusesOf(tuneOverV(box, source, variables)), "ok unverified wrong");
        QCOMPARE(statusesOf(tuneOverV(box, source, variables, {}, {"--tolerance", "abs 1e-4"})), "ok ok wrong");
    }

    void aDefineForAnotherBuildStays()
    {
        const Sandbox box({"oclgrind"});
        const QByteArray source = "#ifdef SMALL\n#define V 7\n#else\n#define V 2 /* Turns. */\n#endif\n"
                                  "kernel void k(global int* y, global volatile int* a) {\n"
                                  "for (int j = 0; j < 100 * V * V; ++j) a[0]; y[get_global_id(0)] = V > 0; }";
        QCOMPARE(tuneOverV(box, source, bothOf("int"), {}, {"--apply"})["baseline"]["defines"]["V"], 2);
        QCOMPARE(box.read("k.cl"), QByteArray(source).replace("V 2", "V 1"));
    }

    void defaultsUnderAnotherTunedNameAreNotTheBaseline()
    {
        const Sandbox box({"oclgrind"});
        box.write("k.cl", "#ifndef A\n#define A 1\n#define B 1\n#endif\nkernel void k(global int* y) { *y = A * B; }");
        box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], "options": "-DA=2 -DB=3",
            "variables": {"y": {"type": "int", "count": 1}}, "launches": [{"kernel": "k", "global": [1], "args": ["y"]}],
            "tune": {"defines": {"A": [2, 3], "B": [2, 3]}}})");
        QCOMPARE(box.cli({"tune", "p.cldeck"})["baseline"]["defines"]["B"], 3);
    }

    void whatIsNotVerifiedCannotWin()
    {
        const Sandbox box({"oclgrind"});
        const CliResult idle = tuneOverV(
            box, "kernel void k(global float* y, global float* a) { if (V == 9) y[0] = 1; }", bothOf("float"));
        VERIFY_STATUS(idle, 1);
        QCOMPARE(statusesOf(idle), "unverified unverified unverified");

        // The baseline is wrong, so the reference is the next. Only y has an expectation.
        const QByteArray source =
            "kernel void k(global int* y, global int* a) { y[get_global_id(0)] = V > 0; a[0] = V; }";
        const QByteArray variables = bothOf("int", R"(, "expect": {"expression": "1"})");
        QCOMPARE(statusesOf(tuneOverV(box, source, variables)), "wrong ok unverified");
        const CliResult scratch = tuneOverV(box, source, variables, R"(, "scratch": ["a"])");
        QCOMPARE(statusesOf(scratch), "wrong ok ok");
        QCOMPARE(scratch["unverified"], QJsonArray{"a"});
    }

    void aDefineOfTheSourceIsVariedAndApplied()
    {
        const Sandbox box({"oclgrind"});
        const QByteArray rest = " // Turns.\r\nkernel void k(global int* y, global volatile int* a) {\n"
                                "for (int j = 0; j < 100 * V * V; ++j) a[0]; y[get_global_id(0)] = V > 0; }";
        const CliResult tuning = tuneOverV(box, "// \xE9\r\n#define V  2" + rest, bothOf("int"), {}, {"--apply"});
        QCOMPARE(statusesOf(tuning), "wrong ok ok");
        QCOMPARE(tuning["baseline"]["defines"]["V"], 2);
        QCOMPARE(box.read("k.cl"), "// \xE9\r\n#define V  1" + rest);
        QCOMPARE(box.cli({"build", "p.cldeck"})["diagnostics"], QJsonArray());

        const CliResult unused = tuneOverV(
            box, "#define V 1\nkernel void k(global int* y, global int* a) { *y = 1; /* V */ }", bothOf("int"));
        VERIFY_STATUS(unused, 2);
        VERIFY_CONTAINS(unused.error(), "uses the name V");
    }

    void applyWritesOnlyWhatWasVerified()
    {
        const Sandbox box({"oclgrind"});
        writeTunable(box, R"({"defines": {"WORK": [40]}})");
        QVERIFY(box.edit("p.cldeck", "\"parameters\"",
                         R"("configurations": {"c": {"options": "-DMODE=5 -DWORK=900"}}, "parameters")"));
        const QByteArray before = box.read("p.cldeck");
        for (const QStringList& other : {QStringList{"--set", "N=8"}, {"--options", "-DOTHER"}})
            VERIFY_STATUS(box.cli(QStringList{"tune", "p.cldeck", "--apply"} + other), 2);
        QCOMPARE(box.read("p.cldeck"), before);
        VERIFY_STATUS(box.cli({"tune", "p.cldeck", "--apply", "--configuration", "c"}), 0);
        VERIFY_CONTAINS(QString(box.read("p.cldeck")), "\"-DMODE=5 -DWORK=40\"");
        VERIFY_CONTAINS(QString(box.read("p.cldeck")), "\"-DMODE=0 -D WORK=2000\"");

        box.write("p.cldeck", before);
        box.write("k.cl", "#define WORK 900\n" + box.read("k.cl"));
        VERIFY_CONTAINS(box.cli({"tune", "p.cldeck", "--apply", "--configuration", "c"}).error(),
                        "all configurations share");
        QCOMPARE(box.read("p.cldeck"), before);
    }

    void aJournalIsNoCondition()
    {
        const Sandbox box({"oclgrind"});
        const QByteArray source =
            "kernel void k(global int* y, global int* a) { int i = get_global_id(0); y[i] = V == 2 ? 0 : a[i]; }";
        QCOMPARE(statusesOf(tuneOverV(box, source, bothOf("int"))), "ok ok wrong");
        // As the first release wrote it, for which the last candidate was correct and the fastest.
        QFile journal(
            QDirIterator(qEnvironmentVariable("XDG_DATA_HOME"), {"*.jsonl"}, QDir::Files, QDirIterator::Subdirectories)
                .next());
        QVERIFY(journal.open(QIODevice::WriteOnly));
        const QByteArray line =
            R"({"format":1,"candidate":"V=0 local=auto","status":"ok","clock":"device","times_ns":[1,1,1]})";
        for (const char* value : {"V=0", "V=1", "V=2"})
            journal.write(QByteArray(line).replace("V=0", value) + "\n");
        journal.close();
        const CliResult resumed = box.cli({"tune", "p.cldeck"});
        QCOMPARE(resumed["resumed"], 3);
        QCOMPARE(statusesOf(resumed), "ok ok wrong");

        qputenv("XDG_DATA_HOME", box.write("no folder", "").toUtf8());
        const CliResult unsaved = box.cli({"tune", "p.cldeck"});
        VERIFY_STATUS(unsaved, 0);
        VERIFY_CONTAINS(unsaved.err, "The results are not saved");
    }
};

CLDECK_SUITE(CliVerdictsTest)

} // namespace cldeck::test

#include "test_cli_verdicts.moc"
