#include "core/helpers/recorder/overhead.h"

#include "core/helpers/recorder/process.h"

namespace cldeck::recorder {
namespace {

constinit thread_local int ownDepth = 0;

void noteOverhead(trace::OverheadKind kind, std::uint64_t ticks, std::uint64_t delay, std::uint64_t length)
{
    const std::uint64_t now = std::max(stream().now(), ticks);
    stream().writeAt(now, trace::bitsOf(trace::Code::Overhead), trace::bitsOf(kind), now - ticks, delay, length);
}

} // namespace

OwnTime::OwnTime() : m_start(stream().now())
{
    ++ownDepth;
}

OwnTime::~OwnTime()
{
    constexpr double shortest = 3000; // Nanoseconds. Less is not worth a record.
    if (--ownDepth > 0 || traceHeader() == nullptr)
        return;
    const double length = static_cast<double>(stream().now() - m_start) * traceHeader()->nanosecondsPerTick;
    if (length >= shortest)
        noteOverhead(trace::OverheadKind::Host, m_start, 0, static_cast<std::uint64_t>(length));
}

void noteCopyTime(cl_event copy, std::uint64_t ticks, bool awaited)
{
    const auto timeOf = [copy](cl_uint stage) { return ask<cl_ulong>(loader.clGetEventProfilingInfo, copy, stage); };
    const cl_ulong queued = timeOf(CL_PROFILING_COMMAND_QUEUED);
    const cl_ulong started = timeOf(CL_PROFILING_COMMAND_START);
    if (const cl_ulong ended = timeOf(CL_PROFILING_COMMAND_END); queued != 0 && queued <= started && started < ended)
        noteOverhead(awaited ? trace::OverheadKind::AwaitedCopy : trace::OverheadKind::Copy, ticks, started - queued,
                     ended - started);
}

} // namespace cldeck::recorder
