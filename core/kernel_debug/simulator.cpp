#include "core/kernel_debug/simulator.h"

#include "core/base/lookup.h"
#include "core/base/platform.h"
#include "core/base/strings.h"
#include "core/compiler/program_tokens.h"
#include "core/kernel_debug/geometry.h"
#include "core/kernel_debug/oclgrind_options.h"
#include "core/project/sizes.h"
#include "core/run/device_macros.h"
#include "core/run/failure_reasons.h"
#include "core/run/refusals.h"

#include <CL/cl.h>

namespace cldeck {
namespace {

tl::unexpected<Error> cannotSimulate(const Message& why)
{
    return fail(Fault::Driver, Message::tr("The simulator cannot run this: %1").with(why));
}

/// The Oclgrind device, with the real device's limits so that it accepts and refuses the same launches.
Device oclgrindLike(Device device)
{
    device.platformName = "Oclgrind";
    device.driver = {CLDECK_OCLGRIND_DRIVER, {}};
    device.slot = {};
    return device;
}

Environment oclgrindSettings(const fs::path& plugin)
{
    return {{"OCLGRIND_MAX_WGSIZE", "61440"}, // The plugin numbers asynchronous copies from this id on.
            {"OCLGRIND_LOCAL_MEM_SIZE", "67108864"},
            {"OCLGRIND_CONSTANT_MEM_SIZE", "2000000000"},
            {"OCLGRIND_GLOBAL_MEM_SIZE", "2000000000"},
            {"OCLGRIND_QUICK", "0"},
            {"OCLGRIND_INTERACTIVE", "0"},
            {"OCLGRIND_BUILD_OPTIONS", ""},
            {sim::pluginVariable, plugin}};
}

} // namespace

Result<std::vector<LaunchInstance>> firstInstancesOf(const RunPlan& plan, const std::string& kernel)
{
    std::vector<LaunchInstance> instances;
    StepWalk walk(plan.steps);
    for (std::uint64_t before = 0; instances.size() < plan.launches.size(); ++before) {
        const StepPlan* step = walk.next();
        if (step == nullptr)
            break;
        if (const auto* planned = std::get_if<PlannedLaunch>(step);
            planned != nullptr && planned->launch == instances.size())
            instances.push_back({planned->launch, before});
    }
    std::erase_if(instances, [&](const LaunchInstance& instance) {
        return !kernel.empty() && plan.launches[instance.launch].kernel != kernel;
    });
    if (instances.empty())
        return badInput(Message::tr("The project does not launch the kernel \"%1\".").with(kernel));
    return instances;
}

std::uint64_t iterationsOf(const RunPlan& plan, std::size_t launch)
{
    Sizes loops;
    for (const StepPlan& step : plan.steps) {
        if (const auto* planned = std::get_if<PlannedLaunch>(&step); planned != nullptr && planned->launch == launch)
            break;
        if (const auto* loop = std::get_if<PlannedLoop>(&step))
            loops.push_back(loop->iterations);
        else if (std::holds_alternative<LoopEnd>(step))
            loops.pop_back();
    }
    return saturatingProduct(loops);
}

Simulator::Simulator(SimulationInput input, const Device& oclgrind, const fs::path& plugin)
    : m_input(std::move(input)), m_session(oclgrind, oclgrindSettings(plugin)), m_device(m_input.device)
{
}

Result<std::unique_ptr<Simulator>> Simulator::open(SimulationInput input, const Supervision& supervision)
{
    // The plugin is C++ inside Oclgrind, so it must be compiled as Oclgrind was, whose builds for Windows are MSVC's.
    if (platform::isWindows)
        return fail(
            Fault::Driver,
            Message::tr(
                "This needs cldeck's plugin for Oclgrind, which is for Linux only. Install cldeck and Oclgrind in WSL, or use the sanitizer, the debugger or the profile on the device."));
    const fs::path plugin = programFolder() / "libcldeck-simulator.so";
    if (!isFile(plugin) || !isFile(CLDECK_OCLGRIND_DRIVER))
        return fail(
            Fault::Driver,
            Message::tr(
                "This needs Oclgrind and cldeck's plugin for it. Install the packages oclgrind, liboclgrind-dev and llvm-14-dev, and build cldeck again."));
    const Device oclgrind = oclgrindLike(input.device);
    std::unique_ptr<Simulator> simulator(new Simulator(std::move(input), oclgrind, plugin));
    CLDECK_CHECK(simulator->loadAsOnDevice(supervision));
    RunPlan& plan = simulator->m_plan;
    for (std::size_t index = 0; index < plan.launches.size(); ++index) {
        if (plan.launches[index].local.empty())
            simulator->m_guessedSizes.insert(index);
        plan.launches[index].local = localSizeFor(plan.launches[index]);
    }
    for (std::size_t index = 0; index < plan.buffers.size(); ++index) {
        BufferPlan& buffer = plan.buffers[index];
        buffer.guardBytes = 0;
        buffer.expected.reset();
        if (buffer.memory.kind == MemoryKind::Svm) {
            simulator->m_sharedMemory.insert(index);
            buffer.memory = {.flags = buffer.memory.flags & (CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY)};
        }
        if (buffer.memory.kind == MemoryKind::Pipe)
            return cannotSimulate(Message::tr("It has no pipes."));
    }
    return simulator;
}

/// Builds with the device's macros if possible, since they may select other code than Oclgrind's do.
Result<> Simulator::loadAsOnDevice(const Supervision& supervision)
{
    CLDECK_TRY(const Bundle bundle, bundleProject(m_input.project, m_input.overlay));
    if (bundle.program.form != ProgramForm::Source)
        return cannotSimulate(Message::tr("It needs the source, and this program is a binary."));
    m_programGaps = optionGaps(bundle);
    if (hasUnseenText(bundle.program))
        m_programGaps.push_back(Message::tr("code that the device's macros select in a file that a macro includes"));
    const std::set<std::string> names = macrosTestedBy(bundle);
    if (names.empty())
        return load(bundle, {}, supervision);
    auto loaded = macrosOfDevice(m_device, bundle, names, {supervision.stop, supervision.timeout})
                      .and_then([&](const std::string& macros) { return load(bundle, macros, supervision); });
    if (loaded || loaded.error().fault == Fault::Stopped)
        return loaded;
    m_programGaps.push_back(
        Message::tr("the code that the device's macros select (%1), for which the simulator's own stand in (%2)")
            .with(abbreviated(join({names.begin(), names.end()}, ", "), 100), loaded.error().message));
    return load(bundle, {}, supervision);
}

Result<> Simulator::load(Bundle bundle, const std::string& macros, const Supervision& supervision)
{
    CLDECK_TRY(bundle.program.options, optionsForOclgrind(bundle.program));
    bundle.program.apart.clear(); // The plugin maps the lines of one program.
    for (std::string& unit : bundle.program.units)
        unit.insert(0, macros);
    CLDECK_TRY(m_build, m_session.build(std::move(bundle), supervision));
    if (!m_build->ok)
        return cannotSimulate(whyNotBuilt(*m_build));
    // Oclgrind detects an unsupported feature when a kernel is created, and reports it only on stderr.
    const std::string errors = m_session.worker().takeErrors();
    auto plan = m_session.plan(m_input.project, *m_build, supervision);
    if (const auto at = errors.find("FATAL ERROR"); !plan && at != std::string::npos)
        return cannotSimulate(Message::verbatim(std::string(trimmed(lineOf(std::string_view(errors).substr(at), 2)))));
    CLDECK_TRY(m_plan, std::move(plan));
    return {};
}

Result<sim::PluginMessage> Simulator::hear(const protocol::Request& request, const Supervision& supervision)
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
    CLDECK_TRY(sim::PluginMessage pluginMessage,
               chunk != nullptr ? sim::decodePluginMessage(chunk->bytes) : protocol::damaged());
    if (const auto* error = std::get_if<Error>(&pluginMessage))
        return fail(*error);
    return pluginMessage;
}

