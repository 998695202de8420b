// Checks on the device: each fault on its line, nothing in correct code, and an application that notices nothing.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

/// Has the application's output, and the report on its trace.
CliResult sanitized(const Sandbox& box, const QStringList& command)
{
    CliResult result = box.cli(QStringList{"sanitize", "-o", "t.cltrace", "--inputs", "--"} + command, false);
    result.json = box.cli({"report", "t.cltrace"}).json;
    return result;
}

QStringList findingsIn(const CliResult& result)
{
    QStringList lines;
    for (const QJsonValue finding : result["findings"].toArray())
        lines << finding["kind"].toString() + ": " + finding["message"].toString();
    return lines;
}

void addDeviceRows()
{
    QTest::addColumn<QString>("driver");
    for (const char* driver : {"pocl", "rusticl", "intel"})
        QTest::newRow(driver) << driver;
}

QStringList everyKernelOf(const QString& file, const QString& driver)
{
    const QStringList options = {"env", driver == "intel" ? "OPTIONS=-cl-std=CL2.0" : "OPTIONS="};
    return options + Sandbox::withLibrariesOf(driver) +
           hostCommand("every-kernel", Sandbox::sourceFile("tests/data/" + file));
}

CliResult checkOnDevice(const Sandbox& box, const QByteArray& source, const QByteArray& keys,
                        const QStringList& options = {"--engine", "device"})
{
    box.write("k.cl", source);
    box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], )" + keys + "}");
    return box.cli(QStringList{"check", "p.cldeck"} + options);
}

constexpr const char* argumentFaults = R"(constant sampler_t clamping = CLK_ADDRESS_CLAMP_TO_EDGE;
kernel void k(read_only image2d_t picture, sampler_t bare, global int* part, global int* sealed, global int* blind)
{
    const int2 at = (int2)(get_global_id(0), get_global_id(1));
    float sum = read_imagef(picture, clamping, at - 3).x + read_imagef(picture, at).x;
    sum += read_imagef(picture, bare, at + (int2)(0, 1)).x;
    sum += read_imagei(picture, clamping, at).x;
    part[at.x + 250] = sum;
    sealed[0] = 1;
    blind[1] = blind[0];
})";

constexpr const char* argumentKeys =
    R"("variables": {"picture": {"kind": "image", "shape": [8, 8], "channel": "CL_FLOAT"},
    "bare": {"kind": "sampler", "addressing": "CL_ADDRESS_NONE"}, "whole": {"type": "int", "count": 1024},
    "part": {"kind": "sub-buffer", "type": "int", "parent": "whole", "count": 256},
    "sealed": {"type": "int", "count": 1, "access": "CL_MEM_READ_ONLY"}, "blind": {"type": "int", "count": 2, "access": "CL_MEM_WRITE_ONLY"}},
    "launches": [{"kernel": "k", "global": [8, 8], "args": ["picture", "bare", "part", "sealed", "blind"]}])";

constexpr const char* loopKeys = R"("variables": {"o": {"type": "int", "count": 65536}},
    "launches": [{"kernel": "k", "global": [65536], "local": [64], "args": ["o"]}])";

} // namespace

class CliSanitizeTest : public QObject {
    Q_OBJECT
private slots:
    void eachFaultIsFoundOnItsLine_data() { addDeviceRows(); }
    void eachFaultIsFoundOnItsLine()
    {
        QFETCH(const QString, driver);
        if (driver == "intel")
            REQUIRE_INTEL();
        const Sandbox box({driver});
        const CliResult result = sanitized(box, everyKernelOf("faulty_lines.cl", driver));
        VERIFY_STATUS(result, 1);
        QMultiMap<int, QJsonValue> found;
        for (const QJsonValue finding : result["findings"].toArray())
            found.insert(finding["line"].toInt(), finding);
        QFile file(Sandbox::sourceFile("tests/data/faulty_lines.cl"));
        QVERIFY(file.open(QFile::ReadOnly));
        for (int line = 1; !file.atEnd(); ++line) {
            const auto wanted = QRegularExpression("// finds ([a-z-]+): (.*)").match(file.readLine());
            QVERIFY2(found.count(line) == (wanted.hasMatch() ? 1 : 0),
                     qPrintable(QString("line %1 in:\n%2").arg(line).arg(result.err)));
            QCOMPARE(found.value(line)["kind"].toString(), wanted.captured(1));
            VERIFY_CONTAINS(found.value(line)["message"].toString(), wanted.captured(2));
        }
    }

    void correctKernelsGiveTheSameResults_data() { addDeviceRows(); }
    void correctKernelsGiveTheSameResults()
    {
        QFETCH(const QString, driver);
        if (driver == "intel")
            REQUIRE_INTEL();
        const Sandbox box({driver});
        const QStringList command = everyKernelOf("correct_constructs.cl", driver);
        const CliResult plain = box.run(command);
        VERIFY_STATUS(plain, 0);
        const CliResult result = sanitized(box, command);
        VERIFY_STATUS(result, 0);
        QCOMPARE(result.out, plain.out);
        QCOMPARE(findingsIn(result), QStringList());
        QVERIFY2(result["checks"]["complete"].toBool(), result.dump());
        QCOMPARE(result["checks"]["checked"].toInt(), plain.out.count('\n'));
    }

