// cldeck-cli doctor: checks the installation, and gives the fix for each failure.
#include "core/devices/doctor.h"

#include "app/cli/command.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck::cli {

Result<> doctor(const Arguments& arguments, Report& report)
{
    report["checks"] = Json::array();
    CLDECK_TRY(const auto wanted, targetAndText(arguments, arguments.device));
    return examineInstallation(
        supervisionFor(arguments), wanted.first, wanted.second, [&report](const Finding& finding) {
            report["checks"].push_back({{"name", finding.name},
                                        {"ok", finding.ok},
                                        {"message", finding.message.render()},
                                        {"advice", finding.advice.render()}});
            report.print(fmt::format("{:<8}{}\n", finding.ok ? "ok" : "FAILED",
                                     joined(finding.message, "\n        ", finding.advice).render()));
            if (!finding.ok)
                report.blame(Fault::Driver);
        });
}

} // namespace cldeck::cli