Result<> Simulator::begin(const Supervision& supervision)
{
    if (std::exchange(m_underWay, true))
        m_session.worker().abandon({});
    if (m_session.worker().generation() == 0)
        CLDECK_CHECK(m_session.build(m_build->bundle, supervision));
    CLDECK_TRY(const sim::PluginMessage pluginMessage, hear(protocol::Run{m_staged}, supervision));
    const auto* ready = std::get_if<sim::Ready>(&pluginMessage);
    if (ready == nullptr)
        return protocol::damaged();
    m_places.clear();
    for (const SourceLine& site : ready->sites) {
        m_places.push_back(m_build->bundle.locate(site.unit, site.file, site.line, 0));
        m_places.back().column = 0;
    }
    return {};
}

Result<sim::PluginMessage> Simulator::order(sim::LaunchOptions orders, const Supervision& supervision)
{
    for (const ArgumentPlan& argument : m_staged.launches.front().arguments) {
        const BufferPlan* buffer =
            argument.kind == ArgumentPlan::Kind::Buffer ? &m_staged.buffers[argument.number] : nullptr;
        if (buffer != nullptr && buffer->memory.kind == MemoryKind::SubBuffer &&
            m_sharedMemory.contains(buffer->memory.parent))
            orders.sharedPointers.push_back(static_cast<std::uint32_t>(orders.bytes.size()));
        orders.bytes.push_back(buffer != nullptr ? buffer->size() : 0);
    }
    return tell(orders, supervision);
}

Result<sim::PluginMessage> Simulator::tell(const sim::Command& command, const Supervision& supervision)
{
    CLDECK_TRY(sim::PluginMessage pluginMessage, hear(protocol::TellPlugin{sim::encode(command)}, supervision));
    const auto* outcome = std::get_if<sim::Outcome>(&pluginMessage);
    if (outcome == nullptr)
        return pluginMessage;
    CLDECK_CHECK(m_session.worker().exchange(protocol::TellPlugin{sim::encode(sim::Command())}, supervision));
    m_underWay = false;
    if (!outcome->fatal.empty())
        return cannotSimulate(Message::verbatim(outcome->fatal));
    return pluginMessage;
}

Result<sim::Outcome> Simulator::runThrough(sim::LaunchOptions orders, const Supervision& supervision)
{
    CLDECK_CHECK(begin(supervision));
    CLDECK_TRY(sim::PluginMessage pluginMessage, order(std::move(orders), supervision));
    if (auto* outcome = std::get_if<sim::Outcome>(&pluginMessage))
        return std::move(*outcome);
    return protocol::damaged();
}

KernelFinding Simulator::locate(std::size_t launch, FindingFacts found) const
{
    const Location place = placeOf(found.access.site);
    const Location other = found.other ? placeOf(found.other->site) : Location();
    return {std::move(found), launch, m_plan.launches.at(launch).kernel, place, other};
}

Location Simulator::placeOf(std::uint32_t site) const
{
    return site < m_places.size() ? m_places[site] : Location();
}

} // namespace cldeck
