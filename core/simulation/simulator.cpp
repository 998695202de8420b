#include "core/simulation/simulator.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/model/step_walk.h"
#include "core/simulation/geometry.h"
#include "core/workbench/reasons.h"
#include "core/workbench/refusals.h"

namespace cldeck {
namespace {

tl::unexpected<Error> cannotSimulate(const Message& why)
{
    return fail(Fault::Driver, Message::tr("The simulator cannot run this: %1").with(why));
}

/// It takes the real device's limits, so that it accepts and refuses the same launches.
Device oclgrindLike(Device device)
{
    device.platformName = "Oclgrind";
    device.driver = {CLDECK_OCLGRIND_DRIVER, {}};
    device.slot = {};
    return device;
}

Environment oclgrindSettings()
{
    return {{"OCLGRIND_MAX_WGSIZE", "65535"},
            {"OCLGRIND_LOCAL_MEM_SIZE", "67108864"},
            {"OCLGRIND_CONSTANT_MEM_SIZE", "2000000000"},
            {"OCLGRIND_GLOBAL_MEM_SIZE", "2000000000"},
            {"OCLGRIND_QUICK", "0"},
            {"OCLGRIND_INTERACTIVE", "0"},
            {"OCLGRIND_BUILD_OPTIONS", ""}};
}

Environment withPlugin(const fs::path& plugin)
{
    Environment environment = oclgrindSettings();
    environment[sim::pluginVariable] = plugin;
    return environment;
}

/// Unoptimised, so that each line and variable is there, and without the options that only the real compiler knows.
Result<Bundle> bundleForOclgrind(const SimulationInput& input)
{
    CLDECK_TRY(Bundle bundle, bundleProject(input.project, input.overlay));
    if (bundle.program.form != ProgramForm::Source)
        return cannotSimulate(Message::tr("It needs the source, and this program is a binary."));
    CLDECK_TRY(const auto all, splitWords(bundle.program.options));
    std::string kept = "-cl-opt-disable";
    for (bool isValue = false; const Word& word : all) {
        if (isValue || word.meant.starts_with("-D") || word.meant.starts_with("-U") ||
            (word.meant.starts_with("-cl-std=") && word.meant != "-cl-std=CL3.0") ||
            word.meant == "-cl-uniform-work-group-size")
            kept += " " + std::string(word.typed);
        if (word.meant == "-cl-fast-relaxed-math")
            kept += " -D__FAST_RELAXED_MATH__=1";
        isValue = word.meant == "-D" || word.meant == "-U";
    }
    bundle.program.options = kept;
    return bundle;
}

/// A plan for the one launch, whose variables hold what the steps before it leave.
Result<RunPlan> isolateTurn(RunPlan plan, const Turn& turn, Session& earlier, const SimulationInput& input,
                            const Supervision& supervision)
{
    plan.launches = {plan.launches.at(turn.launch)};
    plan.steps = {{StepKind::Kernel, 0}};
    if (turn.stepsBefore == 0)
        return plan;
    const Supervision quiet{supervision.stop, supervision.timeout};
    CLDECK_TRY(const auto build, buildOrFail(earlier, input.project, input.overlay, quiet));
    CLDECK_TRY(const RunResult run, earlier.run(input.project, *build, quiet, turn.stepsBefore));
    // All of them, since a fill may depend on what another variable held at first.
    for (std::size_t index = 0; index < plan.buffers.size(); ++index) {
        BufferPlan& buffer = plan.buffers[index];
        if (!buffer.ownsBytes())
            continue;
        buffer.contents = {};
        CLDECK_TRY(buffer.contents.bytes, earlier.read(run.id, index, 0, buffer.size(), quiet));
        if (buffer.contents.bytes.size() != buffer.size())
            return badInput(Message::tr("The variable \"%1\" has another layout on this device.").with(buffer.name));
    }
    return plan;
}

} // namespace

Result<std::vector<Turn>> firstTurnsOf(const RunPlan& plan, const std::string& kernel)
{
    std::vector<Turn> turns;
    StepWalk walk(plan.steps);
    for (std::uint64_t before = 0; turns.size() < plan.launches.size(); ++before) {
        const StepPlan* step = walk.next();
        if (step == nullptr)
            break;
        if (step->kind == StepKind::Kernel && step->first == turns.size())
            turns.push_back({step->first, before, !walk.turns().empty()});
    }
    std::erase_if(turns,
                  [&](const Turn& turn) { return !kernel.empty() && plan.launches[turn.launch].kernel != kernel; });
    if (turns.empty())
        return badInput(Message::tr("The project does not launch the kernel \"%1\".").with(kernel));
    return turns;
}

Simulator::Simulator(SimulationInput input, const Device& oclgrind, const fs::path& plugin)
    : m_input(std::move(input)), m_session(oclgrind, withPlugin(plugin))
{
}

Result<std::unique_ptr<Simulator>> Simulator::open(SimulationInput input, const Supervision& supervision)
{
    const fs::path plugin = programFolder() / "libcldeck-simulator.so";
    if (!isFile(plugin) || !isFile(CLDECK_OCLGRIND_DRIVER))
        return fail(
            Fault::Driver,
            Message::tr(
                "This needs Oclgrind and cldeck's plugin for it. Install the packages oclgrind, liboclgrind-dev and llvm-14-dev, and build cldeck again."));
    const Device oclgrind = oclgrindLike(input.device);
    std::unique_ptr<Simulator> simulator(new Simulator(std::move(input), oclgrind, plugin));
    CLDECK_TRY(auto bundle, bundleForOclgrind(simulator->m_input));
    CLDECK_TRY(simulator->m_build, simulator->m_session.build(std::move(bundle), supervision));
    const Build& build = *simulator->m_build;
    if (!build.ok)
        return cannotSimulate(whyNotBuilt(build));
    // Oclgrind finds what it lacks when a kernel is created, and says so only on stderr.
    const std::string errors = simulator->m_session.worker().takeErrors();
    auto plan = simulator->m_session.plan(simulator->m_input.project, build, supervision);
    if (const auto at = errors.find("FATAL ERROR"); !plan && at != std::string::npos)
        return cannotSimulate(Message::verbatim(std::string(trimmed(lineOf(std::string_view(errors).substr(at), 2)))));
    CLDECK_TRY(simulator->m_plan, std::move(plan));
    for (LaunchPlan& launch : simulator->m_plan.launches)
        launch.local = localSizeFor(launch);
    for (BufferPlan& buffer : simulator->m_plan.buffers) {
        buffer.guardBytes = 0;
        buffer.expected.reset();
        if (buffer.memory.kind == MemoryKind::Svm)
            buffer.memory = {};
        if (buffer.memory.kind == MemoryKind::Pipe)
            return cannotSimulate(Message::tr("It has no pipes."));
    }
    return simulator;
}

Result<> Simulator::stage(const Turn& turn, const Supervision& supervision, bool safe)
{
    if (!safe)
        m_earlier.emplace(m_session.device(), oclgrindSettings());
    else if (!m_earlier)
        m_earlier.emplace(m_input.device);
    auto staged = isolateTurn(m_plan, turn, *m_earlier, m_input, supervision);
    if (!staged && staged.error().fault != Fault::Stopped)
        staged.error().message =
            joined(Message::tr("The steps before this launch failed."), " ", staged.error().message);
    CLDECK_TRY(m_staged, std::move(staged));
    return {};
}

Result<sim::Speech> Simulator::hear(const protocol::Request& request, const Supervision& supervision)
{
    auto response = m_session.worker().exchange(request, supervision);
    if (!response)
        return response.error().fault != Fault::Driver || m_session.worker().timedOut()
                   ? fail(response.error())
                   : cannotSimulate(response.error().message);
    if (const auto* ran = std::get_if<protocol::Ran>(&*response))
        return cannotSimulate(
            ran->refusal ? explainRefusal(*ran->refusal, m_staged, *m_build).message
                         : joined(Message::tr("Oclgrind did not load cldeck's plugin."), " ",
                                  Message::verbatim(abbreviated(trimmed(m_session.worker().takeErrors()), 300))));
    const auto* chunk = std::get_if<protocol::Chunk>(&*response);
    CLDECK_TRY(sim::Speech speech, chunk != nullptr ? sim::decodeSpeech(chunk->bytes) : protocol::damaged());
    if (const auto* error = std::get_if<Error>(&speech))
        return fail(*error);
    return speech;
}

Result<> Simulator::begin(const Supervision& supervision)
{
    if (std::exchange(m_underWay, true))
        m_session.worker().abandon({});
    CLDECK_CHECK(m_session.build(m_build->bundle, supervision));
    CLDECK_TRY(const sim::Speech speech, hear(protocol::Run{m_staged}, supervision));
    const auto* ready = std::get_if<sim::Ready>(&speech);
    if (ready == nullptr)
        return protocol::damaged();
    m_places.clear();
    for (const sim::Site& site : ready->sites) {
        m_places.push_back(m_build->bundle.locate(site.unit, site.file, site.line, 0));
        m_places.back().column = 0;
    }
    return {};
}

Result<sim::Speech> Simulator::order(sim::Orders orders, const Supervision& supervision)
{
    for (const ArgumentPlan& argument : m_staged.launches.front().arguments)
        orders.bytes.push_back(argument.kind == ArgumentPlan::Kind::Buffer ? m_staged.buffers[argument.number].size()
                                                                           : 0);
    return tell(orders, supervision);
}

Result<sim::Speech> Simulator::tell(const sim::Command& command, const Supervision& supervision)
{
    CLDECK_TRY(sim::Speech speech, hear(protocol::Tell{sim::encode(command)}, supervision));
    const auto* outcome = std::get_if<sim::Outcome>(&speech);
    if (outcome == nullptr)
        return speech;
    CLDECK_CHECK(m_session.worker().exchange(protocol::Tell{sim::encode(sim::Command())}, supervision));
    m_underWay = false;
    if (!outcome->fatal.empty())
        return cannotSimulate(Message::verbatim(outcome->fatal));
    return speech;
}

Result<sim::Outcome> Simulator::runThrough(sim::Orders orders, const Supervision& supervision)
{
    CLDECK_CHECK(begin(supervision));
    CLDECK_TRY(sim::Speech speech, order(std::move(orders), supervision));
    if (auto* outcome = std::get_if<sim::Outcome>(&speech))
        return std::move(*outcome);
    return protocol::damaged();
}

Location Simulator::placeOf(std::uint32_t site) const
{
    return site < m_places.size() ? m_places[site] : Location();
}

} // namespace cldeck
