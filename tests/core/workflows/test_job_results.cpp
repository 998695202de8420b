// Merging the reports that the parts of a batch job have left.
#include "core/workflows/job_results.h"
#include "tests/support/unit/unit.h"

#include <nlohmann/json.hpp>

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
std::string tilesIn(const Json& device)
{
    std::vector<std::string> tiles;
    for (const Json& result : device["results"])
        tiles.push_back(result["defines"]["TILE"].get<std::string>() + (result["tied"] == true ? "=" : ""));
    return join(tiles, " ");
}

} // namespace

TEST_CASE("the fastest confirmed winner wins in any order")
{
    std::vector parts = {partOn("gpu", {candidate(2, 800), candidate(1, 1000)}),
                         partOn("gpu", {candidate(4, 500), candidate(1, 1010), wrongCandidate(8)}),
                         partOn("gpu", {candidate(16, 530), candidate(1, 990)})};
    for (std::size_t rotation = 0; rotation < parts.size(); ++rotation) {
        std::ranges::rotate(parts, parts.begin() + 1);
        const Json merged = workflows::mergedResults(jobWith(parts))["devices"].at(0);
        REQUIRE_EQ(merged["best"]["defines"]["TILE"], "4");
        REQUIRE_EQ(tilesIn(merged), "4 16= 2 1 8");
    }
}

TEST_CASE("a fast candidate that its part did not confirm does not win")
{
    Json unconfirmed = partOn("gpu", {candidate(1, 1000), candidate(4, 100)});
    unconfirmed["results"][1]["status"] = "unverified";
    const auto lines = workflows::describeResults(jobWith({unconfirmed, partOn("gpu", {candidate(2, 800)})}));
    REQUIRE_EQ(lines.at(0).nanoseconds, 800);
    REQUIRE_CONTAINS(lines[0].parts.at(0).subject.render(), "TILE=2");
    const workflows::JobLine& fastest = lines[0].parts.at(1);
    REQUIRE_UNARY(fastest.failed && fastest.remark.empty());
}

TEST_CASE("devices and drivers are kept apart")
{
    Json newer = partOn("gpu", {candidate(8, 100)});
    newer["driver_version"] = "2";
    const auto lines = workflows::describeResults(
        jobWith({partOn("gpu", {candidate(2, 800)}), partOn("cpu", {candidate(4, 9000)}), newer}));
    REQUIRE_EQ(lines.size(), 3U);
    REQUIRE_EQ(lines[0].nanoseconds, 9000);
    REQUIRE_EQ(lines[1].nanoseconds, 800);
    REQUIRE_CONTAINS(lines[2].remark.render(), "1 of 3");
}

TEST_CASE("a failed part is shown with its cause")
{
    const Json failed = {{"ok", false}, {"error", {{"message", "No device."}}}};
    const auto lines = workflows::describeResults(jobWith({failed, partOn("gpu", {candidate(2, 800)})}));
    REQUIRE_UNARY(lines.at(0).failed && !lines.at(1).failed);
    REQUIRE_CONTAINS(lines[0].remark.render(), "No device.");
}

TEST_CASE("documents of any shape are survived")
{
    for (const Json& odd : {Json(7), Json("text"), Json::array({1, 2}),
                            Json{{"results", {1, "x", nullptr}}, {"best", 3}, {"launches", 1}, {"checks", {2}}}}) {
        BatchJob job = jobWith({odd});
        REQUIRE_UNARY(workflows::describeResults(job).at(0).failed);
        job.parts = 0;
        REQUIRE_UNARY(workflows::describeResults(job).at(0).failed);
    }
}

} // namespace cldeck::test
