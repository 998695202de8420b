#include "core/base/application.h"

#include "core/base/outlasted_signal.h"
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/base/windows/spawn.h"

#include <bit>

#include <csignal>

namespace cldeck {

using namespace win32;

/// A batch file would need a shell, which would read its arguments again. So only programs are found.
tl::expected<fs::path, int> findProgram(const Invocation& invocation)
{
    const fs::path name = invocation.command.front();
    const auto given = invocation.environment.find("PATH");
    const std::string search =
        (invocation.isTool ? "" : ".;") +
        (given != invocation.environment.end() ? given->second : environmentVariable("PATH").value_or(""));
    const std::string suffix = lowercase(name.extension().native());
    for (const std::string_view folder : split(name.has_parent_path() ? std::string_view(".") : search, ';')) {
        fs::path file = invocation.folder / folder / name;
        file += suffix == ".exe" || suffix == ".com" ? "" : ".exe";
        if (!folder.empty() && isFile(file))
            return normalized(file);
    }
    return tl::unexpected(name.has_parent_path() && isFile(invocation.folder / name) ? ENOEXEC : ENOENT);
}

tl::expected<Application, int> Application::start(const fs::path& program, const Invocation& invocation)
{
    SpawnRequest request{program,
                         invocation.command,
                         invocation.environment,
                         invocation.folder,
                         {::GetStdHandle(STD_INPUT_HANDLE),
                          ::GetStdHandle(invocation.outputToErrors ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE),
                          ::GetStdHandle(STD_ERROR_HANDLE)}};
    request.injected = invocation.injected;
    Descriptor input;
    Descriptor output;
    if (!invocation.output.empty()) {
        input = openFile("NUL", GENERIC_READ, OPEN_EXISTING);
        output = openFile(invocation.output, FILE_APPEND_DATA | SYNCHRONIZE, OPEN_ALWAYS);
        if (!input || !output)
            return tl::unexpected(errno);
        request.streams = {handleOf(input), handleOf(output), handleOf(output)};
        request.flags = CREATE_NO_WINDOW;
    }
    return spawn(request).map(
        [](Handle process) { return Application(reinterpret_cast<std::intptr_t>(process.release()), false); });
}

void Application::reap(bool waits)
{
    if (m_status)
        return;
    m_status = statusOf(std::bit_cast<HANDLE>(m_id), waits ? INFINITE : 0);
    if (m_status)
        ::CloseHandle(std::bit_cast<HANDLE>(m_id));
}

std::optional<ExitStatus> Application::poll()
{
    reap(false);
    return m_status;
}

/// The console sends Ctrl+C to both of us. We outlast it, to finish the trace.
ExitStatus Application::wait()
{
    const PHANDLER_ROUTINE outlast = [](DWORD event) -> BOOL {
        outlastedSignal = SIGINT;
        return event <= CTRL_BREAK_EVENT ? TRUE : FALSE;
    };
    ::SetConsoleCtrlHandler(outlast, TRUE);
    reap(true);
    ::SetConsoleCtrlHandler(outlast, FALSE);
    return m_status.value_or(ExitStatus());
}

void Application::stop()
{
    if (!m_status)
        ::TerminateProcess(std::bit_cast<HANDLE>(m_id), killedCode);
}

} // namespace cldeck
