// cldeck-cli doctor and target test: check an installation, and give the fix for each failure.
#include "core/workflows/doctor.h"
#include "app/cli/commands.h"
#include "app/cli/device_command.h"

#include <fmt/format.h>

namespace cldeck::cli {
namespace {

void printFinding(Console& console, const Finding& finding)
{
    console.print(fmt::format("{:<8}{}\n", finding.ok ? "ok" : "FAILED",
                              joined(finding.message, "\n        ", finding.advice).render()));
}

class DoctorCommand : public Reporting<workflows::DoctorReport, DeviceCommand> {
public:
    explicit DoctorCommand(CLI::App& parent)
        : Reporting(parent, "doctor", "Check the installation, and say how to fix it")
    {
    }

private:
    Result<workflows::DoctorReport> perform() override
    {
        CLDECK_TRY(const workflows::DeviceName subject, resolve(deviceText()));
        return workflows::examineMachine({subject, std::bind_front(printFinding, std::ref(console()))}, supervision());
    }
};

class TargetTestCommand : public Reporting<workflows::DoctorReport> {
public:
    explicit TargetTestCommand(CLI::App& parent)
        : Reporting(parent, "test", "Connect, and run a small kernel on each device")
    {
        addTimeoutOption();
        app().add_option("NAME", m_name, "The target")->required()->type_name("");
    }

private:
    Result<workflows::DoctorReport> perform() override
    {
        CLDECK_TRY(const auto connection, connections().to(m_name));
        return workflows::examineMachine({{connection, {}}, std::bind_front(printFinding, std::ref(console()))},
                                         supervision());
    }

    std::string m_name;
};

} // namespace

void addDoctorCommand(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<DoctorCommand>(app));
}

void addTargetTestCommand(CLI::App& app, Commands& commands)
{
    commands.push_back(std::make_unique<TargetTestCommand>(app));
}

} // namespace cldeck::cli
