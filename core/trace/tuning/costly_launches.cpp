#include "core/trace/tuning/costly_launches.h"

#include "core/trace/calls/recorded_program.h"
#include "core/trace/ledger/commands.h"

namespace cldeck {

std::vector<trace::CallIndex> LaunchGroup::samples() const
{
    const std::set<trace::CallIndex> chosen = {calls.front(), calls[calls.size() / 2], calls.back()};
    return {chosen.begin(), chosen.end()};
}

std::vector<LaunchGroup> launchGroupsOf(const trace::Trace& trace)
{
    std::map<trace::CallIndex, std::pair<std::string, bool>> programs;
    std::map<std::tuple<std::string, std::string, LaunchSizes>, LaunchGroup> groups;
    for (const trace::CallIndex call : trace.launches()) {
        const LaunchShape shape = shapeOf(trace, trace::CallFields(trace, call));
        const trace::CallIndex build = shape.signature != nullptr ? trace.buildOf(shape.kernel) : trace::none;
        const auto times = trace.timesOf(call);
        if (build == trace::none || !times || trace.calls()[call].fold != trace::Fold::None)
            continue;
        if (!programs.contains(build)) {
            const RecordedProgram program = programOfBuild(trace, build);
            std::string text = program.binary;
            for (const RecordedUnit& unit : program.units)
                text += unit.fingerprint + unit.options;
            programs[build] = {trace::fingerprintOf(text), !program.units.empty()};
        }
        const auto& [program, hasSource] = programs[build];
        const LaunchGroup fresh{shape.signature->name, shape.kernel, {shape.global, shape.local}, program, hasSource};
        LaunchGroup& group = groups.try_emplace({fresh.kernel, program, fresh.sizes}, fresh).first->second;
        group.calls.push_back(call);
        group.nanoseconds += times->ended - times->started;
    }
    std::vector<LaunchGroup> sorted;
    sorted.reserve(groups.size());
    for (auto& [key, group] : groups)
        sorted.push_back(std::move(group));
    std::ranges::sort(sorted, std::greater(), &LaunchGroup::nanoseconds);
    return sorted;
}

std::vector<LaunchGroup> costliestOf(std::vector<LaunchGroup> groups)
{
    constexpr std::size_t groupLimit = 8;
    std::uint64_t total = 0;
    for (const LaunchGroup& group : groups)
        total += group.nanoseconds;
    std::size_t count = 0;
    for (std::uint64_t taken = 0; count < std::min(groups.size(), groupLimit) && taken < total - (total / 10);)
        taken += groups[count++].nanoseconds;
    groups.resize(count);
    return groups;
}

std::optional<std::string> binaryOfGroup(const LaunchGroup& group, std::span<const LaunchGroup> all,
                                         std::span<const LaunchGroup> cached)
{
    const auto isAlike = [&group](const LaunchGroup& other) {
        return other.kernel == group.kernel && other.sizes == group.sizes;
    };
    if (std::ranges::count_if(all, isAlike) != 1 || std::ranges::count_if(cached, isAlike) != 1)
        return std::nullopt;
    const LaunchGroup& same = *std::ranges::find_if(cached, isAlike);
    return same.hasSource ? std::nullopt : std::optional(same.program);
}

} // namespace cldeck
