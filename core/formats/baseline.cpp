#include "core/formats/baseline.h"

#include "core/base/encoding.h"
#include "core/base/units.h"
#include "core/data/number.h"
#include "core/formats/json_reader.h"

#include <nlohmann/json.hpp>

namespace cldeck {

Result<std::vector<Timing>> readBaseline(const fs::path& file)
{
    CLDECK_TRY(const auto decoded, readTextFile(file, 64 * mebibyte));
    CLDECK_TRY(const auto document, parseJson(decoded.text));
    const auto readTiming = [](const JsonNode& node) -> Result<Timing> {
        const auto time = [](const JsonNode& number) { return number.number().map(toDouble); };
        Timing timing;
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

} // namespace cldeck