    void theHostsPartIsFollowedLiveAndInReplay_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QStringList>("findings");
        QTest::newRow("unwritten") << "one-unwritten"
                                   << QStringList{
                                          "uninitialized: line 2 reads v[47], which nothing has written; work-item 47"};
        QTest::newRow("shared")
            << "shared-memory"
            << QStringList{
                   "out-of-bounds: line 3 writes middle[-33]; middle holds 32 ints; work-item 0",
                   "out-of-bounds: line 4: an access at byte 256 leaves an allocation of 256 bytes; work-item 63"};
        QTest::newRow("linked") << "linked-units"
                                << QStringList{"out-of-bounds: line 2 reads v[64]; v holds 64 ints; work-item 63"};
    }
    void theHostsPartIsFollowedLiveAndInReplay()
    {
        QFETCH(const QString, scenario);
        QFETCH(const QStringList, findings);
        const Sandbox box;
        const CliResult good = sanitized(box, hostCommand(scenario, "good"));
        VERIFY_STATUS(good, 0);
        QVERIFY2(good["checks"]["complete"].toBool(), good.dump());
        QCOMPARE(good.out, box.run(hostCommand(scenario, "good")).out);
        VERIFY_STATUS(box.cli({"check", "t.cltrace"}), 0);
        const CliResult faulty = sanitized(box, hostCommand(scenario));
        VERIFY_STATUS(faulty, 1);
        QCOMPARE(findingsIn(faulty), findings);
        const CliResult replayed = box.cli({"check", "t.cltrace"});
        VERIFY_STATUS(replayed, 1);
        QCOMPARE(findingsIn(replayed), findings);
    }

    void aLongLoopRunsToItsEndOnLlvmpipe()
    {
        QCOMPARE(sanitized(Sandbox({"rusticl"}), hostCommand("long-loop")).out, "1 2 \n");
    }

    void whatCannotBeCheckedRunsAsItIsAndIsNamed()
    {
        const Sandbox box;
        const CliResult result = sanitized(box, hostCommand("unchecked"));
        VERIFY_STATUS(result, 0);
        QCOMPARE(result.out, box.run(hostCommand("unchecked")).out);
        VERIFY_CONTAINS(result.err, "count was not checked (launches: 2). It uses the program-scope variable total.");
        VERIFY_CONTAINS(result.err, "The rest is unchecked. Launches that were checked on the device: 1 of 3.");
        QVERIFY(result["checks"]["complete"] == false);
    }

    void imagesSubBuffersAndFlagsAreChecked()
    {
        QCOMPARE(
            findingsIn(checkOnDevice(Sandbox(), argumentFaults, argumentKeys)).join('\n'),
            "out-of-bounds: line 6: read_imagef is at (0, 8), outside picture, which has 8 × 8 pixels; work-item (0, 7) (times: 8)\n"
            "image-format: line 7: read_imagei does not fit picture, whose channels are CL_FLOAT; work-item (0, 0) (times: 64)\n"
            "out-of-bounds: line 8 writes part[256]; part holds 256 ints; work-item (6, 0) (times: 16)\n"
            "forbidden-access: line 9 writes sealed[0], which the buffer's flags forbid; work-item (0, 0) (times: 64)\n"
            "forbidden-access: line 10 reads blind[0], which the buffer's flags forbid; work-item (0, 0) (times: 64)");
    }

    void theDriverChoosesTheOriginalsLocalSize()
    {
        REQUIRE_INTEL();
        const Sandbox box({"intel"});
        const QByteArray keys =
            R"("variables": {"o": {"type": "int", "count": 12000}}, "launches": [{"kernel": "k", "global": [12000], "args": ["o"]}])";
        const CliResult result = checkOnDevice(
            box, "kernel void k(global int* o) { o[get_global_id(0) == 0 ? -(int)get_local_size(0) : 1] = 1; }", keys);
        const CliResult plain = box.runProject(
            "kernel void k(global int* o) { if (get_global_id(0) == 0) printf(\"<%d>\", -(int)get_local_size(0)); o[get_global_id(0)] = 1; }",
            keys);
        VERIFY_CONTAINS(plain.out, QString("<%1>").arg(result["findings"][0]["index"].toInt()));
    }

    void theEnginesFindingsAreMerged()
    {
        const Sandbox box;
        const QByteArray source = "kernel void k(global int* o) { const int i = get_global_id(0);\n"
                                  "if (i < 2) o[0] = i;\nif (i == 0) o[-1] = 1;\nif (i == 30000) o[65536] = 1; }";
        const CliResult result = checkOnDevice(box, source, loopKeys, {"--groups", "2"});
        QStringList found;
        for (const QJsonValue finding : result["findings"].toArray())
            found << QString("%1 %2").arg(finding["line"].toInt()).arg(finding["engine"].toString());
        QCOMPARE(found, QStringList({"2 simulator", "3 device", "4 device"}));
        const QString text = box.cli({"check", "p.cldeck", "--groups", "2"}, false).out;
        VERIFY_CONTAINS(text, "k, on the device: all work-items (65536).");
        VERIFY_CONTAINS(text, "only a sample of the work-groups");

        const CliResult warned = checkOnDevice(
            box, "kernel void k(global float* o) { o[get_global_id(0)] = log((float)get_global_id(0)); }", loopKeys);
        VERIFY_STATUS(warned, 0);
        QVERIFY(warned["findings"][0]["severity"] == "warning" && warned["complete"] == false);
    }
};

CLDECK_SUITE(CliSanitizeTest)

} // namespace cldeck::test

#include "test_cli_sanitize.moc"
