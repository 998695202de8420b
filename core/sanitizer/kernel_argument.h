// An argument of a launch as the driver gets it, and what an instrumented kernel is told about it.
#pragma once

#include "core/sanitizer/driver_calls.h"
#include "core/sanitizer/log_reader.h"

namespace cldeck::sanitizer {

struct SharedRange {
    std::uint64_t start = 0;
    std::uint64_t size = 0;
};

struct KernelArgument {
    std::size_t size = 0; // These two are for clSetKernelArg, unless it points to shared memory.
    Bytes value = {};
    cl_mem memory = nullptr; // Set if the value is known to be one.
    const void* shared = nullptr;
    SharedRange allocation = {}; // Empty if it is not known.

    template <typename Handle>
    static KernelArgument ofHandle(Handle handle)
    {
        KernelArgument argument{sizeof(void*), Bytes(sizeof(void*), '\0')};
        storeAs(argument.value.data(), std::bit_cast<std::uintptr_t>(handle));
        if constexpr (std::is_same_v<Handle, cl_mem>)
            argument.memory = handle;
        return argument;
    }

    cl_int applyTo(const DriverCalls& cl, cl_kernel kernel, cl_uint index) const;
};

/// Fails for a buffer or image that is not known to be one.
Result<ArgumentFacts> factsOf(const DriverCalls& cl, const KernelArgument& argument, const CheckedObject& parameter,
                              std::uint32_t index);

} // namespace cldeck::sanitizer
