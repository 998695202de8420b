// cldeck-cli debug on real devices: beside the simulator, beside plain runs, backwards, and on two devices.
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

QStringList thenMoves(const QStringList& moves)
{
    QStringList arguments;
    for (const QString& move : moves)
        arguments << "--then" << move;
    return arguments;
}

QJsonValue lastStop(const CliResult& result)
{
    const QJsonArray stops = result["stops"].toArray();
    return stops.isEmpty() ? QJsonValue() : stops.last();
}

QString valuesIn(const QJsonValue& stop, const char* key = "watches")
{
    QStringList texts;
    for (const QJsonValue value : stop[key].toArray())
        texts << value["value"].toString(value["error"].toString());
    return texts.join("; ");
}

/// Only the simulator halts at the end of a loop's body.
bool isAtBrace(const QJsonValue& stop)
{
    QFile source(stop["stack"][0]["file"].toString());
    return source.open(QIODevice::ReadOnly) &&
           source.readAll().split('\n').value(stop["stack"][0]["line"].toInt() - 1).trimmed() == "}";
}

/// The kernel k takes in[64], in which each element is its index, o[64], and 64 bytes of local memory.
void writeProject(const Sandbox& box, const QByteArray& source, const QString& kernel = "k",
                  const QString& options = {})
{
    box.write("k.cl", source);
    box.write("p.cldeck", QString(R"({"format": 1, "sources": ["k.cl"], "options": "%2", "variables": {
        "in": {"type": "int", "count": 64, "fill": "index"}, "o": {"type": "int", "count": 64}},
        "launches": [{"kernel": "%1", "global": [64], "local": [16], "args": ["in", "o", {"local": 64}]}]})")
                              .arg(kernel, options)
                              .toUtf8());
}

CliResult debugOnDevice(const Sandbox& box, const QStringList& options)
{
    return box.cli(QStringList{"debug", "p.cldeck", "--engine", "device"} + options);
}

constexpr const char* halvesAndSubGroups = R"(#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void k(global const int* in, global int* o, local int* t) {
    const int i = get_global_id(0);
    half third = (half)in[i] / 3;
    const int sum = sub_group_reduce_add(1);
    o[i] = sum;
})";

constexpr const char* differsByDevice = R"(
kernel void k(global const int* in, global int* o, local int* t) {
    const int i = get_global_id(0);
    float2 v;
    v.y = in[i];
    for (int n = 0; n < 5; ++n)
        v.y += i == 37 && n == 3 ? VENDOR : 1;
    if (i == 50 && VENDOR == 2)
        v.y += 0;
    o[i] = v.y;
})";

} // namespace

