// What a command line reads and writes, so that the rule for outputs is applied before any work.
#pragma once

#include "app/cli/command.h"

namespace cldeck::cli {

/// Every file that the command reads, as far as that can be known beforehand.
std::vector<fs::path> filesReadBy(const Arguments& arguments);
Result<> checkOutputs(const std::string& command, const Arguments& arguments);
/// Checks them, does the work, and has the rule remember what that has exported.
Result<> withOutputRule(const std::string& command, const Arguments& arguments, const std::function<Result<>()>& work);

} // namespace cldeck::cli
