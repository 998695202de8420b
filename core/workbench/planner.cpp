#include "core/workbench/planner.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/data/fill.h"
#include "core/formats/data_file.h"
#include "core/workbench/refusals.h"
#include "core/workbench/settings.h"
#include "core/workbench/value_packing.h"

#include <fmt/format.h>

namespace cldeck {
namespace {

constexpr std::uint64_t guardSize = 16384;

class Planner {
public:
    Planner(const Project& project, const Build& build, const Device& device, const std::vector<Layout>& layouts)
        : m_project(project), m_build(build), m_device(device), m_layouts(layouts),
          m_allocationLimit(device.properties.number("CL_DEVICE_MAX_MEM_ALLOC_SIZE"))
    {
        if (m_allocationLimit == 0) // The least that OpenCL allows a device to have.
            m_allocationLimit = 128 * mebibyte;
    }

    Result<RunPlan> plan()
    {
        CLDECK_TRY(auto settings, resolveSettings(m_project));
        m_plan.constants = std::move(settings.constants);
        for (const Variable& variable : m_project.variables) {
            CLDECK_TRY(auto buffer, planBuffer(variable, m_project.place("variables." + variable.name)));
            m_plan.buffers.push_back(std::move(buffer));
            m_visible.push_back({variable.name, nullptr, {}});
        }
        for (std::size_t index = 0; index < m_project.variables.size(); ++index) {
            const Variable& variable = m_project.variables[index];
            CLDECK_CHECK(at(m_project.place("variables." + variable.name + ".expect"),
                            planExpectation(variable, m_plan.buffers[index])));
        }
        if (m_project.launches.empty())
            return fail(Fault::Code, m_build.kernels.empty() ? Message::tr("The program has no kernel.")
                                                             : Message::tr("The project has no launch."));
        for (const Launch& launch : m_project.launches) {
            CLDECK_TRY(auto planned,
                       planLaunch(launch, m_project.place(fmt::format("launches[{}]", m_plan.launches.size()))));
            m_plan.launches.push_back(std::move(planned));
        }
        return std::move(m_plan);
    }

private:
    [[nodiscard]] Result<std::uint64_t> size(const std::string& expression, std::int64_t least = 1) const
    {
        CLDECK_TRY(const auto value, evaluateInteger(expression, m_plan.constants));
        if (value < least)
            return badInput(Message::tr("The value is %1, but it must be at least %2.").with(value, least));
        return static_cast<std::uint64_t>(value);
    }

    [[nodiscard]] Result<Sizes> sizes(const Extent& extent, std::int64_t least = 1) const
    {
        Sizes result;
        for (const auto& expression : extent) {
            CLDECK_TRY(result.emplace_back(), size(expression, least));
        }
        return result;
    }

    [[nodiscard]] Result<Layout> layoutOf(const std::string& type) const
    {
        if (auto layout = builtinLayout(type))
            return *layout;
        if (const Layout* layout = findNamed(m_layouts, type))
            return *layout;
        return badInput(
            withSuggestion(Message::tr("The source has no type \"%1\" that a buffer can hold.").with(abbreviated(type)),
                           type, builtinTypeNames()));
    }

    /// The data of a list or a file; for a fill, only a check that it can be generated.
    [[nodiscard]] Result<DataArray> load(const Contents& contents, const BufferPlan& buffer) const
    {
        if (contents.kind == Contents::Kind::Fill) {
            CLDECK_CHECK(checkFill(contents.text, {m_plan.constants, m_visible}));
            return {};
        }
        DataArray data;
        if (contents.kind == Contents::Kind::Values) {
            CLDECK_TRY(data.bytes, packNumbers(buffer.layout, contents.values));
        } else {
            const auto count = buffer.count != 0 ? std::optional(buffer.count) : std::nullopt;
            CLDECK_TRY(data, readDataFile(m_project.resolve(contents.text), {buffer.layout, m_allocationLimit, count}));
        }
        const std::uint64_t count = data.bytes.size() / buffer.layout.size;
        if (count == 0)
            return badInput(Message::tr("The list is empty."));
        if (buffer.count != 0 && count != buffer.count)
            return badInput(
                Message::tr("The number of elements is %1, but the variable has %2.").with(count, buffer.count));
        return data;
    }

    static Origin originOf(const Contents& contents, std::uint64_t seed, Bytes bytes)
    {
        return {contents.kind == Contents::Kind::Fill ? contents.text : "", seed, std::move(bytes)};
    }

