#include "core/trace/ledger/lent_memory.h"

#include "core/base/strings.h"

namespace cldeck {

void LentMemory::see(const trace::CallFields& call, Ordering::Step step)
{
    constexpr std::size_t loanLimit = 64;
    const std::string_view name = call.function.name;
    const auto bytesAt = [size = call("size")](std::uint64_t start) {
        return Box{{start}, {size != 0 ? start + size : UINT64_MAX, 1, 1}};
    };
    const auto hasEnded = [this](const Loan& loan) { return loan.step.precedes(m_ordering.host()); };
    std::erase_if(m_reads, hasEnded);
    const std::uint64_t source = contains(name, "Write") ? call("ptr") : call("src_ptr");
    const Loan write{call.index, step, bytesAt(source)};
    // The host may fill the memory until it sets a user event that the write waits for.
    if (source != 0 && !m_ordering.waitsForUserEvent() && !m_memory.isDevicesToo(call.index, source) &&
        std::ranges::none_of(m_reads, [&write](const Loan& read) { return read.bytes.overlaps(write.bytes); })) {
        if (m_writes.size() == loanLimit)
            m_writes.pop_front();
        m_writes.push_back(write);
    }
    const std::uint64_t target = contains(name, "Read") ? call("ptr") : call("dst_ptr") + call.result;
    if (target == 0 && call.id != FunctionId::clEnqueueNativeKernel)
        return;
    const Loan read{call.index, step, bytesAt(target)};
    std::erase_if(m_writes, [&read](const Loan& earlier) { return earlier.bytes.overlaps(read.bytes); });
    m_reads.push_back(read);
    if (m_reads.size() > loanLimit) { // One that covers all memory, and never ends, stands for them all.
        m_reads.assign(1, {call.index, {0, UINT32_MAX}, {}});
    }
}

void LentMemory::judge(const trace::HostChange& change)
{
    const auto write = std::ranges::find(m_writes, change.write,
                                         [this](const Loan& loan) { return m_trace.calls()[loan.call].enter; });
    if (write == m_writes.end() || write->step.precedes(m_ordering.host()) || m_trace.hasGaps())
        return;
    const FunctionId function = m_trace.calls()[write->call].function;
    m_problems.add(ProblemKind::HostMemoryChanged, {keyOf(function), m_trace.stackIdOf(write->call)}, [&] {
        return Problem{
            {},
            Severity::Error,
            Message::tr(
                "The host memory of %1 (call %2) changed before the program had waited for that write. Wait first, or pass CL_TRUE.")
                .with(apiFunction(function).name, write->call),
            write->call};
    });
}

} // namespace cldeck
