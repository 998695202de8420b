// A trace's index: its calls in chronological order, and what can be derived from them. The rest stays in the file.
#pragma once

#include "core/base/large_list.h"
#include "core/trace/format/notes.h"
#include "core/trace/format/objects.h"

#include <memory>
#include <set>

#include <stop_token>

namespace cldeck::trace {

struct Call {
    std::uint64_t start = 0; // Times are in nanoseconds from the start of the recording.
    std::uint64_t enter = 0; // The offsets of the call's records. `leave` is 0 until it has returned.
    std::uint64_t leave = 0;
    std::uint32_t thread = 0;
    std::int16_t status = 0;
    FunctionId function = {};
    Fold fold = Fold::None;
};
static_assert(sizeof(Call) == 32);

struct Process {
    std::uint64_t id = 0;
    std::string commandLine;
    std::string loader; // Empty where the recorder was a layer.
    bool exited = false;
    HandleSpace handles;
    std::map<std::pair<std::uint64_t, std::uint64_t>, Bytes> facts; // By device and CL_DEVICE_ constant.
};

struct Thread {
    Process* process = nullptr;
    std::uint32_t systemId = 0;
};

/// A command's stages on the host's clock.
struct DeviceTimes {
    std::int32_t status = 0; // With an error there are no times.
    /// The device's clock was unusable. The command then ran at some time between `started` and `ended`.
    bool onHostClock = false;
    std::uint64_t queued = 0;
    std::uint64_t submitted = 0;
    std::uint64_t started = 0;
    std::uint64_t ended = 0;
};

/// Time that the recorder took for itself, on the host or with its copies on a device.
struct Overhead {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    CallIndex call = 0; // The thread's latest call.
};

/// The host memory that a non-blocking write was given had changed before a later call.
struct HostChange {
    std::uint64_t write = 0; // The offset of the write's entry record.
    CallIndex before = 0;
};

/// A part of the run that the application has named through <cldeck/ranges.h>.
struct NamedRange {
    std::string name;
    std::uint64_t start = 0;
    std::uint64_t end = UINT64_MAX; // If it was never ended.
    std::uint32_t author = 0;       // The same for the ranges of one thread.
};

/// Folded calls count in no total.
struct FunctionTotal {
    std::uint64_t count = 0;
    std::uint64_t failures = 0;
    std::uint64_t nanoseconds = 0;
};

struct KernelTotal {
    std::string name; // The readable form of `symbol`.
    std::string symbol;
    std::uint64_t count = 0;
    std::uint64_t timed = 0;
    std::uint64_t nanoseconds = 0;
    std::uint64_t fastest = 0;
    std::uint64_t slowest = 0;
    CallIndex slowestCall = none;
    bool onHostClock = false;
};

/// Not thread-safe: only one thread at a time may use it.
class Trace {
public:
    /// Opens the trace, and reads only its header.
    static Result<std::unique_ptr<Trace>> open(const fs::path& path);
    /// Opens the trace and indexes all of it. `onCalls` periodically gets the number of calls found so far.
    static Result<std::unique_ptr<Trace>> read(const fs::path& path, const std::stop_token& stop = {},
                                               const std::function<void(std::uint64_t)>& onCalls = {});

    void refresh() { m_reader.refresh(); }
    /// Reads up to this many records. Returns false once there are no more for now.
    bool advance(std::uint64_t records);
    [[nodiscard]] std::uint64_t recordsRead() const { return m_recordsRead; }

    [[nodiscard]] const fs::path& path() const { return m_path; }
    [[nodiscard]] const RecordReader& records() const { return m_reader; }
    [[nodiscard]] const std::string& commandLine() const { return m_commandLine; }
    /// The recorded command, with the variables that were set for it or that choose a driver. It comes from a file, so
    /// the user must see it before it is run.
    [[nodiscard]] const Invocation& invocation() const { return m_invocation; }
    /// The kernel launches that the driver accepted, by launch number. Those made during a pause count too.
    [[nodiscard]] const std::deque<CallIndex>& launches() const { return m_launches; }
    /// resumed() is when the recording was resumed, or 0. lastExit() is the time of the last process's exit record.
    [[nodiscard]] std::uint64_t resumed() const
    {
        return nanoseconds(m_reader.header().pausedUntil - m_reader.header().startTicks);
    }
    [[nodiscard]] std::uint64_t lastExit() const { return m_lastExit; }
    [[nodiscard]] const LargeList<Call>& calls() const { return m_calls; }
    [[nodiscard]] const std::deque<Object>& objects() const { return m_objects; }
    [[nodiscard]] const std::vector<Thread>& threads() const { return m_threads; }
    [[nodiscard]] const std::map<std::uint32_t, Process>& processes() const { return m_processes; }
    [[nodiscard]] const Process& processOf(CallIndex call) const { return *m_threads[m_calls[call].thread].process; }

