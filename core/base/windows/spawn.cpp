#include "core/base/windows/spawn.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"

#include <algorithm>
#include <bit>

namespace cldeck {

std::vector<std::string> environmentWith(const Environment& changes)
{
    // Names have no case, and the system wants them sorted.
    std::map<std::string, std::string> variables;
    wchar_t* const block = ::GetEnvironmentStringsW();
    for (const wchar_t* at = block; *at != 0; at += std::wcslen(at) + 1) {
        const std::string variable = win32::narrowed(at);
        variables[lowercase(variable.substr(0, variable.find('=', 1)))] = variable;
    }
    ::FreeEnvironmentStringsW(block);
    for (const auto& [name, value] : changes)
        variables[lowercase(name)].assign(name).append("=").append(value);
    std::vector<std::string> all;
    all.reserve(variables.size());
    for (auto& [name, variable] : variables)
        all.push_back(std::move(variable));
    return all;
}

namespace win32 {

void inject(const PROCESS_INFORMATION& child, const fs::path& library)
{
    const std::wstring name = systemPath(library);
    const std::size_t size = (name.size() + 1) * sizeof(wchar_t);
    void* there = ::VirtualAllocEx(child.hProcess, nullptr, size, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
    // kernel32.dll is at the same address in every process of one architecture.
    const auto load = std::bit_cast<PAPCFUNC>(::GetProcAddress(::GetModuleHandleW(L"kernel32.dll"), "LoadLibraryW"));
    if (there != nullptr && ::WriteProcessMemory(child.hProcess, there, name.c_str(), size, nullptr) != 0)
        ::QueueUserAPC(load, child.hThread, reinterpret_cast<ULONG_PTR>(there));
}

tl::expected<Handle, int> spawn(const SpawnRequest& request)
{
    std::wstring command;
    for (const std::string& word : request.arguments)
        command += command.empty() ? widened(quotedForCommand(narrowed(systemPath(request.program))))
                                   : widened(" " + quotedForCommand(word));
    std::wstring variables;
    for (const std::string& variable : environmentWith(request.environment))
        variables.append(widened(variable)).push_back(0);

    std::vector<Handle> copies;
    std::vector<HANDLE> inherited;
    STARTUPINFOEXW startup = {};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    for (std::size_t stream = 0; HANDLE * given : {&startup.StartupInfo.hStdInput, &startup.StartupInfo.hStdOutput,
                                                   &startup.StartupInfo.hStdError}) {
        HANDLE source = request.streams.at(stream++);
        if (source != INVALID_HANDLE_VALUE && ::DuplicateHandle(::GetCurrentProcess(), source, ::GetCurrentProcess(),
                                                                given, 0, TRUE, DUPLICATE_SAME_ACCESS) != 0)
            inherited.push_back(copies.emplace_back(closing(*given)).get());
    }
    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::uint64_t> attributes((size / sizeof(std::uint64_t)) + 1);
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    ::InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    if (!inherited.empty())
        ::UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    static_cast<void*>(inherited.data()), inherited.size() * sizeof(HANDLE), nullptr,
                                    nullptr);

    PROCESS_INFORMATION child = {};
    const DWORD flags = request.flags | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    const bool started = ::CreateProcessW(systemPath(request.program).c_str(), command.data(), nullptr, nullptr,
                                          inherited.empty() ? FALSE : TRUE, flags, variables.data(),
                                          request.folder.empty() ? nullptr : systemPath(request.folder).c_str(),
                                          &startup.StartupInfo, &child) != 0;
    const int error = started ? 0 : lastError();
    ::DeleteProcThreadAttributeList(startup.lpAttributeList);
    if (!started)
        return tl::unexpected(error);
    if (request.job != nullptr)
        ::AssignProcessToJobObject(request.job, child.hProcess);
    if (!request.injected.empty())
        inject(child, request.injected);
    ::ResumeThread(closing(child.hThread).get());
    return closing(child.hProcess);
}

std::optional<ExitStatus> statusOf(HANDLE process, DWORD milliseconds)
{
    static constexpr auto signals = std::to_array<std::pair<DWORD, int>>({{STATUS_CONTROL_C_EXIT, 2},
                                                                          {STATUS_ILLEGAL_INSTRUCTION, 4},
                                                                          {STATUS_PRIVILEGED_INSTRUCTION, 4},
                                                                          {STATUS_BREAKPOINT, 5},
                                                                          {STATUS_STACK_BUFFER_OVERRUN, 6},
                                                                          {STATUS_HEAP_CORRUPTION, 6},
                                                                          {STATUS_IN_PAGE_ERROR, 7},
                                                                          {STATUS_INTEGER_DIVIDE_BY_ZERO, 8},
                                                                          {killedCode, 9},
                                                                          {STATUS_ACCESS_VIOLATION, 11},
                                                                          {STATUS_STACK_OVERFLOW, 11}});
    DWORD code = 0;
    if (::WaitForSingleObject(process, milliseconds) == WAIT_TIMEOUT || ::GetExitCodeProcess(process, &code) == 0)
        return std::nullopt;
    const auto* signal = std::ranges::find(signals, code, &std::pair<DWORD, int>::first);
    return signal != signals.end() ? ExitStatus{0, signal->second} : ExitStatus{static_cast<int>(code), 0};
}

} // namespace win32
} // namespace cldeck
