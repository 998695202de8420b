// Advice on how the host uses the API: builds, waits and allocations.
#include "core/base/lookup.h"
#include "core/base/units.h"
#include "core/trace/calls/recorded_program.h"
#include "core/trace/performance/advice.h"

#include <CL/cl.h>
#include <fmt/format.h>

namespace cldeck {

namespace {

using trace::none;

class RepeatedBuild : public AdviceRule {
public:
    void see(const SeenCall& seen) override
    {
        if (seen.call.id != FunctionId::clBuildProgram && seen.call.id != FunctionId::clCompileProgram)
            return;
        const RecordedProgram program = programOfBuild(seen.trace(), seen.call.index);
        if (program.units.empty())
            return;
        std::string key = program.units.front().fingerprint + program.options;
        for (const IncludedFile& header : program.units.front().headers)
            key += trace::fingerprintOf(header.text);
        // Another device needs a build of its own, and so may another context.
        seen.call.forEach(2, [&key](std::uint64_t device) { key += fmt::format(" {}", device); });
        const auto context =
            seen.ledger.stateOf(seen.trace().processOf(seen.call.index).handles.find(seen.call.at(0), seen.call.index))
                .context;
        if (context == none)
            return;
        const trace::CallFields creator(seen.trace(), seen.trace().objects()[context].created);
        key +=
            fmt::format(" {} {} {}", creator("devices"), creator("device_type"), creator.property(CL_CONTEXT_PLATFORM));
        const auto [known, isNew] = m_programs.try_emplace({&seen.trace().processOf(seen.call.index), key});
        known->second.add(seen.call.index, isNew ? 0 : seen.host.length());
    }

    void conclude(const Timeline&, std::vector<TimeAdvice>& into) override
    {
        for (auto& [key, advice] : m_programs) {
            if (advice.count < 2)
                continue;
            advice.kind = "repeated-build";
            advice.title = Message::tr("The same program is built again");
            advice.evidence =
                Message::tr("One source is built %1 {time|times} with the same options and devices, first at call %2.",
                            nullptr, advice.count, advice.calls.front());
            advice.remedy = Message::tr("Build it once, and keep the program and its kernels.");
            std::ranges::rotate(advice.calls, advice.calls.begin() + 1);
            into.push_back(std::move(advice));
        }
    }

private:
    std::map<std::pair<const trace::Process*, std::string>, TimeAdvice> m_programs;
};

/// PoCL compiles each of a program's kernels for the binary, also those that never run.
class FetchedBinaries : public AdviceRule {
public:
    void see(const SeenCall& seen) override
    {
        constexpr std::uint64_t shortest = 1'000'000;
        if (seen.call.id == FunctionId::clGetProgramInfo && seen.host.length() >= shortest &&
            holds(std::array<std::uint64_t, 2>{CL_PROGRAM_BINARY_SIZES, CL_PROGRAM_BINARIES}, seen.call("param_name")))
            m_advice.add(seen.call.index, seen.host.length());
    }

