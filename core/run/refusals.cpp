#include "core/run/refusals.h"

#include "core/api/memory_names.h"
#include "core/base/lookup.h"
#include "core/model/instrumentation.h"
#include "core/project/sizes.h"
#include "core/run/capabilities.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

constexpr std::int32_t invalidArgumentSize = -51;

std::string spelled(const Sizes& sizes)
{
    return fmt::to_string(fmt::join(sizes, " × "));
}

Message refused(const std::string& kernel, const Message& cause)
{
    return Message::tr("The kernel \"%1\" cannot be launched: %2.").with(kernel, cause);
}

Message unevenGroups(const LaunchPlan& launch)
{
    for (std::size_t axis = 0; axis < launch.local.size(); ++axis) {
        const std::uint64_t local = launch.local[axis];
        const std::uint64_t global = launch.global[axis];
        if (global % local == 0)
            continue;
        const std::uint64_t next = global - (global % local) + local;
        if (launch.local.size() == 1)
            return Message::tr("local size %1 does not divide global size %2 (the next multiple is %3)")
                .with(local, global, next);
        return Message::tr("local size %1 does not divide global size %2 in dimension %3 (the next multiple is %4)")
            .with(local, global, axis, next);
    }
    return {};
}

Message oversizedGroup(const LaunchPlan& launch, const Kernel& kernel, const Device& device)
{
    const std::uint64_t items = saturatingProduct(launch.local);
    if (const auto limit = groupLimitOf(device, &kernel); limit != 0 && items > limit)
        return Message::tr("local size %1 makes work-groups of %2, and the device's limit is %3")
            .with(spelled(launch.local), items, limit);
    const auto limits = device.properties.numbers("CL_DEVICE_MAX_WORK_ITEM_SIZES");
    for (std::size_t axis = 0; axis < std::min(launch.local.size(), limits.size()); ++axis) {
        if (launch.local[axis] > limits[axis])
            return Message::tr("local size %1 in dimension %2 is above the device's limit of %3")
                .with(launch.local[axis], axis, limits[axis]);
    }
    return {};
}

Message wrongRequiredGroup(const LaunchPlan& launch, const Kernel& kernel)
{
    Sizes local = launch.local;
    local.resize(3, 1);
    if (kernel.requiredLocal.empty() || local == kernel.requiredLocal)
        return {};
    return Message::tr("local size %1 is not the %2 that reqd_work_group_size demands")
        .with(spelled(launch.local), spelled(kernel.requiredLocal));
}

Message excessLocalMemory(const LaunchPlan& launch, const Kernel& kernel, const Device& device)
{
    std::uint64_t needed = kernel.localBytes;
    for (const ArgumentPlan& argument : launch.arguments) {
        if (argument.kind == ArgumentPlan::Kind::Local)
            needed += std::min(argument.number, ~needed);
    }
    const std::uint64_t limit = device.properties.number("CL_DEVICE_LOCAL_MEM_SIZE");
    if (limit == 0 || needed <= limit)
        return {};
    return Message::tr("it needs %1 (%2 bytes) of local memory, and the device has %3 (%4 bytes)")
        .with(formatBytes(needed), needed, formatBytes(limit), limit);
}

Message refusedArgument(const Refusal& refusal, std::uint64_t index, const LaunchPlan& launch, const Kernel& kernel)
{
    const Parameter& parameter = kernel.parameters.at(index);
    if (refusal.code == invalidArgumentSize) {
        return Message::tr("the driver does not take %1 bytes for the argument \"%2\" of type %3")
            .with(launch.arguments.at(index).value.size(), parameter.name, parameter.type);
    }
    return Message::tr("the driver does not take the argument \"%1\" of type %2").with(parameter.name, parameter.type);
}

Message refusedSizes(const LaunchPlan& launch, const Kernel& kernel)
{
    // The kernel's own limit is checked only after a refusal, because NVIDIA runs groups that exceed it.
    if (const auto items = saturatingProduct(launch.local); kernel.maxWorkGroup != 0 && items > kernel.maxWorkGroup)
        return Message::tr("local size %1 makes work-groups of %2, and this kernel's limit is %3")
            .with(spelled(launch.local), items, kernel.maxWorkGroup);
    if (Message uneven = unevenGroups(launch); !uneven.empty())
        return uneven;
    return Message::tr("the driver does not take global size %1 with local size %2")
        .with(spelled(launch.global),
              launch.local.empty() ? Message::tr("automatic") : Message::verbatim(spelled(launch.local)));
}

} // namespace

