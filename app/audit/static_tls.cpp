#include "app/audit/static_tls.h"

#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <span>

#include <sys/auxv.h>
#include <unistd.h>

// NOLINTBEGIN(concurrency-mt-unsafe): a program that is being loaded has one thread
namespace cldeck::audit {
namespace {

constexpr const char* variable = "GLIBC_TUNABLES";
constexpr const char* tunable = ":glibc.rtld.optional_static_tls=0x";
constexpr int digits = 8;
constexpr unsigned long usualRoom = 512;

char** arguments = nullptr;
unsigned long needed = 0;
bool starting = true;

[[gnu::constructor]] void keepArguments(int, char** given, char**)
{
    arguments = given;
}

/// Returns the hex digits of the TLS size that an earlier start put into GLIBC_TUNABLES, or null.
char* ownSetting()
{
    char* tunables = std::getenv(variable);
    char* setting = tunables != nullptr ? std::strstr(tunables, tunable) : nullptr;
    return setting != nullptr && std::strlen(setting) == std::strlen(tunable) + digits ? setting + std::strlen(tunable)
                                                                                       : nullptr;
}

void writeRoom(char* setting, unsigned long room)
{
    (void)std::snprintf(setting, digits + 1, "%08x", static_cast<unsigned>(room));
}

unsigned long staticStorageOf(const link_map& library)
{
    bool isStatic = false;
    for (const ElfW(Dyn)* entry = library.l_ld; entry != nullptr && entry->d_tag != DT_NULL; ++entry)
        isStatic = isStatic || (entry->d_tag == DT_FLAGS && (entry->d_un.d_val & DF_STATIC_TLS) != 0);
    if (!isStatic || *library.l_name == 0 || library.l_addr == 0)
        return 0;
    // NOLINTBEGIN(performance-no-int-to-ptr)
    const auto& header = *reinterpret_cast<const ElfW(Ehdr)*>(library.l_addr);
    for (const auto& segment :
         std::span(reinterpret_cast<const ElfW(Phdr)*>(library.l_addr + header.e_phoff), header.e_phnum)) {
        if (segment.p_type == PT_TLS)
            return segment.p_memsz + segment.p_align;
    }
    // NOLINTEND(performance-no-int-to-ptr)
    return 0;
}

} // namespace

void reserveStaticTls(const link_map& library)
{
    needed += starting ? staticStorageOf(library) : 0;
    char* setting = ownSetting();
    // An AT_BASE of 0 means that the linker was run as a command, and has changed the arguments.
    if (!starting || needed <= (setting != nullptr ? std::strtoul(setting, nullptr, 16) : usualRoom) ||
        ::getauxval(AT_BASE) == 0)
        return;
    if (setting == nullptr) {
        const char* earlier = std::getenv(variable);
        char* tunables = nullptr;
        if (::asprintf(&tunables, "%s%s%08x", earlier != nullptr ? earlier : "glibc.rtld.optional_static_tls=512",
                       tunable, 0) < 0 ||
            ::setenv(variable, tunables, 1) != 0)
            return;
        setting = ownSetting();
    }
    std::array<char, PATH_MAX> program = {};
    if (setting == nullptr || ::readlink("/proc/self/exe", program.data(), program.size() - 1) <= 0)
        return;
    writeRoom(setting, needed + (2 * usualRoom));
    ::execv(program.data(), arguments);
}

void resetStaticTlsTunable()
{
    if (char* setting = starting ? ownSetting() : nullptr)
        writeRoom(setting, usualRoom);
    starting = false;
}

} // namespace cldeck::audit
// NOLINTEND(concurrency-mt-unsafe)