    [[nodiscard]] const std::array<FunctionTotal, functionCount>& functions() const { return m_functions; }
    [[nodiscard]] const std::vector<KernelTotal>& kernels() const { return m_kernels; }
    [[nodiscard]] std::uint64_t foldedCalls() const { return m_folded; }
    /// The extension functions that the application fetched, and whose calls are not recorded.
    [[nodiscard]] const std::set<std::string>& passedThrough() const { return m_passedThrough; }
    /// Whether any of those can create an object, set an argument or enqueue a command.
    [[nodiscard]] bool hasUnseenEffects() const { return m_unseenEffects; }
    /// Whether something may have happened that is not in the trace: such a call, or a command that was trimmed.
    [[nodiscard]] bool hasGaps() const { return m_unseenEffects || (m_reader.header().state & lacksCommands) != 0; }

    [[nodiscard]] const std::deque<Overhead>& overheads() const { return m_overheads; }
    [[nodiscard]] const std::deque<HostChange>& hostChanges() const { return m_hostChanges; }

    [[nodiscard]] std::vector<CallIndex> inFlight() const;
    /// The commands whose end was not seen, in no order.
    [[nodiscard]] std::vector<CallIndex> untimed() const;

    /// The time from the call's entry to its return; and that time without the recorder's share.
    [[nodiscard]] std::uint64_t spanOf(const Call& call) const;
    [[nodiscard]] std::uint64_t durationOf(const Call& call) const;

    /// The queue that a call names first, or that runs its command buffer. `none` if the trace does not tell.
    [[nodiscard]] ObjectIndex queueOf(CallIndex call) const;

    /// What a call's command buffer is listed as among the kernels. Empty if it launches none.
    [[nodiscard]] std::string kernelsInCommandBuffer(CallIndex call) const;
    /// Returns nothing if the call enqueued no command, or if the command's end was never seen.
    [[nodiscard]] std::optional<DeviceTimes> timesOf(CallIndex call) const;
    /// Whether a command was accepted, and then ended with an error.
    [[nodiscard]] bool failedLater(CallIndex call) const { return m_failedLater.contains(call); }
    [[nodiscard]] const std::set<CallIndex>& lateFailures() const { return m_failedLater; }
    /// Returns null unless the object is a kernel whose signature was recorded.
    [[nodiscard]] const Kernel* signatureOf(ObjectIndex object) const;
    /// The build or link that a kernel comes from, or `none`.
    [[nodiscard]] CallIndex buildOf(ObjectIndex kernel) const;
    /// The builds whose kernels' parameters the driver has not described, and no Parameters record has either.
    [[nodiscard]] std::vector<CallIndex> undescribedBuilds() const;
    [[nodiscard]] const std::deque<NamedRange>& ranges() const { return m_ranges; }
    /// `none` if the range's thread has made no call.
    [[nodiscard]] std::uint32_t threadOf(const NamedRange& range) const { return m_authors[range.author].thread; }
    /// The call's build logs, headers, binaries and snapshots. Their fields start after the reference to the call.
    [[nodiscard]] std::vector<Record> notesOf(CallIndex call) const;
    [[nodiscard]] std::vector<Frame> stackOf(CallIndex call) const;
    /// A number that is the same for a process's calls with the same stack. 0 if none was recorded.
    [[nodiscard]] std::uint64_t stackIdOf(CallIndex call) const;
    /// Every frame of every stack. An unresolved frame has no function name.
    [[nodiscard]] const std::map<Frame, Symbol>& symbols() const { return m_symbols; }

    [[nodiscard]] bool isBookmarked(CallIndex call) const { return m_bookmarks.contains(m_calls[call].enter); }
    /// Saves the bookmark in the trace. If that fails, the bookmark still holds while the trace is open.
    Result<> setBookmark(CallIndex call, bool set);
    /// The name that the user gave the object; empty if none. Names are saved in the same way as bookmarks.
    [[nodiscard]] std::string_view givenName(ObjectIndex object) const;
    Result<> giveName(ObjectIndex object, const std::string& name);

private:
    struct Command {
        CallIndex call = 0;
        std::uint32_t kernel = none;
        std::uint64_t queued = 0;
        std::uint64_t times = 0; // The offset of the command's Times record.
    };
    struct OpenCall {
        CallIndex call = none;
        std::uint32_t command = none;
        std::uint64_t kernel = 0; // The kernel and argument index, if the call sets an argument.
        std::uint64_t index = 0;
        bool intercepted = false; // Whether the function that the call fetches is recorded.
    };
    struct AuthorState {
        Process* process = nullptr;
        std::uint32_t thread = none;
        Fold fold = Fold::None;
        std::uint64_t stack = 0;
        CallIndex last = none; // The call that has returned last.
        std::vector<OpenCall> open = {};
        std::vector<std::size_t> openRanges = {};
    };
    struct CommandBuffer {
        std::vector<std::string> kernels; // Each symbol once.
        std::uint64_t commands = 0;
    };

