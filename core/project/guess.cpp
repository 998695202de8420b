#include "core/project/guess.h"

#include "core/api/memory_names.h"
#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/project/usage.h"

#include <cmath>

namespace cldeck {
namespace {

// Small enough for a simulator, and more than the largest random integer, which may be used as an index.
constexpr std::uint64_t lineLength = 65536;
constexpr std::uint64_t walkedLength = 1024;
constexpr std::uint64_t binCount = 256;
constexpr std::uint64_t gridSide = 128;
constexpr std::uint64_t cubeSide = 32;

/// What an integer parameter means, by its name.
enum class Role : std::uint8_t { Other, Count, Width, Height, Side, Origin, Group, Bins };

Role roleByName(const Parameter& parameter)
{
    if (parameter.isPointer() || parameter.isPipe() || !parameter.layout || isReal(parameter.layout->scalarAt(0)))
        return Role::Other;
    const std::string name = lowercase(parameter.name);
    const auto is = [&name](std::string_view list) { return holds(words(list), name); };
    const auto has = [&name](std::string_view list) {
        return std::ranges::any_of(words(list), [&name](const std::string& part) { return contains(name, part); });
    };
    if (has("offset start first begin"))
        return Role::Origin;
    if (has("bin bucket"))
        return Role::Bins;
    if (has("block tile local group") && has("size dim width"))
        return Role::Group;
    if (has("iter step repeat round radius kernel filter mask window block tile group local"))
        return Role::Other;
    if (is("w nx xres sizex size_x") || name.ends_with("width"))
        return Role::Width;
    if (is("h ny yres sizey size_y") || name.ends_with("height"))
        return Role::Height;
    if (is("m k p nz ni nj nk lda ldb ldc ld wa wb ha hb uiwa uiwb uiha uihb") ||
        has("row col width height depth dim pitch"))
        return Role::Side;
    if (is("n nb end") || has("count size len num total elem items") || name.starts_with("n_") ||
        (name.starts_with('n') && name.ends_with('s')))
        return Role::Count;
    return Role::Other;
}

/// What a parameter bounds counts for more than what it is called.
Role roleOf(const Parameter& parameter, const Usage& usage)
{
    const Role named = roleByName(parameter);
    const auto bounds = [&](std::size_t axis) { return usage.extents.at(axis) == std::vector{parameter.name}; };
    if (!(bounds(0) || bounds(1) || bounds(2)) || named == Role::Width || named == Role::Height || named == Role::Side)
        return named;
    if (usage.dimensions == 1)
        return Role::Count;
    return usage.dimensions == 2 && !usage.extents[0].empty() && !usage.extents[1].empty() && bounds(0) != bounds(1)
               ? (bounds(0) ? Role::Width : Role::Height)
               : Role::Side;
}

/// The problem's size, as every guess for one kernel will use it.
struct Geometry {
    enum class Kind : std::uint8_t { Line, Square, Picture };

    Kind kind = Kind::Line;
    bool flattened = false; // A grid that one dimension of work-items covers.
    bool quadratic = false; // Each work-item walks the whole count.
    bool guarded = false;   // Whether the kernel seems to have a bounds check for surplus work-items.
};

Geometry geometryOf(const Kernel& kernel, const Usage& usage)
{
    std::map<Role, std::size_t> roles;
    Geometry geometry;
    bool pitched = false;
    for (const Parameter& parameter : kernel.parameters) {
        const Role role = roleOf(parameter, usage);
        if (role == Role::Other || role >= Role::Origin)
            continue;
        ++roles[role];
        pitched = pitched || usage.pitches.contains(parameter.name);
        geometry.flattened = geometry.flattened || usage.moduli.contains(parameter.name);
        geometry.quadratic = geometry.quadratic || usage.bounds.contains(parameter.name);
    }
    geometry.guarded = !usage.extents[0].empty();
    geometry.flattened = geometry.flattened || usage.extents[0].size() > 1;
    pitched = pitched || (usage.fixedPitch != 0 && !usage.usesGroups) ||
              std::ranges::any_of(kernel.parameters, [](const Parameter& p) { return !p.imageType().empty(); });
    if (roles[Role::Width] == 1 && roles[Role::Height] == 1 && roles[Role::Side] == 0 && usage.dimensions < 3)
        geometry.kind = Geometry::Kind::Picture;
    else if (usage.dimensions > 1 || pitched)
        geometry.kind = Geometry::Kind::Square; // With all extents equal, any mix of M, N and K stays in bounds.
    return geometry;
}

class Guesser {
public:
    Guesser(const Kernel& kernel, const Usage& usage, const Device& device, const std::string& sideName)
        : m_kernel(kernel), m_usage(usage), m_geometry(geometryOf(kernel, usage)), m_device(device)
    {
        const bool cube = usage.dimensions == 3;
        const bool fixed = usage.fixedPitch != 0 && usage.fixedPitch != usage.tile && usage.fixedPitch <= 4096 && !cube;
        const std::string side =
            std::to_string(fixed ? usage.fixedPitch : std::max(cube ? cubeSide : gridSide, usage.tile));
        if (m_geometry.kind == Geometry::Kind::Line) {
            m_guess.settings = {{"N", std::to_string(m_geometry.quadratic ? walkedLength : lineLength), true}};
            m_shape = {"N"};
        } else if (m_geometry.kind == Geometry::Kind::Picture) {
            m_guess.settings = {{"WIDTH", side, true}, {"HEIGHT", side, true}};
            m_shape = {"WIDTH", "HEIGHT"};
        } else {
            m_guess.settings = {{sideName, side, true}};
            m_shape = Extent(cube ? 3 : 2, sideName);
        }
    }

