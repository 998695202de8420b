// The options of the commands that work on a device, and of those that work on a project.
#pragma once

#include "app/cli/command.h"
#include "core/cluster/job_folder.h"
#include "core/trace/capture/recording.h"
#include "core/workflows/device_choice.h"
#include "core/workflows/project_input.h"

namespace cldeck::cli {

enum class DeviceCount : std::uint8_t {
    None,
    One,
    Several,   // The default one, unless any is named.
    AllOrSome, // All, unless any is named.
};

class DeviceCommand : public Command {
public:
    DeviceCommand(CLI::App& parent, const char* name, const char* description, DeviceCount count = DeviceCount::One);

protected:
    [[nodiscard]] const std::string& deviceText() const { return m_device; }
    [[nodiscard]] const std::string& target() const { return m_target; }
    /// For any text that --device could take.
    Result<workflows::DeviceName> resolve(const std::string& text);
    /// Never none. Drivers that fail get a warning.
    Result<std::vector<Device>> chooseDevices(bool all = false);
    void noteDevice(const Device& device);

private:
    DeviceCount m_count;
    std::string m_target;
    std::string m_device;
    std::vector<std::string> m_devices;
};

class ProjectCommand : public DeviceCommand {
public:
    ProjectCommand(CLI::App& parent, const char* name, const char* description, DeviceCount count = DeviceCount::One);

protected:
    /// For a command that runs no kernel, and so gives a device's binary no consent.
    void runsNoKernel() { m_open.runsKernels = false; }
    void addKernelOption(const char* description);

    /// The result has no device.
    [[nodiscard]] Result<workflows::ProjectInput> open() const;
    /// The result has the first device, and prints its build's diagnostics and its guesses.
    Result<workflows::ProjectInput> openOnDevice(bool allDevices = false);
    /// After that, the rest of the devices.
    [[nodiscard]] const std::vector<Device>& otherDevices() const { return m_others; }
    [[nodiscard]] const std::string& configuration() const { return m_open.configuration; }
    [[nodiscard]] std::vector<fs::path> inputs() const override;

private:
    void notePreparation(const workflows::Preparation& preparation);

    workflows::OpenRequest m_open{.file = {}, .runsKernels = true};
    std::string m_file;
    std::string m_kernel;
    std::vector<Device> m_others;
};

/// The text of --options, with each -I that starts at the working directory made absolute.
Result<std::string> anchoredOptions(const std::string& typed);
/// --tune PARTS.
void addPartsOption(CLI::App& command, std::uint64_t& parts);
/// A job on the target that the name leads to, if it leads to any.
JobRequest jobFor(const workflows::DeviceName& name, std::uint64_t parts);
/// --data and --data-budget.
void addDataOptions(CLI::App& command, RecordOptions& options);

} // namespace cldeck::cli
