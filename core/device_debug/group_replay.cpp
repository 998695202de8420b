#include "core/device_debug/group_replay.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace cldeck {
namespace {

using ItemState = sim::Halt::State;
using CellState = LoggedMemory::Cell::State;

/// No register is larger than a double16.
constexpr std::uint64_t registerAddress(std::uint32_t variable)
{
    return std::uint64_t{variable} * 128;
}

} // namespace

GroupReplay::GroupReplay(std::shared_ptr<const GroupLog> log)
    : m_log(std::move(log)), m_items(m_log->items.size()), m_wave(m_items.size())
{
    std::iota(m_wave.begin(), m_wave.end(), 0);
}

std::size_t GroupReplay::pages() const
{
    return std::accumulate(m_items.begin(), m_items.end(), m_shared.pages(),
                           [](std::size_t sum, const Item& item) { return sum + item.memory.pages(); });
}

std::optional<std::uint64_t> GroupReplay::addressOf(std::size_t item, std::uint32_t variable) const
{
    const LogVariable& declared = legend().variables[variable];
    if (declared.space == LogRegister)
        return registerAddress(variable);
    const auto& addresses = declared.home == LogVariable::Home::WorkItem ? m_items[item].addresses : m_addresses;
    const auto found = addresses.find(variable);
    return found != addresses.end() ? std::optional(found->second) : std::nullopt;
}

bool GroupReplay::isOwn(std::size_t item, unsigned space, std::uint64_t address) const
{
    if (space != LogGeneric)
        return space == LogPrivate || space == LogRegister;
    return std::ranges::any_of(m_items[item].addresses, [&](const auto& variable) {
        return address - variable.second < legend().types[legend().variables[variable.first].type].size;
    });
}

const LoggedMemory& GroupReplay::memoryAt(std::size_t item, unsigned space, std::uint64_t address) const
{
    return isOwn(item, space, address) ? m_items[item].memory : m_shared;
}

void GroupReplay::write(std::size_t item, unsigned space, std::uint64_t address, const LogRecord& record)
{
    LoggedMemory& memory = isOwn(item, space, address) ? m_items[item].memory : m_shared;
    const TypeEntry& type = legend().types[record.site->type];
    const std::string_view bytes = record.value();
    const bool isAtomic = record.site->kind == LogSite::Kind::Atomic;
    const LoggedMemory::Cell cell{m_waveNumber, static_cast<std::uint16_t>(item),
                                  bytes.empty() ? CellState::NotLogged
                                  : isAtomic    ? CellState::Seen
                                                : CellState::Known};
    const auto isUnchanged = [&](std::size_t index) {
        return memory.at(space, address + index).state >= CellState::Known &&
               memory.at(space, address + index).byte == bytes[index];
    };
    if (isAtomic && std::ranges::all_of(std::views::iota(std::size_t{0}, bytes.size()), isUnchanged))
        return;
    if (record.site->components == ~0U || bytes.size() != type.size) {
        memory.write(space, address, bytes.empty() ? type.size : bytes.size(), bytes, cell);
        return;
    }
    const std::uint64_t size = scalarSize(type.scalar);
    for (std::uint64_t index = 0; index < type.count; ++index) {
        if ((record.site->components >> index & 1U) != 0)
            memory.write(space, address + (index * size), size, bytes.substr(index * size), cell);
    }
}

void GroupReplay::apply(std::size_t item, const LogRecord& record)
{
    using enum LogSite::Kind;
    const LogSite& site = *record.site;
    if (site.kind == Declare) {
        const LogVariable& variable = legend().variables[site.variable];
        const bool isPrivate = variable.home == LogVariable::Home::WorkItem;
        if (variable.space != LogRegister)
            (isPrivate ? m_items[item].addresses : m_addresses)[site.variable] = record.word(0);
        if (isPrivate)
            m_items[item].memory.write(variable.space, addressOf(item, site.variable).value_or(0),
                                       legend().types[variable.type].size, {}, {});
    } else if (site.kind == Argument) {
        m_arguments.push_back({&site, record.word(0)});
    } else if (site.kind == Value) {
        write(item, LogRegister, registerAddress(site.variable), record);
    } else if (site.kind == Store) {
        write(item, site.space, record.word(0), record);
    } else if (site.kind == Atomic && record.word(1) >= m_latestAtomics[record.word(0)]) {
        // The device's order of atomic operations is not ours. The latest read has seen all earlier ones.
        m_latestAtomics[record.word(0)] = record.word(1);
        write(item, site.space, record.word(0), record);
    }
}

