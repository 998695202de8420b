// Remembers who last touched each word of a memory, to find two accesses that nothing orders.
#pragma once

#include "core/helpers/oclgrind/launch.h"

namespace cldeck::sim {

struct PastAccess {
    std::uint32_t group = 0;
    std::uint32_t epoch = 0; // How many barriers that fence this memory the group had passed.
    std::uint32_t site = 0;
    std::uint16_t item = 0;
    bool present = false;
    bool writes = false;
    /// A volatile load or a compare-and-swap: the halves of a retry loop, which tolerates a stale value.
    bool retries = false;
};

class RaceTable {
public:
    /// Only allocations registered here are watched. Call it before any thread calls touch().
    void watch(const Memory& memory, std::uint64_t address);

    [[nodiscard]] bool watches(const Access& access) const;

    struct Clash {
        PastAccess earlier;
        std::uint64_t address;
    };
    /// Thread-safe, and only for watched memory. Writing the value that another work-item has just written is no race.
    std::optional<Clash> touch(const Access& access, const PastAccess& now);

private:
    struct Cell {
        PastAccess written;
        // Each pair has the latest access, and one by another work-item: from another group, if there was any.
        std::array<PastAccess, 2> atomic;
        std::array<PastAccess, 2> read;
    };
    /// Has a cell for each word until a smaller access comes, and then one for each byte.
    using Page = std::vector<Cell>;
    static constexpr std::uint64_t pageBytes = 256;

    static const PastAccess* rivalIn(const Cell& cell, const Access& access, const PastAccess& now, bool sameValue);

    std::vector<std::vector<Page>> m_allocations;
    std::array<std::mutex, 61> m_locks;
};

} // namespace cldeck::sim
