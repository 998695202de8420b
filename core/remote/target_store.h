// The user's targets, in targets.json beside the settings.
#pragma once

#include "core/formats/json_reader.h"
#include "core/remote/target.h"

namespace cldeck {

Result<std::vector<Target>> loadTargets();
/// Saves what differs between the two lists, and keeps what another process has saved meanwhile. Returns all targets.
Result<std::vector<Target>> changeTargets(const std::vector<Target>& before, const std::vector<Target>& after);

Json targetInJson(const Target& target);

} // namespace cldeck
