// The user's targets, in targets.json beside the settings.
#pragma once

#include "core/formats/json_reader.h"
#include "core/target/target.h"

namespace cldeck {

/// Both also make the targets known to Connection, which connects to none of them yet.
Result<std::vector<Target>> loadTargets();
Result<> saveTargets(const std::vector<Target>& targets);

Json targetInJson(const Target& target);

} // namespace cldeck
