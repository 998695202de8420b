// The entry points: those that stand in for the loader's functions, and the layer's dispatch table.
#include "core/helpers/recorder/entries.h"

#include "core/helpers/recorder/fetched_entries.h"
#include "core/helpers/recorder/record.h"
#include "core/helpers/recorder/replaced_programs.h"

namespace cldeck::recorder {

constinit Loader loader;
constinit const char* loaderFile = "";
constinit const void* layerHost = nullptr;

namespace {

constinit bool connected = false;
constinit bool inFront = false; // Whether the recorder stands in front of a loader whose functions are known.

template <FunctionId Id, auto Slot, typename Result, typename... Arguments>
Result recordedEntry(Arguments... arguments)
{
    return record<Id>(loader.*Slot, arguments...);
}

template <FunctionId Id, auto Slot, typename Result, typename... Arguments>
[[gnu::noinline]] Result overridableEntry(Arguments... given)
{
    using enum FunctionId;
    if constexpr (Id == clEnqueueNDRangeKernel) {
        return launchWithOverrides(given...);
    } else if constexpr (Id == clCreateProgramWithSource) {
        return createReplaceable(given...);
    } else if constexpr (Id == clGetProgramInfo) {
        return queryReplaceable(given...);
    } else if constexpr (Id == clReleaseProgram || Id == clReleaseKernel) {
        followCode({Id, 0, {trace::bitsOf(given)...}}, CL_SUCCESS); // Afterwards, another thread may have the handle.
        return record<Id>(loader.*Slot, given...);
    } else {
        std::tuple arguments(given...);
        if constexpr (Id == clBuildProgram || Id == clCompileProgram)
            std::get<3>(arguments) = optionsForReplaceable(std::get<0>(arguments), std::get<3>(arguments));
        const Result result = std::apply(recordedEntry<Id, Slot, Result, Arguments...>, arguments);
        followCode({Id, 0, {trace::bitsOf(given)...}}, trace::bitsOf(result));
        return result;
    }
}

template <FunctionId Id, auto Slot, typename Result, typename... Arguments>
Result entry(Arguments... arguments)
{
    if constexpr (concernsOverrides(Id)) {
        if ((options & (withOverrides | trace::withChecks)) != 0) [[unlikely]]
            return overridableEntry<Id, Slot, Result>(arguments...);
    }
    return record<Id>(loader.*Slot, arguments...);
}

template <typename Function>
void connect(Function*& slot, void* address)
{
    if (address != nullptr)
        slot = reinterpret_cast<Function*>(address);
}

} // namespace

void start()
{
    openTrace();
    openRelay();
    options |= openOverrides() ? withOverrides : 0;
}

void standInFront(const char* file, const std::function<void*(const char*)>& find)
{
#define CLDECK_FIND(name, ...) connect(loader.name, find(#name));
    CLDECK_FUNCTIONS(CLDECK_FIND, CLDECK_IGNORE)
#undef CLDECK_FIND
    loaderFile = file;
    connected = inFront = true;
}

// NOLINTBEGIN(bugprone-macro-parentheses,readability-identifier-naming)
#define CLDECK_CHOOSE(name, ...)                                                                                       \
    CLDECK_UNSANITIZED decltype(&::name) choose_##name()                                                               \
    {                                                                                                                  \
        if (constexpr auto missing = Loader().name; inFront && loader.name == missing)                                 \
            return nullptr;                                                                                            \
        return entry<FunctionId::name, &Loader::name>;                                                                 \
    }
CLDECK_FUNCTIONS(CLDECK_CHOOSE, CLDECK_IGNORE)
#undef CLDECK_CHOOSE
// NOLINTEND(bugprone-macro-parentheses,readability-identifier-naming)

#define CLDECK_RECORDED(name, ...) recordedEntry<FunctionId::name, &Loader::name>,
constinit const Loader recorded = {CLDECK_FUNCTIONS(CLDECK_RECORDED, CLDECK_IGNORE)};
#undef CLDECK_RECORDED

void* wrapExtension(cl_platform_id platform, const char* name, void* address)
{
#define CLDECK_CORE(function, ...) fetchedFunction<FunctionId::function, decltype(::function)>(),
#define CLDECK_EXTENSION(function, ...) fetchedFunction<FunctionId::function, fetched::function>(),
#define CLDECK_TWIN(function, twin) fetchedFunction<FunctionId::function, decltype(::function)>(twin)
    // An extension's function that the standard has taken over unchanged is recorded under the standard's name.
    static constexpr std::array known = {
        CLDECK_FUNCTIONS(CLDECK_CORE, CLDECK_EXTENSION) CLDECK_TWIN(clSVMAlloc, "clSVMAllocARM"),
        CLDECK_TWIN(clSVMFree, "clSVMFreeARM"),
        CLDECK_TWIN(clEnqueueSVMFree, "clEnqueueSVMFreeARM"),
        CLDECK_TWIN(clEnqueueSVMMemcpy, "clEnqueueSVMMemcpyARM"),
        CLDECK_TWIN(clEnqueueSVMMemFill, "clEnqueueSVMMemFillARM"),
        CLDECK_TWIN(clEnqueueSVMMap, "clEnqueueSVMMapARM"),
        CLDECK_TWIN(clEnqueueSVMUnmap, "clEnqueueSVMUnmapARM"),
        CLDECK_TWIN(clSetKernelArgSVMPointer, "clSetKernelArgSVMPointerARM"),
        CLDECK_TWIN(clSetKernelExecInfo, "clSetKernelExecInfoARM"),
        CLDECK_TWIN(clEnqueueMigrateMemObjects, "clEnqueueMigrateMemObjectEXT"),
        CLDECK_TWIN(clGetKernelSuggestedLocalWorkSize, "clGetKernelSuggestedLocalWorkSizeKHR")};
#undef CLDECK_CORE
#undef CLDECK_EXTENSION
#undef CLDECK_TWIN
    const auto* found =
        name != nullptr && address != nullptr ? std::ranges::find(known, name, &FetchedFunction::name) : known.end();
    if (found == known.end())
        return address;
    const auto isCurrent = found->wrapEarly != nullptr ? commandsTakeProperties(platform) : true;
    // A function of the loader itself comes through the layer anyway.
    const bool isLoaders = layerHost != nullptr &&
                           moduleAt(trace::bitsOf(address)).identity == moduleAt(trace::bitsOf(layerHost)).identity;
    void* const entry = isLoaders || !isCurrent ? address : (*isCurrent ? found->wrap : found->wrapEarly)(address);
    if (isLoaders || entry != address)
        stream().write(trace::Code::Intercepted);
    return entry;
}

} // namespace cldeck::recorder

