#include "core/device_debug/logged_frame.h"

#include "core/kernel_debug/geometry.h"

#include <algorithm>

namespace cldeck {
namespace {

/// How far the object lies outside the area.
std::uint64_t distanceFrom(const LoggedFrame::Area& area, const sim::Object& object)
{
    const std::uint64_t start = area.place.address;
    const std::uint64_t end = object.address + std::max<std::uint64_t>(object.type.size(), 1);
    return area.space != object.space ? UINT64_MAX
           : object.address < start   ? start - object.address
                                      : end - std::min(end, start + area.region.bytes);
}

} // namespace

std::optional<std::uint64_t> LoggedFrame::query(std::string_view function, std::uint64_t axis) const
{
    const LaunchPlan& launch = m_logger.launch();
    const bool exists = axis < launch.global.size();
    const std::uint64_t global = exists ? launch.global[axis] : 1;
    const std::uint64_t local = exists ? launch.local[axis] : 1;
    const std::uint64_t offset = exists ? firstItemOf(launch)[axis] : 0;
    const std::uint64_t id = exists ? m_replay.log().items[m_item].item[axis] - offset : 0;
    const std::array<std::pair<std::string_view, std::uint64_t>, 7> all = {
        {{"get_global_id", id + offset},
         {"get_local_id", id % local},
         {"get_group_id", id / local},
         {"get_global_size", global},
         {"get_local_size", std::min(local, global - (id / local * local))},
         {"get_num_groups", (global + local - 1) / local},
         {"get_global_offset", offset}}};
    const auto* const found = std::ranges::find(all, function, &decltype(all)::value_type::first);
    return found != all.end() && axis < 3 ? std::optional(found->second) : std::nullopt;
}

std::vector<std::uint32_t> LoggedFrame::visibleIn(std::size_t depth) const
{
    const LogLegend& legend = m_replay.legend();
    const auto& frames = m_replay.items()[m_item].frames;
    std::vector<std::uint32_t> numbers;
    for (std::uint32_t number = depth - 1 < frames.size() ? legend.sites[frames[depth - 1].step].variable : 0;
         number != 0; number = legend.variables[number].before)
        numbers.push_back(number);
    for (std::uint32_t number = 1; number < legend.variables.size(); ++number) {
        if (legend.variables[number].home == LogVariable::Home::Program)
            numbers.push_back(number);
    }
    std::ranges::reverse(numbers);
    return numbers;
}

std::vector<sim::FrameView::Named> LoggedFrame::variables() const
{
    std::vector<Named> all;
    for (const std::uint32_t number : visibleIn(m_depth)) {
        const LogVariable& variable = m_replay.legend().variables[number];
        if (const auto address = m_replay.addressOf(m_item, number))
            all.push_back({variable.name,
                           {{m_replay.legend().types, variable.type}, variable.space, *address},
                           variable.home != LogVariable::Home::Program});
    }
    return all;
}

std::vector<LoggedFrame::Area> LoggedFrame::areas() const
{
    const LogLegend& legend = m_replay.legend();
    const auto areaOf = [](const LogVariable& variable, sim::SourceType type, std::uint64_t address,
                           std::uint64_t bytes) {
        return Area{{variable.name, type.innermost().name(), bytes},
                    {variable.name, address, std::max<std::uint64_t>(type.innermost().size(), 1)},
                    variable.space};
    };
    std::vector<Area> all;
    for (const auto& [site, address] : m_replay.arguments()) {
        const LogVariable& variable = legend.variables[site->variable];
        const sim::SourceType type(legend.types, variable.type);
        const std::vector<ArgumentPlan>& given = m_logger.launch().arguments;
        const ArgumentPlan::Kind kind = site->order < given.size() ? given[site->order].kind : ArgumentPlan::Kind::Null;
        if (kind != ArgumentPlan::Kind::Buffer && kind != ArgumentPlan::Kind::Local)
            continue;
        const std::uint64_t number = given[site->order].number;
        const bool isLocal = kind == ArgumentPlan::Kind::Local;
        Area& area = all.emplace_back(
            areaOf(variable, type.element(), address, isLocal ? number : m_logger.plan().buffers[number].size()));
        area.region.local = isLocal;
        area.region.argument = site->order;
        area.space = type.space();
        area.buffer = isLocal ? std::nullopt : std::optional(number);
        area.isListed = true;
    }
    for (std::size_t depth = 1; depth <= m_replay.items()[m_item].frames.size(); ++depth) {
        for (const std::uint32_t number : visibleIn(depth)) {
            const LogVariable& variable = legend.variables[number];
            const sim::SourceType type(legend.types, variable.type);
            const auto address = m_replay.addressOf(m_item, number);
            if (!address)
                continue;
            Area& area = all.emplace_back(areaOf(variable, type, *address, type.size()));
            area.place.isSingle = type.kind() != sim::SourceType::Kind::Array;
            area.isListed = area.region.local = variable.home == LogVariable::Home::WorkGroup;
        }
    }
    return all;
}

std::vector<LoggedFrame::Area> LoggedFrame::regions() const
{
    std::vector<Area> all = areas();
    std::erase_if(all, std::not_fn(&Area::isListed));
    return all;
}

std::optional<sim::Neighbour> LoggedFrame::neighbourOf(const sim::Object& target) const
{
    constexpr std::uint64_t near = std::uint64_t{1} << 20U;
    const std::vector<Area> all = areas();
    const auto nearest =
        std::ranges::min_element(all, {}, [&](const Area& area) { return distanceFrom(area, target); });
    return nearest != all.end() && distanceFrom(*nearest, target) <= (target.address != 0 ? near : 0)
               ? std::optional(nearest->place)
               : std::nullopt;
}

Result<Bytes> LoggedFrame::bytesOf(const sim::Object& object) const
{
    using State = LoggedMemory::Cell::State;
    const std::uint64_t size = object.type.size();
    const std::vector<Area> all = areas();
    const auto area = std::ranges::find_if(all, [&](const Area& one) { return distanceFrom(one, object) == 0; });
    if (area == all.end())
        return outOfBounds(object);
    const auto buffer = area->buffer;
    CLDECK_TRY(Bytes bytes,
               buffer ? m_logger.readBefore(*buffer, object.address - area->place.address, size, m_supervision)
                      : Bytes(size, 0));
    const LoggedMemory& memory = m_replay.memoryAt(m_item, object.space, object.address);
    for (std::uint64_t index = 0; index < size; ++index) {
        const LoggedMemory::Cell cell = memory.at(object.space, object.address + index);
        if (cell.state == State::NotLogged)
            return fail(Fault::Code, Message::tr("too large to log"));
        if (cell.state == State::Unwritten && !buffer)
            return uninitialized();
        bytes[index] = cell.state >= State::Known ? cell.byte : bytes[index];
    }
    return bytes;
}

Result<Bytes> LoggedFrame::contentsOf(const Area& area) const
{
    CLDECK_TRY(Bytes bytes, area.buffer ? m_logger.readBefore(*area.buffer, 0, area.region.bytes, m_supervision)
                                        : Bytes(area.region.bytes, 0));
    m_replay.shared().overlay(area.space, area.place.address, bytes);
    return bytes;
}

LoggedMemory::Cell LoggedFrame::lastWriteTo(const sim::Object& object) const
{
    const LoggedMemory& memory = m_replay.memoryAt(m_item, object.space, object.address);
    LoggedMemory::Cell last;
    for (std::uint64_t index = 0; index < object.type.size(); ++index) {
        const LoggedMemory::Cell cell = memory.at(object.space, object.address + index);
        if (cell.state != LoggedMemory::Cell::State::Unwritten && cell.wave >= last.wave)
            last = cell;
    }
    return last;
}

} // namespace cldeck
