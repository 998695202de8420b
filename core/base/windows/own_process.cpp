#include "core/base/own_process.h"

#include "core/base/files.h"
#include "core/base/guest.h"
#include "core/base/strings.h"
#include "core/base/windows/win32.h"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <bit>
#include <thread>

#include <io.h>
#include <psapi.h>

namespace cldeck {
namespace {

using namespace win32;

std::atomic<StdoutCapture*> installedCapture = nullptr;
std::atomic<int> silences = 0;

/// A library that is loaded later takes the standard handle, and our own C runtime the descriptor.
void redirect(int stream, const Descriptor& to)
{
    ::_dup2(to.number(), stream);
    ::SetStdHandle(stream == 0 ? STD_INPUT_HANDLE : STD_OUTPUT_HANDLE, std::bit_cast<HANDLE>(::_get_osfhandle(stream)));
}

Descriptor moveAside(int stream)
{
    HANDLE copy = nullptr;
    ::DuplicateHandle(::GetCurrentProcess(), std::bit_cast<HANDLE>(::_get_osfhandle(stream)), ::GetCurrentProcess(),
                      &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    redirect(stream, openFile("NUL", GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING));
    return owning(copy);
}

} // namespace

std::vector<std::string> beginProgram(int /*argc*/, char** /*argv*/)
{
    // A crash or a missing library is for us to report, and not for a dialog.
    ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
    ::SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* exception) -> LONG {
        return ::TerminateProcess(::GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
    });
    const std::string all = commandLineWords();
    const auto given = split(all, '\0');
    return {given.begin() + 1, given.end() - 1};
}

std::optional<std::string> environmentVariable(const char* name)
{
    const std::wstring wide = widened(name);
    const std::wstring value =
        fetched([&](wchar_t* into, DWORD size) { return ::GetEnvironmentVariableW(wide.c_str(), into, size); });
    return value.empty() ? std::nullopt : std::optional(narrowed(value));
}

void setEnvironmentVariable(const char* name, const std::string& value)
{
    ::_wputenv_s(widened(name).c_str(), widened(value).c_str());
}

std::string machineName()
{
    return "windows-x86_64";
}

/// The lines that cldeck reads, as Linux would give them.
std::string readCpuinfo()
{
    const auto ask = [](unsigned leaf) {
        std::array<unsigned, 4> registers = {};
        asm("cpuid"
            : "=a"(registers[0]), "=b"(registers[1]), "=c"(registers[2]), "=d"(registers[3])
            : "a"(leaf), "c"(0));
        return registers;
    };
    const auto textOf = [](const auto& words) {
        return std::string(reinterpret_cast<const char*>(words.data()), sizeof words);
    };
    const auto first = ask(0);
    const unsigned signature = ask(1)[0];
    const std::string name = textOf(std::array{ask(0x80000002), ask(0x80000003), ask(0x80000004)});
    std::string flags;
#define CLDECK_FLAG(feature, flag) flags += __builtin_cpu_supports(feature) != 0 ? " " flag : ""
    CLDECK_FLAG("sse2", "sse2");
    CLDECK_FLAG("sse4.2", "sse4_2");
    CLDECK_FLAG("avx", "avx");
    CLDECK_FLAG("avx2", "avx2");
    CLDECK_FLAG("fma", "fma");
    CLDECK_FLAG("avx512f", "avx512f");
    CLDECK_FLAG("avx512bw", "avx512bw");
    CLDECK_FLAG("avx512dq", "avx512dq");
    CLDECK_FLAG("avx512vl", "avx512vl");
#undef CLDECK_FLAG
    return fmt::format(
        "vendor_id : {}\ncpu family : {}\nmodel : {}\nmodel name : {}\nflags :{}\n",
        textOf(std::array{first[1], first[3], first[2]}), ((signature >> 8U) & 15U) + ((signature >> 20U) & 255U),
        ((signature >> 4U) & 15U) | ((signature >> 12U) & 0xF0U), trimmed(name.substr(0, name.find('\0'))), flags);
}

tl::expected<std::string, std::string> locateLibrary(const std::string& library)
{
    // What a driver needs lies beside it.
    HMODULE module = fs::path(library).has_parent_path()
                         ? ::LoadLibraryExW(systemPath(library).c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH)
                         : ::LoadLibraryW(widened(library).c_str());
    if (module != nullptr)
        return fileOf(module).string();
    const DWORD error = ::GetLastError();
    if (error == ERROR_MOD_NOT_FOUND)
        return tl::unexpected(library +
                              (isFile(library) ? ": a library that it needs was not found" : ": cannot open the file"));
    return tl::unexpected(library + ": " + std::system_category().message(static_cast<int>(error)));
}

void* findLoadedSymbol(const char* name)
{
    std::array<HMODULE, 1024> modules = {};
    DWORD size = 0;
    ::EnumProcessModules(::GetCurrentProcess(), modules.data(), sizeof modules, &size);
    for (HMODULE module : modules) {
        if (const FARPROC found = module != nullptr ? ::GetProcAddress(module, name) : nullptr)
            return std::bit_cast<void*>(found);
    }
    return nullptr;
}

void* findSymbolIn(const std::string& library, const char* name)
{
    HMODULE module =
        ::GetModuleHandleW((fs::path(library).has_parent_path() ? systemPath(library) : widened(library)).c_str());
    return module != nullptr ? std::bit_cast<void*>(::GetProcAddress(module, name)) : nullptr;
}

PrivateStreams takeStandardStreams()
{
    return {moveAside(0), moveAside(1)};
}

/// The parent's job object ends the children.
void exitWithChildren()
{
    ::TerminateProcess(::GetCurrentProcess(), 0);
    std::abort();
}

Result<StdoutCapture*> StdoutCapture::install(Sink sink)
{
    CLDECK_TRY(auto pipe, Pipe::create());
    redirect(1, pipe.writer);
    auto* capture = new StdoutCapture(std::move(pipe.reader), std::move(sink));
    installedCapture = capture;
    std::thread([capture] {
        while (capture->forward())
            ::Sleep(20);
    }).detach();
    return capture;
}

bool StdoutCapture::forward()
{
    const std::scoped_lock lock(m_mutex);
    std::string text;
    const bool open = m_reader.readAvailable(text, std::size_t{1} << 20U);
    if (!text.empty() && silences == 0)
        m_sink(replaced(std::move(text), "\r\n", "\n"));
    return open;
}

void StdoutCapture::flush()
{
    (void)std::fflush(stdout);
    // Drivers print through the other C runtime.
    if (const auto flushAll = std::bit_cast<int (*)(void*)>(findSymbolIn("ucrtbase.dll", "fflush")))
        flushAll(nullptr);
    forward();
}

/// A driver keeps the handle that it first got, so the streams cannot be exchanged under it.
Silence::Silence()
{
    if (StdoutCapture* capture = installedCapture)
        capture->flush();
    ++silences;
}

Silence::~Silence()
{
    if (StdoutCapture* capture = installedCapture)
        capture->flush();
    --silences;
}

} // namespace cldeck
