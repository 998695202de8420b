#include "core/helpers/recorder/windows/children.h"

#include "core/base/guest.h"
#include "core/base/own_process.h"
#include "core/base/windows/spawn.h"

#include <bit>

namespace cldeck::recorder {
namespace {

template <typename Text, typename Startup>
struct Starter {
    static BOOL WINAPI start(const Text* program, Text* command, SECURITY_ATTRIBUTES* ofProcess,
                             SECURITY_ATTRIBUTES* ofThread, BOOL inherits, DWORD flags, void* variables,
                             const Text* folder, Startup* startup, PROCESS_INFORMATION* child)
    {
        if (original(program, command, ofProcess, ofThread, inherits, flags | CREATE_SUSPENDED, variables, folder,
                     startup, child) == 0)
            return FALSE;
        if (BOOL has32Bits = FALSE; ::IsWow64Process(child->hProcess, &has32Bits) != 0 && has32Bits == FALSE)
            win32::inject(*child, moduleAt(reinterpret_cast<std::uintptr_t>(&start)).file);
        if ((flags & CREATE_SUSPENDED) == 0)
            ::ResumeThread(child->hThread);
        return TRUE;
    }

    /// kernel32's function only passes the call on to kernelbase's, and programs import either.
    static void replace(const char* name, Redirections& redirections)
    {
        for (const char* library : {"kernel32.dll", "kernelbase.dll"}) {
            if (void* function = findSymbolIn(library, name)) {
                original = std::bit_cast<decltype(original)>(function);
                redirections[function] = std::bit_cast<void*>(&start);
            }
        }
    }

    static inline decltype(&start) original = nullptr;
};

} // namespace

void followChildren(Redirections& redirections)
{
    Starter<char, STARTUPINFOA>::replace("CreateProcessA", redirections);
    Starter<wchar_t, STARTUPINFOW>::replace("CreateProcessW", redirections);
}

} // namespace cldeck::recorder
