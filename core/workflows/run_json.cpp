// Writes the JSON of a run, and reads its times back as a baseline.
#include "core/base/encoding.h"
#include "core/base/units.h"
#include "core/formats/json_reader.h"
#include "core/workflows/report_json.h"
#include "core/workflows/run.h"

#include <cmath>

namespace cldeck::workflows {
namespace {

Json launchInJson(const RunReport& report, std::size_t index)
{
    const RunResult& result = *report.result;
    const Timing& timing = result.timings[index];
    const LaunchPlan& launch = result.plan.launches[index];
    const auto [items, bytes] = throughputOf(result, index);
    Json entry = {{"kernel", timing.kernel},
                  {"global", launch.global},
                  {"local", launch.local.empty() ? Json() : Json(launch.local)},
                  {"median_ns", std::llround(timing.median)},
                  {"min_ns", std::llround(timing.minimum)},
                  {"max_ns", std::llround(timing.maximum)},
                  {"low_ns", std::llround(timing.low)},
                  {"high_ns", std::llround(timing.high)},
                  {"queued_ns", std::llround(timing.queued)},
                  {"submitted_ns", std::llround(timing.submitted)},
                  {"items_per_second", items},
                  {"bytes_per_second", bytes},
                  {"repeats", timing.nanoseconds.size()},
                  {"clock", clockName(timing.clock)}};
    if (index < report.baseline.size()) {
        const Trend trend = trendOf(timing, report.baseline[index]);
        entry["trend"] = trend == Trend::Faster && (!result.ok() || haveOtherSizes(timing, report.baseline[index]))
                             ? Json()
                             : trendInJson(trend);
    }
    return entry;
}

} // namespace

std::string formatJson(const RunReport& report)
{
    Json document = {
        {"output", report.output}, {"launches", Json::array()}, {"checks", Json::array()}, {"remarks", Json::array()}};
    for (const RunRemark& remark : report.remarks)
        document["remarks"].push_back(
            {{"kind", remark.kind}, {"message", joined(remark.title, " ", remark.advice).render()}});
    if (report.preparation.device)
        document["device"] = report.preparation.device->name;
    addBuild(report.preparation.build.get(), document);
    if (const auto& result = report.result) {
        document["agreement"] = agreementName(result->agreement());
        for (const Check& check : result->checks)
            document["checks"].push_back(checkInJson(check));
        if (report.measured)
            document["transfers"] = {{"bytes", result->transfers.bytes},
                                     {"upload_ns", result->transfers.uploadNanoseconds},
                                     {"download_ns", result->transfers.downloadNanoseconds}};
        for (std::size_t index = 0; report.measured && index < result->timings.size(); ++index)
            document["launches"].push_back(launchInJson(report, index));
    }
    return formatDocument(report.verdict, document);
}

Result<std::vector<Timing>> readBaseline(const fs::path& file)
{
    CLDECK_TRY(const auto decoded, readTextFile(file, 64 * mebibyte));
    CLDECK_TRY(const auto document, parseJson(decoded.text));
    std::uint64_t runBytes = 0;
    if (const auto transfers = JsonNode(document).find("transfers"))
        CLDECK_CHECK(transfers->get("bytes", runBytes, &JsonNode::wholeNumber));
    const auto readTiming = [runBytes](const JsonNode& node) -> Result<Timing> {
        const auto time = [](const JsonNode& number) { return number.number().map(toDouble); };
        Timing timing;
        timing.runBytes = runBytes;
        timing.clock = node->contains("clock") && node->at("clock") == "host" ? TimeSource::Host : TimeSource::Device;
        CLDECK_CHECK(node.get("kernel", timing.kernel, &JsonNode::text));
        CLDECK_CHECK(node.get("median_ns", timing.median, time));
        timing.low = timing.high = timing.median;
        CLDECK_CHECK(node.get("low_ns", timing.low, time));
        CLDECK_CHECK(node.get("high_ns", timing.high, time));
        return timing;
    };
    std::vector<Timing> timings;
    CLDECK_CHECK(JsonNode(document).get("launches", timings,
                                        [&](const JsonNode& list) { return list.list<Timing>(readTiming); }));
    return timings;
}

} // namespace cldeck::workflows
