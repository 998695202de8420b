// The loader's symbols. The auditor has the dynamic linker take this library for the loader.
#include "core/helpers/recorder/entries.h"
#include "core/trace/format/handover.h"

#include <dlfcn.h>
#include <link.h>

namespace cldeck::recorder {
namespace {

[[gnu::constructor]] void load()
{
    start();
    if (void* real = ::dlopen(loaderAlias, RTLD_LAZY | RTLD_LOCAL)) {
        const link_map* map = nullptr;
        // The auditor has put a slash before the name.
        standInFront(::dlinfo(real, RTLD_DI_LINKMAP, static_cast<void*>(&map)) == 0 ? map->l_name + 1 : "",
                     [real](const char* name) { return ::dlsym(real, name); });
    }
    ::dlerror(); // NOLINT(concurrency-mt-unsafe): the message is the thread's own, and not the application's business
}

} // namespace
} // namespace cldeck::recorder

#pragma GCC visibility push(default)
extern "C" {

// A template cannot be given a C name. An indirect function can, and the linker then binds calls straight to the
// template.
// NOLINTBEGIN(bugprone-macro-parentheses,readability-identifier-naming)
#define CLDECK_EXPORT(name, version, description)                                                                      \
    __attribute__((unused)) CLDECK_UNSANITIZED static decltype(&::name) resolve_##name()                               \
    {                                                                                                                  \
        return cldeck::recorder::choose_##name();                                                                      \
    }                                                                                                                  \
    [[gnu::ifunc("resolve_" #name)]] decltype(::name) cldeck_##name;                                                   \
    asm(".symver cldeck_" #name ", " #name "@@OPENCL_" version);
CLDECK_FUNCTIONS(CLDECK_EXPORT, CLDECK_IGNORE)
// NOLINTEND(bugprone-macro-parentheses,readability-identifier-naming)
}
#pragma GCC visibility pop
