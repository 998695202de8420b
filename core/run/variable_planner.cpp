#include "core/run/variable_planner.h"

#include "core/api/memory_names.h"
#include "core/base/lookup.h"
#include "core/base/shared_memory.h"
#include "core/base/strings.h"
#include "core/base/units.h"
#include "core/data/fill.h"
#include "core/formats/data_file.h"
#include "core/model/variable_kinds.h"
#include "core/project/sizes.h"
#include "core/run/capabilities.h"

namespace cldeck {
namespace {

class VariablePlanner {
public:
    VariablePlanner(RunPlan& plan, const Project& project, const Device& device, const std::vector<Layout>& layouts)
        : m_plan(plan), m_project(project), m_device(device), m_layouts(layouts),
          m_allocationLimit(device.properties.number("CL_DEVICE_MAX_MEM_ALLOC_SIZE"))
    {
        if (m_allocationLimit == 0) // The least that OpenCL allows a device to have.
            m_allocationLimit = 128 * mebibyte;
    }

    Result<> plan()
    {
        for (const Variable& variable : m_project.variables) {
            CLDECK_TRY(auto buffer, planVariable(variable, m_project.place("variables." + variable.name)));
            m_plan.buffers.push_back(std::move(buffer));
            m_visible.push_back({variable.name, nullptr, {}});
        }
        for (std::size_t index = 0; index < m_project.variables.size(); ++index) {
            const Variable& variable = m_project.variables[index];
            if (!variable.expect)
                continue;
            BufferPlan& buffer = m_plan.buffers[index];
            CLDECK_TRY(buffer.expected, at(m_project.place("variables." + variable.name + ".expect"),
                                           planExpected(variable.expect->contents, variable.seed, buffer)));
            buffer.tolerance = variable.expect->tolerance;
        }
        return {};
    }

private:
    [[nodiscard]] Result<Layout> layoutOf(const Variable& variable) const
    {
        const bool image = variable.kind == MemoryKind::Image;
        const std::string type =
            image ? pixelType(optionValue(variable, "order"), optionValue(variable, "channel")) : variable.type;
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
        } else if (!contents.memory) {
            const auto count = buffer.count != 0 ? std::optional(buffer.count) : std::nullopt;
            CLDECK_TRY(data, readDataFile(m_project.resolve(contents.text),
                                          {buffer.layout, m_allocationLimit, count, contents.header, contents.array}));
        }
        const std::uint64_t size = contents.memory ? contents.memory->view().size() : data.bytes.size();
        const std::uint64_t count = size / buffer.layout.size;
        if (contents.memory && (size % buffer.layout.size != 0 || size > m_allocationLimit))
            return badInput(
                size > m_allocationLimit
                    ? Message::tr("The buffer needs %1, but the device's largest allocation is %2.")
                          .with(formatBytes(size), formatBytes(m_allocationLimit))
                    : Message::verbatim("The memory does not hold a whole number of " + buffer.layout.name + "."));
        if (count == 0)
            return badInput(Message::tr("The list is empty."));
        if (buffer.count != 0 && count != buffer.count)
            return badInput(
                Message::tr("The number of elements is %1, but the variable has %2.").with(count, buffer.count));
        return data;
    }

    [[nodiscard]] Result<Origin> planExpected(const Contents& contents, std::uint64_t seed,
                                              const BufferPlan& buffer) const
    {
        if (contents.kind != Contents::Kind::Variable) {
            CLDECK_TRY(auto data, load(contents, buffer));
            return originOf(contents, seed, std::move(data.bytes));
        }
        CLDECK_TRY(const auto index, findBuffer(m_plan, contents.text));
        const BufferPlan& other = m_plan.buffers[index];
        if (&other == &buffer || other.layout.components != buffer.layout.components || other.size() != buffer.size())
            return badInput(Message::tr("The reference must be another variable of the same type and size."));
        return Origin{.fill = {}, .variable = index};
    }

    static Origin originOf(const Contents& contents, std::uint64_t seed, Bytes bytes)
    {
        return {contents.kind == Contents::Kind::Fill ? contents.text : "",
                seed,
                std::move(bytes),
                {},
                {},
                contents.memory};
    }

