#include "core/run/planner.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/compiler/program_tokens.h"
#include "core/model/variable_kinds.h"
#include "core/project/launch_selection.h"
#include "core/project/settings.h"
#include "core/project/sizes.h"
#include "core/run/capabilities.h"
#include "core/run/refusals.h"
#include "core/run/value_packing.h"
#include "core/run/variable_planner.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

/// The guard size on each side of a buffer. The data follows the first guard, so the size must be a multiple of the
/// device's alignment.
std::uint64_t guardBytesFor(const BufferPlan& buffer, const Device& device)
{
    // A simulator detects an out-of-bounds access itself, and a guard would hide it.
    if (device.isSimulator() || (buffer.memory.kind != MemoryKind::Buffer && buffer.memory.kind != MemoryKind::Svm))
        return 0;
    const auto alignment = std::max<std::uint64_t>(device.properties.number("CL_DEVICE_MEM_BASE_ADDR_ALIGN") / 8, 128);
    const std::uint64_t largest = std::max(device.properties.number("CL_DEVICE_MAX_MEM_ALLOC_SIZE"), buffer.size());
    const std::uint64_t wanted = std::max<std::uint64_t>(16384, alignment);
    return std::min(wanted, (largest - buffer.size()) / 2) / alignment * alignment;
}

class Planner {
public:
    Planner(const Project& project, const Build& build, const Device& device)
        : m_project(project), m_build(build), m_device(device)
    {
    }

    Result<RunPlan> plan(const std::vector<Layout>& layouts)
    {
        CLDECK_TRY(auto settings, resolveSettings(m_project, m_build.kernels));
        m_plan.constants = std::move(settings.constants);
        m_plan.deviceQueue = needsDeviceQueue(m_build.bundle, m_device);
        CLDECK_CHECK(planVariables(m_plan, m_project, m_device, layouts));
        for (BufferPlan& buffer : m_plan.buffers)
            buffer.guardBytes = guardBytesFor(buffer, m_device);
        // Where the next step stands in the file, at each level of loops.
        std::vector<std::size_t> path = {0};
        for (const Step& step : m_project.steps) {
            const bool endsLoop = std::holds_alternative<LoopEnd>(step);
            if (endsLoop && path.size() == 1)
                continue;
            const std::string place = m_project.place(fmt::format("launches[{}]", fmt::join(path, "].launches[")));
            CLDECK_TRY(m_plan.steps.emplace_back(),
                       std::visit([&](const auto& kind) { return planStep(kind, place); }, step));
            if (endsLoop)
                path.pop_back();
            if (std::holds_alternative<LoopStart>(step))
                path.push_back(0);
            else
                ++path.back();
        }
        m_plan.steps.insert(m_plan.steps.end(), path.size() - 1, LoopEnd());
        if (m_plan.launches.empty())
            return fail(Fault::Code, m_build.kernels.empty() ? Message::tr("The program has no kernel.")
                                                             : Message::tr("The project has no launch."));
        return std::move(m_plan);
    }

private:
    Result<StepPlan> planStep(const Launch& launch, const std::string& place)
    {
        CLDECK_TRY(auto planned, planLaunch(launch, place));
        m_plan.launches.push_back(std::move(planned));
        return PlannedLaunch{m_plan.launches.size() - 1};
    }

    Result<StepPlan> planStep(const CopyStep& copy, const std::string& place)
    {
        PlannedCopy plan;
        CLDECK_TRY(plan.source, at(place, findBuffer(m_plan, copy.source)));
        CLDECK_TRY(plan.destination, at(place, findBuffer(m_plan, copy.destination)));
        const BufferPlan& source = m_plan.buffers[plan.source];
        const BufferPlan& destination = m_plan.buffers[plan.destination];
        if (copy.part.empty()) {
            CLDECK_CHECK(at(place, checkEquallyLarge(source, destination)));
        } else {
            CLDECK_TRY(plan.part, at(place, at("part", planPart(copy.part, source, destination))));
        }
        markWritable(plan.destination);
        return plan;
    }

    Result<StepPlan> planStep(const FillStep& fill, const std::string& place)
    {
        PlannedFill plan;
        CLDECK_TRY(plan.buffer, at(place, findBuffer(m_plan, fill.variable)));
        const BufferPlan& buffer = m_plan.buffers[plan.buffer];
        CLDECK_CHECK(at(place, checkEquallyLarge(buffer, buffer)));
        CLDECK_TRY(plan.element, at(place, packValue({.term = fill.value}, buffer.layout, m_plan.constants)));
        markWritable(plan.buffer);
        return plan;
    }