    Guess guess()
    {
        Launch& launch = m_guess.launch;
        launch = {.kernel = m_kernel.name, .globalGuessed = true, .localGuessed = true};
        launch.global = m_shape;
        if (m_usage.dimensions == 1 && m_shape.size() > 1)
            launch.global = {m_geometry.flattened ? join(m_shape, " * ") : m_shape.back()};
        for (std::size_t axis = 0; axis < launch.global.size(); ++axis) {
            if (std::string bound = boundOf(axis); !bound.empty())
                launch.global[axis] = std::move(bound);
        }
        m_local = localSize(launch.global.size());
        for (std::size_t axis = 0; axis < m_local.size(); ++axis) {
            launch.local.push_back(std::to_string(m_local[axis]));
            if (axis >= launch.global.size())
                launch.global.push_back(launch.local[axis]);
            else if (m_geometry.guarded)
                launch.global[axis] = "round_up(" + launch.global[axis] + ", " + launch.local[axis] + ")";
            else if (m_local[axis] > 1 && gridSide % m_local[axis] != 0 && m_shape.size() > 1)
                resizeToMultipleOf(m_local[axis]);
        }
        for (const Parameter& parameter : m_kernel.parameters) {
            launch.arguments.push_back(argumentFor(parameter));
            launch.arguments.back().guessed = true;
            launch.arguments.back().parameter = parameter.name;
            launch.arguments.back().parameterType = parameter.type;
        }
        return std::move(m_guess);
    }

private:
    /// The size that the kernel compares its global id with. Empty if that is not one of the problem's sizes.
    [[nodiscard]] std::string boundOf(std::size_t axis) const
    {
        Extent factors;
        for (const std::string& name : m_usage.extents.at(axis)) {
            const Parameter* parameter = findNamed(m_kernel.parameters, name);
            if (parameter == nullptr || !parameter->layout)
                return {};
            if (std::string value = valueFor(*parameter, *parameter->layout); !parseNumber(value))
                factors.push_back(std::move(value));
        }
        return join(factors, " * ");
    }

    void resizeToMultipleOf(std::uint64_t size)
    {
        for (Setting& setting : m_guess.settings)
            setting.value =
                std::to_string((parseWhole<std::uint64_t>(setting.value).value_or(1) + size - 1) / size * size);
    }

    [[nodiscard]] std::vector<std::uint64_t> localSize(std::size_t dimensions) const
    {
        std::vector<std::uint64_t> required = m_kernel.requiredLocal;
        while (required.size() > dimensions && required.back() == 1)
            required.pop_back();
        const auto isLocal = [](const Parameter& parameter) { return parameter.space == AddressSpace::Local; };
        if (!required.empty() || (!m_usage.usesGroups && std::ranges::none_of(m_kernel.parameters, isLocal)))
            return required;

        const auto power = static_cast<double>(dimensions);
        std::uint64_t side = std::array<std::uint64_t, 3>{64, 16, 4}.at(dimensions - 1);
        if (m_usage.tile != 0)
            side = m_usage.tile;
        const auto limit = static_cast<double>(m_device.properties.number("CL_DEVICE_MAX_WORK_GROUP_SIZE"));
        while (side > 1 && limit > 0 && std::pow(side, power) > limit)
            side /= 2;
        return std::vector(dimensions, std::max<std::uint64_t>(side, 1));
    }

    [[nodiscard]] std::string valueFor(const Parameter& parameter, const Layout& layout) const
    {
        const bool picture = m_geometry.kind == Geometry::Kind::Picture;
        if (!layout.commonScalar())
            return "1";
        // A char or a short cannot hold the size.
        switch (scalarSize(layout.scalarAt(0)) < 4 && m_shape.size() == 1 ? Role::Other : roleOf(parameter, m_usage)) {
        case Role::Count:
            return picture ? join(m_shape, " * ") : m_shape.front();
        case Role::Width:
        case Role::Side:
            return m_shape.front();
        case Role::Height:
            return m_shape.back();
        case Role::Group:
            return m_local.empty() ? "1" : std::to_string(m_local.front());
        case Role::Bins:
            return std::to_string(binCount);
        case Role::Origin:
            return "0";
        default:
            if (contains(lowercase(parameter.name), "stride") && m_usage.dimensions > 1)
                return m_shape.front();
            return isReal(layout.scalarAt(0)) ? "2.0" : "1";
        }
    }

