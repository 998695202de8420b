// Goes through a plan's steps in the order in which they run, with every iteration of every loop.
#pragma once

#include "core/model/plan.h"

namespace cldeck {

class StepWalk {
public:
    explicit StepWalk(const std::vector<StepPlan>& steps) : m_steps(steps) {}

    /// The next launch, copy, fill or swap. Null at the end.
    const StepPlan* next()
    {
        while (m_next < m_steps.size()) {
            const StepPlan& step = m_steps[m_next++];
            if (const auto* loop = std::get_if<PlannedLoop>(&step))
                m_loops.push_back({m_next, loop->iterations});
            else if (!std::holds_alternative<LoopEnd>(step))
                return &step;
            else if (++m_loops.back().iteration < m_loops.back().iterations)
                m_next = m_loops.back().start;
            else
                m_loops.pop_back();
        }
        return nullptr;
    }

    /// The index and loop iterations of the step that next() returned last, from 0. The outermost loop comes first.
    [[nodiscard]] std::size_t index() const { return m_next - 1; }
    [[nodiscard]] Sizes iterations() const
    {
        Sizes iterations;
        for (const Loop& loop : m_loops)
            iterations.push_back(loop.iteration);
        return iterations;
    }

private:
    struct Loop {
        std::size_t start;
        std::uint64_t iterations;
        std::uint64_t iteration = 0;
    };

    const std::vector<StepPlan>& m_steps;
    std::vector<Loop> m_loops;
    std::size_t m_next = 0;
};

} // namespace cldeck
