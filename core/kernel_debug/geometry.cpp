#include "core/kernel_debug/geometry.h"

#include "core/base/strings.h"
#include "core/project/field_text.h"
#include "core/project/sizes.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace cldeck {
namespace {

Sizes groupsAlong(const LaunchPlan& launch)
{
    Sizes groups;
    for (std::size_t axis = 0; axis < launch.global.size(); ++axis)
        groups.push_back(((launch.global[axis] - 1) / launch.local[axis]) + 1);
    return groups;
}

} // namespace

Sizes localSizeFor(const LaunchPlan& launch)
{
    Sizes local = launch.local;
    for (std::uint64_t room = 64; local.size() < launch.global.size(); room /= local.back()) {
        local.push_back(local.empty() && launch.global.size() > 1 ? room / 2 : room);
        while (launch.global[local.size() - 1] % local.back() != 0)
            --local.back();
    }
    return local;
}

std::uint64_t groupCount(const LaunchPlan& launch)
{
    return saturatingProduct(groupsAlong(launch));
}

Sizes firstItemOf(const LaunchPlan& launch)
{
    return launch.offset.empty() ? Sizes(launch.global.size()) : launch.offset;
}

std::optional<std::uint64_t> groupOf(const LaunchPlan& launch, const Sizes& item)
{
    const Sizes first = firstItemOf(launch);
    const Sizes groups = groupsAlong(launch);
    std::uint64_t number = 0;
    for (std::size_t axis = groups.size(); axis-- > 0;) {
        if (item.size() != groups.size() || item[axis] - first[axis] >= launch.global[axis])
            return std::nullopt;
        number = (number * groups[axis]) + ((item[axis] - first[axis]) / launch.local[axis]);
    }
    return number;
}

std::vector<Sizes> itemsOfGroup(const LaunchPlan& launch, std::uint64_t group)
{
    const Sizes groups = groupsAlong(launch);
    std::vector<Sizes> items(saturatingProduct(launch.local), firstItemOf(launch));
    for (std::uint64_t number = 0; number < items.size(); ++number) {
        Sizes& item = items[number];
        std::uint64_t outer = group;
        std::uint64_t inner = number;
        for (std::size_t axis = 0; axis < item.size(); outer /= groups[axis], inner /= launch.local[axis++]) {
            const std::uint64_t id = (outer % groups[axis] * launch.local[axis]) + (inner % launch.local[axis]);
            item[axis] += id;
            item.resize(id < launch.global[axis] ? item.size() : 0);
        }
    }
    return items;
}

Sizes itemAtFraction(const LaunchPlan& launch, double fraction)
{
    const std::uint64_t items = saturatingProduct(launch.global);
    std::uint64_t rest = std::min(static_cast<std::uint64_t>(fraction * static_cast<double>(items)), items - 1);
    Sizes item = firstItemOf(launch);
    for (std::size_t axis = 0; axis < item.size(); rest /= launch.global[axis++])
        item[axis] += rest % launch.global[axis];
    return item;
}

std::vector<std::uint64_t> sampleGroups(std::uint64_t total, std::uint64_t wanted)
{
    wanted = std::min(std::max<std::uint64_t>(wanted, 2), total);
    std::set<std::uint64_t> chosen = {0, total - 1};
    const std::uint64_t pairs = (wanted + 1) / 2;
    for (std::uint64_t pair = 0; chosen.size() < wanted; ++pair) {
        const auto start =
            pairs < 2 ? 0
                      : static_cast<std::uint64_t>(static_cast<double>(total - 2) * static_cast<double>(pair % pairs) /
                                                   static_cast<double>(pairs - 1));
        // Further rounds fill the gaps that rounding has left.
        for (std::uint64_t group = start + (pair / pairs);
             group <= start + (pair / pairs) + 1 && group < total && chosen.size() < wanted; ++group)
            chosen.insert(group);
    }
    return {chosen.begin(), chosen.end()};
}

std::vector<std::uint64_t> groupsAround(std::uint64_t total, std::uint64_t centre)
{
    std::vector<std::uint64_t> groups = {centre};
    for (std::uint64_t distance = 1; groups.size() < total; ++distance) {
        if (distance <= centre)
            groups.push_back(centre - distance);
        if (centre + distance < total)
            groups.push_back(centre + distance);
    }
    return groups;
}

Result<Sizes> parseItem(std::string_view text, const LaunchPlan& launch)
{
    text = trimmed(text);
    if (text.starts_with('(') && text.ends_with(')'))
        text = text.substr(1, text.size() - 2);
    CLDECK_TRY(const auto terms, parseExtent(text));
    CLDECK_TRY(Sizes item, evaluateSizes(terms, {}, 0));
    const Sizes first = firstItemOf(launch);
    while (item.size() < first.size())
        item.push_back(first[item.size()]);
    if (!groupOf(launch, item))
        return badInput(Message::tr("The launch has no work-item %1. They go from %2 to %3.")
                            .with(formatItem(item), formatItem(first), formatItem(itemAtFraction(launch, 1))));
    return item;
}

} // namespace cldeck
