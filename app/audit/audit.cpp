// An auditor for the dynamic linker (LD_AUDIT), which loads the recorder wherever a program asks for an OpenCL loader.
//
// The linker does its own search, so the loader that the recorder replaces is the one that the program would have got:
// by RPATH, by an absolute path or from a Python wheel. A process that never asks for OpenCL is left alone.
#include "app/audit/static_tls.h"
#include "core/trace/format/handover.h"

#include <array>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <unistd.h>

namespace {

using Path = std::array<char, PATH_MAX>;

// These globals need no mutex: the linker holds its lock whenever it calls us.
Path recorder;
Path loader;
const ElfW(Ehdr) * ownHeader = nullptr;
bool swapping = false;

bool isLoader(const char* path)
{
    const char* slash = std::strrchr(path, '/');
    const std::string_view name = slash != nullptr ? slash + 1 : "";
    if (!name.starts_with("libOpenCL.so") && !name.starts_with("libOpenCL-"))
        return false;
    // The linker offers every path that it searches, and skips files for other architectures. So must we.
    ElfW(Ehdr) header = {};
    const int file = ::open(path, O_RDONLY | O_CLOEXEC);
    const bool fits = file >= 0 && ::read(file, &header, sizeof header) == sizeof header &&
                      std::memcmp(header.e_ident, ownHeader->e_ident, EI_DATA + 1) == 0 &&
                      header.e_machine == ownHeader->e_machine;
    if (file >= 0)
        ::close(file);
    return fits;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-inconsistent-declaration-parameter-name): glibc's interface
#pragma GCC visibility push(default)

unsigned la_version(unsigned version)
{
    Dl_info self;
    if (::dladdr(recorder.data(), &self) == 0 || ::realpath(self.dli_fname, recorder.data()) == nullptr)
        return 0;
    ownHeader = static_cast<const ElfW(Ehdr)*>(self.dli_fbase);
    char* name = std::strrchr(recorder.data(), '/') + 1;
    std::strncpy(name, cldeck::recorder::recorderFile, static_cast<std::size_t>(&recorder.back() - name));
    return ::access(recorder.data(), R_OK) == 0 ? version : 0;
}

char* la_objsearch(const char* name, uintptr_t*, unsigned flag)
{
    if (std::strcmp(name, cldeck::recorder::loaderAlias) == 0)
        return loader.front() != 0 ? loader.data() : nullptr;
    if (std::strcmp(name, loader.data()) == 0 || !isLoader(name))
        return const_cast<char*>(name);
    // A second leading slash makes the real loader's path one that no program asks for.
    if (loader.front() == 0 && ::realpath(name, &loader[1]) != nullptr)
        loader.front() = '/';
    swapping = flag != LA_SER_ORIG;
    return recorder.data();
}

unsigned la_objopen(link_map* map, Lmid_t, uintptr_t*)
{
    // After a search the linker keeps the path that it had tried, so a debugger would read the wrong file.
    // The linker never frees our replacement, since the recorder cannot be unloaded.
    if (swapping && isLoader(map->l_name) && std::strcmp(map->l_name, loader.data()) != 0)
        map->l_name = recorder.data();
    swapping = false;
    cldeck::audit::reserveStaticTls(*map);
    return 0;
}

void la_activity(uintptr_t*, unsigned flag)
{
    if (flag == LA_ACT_CONSISTENT)
        cldeck::audit::resetStaticTlsTunable();
}

#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
