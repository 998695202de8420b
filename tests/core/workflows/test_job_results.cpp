// Merging the reports that the parts of a batch job have left.
#include "core/workflows/job_results.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

#include <QFloat16> // clang needs the whole type to see that a Json does not convert to it.

namespace cldeck::test {
namespace {

Json candidate(int tile, double median)
{
    return {{"defines", {{"TILE", std::to_string(tile)}}},
            {"status", "ok"},
            {"median_ns", median},
            {"low_ns", median - 20},
            {"high_ns", median + 20}};
}

Json wrongCandidate(int tile)
{
    return {{"defines", {{"TILE", std::to_string(tile)}}}, {"status", "wrong"}};
}

/// The first candidate is its winner.
Json partOn(const char* device, const std::vector<Json>& candidates)
{
    return {{"device", device}, {"driver_version", "1"}, {"best", candidates.front()}, {"results", candidates}};
}

BatchJob jobWith(const std::vector<Json>& parts)
{
    BatchJob job{.id = "1", .target = "lab", .title = "p", .folder = {}, .parts = parts.size()};
    for (const Json& part : parts)
        job.results.emplace(job.results.size(), std::make_shared<Json>(part));
    return job;
}

/// In their order. A tie with the best has "=".
QString tilesIn(const Json& device)
{
    QStringList tiles;
    for (const Json& result : device["results"])
        tiles << textOf(result["defines"]["TILE"].get<std::string>()) + (result["tied"] == true ? "=" : "");
    return tiles.join(' ');
}

} // namespace

class JobResultsTest : public QObject {
    Q_OBJECT
private slots:
    void theFastestConfirmedWinnerWinsInAnyOrder()
    {
        std::vector parts = {partOn("gpu", {candidate(2, 800), candidate(1, 1000)}),
                             partOn("gpu", {candidate(4, 500), candidate(1, 1010), wrongCandidate(8)}),
                             partOn("gpu", {candidate(16, 530), candidate(1, 990)})};
        for (std::size_t rotation = 0; rotation < parts.size(); ++rotation) {
            std::ranges::rotate(parts, parts.begin() + 1);
            const Json merged = workflows::mergedResults(jobWith(parts))["devices"].at(0);
            QCOMPARE(merged["best"]["defines"]["TILE"], "4");
            QCOMPARE(tilesIn(merged), "4 16= 2 1 8");
        }
    }

    void aFastCandidateThatItsPartDidNotConfirmDoesNotWin()
    {
        Json unconfirmed = partOn("gpu", {candidate(1, 1000), candidate(4, 100)});
        unconfirmed["results"][1]["status"] = "unverified";
        const auto lines = workflows::describeResults(jobWith({unconfirmed, partOn("gpu", {candidate(2, 800)})}));
        QCOMPARE(lines.at(0).nanoseconds, 800);
        VERIFY_CONTAINS(lines[0].parts.at(0).subject.render(), "TILE=2");
        const workflows::JobLine& fastest = lines[0].parts.at(1);
        QVERIFY(fastest.failed && fastest.remark.empty());
    }

    void devicesAndDriversAreKeptApart()
    {
        Json newer = partOn("gpu", {candidate(8, 100)});
        newer["driver_version"] = "2";
        const auto lines = workflows::describeResults(
            jobWith({partOn("gpu", {candidate(2, 800)}), partOn("cpu", {candidate(4, 9000)}), newer}));
        QCOMPARE(lines.size(), 3U);
        QCOMPARE(lines[0].nanoseconds, 9000);
        QCOMPARE(lines[1].nanoseconds, 800);
        VERIFY_CONTAINS(lines[2].remark.render(), "1 of 3");
    }

    void aFailedPartIsShownWithItsCause()
    {
        const Json failed = {{"ok", false}, {"error", {{"message", "No device."}}}};
        const auto lines = workflows::describeResults(jobWith({failed, partOn("gpu", {candidate(2, 800)})}));
        QVERIFY(lines.at(0).failed && !lines.at(1).failed);
        VERIFY_CONTAINS(lines[0].remark.render(), "No device.");
    }

    void documentsOfAnyShapeAreSurvived()
    {
        for (const Json& odd : {Json(7), Json("text"), Json::array({1, 2}),
                                Json{{"results", {1, "x", nullptr}}, {"best", 3}, {"launches", 1}, {"checks", {2}}}}) {
            BatchJob job = jobWith({odd});
            QVERIFY(workflows::describeResults(job).at(0).failed);
            job.parts = 0;
            QVERIFY(workflows::describeResults(job).at(0).failed);
        }
    }
};

CLDECK_SUITE(JobResultsTest)

} // namespace cldeck::test

#include "test_job_results.moc"
