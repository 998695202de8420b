// cldeck-cli export: writes a stand-alone host program.
#include "core/export/export.h"

#include "app/cli/command.h"
#include "core/base/strings.h"

#include <nlohmann/json.hpp>

namespace cldeck::cli {

Result<> exportHost(const Arguments& arguments, Report& report)
{
    if (arguments.language == "sbatch")
        return exportBatchJob(arguments, report);
    CLDECK_TRY(auto device, chooseDevice(arguments));
    Session session(std::move(device));
    CLDECK_TRY(const auto prepared, prepare(arguments, session, report));
    if (!prepared.build->ok)
        return {};
    CLDECK_TRY(auto plan, session.plan(prepared.project, *prepared.build, supervisionFor(arguments)));
    const HostLanguage language = arguments.language == "cpp" ? HostLanguage::Cpp : HostLanguage::Python;
    CLDECK_TRY(const auto files,
               exportProgram(std::move(plan), *prepared.build, language, arguments.output, arguments.force));
    report["files"] = files;
    report.print("Wrote " + join(files, ", ") + " to " + arguments.output + "\n");
    return {};
}

} // namespace cldeck::cli
