#include "core/project/usage.h"

#include "core/base/lookup.h"
#include "core/project/symbolic_run.h"

#include <bit>
#include <cmath>

namespace cldeck {
namespace {

bool isId(const std::string& symbol)
{
    return symbol.starts_with("#global");
}

bool varies(const std::string& symbol)
{
    return isId(symbol) || symbol.starts_with("#loop") || symbol.starts_with("#group");
}

bool isParameter(const std::string& symbol)
{
    return symbol.find_first_of("#@?") != 0;
}

void noteAccess(const SymbolicAccess& access, Usage& usage)
{
    constexpr std::uint64_t strideLimit = 16;
    PointerUsage& pointer = usage.pointers[access.memory];
    pointer.read = pointer.read || access.reads;
    pointer.stride = std::max(pointer.stride, access.width);
    if (access.function.ends_with('i'))
        pointer.channelType = access.function.ends_with("ui") ? "CL_UNSIGNED_INT32" : "CL_SIGNED_INT32";
    for (const auto& [symbols, factor] : access.index.terms()) {
        if (std::ranges::none_of(symbols, varies))
            continue;
        std::ranges::copy_if(symbols, std::inserter(usage.pitches, usage.pitches.end()), isParameter);
        // Among work-groups, a small factor of a counter is the tile and no stride.
        const auto size = static_cast<std::uint64_t>(std::abs(factor));
        if (!usage.usesGroups || size > 32 || std::ranges::any_of(symbols, isId)) {
            std::uint64_t& largest = size <= strideLimit ? pointer.stride : usage.fixedPitch;
            largest = std::max(largest, size);
        }
    }
}

/// `variable` may be an id or a counter, and `limit` a product of parameters.
void noteLimit(const Polynomial& variable, const Polynomial& limit, bool endsLoop, Usage& usage)
{
    const Polynomial::Symbols names = limit.soleTerm();
    const Polynomial::Symbols own = variable.soleTerm();
    if (names.empty() || !std::ranges::all_of(names, isParameter) || own.size() != 1)
        return;
    if (isId(own[0])) {
        auto& extent = usage.extents.at(static_cast<std::size_t>(own[0].back() - '0'));
        extent = extent.empty() ? names : extent;
    } else if (endsLoop) {
        usage.bounds.insert(names.begin(), names.end());
    }
}

/// The largest value of an index in work-groups of this side. What cannot be followed counts as 0.
double highestIndex(const Polynomial& index, std::int64_t side)
{
    double sum = 0;
    for (const auto& [symbols, factor] : index.terms()) {
        auto term = static_cast<double>(factor);
        for (const std::string& symbol : symbols)
            term *= static_cast<double>(symbol.starts_with("#local")  ? side - 1
                                        : symbol.starts_with("#size") ? side
                                                                      : 0);
        sum += symbols.empty() ? term : std::max(term, 0.0);
    }
    return sum;
}

std::uint64_t tileOf(const SymbolicFacts& facts)
{
    if (facts.localArrays.empty())
        return 0;
    const auto& [name, extents] = facts.localArrays.front();
    const std::int64_t size = std::clamp<std::int64_t>(extents.front(), 0, 65536);
    const auto root = static_cast<std::int64_t>(
        std::pow(static_cast<double>(size) + 0.5, 1.0 / static_cast<double>(facts.dimensions)));
    const std::int64_t whole = extents.size() > 1 ? size : root;
    const auto fits = [&, &array = name](std::int64_t side) {
        return std::ranges::none_of(facts.accesses, [&](const SymbolicAccess& access) {
            return access.memory == array && highestIndex(access.index, side) >= static_cast<double>(size);
        });
    };
    // An array is often a little larger than its tile, for a border or against bank conflicts.
    if (whole % 4 == 0 && fits(whole))
        return static_cast<std::uint64_t>(whole);
    std::uint64_t side = std::bit_floor(static_cast<std::uint64_t>(whole));
    while (side > 1 && !fits(static_cast<std::int64_t>(side)))
        side /= 2;
    return side;
}

Usage usageOf(const SymbolicFacts& facts, const Kernel& kernel)
{
    Usage usage;
    usage.dimensions = facts.dimensions;
    usage.usesGroups = facts.usesGroups;
    usage.tile = tileOf(facts);
    for (const SymbolicAccess& access : facts.accesses) {
        if (findNamed(kernel.parameters, access.memory) != nullptr)
            noteAccess(access, usage);
    }
    for (const auto& [left, right, endsLoop] : facts.comparisons) {
        noteLimit(left, right, endsLoop, usage);
        noteLimit(right, left, endsLoop, usage);
    }
    for (const auto& [dividend, divisor] : facts.divisions) {
        if (const auto own = dividend.soleTerm(); own.size() == 1 && isId(own[0]))
            std::ranges::copy_if(divisor.soleTerm(), std::inserter(usage.moduli, usage.moduli.end()), isParameter);
    }
    return usage;
}

} // namespace

std::vector<Usage> findUsage(const Bundle& bundle, std::string_view expanded, const std::vector<Kernel>& kernels)
{
    SymbolicProgram program(bundle, expanded);
    std::vector<Usage> usages;
    usages.reserve(kernels.size());
    for (const Kernel& kernel : kernels)
        usages.push_back(usageOf(program.run(kernel), kernel));
    return usages;
}

} // namespace cldeck
