// The work-groups of a launch, and the choice of those that the simulator runs.
#pragma once

#include "core/model/kernel_finding.h"

namespace cldeck {

/// The launch's local size, or else one of up to 64 work-items, since Oclgrind would choose groups of one.
Sizes localSizeFor(const LaunchPlan& launch);

// The functions below need a launch with a local size. Groups are numbered with x fastest.
std::uint64_t groupCount(const LaunchPlan& launch);
/// The work-group that has this work-item, or nullopt if the launch has no such work-item.
std::optional<std::uint64_t> groupOf(const LaunchPlan& launch, const Sizes& item);
Sizes firstItemOf(const LaunchPlan& launch);
/// The work-items of a group, x fastest. Those that a smaller group at the edge lacks are empty.
std::vector<Sizes> itemsOfGroup(const LaunchPlan& launch, std::uint64_t group);
/// The work-item at this fraction of the way through the launch.
Sizes itemAtFraction(const LaunchPlan& launch, double fraction);

/// The first and last groups, and pairs of neighbours spread evenly between them, since it is neighbours that race.
std::vector<std::uint64_t> sampleGroups(std::uint64_t total, std::uint64_t wanted);
/// All the groups, ordered by their distance from `centre`.
std::vector<std::uint64_t> groupsAround(std::uint64_t total, std::uint64_t centre);

/// Parses "3, 4". Missing dimensions take the launch's first id, so empty text is its first work-item.
Result<Sizes> parseItem(std::string_view text, const LaunchPlan& launch);

} // namespace cldeck
