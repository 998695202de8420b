// Gives the steps of a trace to one device or several, and follows what their memory holds. It judges nothing.
#pragma once

#include "core/trace/replay/replay_device.h"
#include "core/trace/replay/replay_programs.h"
#include "core/trace/replay/replay_steps.h"

namespace cldeck {

/// Memory that a launch is given.
struct LaunchMemory {
    MemoryIndex memory = trace::none;
    trace::ObjectIndex kernel = trace::none; // With `position`, the argument. `none` for a copy in a command buffer.
    std::size_t position = 0;
    bool mayChange = true;
};

/// The launch that has last been able to change some memory.
struct Writer {
    LaunchMemory argument;
    trace::CallIndex call = 0;
    std::optional<std::uint64_t> launch = {};
    Message leeway = {}; // Why a device may rightly compute something else, in this launch or in one that fed it.
    std::vector<LaunchMemory> given = {};
};

/// What is known of an allocation.
struct Holding {
    bool isUnknown = false; // Whether it lacks something that the application had in it.
    /// Set while it holds what the replay has computed, and not what was recorded.
    std::optional<Writer> writer = {};
    /// The blocks of the trace that some views of it are known to hold.
    std::map<MemoryIndex, std::vector<std::uint64_t>> blocks = {};
    /// The last launch that has had it through a const pointer. A cast lets it write all the same.
    std::optional<Writer> constUser = {};

    [[nodiscard]] const std::optional<Writer>& possibleWriter() const { return writer ? writer : constUser; }
};

class Player {
public:
    using Rows = protocol::replay::Rows;

    /// New memory holds zeros, but on a second device each byte holds `otherFilling`.
    Player(const trace::Trace& trace, std::span<const Device> devices, const Supervision& supervision,
           std::uint8_t otherFilling = 0);

    /// Has all launches instrumented. Call it before the first step.
    void checkLaunches()
    {
        m_checks = true;
        m_programs.includeSources();
    }

    [[nodiscard]] std::optional<ReplayStep> next() { return m_steps.next(); }
    [[nodiscard]] bool holdsBack() const { return m_steps.holdsBack(); }
    [[nodiscard]] const trace::Trace& trace() const { return m_steps.ledger().trace(); }
    [[nodiscard]] const MemoryLedger& memories() const { return m_steps.ledger().memory(); }
    [[nodiscard]] std::span<ReplayDevice> devices() { return m_devices; }
    [[nodiscard]] ReplayPrograms& programs() { return m_programs; }
    Holding& holdingOf(MemoryIndex memory);

    /// Does all but a launch. What the host reads is left to the caller.
    Result<> apply(const ReplayStep& step);
    /// Makes what a step would change unknown.
    void skip(const ReplayStep& step);

    [[nodiscard]] std::vector<LaunchMemory> memoryOf(const ReplayStep& launch) const;
    /// Whether the launch has it through a const pointer, and nothing else forbids writing to it.
    [[nodiscard]] bool isOnlyConst(const LaunchMemory& given) const;
    /// Gives a launch the inputs that the trace has for it. Returns why it cannot be replayed, or nothing.
    Result<Message> prepare(const ReplayStep& launch, std::span<const LaunchMemory> given);
    /// Adds the step's commands to one device. Returns how many launches those are, or why the device cannot have them.
    Result<std::size_t> enqueue(const ReplayStep& launch, ReplayDevice& device,
                                ProgramVariant variant = ProgramVariant::Recorded);
    void noteWrites(const ReplayStep& launch, std::span<const LaunchMemory> given, Message leeway = {});

    /// A part of some memory, or all of it. The devices have that memory afterwards.
    Rows rowsOf(MemoryIndex memory);
    Rows rowsOf(const Transfer& transfer, const Transfer::Side& side);
    /// Whole elements of a known type, or else bytes.
    protocol::replay::TypedRows typedRowsOf(const LaunchMemory& given);
    void upload(const Rows& to, Bytes bytes);
    Result<> upload(MemoryIndex memory, const trace::Snapshot& snapshot);
    /// The bytes that a transfer has moved, out of the snapshot of one side. Empty if they are not all in it.
    [[nodiscard]] Result<Bytes> movedBytes(const Transfer& transfer, const Transfer::Side& side,
                                           const trace::Snapshot& snapshot) const;

private:
    void create(MemoryIndex root);
    Result<> transfer(const ReplayStep& step, const StepTransfer& command);
    protocol::replay::Operation operationOf(const StepTransfer& command);
    protocol::replay::Launch operationOf(const StepLaunch& launch, std::uint32_t program);

    StepReader m_steps;
    ReplayPrograms m_programs;
    std::vector<ReplayDevice> m_devices;
    std::uint8_t m_otherFilling;
    bool m_checks = false;
    bool m_declaresPointers; // Whether the application ever says that data has pointers to shared memory.
    std::set<MemoryIndex> m_created;
    std::map<MemoryIndex, Holding> m_holdings;
};

/// Splits a buffer's snapshot, so that it need not be held whole.
std::vector<trace::Snapshot> piecesOf(const trace::Snapshot& snapshot);

/// "saxpy", or the kernels of a command buffer.
std::string nameOfLaunch(const trace::Trace& trace, const ReplayStep& launch);

} // namespace cldeck
