// cldeck-cli compile and link: make code without a device.
#include "app/cli/command.h"

#include "app/cli/outputs.h"
#include "core/compiler/offline.h"
#include "core/project/output_rule.h"

#include <nlohmann/json.hpp>

namespace cldeck::cli {
namespace {

Result<> deliver(const Result<CompilerOutput>& output, const Arguments& arguments, Report& report)
{
    if (output)
        reportOutput(*output, arguments, report);
    if (!arguments.output.empty())
        CLDECK_CHECK(storeOutput(arguments.output, output, filesReadBy(arguments)));
    CLDECK_CHECK(output);
    if (output->ok && !arguments.output.empty())
        report.print("Wrote " + arguments.output + " with " + output->compiler + "\n");
    return {};
}

} // namespace

Result<> compile(const Arguments& arguments, Report& report)
{
    report["diagnostics"] = Json::array();
    if (arguments.output.empty() && !arguments.list)
        return badInput(Message::verbatim("-o or --listing is required. See --help."));
    CLDECK_TRY(const Bundle bundle, bundleInput(arguments));
    const auto work = [&](const OfflineTarget& target) {
        return compileOffline(bundle, target, arguments.list ? Wanted::Lines : Wanted::File,
                              {{}, supervisionFor(arguments).timeout});
    };
    return deliver(findOfflineTarget(arguments.language, arguments.architecture).and_then(work), arguments, report);
}

Result<> link(const Arguments& arguments, Report& report)
{
    report["diagnostics"] = Json::array();
    std::vector<fs::path> objects;
    for (const std::string& object : arguments.objects) {
        CLDECK_CHECK(openRegularFile(object).map([](const Descriptor&) {}));
        objects.push_back(normalized(object));
    }
    return deliver(linkOffline(objects, arguments.language.empty() ? "spir" : arguments.language,
                               arguments.library ? Linkage::Library : Linkage::Program,
                               {{}, supervisionFor(arguments).timeout}),
                   arguments, report);
}

} // namespace cldeck::cli
