// libcldeck-simulator.so: what Oclgrind calls. It hands each work-group to the observer that LaunchOptions asks for.
#include "core/base/own_process.h"
#include "core/base/strings.h"
#include "core/helpers/oclgrind/counter.h"
#include "core/helpers/oclgrind/stepper.h"

#include <oclgrind/Plugin.h>

#include <chrono>

namespace cldeck::sim {
namespace {

Link workerLink = {};

struct ThreadState {
    std::unique_ptr<Observer> observer; // Observes the group that this thread runs.
    std::uint64_t instructions = 0;
};
thread_local ThreadState thisThread;

Command exchange(const PluginMessage& pluginMessage)
{
    for (Bytes said = encode(pluginMessage);;) {
        std::size_t size = 0;
        const char* heard = workerLink.exchange(workerLink.worker, said.data(), said.size(), &size);
        auto command = decodeCommand({heard, size});
        if (command)
            return std::move(*command);
        said = encode(PluginMessage(command.error()));
    }
}

class SimulatorPlugin : public oclgrind::Plugin {
public:
    using Plugin::Plugin;

    [[nodiscard]] bool isThreadSafe() const override { return true; }

    void kernelBegin(const oclgrind::KernelInvocation* invocation) override
    {
        if (workerLink.worker == nullptr)
            return;
        m_launch = std::make_unique<SimulatedLaunch>(*invocation);
        const Command command = exchange(Ready{m_launch->code().sites()});
        m_launch->setOptions(std::holds_alternative<LaunchOptions>(command) ? std::get<LaunchOptions>(command)
                                                                            : LaunchOptions());
        m_lastResume = m_launch->orders().start;
        const Purpose purpose = m_launch->orders().purpose;
        if (purpose == Purpose::Debug || purpose == Purpose::FindWriter)
            useOneThread(*invocation);
        m_globalRaces = std::make_unique<RaceTable>();
        for (const Owner& owner : m_launch->buffers()) {
            if (!owner.isConst)
                m_globalRaces->watch(*m_context->getGlobalMemory(), owner.address);
        }
    }

    void kernelEnd(const oclgrind::KernelInvocation*) override
    {
        if (const auto launch = std::move(m_launch))
            launch->update([](Outcome& outcome) { exchange(outcome); });
        m_globalRaces.reset();
    }

    void workGroupBegin(const WorkGroup* group) override
    {
        if (!m_launch)
            return;
        thisThread.instructions = 0;
        const Purpose purpose = m_launch->orders().purpose;
        if (purpose == Purpose::Check) {
            thisThread.observer = std::make_unique<Checker>(*m_launch, *group, *m_globalRaces);
        } else if (purpose == Purpose::Profile) {
            thisThread.observer = std::make_unique<Counter>(*m_launch);
        } else if (purpose == Purpose::FindWriter) {
            thisThread.observer = std::make_unique<WriteWatch>(*m_launch);
        } else {
            thisThread.observer = std::make_unique<Stepper>(*m_launch, *group, *m_globalRaces, m_lastResume, exchange);
            static_cast<Stepper&>(*thisThread.observer).run();
        }
    }

    void workGroupComplete(const WorkGroup*) override
    {
        const auto observer = std::move(thisThread.observer);
        if (!observer)
            return;
        observer->finished();
        m_launch->update([this](Outcome& outcome) {
            ++outcome.groups;
            outcome.instructions += thisThread.instructions;
            tellProgress(outcome);
        });
    }

    /// Reports progress within a group: a large one can outlast the time-out without being an endless loop.
    void workItemComplete(const WorkItem* item) override
    {
        if (m_launch && m_launch->numberOf(*item) % 64 == 63)
            m_launch->update([this](const Outcome& outcome) { tellProgress(outcome); });
    }

    void instructionExecuted(const WorkItem* item, const llvm::Instruction* instruction,
                             const TypedValue& result) override
    {
        if (ThreadState& state = thisThread; state.observer) {
            ++state.instructions;
            state.observer->executed(*item, *instruction, result);
        }
    }

    void workGroupBarrier(const WorkGroup*, std::uint32_t fences) override
    {
        if (thisThread.observer)
            thisThread.observer->passedBarrier(fences);
    }

    void memoryAllocated(const Memory* memory, std::size_t address, std::size_t, cl_mem_flags,
                         const std::uint8_t*) override
    {
        if (thisThread.observer && memory->getAddressSpace() == oclgrind::AddrSpacePrivate)
            thisThread.observer->allocatedPrivate(*m_launch->invocation().getCurrentWorkItem(), address);
    }

