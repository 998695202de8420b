// Symbols from dbghelp.dll, which reads a program's PDB file.
#include "core/base/files.h"
#include "core/base/windows/win32.h"
#include "core/trace/capture/module_symbols.h"

#include <array>
#include <bit>
#include <mutex>

#include <dbghelp.h>

namespace cldeck {
namespace {

trace::Symbol symbolAt(HANDLE session, DWORD64 address)
{
    trace::Symbol symbol;
    struct {
        SYMBOL_INFOW info;
        std::array<wchar_t, MAX_SYM_NAME> restOfName;
    } function = {};
    function.info.SizeOfStruct = sizeof function.info;
    function.info.MaxNameLen = MAX_SYM_NAME;
    DWORD64 behindStart = 0;
    // Without debug information it gives the nearest export before the address, however far away that has ended.
    if (::SymFromAddrW(session, address, &behindStart, &function.info) != 0 &&
        (function.info.Flags & SYMFLAG_EXPORT) == 0)
        symbol.function = win32::narrowed(function.info.Name);
    IMAGEHLP_LINEW64 line = {};
    line.SizeOfStruct = sizeof line;
    if (DWORD behindLine = 0; ::SymGetLineFromAddrW64(session, address, &behindLine, &line) != 0) {
        symbol.file = normalized(win32::pathFrom(line.FileName));
        symbol.line = line.LineNumber;
    }
    return symbol;
}

} // namespace

Result<> resolveModule(const std::string& module, const std::set<std::uint64_t>& addresses,
                       std::map<trace::Frame, trace::Symbol>& symbols)
{
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    auto* const session = std::bit_cast<HANDLE>(&oneAtATime); // Any number that is no process's handle.
    ::SymSetOptions(SYMOPT_UNDNAME | SYMOPT_LOAD_LINES | SYMOPT_FAIL_CRITICAL_ERRORS | SYMOPT_NO_PROMPTS);
    // With a folder named, it asks no symbol server.
    if (::SymInitializeW(session, win32::systemPath(fs::path(module).parent_path()).c_str(), FALSE) == 0)
        return fail(Fault::Driver, systemError(win32::lastError()));
    const DWORD64 base =
        ::SymLoadModuleExW(session, nullptr, win32::systemPath(module).c_str(), nullptr, 0x10000000, 0, nullptr, 0);
    for (const std::uint64_t address : addresses)
        symbols[{module, address}] = base != 0 ? symbolAt(session, base + address) : trace::Symbol();
    ::SymCleanup(session);
    return {};
}

} // namespace cldeck
