// Launches a kernel's counting copy with a buffer that is large enough, and reads its numbers back.
#pragma once

#include "core/kernel_debug/instrumented_launch.h"
#include "core/protocol/count_legend.h"

namespace cldeck {

/// The addresses that the work-items of a few groups have accessed.
struct AddressSample {
    std::uint64_t groups = 0;
    std::uint64_t groupSize = 0;
    std::uint64_t visits = 0;
    Bytes words = {};

    /// The low 32 bits of the address, if that work-item made that visit.
    [[nodiscard]] std::optional<std::uint64_t> at(std::uint64_t access, std::uint64_t visit, std::uint64_t group,
                                                  std::uint64_t item) const;
};

struct RawCounts {
    counting::BufferLayout layout;
    std::vector<std::uint32_t> header = {}; // All that precedes the totals.
    std::vector<std::uint64_t> totals = {};
    AddressSample sample = {};
    RunResult run = {}; // The session's last.

    [[nodiscard]] std::uint64_t ofBranch(std::size_t branch, counting::BranchWord word) const;
    [[nodiscard]] std::uint64_t ofBranch(std::size_t branch, counting::BranchTotal total) const;
    [[nodiscard]] std::uint64_t ofAtomic(std::size_t atomic, counting::AtomicWord word) const;
};

/// The instance's launch must have a local size. `lanes` is the width of a sub-group.
Result<RawCounts> runCounting(Session& session, const RunPlan& plan, const Build& copy, const LaunchInstance& instance,
                              const counting::Legend& legend, std::uint64_t lanes, const Supervision& supervision);

} // namespace cldeck
