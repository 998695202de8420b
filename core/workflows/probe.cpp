#include "core/workflows/probe.h"

#include "core/formats/data_file.h"
#include "core/workflows/report_json.h"

namespace cldeck::workflows {

Result<std::string> findSource(const std::string& name, const Bundle& bundle)
{
    if (name.empty())
        return bundle.files[bundle.units.front().front().file].path.string();
    const auto file = std::ranges::find_if(bundle.files, [&name](const SourceFile& source) {
        return source.path == normalized(name) || source.path.string().ends_with("/" + name);
    });
    if (file == bundle.files.end())
        return badInput(Message::tr("%1 is not a source of this program.").with(name));
    return file->path.string();
}

ProbeReport probeProject(const ProbeRequest& request, const Supervision& supervision)
{
    return makeReport<ProbeReport>([&](ProbeReport& report) -> Result<> {
        const ProjectInput& input = request.input;
        if (!request.file.empty())
            CLDECK_CHECK(checkWritableDataFile(request.file));
        CLDECK_CHECK(prepareBuilt(input, *input.sessionToUse(), report.preparation, supervision));
        Probe probe = request.probe;
        CLDECK_TRY(probe.line.file, findSource(probe.line.file, report.preparation.build->bundle));
        std::vector<Device> devices = request.others;
        devices.insert(devices.begin(), input.device);
        for (const Device& device : devices) {
            supervision.announce(Message::tr("Running on %1…").with(device.title()));
            CLDECK_TRY(ProbeResult result, at(devices.size() > 1 ? device.name : "",
                                              runProbe({report.preparation.project, input.overlay, device}, probe,
                                                       request.launch, supervision.withoutOutput())));
            if (report.results->empty() && !request.file.empty())
                CLDECK_CHECK(
                    writeDataFile(request.file, result.layout,
                                  {result.values, result.launch.global.size() > 1 ? result.launch.global : Sizes()}));
            report.results->push_back(std::move(result));
        }
        return {};
    });
}

std::vector<ProbedValue> firstValuesOf(const ProbeResult& result, std::size_t limit)
{
    std::vector<ProbedValue> values;
    for (std::uint64_t index = 0; index < result.visits.size() / 4 && values.size() < limit; ++index) {
        if (const auto visits = loadAs<std::uint32_t>(&result.visits[4 * index]); visits >= result.leastVisits)
            values.push_back({itemAt(result, index), visits,
                              formatElement(result.layout, &result.values[index * result.layout.size])});
    }
    return values;
}

std::string formatJson(const ProbeReport& report)
{
    Json document = {{"probes", Json::array()}};
    addBuild(report.preparation.build.get(), document);
    for (const ProbeResult& result : *report.results) {
        Json entry = {{"device", result.device},    {"kernel", result.launch.kernel},
                      {"type", result.layout.name}, {"work_items", result.visits.size() / 4},
                      {"reached", result.reached},  {"values", Json::array()}};
        for (const auto& [item, visits, value] : firstValuesOf(result, 1024))
            entry["values"].push_back({{"work_item", item}, {"visits", visits}, {"value", value}});
        if (!result.caveats.empty())
            entry["caveats"] = result.caveats.render();
        if (&result != &report.results->front())
            entry["difference"] = describeDifference(report.results->front(), result).render();
        document["probes"].push_back(std::move(entry));
    }
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
