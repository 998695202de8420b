#include "core/base/own_process.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <thread>

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <poll.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace cldeck {
namespace {

/// Returns a private copy of the stream, and points the original at /dev/null.
Descriptor moveAside(int stream)
{
    Descriptor copy(::fcntl(stream, F_DUPFD_CLOEXEC, 3));
    const Descriptor nowhere(::open("/dev/null", O_RDWR | O_CLOEXEC));
    ::dup2(nowhere.number(), stream);
    return copy;
}

} // namespace

std::vector<std::string> beginProgram(int argc, char** argv)
{
    return {argv + std::min(argc, 1), argv + argc};
}

std::optional<std::string> environmentVariable(const char* name)
{
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0')
        return std::nullopt;
    return value;
}

void setEnvironmentVariable(const char* name, const std::string& value)
{
    ::setenv(name, value.c_str(), 1);
}

std::string machineName()
{
    utsname system = {};
    ::uname(&system);
    return system.machine;
}

std::string readCpuinfo()
{
    std::ifstream file("/proc/cpuinfo");
    std::string text;
    // Later cores add only the lines by which kinds of core differ.
    std::set<std::string> seen;
    bool isFirst = true;
    for (std::string line; std::getline(file, line); isFirst = isFirst && !line.empty()) {
        const bool tellsKind = line.starts_with("flags") || line.starts_with("Features") ||
                               line.starts_with("CPU part") || line.starts_with("CPU implementer");
        if (!line.empty() && (isFirst || tellsKind) && seen.insert(line).second)
            text += line + '\n';
    }
    if (std::string bytes; std::ifstream("/proc/sys/abi/sve_default_vector_length") >> bytes)
        text += "sve_default_vector_length : " + bytes + '\n';
    return text;
}

tl::expected<std::string, std::string> locateLibrary(const std::string& library)
{
    void* handle = ::dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL);
    const link_map* map = nullptr;
    if (handle == nullptr || ::dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&map)) != 0)
        return tl::unexpected<std::string>(::dlerror());
    std::error_code error;
    const auto file = std::filesystem::canonical(map->l_name, error);
    return error ? library : file.string();
}

void* findLoadedSymbol(const char* name)
{
    return ::dlsym(RTLD_DEFAULT, name);
}

void* findSymbolIn(const std::string& library, const char* name)
{
    void* handle = ::dlopen(library.c_str(), RTLD_NOW | RTLD_NOLOAD);
    return handle != nullptr ? ::dlsym(handle, name) : nullptr;
}

PrivateStreams takeStandardStreams()
{
    return {moveAside(STDIN_FILENO), moveAside(STDOUT_FILENO)};
}

void exitWithChildren()
{
    if (::getpgrp() == ::getpid())
        ::kill(0, SIGKILL);
    ::_exit(0);
}

Result<StdoutCapture*> StdoutCapture::install(Sink sink)
{
    CLDECK_TRY(auto pipe, Pipe::create());
    ::dup2(pipe.writer.number(), STDOUT_FILENO);
    // Lines that a kernel printed before it crashed must not die in a buffer.
    (void)std::setvbuf(stdout, nullptr, _IOLBF, 0);
    pipe.reader.makeNonBlocking();

    auto* capture = new StdoutCapture(std::move(pipe.reader), std::move(sink));
    std::thread([capture] {
        pollfd watched{capture->m_reader.number(), POLLIN, 0};
        while (capture->forward())
            ::poll(&watched, 1, -1);
    }).detach();
    return capture;
}

bool StdoutCapture::forward()
{
    const std::scoped_lock lock(m_mutex);
    std::string text;
    const bool open = m_reader.readAvailable(text, std::size_t{1} << 20U);
    if (!text.empty())
        m_sink(text);
    return open;
}

void StdoutCapture::flush()
{
    (void)std::fflush(stdout);
    forward();
}

Silence::Silence() : m_stdout(moveAside(STDOUT_FILENO)), m_stderr(moveAside(STDERR_FILENO)) {}

Silence::~Silence()
{
    (void)std::fflush(stdout);
    ::dup2(m_stdout.number(), STDOUT_FILENO);
    ::dup2(m_stderr.number(), STDERR_FILENO);
}

} // namespace cldeck
