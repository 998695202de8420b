#include "core/kernel_debug/probe.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/kernel_debug/geometry.h"
#include "core/kernel_debug/instrumented_launch.h"
#include "core/model/probe_log.h"
#include "core/project/sizes.h"
#include "core/run/failure_reasons.h"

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

/// The program with an instrumented copy of the kernel. Null if the kernel does not lead to the line.
Result<std::shared_ptr<const Build>> buildWithProbe(Session& session, const Bundle& bundle, const std::string& kernel,
                                                    const Probe& probe, const Supervision& supervision)
{
    CLDECK_TRY(const SourceLine line, sourceLineOf(bundle, probe.line));
    CLDECK_TRY(const InstrumentedBuild copy, buildInstrumented(session, bundle, kernel, Instrumentation::Probe,
                                                               ProbePoint{line, probe.expression}, supervision));
    if (!copy.build || copy.build->ok)
        return copy.build;
    if (contains(copy.firstError().render(), "'cldeck_keep'"))
        return fail(Fault::Code, Message::tr("A probe takes a number or a vector, and the expression is neither."));
    return at(fs::path(probe.line.file).filename().string() + ":" + std::to_string(probe.line.line),
              Result<std::shared_ptr<const Build>>(fail(Fault::Code, copy.firstError())));
}

/// Runs the plan up to the launch, and returns the whole probe buffer. `header` has the work-items, the bytes per value
/// and the visit.
Result<Bytes> collect(Session& session, const RunPlan& plan, const Build& build, const LaunchInstance& instance,
                      std::array<std::uint64_t, 3> header, const Supervision& supervision)
{
    const auto [items, room, visit] = header;
    const std::array words = {static_cast<std::uint32_t>(items), static_cast<std::uint32_t>(room),
                              static_cast<std::uint32_t>(visit)};
    CLDECK_TRY(const RunResult run, runInstrumented(session, plan, build, instance, words,
                                                    ProbeHeaderWords + items + (items * room / 4), supervision));
    return session.read(run.id, run.plan.buffers.size() - 1, 0, run.plan.buffers.back().size(), supervision);
}

} // namespace

Result<ProbeResult> runProbe(const SimulationInput& input, const Probe& probe, std::optional<std::size_t> launch,
                             const Supervision& supervision)
{
    if (trimmed(probe.expression).empty() || contains(probe.expression, "\n"))
        return badInput(Message::tr("Give an expression to probe, on one line."));
    Session session(input.device);
    CLDECK_TRY(const auto original, buildOrFail(session, input.project, input.overlay, supervision));
    CLDECK_TRY(const RunPlan plan, session.plan(input.project, *original, supervision));
    CLDECK_TRY(const auto instances, firstInstancesOf(plan));
    std::shared_ptr<const Build> build;
    std::size_t probed = launch.value_or(0);
    for (; probed < plan.launches.size() && launch.value_or(probed) == probed; ++probed) {
        CLDECK_TRY(build, buildWithProbe(session, original->bundle, plan.launches[probed].kernel, probe, supervision));
        if (build)
            break;
    }
    if (!build)
        return badInput(
            launch ? Message::tr("The launch does not lead to line %1.").with(probe.line.line)
                   : Message::tr("No launch leads to a statement that starts on line %1.").with(probe.line.line));

    ProbeResult result{input.device.title(), plan.launches[probed], vectorLayout(Scalar::UInt, 1), {}, {}};
    const std::uint64_t items = saturatingProduct(result.launch.global);
    // The size of the value is known only once a work-item has kept one.
    Bytes bytes;
    for (std::uint64_t room = 0; room < result.layout.size;) {
        room = std::max<std::uint64_t>(result.layout.size, 8);
        CLDECK_TRY(bytes,
                   collect(session, plan, *build, instances.at(probed), {items, room, probe.visit}, supervision));
        const auto word = [&bytes](ProbeWord place) { return loadAs<std::uint32_t>(&bytes[std::size_t{4} * place]); };
        if (word(ProbeWidth) >= 1 && word(ProbeWidth) <= 16 && word(ProbeScalar) < scalarCount)
            result.layout = vectorLayout(static_cast<Scalar>(word(ProbeScalar)), word(ProbeWidth));
    }
    result.visits = bytes.substr(std::size_t{4} * ProbeHeaderWords, 4 * items);
    result.values = bytes.substr(4 * (ProbeHeaderWords + items), items * result.layout.size);
    for (std::uint64_t item = 0; item < items; ++item)
        result.reached += loadAs<std::uint32_t>(&result.visits[4 * item]) >= std::max(probe.visit, 1U) ? 1U : 0U;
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
    return result.reached == items
               ? Message::tr("%1: every work-item of %2 has a value.").with(result.device, result.launch.kernel)
               : Message::tr("%1: %2 of the %3 work-items of %4 have a value. The others show 0.")
                     .with(result.device, result.reached, items, result.launch.kernel);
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
