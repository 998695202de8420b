// The profiler's pass. It counts how often each stretch of code without a branch runs, and which ways branches go.
//
// A work-item counts in private variables, and adds them to the totals where it ends. The work-items of a few groups
// also store the addresses that they access. No barrier and no return is added.
#pragma once

#include "core/protocol/count_legend.h"
#include "core/rewriter/pass.h"

namespace cldeck::rewriter {

class CountPass : public Pass {
public:
    explicit CountPass(std::span<const Unit> units) : Pass(units, true) {}

    /// The result has no units if these units do not define the kernel.
    Instrumented instrument(std::string_view kernel);

private:
    /// How an access uses its memory.
    struct Use {
        std::uint64_t bytes = 0;
        unsigned times = 1; // 2 for a load and a store.
        bool isAtomic = false;
        bool isSampled = true;
        std::uint64_t span = 0; // If it is more than `bytes`: the vector whose components are accessed.
    };

    // count_pass.cpp: functions, statements and regions.
    std::string hiddenParameters(const Function& function) override;
    std::string body(const Function& function) override;
    std::string rewritten(const Node& node) override;
    std::string prelude() override;
    std::uint32_t newRegion(std::optional<std::uint32_t> within);
    std::uint32_t firstRegionOf(const Piece& function);
    /// Makes this the current region, and returns the expression that counts it.
    std::string enter(std::uint32_t region);
    /// Rewrites a statement or an expression as this region.
    std::string inRegion(std::uint32_t region, const Node& node);
    /// Rewrites a child of the block that is being rewritten.
    std::string inSequence(const Node& statement, const Node& block, std::uint32_t first);
    std::string condition(const Node& node, counting::Branch branch);
    std::string ifStatement(const Node& node);
    std::string loop(const Node& node, const Node& test, const Node& repeated);
    std::string expression(const Node& node);
    [[nodiscard]] SourceLine lineAt(TokenIndex token) const { return lineOf(outline().token(token).at); }
    /// The current region's cost on the node's line.
    counting::Cost& costAt(const Node& node);
    void addGap(const Node& node, CheckGap::Kind kind, std::string_view name = {});

    // count_memory.cpp: accesses and calls.
    /// An lvalue that is not accessed.
    std::string place(const Node& node);
    /// An lvalue that is accessed.
    std::string accessed(const Node& node, bool reads, bool writes);
    /// Counts an access, and returns the statements that observe the address in `pointer`.
    std::string observe(const Node& node, const std::string& pointer, Space space, const Use& use);
    std::string call(const Node& node);
    std::string callWithPointers(const Node& node);
    std::string countCopy(const Node& node, const std::string& elements);
    std::string newName() { return "cldeck_" + std::to_string(m_names++); }

    counting::Legend m_legend;
    std::vector<CheckGap> m_gaps;
    std::map<const Piece*, std::uint32_t> m_firstRegions;
    std::string_view m_kernel;
    bool m_isInKernel = false;
    std::map<const Unit*, bool> m_hasPacked;
    std::uint32_t m_region = 0;
    std::uint64_t m_names = 0;
};

} // namespace cldeck::rewriter
