#include "core/kernel_debug/probe.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/kernel_debug/geometry.h"
#include "core/model/probe_log.h"
#include "core/project/sizes.h"
#include "core/run/failure_reasons.h"

#include <fmt/format.h>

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
Result<std::shared_ptr<const Build>> buildWithProbe(Session& session, Bundle bundle, const std::string& kernel,
                                                    const Probe& probe, const Supervision& supervision)
{
    CLDECK_TRY(SourceLine line, sourceLineOf(bundle, probe.line));
    std::vector<InstrumentRequest> sources = sourcesOf(bundle.program);
    const std::size_t program = sources.size() > 1 ? std::exchange(line.unit, 0) : 0;
    InstrumentRequest& request = sources.at(program);
    request.kernel = kernel;
    request.probe = {line, probe.expression};
    CLDECK_TRY(const Instrumented code,
               session.worker().ask(protocol::InstrumentForDevice{session.device().slot, request}, supervision));
    if (code.units.empty())
        return nullptr;
    // The options still define their macros, which the text has expanded already.
    std::string undefines;
    for (const Define& define : parseOptions(request.units.front().options).value_or(Options()).defines)
        undefines.append("#undef ").append(define.name.substr(0, define.name.find('('))).append("\n");
    for (std::size_t unit = 0; unit < code.units.size(); ++unit)
        bundle.program.units.at(program + unit) = undefines + code.units[unit].source;
    bundle.program.options += " -w";
    CLDECK_TRY(auto build, session.build(std::move(bundle), supervision));
    if (build->ok)
        return build;
    const auto error = std::ranges::find(build->diagnostics, Severity::Error, &Diagnostic::severity);
    const Message why = error != build->diagnostics.end() ? error->message : build->unexplained;
    if (contains(why.render(), "'cldeck_keep'"))
        return fail(Fault::Code, Message::tr("A probe takes a number or a vector, and the expression is neither."));
    return at(fs::path(probe.line.file).filename().string() + ":" + std::to_string(probe.line.line),
              Result<std::shared_ptr<const Build>>(fail(Fault::Code, why)));
}

/// Runs the plan up to the launch, and returns the whole probe buffer. `header` has the work-items, the bytes per value
/// and the visit.
Result<Bytes> collect(Session& session, RunPlan plan, const Build& build, const LaunchInstance& instance,
                      std::array<std::uint64_t, 3> header, const Supervision& supervision)
{
    const auto [items, room, visit] = header;
    const std::uint64_t buffer = plan.buffers.size();
    plan.buffers.push_back({"probe",
                            vectorLayout(Scalar::UInt, 1),
                            ProbeHeaderWords + items + (items * room / 4),
                            {},
                            {fmt::format("i == 0 ? {} : i == 1 ? {} : i == 2 ? {} : 0", items, room, visit)}});
    plan.launches[instance.launch].kernel.insert(0, instrumentedPrefix);
    plan.launches[instance.launch].arguments.push_back({ArgumentPlan::Kind::Buffer, {}, buffer});
    plan.stepLimit = instance.stepsBefore + 1;
    CLDECK_TRY(const RunResult run, session.run(std::move(plan), build, supervision));
    return session.read(run.id, buffer, 0, run.plan.buffers.back().size(), supervision);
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
