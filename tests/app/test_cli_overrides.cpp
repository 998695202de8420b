// An application runs with overrides wherever they fit, and tuning its trace keeps only what holds up in it.
#include "tests/support/filter_kernel.h"
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

const char* const asWritten = "7 4 64 16 7 4 64 16 7 4 128 16";

/// Records `test-host shaped MODE`, and extracts its first launch into p.
bool extractShaped(const Sandbox& box, const QString& mode = {})
{
    box.write("app.cl", shapedSource);
    const Recorded recorded(box, hostCommand("shaped", mode), {"--data"});
    return box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}).status == 0;
}

CliResult writeOverrides(const Sandbox& box)
{
    return box.cli({"put-back", "p/launch.cldeck", "--overrides", "o.json", "--patch", "o.patch", "--force"});
}

CliResult applyTo(const Sandbox& box, const QString& scenario = "shaped", const QString& mode = {})
{
    return box.cli(QStringList{"apply", "o.json", "--"} + hostCommand(scenario, mode), false);
}

} // namespace

class CliOverridesTest : public QObject {
    Q_OBJECT
private slots:
    void codeAndOptionsGoIntoEveryLaunch()
    {
        const Sandbox box;
        QVERIFY(extractShaped(box));
        VERIFY_CONTAINS(writeOverrides(box).error(), "nothing to put back");
        QVERIFY(box.edit("p/shaped.cl", "MARK 7", "MARK 9") && box.edit("p/launch.cldeck", "TAPS=4", "TAPS=5"));
        VERIFY_STATUS(writeOverrides(box), 0);
        const CliResult run = applyTo(box);
        QCOMPARE(run.out.simplified(), "9 5 64 16 9 5 64 16 9 5 128 16");
        QCOMPARE(run.err, "");
        QVERIFY(box.read("o.patch").startsWith("# Build the program with these options: -DTAPS=5\n--- "));
    }

    void sizesHoldOnlyForTheirLaunch()
    {
        const Sandbox box;
        QVERIFY(extractShaped(box));
        QVERIFY(box.edit("p/shaped.cl", "MARK 7", "MARK 9") &&
                box.edit("p/launch.cldeck", "\"local\": [16]", "\"local\": [8]") &&
                box.edit("p/launch.cldeck", "\"global\": [64]", "\"global\": [32]") &&
                box.edit("p/launch.cldeck", "\"local\": 64", "\"local\": 32"));
        VERIFY_STATUS(writeOverrides(box), 0);
        const CliResult run = applyTo(box);
        QCOMPARE(run.out.simplified(), "9 4 32 8 9 4 32 8 7 4 128 16");
        VERIFY_CONTAINS(run.err, "The launch has other sizes: 128 / 16.");
        VERIFY_CONTAINS(box.read("o.patch"), "# Launch shaped with the global size 32 and the local size 8.");
        // The trace has what the driver got, and so replays.
        const Recorded recorded(box, hostCommand("shaped"), {"--data", "--overrides", "o.json"});
        QCOMPARE(recorded.lines("clSetKernelArg").filter(QRegularExpression("tile.*\\b32\\b")).size(), 2);
        QCOMPARE(recorded.faults(), QStringList());
        QCOMPARE(box.cli({"replay", "t.cltrace"})["agreement"], "identical");
        VERIFY_STATUS(box.cli(QStringList{"record", "-o", "plain.cltrace", "--"} + hostCommand("shaped"), false), 0);
        VERIFY_CONTAINS(box.cli({"report", "t.cltrace", "--against", "plain.cltrace"}, false).out, "64 → 32");
    }

    void expressionsOfArgumentsHoldForAnyLaunch()
    {
        const Sandbox box;
        QVERIFY(extractShaped(box));
        QVERIFY(box.edit("p/launch.cldeck", "\"global\": [64]", "\"global\": [\"n / PART\"]") &&
                box.edit("p/launch.cldeck", "\"sources\"", "\"parameters\": {\"PART\": 2}, \"sources\""));
        QCOMPARE(box.cli({"run", "p/launch.cldeck", "--repeat", "1"})["launches"][0]["global"][0], 32);
        VERIFY_STATUS(writeOverrides(box), 0);
        QCOMPARE(applyTo(box).out.simplified(), "7 4 32 16 7 4 32 16 7 4 64 16");
    }

    void aCachedProgramIsOverriddenAndStaysAsItWas()
    {
        const Sandbox box;
        QVERIFY(extractShaped(box, "cache"));
        const QByteArray cached = box.read("cache.bin");
        QVERIFY(box.edit("p/shaped.cl", "MARK 7", "MARK 9"));
        VERIFY_STATUS(writeOverrides(box), 0);
        QVERIFY(applyTo(box, "shaped", "cache").out.startsWith("9 4 64"));
        QCOMPARE(box.read("cache.bin"), cached);
        QCOMPARE(box.run(hostCommand("shaped", "cache")).out.simplified(), asWritten);
    }

