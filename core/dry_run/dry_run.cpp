#include "core/dry_run/dry_run.h"

#include "core/base/lookup.h"
#include "core/base/strings.h"
#include "core/dry_run/work_item.h"

#include <numeric>
#include <random>
#include <set>

namespace cldeck {

DryProgram::DryProgram(std::string functions)
    : m_text(std::move(functions)), m_functions(FunctionIndex(m_text).functionParts())
{
}

DryRun DryProgram::run(const Kernel& kernel, const DryLaunch& launch, const Sizes& item) const
{
    return dry::WorkItem(m_functions, kernel, launch, item).run();
}

Sizes DryProgram::activeSize(const Kernel& kernel, const DryLaunch& launch) const
{
    const Sizes& global = launch.global;
    const auto isIdle = [&](const Sizes& item) { return run(kernel, launch, item).idle; };
    if (holds(global, 0U))
        return global;
    // The first work-items may be a border that is left out.
    Sizes anchor(global.size());
    for (std::uint64_t step = 1; isIdle(anchor); step *= 2) {
        if (step > 64)
            return global;
        std::ranges::transform(global, anchor.begin(), [step](std::uint64_t size) { return std::min(step, size - 1); });
    }
    Sizes active = global;
    for (std::size_t axis = 0; axis < global.size(); ++axis) {
        Sizes item = anchor;
        for (std::uint64_t busy = anchor[axis]; busy + 1 < active[axis];) {
            item[axis] = std::midpoint(busy, active[axis]);
            (isIdle(item) ? active[axis] : busy) = item[axis];
        }
    }
    // The search takes the busy work-items for a box. Samples from outside it check that.
    std::minstd_rand random;
    for (std::size_t sample = 0; sample < 32 * global.size(); ++sample) {
        const std::size_t outside = sample % global.size();
        Sizes item(global.size());
        for (std::size_t axis = 0; axis < global.size() && active[outside] < global[outside]; ++axis)
            item[axis] =
                axis == outside ? active[axis] + (random() % (global[axis] - active[axis])) : random() % active[axis];
        if (active[outside] < global[outside] && !isIdle(item))
            return global;
    }
    return active;
}

bool DryProgram::dependsOnLocalSize(std::string_view kernel) const
{
    const auto namesGroups = [](std::string_view word) {
        return word == "__local" || word == "barrier" ||
               std::ranges::any_of(std::array{"get_local_", "_local_size", "get_group_id", "get_num_groups",
                                              "work_group_", "sub_group"},
                                   std::bind_front(contains, word));
    };
    return !m_functions.contains(kernel) || anyFunctionOf(kernel, [&](const FunctionIndex::Parts& function) {
        return std::ranges::any_of(function.parameters, namesGroups) || std::ranges::any_of(function.body, namesGroups);
    });
}

bool DryProgram::countsAtomically(std::string_view kernel) const
{
    const auto takesCount = [](std::string_view before, std::string_view name) {
        return !contains(";{})", before) && before != "else" &&
               (name.starts_with("atom_") || name.starts_with("atomic_")) &&
               std::ranges::any_of(std::array{"_inc", "_dec", "_add", "_sub"}, std::bind_front(contains, name));
    };
    return anyFunctionOf(kernel, [&](const FunctionIndex::Parts& function) {
        return std::ranges::adjacent_find(function.body, takesCount) != function.body.end();
    });
}

bool DryProgram::namesWorkGroups(std::string_view kernel) const
{
    return hasWord(kernel, [](std::string_view word) { return word == "get_group_id" || word == "get_num_groups"; });
}

bool DryProgram::exchangesAtomically(std::string_view kernel) const
{
    return hasWord(kernel, isAtomicExchange);
}

bool DryProgram::computesWithReals(std::string_view kernel) const
{
    return hasWord(kernel, [](std::string_view word) {
        return contains(word, "float") || contains(word, "double") || (isDigit(word.front()) && contains(word, "."));
    });
}

bool DryProgram::prints(std::string_view kernel) const
{
    return hasWord(kernel, [](std::string_view word) { return word.ends_with("printf"); });
}

bool DryProgram::usesNativeMath(std::string_view kernel) const
{
    return hasWord(kernel,
                   [](std::string_view word) { return word.starts_with("native_") || word.starts_with("half_"); });
}

bool DryProgram::hasWord(std::string_view kernel, const std::function<bool(std::string_view)>& test) const
{
    return anyFunctionOf(
        kernel, [&test](const FunctionIndex::Parts& function) { return std::ranges::any_of(function.body, test); });
}

bool DryProgram::anyFunctionOf(std::string_view kernel,
                               const std::function<bool(const FunctionIndex::Parts&)>& test) const
{
    std::set<std::string_view> seen = {kernel};
    for (std::vector<std::string_view> open = {kernel}; !open.empty();) {
        const auto [first, end] = m_functions.equal_range(open.back());
        open.pop_back();
        for (auto function = first; function != end; ++function) {
            if (test(function->second))
                return true;
            std::ranges::copy_if(function->second.body, std::back_inserter(open), [&](std::string_view word) {
                return m_functions.contains(word) && seen.insert(word).second;
            });
        }
    }
    return false;
}

} // namespace cldeck
