#include "core/helpers/oclgrind/races.h"

#include <cstring>

namespace cldeck::sim {
namespace {

bool isSameItem(const PastAccess& one, const PastAccess& other)
{
    return one.group == other.group && one.item == other.item;
}

bool isUnordered(const PastAccess& earlier, const PastAccess& now)
{
    return earlier.present && (earlier.group != now.group || (earlier.item != now.item && earlier.epoch == now.epoch));
}

void remember(std::array<PastAccess, 2>& pair, const PastAccess& now)
{
    auto& [latest, other] = pair;
    if (latest.present && !isSameItem(latest, now) && (!other.present || other.group == now.group))
        other = latest;
    latest = now;
}

} // namespace

void RaceTable::watch(const Memory& memory, std::uint64_t address)
{
    const std::size_t allocation = memory.extractBuffer(address);
    m_allocations.resize(std::max(m_allocations.size(), allocation + 1));
    m_allocations[allocation].resize((memory.getBuffer(address)->size / pageBytes) + 1);
}

bool RaceTable::watches(const Access& access) const
{
    const std::size_t allocation = access.memory.extractBuffer(access.address);
    return allocation < m_allocations.size() && !m_allocations[allocation].empty();
}

const PastAccess* RaceTable::rivalIn(const Cell& cell, const Access& access, const PastAccess& now, bool sameValue)
{
    if (!sameValue && isUnordered(cell.written, now))
        return &cell.written;
    for (std::size_t which = 0; which < 2; ++which) {
        if (!access.atomic && isUnordered(cell.atomic[which], now) && !(now.retries && cell.atomic[which].retries))
            return &cell.atomic[which];
        if (now.writes && isUnordered(cell.read[which], now) && !(now.retries && cell.read[which].retries))
            return &cell.read[which];
    }
    return nullptr;
}

std::optional<RaceTable::Clash> RaceTable::touch(const Access& access, const PastAccess& now)
{
    const std::size_t allocation = access.memory.extractBuffer(access.address);
    const std::uint64_t start = access.memory.extractOffset(access.address);
    const unsigned char* present = access.memory.getBuffer(access.address)->data;
    std::optional<Clash> clash;
    for (std::uint64_t at = start; at < start + access.size;) {
        const std::scoped_lock lock(m_locks[(at / pageBytes) % m_locks.size()]);
        Page& page = m_allocations[allocation][at / pageBytes];
        if (page.empty())
            page.resize(pageBytes / 4);
        if ((start | access.size) % 4 != 0 && page.size() < pageBytes) {
            page.resize(pageBytes);
            for (std::size_t byte = pageBytes; byte-- > 0;)
                page[byte] = page[byte / 4];
        }
        const std::uint64_t grain = pageBytes / page.size();
        Cell& cell = page[at % pageBytes / grain];
        const bool sameValue =
            access.data != nullptr && std::memcmp(access.data + (at - start), present + at, grain) == 0;
        if (const PastAccess* earlier = clash ? nullptr : rivalIn(cell, access, now, sameValue))
            clash = Clash{*earlier, access.address + (at - start)};
        if (now.writes && !access.atomic)
            cell.written = now;
        else
            remember(access.atomic ? cell.atomic : cell.read, now);
        at += grain;
    }
    return clash;
}

} // namespace cldeck::sim
