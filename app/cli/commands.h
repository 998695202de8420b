// The functions that register the commands, grouped by the source file that defines them.
#pragma once

#include "app/cli/command.h"

namespace cldeck::cli {

void addDevicesCommand(CLI::App& app, Commands& commands);
void addDoctorCommand(CLI::App& app, Commands& commands);
/// Adds `target test`, which runs the doctor on a target.
void addTargetTestCommand(CLI::App& app, Commands& commands);
void addPeakCommand(CLI::App& app, Commands& commands);
void addBuildCommands(CLI::App& app, Commands& commands);
void addServerCommands(CLI::App& app, Commands& commands);
void addRunCommand(CLI::App& app, Commands& commands);
void addCompareCommands(CLI::App& app, Commands& commands);
void addExportCommand(CLI::App& app, Commands& commands);
void addTuningCommands(CLI::App& app, Commands& commands);
void addSimulatorCommands(CLI::App& app, Commands& commands);
void addDebugCommands(CLI::App& app, Commands& commands);
void addTargetCommands(CLI::App& app, Commands& commands);
void addJobCommands(CLI::App& app, Commands& commands);
void addTraceCommands(CLI::App& app, Commands& commands);
void addReplayCommands(CLI::App& app, Commands& commands);
void addExtractionCommands(CLI::App& app, Commands& commands);
/// `verbatim` is what follows "--".
void addRecordCommands(CLI::App& app, Commands& commands, std::vector<std::string> verbatim);

} // namespace cldeck::cli
