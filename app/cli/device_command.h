// The options of the commands that work on a device, and of those that work on a project.
#pragma once

#include "app/cli/command.h"
#include "core/cluster/job_folder.h"
#include "core/trace/capture/recording.h"
#include "core/workflows/device_choice.h"
#include "core/workflows/project_input.h"
#include "core/workflows/replay.h"

namespace cldeck::cli {

enum class DeviceCount : std::uint8_t {
    None,
    One,
    Several,   // The default device, unless any is named.
    AllOrSome, // All devices, unless any is named.
};

class DeviceCommand : public Command {
public:
    DeviceCommand(CLI::App& parent, const char* name, const char* description, DeviceCount count = DeviceCount::One);

protected:
    [[nodiscard]] const std::string& deviceText() const { return m_device; }
    [[nodiscard]] bool namesDevice() const { return !m_device.empty() || !m_devices.empty(); }
    [[nodiscard]] const std::string& target() const { return m_target; }
    /// Resolves any text that --device accepts.
    Result<workflows::DeviceName> resolve(const std::string& text);
    /// Returns at least one device, or an error. Prints a warning for each driver that fails.
    Result<std::vector<Device>> chooseDevices(bool all = false);
    void noteDevice(const Device& device);

private:
    DeviceCount m_count;
    std::string m_target;
    std::string m_device;
    std::vector<std::string> m_devices;
};

/// A command on a trace, which it may replay. Without --device, the workflow chooses one.
class ReplayingCommand : public DeviceCommand {
public:
    ReplayingCommand(CLI::App& parent, const char* name, const char* description, DeviceCount count = DeviceCount::One);

protected:
    Result<workflows::ReplayInput> replayInput();
    [[nodiscard]] std::vector<fs::path> inputs() const override { return {m_trace}; }

private:
    std::string m_trace;
    bool m_trust = false;
};

class ProjectCommand : public DeviceCommand {
public:
    ProjectCommand(CLI::App& parent, const char* name, const char* description, DeviceCount count = DeviceCount::One);

protected:
    /// For a command that runs no kernel, and so does not imply consent to loading a device binary.
    void runsNoKernel() { m_open.runsKernels = false; }
    void addKernelOption(const char* description);

    /// Opens the project without choosing a device.
    [[nodiscard]] Result<workflows::ProjectInput> open() const;
    /// Opens the project on the first chosen device. Its build's diagnostics and guessed arguments will be printed.
    Result<workflows::ProjectInput> openOnDevice(bool allDevices = false);
    /// The chosen devices after the first. Set by openOnDevice().
    [[nodiscard]] const std::vector<Device>& otherDevices() const { return m_others; }
    [[nodiscard]] const std::string& file() const { return m_file; }
    [[nodiscard]] const std::string& kernel() const { return m_kernel; }
    [[nodiscard]] bool isTrusted() const { return m_open.trust; }
    [[nodiscard]] const std::string& configuration() const { return m_open.configuration; }
    [[nodiscard]] std::vector<fs::path> inputs() const override;

private:
    void notePreparation(const workflows::Preparation& preparation);

    workflows::OpenRequest m_open{.file = {}, .runsKernels = true};
    std::string m_file;
    std::string m_kernel;
    std::string m_optionsFrom;
    std::vector<Device> m_others;
};

/// Returns the text of --options, with each -I that is relative to the working directory made absolute.
Result<std::string> anchoredOptions(const std::string& typed);
/// Adds --tune PARTS.
void addPartsOption(CLI::App& command, std::uint64_t& parts);
/// Returns a job request for the target in the device's name, if it names one.
JobRequest jobFor(const workflows::DeviceName& name, std::uint64_t parts);
/// Adds --data and --data-budget.
void addDataOptions(CLI::App& command, RecordOptions& options);

} // namespace cldeck::cli
