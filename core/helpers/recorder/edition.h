// The overrides as they were last read, and the notices about them.
#pragma once

#include "core/helpers/recorder/followed_code.h"
#include "core/overrides/notices.h"

#include <set>

namespace cldeck::recorder {

/// One reading of the file.
struct Edition {
    Overrides entries;
    std::vector<std::string> codeDigests = {};
    std::mutex mutex = {};
    std::set<std::pair<std::uint64_t, OverrideNotice::Kind>> said = {};
};

std::shared_ptr<Edition> currentEdition();
const fs::path& overridesFolder();

/// Whether an override names the program, or may yet do so.
bool mayBeOverridden(const FollowedProgram& program);

/// Each kind of notice is given once for an override.
void say(Edition& edition, const OverrideNotice& notice);

} // namespace cldeck::recorder
