// How the recorder gets its overrides, and how it tells what has become of them.
#pragma once

#include "core/overrides/overrides.h"

namespace cldeck {

/// The file of overrides.
constexpr const char* overridesVariable = "CLDECK_OVERRIDES";
/// A folder for the notices, and for the headers of the sources.
constexpr const char* overridesFolderVariable = "CLDECK_OVERRIDES_FOLDER";
/// If not empty, the file is read again whenever it changes.
constexpr const char* overridesWatchVariable = "CLDECK_OVERRIDES_WATCH";

struct OverrideNotice {
    enum class Kind : std::uint8_t {
        Used,
        OtherOptions,
        OtherHeader,
        OtherDevice,
        OtherLaunch,
        NotBuilt,
        Refused,
        NotRead
    };

    Kind kind = Kind::Used;
    std::uint64_t entry = 0;
    std::string kernel = {};
    std::string detail = {};

    [[nodiscard]] Message describe() const;
};

/// Any number of processes may add notices at once.
void addNotice(const fs::path& folder, const OverrideNotice& notice);
std::vector<OverrideNotice> readNotices(const fs::path& folder);

/// Says once for each override and cause where it was not used, and names those that never came up.
std::vector<Message> describeUnused(const Overrides& overrides, std::span<const OverrideNotice> notices);

} // namespace cldeck
