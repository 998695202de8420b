// Builds an override's code, to stand in for a program of the application's.
#pragma once

#include "core/helpers/recorder/followed_code.h"
#include "core/overrides/overrides.h"

namespace cldeck::recorder {

/// The override's part for this unit, or null. It may be for other options.
const OverriddenProgram* partFor(const Override& entry, const FollowedUnit& unit);
/// Whether the unit is built with the options that the part is for. A binary has those in it.
bool hasOptionsOf(const Override& entry, const OverriddenProgram& part, const FollowedUnit& unit);

/// The first header of the unit that is not as the part expects it; or nothing. It remembers what it reads.
std::string changedHeaderOf(const OverriddenProgram& part, FollowedUnit& unit);

/// Writes the headers into the folder. The source includes them by their whole paths, which the options do not know.
Result<std::string> stagedSourceOf(const OverriddenProgram& part, const fs::path& folder);

/// The error has the driver's log.
Result<cl_program> buildStandIn(const Override& entry, const FollowedProgram& program, cl_command_queue queue,
                                const fs::path& folder);

} // namespace cldeck::recorder
