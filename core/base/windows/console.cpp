// The console: its text, its width, asking on it, and Ctrl+C.
#include "core/base/checked_stdout.h"
#include "core/base/leftovers.h"
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/base/terminal.h"
#include "core/base/windows/win32.h"

#include <csignal>
#include <iostream>

#include <fcntl.h>
#include <io.h>

namespace cldeck {

using namespace win32;

constexpr const char* consoleOwnerVariable = "CLDECK_CONSOLE_OWNER";

CheckedStdout::CheckedStdout() : m_before(std::cout.rdbuf(this))
{
    ::_setmode(2, _O_BINARY);
    if (!environmentVariable(consoleOwnerVariable))
        setEnvironmentVariable(consoleOwnerVariable, std::to_string(::GetCurrentProcessId()));
    // The code page belongs to the console, and would outlast us.
    static const UINT before = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    (void)std::atexit([] { ::SetConsoleOutputCP(before); });
}

std::streamsize CheckedStdout::xsputn(const char* text, std::streamsize size)
{
    std::streamsize done = 0;
    for (DWORD count = 0; done < size && m_error == 0; done += count) {
        const auto piece = static_cast<DWORD>(std::min<std::streamsize>(size - done, 1 << 30));
        if (::WriteFile(::GetStdHandle(STD_OUTPUT_HANDLE), text + done, piece, &count, nullptr) == 0)
            m_error = lastError();
    }
    return done;
}

/// A console that takes no escape sequences counts as none.
std::size_t errorTerminalColumns()
{
    HANDLE errors = ::GetStdHandle(STD_ERROR_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO screen = {};
    DWORD mode = 0;
    if (::GetConsoleScreenBufferInfo(errors, &screen) == 0 || ::GetConsoleMode(errors, &mode) == 0 ||
        ::SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) == 0)
        return 0;
    return static_cast<std::size_t>(screen.srWindow.Right - screen.srWindow.Left) + 1;
}

std::optional<std::string> askTerminal(std::string_view prompt, bool secret)
{
    // ssh, and with it this program, runs in a hidden console. The user's is that of the cldeck-cli that started it.
    if (const auto owner = parseWhole<DWORD>(environmentVariable(consoleOwnerVariable).value_or(""))) {
        ::FreeConsole();
        ::AttachConsole(*owner);
    }
    const Descriptor input =
        owning(::CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                             OPEN_EXISTING, 0, nullptr));
    const Descriptor output = owning(::CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                                   nullptr, OPEN_EXISTING, 0, nullptr));
    DWORD before = 0;
    if (!output || ::GetConsoleMode(handleOf(input), &before) == 0)
        return std::nullopt;
    ::SetConsoleMode(handleOf(input), ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT | (secret ? 0U : ENABLE_ECHO_INPUT));
    (void)output.writeAll(prompt);
    std::wstring answer(4096, L'\0');
    DWORD count = 0;
    ::ReadConsoleW(handleOf(input), answer.data(), static_cast<DWORD>(answer.size()), &count, nullptr);
    answer.resize(count);
    (void)output.writeAll(secret ? "\r\n" : "");
    ::SetConsoleMode(handleOf(input), before);
    return answer.ends_with(L"\r\n") ? std::optional(narrowed(answer.substr(0, count - 2))) : std::nullopt;
}

void Leftovers::endBy(int /*signal*/)
{
    // This keeps the lock, so that nothing new is made until the process has gone.
    const Leftovers all;
    all.removeAll();
    ::TerminateProcess(::GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
    std::abort();
}

void Leftovers::removeAtSignals()
{
    // The handler runs on a thread of its own.
    const PHANDLER_ROUTINE remove = [](DWORD) -> BOOL { endBy(SIGINT); };
    ::SetConsoleCtrlHandler(remove, TRUE);
}

} // namespace cldeck