using cldeck::FunctionId;
using namespace cldeck::recorder;

#pragma GCC visibility push(default)
extern "C" {

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
cl_int clGetLayerInfo(cl_layer_info name, std::size_t room, void* into, std::size_t* size)
{
    constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    return name == CL_LAYER_API_VERSION ? answer(&version, sizeof version, room, into, size) : CL_INVALID_VALUE;
}

static cl_int insertLayer(cl_uint count, const cl_icd_dispatch* below, cl_uint* ourCount, const cl_icd_dispatch** ours,
                          const void* caller)
{
    static constinit cl_icd_dispatch table = {};
    // Where the recorder already stands in front of the loader, a call would be recorded twice.
    *ourCount = connected ? count : std::min<cl_uint>(count, sizeof table / sizeof(void*));
    *ours = connected ? below : &table;
    if (std::exchange(connected, true))
        return CL_SUCCESS;
    layerHost = caller;
    restartCommands();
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
cl_int clInitLayer(cl_uint count, const cl_icd_dispatch* below, cl_uint* ourCount, const cl_icd_dispatch** ours)
{
    return insertLayer(count, below, ourCount, ours, __builtin_return_address(0));
}

// Since 2026, Khronos's loader takes a layer only through these two, and unloads the drivers when it is closed.
// NOLINTBEGIN(readability-identifier-naming)
cl_int clInitLayerWithProperties(cl_uint count, const cl_icd_dispatch* below, cl_uint* ourCount,
                                 const cl_icd_dispatch** ours, const cl_properties*)
{
    return insertLayer(count, below, ourCount, ours, __builtin_return_address(0));
}

cl_int clDeinitLayer()
{
    finishCommands();
    if (!inFront) {
        loader = {};
        connected = false;
    }
    return CL_SUCCESS;
}
// NOLINTEND(readability-identifier-naming)

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

/// For <cldeck/ranges.h>: begins a range of the calling thread, or with null ends its innermost.
void cldeckRange(const char* name)
{
    constexpr std::size_t longest = 200;
    stream().write(cldeck::trace::Code::Range,
                   cldeck::trace::Blob{name, name != nullptr ? ::strnlen(name, longest) : 0});
}

/// For cldeck's own worker: the calling thread's calls are folded for this reason, until it gives another.
void cldeckFold(cldeck::trace::Fold reason)
{
    stream().write(cldeck::trace::Code::Fold, cldeck::trace::bitsOf(reason));
}
}
#pragma GCC visibility pop