    void memoryLoad(const Memory* memory, const WorkItem* item, std::size_t address, std::size_t size) override
    {
        pass({*memory, item, address, size, AccessUse::Read});
    }
    void memoryLoad(const Memory* memory, const WorkGroup*, std::size_t address, std::size_t size) override
    {
        pass({*memory, nullptr, address, size, AccessUse::Read});
    }
    void memoryStore(const Memory* memory, const WorkItem* item, std::size_t address, std::size_t size,
                     const std::uint8_t* data) override
    {
        pass({*memory, item, address, size, AccessUse::Write, false, data});
    }
    void memoryStore(const Memory* memory, const WorkGroup*, std::size_t address, std::size_t size,
                     const std::uint8_t* data) override
    {
        pass({*memory, nullptr, address, size, AccessUse::Write, false, data});
    }
    void memoryAtomicLoad(const Memory* memory, const WorkItem* item, oclgrind::AtomicOp, std::size_t address,
                          std::size_t size) override
    {
        pass({*memory, item, address, size, AccessUse::Read, true});
    }
    void memoryAtomicStore(const Memory* memory, const WorkItem* item, oclgrind::AtomicOp, std::size_t address,
                           std::size_t size) override
    {
        pass({*memory, item, address, size, AccessUse::Write, true});
    }

    /// The errors that the interpreter itself detects come only as text.
    void log(oclgrind::MessageType type, const char* message) override
    {
        if (!m_launch || type != oclgrind::ERROR)
            return;
        const std::string_view text = message;
        if (contains(text, "FATAL ERROR")) {
            m_launch->update([text](Outcome& outcome) { outcome.fatal = trimmed(lineOf(text, 2)); });
            return;
        }
        const WorkItem* item = m_launch->invocation().getCurrentWorkItem();
        const WorkGroup* group = m_launch->invocation().getCurrentWorkGroup();
        if (group != nullptr && contains(text, "divergence detected (barrier)"))
            reportDivergence(*group, contains(text, "Previous work-items") ? item : nullptr);
        else
            m_launch->report({.access = item != nullptr ? m_launch->accessSiteOf(*item, AccessUse::Read) : AccessSite(),
                              .text = Message::verbatim(std::string(trimmed(lineOf(text, 1))))},
                             0);
    }

private:
    void tellProgress(const Outcome& outcome)
    {
        if (const auto now = std::chrono::steady_clock::now(); now > m_nextNews) {
            m_nextNews = now + std::chrono::milliseconds(100);
            workerLink.progress(workerLink.worker, outcome.groups);
        }
    }

    /// The debugger's loop leaves the last work-item current while the group makes an asynchronous copy.
    static void pass(Access access)
    {
        if (access.item != nullptr && access.item->getState() != WorkItem::READY)
            access.item = nullptr;
        if (thisThread.observer)
            thisThread.observer->accessed(access);
    }

    /// Either `item` has reached a different barrier from the others; or it is null, and some work-items will never
    /// reach the barrier.
    void reportDivergence(const WorkGroup& group, const WorkItem* item)
    {
        const AccessSite first{m_launch->code().factsOf(group.getCurrentBarrier()).site};
        FindingFacts finding{FindingKind::BarrierDivergence, first};
        const Size3 size = group.getGroupSize();
        finding.size = size.x * size.y * size.z;
        std::int64_t waiting = 0;

        for (std::size_t number = finding.size; number-- > 0;) {
            const WorkItem& member = *group.getWorkItem(Size3(number, size));

            if (member.getState() == WorkItem::BARRIER && &member != item) {
                ++waiting;
                finding.access.item = m_launch->idsOf(member);
            }
        }
        if (item != nullptr)
            finding.other = std::exchange(finding.access, m_launch->accessSiteOf(*item, AccessUse::Read));
        else
            finding.index = waiting;
        m_launch->report(std::move(finding), 0);
    }

    std::unique_ptr<SimulatedLaunch> m_launch;
    std::unique_ptr<RaceTable> m_globalRaces;
    Resume m_lastResume;
    std::chrono::steady_clock::time_point m_nextNews;
};

} // namespace
} // namespace cldeck::sim

#pragma GCC visibility push(default)

extern "C" void cldeckAttach(const cldeck::sim::Link* link)
{
    cldeck::sim::workerLink = *link;
}

extern "C" void initializePlugins(oclgrind::Context* context)
{
    // This variable makes Oclgrind's builds keep their variables. Set any earlier, it would start Oclgrind's prompt.
    cldeck::setEnvironmentVariable("OCLGRIND_INTERACTIVE", "1");
    cldeck::sim::dropBuiltInPlugins(*context);
    static cldeck::sim::SimulatorPlugin plugin(context); // A worker has one context.
    context->registerPlugin(&plugin);
}

#pragma GCC visibility pop
