#include "core/kernel_debug/probe.h"

#include "core/base/strings.h"
#include "core/kernel_debug/geometry.h"
#include "core/kernel_debug/kernel_debugger.h"
#include "core/project/sizes.h"
#include "core/run/failure_reasons.h"

namespace cldeck {
namespace {

constexpr const char* probeVariable = "cldeck_probe";

/// The other launches of the instrumented kernels get a null buffer, and keep nothing.
Project withProbe(Project project, const InstrumentedSource& source, std::size_t probed, const fs::path& prelude)
{
    project.sources.insert(project.sources.begin(), prelude);
    for (std::size_t number = 0; Launch & launch : project.launches()) {
        const bool isProbed = number++ == probed;
        if (source.functions.contains(launch.kernel))
            launch.arguments.push_back(
                {isProbed ? Argument::Kind::Variable : Argument::Kind::Null, {}, isProbed ? probeVariable : ""});
    }
    project.variables.push_back({probeVariable, "uint"});
    return project;
}

/// Runs the project and returns the whole probe buffer. `header` has the work-items, the bytes per value and the visit.
Result<Bytes> collect(Session& session, Project& project, const Build& build, const LaunchInstance& instance,
                      std::array<std::uint64_t, 3> header, const Supervision& supervision)
{
    const auto [items, room, visit] = header;
    Variable& variable = project.variables.back();
    variable.count = std::to_string(ProbeHeaderWords + items + (items * room / 4));
    variable.contents.text = "i == 0 ? " + std::to_string(items) + " : i == 1 ? " + std::to_string(room) +
                             " : i == 2 ? " + std::to_string(visit) + " : 0";
    CLDECK_TRY(const RunResult run, session.run(project, build, supervision, instance.stepsBefore + 1));
    return session.read(run.id, run.plan.buffers.size() - 1, 0, run.plan.buffers.back().size(), supervision);
}

} // namespace

Result<ProbeResult> runProbe(const SimulationInput& input, const Probe& probe, std::optional<std::size_t> launch,
                             const Supervision& supervision)
{
    Session session(input.device);
    CLDECK_TRY(const auto original, buildOrFail(session, input.project, input.overlay, supervision));
    CLDECK_TRY(InstrumentedSource source, instrument(original->bundle, probe));
    CLDECK_TRY(const RunPlan plan, session.plan(input.project, *original, supervision));
    launch = launch ? launch : launchReaching(original->bundle, plan, probe.line);
    if (!launch || *launch >= plan.launches.size() || !source.functions.contains(plan.launches[*launch].kernel))
        return badInput(Message::tr("The launch does not lead to line %1.").with(probe.line.line));
    CLDECK_TRY(const auto instances, firstInstancesOf(plan));

    const fs::path prelude = input.project.resolve("cldeck-probe.cl");
    source.texts[prelude] = source.prelude;
    source.texts.insert(input.overlay.begin(), input.overlay.end());
    Project project = withProbe(input.project, source, *launch, prelude);
    auto built = buildOrFail(session, project, source.texts, supervision);
    if (!built && contains(built.error().message.render(), "'cldeck_keep'"))
        return fail(Fault::Code, Message::tr("A probe takes a number or a vector, and the expression is neither."));
    CLDECK_TRY(const auto build, std::move(built));

    ProbeResult result{input.device.title(), plan.launches[*launch], vectorLayout(Scalar::UInt, 1), {}, {}};
    const std::uint64_t items = saturatingProduct(result.launch.global);
    // The size of the value is known only once a work-item has kept one.
    Bytes bytes;
    for (std::uint64_t room = 0; room < result.layout.size;) {
        room = std::max<std::uint64_t>(result.layout.size, 8);
        CLDECK_TRY(bytes,
                   collect(session, project, *build, instances.at(*launch), {items, room, probe.visit}, supervision));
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
