#include "core/device_debug/probe.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/device_debug/launch_logger.h"
#include "core/kernel_debug/geometry.h"
#include "core/project/sizes.h"

namespace cldeck {
namespace {

/// The line as the rewriter names it.
Result<SourceLine> sourceLineOf(const Bundle& bundle, const Location& line)
{
    if (!holds(bundle.paths(), fs::path(line.file)) || bundle.program.form != ProgramForm::Source)
        return badInput(Message::tr("%1 is not a source of this program.").with(line.file));
    const auto [unit, header, offset] = bundle.positionOf({line.file, line.line, 1});
    const Header* included = findNamed(bundle.program.headers, header);
    const std::string_view before =
        std::string_view(included != nullptr ? included->text : bundle.program.units[unit]).substr(0, offset);
    return SourceLine{unit, header, 1 + static_cast<std::int32_t>(std::ranges::count(before, '\n'))};
}

/// The first launch that leads to the line, of those that are wanted.
Result<std::size_t> placeProbe(LaunchLogger& logger, const Probe& probe, std::optional<std::size_t> wanted,
                               const Supervision& supervision)
{
    CLDECK_TRY(const SourceLine line, sourceLineOf(logger.build().bundle, probe.line));
    for (std::size_t launch = wanted.value_or(0);
         launch < logger.plan().launches.size() && wanted.value_or(launch) == launch; ++launch) {
        const auto leads = logger.placeProbe(launch, {line, probe.expression, probe.visit}, supervision);
        if (leads && *leads)
            return launch;
        if (leads)
            continue;
        if (leads.error().fault != Fault::Code)
            return fail(leads.error());
        if (contains(leads.error().message.render(), "'cldeck_keep'"))
            return fail(Fault::Code, Message::tr("A probe takes a number or a vector, and the expression is neither."));
        return at(fs::path(probe.line.file).filename().string() + ":" + std::to_string(probe.line.line),
                  Result<std::size_t>(fail(leads.error())));
    }
    return badInput(wanted
                        ? Message::tr("The launch does not lead to line %1.").with(probe.line.line)
                        : Message::tr("No launch leads to a statement that starts on line %1.").with(probe.line.line));
}

/// The position of a slot's work-item in the launch, x fastest. Nothing for one that a smaller group at the edge lacks.
std::optional<std::uint64_t> indexOfSlot(const LaunchPlan& launch, std::uint64_t group, std::uint64_t inGroup)
{
    std::uint64_t index = 0;
    for (std::uint64_t axis = 0, stride = 1; axis < launch.global.size(); stride *= launch.global[axis++]) {
        const std::uint64_t local = launch.local[axis];
        const std::uint64_t groups = ((launch.global[axis] - 1) / local) + 1;
        const std::uint64_t id = (group % groups * local) + (inGroup % local);
        if (id >= launch.global[axis])
            return std::nullopt;
        index += id * stride;
        group /= groups;
        inGroup /= local;
    }
    return index;
}

/// False if the batch had no room for the values, whose type it has now told.
bool takeBatch(const LogBatch& batch, ProbeResult& result)
{
    const std::uint64_t size = saturatingProduct(result.launch.local);
    for (std::uint64_t slot = 0; slot < batch.groups * size; ++slot) {
        const std::string_view words = batch.wordsOf(slot);
        const auto [visits, scalar, width] = loadAs<ProbeCount>(words.data());
        const auto index =
            visits > 0 ? indexOfSlot(result.launch, batch.first + (slot / size), slot % size) : std::nullopt;
        if (!index || width < 1 || width > 16 || scalar >= scalarCount)
            continue;
        if (result.values.empty()) {
            result.layout = vectorLayout(static_cast<Scalar>(scalar), width);
            result.values.resize(result.visits.size() / 4 * result.layout.size);
        }
        if (8 + result.layout.size > words.size())
            return false;
        result.visits.replace(4 * *index, 4, words.substr(0, 4));
        result.values.replace(*index * result.layout.size, result.layout.size, words.substr(8, result.layout.size));
        result.reached += visits >= result.leastVisits ? 1U : 0U;
    }
    return true;
}

} // namespace

Result<ProbeResult> runProbe(const SimulationInput& input, const Probe& probe, std::optional<std::size_t> launch,
                             const Supervision& supervision)
{
    if (trimmed(probe.expression).empty() || contains(probe.expression, "\n"))
        return badInput(Message::tr("Give an expression to probe, on one line."));
    CLDECK_TRY(const auto logger, LaunchLogger::open(input, {}, supervision));
    CLDECK_TRY(const auto instances, firstInstancesOf(logger->plan()));
    CLDECK_TRY(const std::size_t probed, placeProbe(*logger, probe, launch, supervision));
    CLDECK_CHECK(logger->stage(instances.at(probed), {}, supervision));

    ProbeResult result{input.device.title(),     logger->launch(), vectorLayout(Scalar::UInt, 1), {}, {},
                       std::max(probe.visit, 1U)};
    const std::uint64_t items = saturatingProduct(result.launch.global);
    result.visits.resize(4 * items);
    constexpr std::uint64_t batchBytes = 120 * mebibyte; // Any device can allocate this much.
    for (std::uint64_t first = 0; first < groupCount(result.launch);) {
        const std::uint64_t room = 1 + ((result.layout.size + 7) / 8);
        const std::uint64_t groups = std::clamp<std::uint64_t>(
            batchBytes / (8 * room * saturatingProduct(result.launch.local)), 1, groupCount(result.launch) - first);
        CLDECK_TRY(const LogBatch batch, logger->launchLogging(first, groups, room, supervision));
        first += takeBatch(batch, result) ? groups : 0;
        if (result.caveats.empty())
            result.caveats = logger->caveats();
    }
    result.values.resize(items * result.layout.size);
    return result;
}

Sizes itemAt(const ProbeResult& result, std::uint64_t index)
{
    return itemAtFraction(result.launch, (static_cast<double>(index) + 0.5) /
                                             static_cast<double>(saturatingProduct(result.launch.global)));
}

Message describeProbe(const ProbeResult& result)
{
    const std::uint64_t items = saturatingProduct(result.launch.global);
    const Message counts =
        result.reached == items
            ? Message::tr("%1: every work-item of %2 has a value.").with(result.device, result.launch.kernel)
            : Message::tr("%1: %2 of the %3 work-items of %4 have a value. The others show 0.")
                  .with(result.device, result.reached, items, result.launch.kernel);
    return joined(counts, " ", result.caveats);
}

Message describeDifference(const ProbeResult& first, const ProbeResult& second)
{
    if (first.layout != second.layout || first.values.size() != second.values.size())
        return Message::tr("The expression has another type on each device.");
    const Comparison comparison = compare(first.layout, second.values, first.values, {});
    if (!comparison.firstIndex)
        return first.visits == second.visits
                   ? Message::tr("Both devices have the same values.")
                   : Message::tr("The values are the same, but work-items come to the line more often on one device.");
    return Message::tr("Work-items whose values differ: %1. The first is %2. Largest error: %3.")
        .with(comparison.mismatches, formatItem(itemAt(first, *comparison.firstIndex)), describeError(comparison));
}

} // namespace cldeck
