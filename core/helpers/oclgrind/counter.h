// Counts what each line costs in one work-group, and the coalescing, bank conflicts and divergence of its warps.
#pragma once

#include "core/helpers/oclgrind/launch.h"

#include <unordered_map>

namespace cldeck::sim {

class Counter : public Observer {
public:
    explicit Counter(SimulatedLaunch& launch) : m_launch(launch), m_counts(launch.code().sites().size()) {}

    void executed(const WorkItem& item, const llvm::Instruction& instruction, const TypedValue& result) override;
    void accessed(const Access& access) override;
    void passedBarrier(std::uint32_t) override { settle(); }
    void finished() override;

private:
    enum class RequestKind : std::uint8_t { Branch, GlobalRead, GlobalWrite, LocalRead, LocalWrite };

    /// What 32 neighbouring work-items did at one instruction. Oclgrind runs them one after the other, up to a barrier.
    struct Requests {
        RequestKind kind = RequestKind::Branch;
        std::uint32_t site = 0;
        const WorkItem* item = nullptr;
        std::size_t iteration = 0;                              // How often `item` has run the instruction.
        std::vector<std::vector<AddressRange>> iterations = {}; // For a branch, a range starts with the way taken.
    };

    void add(const WorkItem& item, RequestKind kind, AddressRange range);
    void settle();

    SimulatedLaunch& m_launch;
    std::vector<LineCounts> m_counts;
    std::vector<std::uint64_t> m_runs; // Of each instruction.
    std::uint32_t m_neighbourhood = 0;
    std::unordered_map<std::uint64_t, Requests> m_requests;
};

} // namespace cldeck::sim
