// What a trace tells about its owner.
#pragma once

#include "core/trace/format/trace.h"

namespace cldeck {

/// Something that a trace holds, and that its owner may not want to send.
struct PrivateItem {
    const char* kind; // In JSON.
    Message description;
};

std::vector<PrivateItem> privateItemsOf(const trace::Trace& trace);

} // namespace cldeck