    Result<StepPlan> planStep(const SwapStep& swap, const std::string& place)
    {
        PlannedSwap plan;
        CLDECK_TRY(plan.buffer, at(place, findBuffer(m_plan, swap.variable)));
        CLDECK_TRY(plan.other, at(place, findBuffer(m_plan, swap.other)));
        const BufferPlan& first = m_plan.buffers[plan.buffer];
        const BufferPlan& second = m_plan.buffers[plan.other];
        CLDECK_CHECK(at(place, checkEquallyLarge(first, second)));
        const auto isAliased = [&plan](const BufferPlan& other) {
            return other.memory.kind == MemoryKind::SubBuffer &&
                   (other.memory.parent == plan.buffer || other.memory.parent == plan.other);
        };
        const auto form = [](const BufferPlan& b) {
            return std::tuple(b.memory.kind, b.memory.imageType, b.memory.order, b.memory.channelType,
                              b.memory.kind == MemoryKind::Image ? b.shape : Sizes());
        };
        if (!first.ownsBytes() || form(first) != form(second) || std::ranges::any_of(m_plan.buffers, isAliased))
            return failAt(
                place, Message::tr("Only variables of one kind and format, and without sub-buffers, can be swapped."));
        markWritable(plan.buffer);
        markWritable(plan.other);
        return plan;
    }

    [[nodiscard]] Result<StepPlan> planStep(const LoopStart& loop, const std::string& place) const
    {
        CLDECK_TRY(const auto iterations, at(place + ".loop", evaluateSize(loop.iterations, m_plan.constants)));
        return PlannedLoop{iterations};
    }

    static Result<StepPlan> planStep(LoopEnd end, const std::string& /*place*/) { return end; }

    /// Also refuses a sampler or a pipe, which has no bytes.
    static Result<> checkEquallyLarge(const BufferPlan& first, const BufferPlan& second)
    {
        if (first.size() != second.size() || first.size() == 0)
            return badInput(Message::tr("Both must be equally large, but %1 has %2 bytes and %3 has %4.")
                                .with(first.name, first.size(), second.name, second.size()));
        return {};
    }

    [[nodiscard]] Result<CopyPart> planPart(const std::vector<std::string>& terms, const BufferPlan& source,
                                            const BufferPlan& destination) const
    {
        CLDECK_TRY(const Sizes given, evaluateSizes(terms, m_plan.constants, 0));
        if (given.size() != 3 && given.size() != 6)
            return badInput(Message::tr("Write it as %1.")
                                .with("[from, to, bytes] / [from, to, bytes, rows, from_pitch, to_pitch]"));
        const CopyPart part = given.size() == 3 ? CopyPart{given[0], given[1], given[2]}
                                                : CopyPart{given[0], given[1], given[2], given[3], given[4], given[5]};
        if (!part.fits(source.size(), destination.size()))
            return badInput(Message::tr("This part is empty, or does not lie within %1 of %2 bytes and %3 of %4.")
                                .with(source.name, source.size(), destination.name, destination.size()));
        return part;
    }

    void markWritable(std::uint64_t index)
    {
        BufferPlan& buffer = m_plan.buffers[index];
        (buffer.memory.kind == MemoryKind::SubBuffer ? m_plan.buffers[buffer.memory.parent] : buffer).writable = true;
    }

    Result<ArgumentPlan> planBufferArgument(const Argument& argument, const Parameter& parameter)
    {
        if (argument.kind == Argument::Kind::Null && (parameter.isBuffer() || parameter.type.empty()))
            return ArgumentPlan{ArgumentPlan::Kind::Null};
        if (argument.kind != Argument::Kind::Variable)
            return badInput(Message::tr("This argument takes a buffer: give a variable's name, or null."));
        CLDECK_TRY(const auto index, findBuffer(m_plan, argument.text));
        // Drivers crash on a handle of the wrong kind.
        const Variable& variable = m_project.variables[index];
        const std::string imageType = variable.kind == MemoryKind::Image ? optionText(variable, "image") : "";
        if (!parameter.type.empty() && (imageType != replaced(parameter.imageType(), "_depth", "") ||
                                        (variable.kind == MemoryKind::Sampler) != parameter.isSampler() ||
                                        (variable.kind == MemoryKind::Pipe) != parameter.isPipe()))
            return badInput(Message::tr("The variable \"%1\" is of another kind: %2.")
                                .with(variable.name, trimmed(kindOf(variable).name + " " + imageType)));
        if (!parameter.isConst)
            markWritable(index);
        // The guard would count against the small limit of constant memory.
        if (parameter.space == AddressSpace::Constant)
            m_plan.buffers[index].guardBytes = 0;
        return ArgumentPlan{ArgumentPlan::Kind::Buffer, {}, index};
    }

