// Whether an override fits a launch, and the sizes that it then gives.
#pragma once

#include "core/overrides/overrides.h"

namespace cldeck {

struct FittedLaunch {
    LaunchSizes sizes;
    std::map<std::uint64_t, std::uint64_t> localMemory = {};
};

/// `valueOf` gives the bytes of an argument. The error says what does not fit.
Result<FittedLaunch> fitLaunch(const Override& entry, const LaunchSizes& given,
                               const std::function<std::string_view(std::uint64_t)>& valueOf);

/// Fails for sizes that could fit no launch, such as an expression with an unknown name.
Result<> checkSizesOf(const Override& entry);

/// "320 × 4096 / 1 × 4096".
std::string formatSizes(const Extent& global, const Extent& local);
std::string formatSizes(const LaunchSizes& sizes);

} // namespace cldeck
