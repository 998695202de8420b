// A trimmed trace is smaller, still does its job, and has nothing that it does not own up to.
#include "tests/support/recorded.h"
#include "tests/support/suite.h"

namespace cldeck::test {
namespace {

QStringList privateKinds(const CliResult& trimmed)
{
    QStringList kinds;
    for (const QJsonValue item : trimmed["private"].toArray())
        kinds << item["kind"].toString();
    return kinds;
}

/// In seconds, just before a launch of t.cltrace.
QString timeOfLaunch(const Sandbox& box, std::size_t launch)
{
    const auto trace = trace::Trace::read(box.path("t.cltrace").toStdString(), {});
    const std::uint64_t start = trace ? (*trace)->calls()[(*trace)->launches().at(launch)].start : 0;
    return QString::number((static_cast<double>(start) - 10) * 1e-9, 'f', 9);
}

} // namespace

class CliTrimTest : public QObject {
    Q_OBJECT

private slots:
    void contentsAreLeftOut()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("sparse"), {"--data", "--stacks"});
        const CliResult inputs = box.cli({"trim", "t.cltrace", "-o", "inputs.cltrace", "--inputs"});
        QVERIFY2(inputs["bytes"].toDouble() < inputs["bytes_before"].toDouble(), inputs.dump());
        QVERIFY(privateKinds(inputs).contains("contents"));
        QCOMPARE(box.cli({"replay", "inputs.cltrace"})["agreement"], "identical");

        const CliResult bare = box.cli({"trim", "t.cltrace", "-o", "bare.cltrace", "--no-data"});
        QVERIFY2(bare["bytes"].toDouble() < 1e6, bare.dump());
        for (const char* kind : {"command", "sources", "arguments", "stacks", "devices"})
            QVERIFY2(privateKinds(bare).contains(kind), kind);
        QVERIFY(!privateKinds(bare).contains("contents"));
        const CliResult report = box.cli({"report", "bare.cltrace"});
        for (const char* key : {"calls", "kernels", "problems", "complete"})
            QCOMPARE(report[key], recorded.report[key]);
        VERIFY_STATUS(box.cli({"replay", "bare.cltrace"}), 2);
    }

    void aPeriodStillReplays_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<int>("launches");
        QTest::newRow("data") << "--data" << 3;
        QTest::newRow("inputs") << "--inputs" << 5;
    }
    void aPeriodStillReplays()
    {
        QFETCH(const QString, option);
        QFETCH(const int, launches);
        const Sandbox box({"pocl", "rusticl"});
        const Recorded recorded(box, QStringList{"env", "OCL_ICD_VENDORS=pocl.icd"} + hostCommand("solver", "fault"),
                                {option});
        VERIFY_STATUS(box.cli({"trim", "t.cltrace", "-o", "part.cltrace", "--since", timeOfLaunch(box, 2), "--until",
                               timeOfLaunch(box, 5)}),
                      0);
        const CliResult replayed = box.cli({"replay", "part.cltrace", "--device", "portable", "--device", "rusticl"});
        QVERIFY2(replayed["launches"] == launches, replayed.dump());
        QCOMPARE(replayed["first_difference"]["index"], 37);
        for (const QJsonValue problem : box.cli({"report", "part.cltrace"})["problems"].toArray())
            QVERIFY2(problem["severity"] == "note", qPrintable(problem["message"].toString()));
    }

    void nothingIsLostToABadRequest()
    {
        const Sandbox box;
        const Recorded recorded(box, hostCommand("twelve"), {"--data"});
        const QByteArray before = box.read("t.cltrace");
        VERIFY_STATUS(box.cli({"trim", "t.cltrace", "-o", "t.cltrace", "--no-data"}), 2);
        VERIFY_CONTAINS(box.cli({"trim", "t.cltrace", "-o", "u.cltrace", "--since", "900"}).error(), "no call");
        QCOMPARE(box.read("t.cltrace"), before);
    }
};

CLDECK_SUITE(CliTrimTest)

} // namespace cldeck::test

#include "test_cli_trim.moc"
