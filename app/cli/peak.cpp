// cldeck-cli peak: measures the most that a device can do.
#include "app/cli/command.h"
#include "core/devices/measure.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cldeck::cli {

Result<> peak(const Arguments& arguments, Report& report)
{
    CLDECK_TRY(const auto device, chooseDevice(arguments));
    report["device"] = device.name;
    Report::note(fmt::format("Device: {} ({})", device.name, device.platformName));
    for (const PeakSpec& spec : peakSpecs())
        report[spec.name] = nullptr;
    Message failures;
    CLDECK_TRY(const auto peaks,
               measurePeaks(device, supervisionFor(arguments), [&](const PeakSpec& spec, const Result<double>& value) {
                   if (value) {
                       report[spec.name] = *value;
                       report.print(fmt::format("{:<16} {}\n", spec.label.render(), formatPeak(spec, *value).render()));
                   } else {
                       failures = joined(failures, "\n", joined(spec.label, ": ", value.error().message));
                   }
               }));
    if (const auto saved = savePeaks(device, peaks); !saved)
        Report::note("warning: " + saved.error().message.render());
    return failures.empty() ? Result<>() : fail(Fault::Driver, failures);
}

} // namespace cldeck::cli