    struct DeviceClock {
        std::optional<std::uint64_t> offset; // Modulo 2^64.
        // For an unusable device clock: the last command seen to end, its end time, and that of the one before it.
        CallIndex lastCall = 0;
        ObjectIndex lastQueue = none;
        std::uint64_t lastEnd = 0;
        std::uint64_t endBefore = 0;
    };

    Trace(fs::path path, RecordReader&& reader) : m_path(std::move(path)), m_reader(std::move(reader)) {}

    [[nodiscard]] std::uint64_t nanoseconds(std::uint64_t ticks) const
    {
        // Converts through signed integers, which takes the processor one step. The rate is below 2^10.
        constexpr std::uint64_t longest = std::uint64_t{1} << 52U;
        const auto count = static_cast<double>(static_cast<std::int64_t>(ticks < longest ? ticks : 0));
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(count * m_reader.header().nanosecondsPerTick));
    }
    [[nodiscard]] std::uint64_t timeOf(const Record& record) const
    {
        return nanoseconds(record.ticks - m_reader.header().startTicks);
    }
    [[nodiscard]] Fields inputsOf(const Call& call) const;
    void enter(const Record& record, AuthorState& author);
    void leave(const Record& record, AuthorState& author);
    void noteOutputs(CallIndex index, Fields outputs, HandleSpace& handles);
    ObjectIndex addObject(ObjectKind kind, std::uint64_t handle, CallIndex call, HandleSpace& handles);
    void noteFetch(const Call& call, bool intercepted);
    void noteBufferedCommand(CallIndex index, const HandleSpace& handles);
    void noteSymbol(Fields fields);
    void noteFact(Fields fields, Process& process);
    void noteOverhead(const Record& record, const AuthorState& author);
    std::uint32_t totalNamed(const std::string& symbol);
    void noteCommand(std::uint32_t index, const HandleSpace& handles);
    void noteTimes(const Record& record);
    void noteSignature(Fields fields, const HandleSpace& handles);
    void noteProcess(Fields fields, Process& process);
    void noteParameters(Fields fields);
    void noteRange(const Record& record, AuthorState& author);
    void note(const Record& record, AuthorState& author);

    fs::path m_path;
    RecordReader m_reader;
    std::uint64_t m_recordsRead = 0;
    std::string m_commandLine;
    Invocation m_invocation;
    std::uint64_t m_lastExit = 0;
    std::vector<AuthorState> m_authors;
    std::vector<Thread> m_threads;
    std::map<std::uint32_t, Process> m_processes;
    LargeList<Call> m_calls;

    std::deque<Object> m_objects;
    std::array<std::uint32_t, objectKindCount> m_objectCounts = {};
    std::deque<std::pair<Kernel, std::uint32_t>> m_signatures; // Each with its index in m_kernels, once launched.
    std::map<Bytes, std::uint32_t, std::less<>> m_signatureByBytes;

    std::unordered_map<ObjectIndex, CallIndex> m_builds; // Of each program its latest, and of each kernel its own.
    std::map<std::uint64_t, std::map<std::string, Bytes>> m_parameters; // By the offset of the build, and by kernel.
    std::multimap<CallIndex, std::uint32_t> m_undescribed;              // Signatures, by build.
    std::deque<NamedRange> m_ranges;
    std::deque<Command> m_commands;
    std::deque<CallIndex> m_launches;
    std::unordered_map<std::uint64_t, std::uint32_t> m_untimed; // By the offset of the call.
    std::set<CallIndex> m_failedLater;
    std::map<ObjectIndex, DeviceClock> m_clocks;
    /// Host-measured durations of the commands without device times.
    std::unordered_map<CallIndex, std::uint64_t> m_hostLengths;

    std::array<FunctionTotal, functionCount> m_functions = {};
    std::vector<KernelTotal> m_kernels;
    std::uint64_t m_folded = 0;
    std::set<std::string> m_passedThrough;
    bool m_unseenEffects = false;
    std::map<ObjectIndex, CommandBuffer> m_commandBuffers;
    std::deque<Overhead> m_overheads;
    std::unordered_map<std::uint64_t, std::uint64_t> m_overheadWithin; // By the offset of the call.
    std::deque<HostChange> m_hostChanges;
    std::multimap<std::uint64_t, std::uint64_t> m_notes; // By the offset of the call.
    std::deque<std::pair<CallIndex, std::uint64_t>> m_stacks;
    std::map<Frame, Symbol> m_symbols;
    std::set<std::uint64_t> m_bookmarks;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::string> m_names; // By creating call's offset and by handle.
};

} // namespace cldeck::trace
