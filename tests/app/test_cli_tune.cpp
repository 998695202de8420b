// cldeck-cli tune and sweep, on real drivers.
#include "tests/support/suite.h"
#include "tests/support/tuning_project.h"

#include <QDirIterator>

namespace cldeck::test {
namespace {

constexpr const char* expectation = R"(, "expect": {"expression": "2 * i + 3", "rel": 1e-5})";

QJsonObject resultWith(const CliResult& result, const char* define, int value)
{
    for (const QJsonValue entry : result["results"].toArray()) {
        if (entry["defines"][define].toInt() == value)
            return entry.toObject();
    }
    return {};
}

/// Each work-group writes the sum of its elements, so the sizes of a variable and of local memory follow the group's.
QString writeGroupSums(const Sandbox& box, const QByteArray& expect)
{
    box.write("g.cl", R"(kernel void g(global int* sums, local int* part) {
        part[get_local_id(0)] = 1; barrier(CLK_LOCAL_MEM_FENCE);
        int sum = 0; for (int i = 0; i < get_local_size(0); ++i) sum += part[i];
        if (get_local_id(0) == 0) sums[get_group_id(0)] = sum; })");
    return box.write("g.cldeck", R"({"format": 1, "sources": ["g.cl"],
        "variables": {"sums": {"type": "int", "count": "round_up(100, local_x) / local_x")" +
                                     expect + R"j(}},
        "launches": [{"kernel": "g", "global": ["round_up(100, local_x)"], "local": [8], "args": ["sums", {"local": "4 * local_x"}]}],
        "tune": {"local": [16, 32]}})j");
}

} // namespace

class CliTuneTest : public QObject {
    Q_OBJECT
private slots:
    void noFaultyCandidateWins_data()
    {
        QTest::addColumn<QByteArray>("expect");
        QTest::newRow("expectations") << QByteArray(expectation);
        QTest::newRow("untuned run") << QByteArray();
    }

