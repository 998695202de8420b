#include "core/trace/replay/replayed_contents.h"

#include "core/base/units.h"
#include "core/trace/format/block_store.h"
#include "core/trace/replay/player.h"

namespace cldeck {
namespace {

class ContentsWriter {
public:
    ContentsWriter(Player& player, const fs::path& file, std::optional<MemoryIndex> only)
        : m_player(player), m_only(only), m_file(file, false), m_blocks(&m_file)
    {
        m_notes.open(&m_file, 0);
    }
    ContentsWriter(const ContentsWriter&) = delete;
    ContentsWriter& operator=(const ContentsWriter&) = delete;
    ~ContentsWriter() { m_notes.seal(); }

    [[nodiscard]] trace::Destination& file() { return m_file; }

    /// Leaves out what the trace has already, and what is not known.
    Result<> take(const ReplayStep& step, MemoryIndex index, bool after)
    {
        if (index == trace::none || step.snapshotOf(index, after) != nullptr || m_player.holdingOf(index).isUnknown)
            return {};
        const Memory& memory = m_player.memories().all()[index];
        const auto& all = m_player.memories().all();
        const auto holderOf = [&all](MemoryIndex one) {
            return all[all[one].viewed != trace::none ? all[one].viewed : one].root;
        };
        if (m_only && (*m_only >= all.size() || holderOf(*m_only) != holderOf(index)))
            return {};
        CLDECK_TRY(const Bytes bytes, m_player.devices().front().download(m_player.rowsOf(index)));
        const std::vector<std::uint64_t> blocks = m_blocks.store(bytes);
        if (!blocks.empty() && std::ranges::count(blocks, 0) == 0)
            m_notes.writeAt(m_notes.lastTicks(), trace::bitsOf(trace::Code::Snapshot),
                            m_player.trace().calls()[step.call].enter, after ? 1U : 0U, memory.handle, 0U, memory.size,
                            trace::List<std::uint64_t>{memory.image.data(), memory.image.size()},
                            trace::List<std::uint64_t>{blocks.data(), blocks.size()});
        return {};
    }

private:
    Player& m_player;
    std::optional<MemoryIndex> m_only;
    trace::Destination m_file;
    trace::BlockStore m_blocks;
    trace::Stream m_notes;
};

/// Returns why the launch could not be run, or nothing.
Result<Message> launchAndTake(Player& player, const ReplayStep& step, ContentsWriter* writer)
{
    const std::vector<LaunchMemory> given = player.memoryOf(step);
    const auto takeAll = [&](bool after) -> Result<> {
        for (const LaunchMemory& one : writer != nullptr ? std::span(given) : std::span<const LaunchMemory>())
            CLDECK_CHECK(writer->take(step, one.memory, after));
        return {};
    };
    CLDECK_TRY(Message obstacle, player.prepare(step, given));
    if (!obstacle.empty())
        return obstacle;
    CLDECK_CHECK(takeAll(false));
    if (const auto enqueued = player.enqueue(step, player.devices().front()); !enqueued)
        return enqueued.error().message;
    CLDECK_TRY(const protocol::replay::Replayed answers, player.devices().front().finish());
    for (const protocol::replay::Launched& launched : answers.launches) {
        if (!launched.refusal.empty())
            return launched.refusal;
    }
    player.noteWrites(step, given);
    return takeAll(true).map([] { return Message(); });
}

} // namespace

Result<Message> computeContents(const trace::Trace& trace, const Device& device, const WantedContents& wanted,
                                const fs::path& copy, const Supervision& supervision)
{
    constexpr std::uint64_t budget = 4096 * mebibyte;
    CLDECK_CHECK(trace::copyTrace(trace.path(), copy, supervision.stop));
    Player player(trace, {&device, 1}, supervision);
    ContentsWriter writer(player, copy, wanted.memory);
    if (trace::FileHeader* header = writer.file().header()) {
        header->options = (header->options | trace::withData) & ~trace::withSomeKernels;
        header->state = (header->state | trace::replayed) & ~trace::budgetSpent;
        header->dataBudget = header->dataUsed + budget;
    }
    trace::CallIndex last = 0;
    for (const auto& stretch : wanted.calls)
        last = std::max(last, stretch.second);
    Message firstObstacle;
    // A command that was held back comes after later ones.
    for (auto step = player.next(); step && writer.file().error() == 0 && (step->call <= last || player.holdsBack());
         step = player.next()) {
        const bool isWanted = std::ranges::any_of(wanted.calls, [&step](const auto& stretch) {
            return step->call >= stretch.first && step->call <= stretch.second;
        });
        if (step->launch)
            supervision.announce(
                Message::tr("Replaying launch %1 of %2…").with(*step->launch + 1, trace.launches().size()));
        if (step->kind == ReplayStep::Kind::Launch) {
            CLDECK_TRY(const Message obstacle, launchAndTake(player, *step, isWanted ? &writer : nullptr));
            if (!obstacle.empty() && isWanted && firstObstacle.empty())
                firstObstacle =
                    Message::tr("Call %1 cannot be replayed on %2. %3").with(step->call, device.title(), obstacle);
            if (!obstacle.empty())
                player.skip(*step);
            continue;
        }
        CLDECK_CHECK(player.apply(*step));
        if (isWanted && step->kind == ReplayStep::Kind::Transfer)
            CLDECK_CHECK(writer.take(*step, std::get<StepTransfer>(step->commands.front()).transfer.to.memory, true));
    }
    if (writer.file().error() != 0)
        return badInput(Message::tr("Cannot write %1: %2.").with(copy.string(), systemError(writer.file().error())));
    return firstObstacle;
}

} // namespace cldeck