    Argument imageOrSamplerFor(const Parameter& parameter)
    {
        Variable variable{.name = parameter.name,
                          .type = {},
                          .guessed = true,
                          .kind = parameter.isSampler() ? MemoryKind::Sampler : MemoryKind::Image};
        if (!parameter.isSampler()) {
            const auto found = m_usage.pointers.find(parameter.name);
            const PointerUsage usage = found != m_usage.pointers.end() ? found->second : PointerUsage();
            variable.options = {{"image", parameter.imageType()}, {"channel", usage.channelType}};
            variable.shape = m_shape;
            variable.shape.resize(imageDimensions(parameter.imageType()), "4");
            variable.contents.text = usage.read ? "random" : "zero";
            variable.seed = usage.read ? m_guess.variables.size() + 1 : 0;
        }
        m_guess.variables.push_back(variable);
        return {.kind = Argument::Kind::Variable, .text = variable.name};
    }

    Argument argumentFor(const Parameter& parameter)
    {
        if (parameter.isPipe()) {
            m_guess.variables.push_back({.name = parameter.name,
                                         .type = parameter.elementType(),
                                         .guessed = true,
                                         .kind = MemoryKind::Pipe,
                                         .options = {{"packets", join(m_shape, " * ")}}});
            return {.kind = Argument::Kind::Variable, .text = parameter.name};
        }
        if (parameter.takesVariable() && !parameter.isBuffer() && canGenerate(parameter))
            return imageOrSamplerFor(parameter);
        const std::optional<Layout> layout = parameter.type == "void*" ? builtinLayout("uint") : parameter.layout;
        if (!layout)
            return {.kind = Argument::Kind::Null};
        if (!parameter.isPointer())
            return {.value = {.term = valueFor(parameter, *layout)}};

        const auto found = m_usage.pointers.find(parameter.name);
        const PointerUsage usage = found != m_usage.pointers.end() ? found->second : PointerUsage{.read = true};
        if (parameter.space == AddressSpace::Local) {
            // A tile is often padded by a column, against bank conflicts.
            std::uint64_t items = usage.stride;
            for (std::size_t axis = 0; axis < m_local.size(); ++axis)
                items *= m_local[axis] + (axis == 1 ? 1 : 0);
            return {.kind = Argument::Kind::Local,
                    .text = std::to_string(std::max(items, binCount)) + " * " + std::to_string(layout->size)};
        }

        Variable variable{.name = parameter.name, .type = layout->name, .shape = m_shape, .guessed = true};
        if (usage.stride > 1)
            variable.shape[0] = std::to_string(usage.stride) + " * " + variable.shape[0];
        if (variable.shape.size() == 1)
            variable.count = std::exchange(variable.shape, {}).front();
        if (parameter.space == AddressSpace::Constant)
            limitToConstantMemory(variable, layout->size);
        if (usage.read || parameter.isConst) {
            variable.contents.text = "random";
            variable.seed = m_guess.variables.size() + 1;
        }
        m_guess.variables.push_back(variable);
        return {.kind = Argument::Kind::Variable, .text = variable.name};
    }

    void limitToConstantMemory(Variable& variable, std::uint64_t elementSize) const
    {
        const std::uint64_t limit = m_device.properties.number("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE") / elementSize;
        if (limit == 0 || limit >= lineLength)
            return;
        const std::string wanted =
            variable.shape.empty() ? variable.count : join(std::exchange(variable.shape, {}), " * ");
        variable.count = "min(" + wanted + ", " + std::to_string(limit) + ")";
    }

    const Kernel& m_kernel;
    const Usage& m_usage;
    Geometry m_geometry;
    const Device& m_device;
    Extent m_shape;
    std::vector<std::uint64_t> m_local;
    Guess m_guess;
};

} // namespace

bool canGenerate(const Parameter& parameter)
{
    return parameter.layout || parameter.type == "void*" || parameter.isSampler() || parameter.isPipe() ||
           parameter.isQueue() || findNamed(names::imageTypes, parameter.imageType()) != nullptr;
}

bool canGuess(const Kernel& kernel)
{
    return std::ranges::all_of(kernel.parameters, canGenerate);
}

std::vector<Guess> guessLaunches(const Build& build, const Device& device, std::string_view expanded)
{
    const std::vector<Usage> usages = findUsage(build.bundle, expanded, build.kernels);
    bool anyLine = false;
    for (std::size_t index = 0; index < usages.size(); ++index)
        anyLine = anyLine || geometryOf(build.kernels[index], usages[index]).kind == Geometry::Kind::Line;
    // N cannot be a vector's length and a matrix's side at once.
    std::vector<Guess> guesses;
    guesses.reserve(usages.size());
    for (std::size_t index = 0; index < usages.size(); ++index)
        guesses.push_back(Guesser(build.kernels[index], usages[index], device, anyLine ? "SIDE" : "N").guess());
    return guesses;
}

} // namespace cldeck
