// The one place where a process is started. Process and Application are the two ways of owning one.
#pragma once

#include "core/base/child.h"
#include "core/base/windows/win32.h"

#include <array>

namespace cldeck::win32 {

/// The exit code of a process that we have ended.
constexpr DWORD killedCode = 0xE0000009;

struct SpawnRequest {
    fs::path program;
    std::vector<std::string> arguments; // With the program's name first.
    Environment environment;
    fs::path folder;
    std::array<HANDLE, 3> streams; // stdin, stdout and stderr. The child inherits no other handle.
    DWORD flags = 0;
    HANDLE job = nullptr;
    fs::path injected = {}; // A library to load before the program's own code runs.
};

/// For a child that is suspended. Its first thread loads the library once the imports are there, and before its entry
/// point.
void inject(const PROCESS_INFORMATION& child, const fs::path& library);

/// The error is an errno value.
tl::expected<Handle, int> spawn(const SpawnRequest& request);

/// Nothing while the process runs. An exception that has ended it counts as the signal that it would be on Linux.
std::optional<ExitStatus> statusOf(HANDLE process, DWORD milliseconds);

} // namespace cldeck::win32
