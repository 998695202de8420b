// The commands and their options. What each command does is in a file of its own.
#pragma once

#include "app/cli/command.h"

#include <CLI/CLI.hpp>

namespace cldeck::cli {

using Commands = std::map<const CLI::App*, Result<> (*)(const Arguments&, Report&)>;

/// All but `record`, which prints no report and passes on another program's status.
Commands addCommands(CLI::App& app, Arguments& arguments);
CLI::App* addRecordCommand(CLI::App& app, Arguments& arguments);

} // namespace cldeck::cli
