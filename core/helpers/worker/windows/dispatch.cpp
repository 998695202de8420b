// OpenCL's functions, which the worker does not import. Windows' loader cannot be limited to one driver, so the worker
// takes the driver's own table of functions. From a library that is no such driver, it takes the exports.
#include "core/api/function_list.h"
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/helpers/worker/discovery.h"
#include "core/helpers/worker/opencl.h"
#include "core/trace/format/format.h"

#include <CL/cl_layer.h>

#include <atomic>
#include <bit>

#define CLDECK_NOTHING(...)

namespace cldeck {
namespace {

std::atomic<const char*> lastMissing = "";

/// Stands in for a function that the driver lacks. `Name()()` gives its name.
template <typename Name, typename Returned, typename... Arguments>
Returned missingFunction(Arguments... arguments)
{
    lastMissing = Name()();
    if constexpr (std::is_same_v<Returned, cl_int>) {
        return CL_INVALID_OPERATION;
    } else {
        const auto last = std::get<sizeof...(Arguments) - 1>(std::tuple(arguments...));
        if constexpr (std::is_same_v<decltype(last), cl_int* const>) {
            if (last != nullptr)
                *last = CL_INVALID_OPERATION;
        }
        return Returned();
    }
}

cl_int noPlatforms(cl_uint /*room*/, cl_platform_id* /*platforms*/, cl_uint* /*count*/)
{
    return CL_PLATFORM_NOT_FOUND_KHR;
}

/// Wine's loader writes to the value of this one query even if only its size is asked for.
void guardDeviceInfo(cl_icd_dispatch& table)
{
    static const auto query = table.clGetDeviceInfo;
    table.clGetDeviceInfo = [](cl_device_id device, cl_device_info name, std::size_t room, void* value,
                               std::size_t* size) {
        cl_device_exec_capabilities unwanted = 0;
        return name == CL_DEVICE_EXECUTION_CAPABILITIES && value == nullptr
                   ? query(device, name, sizeof unwanted, &unwanted, size)
                   : query(device, name, room, value, size);
    };
}

/// A driver's table is as long as its version needs.
void takeDriversTable(cl_icd_dispatch& table, clIcdGetPlatformIDsKHR_fn listPlatforms)
{
    cl_uint count = 0;
    table.clGetPlatformIDs = listPlatforms;
    if (listPlatforms(0, nullptr, &count) != CL_SUCCESS || count == 0)
        return;
    std::vector<cl_platform_id> platforms(count);
    listPlatforms(count, platforms.data(), nullptr);
    cl_platform_id platform = platforms.front();
    const cl_icd_dispatch& theirs = **reinterpret_cast<const cl_icd_dispatch* const*>(platform);
    const std::string version = fetchText(std::bind_front(theirs.clGetPlatformInfo, platform, CL_PLATFORM_VERSION));
    const std::size_t size = version < "OpenCL 2.0"   ? offsetof(cl_icd_dispatch, clCreateCommandQueueWithProperties)
                             : version < "OpenCL 3.0" ? offsetof(cl_icd_dispatch, clCloneKernel)
                                                      : sizeof table;
    std::memcpy(&table, &theirs, size);
    table.clGetPlatformIDs = listPlatforms;
}

cl_icd_dispatch loadTable(const std::string& library) // NOLINT(readability-function-size): a row for each function
{
    cl_icd_dispatch table = {};
    const std::string file = locateLibrary(library).value_or(library);
    const auto fetch = std::bit_cast<void* (*)(const char*)>(findSymbolIn(file, "clGetExtensionFunctionAddress"));
    const bool isLoader = lowercase(fs::path(file).filename().native()) == "opencl.dll";
    if (void* list = fetch != nullptr && !isLoader ? fetch("clIcdGetPlatformIDsKHR") : nullptr) {
        takeDriversTable(table, std::bit_cast<clIcdGetPlatformIDsKHR_fn>(list));
    } else {
#define CLDECK_FIND(name, ...)                                                                                         \
    [&file](auto& slots) {                                                                                             \
        if constexpr (requires { slots.name; })                                                                        \
            slots.name = std::bit_cast<decltype(slots.name)>(findSymbolIn(file, #name));                               \
    }(table);
        CLDECK_FUNCTIONS(CLDECK_FIND, CLDECK_NOTHING)
#undef CLDECK_FIND
    }
    if (table.clGetPlatformIDs == nullptr)
        table.clGetPlatformIDs = noPlatforms;
#define CLDECK_FILL_IN(name, ...)                                                                                      \
    [](auto& slots) {                                                                                                  \
        if constexpr (requires { slots.name; }) {                                                                      \
            if (slots.name == nullptr)                                                                                 \
                slots.name = missingFunction<decltype([] { return #name; })>;                                          \
        }                                                                                                              \
    }(table);
    CLDECK_FUNCTIONS(CLDECK_FILL_IN, CLDECK_NOTHING)
#undef CLDECK_FILL_IN
    guardDeviceInfo(table);
    return table;
}

/// For a run that is recorded, this does for the recorder what a loader does for a layer.
const cl_icd_dispatch* underRecorder(const cl_icd_dispatch* table)
{
    const auto recorder = environmentVariable(trace::fileVariable)
                              ? locateLibrary(environmentVariable(trace::recorderVariable).value_or("")).value_or("")
                              : "";
    cl_uint count = 0;
    if (const auto insert =
            std::bit_cast<pfn_clInitLayer>(recorder.empty() ? nullptr : findSymbolIn(recorder, "clInitLayer")))
        insert(sizeof *table / sizeof(void*), table, &count, &table);
    return table;
}

std::string& chosenLibrary()
{
    static std::string library;
    return library;
}

/// The driver is loaded at the first call, which has been announced, so that a crash in it can be explained.
const cl_icd_dispatch& functions()
{
    static const cl_icd_dispatch own = loadTable(chosenLibrary());
    static const cl_icd_dispatch* const table = underRecorder(&own);
    return *table;
}

template <auto Slot, typename Returned, typename... Arguments>
Returned callDriver(Arguments... arguments)
{
    return (functions().*Slot)(arguments...);
}

} // namespace

Result<fs::path> isolateDriver(const std::string& library, const fs::path& scratch)
{
    chosenLibrary() = library;
    return scratch;
}

std::string takeMissingFunction()
{
    return lastMissing.exchange("");
}

} // namespace cldeck

// A template cannot be given a C name, so each name is a jump through a pointer to one.
// NOLINTBEGIN(bugprone-macro-parentheses,readability-identifier-naming)
#define CLDECK_DEFINE(name, ...)                                                                                       \
    extern "C" {                                                                                                       \
    constinit auto cldeck_##name = [](auto table) {                                                                    \
        if constexpr (requires { table.name; }) {                                                                      \
            const decltype(table.name) entry = cldeck::callDriver<&decltype(table)::name>;                             \
            return entry;                                                                                              \
        } else {                                                                                                       \
            return nullptr;                                                                                            \
        }                                                                                                              \
    }(cl_icd_dispatch());                                                                                              \
    }                                                                                                                  \
    asm(".text; .globl " #name "; " #name ": jmp *cldeck_" #name "(%rip)");
CLDECK_FUNCTIONS(CLDECK_DEFINE, CLDECK_NOTHING)
// NOLINTEND(bugprone-macro-parentheses,readability-identifier-naming)
