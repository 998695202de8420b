// How a caller limits and follows blocking work.
#pragma once

#include "core/base/tool.h"

#include <functional>

namespace cldeck {

namespace protocol {
struct Activity;
}

/// The callbacks run on the caller's thread.
struct Supervision {
    std::stop_token stop = {};
    std::chrono::milliseconds timeout = std::chrono::seconds(60); // For each call into the driver; 0 for none.
    std::function<void(const protocol::Activity&)> onActivity = {};
    std::function<void(const std::string&)> onPrinted = {}; // A kernel's printf.
    /// What is being done now, and how far it has come. An empty message means that there is nothing to show.
    std::function<void(const Message&)> onProgress = {};

    void announce(const Message& progress) const
    {
        if (onProgress)
            onProgress(progress);
    }

    /// A copy without `onPrinted`, for runs whose printf output nobody has asked for.
    [[nodiscard]] Supervision withoutOutput() const { return {stop, timeout, onActivity, {}, onProgress}; }
    [[nodiscard]] ToolLimits limits() const { return {stop, timeout}; }
};

} // namespace cldeck
