// OpenCL's functions as data: what each parameter means, and how long the arrays are.
#pragma once

#include "core/api/function_list.h"

#include <algorithm>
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

/// function_table.h has the names of these meanings, in the same order.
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
    CommandBufferHandle,
    SemaphoreHandle,
    PropertyList, // PropertyList to BufferRegion are lists of numbers.
    ImageFormat,
    ImageDescription,
    BufferRegion,
    Text, // Text to QueryAnswer are byte strings.
    Pattern,
    Binary,
    ArgumentValue,
    QueryAnswer,
    Texts, // Texts and Binaries are lists of byte strings.
    Binaries,
    Status, // The call's own status, as its result or as errcode_ret. It is stored once, for every call.
    Nothing,
};

constexpr bool isHandle(Meaning meaning)
{
    return meaning >= Meaning::PlatformHandle && meaning <= Meaning::SemaphoreHandle;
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
    int length = 1;  // The fixed length, or the position of the parameter that gives the length.
    int second = -1; // The position of the SECOND parameter: see function_list.h.

    [[nodiscard]] constexpr Wire wire() const
    {
        if (meaning >= Meaning::Status)
            return Wire::None;
        if (meaning >= Meaning::Text)
            return meaning >= Meaning::Texts ? Wire::Blobs : Wire::Blob;
        return isOutput || lengthKind != Length::None || meaning >= Meaning::PropertyList ? Wire::List : Wire::Single;
    }
};

constexpr std::size_t mostParameters = 16;

struct ApiFunction {
    std::string_view name;
    Meaning result = Meaning::Status;
    std::size_t count = 0;
    std::array<ApiParameter, mostParameters> places = {};
    int waitList = -1; // The position of the event wait list. Its count is the parameter before it.
    int newEvent = -1; // The position of a command's own event.

    [[nodiscard]] constexpr std::span<const ApiParameter> parameters() const { return {places.data(), count}; }
    /// Whether the function enqueues a command that can be timed.
    [[nodiscard]] constexpr bool isCommand() const { return newEvent >= 0; }

    /// Whether the function adds a command to a command buffer.
    [[nodiscard]] constexpr bool recordsCommand() const { return name.starts_with("clCommand"); }

    /// Whether the function allocates shared memory, which has an address and no handle.
    [[nodiscard]] constexpr bool allocates() const
    {
        return result == Meaning::Pointer && name.find("Alloc") != std::string_view::npos;
    }

    /// The position of the address, or the list of addresses, of the shared memory that the function frees; or -1.
    [[nodiscard]] constexpr int freedPointer() const
    {
        return name.find("Free") == std::string_view::npos
                   ? -1
                   : std::max({find("ptr"), find("svm_pointer"), find("svm_pointers")});
    }

    /// The position of the parameter that says whether the call blocks, or -1.
    [[nodiscard]] constexpr int blocking() const
    {
        const auto found = std::ranges::find(parameters(), Meaning::Blocking, &ApiParameter::meaning);
        return found != parameters().end() ? static_cast<int>(found - parameters().begin()) : -1;
    }

    /// The parameter's position, or -1 if the function has no such parameter.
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

constexpr bool isBuild(FunctionId id)
{
    return id == FunctionId::clBuildProgram || id == FunctionId::clCompileProgram || id == FunctionId::clLinkProgram;
}

constexpr bool setsArgument(FunctionId id)
{
    return id == FunctionId::clSetKernelArg || id == FunctionId::clSetKernelArgSVMPointer ||
           id == FunctionId::clSetKernelArgMemPointerINTEL;
}

constexpr bool createsFromIl(FunctionId id)
{
    return id == FunctionId::clCreateProgramWithIL || id == FunctionId::clCreateProgramWithILKHR;
}

/// Whether the host_ptr of memory with these flags points to its contents. Under flags of Imagination, Qualcomm, AMD
/// and Xilinx, which start at bit 28, it points to a small descriptor.
constexpr bool hostPointerIsData(std::uint64_t flags)
{
    constexpr std::uint64_t useOrCopy = (1U << 3U) | (1U << 5U);
    return (flags & useOrCopy) != 0 && flags >> 28U == 0;
}

/// Whether a failed call may only be the program probing what the driver supports.
bool isProbe(FunctionId id, std::int32_t status);

/// In the order of FunctionId.
std::span<const ApiFunction> apiFunctions();
inline const ApiFunction& apiFunction(FunctionId id)
{
    return apiFunctions()[static_cast<std::size_t>(id)];
}

} // namespace cldeck
