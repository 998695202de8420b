#include "core/trace/extraction/launch_groups.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/trace/calls/recorded_program.h"
#include "core/trace/ledger/commands.h"
#include "core/trace/ledger/kernel_sources.h"
#include "core/trace/ledger/launch_arguments.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

/// A component is named after its parameter and its position, as in size_1.
std::vector<NamedArgument> integersOf(const Kernel& kernel)
{
    constexpr std::size_t componentLimit = 64;
    std::vector<NamedArgument> found;
    for (std::size_t index = 0; index < kernel.parameters.size(); ++index) {
        const Parameter& parameter = kernel.parameters[index];
        const Layout layout = parameter.isPointer() ? Layout() : parameter.layout.value_or(Layout());
        const std::string name = isIdentifier(parameter.name) ? parameter.name : nameOfArgument(kernel, index);
        for (std::size_t position = 0; position < std::min(layout.components.size(), componentLimit); ++position) {
            if (const Component& component = layout.components[position]; !isReal(component.scalar))
                found.push_back({layout.components.size() == 1 ? name : fmt::format("{}_{}", name, position), index,
                                 component.scalar, component.offset});
        }
    }
    return found;
}

} // namespace

std::vector<IntegerRange> LaunchGroup::integerRanges(const trace::Trace& trace, const Kernel& signature) const
{
    std::vector<IntegerRange> ranges;
    for (NamedArgument& argument : integersOf(signature))
        ranges.push_back(
            {std::move(argument), {INT64_MAX, INT64_MIN}}); // NOLINT(performance-inefficient-vector-operation)
    for (const trace::CallIndex call : calls) {
        const std::vector<Bytes> values = dryLaunchOf(trace, call).values;
        std::erase_if(ranges, [&](IntegerRange& range) {
            const NamedArgument& argument = range.argument;
            const auto number =
                argument.index < values.size() ? argument.valueIn(values[argument.index]) : std::nullopt;
            const auto* value = number ? std::get_if<std::int64_t>(&*number) : nullptr;
            if (value != nullptr && *value < range.bounds[0])
                std::tie(range.bounds[0], range.calls[0]) = std::tie(*value, call);
            if (value != nullptr && *value > range.bounds[1])
                std::tie(range.bounds[1], range.calls[1]) = std::tie(*value, call);
            return value == nullptr || *value == INT64_MIN || *value == INT64_MAX;
        });
    }
    return ranges;
}

std::vector<trace::CallIndex> LaunchGroup::samples(const trace::Trace& trace) const
{
    constexpr std::size_t sampleLimit = 8;
    std::vector<trace::CallIndex> wanted = {calls[calls.size() / 2], calls.front(), calls.back()};
    const std::vector<IntegerRange> ranges = integerRanges(trace, *trace.signatureOf(object));
    for (const std::size_t bound : {1U, 0U})
        std::ranges::transform(ranges, std::back_inserter(wanted),
                               [bound](const IntegerRange& range) { return range.calls.at(bound); });
    std::vector<trace::CallIndex> chosen;
    for (const trace::CallIndex call : wanted) {
        if (!holds(chosen, call) && chosen.size() < sampleLimit)
            chosen.push_back(call);
    }
    return chosen;
}

std::vector<LaunchGroup> launchGroupsOf(const trace::Trace& trace)
{
    std::map<trace::CallIndex, std::pair<std::string, bool>> programs;
    std::map<std::tuple<std::string, std::string, LaunchSizes>, LaunchGroup> groups;
    std::map<std::string, std::uint64_t> counts;
    for (const trace::CallIndex call : trace.launches()) {
        const LaunchShape shape = shapeOf(trace, trace::CallFields(trace, call));
        const trace::CallIndex build = shape.signature != nullptr ? trace.buildOf(shape.kernel) : trace::none;
        const std::uint64_t ordinal = shape.signature != nullptr ? counts[shape.signature->name]++ : 0;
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
        group.ordinals.insert(ordinal);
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

const LaunchGroup* counterpartOf(const LaunchGroup& group, std::span<const LaunchGroup> all,
                                 std::span<const LaunchGroup> others)
{
    const auto isAlike = [&group](const LaunchGroup& other) {
        return other.kernel == group.kernel && other.sizes == group.sizes;
    };
    const bool isUnique = std::ranges::count_if(all, isAlike) == 1 && std::ranges::count_if(others, isAlike) == 1;
    const auto same = std::ranges::find_if(others, [&](const LaunchGroup& other) {
        return isAlike(other) && (isUnique || other.ordinals == group.ordinals);
    });
    return same != others.end() ? &*same : nullptr;
}

} // namespace cldeck
