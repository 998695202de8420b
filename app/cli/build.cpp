// cldeck-cli build: builds on a driver, and reports the diagnostics and the kernels.
#include "app/cli/command.h"

#include "core/base/strings.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

std::string_view spaceName(AddressSpace space)
{
    return std::array<std::string_view, 4>{"private", "global", "constant", "local"}.at(
        static_cast<std::size_t>(space));
}

/// Prints it as GCC would, and returns it for the document.
Json reportDiagnostic(const Diagnostic& diagnostic)
{
    const auto& [file, line, column] = diagnostic.location;
    const std::string message = diagnostic.message.render();
    Report::note(fmt::format("{}{}{}: {}: {}", file, line > 0 ? fmt::format(":{}", line) : "",
                             column > 0 ? fmt::format(":{}", column) : "", severityName(diagnostic.severity), message));
    Json entry = {{"file", file},
                  {"line", line > 0 ? Json(line) : Json()},
                  {"column", column > 0 ? Json(column) : Json()},
                  {"severity", severityName(diagnostic.severity)},
                  {"message", message},
                  {"notes", Json::array()}};
    for (const Diagnostic& note : diagnostic.notes)
        entry["notes"].push_back(reportDiagnostic(note));
    return entry;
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

} // namespace

void reportBuild(const Build& build, Report& report)
{
    report["log"] = build.log;
    report["build_ns"] = build.nanoseconds;
    report["diagnostics"] = Json::array();
    for (const Diagnostic& diagnostic : build.diagnostics)
        report["diagnostics"].push_back(reportDiagnostic(diagnostic));
    if (!build.ok)
        report.blame(Fault::Code);
}

Result<> build(const Arguments& arguments, Report& report)
{
    report["log"] = "";
    report["diagnostics"] = Json::array();
    report["kernels"] = Json::array();
    std::vector<std::string> settings = arguments.settings;
    CLDECK_TRY(Project project, openInput(arguments, settings));
    CLDECK_CHECK(applySettings(project, settings));
    CLDECK_TRY(auto bundle, bundleProject(project, {}));
    CLDECK_TRY(auto device, chooseDevice(arguments));
    report["device"] = device.name;

    Session session(std::move(device));
    CLDECK_TRY(const auto built, session.build(std::move(bundle), supervisionFor(arguments)));
    reportBuild(*built, report);
    if (!built->unexplained.empty())
        return fail(Fault::Code, built->unexplained);
    if (built->ok)
        report.print(fmt::format("Built for {} in {}\n", session.device().name,
                                 formatDuration(static_cast<double>(built->nanoseconds)).render()));
    for (const Kernel& kernel : built->kernels)
        reportKernel(kernel, report);
    return {};
}

} // namespace cldeck::cli
