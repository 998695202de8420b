// The entry points: the loader's symbols, the layer's dispatch table, and the pointers to extension functions.
#include "core/helpers/recorder/record.h"
#include "core/trace/format/handover.h"

#include <dlfcn.h>
#include <link.h>

namespace cldeck::recorder {

constinit Loader loader;
constinit const char* loaderFile = "";

namespace {

constinit bool connected = false;
constinit bool inFront = false; // Whether the recorder stands in front of a loader whose functions are known.

template <FunctionId Id, auto Slot, typename Result, typename... Arguments>
Result entry(Arguments... arguments)
{
    return record<Id>(loader.*Slot, arguments...);
}

/// Each driver has its own address for an extension's function, and each needs an entry point that knows it.
template <FunctionId Id, typename Function>
class Extension;

template <FunctionId Id, typename Result, typename... Arguments>
class Extension<Id, Result(Arguments...)> {
public:
    static void* wrap(void* address)
    {
        constexpr std::array entries = {enter<0>, enter<1>, enter<2>, enter<3>, enter<4>, enter<5>};
        for (std::size_t slot = 0; slot < entries.size(); ++slot) {
            if (void* held = nullptr; targets.at(slot).compare_exchange_strong(held, address) || held == address)
                return reinterpret_cast<void*>(entries[slot]);
        }
        return address;
    }

private:
    [[gnu::noinline]] static Result call(void* target, Arguments... arguments)
    {
        return record<Id>(reinterpret_cast<Result (*)(Arguments...)>(target), arguments...);
    }

    template <std::size_t Slot>
    static Result enter(Arguments... arguments)
    {
        return call(targets[Slot], arguments...);
    }

    static inline constinit std::array<std::atomic<void*>, 6> targets = {};
};

template <typename Function>
void connect(Function*& slot, void* address)
{
    if (address != nullptr)
        slot = reinterpret_cast<Function*>(address);
}

[[gnu::constructor]] void start()
{
    openTrace();
    void* real = ::dlopen(loaderAlias, RTLD_LAZY | RTLD_LOCAL);
    if (real != nullptr) {
#define CLDECK_FIND(name, ...) connect(loader.name, ::dlsym(real, #name));
        CLDECK_FUNCTIONS(CLDECK_FIND, CLDECK_IGNORE)
#undef CLDECK_FIND
        const link_map* map = nullptr;
        if (::dlinfo(real, RTLD_DI_LINKMAP, static_cast<void*>(&map)) == 0)
            loaderFile = map->l_name + 1; // The auditor has put a slash before the name.
        connected = inFront = true;
    }
    ::dlerror(); // NOLINT(concurrency-mt-unsafe): the message is the thread's own, and not the application's business
}

} // namespace

void* wrapExtension(const char* name, void* address)
{
    if (name == nullptr || address == nullptr)
        return address;
#define CLDECK_WRAP(function, ...) {#function, Extension<FunctionId::function, decltype(::function)>::wrap},
    static constexpr auto known =
        std::to_array<std::pair<std::string_view, void* (*)(void*)>>({CLDECK_FUNCTIONS(CLDECK_IGNORE, CLDECK_WRAP)});
#undef CLDECK_WRAP
    const auto* found = std::ranges::find(known, name, &decltype(known)::value_type::first);
    return found != known.end() ? found->second(address) : address;
}

} // namespace cldeck::recorder

using cldeck::FunctionId;
using namespace cldeck::recorder;

#pragma GCC visibility push(default)
extern "C" {

// A template cannot be given a C name. An indirect function can, and the linker then binds calls straight to the
// template. Its resolver runs while the program is loaded, before any sanitizer is ready.
// NOLINTBEGIN(bugprone-macro-parentheses,readability-identifier-naming)
#define CLDECK_EXPORT(name, version, description)                                                                      \
    __attribute__((unused, no_sanitize("address", "undefined", "thread"))) static decltype(&::name) choose_##name()    \
    {                                                                                                                  \
        if (constexpr auto missing = Loader().name; inFront && loader.name == missing)                                 \
            return nullptr;                                                                                            \
        return entry<FunctionId::name, &Loader::name>;                                                                 \
    }                                                                                                                  \
    [[gnu::ifunc("choose_" #name)]] decltype(::name) cldeck_##name;                                                    \
    asm(".symver cldeck_" #name ", " #name "@@OPENCL_" version);
CLDECK_FUNCTIONS(CLDECK_EXPORT, CLDECK_IGNORE)
// NOLINTEND(bugprone-macro-parentheses,readability-identifier-naming)

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
cl_int clGetLayerInfo(cl_layer_info name, std::size_t room, void* into, std::size_t* size)
{
    constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    return name == CL_LAYER_API_VERSION ? answer(&version, sizeof version, room, into, size) : CL_INVALID_VALUE;
}

cl_int clInitLayer(cl_uint count, const cl_icd_dispatch* below, cl_uint* ourCount, const cl_icd_dispatch** ours)
{
    static constinit cl_icd_dispatch table = {};
    // Where the recorder already stands in front of the loader, a call would be recorded twice.
    *ourCount = connected ? count : std::min<cl_uint>(count, sizeof table / sizeof(void*));
    *ours = connected ? below : &table;
    if (std::exchange(connected, true))
        return CL_SUCCESS;
    std::memcpy(&table, below, *ourCount * sizeof(void*));
    // Older headers have no place in the table for the newest functions.
#define CLDECK_INSERT(name, ...)                                                                                       \
    [](auto& slots) {                                                                                                  \
        if constexpr (requires { slots.name; })                                                                        \
            connect(loader.name, reinterpret_cast<void*>(std::exchange(slots.name, choose_##name())));                 \
    }(table);
    CLDECK_FUNCTIONS(CLDECK_INSERT, CLDECK_IGNORE)
#undef CLDECK_INSERT
    return CL_SUCCESS;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

/// For cldeck's own worker: the calling thread's calls are folded for this reason, until it gives another.
void cldeckFold(cldeck::trace::Fold reason)
{
    stream().write(cldeck::trace::Code::Fold, cldeck::trace::bitsOf(reason));
}
}
#pragma GCC visibility pop
