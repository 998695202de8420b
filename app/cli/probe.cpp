// cldeck-cli probe: each work-item's value of an expression, on one real device or several.
#include "app/cli/command.h"

#include "core/base/strings.h"
#include "core/formats/data_file.h"
#include "core/kernel_debug/geometry.h"
#include "core/kernel_debug/probe.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck::cli {
namespace {

/// A file is named by its path or by the end of that. Without one, the first source is meant.
Result<Location> placeFor(const std::string& text, const Bundle& bundle)
{
    const auto colon = text.rfind(':');
    const auto line = parseWhole<int>(std::string_view(text).substr(colon + 1));
    if (line.value_or(0) < 1)
        return badInput(Message::verbatim("--at: Write it as LINE or FILE:LINE."));
    const std::string name = colon == std::string::npos ? bundle.files[bundle.units.front().front().file].path.string()
                                                        : text.substr(0, colon);
    const auto file = std::ranges::find_if(bundle.files, [&name](const SourceFile& source) {
        return source.path == normalized(name) || source.path.string().ends_with("/" + name);
    });
    return Location{file != bundle.files.end() ? file->path.string() : name, line.value_or(0)};
}

void reportProbe(const ProbeResult& result, Report& report)
{
    constexpr std::uint64_t listed = 1024;
    constexpr std::uint64_t printed = 16;
    Json entry = {{"device", result.device},    {"kernel", result.launch.kernel},
                  {"type", result.layout.name}, {"work_items", result.visits.size() / 4},
                  {"reached", result.reached},  {"values", Json::array()}};
    report.print(describeProbe(result).render() + "\n");
    for (std::uint64_t index = 0; index < result.visits.size() / 4 && entry["values"].size() < listed; ++index) {
        const auto visits = loadAs<std::uint32_t>(&result.visits[4 * index]);
        if (visits == 0)
            continue;
        const std::string value = formatElement(result.layout, &result.values[index * result.layout.size]);
        entry["values"].push_back({{"work_item", itemAt(result, index)}, {"visits", visits}, {"value", value}});
        if (entry["values"].size() <= printed)
            report.print(fmt::format("  {}: {}\n", formatItem(itemAt(result, index)), value));
    }
    report["probes"].push_back(std::move(entry));
}

} // namespace

Result<> probeProject(const Arguments& arguments, Report& report)
{
    report["probes"] = Json::array();
    if (!arguments.output.empty())
        CLDECK_CHECK(checkDataFileName(arguments.output));
    CLDECK_TRY(const auto devices,
               chooseDevices(arguments, arguments.devices.empty() ? std::vector<std::string>(1) : arguments.devices));
    Session session(devices.front());
    CLDECK_TRY(const Prepared prepared, prepareBuilt(arguments, session, report));
    CLDECK_TRY(const Location place, placeFor(arguments.place, prepared.build->bundle));
    std::optional<ProbeResult> first;
    for (const Device& device : devices) {
        CLDECK_TRY(ProbeResult result,
                   runProbe({prepared.project, {}, device}, {place, arguments.expression, arguments.visit},
                            arguments.probedLaunch, supervisionFor(arguments)));
        reportProbe(result, report);
        if (first) {
            const std::string difference = describeDifference(*first, result).render();
            report["probes"].back()["difference"] = difference;
            report.print(difference + "\n");
            continue;
        }
        if (!arguments.output.empty())
            CLDECK_CHECK(
                writeDataFile(arguments.output, result.layout,
                              {result.values, result.launch.global.size() > 1 ? result.launch.global : Sizes()}));
        first = std::move(result);
    }
    return {};
}

} // namespace cldeck::cli