    Result<ArgumentPlan> planArgument(const Argument& argument, const Parameter& parameter,
                                      std::span<const Constant> forSizes)
    {
        using enum Argument::Kind;
        // If neither the driver nor libclang gave the parameter's type, it is inferred from the argument.
        const bool unknown = parameter.type.empty();
        if (parameter.isQueue() && argument.kind != Null)
            return badInput(Message::tr("This argument takes the default device queue: give null."));
        if (parameter.isQueue())
            return requireFeature(m_device, Feature::DeviceEnqueue).map([] {
                return ArgumentPlan{ArgumentPlan::Kind::DeviceQueue};
            });
        // A trace cannot tell a null buffer from a zero, if it does not know the kernel's parameters.
        if (parameter.isBuffer() && argument.kind == Value &&
            argument.value == spellInBytes(Bytes(sizeof(void*), '\0')))
            return ArgumentPlan{ArgumentPlan::Kind::Null};
        if (parameter.takesVariable() || (unknown && (argument.kind == Variable || argument.kind == Null)))
            return planBufferArgument(argument, parameter);
        if (parameter.space == AddressSpace::Local || (unknown && argument.kind == Local)) {
            if (argument.kind != Local)
                return badInput(Message::tr("This argument takes local memory: give {\"local\": BYTES}."));
            CLDECK_TRY(const auto bytes, evaluateSize(argument.text, forSizes));
            return ArgumentPlan{ArgumentPlan::Kind::Local, {}, bytes};
        }
        if (argument.kind == Value && isSpelledInBytes(argument.value))
            return packBytes(argument.value, parameter.layout).map([](Bytes bytes) {
                return ArgumentPlan{ArgumentPlan::Kind::Value, std::move(bytes)};
            });
        // For a parameter of unknown type, a value is an int or a float, as its literal would be in C.
        const auto literal = unknown ? parseNumber(argument.value.term) : std::nullopt;
        const auto layout =
            literal ? builtinLayout(std::holds_alternative<double>(*literal) ? "float" : "int") : parameter.layout;
        if (!layout)
            return badInput(Message::tr("cldeck cannot make an argument of this type."));
        if (argument.kind != Value)
            return badInput(Message::tr("This argument takes a value: give a number, or {\"value\": V}."));
        CLDECK_TRY(auto bytes, packValue(argument.value, *layout, m_plan.constants));
        return ArgumentPlan{ArgumentPlan::Kind::Value, std::move(bytes)};
    }

    Result<LaunchPlan> planLaunch(const Launch& launch, const std::string& place)
    {
        const Kernel* kernel = findNamed(m_build.kernels, launch.kernel);
        if (kernel == nullptr) {
            return failAt(
                place + ".kernel",
                withSuggestion(Message::tr("The program has no kernel \"%1\".").with(abbreviated(launch.kernel)),
                               launch.kernel, namesOf(m_build.kernels)));
        }
        LaunchPlan plan{launch.kernel, {}, {}, {}, {}};
        const std::vector<Constant> known = withArguments(m_plan.constants, launch, kernel);
        CLDECK_TRY(plan.global, at(place + ".global", evaluateSizes(launch.global, known)));
        CLDECK_TRY(plan.local, at(place + ".local", evaluateSizes(launch.local, known)));
        CLDECK_TRY(plan.offset, at(place + ".offset", evaluateSizes(launch.offset, known, INT64_MIN)));
        if (plan.global.empty() || plan.global.size() > 3)
            return failAt(place + ".global", Message::tr("Give one, two or three sizes."));
        for (const auto& [key, other] : {std::pair{".local", &plan.local}, {".offset", &plan.offset}}) {
            if (!other->empty() && other->size() != plan.global.size())
                return failAt(place + key, Message::tr("The number of dimensions is %1, but the global size has %2.")
                                               .with(other->size(), plan.global.size()));
        }
        if (plan.local.empty() && kernel->requiredLocal.size() >= plan.global.size())
            plan.local.assign(kernel->requiredLocal.begin(), kernel->requiredLocal.begin() + std::ssize(plan.global));

        const auto& parameters = kernel->parameters;
        if (launch.arguments.size() != parameters.size()) {
            return failAt(
                place + ".args",
                Message::tr("The number of arguments is %1, but the kernel \"%2\" takes %3: %4.")
                    .with(launch.arguments.size(), kernel->name, parameters.size(), join(namesOf(parameters), ", ")));
        }
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            const std::string where =
                fmt::format("{}.args[{}] ({} {})", place, index, parameters[index].type, parameters[index].name);
            CLDECK_TRY(plan.arguments.emplace_back(),
                       at(where, planArgument(launch.arguments[index], parameters[index], known)));
        }
        CLDECK_CHECK(checkLaunch(plan, *kernel, m_device, m_build.bundle));
        return plan;
    }

    const Project& m_project;
    const Build& m_build;
    const Device& m_device;
    RunPlan m_plan;
};

} // namespace

Result<RunPlan> makePlan(const Project& project, const Build& build, const Device& device,
                         const std::vector<Layout>& layouts)
{
    if (!std::ranges::all_of(project.steps, isStepEnabled)) {
        Project pipeline = project;
        dropDisabledSteps(pipeline);
        return makePlan(pipeline, build, device, layouts);
    }
    CLDECK_TRY(RunPlan plan, Planner(project, build, device).plan(layouts));
    const bool packsIntegers = mayPackIntegers(build.bundle.program);
    for (BufferPlan& buffer : plan.buffers)
        buffer.tolerance.packsIntegers = packsIntegers && buffer.expected;
    return plan;
}

} // namespace cldeck
