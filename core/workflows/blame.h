// Finding the launch or the transfer that last changed an element of some memory.
#pragma once

#include "core/workflows/replay.h"

namespace cldeck::workflows {

struct BlameRequest {
    ReplayInput input;         // It is replayed only if it lacks data.
    trace::CallIndex call = 0; // The search goes back from the end of this call.
    /// An argument of that launch, or an object such as "buffer#3"; or else the memory's index.
    std::variant<std::string, MemoryIndex> memory;
    std::uint64_t index = 0;
    std::optional<Layout> layout = {}; // What `index` counts. By default the type that the nearest launch gives it.
};

struct Blame {
    trace::CallIndex call = 0;
    std::optional<std::uint64_t> launch = {};
    std::string function = {};
    bool isBefore = false; // The element had its value before that call, and no recorded command gave it.
    std::string value = {};
    Message explanation = {};
};

struct BlameReport {
    Verdict verdict;
    std::optional<Blame> blame = {};
    bool needsConsent = false;
};

BlameReport blameElement(const BlameRequest& request, const Supervision& supervision);
std::string formatJson(const BlameReport& report);

} // namespace cldeck::workflows
