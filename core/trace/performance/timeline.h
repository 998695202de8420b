// What the host's threads and the devices' queues did when. Once built it does not change, so any thread may read it.
#pragma once

#include "core/base/message.h"
#include "core/trace/format/objects.h"

#include <map>
#include <span>

namespace cldeck {

/// In nanoseconds from the start of the recording.
struct Period {
    std::uint64_t start = 0;
    std::uint64_t end = 0;

    [[nodiscard]] std::uint64_t length() const { return end > start ? end - start : 0; }
    [[nodiscard]] bool touches(const Period& other) const { return start <= other.end && other.start <= end; }
    [[nodiscard]] Period within(const Period& other) const
    {
        return {std::max(start, other.start), std::min(end, other.end)};
    }
    bool operator==(const Period&) const = default;
};

/// Up to Build, the work is in the host's rows; the rest is the device's, but for the host's named ranges.
enum class Work : std::uint8_t { Call, Wait, Recorder, Build, Kernel, Upload, Download, OnDevice, Marker, Range };
Message labelOf(Work work);
constexpr bool movesMemory(Work work)
{
    return work >= Work::Upload && work <= Work::OnDevice;
}

/// What totals are grouped by: a function, a kernel at one size, or a function that moves memory in one direction.
struct Group {
    Work work = Work::Call;
    std::string name;
    std::string global = {}; // A kernel's sizes.
    std::string local = {};

    [[nodiscard]] std::string sizes() const { return global + (local.empty() ? "" : " / " + local); }
    auto operator<=>(const Group&) const = default;
};

struct Span : Period {
    trace::CallIndex call = 0;
    std::uint32_t group = 0;
};

/// A row's spans are sorted and do not overlap. A thread or queue whose spans overlap takes several rows.
struct TimelineRow {
    Message title;
    std::uint32_t lane = 0;             // The same for the rows of one thread or queue.
    std::uint32_t device = trace::none; // `none` for a host thread.
    std::vector<Span> spans = {};

    [[nodiscard]] std::span<const Span> during(const Period& period) const;
};

/// A command that was seen to end.
struct TimedCommand : Span {
    std::uint64_t bytes = 0;
    std::uint64_t called = 0; // When the enqueuing call began; callRow is that call's row.
    std::uint32_t callRow = trace::none;
    std::uint32_t row = 0;
    std::uint32_t firstWait = 0; // An index into Timeline::waits.
    std::uint32_t waitCount = 0;
};

struct TimelineDevice {
    std::string name;
    bool isFpga = false;
    bool onHostClock = false; // If set, the device's times are upper bounds.
};

struct Timeline {
    Period whole;
    std::vector<Group> groups;
    std::vector<TimelineDevice> devices;
    std::vector<TimelineRow> rows;      // The host's rows come first.
    std::vector<TimedCommand> commands; // By call.
    std::vector<trace::CallIndex> waits;

    /// Returns null if the call has no timed command.
    [[nodiscard]] const TimedCommand* commandOf(trace::CallIndex call) const;
    /// The calls that made the events in the command's wait list.
    [[nodiscard]] std::span<const trace::CallIndex> waitsOf(const TimedCommand& command) const
    {
        return std::span(waits).subspan(command.firstWait, command.waitCount);
    }
};

/// Collects spans in any order, and lays them out in rows.
class TimelineBuilder {
public:
    std::uint32_t groupOf(const Group& group);
    std::uint32_t addDevice(TimelineDevice device);
    TimelineDevice& device(std::uint32_t index) { return m_timeline.devices[index]; }
    std::uint32_t addLane(Message title, std::uint32_t device);

    void addCall(std::uint32_t lane, const Span& span);
    /// Commands must be added in the order of their calls. `row` and `callRow` are lanes here.
    void addCommand(TimedCommand command, std::span<const trace::CallIndex> waits);
    Timeline finish(Period least);

private:
    /// Returns the index of the lane's first row.
    std::uint32_t layOut(TimelineRow& lane);

    Timeline m_timeline;
    std::map<Group, std::uint32_t> m_groups;
    std::vector<TimelineRow> m_lanes;
};

/// A span, or several that are too narrow to be told apart.
struct Block : Period {
    const Span* first = nullptr;
    std::uint64_t count = 1;
};
/// Merges spans that are shorter than `least` and no further apart than that. The cost depends on the width shown, not
/// on the number of spans.
void foldRow(const TimelineRow& row, const Period& shown, std::uint64_t least, std::vector<Block>& into);

} // namespace cldeck
