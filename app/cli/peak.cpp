// cldeck-cli peak: measures a device's peak bandwidth, arithmetic rate and latency.
#include "app/cli/commands.h"
#include "app/cli/device_command.h"
#include "core/workflows/peaks.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

class PeakCommand : public Reporting<workflows::PeaksReport, DeviceCommand> {
public:
    explicit PeakCommand(CLI::App& parent)
        : Reporting(parent, "peak", "Measure a device's bandwidth, arithmetic rate and latency")
    {
    }

private:
    Result<workflows::PeaksReport> perform() override
    {
        CLDECK_TRY(const auto devices, chooseDevices());
        noteDevice(devices.front());
        const auto printPeak = [this](const PeakSpec& spec, const Result<double>& value) {
            if (value)
                console().print(fmt::format("{:<24} {}\n", spec.label.render(), formatPeak(spec, *value).render()));
        };
        return workflows::measureDevice({devices.front(), printPeak}, supervision());
    }

    void print(const workflows::PeaksReport& report) override
    {
        if (!report.unsaved.empty())
            console().warn(report.unsaved);
    }
};

} // namespace

void addPeakCommand(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<PeakCommand>(app));
}

} // namespace cldeck::cli
