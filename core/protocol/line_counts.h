// What a source line costs, and the rules by which the simulator and the device both count it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

namespace cldeck {

using AddressRange = std::pair<std::uint64_t, std::uint64_t>; // Start and end.

/// What the consecutive work-items of a sub-group do in the same iteration is one request, or one branch.
struct LineCounts {
    std::uint64_t executions = 0; // Of the part of the line that ran most often.
    std::uint64_t operations = 0;
    std::uint64_t flops = 0;
    std::uint64_t globalBytes = 0;
    std::uint64_t localBytes = 0;
    std::uint64_t atomics = 0;
    /// The distinct bytes of global requests, those of the fewest sectors that could hold them, and those of the
    /// sectors that they touch.
    std::uint64_t wantedBytes = 0;
    std::uint64_t leastSectorBytes = 0;
    std::uint64_t sectorBytes = 0;
    /// The passes that local requests would take without bank conflicts; `passes` includes the conflicts.
    std::uint64_t leastPasses = 0;
    std::uint64_t passes = 0;
    std::uint64_t branches = 0;
    std::uint64_t divergentBranches = 0; // The branches at which a sub-group diverged.

    LineCounts& operator+=(const LineCounts& other);
    // A request's ranges must be sorted, and none empty.
    void addGlobalRequest(std::span<const AddressRange> request, std::uint64_t sectorSize);
    void addLocalRequest(std::span<const AddressRange> request, std::uint64_t banks);
};

/// Calls `visit` once with the number of each unit that any of the ranges touches. The ranges must be sorted.
template <typename Visit>
void eachUnit(std::span<const AddressRange> ranges, std::uint64_t unit, const Visit& visit)
{
    std::uint64_t next = 0;
    for (const auto& [from, to] : ranges) {
        for (next = std::max(next, from / unit); next <= (to - 1) / unit; ++next)
            visit(next);
    }
}

/// For a built-in function that returns floats. Additions and multiplications count as on paper, and any other
/// function as one for each lane.
std::uint32_t flopsOfBuiltin(std::string_view name, std::uint32_t lanes);

} // namespace cldeck