    void noFaultyCandidateWins()
    {
        QFETCH(const QByteArray, expect);
        const Sandbox box;
        const auto result = box.cli(
            {"tune", writeTunable(box, R"({"defines": {"MODE": [0, 1, 2, 3, 4, 5]}})", expect), "--timeout", "8"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["verified_against"].toString(), QTest::currentDataTag());
        QCOMPARE(result["best"]["defines"]["MODE"].toInt() % 5, 0);
        const QList<std::pair<const char*, const char*>> fates = {{"ok", ""},
                                                                  {"wrong", "out[0] is 2 instead of 3"},
                                                                  {"crashed", "an access outside a buffer"},
                                                                  {"timeout", "endless loop"},
                                                                  {"build-failed", "k.cl:10"},
                                                                  {"ok", ""}};
        for (int mode = 0; mode < fates.size(); ++mode) {
            const QJsonObject entry = resultWith(result, "MODE", mode);
            QCOMPARE(entry["status"].toString(), fates[mode].first);
            VERIFY_CONTAINS(entry["reason"].toString(), fates[mode].second);
            QCOMPARE(entry["median_ns"].isNull(), mode % 5 != 0);
        }
        QCOMPARE(box.processes(), QStringList());
        const auto resumed = box.cli({"tune", "p.cldeck", "--timeout", "8"});
        QCOMPARE(resultWith(resumed, "MODE", 2)["reason"], resultWith(result, "MODE", 2)["reason"]);
    }

    void theToleranceIsTheUsersAndIsShown()
    {
        const Sandbox box;
        const auto result =
            box.cli({"tune", writeTunable(box, R"({"defines": {"MODE": [0, 5]}, "tolerance": {"ulp": 1}})")});
        VERIFY_CONTAINS(result.err,
                        "exhaustive, over 2 candidates. Each must match the untuned run, floats within ulp 1.");
        QCOMPARE(resultWith(result, "MODE", 5)["status"].toString(), "wrong");
    }

    void neitherIntegersNorTinyFloatsHideInTheTolerance()
    {
        const Sandbox box({"oclgrind"});
        box.write(
            "k.cl",
            "typedef struct { float f; int n; } S; kernel void k(global S* s, global float* tiny) { s->f = 1; s->n = 1000000 + (BAD == 1); if (BAD != 2) *tiny = 1e-10f; }");
        box.write("p.cldeck", R"({"format": 1, "sources": ["k.cl"], "tune": {"defines": {"BAD": [0, 1, 2, 2]}}})");
        for (const int saved : {0, 3}) {
            const auto result = box.cli({"tune", "p.cldeck", "--set", "N=1"});
            QCOMPARE(result["resumed"].toInt(), saved);
            VERIFY_CONTAINS(resultWith(result, "BAD", 1)["reason"].toString(), "s[0] is (1, 1000001)");
            VERIFY_CONTAINS(resultWith(result, "BAD", 2)["reason"].toString(), "tiny[0] is");
        }
    }

    void theWinnerIsConfirmedExportedAndApplied_data() { addRealDriverRows(); }
    void theWinnerIsConfirmedExportedAndApplied()
    {
        QFETCH(const QString, driver);
        const Sandbox box({driver});
        const QString project =
            writeTunable(box, R"({"defines": {"WORK": [40, 2000]}, "options": ["-cl-mad-enable"]})", expectation);
        QVERIFY(box.edit("p.cldeck", "64", driver == "oclgrind" ? "4" : "8192"));
        const auto result =
            box.cli({"tune", project, "--apply", "--export", "t.h", "--export", "t.csv", "--export", "t.json"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["results"].toArray().size(), 3);
        QCOMPARE(result["best"]["defines"]["WORK"].toInt(), 40);
        QVERIFY(result["confirmed"].toBool());
        QVERIFY(result["best"]["median_ns"].toDouble() < result["baseline"]["median_ns"].toDouble());
        VERIFY_CONTAINS(QString(box.read("t.h")), "/* Build with: -cl-mad-enable */\n#define WORK 40\n");
        VERIFY_CONTAINS(QString(box.read("t.csv")), "repeats,reason\n40,\"'-cl-mad-enable\",ok,1,0,");
        QCOMPARE(QJsonDocument::fromJson(box.read("t.json"))["best"], result["best"]);
        VERIFY_CONTAINS(QString(box.read("p.cldeck")), "\"-DMODE=0 -cl-mad-enable -DWORK=40\"");
        VERIFY_STATUS(box.cli({"run", project}), 0);
    }

    void theSpaceIsCountedFirst()
    {
        const Sandbox box;
        const auto count = [&box](const QByteArray& tune) {
            return box.cli({"tune", writeTunable(box, tune), "--count", "--set", "N=12"});
        };
        QCOMPARE(count("{}")["candidates"].toInt(), 7); // The divisors, and the driver's choice.
        QCOMPARE(count(R"({"local": [2, [4]]})")["candidates"].toInt(), 3);
        QCOMPARE(count(R"({"local": "auto", "defines": {"WORK": [2000, 1]}, "where": ["WORK * local_x <= 4000"]})")
                     ["candidates"]
                         .toInt(),
                 10);
        VERIFY_CONTAINS(count(R"({"where": ["WIDTH > 1"]})").error(), "tune.where[0]: The name \"WIDTH\" is unknown");
        VERIFY_CONTAINS(count(R"({"kernel": "other"})").error(), "tune.kernel: The project does not launch");
        QVERIFY(
            box.cli({"tune", Sandbox::sourceFile("resources/examples/matmul_tunable.cldeck"), "--count"})["candidates"]
                .toInt() >= 500);
    }

    void aSpaceIsMeasuredAfterItsConditions()
    {
        const Sandbox box;
        const auto count = [&box](bool hasConditions) {
            QStringList defines;
            QStringList where = {"\"N > 0\""};
            for (int index = 0; index < 12; ++index) {
                defines << QString("\"D%1\": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]").arg(index);
                if (index > 0 && hasConditions)
                    where << QString("\"D%1 == D%2\"").arg(index).arg(index - 1);
            }
            const QString project = writeTunable(
                box, QString("{\"defines\": {%1}, \"where\": [%2]}").arg(defines.join(","), where.join(",")).toUtf8());
            box.write("k.cl", box.read("k.cl") +
                                  "constant int sum = D0 + D1 + D2 + D3 + D4 + D5 + D6 + D7 + D8 + D9 + D10 + D11;");
            return box.cli({"tune", project, "--count"});
        };
        QCOMPARE(count(true)["candidates"].toInt(), 10);
        VERIFY_CONTAINS(count(false).error(), "more than 1000000 candidates");
    }

    void resultsExportAsT4()
    {
        const Sandbox box;
        VERIFY_STATUS(box.cli({"tune", writeTunable(box, "{\"local\": [8, 48]}"), "--export", "k_T4.json"}), 0);
        const QJsonObject document = QJsonDocument::fromJson(box.read("k_T4.json")).object();
        QCOMPARE(document["schema_version"], "1.0.0");
        QStringList rows;
        for (const QJsonValue result : document["results"].toArray())
            rows << result["configuration"]["local_x"].toVariant().toString() + " " + result["invalidity"].toString() +
                        (result["measurements"][0]["value"].toDouble() > 0 && result["times"]["runtimes"][0].isDouble()
                             ? " timed"
                             : "");
        QCOMPARE(rows.join(", "), "auto correct timed, 8 correct timed, 48 runtime");
    }

    void localSizesIncludeTheDriversAndAnIllegalOneIsRefused()
    {
        const Sandbox box;
        const auto result = box.cli({"tune", writeTunable(box, R"({"local": [8, 48]})")});
        VERIFY_STATUS(result, 0);
        QVERIFY(result["baseline"]["local"].isNull());
        const QJsonValue last = result["results"][2];
        QCOMPARE(last["status"].toString(), "refused");
        VERIFY_CONTAINS(last["reason"].toString(), "local size 48 does not divide");
    }

    void sizesFollowTheLocalSize()
    {
        const Sandbox box;
        const auto expected = box.cli({"tune", writeGroupSums(box, R"(, "expect": {"expression": "local_x"})")});
        QCOMPARE(expected["results"].toArray().size(), 3);
        QCOMPARE(expected["results"][2]["status"].toString(), "ok");
        VERIFY_CONTAINS(box.cli({"tune", writeGroupSums(box, "")})["results"][2]["reason"].toString(),
                        "sums has another size");
    }

    void withoutACorrectCandidateThereIsNoWinner()
    {
        const Sandbox box;
        const auto result =
            box.cli({"tune", writeTunable(box, R"({"local": [8]})", R"(, "expect": {"expression": "7"})"), "--apply"});
        VERIFY_STATUS(result, 1);
        QVERIFY(result["best"].isNull());
        QCOMPARE(result["results"].toArray().size(), 2);
    }

    void aCandidateThatIsKilledFromOutsideIsTriedAgain()
    {
        const Sandbox box;
        const QString project = writeTunable(box, R"({"local": [8], "defines": {"MODE": [0, 3]}})");
        // At the limit of processor time, the system kills the worker of the endless candidate.
        const CliResult killed =
            box.run({"sh", "-c", R"(ulimit -t 6; "$0" tune "$1" --json)", Sandbox::program("cldeck-cli"), project});
        VERIFY_CONTAINS(killed.out, "SIGKILL");
        const CliResult again = box.cli({"tune", project, "--budget", "0"});
        QVERIFY2(again["resumed"].toInt() > 0 && !again.out.contains("SIGKILL"), again.dump());
    }

    void aKilledSearchResumesUntilSomethingChanges()
    {
        const Sandbox box({"oclgrind"});
        const QString project =
            writeTunable(box, R"({"local": [1, 2, 4, 8], "defines": {"WORK": [30, 31, 32, 33, 34, 35]}})");
        QVERIFY(box.edit("p.cldeck", "WORK=2000", "WORK=30"));
        QProcess search;
        search.start(Sandbox::program("cldeck-cli"), {"tune", project});
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(said.append(search.readAllStandardError()).contains("Tried: "), 100'000);
        search.kill();
        search.waitForFinished();
        QFile journal(
            QDirIterator(qEnvironmentVariable("XDG_DATA_HOME"), {"*.jsonl"}, QDir::Files, QDirIterator::Subdirectories)
                .next());
        QVERIFY(journal.open(QIODevice::Append));
        journal.write("{\"format\":1,\"candidate\":\"WORK=35 lo");
        journal.close();

        const auto resumed = box.cli({"tune", project});
        QVERIFY(resumed["resumed"].toInt() >= 8);
        QCOMPARE(resumed["results"].toArray().size(), 30);
        const auto again = [&](const QStringList& more = {}) {
            return box.cli(QStringList{"tune", project, "--budget", "0"} + more)["resumed"].toInt(-1);
        };
        QCOMPARE(again(), 30);
        QCOMPARE(again({"--restart"}), 0);
        QVERIFY(box.edit("p.cldeck", "\"fill\": \"i + 1\"", "\"file\": \"in.bin\""));
        for (const char byte : {'\0', '\1'}) {
            box.write("in.bin", QByteArray(256, byte));
            QCOMPARE(again(), 0);
        }
        QVERIFY(box.edit("k.cl", "0.5f", "0.25f"));
        QCOMPARE(again(), 0);
    }

    void aLargeSpaceIsGuidedWithinItsBudget()
    {
        const Sandbox box({"oclgrind"});
        const QString project =
            writeTunable(box, R"({"local": "auto", "defines": {"A": [1, 2, 3, 4, 5], "B": [1, 2, 3, 4, 5]}})");
        QVERIFY(box.edit("p.cldeck", "WORK=2000", "WORK=3"));
        QVERIFY(box.edit("k.cl", "float sum = 0;", "float sum = A * B * 0;"));
        const auto result = box.cli({"tune", project, "--budget", "0"});
        VERIFY_STATUS(result, 0);
        QCOMPARE(result["candidates"].toInt(), 200);
        QCOMPARE(result["search"].toString() + " " + result["ending"].toString(), "guided budget");
        QVERIFY(result["confirmed"].toBool() && result["results"].toArray().size() < 50);
    }

    void aSweepTimesEachSizeOnEachDevice()
    {
        const Sandbox box({"pocl", "oclgrind"});
        const QString project = Sandbox::sourceFile("resources/examples/matmul_tiled.cldeck");
        const auto result =
            box.cli({"sweep", project, "--over", "N=4..16,10", "--device", "portable", "--device", "oclgrind"});
        VERIFY_STATUS(result, 0);
        const QJsonArray points = result["points"].toArray();
        QCOMPARE(points.size(), 16);
        QCOMPARE(points[13]["value"].toInt(), 10);
        QCOMPARE(points[13]["kernel"].toString(), "matmul_naive");
        QVERIFY(std::abs((points[13]["items_per_second"].toDouble() * points[13]["median_ns"].toDouble() / 1e9) - 100) <
                0.1);
        const auto failing = box.cli({"sweep", project, "--over", "TILE=8,128", "--set", "N=16"});
        VERIFY_STATUS(failing, 1);
        QCOMPARE(failing["points"].toArray().size(), 3);
        VERIFY_CONTAINS(box.cli({"sweep", project, "--over", "M=1"}).error(), "no parameter \"M\"");
        VERIFY_STATUS(box.cli({"sweep", project, "--over", "N=8..4"}), 2);
    }
};

CLDECK_SUITE(CliTuneTest)

} // namespace cldeck::test

#include "test_cli_tune.moc"
