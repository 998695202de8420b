// The JSON of the reports in build.h.
#include "core/workflows/build.h"
#include "core/workflows/kernel_analysis_json.h"

namespace cldeck::workflows {
namespace {

void addCode(const CompilerOutput& output, const Occupancies& occupancies, Json& document)
{
    document.update(
        {{"compiler", output.compiler}, {"log", output.log}, {"diagnostics", diagnosticsInJson(output.diagnostics)}});
    for (const auto& [text, source, mark] : output.listing)
        document["listing"].push_back({{"text", text},
                                       {"file", source.line > 0 ? Json(source.file) : Json()},
                                       {"line", source.line > 0 ? Json(source.line) : Json()}});
    document["resources"] = Json::array();
    for (const KernelResources& kernel : output.kernels)
        document["resources"].push_back(resourcesInJson(kernel));
    for (const auto& [kernel, occupancy] : occupancies)
        document["occupancies"].emplace_back(Json{{"kernel", kernel}}).update(occupancyInJson(occupancy));
}

Json kernelInJson(const Kernel& kernel)
{
    Json arguments = Json::array();
    for (const Parameter& parameter : kernel.parameters)
        arguments.push_back(
            {{"name", parameter.name}, {"type", parameter.type}, {"address_space", spaceName(parameter.space)}});
    return {{"name", kernel.name}, {"args", arguments}};
}

} // namespace

std::string formatJson(const CodeReport& report)
{
    Json document = {{"diagnostics", Json::array()}};
    if (report.output)
        addCode(*report.output, report.occupancies, document);
    return formatDocument(report.verdict, document);
}

std::string formatJson(const BuildReport& report)
{
    Json document = {{"log", ""}, {"diagnostics", Json::array()}, {"kernels", Json::array()}};
    if (!report.device.empty())
        document["device"] = report.device;
    addBuild(report.build.get(), document);
    if (report.code)
        addCode(*report.code, report.occupancies, document);
    for (const DeviceVerdict& verdict : report.devices)
        document["devices"].push_back({{"name", verdict.device}, {"ok", verdict.ok}});
    for (const Kernel& kernel : report.build ? report.build->kernels : std::vector<Kernel>())
        document["kernels"].push_back(kernelInJson(kernel));
    return formatDocument(report.verdict, document);
}

} // namespace cldeck::workflows
