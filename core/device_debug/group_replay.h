// A work-group at some point of its log. Its work-items go through the statements together, in waves, as on a GPU.
#pragma once

#include "core/device_debug/group_log.h"
#include "core/device_debug/logged_memory.h"
#include "core/protocol/simulation.h"

#include <map>

namespace cldeck {

class GroupReplay {
public:
    struct Frame {
        std::uint32_t entry = 0; // The sites of the function, and of its current statement.
        std::uint32_t step = 0;
    };

    struct Item {
        std::size_t offset = 0; // Of its next record.
        sim::Halt::State state = sim::Halt::State::Ready;
        bool startsLine = false;        // False for a later statement of a line, and after a call has returned to it.
        bool hasReturned = false;       // Whether a call has just returned to the statement.
        std::vector<Frame> frames = {}; // The kernel's comes first.
        std::map<std::uint32_t, std::uint64_t> addresses = {}; // Of its own variables.
        LoggedMemory memory = {};
    };

    /// A pointer that the kernel was given.
    struct Argument {
        const LogSite* site = nullptr;
        std::uint64_t address = 0;
    };

    /// Wave 0 leads to the first statement.
    explicit GroupReplay(std::shared_ptr<const GroupLog> log);

    [[nodiscard]] const GroupLog& log() const { return *m_log; }
    [[nodiscard]] const LogLegend& legend() const { return *m_log->legend; }
    [[nodiscard]] const std::vector<Item>& items() const { return m_items; }
    [[nodiscard]] const std::vector<Argument>& arguments() const { return m_arguments; }
    [[nodiscard]] const LoggedMemory& shared() const { return m_shared; }
    /// The work-items that run next, all the same statement. Empty at the end.
    [[nodiscard]] const std::vector<std::size_t>& wave() const { return m_wave; }
    [[nodiscard]] std::uint32_t waveNumber() const { return m_waveNumber; }
    /// Whether the last wave needed more of the log than there is. The state is then of no use.
    [[nodiscard]] bool isCut() const { return m_isCut; }
    [[nodiscard]] std::uint64_t recordsRead() const { return m_records; }
    [[nodiscard]] std::size_t pages() const;

    /// Nothing before the variable's declaration has been logged.
    [[nodiscard]] std::optional<std::uint64_t> addressOf(std::size_t item, std::uint32_t variable) const;
    [[nodiscard]] const LoggedMemory& memoryAt(std::size_t item, unsigned space, std::uint64_t address) const;

    /// Runs the next wave.
    void advance();

private:
    /// Runs a work-item up to its next statement, a return, a barrier or its end.
    void run(std::size_t item);
    void apply(std::size_t item, const LogRecord& record);
    void write(std::size_t item, unsigned space, std::uint64_t address, const LogRecord& record);
    [[nodiscard]] bool isOwn(std::size_t item, unsigned space, std::uint64_t address) const;
    void chooseWave();

    std::shared_ptr<const GroupLog> m_log;
    std::vector<Item> m_items;
    std::vector<Argument> m_arguments;
    std::map<std::uint32_t, std::uint64_t> m_addresses;     // Of the variables that all work-items share.
    std::map<std::uint64_t, std::uint64_t> m_latestAtomics; // By address.
    LoggedMemory m_shared;
    std::vector<std::size_t> m_wave;
    std::uint32_t m_waveNumber = 0;
    std::uint64_t m_records = 0;
    bool m_isCut = false;
};

/// Moves through a log in either direction. Going back replays from the nearest of a few kept states.
class ReplayTimeline {
public:
    explicit ReplayTimeline(GroupLog log);

    [[nodiscard]] const GroupReplay& now() const { return m_now; }
    /// False, without moving, at the end of the group or of what has been logged of it.
    bool advance();
    void seek(std::uint32_t wave);
    /// Goes to the last earlier wave that `isWanted` accepts. False, without moving, if there is none.
    bool seekBack(const std::function<bool(const GroupReplay&)>& isWanted);

private:
    GroupReplay m_now;
    std::vector<GroupReplay> m_kept;
};

} // namespace cldeck