void GroupReplay::run(std::size_t item)
{
    using enum LogSite::Kind;
    Item& own = m_items[item];
    own.state = ItemState::Ready;
    own.startsLine = own.hasReturned = false;
    for (LogRecord record; (record = m_log->read(item, own.offset)).site != nullptr; ++m_records) {
        const LogSite::Kind kind = record.site->kind;
        if (kind == Enter) {
            own.frames.push_back({record.number});
        } else if (kind == Statement && !own.frames.empty()) {
            own.startsLine =
                legend().sites[std::exchange(own.frames.back().step, record.number)].line != record.site->line;
            return;
        } else if (kind == Leave && own.frames.size() > 1) {
            own.frames.pop_back();
            own.hasReturned = true;
            return;
        } else if (kind == Barrier) {
            own.state = ItemState::AtBarrier;
            return;
        } else {
            apply(item, record);
        }
    }
    own.state = ItemState::Finished;
    m_isCut = m_isCut || m_log->items[item].isCut;
}

void GroupReplay::chooseWave()
{
    const auto orderOf = [this](const Frame& frame) { return legend().sites[frame.step].order; };
    const auto isBefore = [&](std::size_t one, std::size_t other) {
        return std::ranges::lexicographical_compare(m_items[one].frames, m_items[other].frames, {}, orderOf, orderOf);
    };
    const auto stepOf = [this](std::size_t item) {
        return m_items[item].frames.empty() ? 0 : m_items[item].frames.back().step;
    };
    m_wave.clear();
    for (std::size_t item = 0; item < m_items.size(); ++item) {
        if (m_items[item].state != ItemState::Ready)
            continue;
        if (!m_wave.empty() && isBefore(item, m_wave.front()))
            m_wave.clear();
        if (m_wave.empty() || (stepOf(item) == stepOf(m_wave.front()) && !isBefore(m_wave.front(), item)))
            m_wave.push_back(item);
    }
}

void GroupReplay::advance()
{
    m_records += m_wave.size();
    for (const std::size_t item : m_wave)
        run(item);
    for (chooseWave(); m_wave.empty() && std::ranges::count(m_items, ItemState::AtBarrier, &Item::state) > 0;
         chooseWave()) {
        for (std::size_t item = 0; item < m_items.size(); ++item) {
            if (m_items[item].state == ItemState::AtBarrier)
                run(item);
        }
    }
    ++m_waveNumber;
}

ReplayTimeline::ReplayTimeline(GroupLog log) : m_now(std::make_shared<const GroupLog>(std::move(log))), m_kept{m_now} {}

bool ReplayTimeline::advance()
{
    if (m_now.wave().empty())
        return false;
    m_now.advance();
    if (m_now.isCut()) {
        seek(m_now.waveNumber() - 1);
        return false;
    }
    // The kept states take a fraction of the memory that the log does.
    constexpr std::uint64_t leastRecords = 200'000;
    const std::uint64_t since = m_now.recordsRead() - std::min(m_now.recordsRead(), m_kept.back().recordsRead());
    if (since > leastRecords && since > 32 * m_now.pages())
        m_kept.push_back(m_now);
    return true;
}

void ReplayTimeline::seek(std::uint32_t wave)
{
    const auto kept = std::prev(std::ranges::upper_bound(m_kept, wave, {}, &GroupReplay::waveNumber));
    if (wave < m_now.waveNumber() || kept->waveNumber() > m_now.waveNumber())
        m_now = *kept;
    while (m_now.waveNumber() < wave && advance()) {
    }
}

bool ReplayTimeline::seekBack(const std::function<bool(const GroupReplay&)>& isWanted)
{
    std::uint32_t limit = m_now.waveNumber();
    for (std::size_t index = m_kept.size(); index-- > 0;) {
        if (m_kept[index].waveNumber() >= limit)
            continue;
        std::optional<std::uint32_t> last;
        for (GroupReplay replay = m_kept[index]; replay.waveNumber() < limit; replay.advance())
            last = isWanted(replay) ? replay.waveNumber() : last;
        if (last) {
            seek(*last);
            return true;
        }
        limit = m_kept[index].waveNumber();
    }
    return false;
}

} // namespace cldeck
