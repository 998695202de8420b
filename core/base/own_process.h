// What a helper program does to its own process: its streams, its environment and its end.
#pragma once

#include "core/base/descriptor.h"

#include <functional>
#include <mutex>
#include <optional>

namespace cldeck {

std::optional<std::string> environmentVariable(const char* name);
/// Call before any thread that reads the environment runs.
void setEnvironmentVariable(const char* name, const std::string& value);

/// "x86_64", as uname has it.
std::string machineName();
/// The first processor's part of /proc/cpuinfo.
std::string readCpuinfo();

/// Loads a library and gives its file, with links resolved; or else the cause, in the system's words.
tl::expected<std::string, std::string> locateLibrary(const std::string& library);

/// Null if nothing that is loaded exports it.
void* findLoadedSymbol(const char* name);

/// Null unless that library is loaded, and exports it.
void* findSymbolIn(const std::string& library, const char* name);

struct PrivateStreams {
    Descriptor input;
    Descriptor output;
};

/// Moves stdin and stdout where no library or child will find them, and leaves /dev/null in their place.
PrivateStreams takeStandardStreams();

/// Ends this process and the group that it leads, without running the exit handlers in which drivers crash and hang.
[[noreturn]] void exitWithChildren();

/// While it lives, whatever is written to stdout goes to the sink, which may be called from another thread.
class StdoutCapture {
public:
    using Sink = std::function<void(std::string_view)>;

    /// Lasts as long as the process.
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

/// While it lives, stdout and stderr lead nowhere.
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