    void whatDoesNotFitIsNotUsedAndIsSaid_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(cause) << QByteArray(from) << QByteArray(to) << cause;
        };
        add("\"device\": \"", "\"device\": \"no ", "another device");
        add("\"built_with\": \"", "\"built_with\": \"-w ", "other options");
        add("\"fingerprint\": \"", "\"fingerprint\": \"0", "no such kernel");
        add("n == 64", "n == 65", "n == 65 does not hold");
        add("MARK 9", "MARK nine", "does not build");
        add("        8\n", "        7\n", "CL_INVALID_WORK_GROUP_SIZE");
    }
    void whatDoesNotFitIsNotUsedAndIsSaid()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, cause);
        const Sandbox box;
        QVERIFY(extractShaped(box));
        QVERIFY(box.edit("p/shaped.cl", "MARK 7", "MARK 9") &&
                box.edit("p/launch.cldeck", "\"local\": [16]", "\"local\": [8]"));
        VERIFY_STATUS(writeOverrides(box), 0);
        QVERIFY(box.edit("o.json", from, to));
        const CliResult run = applyTo(box);
        VERIFY_STATUS(run, 0);
        QCOMPARE(run.out.simplified(), asWritten);
        VERIFY_CONTAINS(run.err, cause);
    }

    void aBuildThatFailsGetsTheCorrectedSource()
    {
        const Sandbox box;
        box.write("app.cl", QByteArray(shapedSource).replace("MARK 7", "MARK seven"));
        const Recorded recorded(box, hostCommand("shaped"));
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--build", "1", "-o", "p"}), 0);
        QVERIFY(box.edit("p/program.cl", "seven", "7"));
        VERIFY_STATUS(writeOverrides(box), 0);
        QCOMPARE(applyTo(box, "shaped", "cache").out.simplified(), asWritten);
        QCOMPARE(box.read("cache.bin"), "");
        VERIFY_STATUS(box.cli({"put-back", "p/launch.cldeck", "-o", "after.cltrace"}), 0);
    }

    void aChangedHeaderEndsAnOverride()
    {
        const Sandbox box;
        box.write("mark.h", "#define MARK 7\n");
        box.write(
            "app.cl",
            QByteArray(shapedSource).replace("#define MARK 7", "#include \"" + box.path("mark.h").toUtf8() + '"'));
        const Recorded recorded(box, hostCommand("shaped"), {"--data"});
        VERIFY_STATUS(box.cli({"extract", "t.cltrace", "--launch", "0", "-o", "p"}), 0);
        QVERIFY(box.edit("p/shaped.cl", "(MARK,", "(MARK * 10,"));
        VERIFY_STATUS(writeOverrides(box), 0);
        QVERIFY(applyTo(box).out.startsWith("70 "));
        box.write("mark.h", "#define MARK 8\n");
        const CliResult run = applyTo(box);
        QVERIFY(run.out.startsWith("8 "));
        VERIFY_CONTAINS(run.err, "mark.h has changed");
    }

    void aLaunchThatNoSampleShowsIsSeenInTheApplication()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("outlier"));
        box.write("o.json", "earlier");
        const CliResult tuned = box.cli({"tune", "t.cltrace", "-o", "o.json", "--kernel", "advance"});
        QVERIFY2(tuned["kernels"][0]["kept"] == false && tuned["kernels"][0]["message"].toString().contains("call "),
                 tuned.dump());
        QCOMPARE(box.read("o.json"), "earlier");
    }

    void aBadFileStartsNothing()
    {
        const Sandbox box;
        const auto errorWith = [&box](const QByteArray& entry) {
            box.write("o.json", "{\"format\": 1, \"overrides\": [" + entry + "]}");
            const CliResult run = applyTo(box, "twelve");
            return run.status == 125 && run.out.isEmpty() ? run.err : QString();
        };
        VERIFY_CONTAINS(errorWith("{\"programs\": [], \"global\": [\"widht\"]}"), "widht");
        VERIFY_CONTAINS(errorWith("{\"programs\": [{\"headers\": {\"../h\": []}}]}"), "without a folder");
        VERIFY_CONTAINS(errorWith("{\"programs\": [{\"source\": [\"x\"], \"options\": \"-fpass-plugin=x\"}]}"),
                        "--trust");
        box.write("o.json", "{\"format\": 1, \"overrides\": []}");
        QCOMPARE(box.cli({"apply", "o.json", "--", "sh", "-c", "exit 9"}, false).status, 9);
    }

    void paddingIsTunedAwayOnlyWhereItIsPadding()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("padded"));
        const CliResult tuned = box.cli({"tune", "t.cltrace", "-o", "o.json"});
        VERIFY_STATUS(tuned, 0);
        QCOMPARE(tuned["agreement"], "identical");
        QStringList kept;
        for (const QJsonValue kernel : tuned["kernels"].toArray())
            kept << kernel["name"].toString() + (kernel["kept"].toBool() ? " kept" : " left");
        kept.sort();
        QVERIFY2(kept.join(", ") == "smear kept, tally left", tuned.dump());
        VERIFY_CONTAINS(box.read("o.json"), "height == 30");
        const CliResult run = applyTo(box, "padded");
        QCOMPARE(run.out + run.err, recorded.run.out);
        VERIFY_CONTAINS(box.cli({"tune", "t.cltrace"}).error(), "-o OVERRIDES");
    }
};

CLDECK_SUITE(CliOverridesTest)

} // namespace cldeck::test

#include "test_cli_overrides.moc"
