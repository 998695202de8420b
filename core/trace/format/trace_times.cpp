// Puts the device times of a trace's commands on the host's clock, and adds them up by kernel.
#include "core/base/lookup.h"
#include "core/model/kernel_names.h"
#include "core/trace/format/trace.h"

namespace cldeck::trace {
namespace {

struct RawTimes {
    std::int32_t status = 0;
    std::uint64_t queued = 0; // On the device's clock. The other times are relative to it.
    std::uint64_t submitted = 0;
    std::uint64_t started = 0;
    std::uint64_t ended = 0;

    explicit RawTimes(Fields fields)
        : status(toStatus(fields.number())), queued(fields.number()), submitted(fields.number()),
          started(fields.number()), ended(fields.number())
    {
    }

    /// rusticl counts 0, 1, 2, 3; other drivers give nothing, or an end before the start.
    [[nodiscard]] bool isUsable() const { return queued != 0 && started <= ended && ended < (std::uint64_t{1} << 52U); }
};

} // namespace

std::uint32_t Trace::totalNamed(const std::string& symbol)
{
    const auto total =
        static_cast<std::uint32_t>(std::ranges::find(m_kernels, symbol, &KernelTotal::symbol) - m_kernels.begin());
    if (total == m_kernels.size())
        m_kernels.push_back({readableKernelName(symbol), symbol});
    return total;
}

void Trace::noteOverhead(const Record& record, const AuthorState& author)
{
    constexpr std::uint64_t longest = std::uint64_t{1} << 52U;
    Fields fields = record.fields;
    const auto kind = static_cast<OverheadKind>(fields.number());
    std::uint64_t start = timeOf(record) - std::min(timeOf(record), nanoseconds(fields.number()));
    start += fields.number() % longest;
    const CallIndex index = author.open.empty() ? author.last : author.open.back().call;
    const Overhead overhead{start, start + (fields.number() % longest), index};
    if (index == none)
        return;
    m_overheads.push_back(overhead);
    const Call& call = m_calls[index];
    if (kind == OverheadKind::Host && call.leave == 0) {
        m_overheadWithin[call.enter] += overhead.end - overhead.start;
    } else if (kind == OverheadKind::AwaitedCopy && call.leave != 0) {
        const std::uint64_t first = std::max(overhead.start, call.start);
        const std::uint64_t waited =
            std::min(std::max(std::min(overhead.end, call.start + spanOf(call)), first) - first, durationOf(call));
        m_overheadWithin[call.enter] += waited;
        m_functions[static_cast<std::size_t>(call.function)].nanoseconds -= call.fold == Fold::None ? waited : 0;
    }
}

void Trace::noteCommand(std::uint32_t index, const HandleSpace& handles)
{
    Command& command = m_commands[index];
    const Call& call = m_calls[command.call];
    m_untimed.emplace(call.enter, index);
    if (isLaunch(call.function) && (call.fold == Fold::None || call.fold == Fold::Paused))
        m_launches.insert(std::ranges::upper_bound(m_launches, command.call), command.call);
    if (const std::string kernels = kernelsInCommandBuffer(command.call); !kernels.empty() && call.fold == Fold::None) {
        command.kernel = totalNamed(kernels);
        ++m_kernels[command.kernel].count;
    }
    if (!isLaunch(call.function) || call.fold != Fold::None)
        return;
    Fields inputs = inputsOf(call);
    inputs.number();
    const ObjectIndex kernel = handles.find(inputs.number(), command.call);
    std::uint32_t unnamed = none;
    const Kernel* signature = signatureOf(kernel);
    std::uint32_t& total = signature != nullptr ? m_signatures[m_objects[kernel].detail].second : unnamed;
    if (total == none)
        total = totalNamed(signature != nullptr ? signature->name : "?");
    command.kernel = total;
    ++m_kernels[total].count;
}

void Trace::noteTimes(const Record& record)
{
    Fields fields = record.fields;
    const auto untimed = m_untimed.find(fields.number());
    if (untimed == m_untimed.end())
        return;
    Command& command = m_commands[untimed->second];
    m_untimed.erase(untimed);
    const Call& call = m_calls[command.call];
    const RawTimes times(fields);
    command.times = record.offset;
    if (times.status != 0) {
        m_failedLater.insert(command.call);
        return;
    }

    const ObjectIndex queue = queueOf(command.call);
    DeviceClock& clock = m_clocks[queue != none ? m_objects[queue].detail : none];
    std::uint64_t length = times.ended - times.started;
    if (times.isUsable()) {
        // A command is queued during its call. Adjusting the offset just enough to satisfy that tracks clock drift.
        const auto guess = static_cast<std::int64_t>(times.queued + clock.offset.value_or(call.start - times.queued));
        const auto earliest = static_cast<std::int64_t>(call.start);
        const auto endedBy = static_cast<std::int64_t>(timeOf(record)) - static_cast<std::int64_t>(times.ended);
        const auto latest = std::max(earliest, std::min(earliest + static_cast<std::int64_t>(spanOf(call)), endedBy));
        command.queued = static_cast<std::uint64_t>(std::clamp(guess, earliest, latest));
        clock.offset = command.queued - times.queued;
    } else {
        // Only the time when the command was seen to be complete is known. `queued` holds it, and the duration follows
        // from it. rusticl can mark a command as complete after one that was queued behind it, whose end is then the
        // bound.
        const bool overtaken = queue == clock.lastQueue && command.call < clock.lastCall;
        const std::uint64_t start = std::max(call.start, overtaken ? clock.endBefore : clock.lastEnd);
        command.queued = std::max(start, overtaken ? clock.lastEnd : timeOf(record));
        length = command.queued - start;
        if (overtaken)
            clock.endBefore = command.queued;
        else
            clock = {clock.offset, command.call, queue, command.queued, clock.lastEnd};
        m_hostLengths[command.call] = length;
    }
    if (command.kernel == none)
        return;
    KernelTotal& total = m_kernels[command.kernel];
    total.onHostClock = total.onHostClock || !times.isUsable();
    total.nanoseconds += length;
    total.fastest = ++total.timed == 1 ? length : std::min(total.fastest, length);
    if (length >= total.slowest) {
        total.slowest = length;
        total.slowestCall = command.call;
    }
}

std::optional<DeviceTimes> Trace::timesOf(CallIndex call) const
{
    if (!apiFunction(m_calls[call].function).isCommand())
        return std::nullopt;
    const Command& command = *std::ranges::lower_bound(m_commands, call, {}, &Command::call);
    auto record = m_reader.at(command.times);
    if (!record)
        return std::nullopt;
    record->fields.number();
    const RawTimes times(record->fields);
    const std::uint64_t at = command.queued;
    if (times.status != 0)
        return DeviceTimes{times.status};
    if (const auto length = m_hostLengths.find(call); length != m_hostLengths.end())
        return DeviceTimes{0, true, m_calls[call].start, at - length->second, at - length->second, at};
    return DeviceTimes{
        0, false, at, at + std::min(times.submitted, times.started), at + times.started, at + times.ended};
}

} // namespace cldeck::trace