    Result<BufferPlan> planBuffer(const Variable& variable, const std::string& place)
    {
        BufferPlan buffer{variable.name, {}};
        CLDECK_TRY(buffer.layout, at(place + ".type", layoutOf(variable.type)));
        CLDECK_TRY(buffer.shape, at(place + ".shape", sizes(variable.shape)));
        buffer.count = buffer.shape.empty() ? 0 : saturatingProduct(buffer.shape);
        if (!variable.count.empty()) {
            CLDECK_TRY(const auto count, at(place + ".count", size(variable.count)));
            if (buffer.count != 0 && buffer.count != count)
                return failAt(
                    place + ".shape",
                    Message::tr("The number of elements is %1, but the variable has %2.").with(buffer.count, count));
            buffer.count = count;
        }
        if (const auto bytes = saturatingProduct({buffer.count, buffer.layout.size}); bytes > m_allocationLimit) {
            return failAt(place, Message::tr("The buffer needs %1, but the device's largest allocation is %2.")
                                     .with(formatBytes(bytes), formatBytes(m_allocationLimit)));
        }
        const char* key = std::array{".fill", ".values", ".file"}.at(static_cast<std::size_t>(variable.contents.kind));
        CLDECK_TRY(auto data, at(place + key, load(variable.contents, buffer)));
        if (buffer.count == 0)
            buffer.count = data.bytes.size() / buffer.layout.size;
        if (buffer.count == 0)
            return failAt(place, Message::tr("A filled variable needs a count."));
        if (buffer.shape.empty())
            buffer.shape = data.shape;
        buffer.contents = originOf(variable.contents, variable.seed, std::move(data.bytes));
        // A simulator sees a stray access itself, and a guard would hide it.
        buffer.guardBytes = m_device.isSimulator() ? 0 : std::min(guardSize, m_allocationLimit - buffer.size());
        return buffer;
    }

    Result<> planExpectation(const Variable& variable, BufferPlan& buffer) const
    {
        if (!variable.expect)
            return {};
        CLDECK_TRY(auto data, load(variable.expect->contents, buffer));
        buffer.expected = originOf(variable.expect->contents, variable.seed, std::move(data.bytes));
        buffer.tolerance = variable.expect->tolerance;
        return {};
    }

    Result<ArgumentPlan> planBufferArgument(const Argument& argument, const Parameter& parameter)
    {
        if (argument.kind == Argument::Kind::Null)
            return ArgumentPlan{ArgumentPlan::Kind::Null};
        if (argument.kind != Argument::Kind::Variable)
            return badInput(Message::tr("This argument takes a buffer: give a variable's name, or null."));
        BufferPlan* buffer = findNamed(m_plan.buffers, argument.text);
        if (buffer == nullptr) {
            return badInput(
                withSuggestion(Message::tr("The project has no variable \"%1\".").with(abbreviated(argument.text)),
                               argument.text, namesOf(m_plan.buffers)));
        }
        buffer->writable = buffer->writable || !parameter.isConst;
        // The guard would count against the small limit of constant memory.
        if (parameter.space == AddressSpace::Constant)
            buffer->guardBytes = 0;
        return ArgumentPlan{ArgumentPlan::Kind::Buffer, {}, static_cast<std::uint64_t>(buffer - m_plan.buffers.data())};
    }

    Result<ArgumentPlan> planArgument(const Argument& argument, const Parameter& parameter)
    {
        using enum Argument::Kind;
        // With no word from the driver or from libclang, only the argument tells what the parameter is.
        const bool unknown = parameter.type.empty();
        if (parameter.isBuffer() || (unknown && (argument.kind == Variable || argument.kind == Null)))
            return planBufferArgument(argument, parameter);
        if (parameter.space == AddressSpace::Local || (unknown && argument.kind == Local)) {
            if (argument.kind != Local)
                return badInput(Message::tr("This argument takes local memory: give {\"local\": BYTES}."));
            CLDECK_TRY(const auto bytes, size(argument.text));
            return ArgumentPlan{ArgumentPlan::Kind::Local, {}, bytes};
        }
        if (!parameter.layout)
            return badInput(Message::tr("cldeck cannot make an argument of this type."));
        if (argument.kind != Value)
            return badInput(Message::tr("This argument takes a value: give a number, or {\"value\": V}."));
        CLDECK_TRY(auto bytes, packValue(argument.value, *parameter.layout, m_plan.constants));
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
        CLDECK_TRY(plan.global, at(place + ".global", sizes(launch.global)));
        CLDECK_TRY(plan.local, at(place + ".local", sizes(launch.local)));
        CLDECK_TRY(plan.offset, at(place + ".offset", sizes(launch.offset, 0)));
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
                       at(where, planArgument(launch.arguments[index], parameters[index])));
        }
        CLDECK_CHECK(checkLaunch(plan, *kernel, m_device, m_build.bundle.options));
        return plan;
    }

    static tl::unexpected<Error> failAt(const std::string& place, const Message& message)
    {
        return badInput(joined(Message::verbatim(place), ": ", message));
    }

    const Project& m_project;
    const Build& m_build;
    const Device& m_device;
    const std::vector<Layout>& m_layouts;
    std::uint64_t m_allocationLimit;
    RunPlan m_plan;
    std::vector<NamedBuffer> m_visible; // Names only: nothing is evaluated here.
};

} // namespace

Result<RunPlan> makePlan(const Project& project, const Build& build, const Device& device,
                         const std::vector<Layout>& layouts)
{
    return Planner(project, build, device, layouts).plan();
}

} // namespace cldeck
