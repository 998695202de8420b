// What this user has agreed to run, remembered from one start to the next.
#pragma once

#include <string>
#include <vector>

namespace cldeck {

/// Only a keyed digest of the parts is stored, since a command may hold a secret. Without a data folder that can be
/// written, the user is asked again next time.
void rememberConsent(const std::vector<std::string>& parts);
bool hasConsent(const std::vector<std::string>& parts);

/// Spells out control characters, with which a file could hide some of what the user is asked to agree to.
std::string withVisibleControls(std::string_view text);

} // namespace cldeck
