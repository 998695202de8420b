#include "core/run/device_steps.h"

#include "core/base/lookup.h"
#include "core/run/failure_reasons.h"

namespace cldeck {

Result<> runSteps(Session& device, const Build& build, const RunPlan& plan, std::span<const StepPlan* const> steps,
                  std::vector<BufferPlan>& variables, const Supervision& supervision)
{
    RunPlan part{plan.constants, plan.buffers, {}, {}, plan.deviceQueue, steps.size()};
    std::map<std::uint64_t, std::uint64_t> launches;
    for (const StepPlan* step : steps) {
        part.steps.push_back(*step);
        auto* planned = std::get_if<PlannedLaunch>(&part.steps.back());
        if (planned == nullptr)
            continue;
        const auto [entry, isNew] = launches.try_emplace(planned->launch, part.launches.size());
        if (isNew)
            part.launches.push_back(plan.launches[planned->launch]);
        planned->launch = entry->second;
    }
    for (std::size_t index = 0; index < variables.size(); ++index) {
        if (part.buffers[index].size() != variables[index].size())
            return badInput(
                Message::tr("The variable \"%1\" has another layout on this device.").with(variables[index].name));
        part.buffers[index].contents = variables[index].contents;
    }
    CLDECK_TRY(const RunResult run, device.run(std::move(part), build, supervision));
    for (std::size_t index = 0; index < variables.size(); ++index) {
        BufferPlan& variable = variables[index];
        // A fill may depend on another variable's initial contents, so every fill is replaced by its bytes.
        if (!variable.ownsBytes() || (variable.contents.fill.empty() && !holds(run.changed, index)))
            continue;
        variable.contents = {};
        CLDECK_TRY(variable.contents.bytes, device.read(run.id, index, 0, variable.size(), supervision));
        if (variable.contents.bytes.size() != variable.size())
            return protocol::damaged();
    }
    return {};
}

Result<std::shared_ptr<const Build>> buildQueryKernel(Session& device, Bundle bundle, const Supervision& supervision)
{
    CLDECK_TRY(auto build, device.build(std::move(bundle), supervision));
    if (!build->ok)
        return fail(Fault::Driver, whyNotBuilt(*build));
    return build;
}

Result<Bytes> askDevice(Session& device, const Build& build, LaunchPlan launch, RunPlan plan, std::uint64_t bytes,
                        const Supervision& supervision)
{
    const std::uint64_t answer = plan.buffers.size();
    plan.buffers.push_back({"answer", vectorLayout(Scalar::UChar, 1), bytes, {}, {"zero"}});
    launch.arguments.push_back({ArgumentPlan::Kind::Buffer, {}, answer});
    plan.launches = {std::move(launch)};
    plan.steps = {PlannedLaunch()};
    CLDECK_TRY(const RunResult run, device.run(std::move(plan), build, supervision));
    CLDECK_TRY(Bytes given, device.read(run.id, answer, 0, bytes, supervision));
    if (given.size() != bytes)
        return protocol::damaged();
    return given;
}

} // namespace cldeck
