// What a helper program does to its own process: its streams, its environment and its end.
#pragma once

#include "core/base/descriptor.h"

#include <functional>
#include <mutex>
#include <optional>
#include <vector>

namespace cldeck {

/// For main() to call first. Returns its arguments in UTF-8, without the program's name.
std::vector<std::string> beginProgram(int argc, char** argv);

std::optional<std::string> environmentVariable(const char* name);
/// Call before any thread that reads the environment runs.
void setEnvironmentVariable(const char* name, const std::string& value);

/// The machine's architecture as uname reports it, such as "x86_64"; on Windows, "windows-x86_64".
std::string machineName();
/// The first core's part of /proc/cpuinfo, the lines in which other kinds of core differ, and the width of SVE's
/// vectors.
std::string readCpuinfo();

/// Loads a library and returns its path, with links resolved; or else the dlerror() text.
tl::expected<std::string, std::string> locateLibrary(const std::string& library);

/// Returns null if no loaded object exports the symbol.
void* findLoadedSymbol(const char* name);

/// Returns null unless the library is already loaded and exports the symbol.
void* findSymbolIn(const std::string& library, const char* name);

struct PrivateStreams {
    Descriptor input;
    Descriptor output;
};

/// Moves stdin and stdout where no library or child will find them, and leaves /dev/null in their place.
PrivateStreams takeStandardStreams();

/// Ends this process and the group that it leads, without running the exit handlers in which drivers crash and hang.
[[noreturn]] void exitWithChildren();

/// Sends everything that is written to stdout to the sink, which may be called from another thread.
class StdoutCapture {
public:
    using Sink = std::function<void(std::string_view)>;

    /// The capture lasts as long as the process.
    static Result<StdoutCapture*> install(Sink sink);

    /// Returns when everything printed so far has reached the sink.
    void flush();

private:
    StdoutCapture(Descriptor reader, Sink sink) : m_reader(std::move(reader)), m_sink(std::move(sink)) {}
    bool forward();

    Descriptor m_reader;
    Sink m_sink;
    std::mutex m_mutex;
};

/// While this object lives, stdout and stderr go to /dev/null. On Windows, only captured stdout is dropped.
class Silence {
public:
    Silence();
    Silence(const Silence&) = delete;
    Silence& operator=(const Silence&) = delete;
    ~Silence();

private:
    Descriptor m_stdout;
    Descriptor m_stderr;
};

} // namespace cldeck
