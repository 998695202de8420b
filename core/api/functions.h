// OpenCL's functions as data: what each parameter means, and how long the arrays are.
#pragma once

#include "core/api/function_list.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace cldeck {

#define CLDECK_NAME_ONLY(name, ...) name,
// NOLINTNEXTLINE(readability-identifier-naming): the API's own names
enum class FunctionId : std::uint8_t { CLDECK_FUNCTIONS(CLDECK_NAME_ONLY, CLDECK_NAME_ONLY) Count };
#undef CLDECK_NAME_ONLY
constexpr auto functionCount = static_cast<std::size_t>(FunctionId::Count);

/// function_table.h has their names in the same order.
enum class Meaning : std::uint8_t {
    Integer,
    Pointer, // Or anything else that reads best in hexadecimal.
    Bool,
    Blocking,
    Constant,  // One of the enumerations, whose values are unique throughout the API.
    Code,      // An error code.
    Execution, // CL_COMPLETE and the like, or an error code.
    BuildState,
    BinaryType,
    Qualifiers,
    DeviceType,
    MemoryFlags,
    QueueFlags,
    MapFlags,
    MigrationFlags,
    PlatformHandle,
    DeviceHandle,
    ContextHandle,
    QueueHandle,
    MemoryHandle,
    SamplerHandle,
    ProgramHandle,
    KernelHandle,
    EventHandle,
    PropertyList, // These four are lists of numbers.
    ImageFormat,
    ImageDescription,
    BufferRegion,
    Text, // These five are bytes.
    Pattern,
    Binary,
    ArgumentValue,
    QueryAnswer,
    Texts, // These two are lists of bytes.
    Binaries,
    Status, // The call's own, as its result or as errcode_ret. It is stored once, for every call.
    Nothing,
};

constexpr bool isHandle(Meaning meaning)
{
    return meaning >= Meaning::PlatformHandle && meaning <= Meaning::EventHandle;
}

/// How a value is stored in a trace.
enum class Wire : std::uint8_t { None, Single, List, Blob, Blobs };

struct ApiParameter {
    enum class Length : std::uint8_t { None, Fixed, Given, ToZero, Pairs };

    std::string_view name;
    Meaning meaning = Meaning::Integer;
    bool isOutput = false;
    bool isChanged = false;
    Length lengthKind = Length::None;
    int length = 1;  // The number, or the position of the parameter that gives it.
    int second = -1; // A position: see function_list.h.

    [[nodiscard]] constexpr Wire wire() const
    {
        if (meaning >= Meaning::Status)
            return Wire::None;
        if (meaning >= Meaning::Text)
            return meaning >= Meaning::Texts ? Wire::Blobs : Wire::Blob;
        return isOutput || lengthKind != Length::None || meaning >= Meaning::PropertyList ? Wire::List : Wire::Single;
    }
};

constexpr std::size_t mostParameters = 14;

struct ApiFunction {
    std::string_view name;
    Meaning result = Meaning::Status;
    std::size_t count = 0;
    std::array<ApiParameter, mostParameters> places = {};
    int waitList = -1; // Its position. The count is before it.
    int newEvent = -1; // The position of a command's own event.

    [[nodiscard]] constexpr std::span<const ApiParameter> parameters() const { return {places.data(), count}; }
    /// Whether it enqueues something that can be timed.
    [[nodiscard]] constexpr bool isCommand() const { return newEvent >= 0; }

    /// -1 if there is none.
    [[nodiscard]] constexpr int find(std::string_view parameter) const
    {
        for (std::size_t index = 0; index < count; ++index) {
            if (places[index].name == parameter)
                return static_cast<int>(index);
        }
        return -1;
    }
};

constexpr bool isLaunch(FunctionId id)
{
    return id == FunctionId::clEnqueueNDRangeKernel || id == FunctionId::clEnqueueTask;
}

constexpr bool setsArgument(FunctionId id)
{
    return id == FunctionId::clSetKernelArg || id == FunctionId::clSetKernelArgSVMPointer ||
           id == FunctionId::clSetKernelArgMemPointerINTEL;
}

/// Whether a failure is only how a program finds out what a driver has.
bool isProbe(FunctionId id, std::int32_t status);

/// In the order of FunctionId.
std::span<const ApiFunction> apiFunctions();
inline const ApiFunction& apiFunction(FunctionId id)
{
    return apiFunctions()[static_cast<std::size_t>(id)];
}

} // namespace cldeck
