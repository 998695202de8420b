// Runs one work-group for the debugger, in place of Oclgrind's own loop.
//
// Oclgrind runs each work-item up to a barrier before it starts the next. Here they go line by line together, as on a
// GPU: those that are furthest up in the code go first, so all meet again after a branch or a loop.
#pragma once

#include "core/helpers/oclgrind/checker.h"
#include "core/helpers/oclgrind/simulated_frame.h"
#include "core/helpers/oclgrind/write_watch.h"

namespace cldeck::sim {

using Exchange = std::function<Command(const PluginMessage&)>;

class Stepper : public Observer {
public:
    /// `wish` is the user's last command, which outlasts the group.
    Stepper(SimulatedLaunch& launch, const WorkGroup& group, RaceTable& globalRaces, Resume& resume, Exchange exchange);

    /// Returns when every work-item has finished.
    void run();

    void executed(const WorkItem& item, const llvm::Instruction& instruction, const TypedValue& result) override
    {
        m_checker.executed(item, instruction, result);
    }
    void accessed(const Access& access) override;
    void allocatedPrivate(const WorkItem& item, std::uint64_t address) override
    {
        m_checker.allocatedPrivate(item, address);
    }
    void passedBarrier(std::uint32_t fences) override { m_checker.passedBarrier(fences); }

private:
    struct Call {
        const llvm::Instruction* place = nullptr; // The last instruction with a line; in a caller, the call.
        std::uint32_t site = 0;
    };
    struct Lane {
        WorkItem* item = nullptr;
        Ids ids;
        std::vector<Call> calls{1};               // The call stack, starting with the kernel.
        std::vector<std::uint32_t> position = {}; // Set while the lane is at the start of a line.
    };

    void advance(Lane& lane);
    std::vector<Lane*> nextWave();
    void considerStopping(const std::vector<Lane*>& wave);
    void stopForFindings();
    void halt(Halt why);
    PluginMessage answer(const Command& command);
    [[nodiscard]] Halt describe(Halt why) const;
    [[nodiscard]] std::vector<Owner> memories() const;
    [[nodiscard]] Lane* find(const Ids& ids);
    [[nodiscard]] std::optional<SimulatedFrame> frameViewOf(const Lane& lane, std::size_t depth);
    Rows survey(const EvaluateInGroup& request);

    SimulatedLaunch& m_launch;
    WorkGroup& m_group;
    Checker m_checker;
    WriteWatch m_watch;
    Resume& m_lastResume;
    Exchange m_exchange;
    std::vector<Lane> m_lanes;
    Lane* m_chosen = nullptr; // The selected work-item; null while it is in another group.
    std::size_t m_strideDepth = 1;
    bool m_awaitsWrite;
};

} // namespace cldeck::sim
