// Notes which work-items of one work-group write to the byte that LaunchOptions::watched names.
#pragma once

#include "core/helpers/oclgrind/launch.h"

namespace cldeck::sim {

class WriteWatch : public Observer {
public:
    explicit WriteWatch(SimulatedLaunch& launch) : m_launch(launch)
    {
        const std::optional<WatchedByte>& spot = launch.orders().watched;
        for (const Owner& owner : launch.buffers()) {
            if (spot && owner.region.argument == spot->argument)
                m_address = owner.address + spot->offset;
        }
    }

    void accessed(const Access& access) override
    {
        if (access.use != AccessUse::Write || access.item == nullptr || m_address == 0 ||
            access.memory.getAddressSpace() != oclgrind::AddrSpaceGlobal || m_address - access.address >= access.size)
            return;
        m_last = m_launch.accessSiteOf(*access.item, AccessUse::Write);
        m_lastWrites = ++m_writes[access.item];
    }

    /// Ends the launch if there was a write.
    void finished() override
    {
        if (!m_last)
            return;
        groupsToRun(m_launch.invocation()).clear();
        m_launch.update([this](Outcome& outcome) {
            outcome.writer = m_last;
            outcome.writes = m_lastWrites;
        });
    }

    [[nodiscard]] std::uint64_t writesOf(const WorkItem& item) const { return m_writes.lookup(&item); }

private:
    SimulatedLaunch& m_launch;
    std::uint64_t m_address = 0;
    llvm::DenseMap<const WorkItem*, std::uint64_t> m_writes;
    std::optional<AccessSite> m_last;
    std::uint64_t m_lastWrites = 0;
};

} // namespace cldeck::sim
