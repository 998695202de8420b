// A trace replays on any driver, and only a real fault is called a difference.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

const char* const onPocl = "OCL_ICD_VENDORS=pocl.icd";

CliResult replayOn(const Sandbox& box, const QStringList& devices, const QStringList& options = {})
{
    QStringList arguments = {"replay", "t.cltrace"};
    for (const QString& device : devices)
        arguments << "--device" << device;
    return box.cli(arguments + options);
}

Recorded recordOnPocl(const Sandbox& box, const QString& scenario, const QString& argument, const QString& option)
{
    return {box, QStringList{"env", onPocl} + hostCommand(scenario, argument), {option}};
}

QString placeIn(const QJsonValue& place)
{
    return QString("launch %1, %2, %3[%4]")
        .arg(place["launch"].toInt())
        .arg(place["kernel"].toString(), place["argument"].toString())
        .arg(place["index"].toInt());
}

} // namespace

class CliReplayTest : public QObject {
    Q_OBJECT

private slots:
    void aCorrectApplicationReplaysTheSame_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<bool>("runsOnRusticl");
        for (const char* scenario : {"solver", "regions", "aliased", "twice", "typed", "pipeline", "linked"})
            QTest::newRow(scenario) << scenario << true;
        for (const char* scenario :
             {"sampled", "unordered", "pointers", "command-buffer", "held", "history", "overtaken", "buffer-image"})
            QTest::newRow(scenario) << scenario << false;
    }
    void aCorrectApplicationReplaysTheSame()
    {
        QFETCH(const QString, scenario);
        QFETCH(const bool, runsOnRusticl);
        const Sandbox box({"pocl", "rusticl"});
        for (const char* option : {"--inputs", "--data"}) {
            VERIFY_STATUS(recordOnPocl(box, scenario, "", option).run, 0);
            // An application that reads nothing back leaves a trace of inputs nothing to compare with.
            const auto agrees = [option](const CliResult& replayed) {
                const bool hasNothing = option == std::string_view("--inputs") && replayed["reads"] == 0 &&
                                        replayed["outcomes"]["not-compared"] == replayed["launches"];
                return replayed["agreement"] == (hasNothing ? "unverified" : "identical");
            };
            for (const QStringList& devices : {QStringList{"portable"}, {"portable", "portable"}}) {
                const CliResult replayed = replayOn(box, devices);
                VERIFY_STATUS(replayed, 0);
                QVERIFY2(agrees(replayed), replayed.dump());
            }
            if (const CliResult other = runsOnRusticl ? replayOn(box, {"rusticl"}) : CliResult(); runsOnRusticl)
                QVERIFY2(agrees(other), other.dump());
        }
    }

    void aFaultOfOneDriverIsLocated()
    {
        const Sandbox box({"pocl", "rusticl"});
        recordOnPocl(box, "solver", "fault", "--inputs");
        const CliResult both = replayOn(box, {"portable", "rusticl"}, {"--list"});
        VERIFY_STATUS(both, 1);
        QCOMPARE(placeIn(both["first_difference"]), "launch 3, smooth, out[37]");
        QCOMPARE(both["outcomes"]["different"], 1); // The later launches start from the reference.
        QCOMPARE(both["list"].toArray().size(), 7);
        QVERIFY(both["list"][3]["ns"][0].toDouble() > 0);
        QCOMPARE(replayOn(box, {"portable", "rusticl"}, {"--tolerance", "rel 0.01"})["agreement"], "close");

        const CliResult alone = replayOn(box, {"rusticl"});
        VERIFY_STATUS(alone, 1);
        QCOMPARE(alone["first_difference"]["index"], 36);
        VERIFY_CONTAINS(alone["first_difference"]["message"].toString(), "may be an earlier one");

        recordOnPocl(box, "solver", "fault", "--data");
        QCOMPARE(placeIn(replayOn(box, {"rusticl"})["first_difference"]), "launch 3, smooth, out[37]");
    }

    void twoTracesAreComparedAlike()
    {
        const Sandbox box({"pocl", "rusticl"});
        for (const char* option : {"--data", "--inputs"}) {
            recordOnPocl(box, "solver", "fault", option);
            QFile::remove(box.path("pocl.cltrace"));
            QVERIFY(QFile::rename(box.path("t.cltrace"), box.path("pocl.cltrace")));
            recordOnPocl(box, "solver", "fault", option);
            QCOMPARE(box.cli({"report", "t.cltrace", "--against", "pocl.cltrace"})["agreement"], "identical");
            const Recorded other(
                box, QStringList{"env", "OCL_ICD_VENDORS=rusticl.icd"} + hostCommand("solver", "fault"), {option});
            const CliResult compared = box.cli({"report", "t.cltrace", "--against", "pocl.cltrace"});
            QVERIFY2(compared["agreement"] == "different", compared.dump());
            if (option == std::string_view("--data"))
                QCOMPARE(placeIn(compared["first_difference"]), "launch 3, smooth, out[37]");
        }
    }

    void theFirstNanIsNamedWhereItIsMade()
    {
        const Sandbox box({"pocl", "rusticl"});
        recordOnPocl(box, "solver", "nan_at_5", "--inputs");
        const CliResult replayed = replayOn(box, {"portable", "rusticl"});
        VERIFY_STATUS(replayed, 0);
        QCOMPARE(placeIn(replayed["first_nan"]), "launch 5, smooth, out[5]");
    }

    void roundingThatCancellationMagnifiesIsNoFault()
    {
        const Sandbox box({"pocl", "rusticl"});
        recordOnPocl(box, "solver", "cancel", "--inputs");
        const CliResult replayed = replayOn(box, {"portable", "rusticl"});
        VERIFY_STATUS(replayed, 0);
        QCOMPARE(replayed["agreement"], "close");
        VERIFY_STATUS(replayOn(box, {"portable", "rusticl"}, {"--tolerance", "ulp 4"}), 1);
    }

    void whatMayBeHarmlessIsNeitherAFaultNorAMatch_data()
    {
        QTest::addColumn<QString>("outcome");
        for (const char* kernel : {"tickets", "slots"})
            QTest::newRow(kernel) << "not-deterministic";
        for (const char* kernel :
             {"lost_tickets", "threshold", "label", "groups", "truncated", "half_nan", "cast_padding"})
            QTest::newRow(kernel) << "unverified";
        for (const char* kernel : {"slope", "bytes_close"})
            QTest::newRow(kernel) << "close";
        for (const char* kernel : {"wrong", "cast_wrong", "packed", "packed_negative", "bytes_wrong"})
            QTest::newRow(kernel) << "different";
    }
    void whatMayBeHarmlessIsNeitherAFaultNorAMatch()
    {
        QFETCH(const QString, outcome);
        const Sandbox box({"pocl", "rusticl"});
        recordOnPocl(box, "judged", QTest::currentDataTag(), "--inputs");
        const CliResult replayed = replayOn(box, {"portable", "rusticl"});
        QVERIFY2(replayed["outcomes"][outcome] == 1, replayed.dump());
    }

    void aCounterExcusesOnlyWhatItFeeds()
    {
        const Sandbox box({"pocl", "rusticl"});
        recordOnPocl(box, "judged", "lost_tickets truncated wrong", "--inputs");
        const CliResult replayed = replayOn(box, {"rusticl"});
        QVERIFY2(replayed["first_difference"]["kernel"] == "wrong" && replayed["outcomes"]["unverified"] == 2,
                 replayed.dump());
    }

    void itGoesOnAfterARefusal()
    {
        const Sandbox box({"pocl", "rusticl"});
        recordOnPocl(box, "refused", "", "--inputs");
        const CliResult replayed = replayOn(box, {"portable", "rusticl"});
        VERIFY_STATUS(replayed, 1);
        QCOMPARE(replayed["agreement"], "unverified");
        QCOMPARE(replayed["outcomes"]["identical"], 2);
        QCOMPARE(replayed["list"][0]["outcome"], "refused");
        VERIFY_CONTAINS(replayed["list"][0]["message"].toString(), "not here");
        const CliResult alone = replayOn(box, {"rusticl"});
        QVERIFY2(alone["first_difference"].isNull() && alone["outcomes"]["refused"] == 1, alone.dump());
    }

    void whatPointersLeadToIsCompared()
    {
        REQUIRE_INTEL();
        const Sandbox box({"pocl", "intel"});
        recordOnPocl(box, "linked-list", "", "--inputs");
        const CliResult replayed = replayOn(box, {"portable", "Intel(R) OpenCL"});
        QVERIFY2(replayed["first_difference"]["launch"] == 0, replayed.dump());
    }

    void dataKeepsOnlyWhatChanged_data()
    {
        QTest::addColumn<QByteArray>("vendor");
        QTest::newRow("hashed on the host") << QByteArray();
        QTest::newRow("hashed on the device") << QByteArray("intel");
    }
    void dataKeepsOnlyWhatChanged()
    {
        QFETCH(const QByteArray, vendor);
        const Sandbox box;
        qputenv("OPENCL_LAYERS", Sandbox::program("libvendor_layer.so").toUtf8());
        qputenv("VENDOR", vendor);
        const Recorded recorded(box, hostCommand("sparse"), {"--data"});
        qunsetenv("OPENCL_LAYERS");
        QVERIFY(QFileInfo(box.path("t.cltrace")).size() < 22 << 20); // Ten whole copies would be 90 MiB.
        QCOMPARE(recorded.counts()["clEnqueueNDRangeKernel"], 10);
        const CliResult replayed = replayOn(box, {});
        QVERIFY2(replayed["agreement"] == "identical" && replayed["outcomes"]["identical"] == 10, replayed.dump());
    }

    void dataCanBeLimitedToNamedKernels()
    {
        const Sandbox box({"pocl", "rusticl"});
        const Recorded recorded(box, QStringList{"env", onPocl} + hostCommand("solver", "fault"),
                                {"--data-kernel", "smooth"});
        QCOMPARE(recorded.memory("clEnqueueNDRangeKernel", 0, 1), QStringList());
        const CliResult replayed = replayOn(box, {"rusticl"});
        QCOMPARE(placeIn(replayed["first_difference"]), "launch 3, smooth, out[37]");
        QCOMPARE(replayed["outcomes"]["not-compared"], 4);
        const Recorded misspelt(box, hostCommand("solver"), {"--data-kernel", "smoth", "--data-kernel", "scale"});
        VERIFY_CONTAINS(misspelt.run.err, "was launched: smoth\n");
    }

    void anElementIsTracedToWhatChangedIt()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("solver"), {"--inputs"});
        const QString last =
            QString::number(replayOn(box, {"portable", "portable"}, {"--list"})["list"][6]["call"].toInt());
        const auto blame = [&](const char* index) {
            return box.cli({"blame", "t.cltrace", "--call", last, "--memory", "v", "--index", index});
        };
        QCOMPARE(blame("7")["launch"], 6);
        QCOMPARE(blame("8")["function"], "clEnqueueCopyBuffer");
        VERIFY_STATUS(blame("64"), 2);
    }

    void aPixelIsTracedToWhatChangedItsBuffer()
    {
        const Sandbox box;
        for (const char* option : {"--inputs", "--data"}) {
            const Recorded recorded(box, hostCommand("buffer-image"), {option});
            const int call = replayOn(box, {"portable", "portable"}, {"--list"})["list"][1]["call"].toInt();
            const CliResult blamed =
                box.cli({"blame", "t.cltrace", "--call", QString::number(call), "--memory", "in", "--index", "2"});
            QVERIFY2(blamed["launch"] == 0, blamed.dump());
            QCOMPARE(blamed["message"].toString().contains("from a replay"), option == std::string_view("--inputs"));
        }
    }

    void aTraceOfTheFirstReleaseReplays()
    {
        const Sandbox box;
        const CliResult replayed = box.cli({"replay", Sandbox::sourceFile("tests/data/format1.cltrace")});
        QVERIFY2(replayed["agreement"] == "identical", replayed.dump());
    }

    void badRequestsAreNamed()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("twelve"));
        VERIFY_CONTAINS(replayOn(box, {}).error(), "Record the inputs");
        recordOnPocl(box, "twelve", "", "--inputs");
        VERIFY_CONTAINS(replayOn(box, {"0:0", "0:0", "0:0"}).error(), "one device or two");
    }
};

CLDECK_SUITE(CliReplayTest)

} // namespace cldeck::test

#include "test_cli_replay.moc"
