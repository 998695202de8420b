// Follows the application's memory objects, shared allocations and kernel arguments, to tell what a command touches.
#pragma once

#include "core/helpers/recorder/loader.h"

#include <bit>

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
    std::uint64_t size = 0; // 0 for all of an object.

    bool operator==(const Region&) const = default;
};

/// Updates the map after a call that succeeded.
void followMemory(const PlainCall& call, std::uint64_t result);
/// Returns the memory of all arguments of a launch or a command buffer, or the memory that any other command changes.
std::vector<Region> regionsOf(const PlainCall& call);

} // namespace cldeck::recorder
