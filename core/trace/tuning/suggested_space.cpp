#include "core/trace/tuning/suggested_space.h"

#include "core/base/strings.h"
#include "core/compiler/tokens.h"
#include "core/project/settings.h"
#include "core/project/sizes.h"

#include <fmt/format.h>

#include <bit>
#include <set>

namespace cldeck {
namespace {

/// The tuned name for how much of an axis is launched.
std::string extentName(std::size_t axis)
{
    return fmt::format("CLDECK_EXTENT_{}", axis);
}

bool changesConstant(const SearchSpace& space, const Candidate& candidate, std::size_t define)
{
    return !space.wanted.defines[define].name.starts_with("CLDECK_EXTENT_") &&
           candidate.values[define] != space.candidates.front().values[define];
}

/// What the data may measure along an axis, if most of that is padding: the largest arguments that are small enough.
Sizes extentsFor(const LaunchFacts& facts, std::size_t axis)
{
    std::set<std::uint64_t, std::greater<>> extents;
    for (const std::uint64_t value : facts.integers) {
        // An argument that the axis is just rounded up from shows that it has no padding to speak of.
        if (value * 2 > facts.sizes.global[axis] && value < facts.sizes.global[axis])
            return {};
        if (value > 1 && value <= facts.sizes.global[axis] / 2)
            extents.insert(value);
    }
    return {extents.begin(), std::next(extents.begin(), std::min<std::ptrdiff_t>(std::ssize(extents), 2))};
}

/// A kernel that knows its work-group has that shrunk only along an axis which one group covers, padding included.
std::vector<Sizes> shrunkLocals(const LaunchFacts& facts)
{
    std::vector<Sizes> locals = {facts.sizes.local};
    for (std::size_t axis = 0; axis < facts.sizes.local.size(); ++axis) {
        for (const std::uint64_t extent :
             facts.sizes.local[axis] == facts.sizes.global[axis] ? extentsFor(facts, axis) : Sizes()) {
            for (const std::uint64_t side : {std::bit_ceil(extent), (extent + 15) / 16 * 16}) {
                if (side < facts.sizes.local[axis])
                    locals.emplace_back(facts.sizes.local)[axis] = side;
            }
        }
    }
    return locals;
}

/// Rows, squares and what lies between, of 32 to 1024 work-items.
std::vector<Sizes> freeLocals(std::size_t dimensions)
{
    std::vector<Sizes> locals;
    for (const std::uint64_t width : {8U, 16U, 32U, 64U, 128U, 256U, 512U, 1024U}) {
        for (const std::uint64_t height : {1U, 4U, 16U}) {
            if (width * height >= 32 && width * height <= (height == 1 ? 1024 : 512) && (dimensions > 1 || height == 1))
                locals.emplace_back(Sizes{width, height, 1}).resize(dimensions);
        }
    }
    return locals;
}

/// The macros whose names speak of unrolling or tiles, and those in a `#pragma unroll`.
std::vector<TunedDefine> unrollAndTileConstants(const Bundle& bundle)
{
    constexpr std::size_t constantLimit = 2;
    std::set<std::string> names;
    for (const SourceFile& file : bundle.files) {
        for (std::string_view before; const Token& token : tokenize(file.text)) {
            const std::string word = lowercase(std::string(token.text));
            if (word != "unroll" && (before == "unroll" || contains(word, "unroll") || contains(word, "tile")))
                names.emplace(token.text);
            before = token.text;
        }
    }
    std::vector<TunedDefine> defines;
    for (const std::string& name : names) {
        const Define* given = findNamed(bundle.options.defines, name);
        const auto own = findDefines(bundle.files, name);
        const std::string value = fixedValueOf(bundle.files, name)
                                      .value_or(given != nullptr  ? given->value
                                                : own.size() == 1 ? own.front().value
                                                                  : "");
        if (const auto values = suggestValues(value);
            value != "0" && values.size() > 1 && defines.size() < constantLimit && mayUseMacro(bundle.files, name))
            defines.push_back({name, values});
    }
    return defines;
}

} // namespace

std::optional<Project> withSuggestedSpace(Project project, const Build& build, const LaunchFacts& facts)
{
    Launch& launch = project.launches().front();
    const Kernel* kernel = findNamed(build.kernels, launch.kernel);
    const Sizes& global = facts.sizes.global;
    TuningSpace space{
        .locals = {}, .defines = unrollAndTileConstants(build.bundle), .where = {}, .kernel = launch.kernel};
    const bool isFree = !facts.dependsOnLocalSize && kernel != nullptr && kernel->requiredLocal.empty();
    std::vector<Sizes> locals = isFree                                               ? freeLocals(global.size())
                                : kernel != nullptr && kernel->requiredLocal.empty() ? shrunkLocals(facts)
                                                                                     : std::vector<Sizes>(1);
    if (locals.size() > 1) {
        if (isFree && !facts.sizes.local.empty())
            locals.push_back(facts.sizes.local);
        std::ranges::transform(locals, std::back_inserter(space.locals.emplace()), extentOf);
    }
    for (std::size_t axis = 0; axis < global.size(); ++axis) {
        const std::string local = localNames.at(axis);
        const Sizes extents = extentsFor(facts, axis);
        const bool isOneGroup = !facts.sizes.local.empty() && facts.sizes.local[axis] == global[axis];
        if (!isFree && isOneGroup) {
            launch.global[axis] = local;
        } else if (extents.empty() || (!isFree && facts.sizes.local.empty())) {
            space.where.push_back(fmt::format("{} % {} == 0", global[axis], local));
        } else {
            space.defines.push_back({extentName(axis), extentOf(extents)});
            space.defines.back().values.insert(space.defines.back().values.begin(), launch.global[axis]);
            launch.global[axis] = fmt::format("round_up({}, {})", extentName(axis), local);
            space.where.push_back(fmt::format("{} <= {}", launch.global[axis], global[axis]));
        }
    }
    if (facts.mayRelaxMath && !contains(project.options, "-cl-fast-relaxed-math"))
        space.options = {"", "-cl-mad-enable", "-cl-fast-relaxed-math"};
    if (!space.locals && space.defines.empty() && space.options.empty())
        return std::nullopt;
    project.tune = std::move(space);
    return project;
}

std::vector<std::string> changedConstants(const SearchSpace& space, const Candidate& candidate)
{
    std::vector<std::string> changes;
    for (std::size_t index = 0; index < candidate.values.size(); ++index) {
        if (changesConstant(space, candidate, index))
            changes.push_back(fmt::format("{} {} → {}", space.wanted.defines[index].name,
                                          space.candidates.front().values[index], candidate.values[index]));
    }
    return changes;
}

Result<Project> withCandidate(Project extracted, const SearchSpace& space, const Candidate& candidate)
{
    Project applied = space.project;
    CLDECK_CHECK(space.apply(candidate, applied));
    CLDECK_TRY(const auto settings, resolveSettings(applied));
    CLDECK_TRY(const Sizes global, evaluateSizes(applied.launches().front().get().global, settings.constants));
    Launch& launch = extracted.launches().front();
    std::tie(launch.global, launch.local) = std::pair(extentOf(global), extentOf(candidate.local));
    if (candidate.options != space.candidates.front().options)
        extracted.options = trimmed(extracted.options + " " + candidate.options);
    for (std::size_t index = 0; index < candidate.values.size(); ++index) {
        const std::string& name = space.wanted.defines[index].name;
        if (changesConstant(space, candidate, index) && !fixedValueOf(space.files, name)) {
            CLDECK_TRY(extracted.options, withDefine(extracted.options, name, candidate.values[index]));
        }
    }
    return extracted;
}

} // namespace cldeck
