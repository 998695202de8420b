// cldeck-cli build: builds on a driver, and reports the diagnostics and the kernels.
#include "app/cli/command.h"

#include "app/cli/outputs.h"
#include "core/base/strings.h"
#include "core/project/output_rule.h"
#include "core/run/build_everywhere.h"
#include "core/run/code_views.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck::cli {
namespace {

std::string_view spaceName(AddressSpace space)
{
    return std::array<std::string_view, 4>{"private", "global", "constant", "local"}.at(
        static_cast<std::size_t>(space));
}

void reportKernel(const Kernel& kernel, Report& report)
{
    Json arguments = Json::array();
    std::vector<std::string> declarations;
    for (const Parameter& parameter : kernel.parameters) {
        arguments.push_back(
            {{"name", parameter.name}, {"type", parameter.type}, {"address_space", spaceName(parameter.space)}});
        declarations.push_back(fmt::format("{} {} {}", parameter.isPointer() ? spaceName(parameter.space) : "",
                                           parameter.type, parameter.name));
        declarations.back() = trimmed(declarations.back());
    }
    report["kernels"].push_back({{"name", kernel.name}, {"args", arguments}});
    report.print(fmt::format("  {}({})\n", kernel.name, join(declarations, ", ")));
}

void reportDiagnostics(const std::vector<Diagnostic>& diagnostics, bool ok, const Arguments& arguments, Report& report)
{
    report["diagnostics"] = Json::array();
    for (const Diagnostic& diagnostic : diagnostics)
        report["diagnostics"].push_back(reportDiagnostic(diagnostic, arguments.style == "msvc"));
    if (!ok)
        report.blame(Fault::Code);
}

Result<> buildOnAll(const Bundle& bundle, const Arguments& arguments, Report& report)
{
    CLDECK_TRY(auto devices, chooseDevices(arguments, {}));
    if (devices.empty()) // This says why there is none.
        CLDECK_CHECK(chooseDevice(arguments));
    CLDECK_TRY(const auto merged, buildEverywhere(bundle, devices, supervisionFor(arguments)));
    reportBuild(merged.build, arguments, report);
    for (const auto& [device, ok, answered] : merged.devices) {
        report["devices"].push_back({{"name", device}, {"ok", ok}});
        report.print(fmt::format("{} for {}\n", ok ? "Built" : "Failed", device));
        if (!answered)
            report.blame(Fault::Driver);
    }
    for (const Kernel& kernel : merged.build.kernels)
        reportKernel(kernel, report);
    return {};
}

/// For --show, and for -o, which without it means the binary.
Result<> deliverCode(const Bundle& bundle, const Device& device, const Arguments& arguments, Report& report)
{
    const bool toFile = !arguments.output.empty();
    auto output = CodeViewer().produce(bundle, codeForm(false, arguments.shown.empty() ? "binary" : arguments.shown),
                                       {}, &device, toFile ? Wanted::File : Wanted::Lines, supervisionFor(arguments));
    if (output && toFile)
        output->listing.clear();
    if (output)
        reportOutput(*output, arguments, report);
    if (toFile)
        CLDECK_CHECK(storeOutput(arguments.output, output, filesReadBy(arguments)));
    return output.map([](const CompilerOutput&) {});
}

} // namespace

Json reportDiagnostic(const Diagnostic& diagnostic, bool msvc)
{
    const auto& [file, line, column] = diagnostic.location;
    const std::string message = diagnostic.message.render();
    std::string place = line > 0 ? std::to_string(line) : "";
    if (line > 0 && column > 0)
        place += fmt::format("{}{}", msvc ? ',' : ':', column);
    if (!place.empty())
        place = msvc ? "(" + place + ")" : ":" + place;
    const std::string origins = diagnostic.origins.empty() ? "" : " [" + join(diagnostic.origins, "; ") + "]";
    Report::note(fmt::format("{}{}: {}: {}{}", file, place, severityName(diagnostic.severity), message, origins));
    Json entry = {{"file", file},
                  {"line", line > 0 ? Json(line) : Json()},
                  {"column", column > 0 ? Json(column) : Json()},
                  {"severity", severityName(diagnostic.severity)},
                  {"message", message},
                  {"notes", Json::array()}};
    for (const Diagnostic& note : diagnostic.notes)
        entry["notes"].push_back(reportDiagnostic(note, msvc));
    if (!diagnostic.origins.empty())
        entry["devices"] = diagnostic.origins;
    return entry;
}

void reportBuild(const Build& build, const Arguments& arguments, Report& report)
{
    report["log"] = build.log;
    report["build_ns"] = build.nanoseconds;
    reportDiagnostics(build.diagnostics, build.ok, arguments, report);
}

void reportOutput(const CompilerOutput& output, const Arguments& arguments, Report& report)
{
    report["compiler"] = output.compiler;
    report["log"] = output.log;
    reportDiagnostics(output.diagnostics, output.ok, arguments, report);
    for (const auto& [text, source, mark] : output.listing) {
        report["listing"].push_back({{"text", text},
                                     {"file", source.line > 0 ? Json(source.file) : Json()},
                                     {"line", source.line > 0 ? Json(source.line) : Json()}});
        const std::string place =
            source.line > 0 ? fmt::format("{}:{}", fs::path(source.file).filename().string(), source.line) : "";
        report.print(fmt::format("{:<23} {}\n", place, text));
    }
    report["resources"] = Json::array();
    for (const auto& [name, amounts] : output.kernels) {
        Json entry = {{"kernel", name}};
        std::vector<std::string> parts;
        for (const auto& [resource, amount] : amounts) {
            entry[nameOf(resource).key] = amount;
            parts.push_back(fmt::format("{} {}", nameOf(resource).label.render(), amount));
        }
        report["resources"].push_back(entry);
        report.print(fmt::format("{}: {}\n", name, join(parts, ", ")));
    }
}

Result<> build(const Arguments& arguments, Report& report)
{
    report["log"] = "";
    report["diagnostics"] = Json::array();
    report["kernels"] = Json::array();
    CLDECK_TRY(auto bundle, bundleInput(arguments));
    if (arguments.allDevices)
        return buildOnAll(bundle, arguments, report);
    CLDECK_TRY(auto device, chooseDevice(arguments));
    report["device"] = device.name;

    // It is of most use on a source that does not build.
    if (arguments.shown == "preprocessed")
        return deliverCode(bundle, device, arguments, report);

    Session session(std::move(device));
    const auto built = session.build(bundle, supervisionFor(arguments));
    const bool ok = built && (*built)->ok;
    if (ok && (!arguments.output.empty() || !arguments.shown.empty())) {
        CLDECK_CHECK(deliverCode(bundle, session.device(), arguments, report));
    } else {
        if (!arguments.output.empty())
            CLDECK_CHECK(storeOutput(arguments.output, CompilerOutput(), filesReadBy(arguments)));
        CLDECK_CHECK(built);
        reportBuild(**built, arguments, report);
    }
    const Build& result = **built;
    if (!result.unexplained.empty())
        return fail(Fault::Code, result.unexplained);
    if (ok)
        report.print(fmt::format("Built for {} in {}\n", session.device().name,
                                 formatDuration(static_cast<double>(result.nanoseconds)).render()));
    for (const Kernel& kernel : result.kernels)
        reportKernel(kernel, report);
    return {};
}

} // namespace cldeck::cli
