// Follows the application's memory objects, shared allocations and kernel arguments, to tell what a command touches.
#pragma once

#include "core/helpers/recorder/loader.h"

#include <bit>
#include <optional>

namespace cldeck::recorder {

/// A call with its arguments as numbers, for code that is the same for all functions.
struct PlainCall {
    FunctionId id = {};
    std::uint64_t record = 0;
    std::array<std::uint64_t, mostParameters> values = {};

    template <typename T = std::uint64_t>
    [[nodiscard]] T at(int position) const
    {
        if constexpr (std::is_pointer_v<T>)
            return std::bit_cast<T>(values.at(static_cast<std::size_t>(position)));
        else
            return static_cast<T>(values.at(static_cast<std::size_t>(position)));
    }
};

struct Region {
    enum class Kind : std::uint8_t { Object, Svm, Usm };

    Kind kind = Kind::Object;
    void* base = nullptr; // The cl_mem, or the start of the allocation.
    std::uint64_t offset = 0;
    std::uint64_t size = 0;    // 0 for all of an object.
    bool isOpenToHost = false; // Whether the host may read and write it without any command.

    bool operator==(const Region&) const = default;
};

/// Updates the map after a call that succeeded.
void followMemory(const PlainCall& call, std::uint64_t result);
/// The memory of all arguments of a launch, or all that the commands of a command buffer are given.
std::vector<Region> regionsOfLaunch(const PlainCall& call);

/// The object with this handle, or the allocation that contains this address.
std::optional<Region> regionAt(std::uint64_t address);

/// In the order of their addresses.
std::vector<Region> sharedAllocations();

/// The part of its memory that an unmap gives back, if that was mapped for writing.
std::optional<Region> writtenThroughMap(const PlainCall& unmap);

/// Whether a command may wait for something that the application has yet to do, such as setting a user event or
/// launching the other end of a pipe. Waiting for it could then last for ever.
bool commandsMayStall();

/// The position of the memory that the function's command changes, or -1.
int changedBy(const ApiFunction& function);

} // namespace cldeck::recorder
