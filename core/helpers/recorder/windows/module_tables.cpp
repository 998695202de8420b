#include "core/helpers/recorder/windows/module_tables.h"

#include <array>
#include <bit>
#include <cstring>
#include <span>

namespace cldeck::recorder {
namespace {

template <typename T>
T* inModule(HMODULE module, std::uintptr_t offset)
{
    return std::bit_cast<T*>(reinterpret_cast<std::uintptr_t>(module) + offset);
}

const IMAGE_OPTIONAL_HEADER& headerOf(HMODULE module)
{
    return inModule<IMAGE_NT_HEADERS>(module, static_cast<DWORD>(inModule<IMAGE_DOS_HEADER>(module, 0)->e_lfanew))
        ->OptionalHeader;
}

/// The table may share its page with code that another thread is running.
template <typename T>
void overwrite(T& place, T value)
{
    DWORD before = 0;
    if (::VirtualProtect(static_cast<void*>(&place), sizeof place, PAGE_EXECUTE_READWRITE, &before) ==
        0) // NOLINT(bugprone-sizeof-expression)
        return;
    place = value;
    ::VirtualProtect(static_cast<void*>(&place), sizeof place, before, &before); // NOLINT(bugprone-sizeof-expression)
}

/// An export is an offset of 32 bits, so it can only lead to a place that closely follows its module.
char* allocateBehind(HMODULE module, std::size_t size)
{
    constexpr std::uintptr_t step = 0x10000;
    for (std::uintptr_t offset = (headerOf(module).SizeOfImage / step + 1) * step; offset < 0x7FFF0000;
         offset += step) {
        if (void* place =
                ::VirtualAlloc(inModule<void>(module, offset), size, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE))
            return static_cast<char*>(place);
    }
    return nullptr;
}

} // namespace

void redirectImports(HMODULE module, const Redirections& redirections)
{
    const DWORD table = headerOf(module).DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    if (table == 0 || headerOf(module).Magic != IMAGE_NT_OPTIONAL_HDR64_MAGIC)
        return;
    for (const auto* library = inModule<IMAGE_IMPORT_DESCRIPTOR>(module, table); library->Name != 0; ++library) {
        for (void** slot = inModule<void*>(module, library->FirstThunk); *slot != nullptr; ++slot) {
            if (const auto found = redirections.find(*slot); found != redirections.end())
                overwrite(*slot, found->second);
        }
    }
}

void redirectExports(HMODULE module, const Redirections& redirections)
{
    // "jmp *0(%rip)", and the address.
    constexpr std::array<unsigned char, 6> jump = {0xFF, 0x25, 0, 0, 0, 0};
    constexpr std::size_t jumpSize = 16;
    const auto* exports = inModule<IMAGE_EXPORT_DIRECTORY>(
        module, headerOf(module).DataDirectory[IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress);
    const std::span offsets(inModule<DWORD>(module, exports->AddressOfFunctions), exports->NumberOfFunctions);
    char* const jumps = allocateBehind(module, jumpSize * offsets.size());
    if (jumps == nullptr)
        return;
    std::vector<std::pair<DWORD*, char*>> changes;
    for (DWORD& offset : offsets) {
        if (const auto found = redirections.find(inModule<void>(module, offset)); found != redirections.end()) {
            char* const own = changes.emplace_back(&offset, jumps + (jumpSize * changes.size())).second;
            std::memcpy(own, jump.data(), jump.size());
            std::memcpy(own + jump.size(), static_cast<const void*>(&found->second), sizeof found->second);
        }
    }
    DWORD before = 0;
    ::VirtualProtect(jumps, jumpSize * offsets.size(), PAGE_EXECUTE_READ, &before);
    ::FlushInstructionCache(::GetCurrentProcess(), jumps, jumpSize * offsets.size());
    for (const auto& [offset, own] : changes)
        overwrite(*offset, static_cast<DWORD>(own - inModule<char>(module, 0)));
}

} // namespace cldeck::recorder
