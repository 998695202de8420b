// Finds other programs, such as compilers, and runs one to its end.
#pragma once

#include "core/base/files.h"
#include "core/base/process.h"

namespace cldeck {

/// Searches PATH. Returns an empty path if the program is not there.
fs::path findProgram(const std::string& name);

struct Tool {
    fs::path program;
    int version = 0; // From a name such as clang-15; 0 for the plain name.

    [[nodiscard]] std::string name() const { return program.filename(); }
};

/// Every installed NAME-VERSION of an LLVM tool, the newest first, and then NAME if it is none of those.
std::vector<Tool> findVersionsOf(const std::string& name);

struct ToolLimits {
    std::stop_token stop = {};
    std::chrono::milliseconds timeout = std::chrono::seconds(60); // 0 for none.
};

struct ToolRun {
    ExitStatus status;
    std::string output;
    std::string errors;

    [[nodiscard]] bool ok() const { return status.code == 0 && status.signal == 0; }
};

/// Runs the command in a scratch folder, with no input. Only a stop, a time-out or a failure to start is an error.
Result<ToolRun> runTool(const fs::path& folder, const std::vector<std::string>& command, const ToolLimits& limits);

/// Says that a program is missing, and which Debian package has it.
tl::unexpected<Error> missingTool(std::string_view program, std::string_view package);
/// Says that the program failed, with the first line of its stderr.
tl::unexpected<Error> toolFailed(std::string_view program, const ToolRun& run);

} // namespace cldeck