Result<> checkLaunch(const LaunchPlan& launch, const Kernel& kernel, const Device& device, const Bundle& bundle)
{
    for (const Message& cause : {wrongRequiredGroup(launch, kernel), oversizedGroup(launch, kernel, device),

                                 excessLocalMemory(launch, kernel, device)}) {
        if (!cause.empty())
            return fail(Fault::Code, refused(kernel.name, cause));
    }
    const Message obstacle = obstacleTo(Feature::UnevenGroups, bundle, device);
    if (const Message uneven = unevenGroups(launch); !uneven.empty() && !obstacle.empty())
        return fail(Fault::Code, joined(refused(kernel.name, uneven), " ", obstacle));
    return {};
}

Error explainRefusal(const Refusal& refusal, const RunPlan& plan, const Build& build)
{
    const Message code = Message::tr("%1 returned %2.").with(refusal.call, errorName(refusal.code));
    const LaunchPlan* launch =
        refusal.launch && *refusal.launch < plan.launches.size() ? &plan.launches[*refusal.launch] : nullptr;
    const Kernel* kernel = launch != nullptr ? findNamed(build.kernels, launch->kernel) : nullptr;
    if (kernel == nullptr) {
        if (!refusal.item || *refusal.item >= plan.buffers.size())
            return {Fault::Driver, code};
        const BufferPlan& buffer = plan.buffers[*refusal.item];
        if (refusal.call == "clCreateImage") {
            const Message image =
                Message::tr("The device does not offer the image \"%1\": %2 pixels of %3 and %4.")
                    .with(buffer.name, spelled(buffer.shape), enumName(names::channelOrders, buffer.memory.order),
                          enumName(names::channelTypes, buffer.memory.channelType));
            return {Fault::Code, joined(image, " ", code)};
        }
        return {Fault::Driver, joined(Message::tr("The driver failed on the variable \"%1\" (%2).")
                                          .with(buffer.name, formatBytes(buffer.size())),
                                      " ", code)};
    }
    // This is how a GPU reports a crash.
    if (refusal.call == "clFinish") {
        const Message crash = Message::tr("The kernel \"%1\" failed on the device.").with(kernel->name);
        return {Fault::Driver,
                joined(joined(crash, " ", code), " ", Message::tr("The usual cause is an access outside a buffer."))};
    }
    const bool argument = refusal.item && *refusal.item < kernel->parameters.size();
    const Message cause =
        argument ? refusedArgument(refusal, *refusal.item, *launch, *kernel) : refusedSizes(*launch, *kernel);
    return {Fault::Code, joined(refused(kernel->name, cause), " ", code)};
}

Message explainOverrun(const Overrun& overrun, const RunPlan& plan, const Build& build)
{
    const LaunchPlan& launch = plan.launches.at(overrun.launch);
    const BufferPlan& buffer = plan.buffers.at(overrun.buffer);
    const auto argument = std::ranges::find_if(launch.arguments, [&](const ArgumentPlan& candidate) {
        return candidate.kind == ArgumentPlan::Kind::Buffer && candidate.number == overrun.buffer;
    });
    const auto& parameters = findNamed(build.kernels, launch.kernel)->parameters;
    const std::string& name = parameters.at(static_cast<std::size_t>(argument - launch.arguments.begin())).name;
    const std::string kernel =
        launch.kernel.substr(launch.kernel.starts_with(instrumentedPrefix) ? instrumentedPrefix.size() : 0);
    if (overrun.element < 0)
        return Message::
            tr("The kernel \"%1\" wrote before the start of its argument \"%2\": to element %3 of the variable \"%4\".")
                .with(kernel, name, overrun.element, buffer.name);
    return Message::
        tr("The kernel \"%1\" wrote past the end of its argument \"%2\": to element %3, but the variable \"%4\" has only %5.")
            .with(kernel, name, overrun.element, buffer.name, buffer.count);
}

} // namespace cldeck