class CliDebugTest : public QObject {
    Q_OBJECT
private slots:
    void bothEnginesShowTheSameValues_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* example : {"saxpy", "reduction", "matmul_tiled", "matmul_naive", "pipeline"})
            QTest::newRow(example) << example;
    }
    void bothEnginesShowTheSameValues()
    {
        QFETCH(const QString, example);
        const Sandbox box;
        std::array<QStringList, 2> seen;
        for (std::size_t index = 0; const char* engine : {"simulator", "device"}) {
            const CliResult result =
                box.cli(QStringList{"debug", Sandbox::sourceFile("resources/examples/" + example + ".cldeck"), "--item",
                                    "21", "--engine", engine} +
                        thenMoves(QStringList(150, "into")));
            VERIFY_STATUS(result, 0);
            QCOMPARE(result["engine"], engine);
            for (const QJsonValue stop : result["stops"].toArray()) {
                QVERIFY2(stop["caveats"].isUndefined(), qPrintable(stop["caveats"].toString()));
                // The simulator also lists the variable that the line declares.
                if (stop["message"].toString().contains("before line") && !isAtBrace(stop))
                    seen.at(index) << stop["message"].toString() + " " +
                                          valuesIn(stop, "locals").remove("; uninitialized");
            }
            ++index;
        }
        QVERIFY(!seen[0].isEmpty());
        QCOMPARE(seen[1].mid(0, seen[0].size()), seen[0]);
    }

    void theLogEndsWithWhatAPlainRunGives_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("kernel");
        for (const char* kernel : {"pointers", "values", "groups", "arms"})
            QTest::addRow("pocl %s", kernel) << "pocl" << kernel;
        for (const char* kernel : {"pointers", "values", "halves", "generics"})
            QTest::addRow("intel %s", kernel) << "intel" << kernel;
    }
    void theLogEndsWithWhatAPlainRunGives()
    {
        QFETCH(const QString, driver);
        QFETCH(const QString, kernel);
        if (driver == "intel")
            REQUIRE_INTEL();
        const Sandbox box({driver});
        QFile source(Sandbox::sourceFile("tests/data/correct_constructs.cl"));
        QVERIFY(source.open(QIODevice::ReadOnly));
        writeProject(box, source.readAll(), kernel, driver == "intel" ? "-cl-std=CL2.0" : "");
        VERIFY_STATUS(box.cli({"run", "p.cldeck", "--save", "o=o.bin"}), 0);
        const QByteArray plain = box.read("o.bin");
        QStringList options = {"--item", "21", "--then", "continue"};
        QStringList expected;
        for (int index = 16; index < 32; ++index) {
            options << "--watch" << QString("o[%1]").arg(index);
            expected << QString::number(qFromUnaligned<int>(plain.mid(qsizetype{4} * index).data()));
        }
        const CliResult result = debugOnDevice(box, options);
        VERIFY_STATUS(result, 0);
        QCOMPARE(lastStop(result)["caveats"].toString(), "");
        QCOMPARE(valuesIn(lastStop(result)), expected.join("; "));
    }

    void localMemoryHasAtomicsAndCopies()
    {
        const Sandbox box;
        writeProject(box, R"(kernel void k(global const int* in, global int* o, local int* t) {
            local int sum, unset;
            if (get_local_id(0) == 0) sum = 0;
            event_t copy = async_work_group_strided_copy(t, in, 16, 4, 0);
            wait_group_events(1, &copy);
            barrier(CLK_LOCAL_MEM_FENCE);
            for (int n = 0; n < 3; ++n) atomic_add(&sum, t[get_local_id(0)]);
            barrier(CLK_LOCAL_MEM_FENCE);
            o[get_global_id(0)] = sum; })");
        const CliResult result = debugOnDevice(
            box, {"--at", "9", "--watch", "sum", "--watch", "t[15]", "--watch", "unset", "--watch", "t[16]"});
        QCOMPARE(valuesIn(lastStop(result)), "1440; 60; uninitialized; out of bounds: &t[16]");
    }

    void aFullLogIsContinuedAndGoneThroughBackwards()
    {
        const Sandbox box;
        writeProject(box, R"(kernel void k(global const int* in, global int* o, local int* t) {
            int sum = 0, early = in[7];
            for (int n = 0; n < 20000; ++n)
                sum += in[n % 64];
            o[get_global_id(0)] = sum + early; })");
        const CliResult result = debugOnDevice(
            box, QStringList{"--at", "4", "--if", "get_global_id(0) == 3 && n % 6400 == 0", "--watch", "sum"} +
                     thenMoves({"continue", "continue", "continue", "back-continue", "back-over", "assignment=early"}));
        VERIFY_STATUS(result, 0);
        QStringList sums;
        for (const QJsonValue stop : result["stops"].toArray())
            sums << valuesIn(stop);
        QCOMPARE(sums.mid(0, 6).join(' '), "0 201600 403200 604800 403200 403200");
        QCOMPARE(lastStop(result)["message"], "Work-item 3 is about to assign early, on line 2.");
        QCOMPARE(lastStop(result)["caveats"].toString(), "");
    }

    void aChangedResultIsNamed()
    {
        const Sandbox box;
        // The copy is on another line.
        writeProject(
            box,
            "kernel void k(global const int* in, global int* o, local int* t) { o[get_global_id(0)] = __builtin_LINE(); }");
        VERIFY_CONTAINS(lastStop(debugOnDevice(box, {}))["caveats"].toString(),
                        "Logging changed the launch's result. Elements of o that differ: 64.");
    }

    void twoDevicesPartAtAStatement()
    {
        const Sandbox box({"pocl", "rusticl"});
        writeProject(box,
                     QByteArray("#ifdef POCL_DEVICE_ADDRESS_BITS\n#define VENDOR 1\n#else\n#define VENDOR 2\n#endif") +
                         differsByDevice);
        const QStringList both = {"--device", "portable", "--device", "rusticl", "--watch", "n"};
        const CliResult found = debugOnDevice(box, both);
        VERIFY_STATUS(found, 1);
        VERIFY_CONTAINS(lastStop(found)["message"].toString(),
                        "k, step 1 of the run, work-item 37: Line 11 gives v.y the value 41 on ");
        VERIFY_CONTAINS(lastStop(found)["message"].toString(), ", and 42 on ");
        QCOMPARE(valuesIn(lastStop(found)), "3");
        const CliResult path = debugOnDevice(box, both + QStringList{"--item", "50"});
        VERIFY_CONTAINS(lastStop(path)["message"].toString(), "From here it goes to line 14 on ");
        QCOMPARE(lastStop(path)["stack"][0]["line"], 12);
        const CliResult same = debugOnDevice(box, both + QStringList{"--item", "5"});
        VERIFY_STATUS(same, 1);
        VERIFY_CONTAINS(lastStop(same)["message"].toString(), "Yet the launch's results differ.");
        VERIFY_CONTAINS(lastStop(same)["message"].toString(), "has the same values on both devices");
    }

    void aDifferenceIsFoundInALateIteration_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QString>("expected");
        QTest::newRow("target") << QByteArray("o[1 + late] = 7;") << "Line 8 writes o[1] on ";
        QTest::newRow("operand") << QByteArray("atomic_add(o + 1, late);") << "Line 8 gives atomic_add the value 0 on ";
    }
    void aDifferenceIsFoundInALateIteration()
    {
        QFETCH(const QByteArray, statement);
        QFETCH(const QString, expected);
        const Sandbox box({"pocl", "rusticl"});
        box.write("k.cl", "#ifdef POCL_DEVICE_ADDRESS_BITS\n#define LATE 0\n#else\n#define LATE (o[0] > 29)\n#endif\n"
                          "kernel void k(global int* o) { const ulong base = (ulong)o; ++o[0];\n#define late LATE\n" +
                              statement + "}");
        box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], "variables": {"o": {"type": "int", "count": 4}},
            "launches": [{"loop": 50, "launches": [{"kernel": "k", "global": [1], "local": [1], "args": ["o"]}]}]})");
        const CliResult found = debugOnDevice(box, {"--device", "portable", "--device", "rusticl"});
        VERIFY_STATUS(found, 1);
        VERIFY_CONTAINS(lastStop(found)["message"].toString(), "k, step 30 of the run, work-item 0: " + expected);
    }

    void aFailedExchangeAssignsNothing()
    {
        const Sandbox box;
        writeProject(box, R"(kernel void k(global const int* in, global int* o, local int* t) {
            int i = get_local_id(0), s = 0;
            if (i == 0) t[0] = 5;
            for (int r = 0; r < 2; r++) {
                for (int j = 0; j < i; j++) s++;
                barrier(CLK_LOCAL_MEM_FENCE);
            }
            atomic_cmpxchg(t, 99, i);
            o[get_global_id(0)] = s; })");
        const CliResult result =
            debugOnDevice(box, {"--item", "3", "--at", "9", "--watch", "s", "--then", "assignment=t[0]"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(valuesIn(result["stops"][0]), "6");
        QCOMPARE(lastStop(result)["message"], "Work-item 0 is about to assign t[0], on line 3.");
    }

    void theDeviceIsChosenForHalvesAndSubGroups()
    {
        REQUIRE_INTEL();
        const Sandbox box({"intel"});
        writeProject(box, halvesAndSubGroups, "k", "-cl-std=CL2.0");
        const CliResult result = box.cli({"debug", "p.cldeck", "--item", "1", "--at", "6", "--watch", "third",
                                          "--watch", "sum == get_sub_group_size()"});
        QCOMPARE(result["engine"], "device");
        QCOMPARE(valuesIn(lastStop(result)), "0.3333; 1");
    }

    void mistakesAreNamed()
    {
        const Sandbox box;
        writeProject(box, "kernel void k(global const int* in, global int* o, local int* t) { o[0] = 1; }");
        VERIFY_CONTAINS(debugOnDevice(box, {"--then", "sideways"}).error(), "no move \"sideways\"");
        VERIFY_CONTAINS(debugOnDevice(box, {"--at", "other.cl:1"}).error(), "other.cl is not a source");
        VERIFY_CONTAINS(debugOnDevice(box, {"--then", "assignment=in[2]"}).error(),
                        "No line of this work-group has assigned in[2]");
        VERIFY_CONTAINS(box.cli({"debug", "p.cldeck", "--engine", "simulator", "--then", "back-over"}).error(),
                        "The simulator cannot do this");
    }
};

CLDECK_SUITE(CliDebugTest)

} // namespace cldeck::test

#include "test_cli_debug.moc"