    [[nodiscard]] Result<> planSize(const Variable& variable, BufferPlan& buffer, const std::string& place) const
    {
        CLDECK_TRY(buffer.shape, at(place + ".shape", evaluateSizes(variable.shape, m_plan.constants)));
        buffer.count = buffer.shape.empty() ? 0 : saturatingProduct(buffer.shape);
        if (!variable.count.empty()) {
            CLDECK_TRY(const auto count, at(place + ".count", evaluateSize(variable.count, m_plan.constants)));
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
        return {};
    }

    [[nodiscard]] Result<BufferPlan> planVariable(const Variable& variable, const std::string& place) const
    {
        BufferPlan buffer{variable.name, vectorLayout(Scalar::UChar, 1)};
        if (variable.kind != MemoryKind::Sampler) {
            CLDECK_TRY(buffer.layout, at(place + ".type", layoutOf(variable)));
        }
        if (kindOf(variable).hasElements) {
            CLDECK_CHECK(planSize(variable, buffer, place));
            const char* key =
                std::array{".fill", ".values", ".file", "", ""}.at(static_cast<std::size_t>(variable.contents.kind));
            CLDECK_TRY(auto data, at(place + key, load(variable.contents, buffer)));
            buffer.contents = originOf(variable.contents, variable.seed, std::move(data.bytes));
            if (buffer.count == 0)
                buffer.count = buffer.contents.given().size() / buffer.layout.size;
            if (buffer.count == 0)
                return failAt(place, Message::tr("A filled variable needs a count."));
            if (buffer.shape.empty())
                buffer.shape = data.shape;
        }
        CLDECK_CHECK(at(place, planMemory(variable, buffer)));
        return buffer;
    }

    [[nodiscard]] Result<> planMemory(const Variable& variable, BufferPlan& buffer) const
    {
        const auto option = [&variable](const char* name) {
            return static_cast<std::uint32_t>(optionValue(variable, name));
        };
        MemoryPlan& memory = buffer.memory;
        memory.kind = variable.kind;
        if (variable.kind == MemoryKind::Image || variable.kind == MemoryKind::Sampler)
            CLDECK_CHECK(requireCapability(m_device, m_device.properties.flag("CL_DEVICE_IMAGE_SUPPORT"),
                                           "CL_DEVICE_IMAGE_SUPPORT"));
        if (variable.kind == MemoryKind::Sampler) {
            memory.normalized = option("coordinates");
            memory.addressing = option("addressing");
            memory.filter = option("filter");
            return {};
        }
        if (variable.kind == MemoryKind::Pipe)
            return planPipe(variable, buffer);
        memory.flags = option("access") | (variable.kind == MemoryKind::Buffer ? option("host") : 0);
        if (variable.kind == MemoryKind::SubBuffer)
            return planSubBuffer(variable, buffer);
        if (variable.kind == MemoryKind::Svm) {
            memory.flags |= option("grain");
            const char* capability =
                option("grain") != 0 ? "CL_DEVICE_SVM_FINE_GRAIN_BUFFER" : "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER";
            return requireCapability(
                m_device, holds(m_device.properties.list("CL_DEVICE_SVM_CAPABILITIES"), capability), capability);
        }
        if (variable.kind == MemoryKind::Image) {
            memory.imageType = option("image");
            memory.order = option("order");
            memory.channelType = option("channel");
            const std::size_t dimensions = imageDimensions(optionText(variable, "image"));
            if (dimensions == 1)
                buffer.shape = {buffer.count};
            if (buffer.shape.size() != dimensions)
                return badInput(Message::tr("An image of the type %1 needs a shape of %2 sizes.")
                                    .with(optionText(variable, "image"), dimensions));
        }
        return {};
    }

    [[nodiscard]] Result<> planPipe(const Variable& variable, BufferPlan& buffer) const
    {
        CLDECK_CHECK(requireFeature(m_device, Feature::Pipes));
        CLDECK_TRY(const auto packets, at("packets", evaluateSize(optionText(variable, "packets"), m_plan.constants)));
        const std::uint64_t largest = m_device.properties.number("CL_DEVICE_PIPE_MAX_PACKET_SIZE");
        const std::uint64_t most = std::min<std::uint64_t>(m_allocationLimit / buffer.layout.size, UINT32_MAX);
        if (buffer.layout.size > largest || packets > most)
            return fail(Fault::Code,
                        Message::tr("The device's pipes take at most %1 such packets, and %2 bytes in each.")
                            .with(most, largest));
        buffer.memory.packets = static_cast<std::uint32_t>(packets);
        return {};
    }

    [[nodiscard]] Result<> planSubBuffer(const Variable& variable, BufferPlan& buffer) const
    {
        const BufferPlan* parent = findNamed(m_plan.buffers, optionText(variable, "parent"));
        if (parent == nullptr || (parent->memory.kind != MemoryKind::Buffer && parent->memory.kind != MemoryKind::Svm))
            return badInput(Message::tr(
                "A sub-buffer needs a parent: a plain buffer or shared virtual memory that is listed before it."));
        const std::string offset = optionText(variable, "offset");
        CLDECK_TRY(const auto elements, at("offset", evaluateSize(offset.empty() ? "0" : offset, m_plan.constants, 0)));
        const std::uint64_t start = saturatingProduct({elements, parent->layout.size});
        if (start > parent->size() || buffer.size() > parent->size() - start)
            return badInput(Message::tr("It takes %1 bytes from byte %2 on, but its parent has %3.")
                                .with(buffer.size(), start, parent->size()));
        if (const auto alignment = m_device.properties.number("CL_DEVICE_MEM_BASE_ADDR_ALIGN") / 8;
            parent->memory.kind == MemoryKind::Buffer && alignment > 0 && start % alignment != 0)
            return fail(
                Fault::Code,
                Message::tr("It starts at byte %1, but the device needs a multiple of %2.").with(start, alignment));
        buffer.memory.parent = static_cast<std::uint64_t>(parent - m_plan.buffers.data());
        buffer.memory.offset = start;
        if (!variable.options.contains("access")) // The sub-buffer then inherits its parent's access flags.
            buffer.memory.flags = 0;
        return {};
    }

    RunPlan& m_plan;
    const Project& m_project;
    const Device& m_device;
    const std::vector<Layout>& m_layouts;
    std::uint64_t m_allocationLimit;
    std::vector<NamedBuffer> m_visible; // Names only: nothing is evaluated here.
};

} // namespace

Result<> planVariables(RunPlan& plan, const Project& project, const Device& device, const std::vector<Layout>& layouts)
{
    return VariablePlanner(plan, project, device, layouts).plan();
}

} // namespace cldeck