    void conclude(const Timeline& timeline, std::vector<TimeAdvice>& into) override
    {
        constexpr std::uint64_t least = 20'000'000;
        if (m_advice.potentialSaving < std::max(least, timeline.whole.length() / 50))
            return;
        m_advice.kind = "fetched-binaries";
        m_advice.title = Message::tr("Fetching binaries takes long");
        m_advice.evidence = Message::tr("Queries for the binaries of programs, or for their sizes, take %1 in all.")
                                .with(formatDuration(m_advice.potentialSaving));
        m_advice.remedy = Message::tr(
            "A driver may compile every kernel for such a query. Fetch a binary only to fill a cache, and leave unused kernels out of its program.");
        into.push_back(std::move(m_advice));
    }

private:
    TimeAdvice m_advice;
};

/// A wait is needless if the next command on that in-order queue would have waited by itself, and the host had nothing
/// to gain: no result to read, no time to ask for, and no memory of its own to get back.
class NeedlessWait : public AdviceRule {
public:
    void see(const SeenCall& seen) override
    {
        if (seen.made() != nullptr && (seen.made()->object == none || (seen.made()->flags & CL_MEM_USE_HOST_PTR) != 0))
            m_sharesMemory = true;
        if (seen.call.function.result == Meaning::QueueHandle &&
            (queueFlagsOf(seen.call) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0)
            m_outOfOrder.push_back(seen.trace()
                                       .processOf(seen.call.index)
                                       .handles.findNew(seen.call.result, seen.call.index, seen.trace().objects()));
        Thread& thread = m_threads[seen.trace().calls()[seen.call.index].thread];
        if (seen.call.id == FunctionId::clGetEventProfilingInfo || seen.call.id == FunctionId::clGetEventInfo)
            thread.wait = none;
        if (seen.call.function.isCommand())
            seeCommand(seen, thread);
        else if (seen.call.id == FunctionId::clFinish && seen.queue == thread.queue)
            seeFinish(seen, thread);
    }

    void conclude(const Timeline&, std::vector<TimeAdvice>& into) override
    {
        constexpr std::uint64_t least = 10;
        m_finishes.kind = "needless-finish";
        m_finishes.title = Message::tr("clFinish waits for nothing that the host needs");
        m_finishes.evidence =
            Message::tr(
                "Calls of clFinish on an idle queue, or just before more commands for the same in-order queue: %1.")
                .with(m_finishes.count);
        m_finishes.remedy =
            Message::tr("Leave them out. An in-order queue keeps the order, and a blocking read waits by itself.");
        m_blocking.kind = "needless-blocking";
        m_blocking.title = Message::tr("Transfers block the host needlessly");
        m_blocking.evidence =
            Message::tr("Blocking transfers whose next command waits for them anyway: %1.").with(m_blocking.count);
        m_blocking.remedy = Message::tr("Pass CL_FALSE, and leave the host's memory alone until the next wait.");
        for (TimeAdvice* advice : {&m_finishes, &m_blocking}) {
            if (advice->count >= least)
                into.push_back(std::move(*advice));
        }
    }

private:
    struct Thread {
        trace::ObjectIndex queue = none;
        trace::CallIndex wait = none; // A wait that is needless if the right command follows.
        std::uint64_t waited = 0;
        Transfer waitedFor = {};
        std::uint64_t lastEnd = 0;
        bool isIdle = false;
        bool hostMemoryIsLent = false;
    };

    void seeFinish(const SeenCall& seen, Thread& thread)
    {
        if (thread.isIdle) {
            m_finishes.add(seen.call.index, seen.host.length());
        } else if (!thread.hostMemoryIsLent && !m_sharesMemory) {
            thread.wait = seen.call.index;
            thread.waited = seen.host.length();
            thread.waitedFor = {};
        }
        thread.isIdle = true;
        thread.hostMemoryIsLent = false;
    }

    void seeCommand(const SeenCall& seen, Thread& thread)
    {
        using enum Transfer::Kind;
        const Transfer& now = seen.transfer;
        const Transfer& before = thread.waitedFor;
        const bool inOrder = seen.queue != none && !holds(m_outOfOrder, seen.queue);
        const bool follows = before.kind == None ||
                             (before.kind == Upload && (now.kind != Upload || now.from.offset != before.from.offset)) ||
                             (before.kind == Download && now.kind == Download && now.to.offset != before.to.offset);
        // Leaving a wait out can save no more than the wait took, nor than the device then stood still.
        if (thread.wait != none && seen.queue == thread.queue && inOrder && follows)
            (before.kind == None ? m_finishes : m_blocking)
                .add(thread.wait, seen.device && thread.lastEnd != 0
                                      ? std::min(thread.waited, Period{thread.lastEnd, seen.device->start}.length())
                                      : 0);
        const bool blocks = isBlocking(seen.call);
        const bool lends = now.kind == Upload || now.kind == Download || now.kind == Map;
        thread = {seen.queue,
                  blocks && now.kind != Map && !thread.hostMemoryIsLent ? seen.call.index : none,
                  seen.ownTime(),
                  now,
                  seen.device ? seen.device->end : 0,
                  blocks && inOrder,
                  !blocks && (lends || thread.hostMemoryIsLent)};
    }

    std::map<std::uint32_t, Thread> m_threads;
    std::vector<trace::ObjectIndex> m_outOfOrder;
    bool m_sharesMemory = false;
    TimeAdvice m_finishes;
    TimeAdvice m_blocking;
};

class AllocationInLoop : public AdviceRule {
public:
    void see(const SeenCall& seen) override
    {
        const auto& all = seen.ledger.memory().all();
        if (const Memory* made = seen.made(); made != nullptr && !made->isView) {
            Size& size = m_sizes[made->size];
            if (size.spare > 0) {
                --size.spare;
                size.advice.add(seen.call.index, seen.host.length());
            }
            m_alive[made->handle] = made->root;
        } else if (seen.call.id == FunctionId::clReleaseMemObject || seen.call.function.freedPointer() >= 0) {
            const auto alive = m_alive.find(
                seen.call.at(seen.call.id == FunctionId::clReleaseMemObject ? 0 : seen.call.function.freedPointer()));
            if (alive == m_alive.end() || all[alive->second].freed == none)
                return;
            Size& size = m_sizes[all[alive->second].size];
            ++size.spare;
            size.advice.potentialSaving += size.advice.count > 0 ? seen.host.length() : 0;
            m_alive.erase(alive);
        }
    }

    void conclude(const Timeline&, std::vector<TimeAdvice>& into) override
    {
        constexpr std::uint64_t least = 8;
        for (auto& [bytes, size] : m_sizes) {
            if (size.advice.count < least)
                continue;
            size.advice.kind = "allocation-in-loop";
            size.advice.title = Message::tr("Memory is allocated in a loop");
            size.advice.evidence = Message::tr("Allocations of %1 after one of that size had been freed: %2.")
                                       .with(formatBytes(bytes), size.advice.count);
            size.advice.remedy =
                Message::tr("Allocate once and reuse it. Most drivers also pay at the first use of new memory.");
            into.push_back(std::move(size.advice));
        }
    }

private:
    struct Size {
        std::uint64_t spare = 0;
        TimeAdvice advice;
    };
    std::map<std::uint64_t, Size> m_sizes;
    std::unordered_map<std::uint64_t, MemoryIndex> m_alive;
};

} // namespace

void addCallRules(AdviceRules& rules)
{
    rules.push_back(std::make_unique<RepeatedBuild>());
    rules.push_back(std::make_unique<FetchedBinaries>());
    rules.push_back(std::make_unique<NeedlessWait>());
    rules.push_back(std::make_unique<AllocationInLoop>());
}

} // namespace cldeck
