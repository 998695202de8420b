// What a simulated launch starts from: the local size, and the contents that the steps before it leave.
#include "core/base/strings.h"
#include "core/kernel_debug/driver_local_size.h"
#include "core/kernel_debug/simulator.h"
#include "core/run/device_steps.h"
#include "core/run/failure_reasons.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

Result<Sizes> sizeForOclgrind(Sizes local, const LaunchPlan& launch, const ProgramText& program)
{
    for (std::size_t axis = 0; axis < local.size(); ++axis) {
        if (launch.global[axis] % local[axis] != 0 && !contains(program.options, "-cl-std=CL2"))
            return fail(Fault::Driver,
                        Message::tr("It is %1, and the simulator makes uneven work-groups only for OpenCL C 2.0.")
                            .with(fmt::to_string(fmt::join(local, " × "))));
    }
    return local;
}

} // namespace

Result<> Simulator::prepareDevice(const Supervision& supervision)
{
    if (m_deviceBuild)
        return {};
    CLDECK_TRY(auto build, buildOrFail(m_device, m_input.project, m_input.overlay, supervision));
    CLDECK_TRY(m_devicePlan, m_device.plan(m_input.project, *build, supervision));
    for (BufferPlan& buffer : m_devicePlan.buffers) {
        buffer.contents = {};
        buffer.expected.reset();
    }
    m_deviceBuild = std::move(build);
    return {};
}

Result<> Simulator::useDriversLocalSizes(const Supervision& supervision, const std::string& kernel)
{
    std::set<std::string> kernels;
    for (const std::size_t index : m_guessedSizes) {
        if (kernel.empty() || m_plan.launches[index].kernel == kernel)
            kernels.insert(m_plan.launches[index].kernel);
    }
    std::erase_if(kernels, [this](const std::string& name) { return !dependsOnLocalSize(*m_build, name); });
    if (kernels.empty())
        return {};
    const Supervision quiet{supervision.stop, supervision.timeout};
    const bool suggests = m_input.device.hasExtension("cl_khr_suggested_local_work_size");
    const auto asked = prepareDevice(quiet).and_then([&] {
        return suggests ? m_deviceBuild
                        : buildQueryKernel(m_device, withLocalSizeReports(m_deviceBuild->bundle, kernels), quiet);
    });
    for (const std::size_t index : std::set(m_guessedSizes)) {
        LaunchPlan& launch = m_plan.launches[index];
        if (!kernels.contains(launch.kernel))
            continue;
        const auto ask = [&](const std::shared_ptr<const Build>& build) {
            return suggests ? localSizeSuggestedBy(m_device, *build, m_devicePlan, index, quiet)
                            : localSizeChosenBy(m_device, *build, *m_deviceBuild, m_devicePlan, index, quiet);
        };
        const auto local = asked.and_then(ask).and_then(
            [&](const Sizes& chosen) { return sizeForOclgrind(chosen, launch, m_build->bundle.program); });
        if (!local && local.error().fault == Fault::Stopped)
            return fail(local.error());
        if (local)
            launch.local = *local;
        else
            m_sizeGaps[index] = Message::tr("the local size that the driver chooses (%1)").with(local.error().message);
        m_guessedSizes.erase(index);
    }
    return {};
}

std::vector<Message> Simulator::gapsOf(std::size_t launch) const
{
    std::vector<Message> gaps = m_programGaps;
    if (const auto size = m_sizeGaps.find(launch); size != m_sizeGaps.end())
        gaps.push_back(size->second);
    return gaps;
}

Result<> Simulator::advanceTo(std::uint64_t position, const Supervision& supervision)
{
    constexpr std::size_t stepsInRun = 65536;
    if (!m_walk || position < m_position) {
        m_staged = {m_plan.constants, m_plan.buffers, {}, {PlannedLaunch()}, m_plan.deviceQueue};
        m_walk.emplace(m_plan.steps);
        m_position = 0;
    }
    for (auto& walk = *m_walk; m_position < position;) {
        CLDECK_CHECK(prepareDevice(supervision));
        std::vector<const StepPlan*> steps;
        for (; m_position < position && steps.size() < stepsInRun; ++m_position)
            steps.push_back(walk.next());
        if (steps.back() == nullptr)
            return badInput(Message::tr("The project has changed. Check it again."));
        CLDECK_CHECK(runSteps(m_device, *m_deviceBuild, m_devicePlan, steps, m_staged.buffers, supervision));
    }
    return {};
}

Result<> Simulator::stage(const LaunchInstance& instance, const Supervision& supervision)
{
    auto advanced = advanceTo(instance.stepsBefore, {supervision.stop, supervision.timeout});
    m_staged.launches = {m_plan.launches.at(instance.launch)};
    if (advanced)
        return {};
    m_walk.reset();
    if (Error& error = advanced.error(); error.fault != Fault::Stopped)
        error.message = joined(Message::tr("The steps before this launch failed."), " ", error.message);
    return advanced;
}

Result<> Simulator::keepResults(const Supervision& supervision)
{
    std::optional<StepWalk> walk(m_walk);
    m_walk.reset();
    for (std::size_t index = 0; index < m_staged.buffers.size(); ++index) {
        BufferPlan& buffer = m_staged.buffers[index];
        if (!buffer.ownsBytes())
            continue;
        CLDECK_TRY(auto chunk, m_session.worker().ask(protocol::Read{index, 0, buffer.size()}, supervision));
        buffer.contents = {.fill = {}, .bytes = std::move(chunk.bytes)};
    }
    if (walk)
        m_walk.emplace(*walk).next();
    ++m_position;
    return {};
}

} // namespace cldeck
