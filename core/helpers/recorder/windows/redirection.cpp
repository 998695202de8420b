// Gets in front of OpenCL.dll, whether it is loaded already or comes later, and in front of the process's end.
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/helpers/recorder/entries.h"
#include "core/helpers/recorder/process.h"
#include "core/helpers/recorder/windows/children.h"
#include "core/helpers/recorder/windows/module_tables.h"
#include "core/trace/format/handover.h"

#include <bit>

#include <psapi.h>

namespace cldeck::recorder {
namespace {

/// Changed only under the system's loader lock.
struct Hooks {
    Redirections redirections;
    bool wantsLoader = false;
    std::string loaderFile;
};

struct ExitHandlers {
    std::mutex mutex;
    std::vector<void (*)()> all;
};

constinit DWORD threadEnd = FLS_OUT_OF_INDEXES;

HMODULE ownModule()
{
    return std::bit_cast<HMODULE>(moduleAt(trace::bitsOf(&ownModule)).base);
}

/// A library's own exit handlers run too late: by then the system has ended all other threads, the drivers' too.
void WINAPI exitProcess(UINT code)
{
    const auto handlers = std::exchange(Locked<ExitHandlers>()->all, {});
    for (auto handler = handlers.rbegin(); handler != handlers.rend(); ++handler)
        (*handler)();
    ::ExitProcess(code);
}

void takeIfLoader(HMODULE module, Hooks& hooks)
{
    const fs::path file = win32::fileOf(module);
    if (!hooks.wantsLoader || lowercase(file.filename().native()) != "opencl.dll")
        return;
    // A program that frees the loader and loads it again would otherwise get one that is not redirected.
    ::GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                         reinterpret_cast<const wchar_t*>(module), &module);
    hooks.wantsLoader = false;
    hooks.loaderFile = file;
    standInFront(hooks.loaderFile.c_str(),
                 [module](const char* name) { return std::bit_cast<void*>(::GetProcAddress(module, name)); });
#define CLDECK_REDIRECT(name, ...)                                                                                     \
    if (const auto entry = choose_##name())                                                                            \
        hooks.redirections[std::bit_cast<void*>(loader.name)] = std::bit_cast<void*>(entry);
    CLDECK_FUNCTIONS(CLDECK_REDIRECT, CLDECK_IGNORE)
#undef CLDECK_REDIRECT
    redirectExports(module, hooks.redirections);
}

void visitModules(std::span<const HMODULE> modules)
{
    auto& hooks = singleton<Hooks>();
    for (HMODULE module : modules)
        takeIfLoader(module, hooks);
    for (HMODULE module : modules) {
        if (module != ownModule())
            redirectImports(module, hooks.redirections);
    }
}

/// The start of what ntdll tells about a library that it has loaded.
struct LoadNotice {
    ULONG flags;
    const void* fullName;
    const void* name;
    HMODULE module;
};

void CALLBACK onLibrary(ULONG reason, const LoadNotice* notice, void* /*context*/)
{
    constexpr ULONG loaded = 1;
    if (reason == loaded)
        visitModules({&notice->module, 1});
}

[[gnu::constructor]] void load()
{
    HMODULE own = nullptr;
    ::GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                         reinterpret_cast<const wchar_t*>(ownModule()), &own);
    start();
    auto& hooks = singleton<Hooks>();
    hooks.wantsLoader = environmentVariable(injectedVariable).has_value();
    if (hooks.wantsLoader)
        followChildren(hooks.redirections);
    hooks.redirections[findSymbolIn("kernel32.dll", "ExitProcess")] = std::bit_cast<void*>(&exitProcess);

    std::vector<HMODULE> modules(4096);
    DWORD size = 0;
    ::EnumProcessModules(::GetCurrentProcess(), modules.data(), static_cast<DWORD>(std::span(modules).size_bytes()),
                         &size);
    std::erase(modules, nullptr);
    visitModules(modules);
    using Register = LONG(NTAPI*)(ULONG, decltype(&onLibrary), void*, void**);
    void* registration = nullptr;
    if (const auto registerFor = std::bit_cast<Register>(findSymbolIn("ntdll.dll", "LdrRegisterDllNotification")))
        registerFor(0, onLibrary, nullptr, &registration);
}

} // namespace

void watchThreadsAndForks()
{
    threadEnd = ::FlsAlloc([](void* stream) { static_cast<trace::Stream*>(stream)->seal(); });
}

void sealAtThreadEnd()
{
    ::FlsSetValue(threadEnd, &threadStream);
}

bool atExit(void (*handler)())
{
    Locked<ExitHandlers>()->all.push_back(handler);
    return true;
}

} // namespace cldeck::recorder
